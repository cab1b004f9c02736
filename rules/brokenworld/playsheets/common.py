"""What the Law, the Boss, the Refined and the Hunter have in common."""

from rules.brokenworld import conditions as s
from rules.brokenworld.blows import usual_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.downtime import TRAINED, recruit
from rules.brokenworld.effects import Do, EndThreat, Gain
from rules.brokenworld.gear.items import item
from rules.brokenworld.ground import clear_sight, threats_on
from rules.brokenworld.labels import Label, name_of
from rules.brokenworld.records import Condition, Lasts, Move, Pick
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.stages import SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE
from rules.engine.effects import Tell
from rules.engine.events import Cue

AVOID = "avoid-disaster"

MARKED = Condition("marked", "Marked", "flag", 0, Lasts.FIGHT)
"""Named in a Hunter's contract, which the Law takes as proof of guilt."""


def rank(who: Fighter) -> int:
    """Its threat level. A hero is a match for threat 2."""
    return who.foe.threat if who.foe else 2


def is_minor(who: Fighter) -> bool:
    return rank(who) <= 1


def supreme(who: Fighter) -> bool:
    return bool(who.foe and who.foe.supreme)


def by_rank(fight: Fight, me: Fighter) -> list[Fighter]:
    """Its enemies, the greatest first."""
    return sorted(fight.enemies(me), key=lambda one: (-rank(one), -one.health))


def in_view(fight: Fight, me: Fighter, within: int) -> list[Fighter]:
    near = fight.enemies(me, within)
    return [one for one in near if clear_sight(fight, me.at, one.at) and not one[s.HARMLESS]]


def gain_gear(who: Fighter, id: str) -> Effects:
    yield Do(who, 0.6, lambda: setattr(who, "gear", (*who.gear, id)))
    yield Tell(who, "is-handed-item", Cue.BOON, things=(item(id).name.lower(),))


def hide(fight: Fight, who: Fighter) -> Effects:
    """Whoever was after it has lost it."""
    yield from (EndThreat(one) for one in aimed_at(fight, who))
    yield Gain(who, s.HIDDEN)


def aimed_at(fight: Fight, who: Fighter) -> list[Fighter]:
    return [one for one in threats_on(fight, who) if one.threat and not one.threat.hexes]


def turn_on_its_own(fight: Fight, who: Fighter) -> Effects:
    """It strikes the nearest of its allies. With none at hand, it stands and struggles."""
    yield EndThreat(who)
    if friends := fight.allies(who, CLOSE):
        yield Tell(who, "turns-on", Cue.BANE, other=friends[0])
        yield Deal(usual_blow(fight, who, friends[0], Label("attack", "Attack")))
    else:
        yield Gain(who, s.STUNNED, 2)


def follower_move(id: str, name: str, *kinds: str, loyalty: int = 1) -> Move:
    """A move that brings one of these kinds of follower, and another if that one is lost."""
    move = Move(id, name, pick=Pick("Follower", kinds))

    @move.on(SESSION_START)
    @move.on(TRAINED)
    def joins(fight: Fight, me: Fighter) -> Effects:
        return [recruit(me, kind, loyalty) for kind in me.picked(move)]

    return move


def helps(move: Move, rolls: dict[str, str], amount: int = 1) -> None:
    """Each of the move's picks adds to the roll with the id that is listed for it."""

    @move.on(ROLLING)
    def picked(roll: Roll) -> None:
        for pick in roll.who.picked(move):
            if rolls.get(pick) == roll.move:
                roll.add(name_of(pick), amount)
