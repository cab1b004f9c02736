"""What a hold is worth: the best of the moves that it opens."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ai.hexaldry.mind import Mind
from rules.engine.commands import Aim, Group
from rules.engine.forecast import Stakes, Tone
from rules.hexaldry.actions import ACTIONS
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.damage import FORCE
from rules.hexaldry.grips import release
from rules.hexaldry.state import Fighter, Hold
from rules.hexaldry.strike import outcomes
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.improvise import DRIVE_BACK
from rules.hexaldry.techniques.throw import ApplyPressure

_PRESSURES = 1.5
"""How often a lock is likely to be pressed before it is broken."""
_AP = 0.8
"""The price of the AP for a quick move, whether it is bought or taken from a blow."""


def follow_up(mind: Mind, grapple: Grapple, ap: int) -> float:
    """The worth of the moves that a grapple would allow with `ap` left, given the weakest hold."""
    fight, me, foe = mind.fight, mind.me, mind.fight[grapple.target]
    if foe.id in me.holds or not ap + mind.focus_for_ap:
        return 0
    followed = ap + mind.focus_for_ap > MAJOR.ap
    strike = grapple.strike(fight)
    key = foe.id, followed, strike.grabbed_part
    if key not in mind.hold_worths:
        with _holding(me, foe, grapple, strike.grabbed_part):
            best = max([0, *_moves(mind, foe, followed)])
        mind.hold_worths[key] = best + _lock_worth(mind, foe, grapple, strike.grabbed_part)
    if (worth := mind.hold_worths[key]) <= 0:
        return 0
    return worth * outcomes.chance_of_tones(strike.numbers(), (Tone.GUARDED, Tone.HIT))


def _lock_worth(mind: Mind, foe: Fighter, grapple: Grapple, part: str) -> float:
    """What holding one part adds to Apply Pressure, this turn and the next."""

    def pressure(on: str) -> float:
        with _holding(mind.me, foe, grapple, on):
            return mind.value(ApplyPressure(mind.me.id, foe.id).stakes(mind.fight))

    return _PRESSURES * (pressure(part) - pressure("")) if part else 0


def lost_by(mind: Mind, attack: Attack) -> float:
    """Driving someone away ends the hold on them, which no forecast shows."""
    fight, me = mind.fight, mind.me
    shoves = attack.kind is FORCE
    if attack.target not in me.holds or not (shoves or attack.level(DRIVE_BACK.id)):
        return 0
    stakes: Stakes = {}
    moved = (Tone.GUARDED, Tone.HIT) if shoves else (Tone.HIT,)
    chance = outcomes.chance_of_tones(attack.strike(fight).numbers(), moved)
    release(me, fight[attack.target]).weigh(fight, chance, stakes)
    return -mind.value(stakes)


@contextmanager
def _holding(me: Fighter, foe: Fighter, grapple: Grapple, part: str) -> Iterator[None]:
    before = me.holds, me.last
    me.holds, me.last = me.holds | {foe.id: Hold(1, grapple.hands(), part)}, grapple.id
    try:
        yield
    finally:
        me.holds, me.last = before


def _moves(mind: Mind, foe: Fighter, followed: bool) -> Iterator[float]:
    fight, me = mind.fight, mind.me
    for kind in ACTIONS.of(me):
        if kind.chained and kind.group is Group.GRAPPLE and kind.aim is Aim.FIGHTER:
            move = kind(me.id, foe.id)
            if not (move.unable(fight) or move.why_not_target(fight)):
                stakes = move.stakes(fight)
                worth = mind.value(stakes) - mind.wasted(stakes, followed=followed)
                yield worth - _AP * kind.price.ap
