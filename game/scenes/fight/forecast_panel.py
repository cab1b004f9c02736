"""The forecast of a command: its odds, the modifiers behind them, and its effects."""

import re
from collections.abc import Callable, Sequence

from game.scenes.fight.orders import Plan
from game.scenes.fight.words import headline_percents, percents, rule_tip, sum_of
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
from rules.engine.forecast import Chance, Consequence, Forecast, Tally, Tone

_HEADLINE = Style(theme.SANS_BOLD, 38, 1.15)
FINE = Style(theme.SANS, 12.5, 1.3)
FINE_STRONG = Style(theme.SANS_BOLD, 12.5, 1.3)


def forecast_panel(plan: Plan, ruleset: str) -> Widget:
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
        _fine(plan.problem, colours.bad),
        _fine(tip.body) if tip and not forecast.chances else None,
        *(_chances(forecast) if forecast.chances else ()),
        Grid([_tally(tally, ruleset) for tally in forecast.tallies], gap=4, padding=(0, 3)),
        _fine(_by_subject(forecast.effects), colours.muted),
    ]
    return Scroll(Column(parts, gap=2), key="forecast.scroll")


def _by_subject(effects: Sequence[Consequence]) -> str:
    """A line for each subject, with its averages together at the end."""
    grouped: dict[str, list[Consequence]] = {}
    for effect in effects:
        grouped.setdefault(effect.subject, []).append(effect)
    return "\n".join(f"{subject}: {_sentence(each)}" for subject, each in grouped.items())


def _sentence(effects: Sequence[Consequence]) -> str:
    averages = [_true_minus(one.text) for one in effects if one.average]
    parts = [_true_minus(one.text) for one in effects if not one.average]
    return "; ".join([*parts, f"on average {', '.join(averages)}"] if averages else parts)


def _true_minus(text: str) -> str:
    return re.sub(r"^-(?=\d)", "−", text)


def _fine(words: str, colour: Colour | None = None) -> Widget | None:
    return Label(words, FINE, colour, wrap=True) if words else None


def _tone_colour(tone: Tone) -> Colour:
    return {
        Tone.MISS: colours.faint,
        Tone.AVOIDED: colours.reaction,
        Tone.GUARDED: colours.text,
        Tone.HIT: colours.gold,
    }[tone]


def _chances(forecast: Forecast) -> list[Widget]:
    chances, hoped = forecast.chances, forecast.headline
    shown = percents([one.chance for one in chances])
    exact = Tip("Exact odds", "\n".join(f"{one.chance:.2%} {one.label}" for one in chances))
    works, fails = headline_percents(forecast)
    words = Column(
        [
            Row([Label(hoped.label, theme.STRONG), Label(f"{fails} not", FINE, colours.muted)]),
            _fine(forecast.summary),
        ],
        gap=0,
        grow=1,
    )
    return [
        Row([Label(works, _HEADLINE, colours.gold, key="chance"), words], gap=10, tip=exact),
        Bar([(one.chance, _tone_colour(one.tone)) for one in chances], tip=exact),
        Grid(list(map(_legend, chances, shown)), gap=0, padding=(0, 2), tip=exact),
    ]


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
    parts = [_fine(odds), _fine(_by_subject(forecast.effects))]
    for tally in forecast.tallies:
        parts.append(Label(tally.heading, theme.STRONG, colours.gold, wrap=True))
        for index, (name, amount) in enumerate(tally.modifiers):
            tip, plain = rule_tip(ruleset, name), not (index or tally.prefix)
            words = f"{name} {amount if plain else signed(amount)}"
            parts.append(_fine(f"{words}: {tip.body}" if tip else words))
    done = Button("Close", close, key="close", autofocus=True)
    return Dialog(forecast.title, parts, [done], width=640)
