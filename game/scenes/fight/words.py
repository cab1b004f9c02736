"""Percentages, sums and tooltips that several panels share."""

from collections import Counter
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


def _headline_number(forecast: Forecast) -> int:
    *whole, number = _rounded([one.chance for one in forecast.chances])
    return number + sum(n for n, one in zip(whole, forecast.chances, strict=False) if one.works)


def headline_percents(forecast: Forecast) -> tuple[str, str]:
    """The chances of success and failure, rounded to agree with what `percents` shows."""
    number, chance = _headline_number(forecast), forecast.headline.chance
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


def risks(forecast: Forecast, subject: str = "") -> str:
    """The other side's replies, and then whatever else may go wrong. `subject` is called "it"."""
    shown = _rounded([one.chance for one in forecast.chances]) if forecast.replies else []
    by_result = {one.label: n for one, n in zip(forecast.chances, shown, strict=False)}
    replies = Counter[str]()
    for reply in forecast.replies:
        own = subject and reply.text.startswith(f"{subject} ")
        replies[f"it{reply.text.removeprefix(subject)}" if own else reply.text] += by_result[
            reply.result
        ]
    parts = [f"{number or '<1'}% {words}" for words, number in replies.items()]
    parts += map(str, forecast.risks)
    words = ("; " if replies else ", ").join(parts)
    # A certain one has no chance before it, and "Risks drops the Reaction" would not read.
    return words and f"{'Drawback:' if words[0].isalpha() else 'Risks'} {words}"


def price(plan: Plan) -> str:
    """What a plan costs, with any Focus that it spends."""
    assert plan.offer
    cost = (plan.forecast.cost if plan.forecast else "") or plan.offer.cost
    cost = plan.offer.cost if plan.offer.standing is Standing.SETTING else cost
    return f"{cost} ({plan.top_up})" if plan.top_up else cost


def approach_words(approach: Approach) -> tuple[str, str]:
    """Where a fighter would strike from, and the odds from there ("" if nothing is rolled)."""
    roll = approach.odds
    odds = f"{headline_percents(roll)[0]} {roll.headline.label}" if roll.chances else ""
    return approach.label or ("front" if approach.route else "here"), odds


def gain_over(way: Approach, taken: Approach) -> str:
    """Such as "+23% clean hit". It is a difference, so that nobody takes it for the headline."""
    if not (way.odds.chances and taken.odds.chances):
        return ""
    gain = _headline_number(way.odds) - _headline_number(taken.odds)
    return f"{signed(gain)}% {way.odds.headline.label}" if gain else ""


def better_stand(plan: Plan) -> str:
    """Such as "Better from back: 42% clean hit, not 19%". Empty if no other hex does better."""
    ways = [way for way in plan.approaches if way.odds.chances]
    taken = next((way for way in ways if way.route == plan.route), None)
    if not taken:
        return ""
    best = max(ways, key=lambda way: way.odds.headline.chance)
    now = headline_percents(taken.odds)[0]
    if headline_percents(best.odds)[0] == now:
        return ""
    place, odds = approach_words(best)
    return f"Better from {place if best.label else 'another hex'}: {odds}, not {now}"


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
