"""Conditions of the mind: surprise, panic, rout, frenzy and confusion."""

from operator import add

from rules.board.hexes import distance, turned
from rules.engine.commands import Aim
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.engine.hooks import LATE
from rules.hexaldry.actions import AFTER_ACTION, Action
from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import FINISHER_STACKS, end_own_turn
from rules.hexaldry.effects import Compel, Gain, clear, spendable
from rules.hexaldry.motion import PutOut, Travel
from rules.hexaldry.props import clear_sight, enemies
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import BOOK, TURN_END, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter, Out, Urge
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.attack import Attack, FreeAttack
from rules.hexaldry.techniques.punch import plain_attack
from rules.hexaldry.techniques.walk import Turn, walkable

HIDING_SENSED_WITHIN = 6
COMPROMISED = Label("compromised", "Compromised")
"""The one urge that is no Mask's impulse."""


def urge_name(urge: Urge) -> str:
    return BOOK.rules.get(urge.impulse, COMPROMISED).name


def caught_off_guard(fight: Fight, me: Fighter) -> Effects:
    """No Reaction until its first turn, and no Guard either unless Sense warns it."""
    yield Gain(me, c.SURPRISED)
    yield Attempt(gather(fight, me, Stat.SENSE), failure=lambda _: [Gain(me, c.UNAWARE)])


def run_away(fight: Fight, me: Fighter) -> Effects:
    """Spends the turn getting as far from the enemy as it can; held, it can only flail."""
    foes = enemies(fight, me)
    if foes and not fight.holders_of(me):
        found = walkable(fight, me, me.ap + me.agility)
        far = max(found.cost, key=lambda at: min(distance(at, foe.at) for foe in foes))
        yield Travel(me, found.path(far), Motion.DASH)


@c.PANIC.on(TURN_START, LATE)
def panic(fight: Fight, me: Fighter) -> Effects:
    if spendable(fight, me, c.AGGRESSION) >= FINISHER_STACKS:
        yield Tell(me, "cracks", Cue.BANE)
        yield Gain(me, c.FRENZY)
    else:
        yield Tell(me, "panics", Cue.BANE)
        yield from run_away(fight, me)
        yield from end_own_turn(me)
    yield clear(me, c.PANIC)


@c.ROUTED.on(TURN_START, LATE)
def rout(fight: Fight, me: Fighter) -> Effects:
    yield Tell(me, "runs-for-it", Cue.BANE)
    yield from run_away(fight, me)
    yield PutOut(me, Out.FLED)


@c.FRENZY.on(STRIKING)
def frenzied_blow(strike: Strike) -> None:
    if strike.hurts:
        strike.change_die(c.FRENZY.name, add)


@c.FRENZY.on(TURN_START)
def feel_nothing(fight: Fight, me: Fighter) -> Effects:
    yield clear(me, c.STAGGER)
    yield clear(me, c.PAIN)


@c.FRENZY.on(TURN_END)
def lash_out(fight: Fight, me: Fighter) -> Effects:
    nearby = [one for one in fight.near(me.at, 1) if one is not me]
    if nearby:
        victim = min(nearby, key=lambda one: one.side == me.side)
        yield FreeAttack(plain_attack(me, victim.id))


@c.DISORIENTED.on(STRIKING)
def scatter(strike: Strike) -> None:
    """A miss may go somewhere else: at a bystander, or else right round."""
    fight, me = strike.fight, strike.attacker

    def go_astray(margin: int) -> Effects:
        others = [one for one in fight.near(me.at, 1) if one is not me and one is not strike.target]
        yield Tell(me, "loses-all-sense-of-direction", Cue.BANE)
        if others:
            yield FreeAttack(plain_attack(me, others[margin % len(others)].id))
        else:
            yield Turn(me, turned(me.facing, min(margin, 3)))

    def keep_bearings() -> Effects:
        muddle = (c.DISORIENTED.name, -me[c.DISORIENTED])
        yield Attempt(gather(fight, me, Stat.PSYCHE, "Keep bearings", muddle), failure=go_astray)

    if not strike.free:
        strike.on(keep_bearings, Tone.MISS)


@c.HIDDEN.on(STRIKING)
def strike_from_hiding(strike: Strike) -> None:
    strike.surprise = True
    strike.on(lambda: [clear(strike.attacker, c.HIDDEN)])


@c.HIDDEN.on(AFTER_ACTION)
def give_oneself_away(fight: Fight, action: Action) -> Effects:
    """Acting on an enemy ends hiding, but only watching one does not. Attacks end it above."""
    at_an_enemy = action.aim is Aim.FIGHTER and not action.friendly
    if at_an_enemy and action.motion is not Motion.NONE and not isinstance(action, Attack):
        yield clear(fight[action.actor], c.HIDDEN)


@TURN_START.always
def spot_the_hidden(fight: Fight, me: Fighter) -> Effects:
    for one in fight.near(me.at, HIDING_SENSED_WITHIN):
        if one[c.HIDDEN] and one.side != me.side and clear_sight(fight, me.at, one.at):
            yield _spot(fight, me, one)


def _spot(fight: Fight, me: Fighter, lurker: Fighter) -> Attempt:
    return Attempt(
        gather(fight, me, Stat.SENSE, "Spot the hidden"),
        lambda _: [clear(lurker, c.HIDDEN)],
        resistance=gather(fight, lurker, Stat.STYLE),
    )


@c.BREAKS.on(TURN_END)
def compromised(fight: Fight, me: Fighter) -> Effects:
    """Breaks lower Psyche. Once they outnumber what is left, the excess is spent at random."""
    excess = me[c.BREAKS] - (me.sheet.psyche - me[c.BREAKS])
    if excess > 0:
        yield Tell(me, "is-compromised", Cue.URGE)
        yield Compel(me, COMPROMISED, min(excess, me.sheet.ap), wild=True)
