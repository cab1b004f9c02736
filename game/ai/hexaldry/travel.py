"""Moving for its own sake: toward the enemy or the goal, or out of harm's way."""

from collections.abc import Iterator
from itertools import islice

from game.ai.hexaldry.ground import Ground, Spot
from game.ai.hexaldry.plans import Plan, Rate, appraise, leftover
from rules.board.hexes import distance
from rules.engine.commands import Aim
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.costs import Cost
from rules.hexaldry.odds import chance_of
from rules.hexaldry.skills.dash import Footwork, Sprint
from rules.hexaldry.state import Fight
from rules.hexaldry.techniques.walk import StandUp, Walk

_LOOKS, _TRIES = 12, 2
_SAFE_SPRINT = 5
_STEP = 0.01
"""Between equal places, the nearer."""


def plans(ground: Ground, menu: list[Action], rate: Rate, *, engaged: bool) -> Iterator[Plan]:
    if any(isinstance(one, StandUp) and not why_not(ground.fight, one) for one in menu):
        return

    mind, me = ground.mind, ground.me
    # AP go first when no attack follows, which leaves Agility to restore Guard.
    walks, ap_first = [], mind.beaten or not engaged
    costs = [Cost(either=n).settled(me, ap_first) for n in range(max(ground.stands.values()) + 1)]
    kept = [
        leftover(mind, rate, me.ap - cost.ap, me.agility - cost.agility, mind.credit)
        for cost in costs
    ]
    for at, steps in ground.stands.items():
        progress = ground.progress(at) if steps and not engaged else 0
        if steps and (progress >= 0 or mind.character.spacing):
            value = ground.gain(at) + (0 if ground.errand else progress) - _STEP * steps
            walks.append((value + kept[steps], at, value, costs[steps]))
    here, walked = Spot(me.at, 0), 0.0
    if walks:
        _, at, value, cost = max(walks)
        walk = Walk(me.id, at, ap_first=ap_first)
        left = me.ap - cost.ap, me.agility - cost.agility
        if value > 0:
            walked = value / (cost.ap + cost.agility)
            yield Plan(here, walk, {}, cost, value, 0, *left, why=ground.purpose())
    hurried = not engaged and me.ap >= rate.ap and mind.luck() < mind.level.notices
    if ground.pull and (ground.errand or hurried):
        for action in menu:
            if action.moves and action.aim is Aim.HEX:
                yield from _leaps(ground, action, walked)


def _leaps(ground: Ground, action: Action, walked: float) -> Iterator[Plan]:
    """A Dash, a Sprint or the like. `walked` is what each point left would gain on foot."""
    fight, mind = ground.fight, ground.mind
    ahead = sorted(action.candidates(fight), key=ground.remaining)
    if isinstance(action, Sprint):
        # Each hex makes the roll harder, and the longest ones end in a fall.
        ahead = [at for at in ahead if distance(ground.origin, at) <= _SAFE_SPRINT]
    aimed = (action.at(at) for at in ahead[:_LOOKS] if ground.progress(at) > 0)
    for one in islice((one for one in aimed if not why_not(fight, one)), _TRIES):
        if plan := appraise(mind, Spot(ground.origin, 0), one):
            gain = ground.progress(one.target) + ground.worth(one.target)
            gain -= ground.worth(ground.origin)
            plan.value += gain * _chance_to_arrive(fight, one)
            left = min(plan.ap + plan.agility, max(0, ground.remaining(one.target) - 1))
            plan.value += walked * left - mind.spare(plan.ap, plan.agility)
            plan.why = ground.purpose()
            yield plan


def _chance_to_arrive(fight: Fight, action: Action) -> float:
    if isinstance(action, Footwork):
        return action.chance_to_arrive(fight)
    check = action.check(fight)
    return chance_of(check.odds) if check else 1
