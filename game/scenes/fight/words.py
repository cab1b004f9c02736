"""Percentages, sums and tooltips that several panels share."""

from collections.abc import Sequence
from functools import lru_cache

from game.content import reference
from game.view.narration import signed
from game.widgets import Tip
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast
from rules.engine.hooks import slug
from rules.engine.ruleset import Approach


def percent(chance: float) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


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
