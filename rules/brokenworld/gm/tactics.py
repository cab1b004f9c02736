"""What an enemy's listed moves do when they strike.

A move that is not named here, and has no ability, still works: it is a blow with the range, tags
and pierce that its stat block gives it.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import Struct

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.abilities import outcomes
from rules.brokenworld.blows import INTERCEPT, Blow, Harm, usual_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, EndThreat, Gain
from rules.brokenworld.fighters import FOE
from rules.brokenworld.gm.levels import cunning
from rules.brokenworld.ground import in_range
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm, Grab
from rules.brokenworld.numbers import armor, proficient, weapons
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import HAND, HEXES, Tag
from rules.engine import ability_words
from rules.engine.abilities import Ability, Shape, Status, Trigger
from rules.engine.effects import Compound, Count
from rules.engine.events import Acted, Motion
from rules.engine.foes import FoeMove, Manner
from rules.engine.foes import Tag as FoeTag
from rules.engine.showing import motion_of

ATTACK = "attack"
"""The id of the blow that every stat block has."""
RELOADING = "reloading"
MANOEUVRES = ("skitter", "impossible-leap", "give-orders", "seek-sanctuary")
"""Made while foreshadowing, and not as a threat."""
_NOT_BLOWS = (*MANOEUVRES, "intercede")

Rider = Callable[[Fighter, Fighter], Effects]


class Tactic(Struct, frozen=True):
    avoided_by: tuple[Stat, ...] = (Stat.SKILL,)
    dice: int = 0
    rider: Rider | None = None
    """What it does besides damage, given its maker and its victim."""
    text: str = ""
    when: Callable[[Fight, Fighter, Fighter], bool] | None = None
    reach: int = 0
    """If not its block's."""
    disables: bool = False
    """Whether it pins, stuns or seizes, so that its victim loses a choice."""


def _chokes(foe: Fighter, victim: Fighter) -> Effects:
    return [Grab(foe, victim), Gain(victim, s.SILENCED, by=foe), Gain(victim, s.IN_PAIN, by=foe)]


def _has_captain(fight: Fight, foe: Fighter, target: Fighter) -> bool:
    return any(one.foe and one.foe.manner is Manner.CAPTAIN for one in fight.allies(foe))


def _in_formation(fight: Fight, foe: Fighter, target: Fighter) -> bool:
    return foe.wounds == foe.most_wounds


_STRONG = (Stat.STRENGTH,)
_hold = partial(Tactic, disables=True)
_CHOKE = _hold(_STRONG, -1, _chokes, "grapples and chokes")

_blow = partial(
    Ability,
    name="",
    blow="blunt",
    range=0,
)
_FLOORS = (Status.PRONE,)

ABILITIES = {
    "shield-bash": _blow(avoid=("strength",), inflicts=(Status.SHAKEN,)),
    "pin-down": _blow(inflicts=(Status.PINNED,)),
    "surround": _blow(avoid=("strength",), dice=-1, inflicts=(Status.PINNED,)),
    "club-smash": _blow(avoid=("skill", "strength")),
    "hurl": _blow(avoid=("strength",), dice=-1, inflicts=_FLOORS),
    "poison-blades": _blow(dice=-1, inflicts=(Status.POISONED,)),
    "freezing-needles": _blow(dice=-1, inflicts=(Status.CRIPPLED,)),
    "pressure-points": _blow(avoid=("endurance",), dice=-2, inflicts=(Status.STUNNED,)),
    "hip-throw": _blow(avoid=("strength",), inflicts=_FLOORS),
    "hook-and-pull": _blow(pull=3, range=4),
}
"""What a stat block gets by naming one of these. With no range, it has the block's."""

TACTICS = {
    "formation": Tactic(dice=1, when=_in_formation, reach=2),
    "volley": Tactic(when=_has_captain),
    "choke": _CHOKE,
    "berserk": Tactic(when=lambda fight, foe, target: foe.wounds == 1),
    "hanging-wire": _CHOKE,
    "disarming-hold": _hold(
        _STRONG, -1, lambda foe, who: [Disarm(who, foe), Grab(foe, who)], "disarms and grapples"
    ),
    "shadow-choke": _hold((Stat.MIND,), 0, _chokes, "grapples and chokes"),
}
"""The moves that abilities cannot express."""
_PLAIN = Tactic()


def tactic(move: FoeMove) -> Tactic:
    ability = move.ability or ABILITIES.get(move.id)
    return _tactic_of(ability) if ability else TACTICS.get(move.id, _PLAIN)


@lru_cache(maxsize=256)
def _tactic_of(ability: Ability) -> Tactic:
    return Tactic(
        tuple(map(Stat, ability.avoid)),
        ability.extra_dice,
        lambda foe, victim: outcomes.riders(foe, ability, victim),
        ", ".join(ability_words.effects(ability)),
        reach=ability.reach if ability.range or ability.around_owner else 0,
        disables=Status.PINNED in ability.inflicts or Status.STUNNED in ability.inflicts,
    )


def falls_on_hexes(move: FoeMove) -> bool:
    ability = move.ability
    return ability is not None and (ability.wind_up or ability.shape is not Shape.SINGLE)


def can_answer_with(move: FoeMove) -> bool:
    """Whether the GM may strike with it at once. Anything more must be shown as a threat first."""
    is_a_blow = not move.ability or move.ability.blow is not None
    return is_a_blow and not (falls_on_hexes(move) or tactic(move).disables)


def _is_ready(fight: Fight, who: Fighter, ability: Ability) -> bool:
    blow = ability.trigger is Trigger.CHOSEN and ability.hostile
    return blow and not outcomes.why_not_yet(fight, who, ability)


def reach_of(move: FoeMove) -> int:
    return tactic(move).reach or HEXES[move.range]


def preferred_reach(fight: Fight, who: Fighter) -> int:
    """How near it needs to come: for the first ability that is ready, or else its plain attack."""
    assert who.foe
    for ability in (move.ability for move in who.foe.moves):
        if ability and _is_ready(fight, who, ability):
            return ability.reach
    return HEXES[who.foe.range]


def avoided_by(move: FoeMove) -> tuple[Stat, ...]:
    close = move.id == ATTACK and reach_of(move) == HAND
    return (Stat.SKILL, Stat.ENDURANCE) if close else tactic(move).avoided_by


def plain_attack(who: Fighter) -> FoeMove:
    assert who.foe
    return FoeMove(id=ATTACK, name="Attack", range=who.foe.range, pierce=who.foe.pierce)


def move_of(who: Fighter, id: str) -> FoeMove:
    """One who is silenced can make only its plain attack."""
    listed = who.foe.move(id) if who.foe and not who[s.SILENCED] else None
    return listed or plain_attack(who)


def ready_moves(fight: Fight, who: Fighter, target: Fighter) -> list[FoeMove]:
    """The blows that it has left, wherever it stands: turns first, then the least used."""
    assert who.foe
    found: list[FoeMove] = []
    for move in () if who[s.SILENCED] else who.foe.moves:
        spent = move.uses and who.this_fight.get(move.id, 0) >= move.uses
        empty = FoeTag.LOADING in move.tags and who.this_fight.get(RELOADING, 0) >= fight.round
        when = tactic(move).when
        if move.ability:
            far_enough = distance(who.at, target.at) >= move.ability.min_range
            found += [move] if far_enough and _is_ready(fight, who, move.ability) else []
        elif move.id not in _NOT_BLOWS and not (spent or empty):
            found += [move] if not when or when(fight, who, target) else []
    found.append(plain_attack(who))

    def order(move: FoeMove) -> tuple[int, ...]:
        # An ability has limits of its own. Where a close blow will do, a few missiles are saved.
        first = move.turn or move.ability is not None
        return not first, bool(move.uses), who.this_fight.get(move.id, 0)

    return sorted(found, key=order)


def harm_of(fight: Fight, who: Fighter, target: Fighter, move: FoeMove) -> float:
    """Roughly the damage that the move would deal, counting a point for any other effect."""
    how = tactic(move)
    dice = usual_blow(fight, who, target, move).count + how.dice
    stopped = max(0, armor(fight, target) - move.pierce)
    return max(0.3, dice - stopped) + bool(how.text)


def preferred_moves(fight: Fight, who: Fighter, target: Fighter) -> list[FoeMove]:
    """`ready_moves`, in the order that the GM would try them."""
    moves = ready_moves(fight, who, target)
    if not cunning(fight, who.side).ruthless:
        return moves

    def merit(move: FoeMove) -> float:
        # A trick that has been seen counts for a little less, so that it is not the only one.
        return harm_of(fight, who, target, move) - who.this_fight.get(move.id, 0) / 4

    return sorted(moves, key=lambda move: (not (move.turn or move.ability), -merit(move)))


def can_strike(fight: Fight, who: Fighter, target: Fighter, reach: int) -> bool:
    holder = fight.holder_of(who)
    if who.out or s.stopped(who) or who[s.FLOORED] or who[s.HARMLESS]:
        return False
    if holder and holder is not target:
        return False
    return in_range(fight, who.at, target.at, HAND if who[s.BLINDED] else reach)


class Strike(Compound[Fight]):
    """One of the GM's fighters, or a rival hero, hits someone. No roll is made to hit."""

    blow: Blow
    move: FoeMove | None = None
    cover: int = 0

    def parts(self, fight: Fight) -> Effects:
        blow, move, who = self.blow, self.move, self.blow.source
        assert who
        far = not in_range(fight, who.at, blow.target.at, 2)
        motion = Motion.MISSILE if far else Motion.BLADE
        motion = motion_of(move.ability) if move and move.ability else motion
        acted = Acted(who.id, blow.label.id, blow.label.name, motion, blow.target.id)
        yield Do(who, 0, lambda: fight.log.append(acted))
        yield EndThreat(who)
        if move:
            yield from spend(fight, who, move)
        if self.cover:
            blow = blow.copy()
            blow.pierce -= self.cover
        yield Deal(blow)
        if move and move.ability:
            yield from outcomes.aftermath(fight, who, move.ability, (blow.target.at,))


def spend(fight: Fight, who: Fighter, move: FoeMove) -> Effects:
    if move.ability:
        yield from outcomes.spend(fight, who, move.ability)
    else:
        yield Count(who.this_fight, move.id)
    if FoeTag.LOADING in move.tags:
        yield Do(who, 0, lambda: who.this_fight.update({RELOADING: fight.round + 1}))


def foe_blow(
    fight: Fight, who: Fighter, target: Fighter, move: FoeMove, graze: bool = False
) -> Blow:
    """A graze has a die less, and does nothing but damage."""
    blow, how = usual_blow(fight, who, target, move), tactic(move)
    blow.add(move.name, how.dice)
    blow.pierce, blow.element = move.pierce, "metal"
    if move.ability:
        blow.element = outcomes.element_of(move.ability)
    if graze:
        blow.add("Graze", -1)
        return blow.gathered()
    blow.tags = {Tag(tag) for tag in move.tags if tag not in (FoeTag.GROUP, FoeTag.HUGE)} - {
        Tag.AREA
    }
    if rider := how.rider:

        def also(harm: Harm) -> Effects:
            return () if who.out else rider(who, harm.who)

        blow.then.append(also)
    return blow.gathered()


def rival_blow(fight: Fight, who: Fighter, target: Fighter) -> Blow | None:
    """A hero's answer to another hero, with the first weapon that reaches."""
    for weapon in weapons(fight, who):
        if (
            weapon.reach
            and proficient(who, weapon)
            and can_strike(fight, who, target, weapon.reach)
        ):
            blow = usual_blow(fight, who, target, weapon)
            blow.weapon, blow.pierce, blow.element = weapon, weapon.pierce, weapon.element
            # Unlike an enemy's, this blow does not use up its own attack for the round.
            blow.add("Riposte", -1)
            return blow.gathered()
    return None


@FOE.on(INTERCEPT)
def intercede(blow: Blow, guard: Fighter) -> Effects | None:
    """Once a round, a bodyguard takes a blow that was meant for someone beside it."""
    fight, ward = blow.fight, blow.target
    if not (guard.foe and guard.foe.move("intercede") and blow.action and ward.foe):
        return None
    if ward.foe.move("intercede") or guard.this_turn.get("intercede"):
        return None
    if not can_strike(fight, guard, ward, HAND):
        return None
    blow.target = guard
    acted = Acted(guard.id, "intercede", "Intercede", Motion.DODGE)
    told = Do(guard, 0, lambda: fight.log.append(acted))
    return [told, Count(guard.this_turn, "intercede"), Deal(blow)]
