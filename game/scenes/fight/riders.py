"""The extras that can be bought on a command, each with what it buys and what it costs."""

import re
from collections.abc import Callable
from functools import partial

from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.words import headline_percents, rule_tip
from game.widgets import Button, Column, Label, Row, Widget, theme
from game.widgets.theme import Style, colours
from rules.engine.commands import Option, Value
from rules.engine.forecast import Forecast

_NAME = Style(theme.SANS_BOLD, 12.5, 1.25)
_DETAIL = Style(theme.SANS, 12, 1.25)
_NOTICEABLE = 0.02  # in an outcome's worth
_MAX_BOUGHT = 2


def rider_rows(orders: Orders, option: Option, choose: Callable[[Value], object]) -> list[Widget]:
    """A button for each level of a rider. Pressing the one that is taken puts it back."""
    (off, _), *levels = option.choices
    without = orders.plan_with(option.key, off)
    tip = rule_tip(orders.rules.id, option.key) or rule_tip(orders.rules.id, option.name)
    rows: list[Widget] = []
    for number, (value, label) in enumerate(levels, 1):
        plan, taken = orders.plan_with(option.key, value), value == option.value
        buys = "" if plan.problem else bought(without, plan) or (tip.body if tip else "")
        costs = plan.problem or paid(without, plan)
        lines = [
            Label(_name(option, label) + " ✓" * taken, _NAME, wrap=True),
            Label(buys, _DETAIL, colours.gold, wrap=True) if buys else None,
            Label(costs, _DETAIL, colours.muted, wrap=True) if costs else None,
        ]
        button = Button(
            _name(option, label),
            partial(choose, off if taken else value),
            content=Row([Column(lines, gap=0, grow=1)]),
            key=f"option.{option.key}.{number}",
            selected=taken,
            disabled="" if taken else plan.problem,
            tip=tip,
            padding=(8, 3),
            least_height=26,
            autofocus=True,
        )
        rows.append(button)
    return rows


def _name(option: Option, label: str) -> str:
    """Such as "Upset: Prone (-3)". A label that only says "On" adds nothing to the name."""
    label = re.sub(r"-(?=\d)", "−", label)
    plain = re.fullmatch(r"(?:On|Yes)( \(.*\))?", label)
    return f"{option.name}{plain[1] or ''}" if plain else f"{option.name}: {label}"


def bought(without: Plan, plan: Plan) -> str:
    """The outcomes that a rider adds or makes better, best first."""
    if not (without.forecast and plan.forecast):
        return ""
    before = {(one.who, one.what): one.worth for one in without.forecast.outcomes}
    gains = [
        (gain, str(one))
        for one in plan.forecast.outcomes
        if one.worth > 0 and (gain := one.worth - before.get((one.who, one.what), 0)) > _NOTICEABLE
    ]
    best = [text for _, text in sorted(gains, reverse=True)[:_MAX_BOUGHT]]
    return f"Buys: {'; '.join(best)}" if best else ""


def paid(without: Plan, plan: Plan) -> str:
    """How a rider changes the odds and the price."""
    before, after = without.forecast, plan.forecast
    if not (before and after):
        return ""
    changes = []
    if _odds(before) != _odds(after):
        changes.append(f"{after.headline.label} {_odds(before)} → {_odds(after)}")
    if (before.cost, without.top_up) != (after.cost, plan.top_up):
        changes.append(f"costs {' + '.join(filter(None, (after.cost, plan.top_up)))}")
    words = ", ".join(changes)
    return words[:1].upper() + words[1:]


def _odds(forecast: Forecast) -> str:
    return headline_percents(forecast)[0] if forecast.chances else ""
