"""Choosing an action's options, such as bolster and riders, by improving one at a time."""

from collections.abc import Iterable

from game.ai.hexaldry.lookahead import Lookahead
from game.ai.hexaldry.mind import Mind, own_riders
from game.ai.hexaldry.plans import Plan, Rate, appraise, score, standing_at
from rules.engine.commands import Option

_ROUNDING = 1e-9
_RIDER_PATIENCE = 3
_MAX_GAIN = 0.5
"""The share of its value that options are likely to add to an action."""


def tune_all(mind: Mind, plans: Iterable[Plan], rate: Rate, ahead: Lookahead | None) -> list[Plan]:
    """Tunes plans that are given best first, skipping any too far behind for options to help."""
    tuned: list[Plan] = []
    for plan in plans:
        if ahead and tuned:
            lead = max(score(mind, it, rate) for it in tuned) - score(mind, plan, rate)
            if lead > _MAX_GAIN * max(1, plan.value):
                continue
        tuned.append(_tune(mind, plan, rate, ahead))
    return tuned


def _tune(mind: Mind, plan: Plan, rate: Rate, ahead: Lookahead | None) -> Plan:
    """The best variation of a plan that is found within the level's budget of forecasts."""
    with standing_at(mind, plan.spot):
        best, most = plan, score(mind, plan, rate)
        budget = mind.level.tweaks
        for option in _in_order(mind, plan):
            start, misses = best.action, 0
            # Once an amount does not help, larger ones are skipped. Other choices are all tried.
            patience = 1 + mind.level.looks_ahead if option.amounts else len(option.choices)
            if ahead and option.key not in start.__struct_fields__:
                patience = min(patience, _RIDER_PATIENCE)
            for value, _ in option.choices:
                if value == option.value:
                    continue
                if not budget:
                    return best
                action = start.choose(option.key, value)
                if action.why_not_options(mind.fight) or action.why_not_target(mind.fight):
                    break
                tried = appraise(mind, plan.spot, action, plan.taste)
                if not tried:
                    break
                budget -= 1
                tried.opening = ahead.opening(tried) if ahead else 0
                if (points := score(mind, tried, rate)) > most + _ROUNDING:
                    best, most = tried, points
                elif (misses := misses + 1) >= patience:
                    break
    return best


def _in_order(mind: Mind, plan: Plan) -> list[Option]:
    """The action's choices and bolster, then its Style's riders, then other riders at random."""
    options = plan.action.options(mind.fight)
    fields = plan.action.__struct_fields__
    own = [option for option in options if option.key in fields]
    if mind.level.looks_ahead:
        # What a bolster is worth depends on the riders, so it is settled last.
        return sorted(options, key=lambda option: option.key in ("bolster", "ap_first"))
    riders = [option for option in options if option.key not in fields]
    first = int(mind.luck() * len(riders))
    fortes = {rider.id for rider in own_riders(mind.me.sheet.traits)}
    return own + sorted(riders[first:] + riders[:first], key=lambda it: it.key not in fortes)
