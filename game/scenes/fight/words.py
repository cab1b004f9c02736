"""Percentages, sums and tooltips that several panels share."""

from collections.abc import Sequence
from functools import lru_cache

from game.content import reference
from game.scenes.fight.orders import Plan
from game.view.narration import signed
from game.widgets import Tip
from rules.engine.commands import Standing
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast, percent
from rules.engine.hooks import slug
from rules.engine.ruleset import Approach


def _rounded(chances: Sequence[float]) -> list[int]:
    whole = [int(chance * 100 + 1e-9) for chance in chances]
    by_remainder = sorted(range(len(whole)), key=lambda i: whole[i] - chances[i] * 100)
    for index in by_remainder[: 100 - sum(whole)]:
        whole[index] += 1
    return whole


def _shown(number: int, chance: float) -> str:
    return percent(chance) if number in (0, 100) else f"{number}%"


def percents(chances: Sequence[float]) -> list[str]:
    """For chances that add up to 1: rounded so that what is shown adds up to 100."""
    return list(map(_shown, _rounded(chances), chances))


def headline_percents(forecast: Forecast) -> tuple[str, str]:
    """The chances of success and failure, rounded to agree with what `percents` shows."""
    *whole, number = _rounded([one.chance for one in forecast.chances])
    number += sum(n for n, one in zip(whole, forecast.chances, strict=False) if one.works)
    chance = forecast.headline.chance
    return _shown(number, chance), _shown(100 - number, abs(1 - chance))


def headline(forecast: Forecast) -> str:
    """What a command is for, and how likely that is."""
    if forecast.purpose:
        run = f"{forecast.strikes} strikes: " * (forecast.strikes > 1)
        return run + str(forecast.purpose)
    if not forecast.chances:
        return forecast.summary
    odds = f"{headline_percents(forecast)[0]} {forecast.headline.label}"
    return ": ".join(filter(None, (odds, forecast.summary)))


def risks(forecast: Forecast) -> str:
    return f"Risks {', '.join(map(str, forecast.risks))}" if forecast.risks else ""


def price(plan: Plan) -> str:
    """What a plan costs, with any Focus that it spends."""
    assert plan.offer
    cost = (plan.forecast.cost if plan.forecast else "") or plan.offer.cost
    cost = plan.offer.cost if plan.offer.standing is Standing.SETTING else cost
    return f"{cost} ({plan.top_up})" if plan.top_up else cost


def approach_words(approach: Approach) -> tuple[str, str]:
    """Where a fighter would strike from, and the odds from there ("" if nothing is rolled)."""
    odds = headline_percents(approach.odds)[0] if approach.odds.chances else ""
    return approach.label or ("front" if approach.route else "here"), odds


def sum_of(modifiers: Sequence[Modifier]) -> str:
    parts = ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers)
    return f"{parts}: {sum(amount for _, amount in modifiers)} in all."


@lru_cache(maxsize=512)
def rule_tip(ruleset: str, name: str, *, title: str = "", body: str = "") -> Tip | None:
    """`body`, followed by what the reference says of a rule, which is given by name or id."""
    entry = reference.entry(slug(name), ruleset) if name else None
    if not entry:
        return Tip(title, body) if body else None
    return Tip(title or entry.name, f"{body}\n{entry.summary}".strip(), entry.id)
