"""Abilities that a trigger sets off."""

from rules.board.hexes import distance
from rules.engine.abilities import Affects, Trigger
from rules.engine.areas import area
from rules.engine.forecast import Tone
from rules.hexaldry.abilities import outcomes
from rules.hexaldry.abilities.outcomes import ABLE, Announce, Unleash
from rules.hexaldry.props import clear_sight
from rules.hexaldry.stages import FELL, FIGHT_START, SAW_PUT_OUT, TURN_END, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Strike


def set_off(fight: Fight, me: Fighter, trigger: Trigger, other: Fighter | None = None) -> Effects:
    """Each is aimed at `other`, or else at the nearest fighter that it could affect."""
    for ability in me.sheet.abilities:
        if ability.trigger is not trigger or outcomes.why_not_yet(fight, me, ability):
            continue
        if me.out and trigger is not Trigger.FALLS:
            return
        aim = me.at
        if not (ability.catches is Affects.SELF or ability.around_owner):
            near = [other] if other and ability.hostile else fight.near(me.at, ability.reach)
            places = [
                one.at
                for one in near
                if one is not me and (one.side != me.side) == ability.hostile
                if ability.min_range <= distance(me.at, one.at) <= ability.reach
                if clear_sight(fight, me.at, one.at)
            ]
            if not places:
                continue
            aim = min(places, key=lambda at: distance(me.at, at))
        hexes = area(fight.board, ability, me.at, aim)
        besides = ability.ground or ability.gains or ability.recovers or ability.summon
        if besides or outcomes.caught(fight, me, ability, hexes):
            yield from outcomes.spend(fight, me, ability)
            yield Announce(me, ability)
            yield Unleash(me, ability, hexes)


def _has(me: Fighter, trigger: Trigger) -> bool:
    return any(ability.trigger is trigger for ability in me.sheet.abilities)


@ABLE.on(FIGHT_START)
def as_the_fight_starts(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.FIGHT_START)


@ABLE.on(TURN_START)
def as_its_turn_starts(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.TURN_START)


@ABLE.on(TURN_END)
def as_its_turn_ends(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.TURN_END)


@ABLE.on(STRIKING)
def when_it_hits(strike: Strike) -> None:
    if _has(strike.attacker, Trigger.HITS):
        strike.on_hit(lambda: set_off(strike.fight, strike.attacker, Trigger.HITS, strike.target))


@ABLE.on(STRUCK)
def when_it_is_hit(strike: Strike) -> None:
    fight, me, attacker = strike.fight, strike.target, strike.attacker
    if _has(me, Trigger.IS_HIT):
        strike.on(lambda: set_off(fight, me, Trigger.IS_HIT, attacker), Tone.GUARDED, Tone.HIT)


@ABLE.on(FELL)
def when_it_falls(fight: Fight, me: Fighter) -> Effects:
    return () if me.gone else set_off(fight, me, Trigger.FALLS)


@ABLE.on(SAW_PUT_OUT)
def when_an_ally_falls(fight: Fight, me: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    return set_off(fight, me, Trigger.ALLY_FALLS) if fallen.side == me.side else ()
