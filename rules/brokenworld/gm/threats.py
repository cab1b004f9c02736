"""Foreshadowing: the GM's fighters show their threats, and what is ignored lands."""

from rules.board.hexes import disc, distance, neighbours
from rules.brokenworld import conditions as s
from rules.brokenworld.abilities import outcomes, traits
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, EndThreat, Gain
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.gm.levels import cunning, fancy
from rules.brokenworld.gm.tactics import (
    avoided_by,
    falls_on_hexes,
    foe_blow,
    harm_of,
    move_of,
    preferred_moves,
    preferred_reach,
    reach_of,
    ready_moves,
    spend,
    tactic,
)
from rules.brokenworld.ground import (
    in_range,
    is_free,
    threat_holds,
    turn_to,
)
from rules.brokenworld.motion import Place, PutOut
from rules.brokenworld.numbers import pace
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED_AGAINST, Band, Result, Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Out, Threat
from rules.brokenworld.tags import CLOSE, HAND
from rules.engine.areas import area
from rules.engine.effects import Compound, Effect, Tell, because, perform
from rules.engine.events import Acted, Cue, Motion
from rules.engine.foes import Manner
from rules.engine.foes import Tag as FoeTag
from rules.engine.goals import NOBODY
from rules.engine.showing import Fill, element_shown, motion_of

SHROUDED = Condition("shrouded", "Shrouded", "hidden", 0.4, Lasts.ROUND)
LURE = Condition("lure", "Lure", "flag", 0, Lasts.FIGHT)
"""The GM's fighters go for one who holds this before anyone else."""
_A_SECOND_THREAT, _ONE_IS_ENOUGH = 3, 15
"""For a hero and for a decoy, in the units of `quarry`: the blows that it would take to fell."""


@SHROUDED.on(ROLLED_AGAINST)
def hard_to_find(roll: Roll) -> None:
    roll.add(SHROUDED.name, -1)


def quarry(fight: Fight, who: Fighter) -> list[Fighter]:
    """Whom it may go for, the most tempting first."""
    if holder := fight.holder_of(who):
        return [holder]
    if who.holding != NOBODY:
        return [fight[who.holding]]
    assert who.foe
    hunts = who.foe.manner in (Manner.ASSASSIN, Manner.LURKER, Manner.DUELLIST)
    level, prize = cunning(fight, who.side), fight.terms.goal.item

    def order(one: Fighter) -> tuple[float, int]:
        whim, apart = fancy(fight, who.id, one.id), distance(who.at, one.at)
        lure = 4 * one[LURE] + 4 * (level.manoeuvres and prize in one.gear)
        if level.ruthless:
            blows = ready_moves(fight, who, one)
            hurt = max(harm_of(fight, who, one, move) for move in blows)
            # A summoned shade is soon felled, but its fall decides nothing.
            matters = one.hero or one[LURE] or one.id == fight.terms.goal.ward
            crowding = _crowding(fight, who, one, hurt) if level.drilled else 0
            return min(one.health / hurt, 8) + apart / 8 - lure + 4 * (not matters) + crowding, whim
        return apart + 2 * _threats_against(fight, one) + hunts * one.health - lure, whim

    return sorted((one for one in fight.enemies(who) if not one[s.HIDDEN]), key=order)


def _crowding(fight: Fight, who: Fighter, target: Fighter, hurt: float) -> int:
    """What counts against joining the friends who are already after it.

    A hero slips any number of blades with one move, so a second threat is better spent on another.
    """
    beside = (one for one in fight.enemies(target, HAND) if one is not who and not one.threat)
    friends = _threats_against(fight, target) + len(list(beside))
    if target[LURE]:
        return _ONE_IS_ENOUGH * friends
    return _A_SECOND_THREAT * friends if target.health > hurt else 0


def _threats_against(fight: Fight, who: Fighter) -> int:
    return sum(bool(one.threat and one.threat.target == who.id) for one in fight.fighters)


def _manoeuvre(fight: Fight, who: Fighter, id: str) -> bool:
    """Announces a listed move, if the fighter has it and did not make it last round."""
    move = who.foe.move(id) if who.foe and not who[s.SILENCED] else None
    if not move or who.this_fight.get(id, -1) >= fight.round - 1:
        return False
    who.this_fight[id] = fight.round
    fight.log.append(Acted(who.id, move.id, move.name, Motion.GESTURE))
    return True


def leaps(fight: Fight, who: Fighter, target: Fighter) -> bool:
    """Over walls and heads, to the side of its prey."""
    leap = CLOSE + pace(fight, who)
    near = [at for at in neighbours(target.at) if distance(who.at, at) <= leap]
    free = [at for at in near if is_free(fight, at)]
    if free and any(_manoeuvre(fight, who, id) for id in ("impossible-leap", "skitter")):
        Place(who, max(free, key=lambda at: distance(who.at, at))).apply(fight)
        return True
    return False


def manoeuvres(fight: Fight, who: Fighter) -> None:
    """The listed moves that are not blows."""
    if who.health == 1 and not s.rooted(who) and not fight.holder_of(who):
        if who.this_fight.get("seek-sanctuary"):
            return PutOut(who, Out.FLED).apply(fight)
        if _manoeuvre(fight, who, "seek-sanctuary"):
            fight.tell(who, "looks-for-a-way-out-and-will-be-gone-next-round", Cue.BANE)
    if who.health < who.most_wounds + who.most_stamina and _manoeuvre(fight, who, "skitter"):
        Gain(who, SHROUDED).apply(fight)
    perform(fight, traits.support(fight, who))
    ranks = [one for one in fight.allies(who) if one.foe and fight.enemies(one, HAND)]
    if ranks and _manoeuvre(fight, who, "give-orders"):
        Gain(ranks[0], s.EMPOWERED).apply(fight)
    return None


def threat_against(fight: Fight, who: Fighter, target: Fighter) -> Threat | None:
    for move in preferred_moves(fight, who, target):
        reach = HAND if who[s.BLINDED] else reach_of(move)
        if move.ability and falls_on_hexes(move):
            hexes = area(fight.board, move.ability, who.at, target.at)
            if cunning(fight, who.side).drilled:
                caught = outcomes.caught(fight, who, move.ability, hexes)
                if any(one.side == who.side for one in caught):
                    continue
            if target.at in hexes and in_range(fight, who.at, target.at, reach):
                return Threat(move.id, target.id, reach, hexes)
        elif in_range(fight, who.at, target.at, reach):
            around = (who.at + one for one in disc(reach)[1:] if FoeTag.AREA in move.tags)
            hexes = tuple(at for at in around if at in fight.board.exits)
            return Threat(move.id, target.id, reach, hexes)
    return None


def show(fight: Fight, who: Fighter, threat: Threat) -> None:
    who.threat, target = threat, fight[threat.target]
    turn_to(fight, who, target.at)
    move = move_of(who, threat.move)
    what = "winds-up" if falls_on_hexes(move) else "threatens"
    what = "threatens-everyone" if threat.hexes and not move.ability else what
    fight.tell(who, what, other=target, things=(move.name,), cause=move.id)


def threaten(fight: Fight, who: Fighter, first: Fighter | None) -> None:
    """It takes anyone in reach before throwing things."""
    assert who.foe
    reach = preferred_reach(fight, who)
    most = cunning(fight, who.side).most_threats
    for target in sorted(quarry(fight, who), key=lambda one: distance(who.at, one.at) > reach):
        room = _threats_against(fight, target) < most
        if room and (threat := threat_against(fight, who, target)):
            return show(fight, who, threat)
    return turn_to(fight, who, first.at) if first else None


class Land(Compound[Fight]):
    """A threat that still holds. A hero rolls Avoid Disaster; anyone else just takes it."""

    who: Fighter

    def victims(self, fight: Fight) -> list[Fighter]:
        threat = self.who.threat
        if not threat or not threat_holds(fight, self.who):
            return []
        if threat.hexes and (ability := move_of(self.who, threat.move).ability):
            return outcomes.caught(fight, self.who, ability, threat.hexes)
        if threat.hexes:
            return [one for one in fight.standing() if one.at in threat.hexes]
        return [fight[threat.target]]

    def parts(self, fight: Fight) -> Effects:
        who, threat, victims = self.who, self.who.threat, self.victims(fight)
        yield Do(who, 0, lambda: setattr(who, "threat", None))
        if not threat:
            return
        move = move_of(who, threat.move)
        if not victims and not (move.ability and threat.hexes):
            return
        hexes = threat.hexes or (victims[0].at,)
        at, target = (victims[0].at, victims[0].id) if victims else (hexes[0], None)
        motion = Motion.BLADE if distance(who.at, at) <= 2 else Motion.MISSILE
        motion = motion_of(move.ability) if move.ability else motion
        acted = Acted(who.id, move.id, move.name, motion, target, None if victims else at)
        yield Do(who, 0, lambda: fight.log.append(acted))
        if threat.hexes:
            yield Fill(threat.hexes, element_shown(move.ability) if move.ability else "")
        yield from spend(fight, who, move)
        thrown: list[int] = []
        for victim in victims:
            if not victim.out:
                yield from because(move.id, self._on(fight, victim, threat, thrown))
        if move.ability:
            yield from [] if victims else [Tell(who, "strikes-empty-ground", Cue.MISS)]
            yield from because(move.id, outcomes.aftermath(fight, who, move.ability, hexes))

    def _on(self, fight: Fight, victim: Fighter, threat: Threat, thrown: list[int]) -> Effects:
        who, move = self.who, move_of(self.who, threat.move)

        no_blow = move.ability if move.ability and not move.ability.blow else None

        def blow(graze: bool) -> Effect[Fight]:
            found = foe_blow(fight, who, victim, move, graze)
            found.add("Foreshadowed", threat.bonus)
            found.thrown = thrown
            return Deal(found)

        def outcome(result: Result) -> Effects:
            if result.band is Band.SUCCESS:
                return [Tell(victim, "avoids-it", Cue.DODGE)]
            if no_blow:
                return outcomes.riders(who, no_blow, victim)
            return [blow(result.band is Band.PARTIAL)]

        if victim.hero:
            yield avoid_disaster(fight, victim, avoided_by(move), outcome, who)
            return
        # Two of the GM's fighters trade their blows.
        back = victim.threat
        traded = back is not None and back.target == who.id and threat_holds(fight, victim)
        reply = foe_blow(fight, victim, who, move_of(victim, back.move)) if back else None
        yield from outcomes.riders(who, no_blow, victim) if no_blow else [blow(False)]
        if traded and reply:
            yield from (EndThreat(victim), Deal(reply))


def describe(fight: Fight, who: Fighter) -> str:
    """Such as "Club Smash: 0-5 Health, forceful. Avoid with Skill or Strength"."""
    assert who.threat
    return f"{move_of(who, who.threat.move).name}: {details(fight, who)}"


def details(fight: Fight, who: Fighter) -> str:
    """What a threat does and how it is avoided, without its name."""
    assert who.threat
    move = move_of(who, who.threat.move)
    blow = foe_blow(fight, who, fight[who.threat.target], move)
    blow.add("Foreshadowed", who.threat.bonus)
    pierce = f"pierce {blow.pierce}" if blow.pierce else ""
    hurts = not move.ability or move.ability.blow
    parts = [
        Deal(blow).in_health() if hurts else "",
        *sorted(blow.tags),
        pierce,
        tactic(move).text,
    ]
    stats = " or ".join(stat.title() for stat in avoided_by(move))
    return f"{', '.join(filter(None, parts))}. Avoid with {stats}"
