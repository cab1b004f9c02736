"""The forecast of a command: its odds, the modifiers behind them, and its effects."""

from collections.abc import Callable

from game.scenes.fight.orders import Plan
from game.scenes.fight.words import (
    better_stand,
    headline_percents,
    percents,
    reckoning,
    risks,
    rule_tip,
    sum_of,
)
from game.view.narration import signed
from game.widgets import (
    Bar,
    Button,
    Column,
    Dialog,
    Entry,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Colour, Style, colours
from rules.engine.clauses import capitalised
from rules.engine.commands import Group
from rules.engine.forecast import Chance, Forecast, Outcome, Tally, Tone, percent

_HEADLINE = Style(theme.SANS_BOLD, 28, 1.15)
_OUTCOME = Style(theme.SANS_BOLD, 14, 1.2)
_MAX_BESIDES = 5
FINE = Style(theme.SANS, 12.5, 1.3)
FINE_STRONG = Style(theme.SANS_BOLD, 12.5, 1.3)


def forecast_panel(plan: Plan, ruleset: str, *, brief: bool = False) -> Widget:
    """`brief` leaves out the roll's workings."""
    assert plan.offer
    forecast = plan.forecast or Forecast(plan.offer.name, plan.offer.cost)
    tip = rule_tip(ruleset, plan.offer.entry)
    title = Label(forecast.title, theme.HEADING, tip=tip, grow=1, wrap=True)
    cost = Label(forecast.cost, theme.SMALL_STRONG, colours.gold, tip="What it costs.")
    walk = f"First a walk, for {plan.route.cost}" if plan.route else ""
    parts = [
        Row([title, cost]),
        _fine(forecast.subtitle, colours.muted),
        _fine(walk, colours.gold),
        _fine(plan.warning, colours.bad),
        _fine(plan.top_up and f"Spends {plan.top_up} to afford it", colours.stun),
        _fine(plan.problem, colours.bad),
        _fine(tip.body) if tip and not forecast.chances else None,
        *_headlines(forecast),
        _fine(plan.offer.about if plan.offer.group is Group.ATTACK else "", colours.muted),
        _fine(better_stand(plan), colours.ally),
    ]
    if brief:
        parts.append(_fine(risks(forecast) if forecast.replies else "", colours.bad))
    else:
        parts += [
            *(_chances(forecast) if forecast.chances else ()),
            Grid([_tally(tally, ruleset) for tally in forecast.tallies], gap=4, padding=(0, 3)),
            _besides(forecast),
        ]
    return Scroll(Column(parts, gap=2), key="forecast.scroll")


def _headlines(forecast: Forecast) -> list[Widget | None]:
    """What it is for, what else it may settle, and what it risks."""
    found: list[Widget | None] = []
    purpose = forecast.purpose
    if purpose and purpose.chance is not None:
        number, words = percent(purpose.chance), f"chance {purpose.text}"
        found.append(_headline(number, words, reckoning(forecast), colours.gold, "chance"))
    elif forecast.chances:
        works = headline_percents(forecast)[0]
        note = f"Counting failures, {purpose.text}" if purpose else ""
        found.append(_headline(works, forecast.headline.label, note, colours.gold, "chance"))
    elif purpose:
        found.append(Label(capitalised(purpose.text), _OUTCOME, colours.gold, wrap=True))
    found += [_fine(capitalised(str(one)), colours.gold) for one in _deciding(forecast)]
    found.append(_fine(forecast.summary))
    if warning := "" if forecast.replies else risks(forecast):
        found.append(Label(warning, FINE_STRONG, colours.bad, wrap=True, key="risk"))
    return found


def _deciding(forecast: Forecast) -> list[Outcome]:
    """Such as a knock-out that is too unlikely to be the headline."""
    good = (one for one in forecast.outcomes if one.decisive and one.worth > 0)
    return [one for one in good if one != forecast.purpose][:1]


def _headline(number: str, words: str, note: str, ink: Colour, key: str) -> Widget:
    lines = [Label(words, _OUTCOME, wrap=True), _fine(note, colours.muted)]
    return Row([Label(number, _HEADLINE, ink, key=key), Column(lines, gap=0, grow=1)], gap=10)


def _besides(forecast: Forecast) -> Widget | None:
    """The outcomes that no headline has told. Those of replies are many, so they are folded."""
    told = (forecast.purpose, *_deciding(forecast), *forecast.risks)
    rest = sorted(
        (one for one in forecast.outcomes if one not in told), key=lambda o: -abs(o.worth)
    )
    if rest and forecast.replies:
        tip = Tip("All that may come of it", "\n".join(map(str, rest)))
        return Label("Lesser effects…", FINE, colours.link, tip=tip, key="besides")
    listed = "; ".join(map(str, rest[:_MAX_BESIDES]))
    return _fine(listed and f"Also: {listed}", colours.muted)


def _fine(words: str, colour: Colour | None = None) -> Widget | None:
    return Label(words, FINE, colour, wrap=True) if words else None


def _tone_colour(tone: Tone) -> Colour:
    return {
        Tone.MISS: colours.faint,
        Tone.AVOIDED: colours.reaction,
        Tone.GUARDED: colours.text,
        Tone.HIT: colours.gold,
    }[tone]


def _chances(forecast: Forecast) -> list[Widget | None]:
    chances = forecast.chances
    shown = percents([one.chance for one in chances])
    exact = Tip("Exact odds", "\n".join(f"{one.chance:.2%} {one.label}" for one in chances))
    bar = Bar([(one.chance, _tone_colour(one.tone)) for one in chances], tip=exact)
    if forecast.replies:
        replies = {one.result: one.text for one in forecast.replies}
        bands = [_band(*one, replies) for one in zip(chances, shown, strict=True)]
        others = "; ".join(map(str, forecast.risks))
        return [bar, *bands[::-1], _fine(others and f"Also: {others}", colours.bad)]
    return [
        _fine("The first strike:" * (forecast.strikes > 1), colours.muted),
        bar,
        Grid(list(map(_legend, chances, shown)), gap=0, padding=(0, 2), tip=exact),
    ]


def _band(chance: Chance, shown: str, replies: dict[str, str]) -> Widget:
    """One result of the roll, beside the reply that it brings."""
    reply = replies.get(chance.label)
    ink = colours.bad if reply else colours.muted
    result = Entry(chance.label, shown, FINE_STRONG, swatch=_tone_colour(chance.tone), width=92)
    words = Label(reply or "No reply", FINE, ink, wrap=True, grow=1, key=f"reply.{chance.label}")
    return Row([result, words], align="start")


def _legend(chance: Chance, shown: str) -> Widget:
    between = " · " if chance.label[:1].isdigit() else " "
    return Entry(shown + between + chance.label, "", FINE, swatch=_tone_colour(chance.tone))


def _tally(tally: Tally, ruleset: str) -> Widget:
    total = str(tally.total)
    if tally.prefix:
        total = f"{tally.prefix}{signed(tally.total) if tally.total else ''}"
    explained = sum_of(tally.modifiers) if tally.modifiers else ""
    tip = rule_tip(ruleset, tally.entry, title=tally.heading, body=explained)
    heading = Entry(tally.title, total, FINE_STRONG, tip=tip)
    rows = [
        Entry(
            name,
            signed(amount) if index or tally.prefix else str(amount),
            FINE,
            colours.muted,
            tip=rule_tip(ruleset, name) or tip,
        )
        for index, (name, amount) in enumerate(tally.modifiers)
    ]
    return Panel(
        Column([heading, *rows, _fine(tally.note, colours.muted)], gap=0),
        padding=(7, 4),
        fill=colours.raised,
        edge=CLEAR,
        radius=6,
    )


def explanation(forecast: Forecast, ruleset: str, close: Callable[[], object]) -> Widget:
    """What the forecast's tooltips say, for those who play without a mouse."""
    odds = ", ".join(f"{one.chance:.2%} {one.label}" for one in forecast.chances)
    parts = [_fine(odds), _fine("; ".join(map(str, forecast.outcomes)))]
    for tally in forecast.tallies:
        parts.append(Label(tally.heading, theme.STRONG, colours.gold, wrap=True))
        for index, (name, amount) in enumerate(tally.modifiers):
            tip, plain = rule_tip(ruleset, name), not (index or tally.prefix)
            words = f"{name} {amount if plain else signed(amount)}"
            parts.append(_fine(f"{words}: {tip.body}" if tip else words))
    done = Button("Close", close, key="close", autofocus=True)
    return Dialog(forecast.title, parts, [done], width=640)
