"""The last step of a `hard` fighter's turn: to where the enemy's reply is worth least."""

from game.ai.hexaldry.ground import Ground
from game.ai.hexaldry.mind import SPARE, Mind
from game.ai.hexaldry.threats import attacks_of, attacks_on, harm_from, pools_of
from rules.board.hexes import Hex, distance
from rules.hexaldry.costs import Cost
from rules.hexaldry.state import Fighter
from rules.hexaldry.techniques.attack import ATTACKS
from rules.hexaldry.techniques.walk import Walk

_THREATS = 3
_WORTH_MOVING = 0.6
_RETURN = 0.25
"""For each step: ground given up may have to be walked again."""


def parting_step(mind: Mind) -> Walk | None:
    """Only after an attack, so that stepping back can never stall a fight."""
    me = mind.me
    if not me.this_turn.get(ATTACKS) or not me.ap + me.agility:
        return None
    threats = [(foe, _harms(mind, foe)) for foe in mind.foes[:_THREATS] if attacks_on(foe, me.at)]
    if not threats:
        return None
    ground = Ground(mind)

    def worth(at: Hex) -> float:
        steps = ground.stands[at]
        cost = Cost(either=steps).settled(me, ap_first=True)
        kept = mind.spare(me.ap - cost.ap, me.agility - cost.agility)
        reply = sum(_reply(foe, harms, at) for foe, harms in threats)
        return kept + ground.gain(at) - _RETURN * steps - reply * mind.character.defence

    best = max(ground.stands, key=worth)
    return Walk(me.id, best, ap_first=True) if worth(best) > worth(me.at) + _WORTH_MOVING else None


def _harms(mind: Mind, foe: Fighter) -> dict[int, float]:
    """Its best attack at each reach."""
    harms: dict[int, float] = {}
    for attack in attacks_of(mind.fight, foe, mind.me):
        reach = attack.reach(mind.fight)
        harms[reach] = max(harms.get(reach, 0), harm_from(mind, attack))
    return harms


def _reply(foe: Fighter, harms: dict[int, float], at: Hex) -> float:
    """Its attacks on a hex, and the Guard that it restores with whatever the walk leaves."""
    agility, missing = pools_of(foe)[1], foe.most_guard - foe.guard

    def by(reach: int) -> float:
        left = max(0, agility - max(0, distance(foe.at, at) - reach))
        mended = min(left, missing)
        return harms[reach] * attacks_on(foe, at, reach) + mended + SPARE * (left - mended)

    return max(map(by, harms), default=0)
