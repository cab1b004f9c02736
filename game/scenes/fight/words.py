"""Percentages, sums and tooltips that several panels share."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from game.content import reference
from game.scenes.fight.orders import Plan
from game.view.narration import signed
from game.widgets import Tip
from rules.engine.clauses import capitalised
from rules.engine.commands import Standing
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast, Tone, percent
from rules.engine.hooks import slug
from rules.engine.ruleset import Approach


def _rounded(chances: Sequence[float]) -> list[int]:
    """The running totals are rounded, best result first, so that each agrees with its parts."""
    totals = [0, *(round(total * 100) for total in accumulate(reversed(chances)))]
    return [more - fewer for fewer, more in pairwise(totals)][::-1]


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
        return capitalised(run + str(forecast.purpose))
    if not forecast.chances:
        return forecast.summary
    odds = f"{headline_percents(forecast)[0]} {forecast.headline.label}"
    return ": ".join(filter(None, (odds, forecast.gist or forecast.summary)))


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
    parts = [f"{number or '<1'}% chance {words}" for words, number in replies.items()]
    parts += map(str, forecast.risks)
    return f"Risk: {'; '.join(parts)}" if parts else ""


def _purpose_bands(forecast: Forecast) -> int:
    """How many of the roll's best results make up the purpose's chance; 0 if none do."""
    chance = forecast.purpose.chance if forecast.purpose and forecast.strikes == 1 else None
    totals = accumulate(one.chance for one in reversed(forecast.chances))
    fits = (n for n, total in enumerate(totals, 1) if chance and abs(total - chance) < 1e-6)
    return next(fits, 0)


def _result(shown: str, label: str) -> str:
    return f"{shown} on {label}" if label[:1].isdigit() else f"{shown} {label}"


def reckoning(forecast: Forecast) -> str:
    """How the purpose's chance comes from the results of the roll that are listed under it."""
    purpose, chances = forecast.purpose, forecast.chances
    if forecast.strikes > 1:
        return f"Over all {forecast.strikes} strikes"
    if not (purpose and purpose.chance and chances):
        return ""
    if count := _purpose_bands(forecast):
        if count == len(chances):
            return "Whatever is rolled"
        named = zip(percents([one.chance for one in chances]), chances, strict=True)
        parts = [_result(shown, one.label) for shown, one in list(named)[-count:] if one.chance]
        return " + ".join(parts) if parts[1:] else ""
    good = [one for one in chances if one.works or one.tone in (Tone.GUARDED, Tone.HIT)]
    if purpose.chance < (works := sum(one.chance for one in good)):
        return f"{percent(works)} of rolls succeed, but not all of those do this"
    return "Even a failed roll may do this"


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
