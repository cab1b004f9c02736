"""An offer as a card, with its price, its odds, its stakes, and why it cannot be taken."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from msgspec import structs

from game.content import reference
from game.scenes.campaign import news
from game.scenes.fight.words import percents
from game.scenes.page import caption
from game.widgets import (
    Bar,
    Button,
    Column,
    Dialog,
    Entry,
    Grid,
    Label,
    Paragraph,
    Picture,
    Row,
    Span,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import Colour, colours
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Prospect, Shortfall, Stake
from rules.engine.forecast import Forecast, Tone

_RESULTS = ("Success", "Partly", "Failure")


def _ink(tone: Tone) -> Colour:
    inks = {Tone.MISS: colours.bad, Tone.AVOIDED: colours.pain, Tone.GUARDED: colours.reaction}
    return inks.get(tone, colours.good)


def _chances(odds: Forecast) -> str:
    shown = zip(percents([one.chance for one in odds.chances]), odds.chances, strict=True)
    return " · ".join([f"{share} {one.label}" for share, one in shown if one.chance][::-1])


def _bar(odds: Forecast) -> Widget:
    return Bar([(one.chance, _ink(one.tone)) for one in reversed(odds.chances)], height=4)


def _sums(odds: Forecast) -> list[str]:
    lines = []
    for tally in odds.tallies:
        if tally.prefix:
            added = ", ".join(f"{name} {n:+}" for name, n in tally.modifiers)
            lines.append(f"{tally.prefix} {tally.total:+}" + f": {added}" * bool(added))
            continue
        parts = (
            f"{name} {n:{'+' if place else ''}}" for place, (name, n) in enumerate(tally.modifiers)
        )
        terms = f": {', '.join(parts)}" if tally.modifiers[1:] else ""
        lines.append(f"{tally.heading} {tally.total}{terms}")
    return lines


def _tip(offer: Offer, ruleset: str) -> Tip | None:
    entry, odds = reference.entry(offer.entry, ruleset), offer.odds
    lines = [
        entry.summary if entry else "",
        *([odds.subtitle, *_sums(odds), odds.summary] if odds else ()),
    ]
    if not any(lines):
        return None
    title = entry.name if entry else odds.title if odds else ""
    return Tip(title, "\n".join(filter(None, lines)), entry.id if entry else "")


def _small(text: str, colour: Colour) -> Widget | None:
    return Label(text, theme.SMALL, colour, wrap=True) if text else None


def _roll(offer: Offer, odds: Forecast) -> str:
    best = "Best: " * (len(offer.rollers) > 1)
    return f"{best}{odds.title}: " * (odds.title != offer.label) + _chances(odds)


def _prospect(prospect: Prospect) -> Widget:
    dot = Span(" · ", colour=colours.faint)
    spans = [
        span
        for stake in prospect.stakes
        for span in (dot, Span(stake.text, stake.grave, news.ink(stake.mood)))
    ]
    heading = [Span(f"{prospect.heading}: ", colour=colours.text)] * bool(prospect.heading)
    return Paragraph([*heading, *spans[1:]], theme.SMALL)


def _without_repeats(prospects: Sequence[Prospect]) -> list[Prospect]:
    """What every result of a roll would bring is said once, after them."""
    rolled = [one for one in prospects if one.heading in _RESULTS]
    if not {_RESULTS[0], _RESULTS[-1]} <= {one.heading for one in rolled}:
        return list(prospects)
    shared = tuple(one for one in rolled[0].stakes if all(one in way.stakes for way in rolled))
    own = [
        Prospect(way.heading, tuple(one for one in way.stakes if one not in shared))
        for way in prospects
    ]
    gains = next(way.stakes for way in own if way.heading == "Success")
    for place, way in enumerate(own):
        if way.heading == "Partly" and gains[1:] and set(gains) <= set(way.stakes):
            more = (one for one in way.stakes if one not in gains)
            own[place] = Prospect(way.heading, (Stake("As for success", Mood.GOOD), *more))
    return [one for one in (*own, Prospect("Either way", shared)) if one.stakes]


def _explanation(offer: Offer, ruleset: str) -> str:
    given = list(filter(None, (reference.entry(id, ruleset) for id in offer.gives)))
    lines = [f"{one.name}: " * (one.name != offer.label) + one.summary for one in given]
    return " ".join(lines) or reference.summary(offer.entry, ruleset)


def card(
    offer: Offer, ruleset: str, take: Callable[[Offer], object], *, explain: bool = False
) -> Button:
    """With `explain`, an offer that has no text shows its summary from the reference."""
    off, odds = bool(offer.reason), offer.odds
    muted = colours.faint if off else colours.muted
    text = offer.text or (_explanation(offer, ruleset) if explain else "")
    name = Label(offer.label, theme.STRONG, muted if off else colours.text, wrap=True, grow=1)
    short = len(offer.cost) < 16
    price = Label(offer.cost, theme.SMALL_STRONG, muted if off else colours.gold, wrap=not short)
    unaffordable = offer.cost and isinstance(offer.reason, Shortfall)
    lines = [
        Row([name, price if offer.cost and short else None], align="start"),
        _small(text, muted),
        None if short else price,
        _small(_roll(offer, odds), colours.text) if odds and not off else None,
        _bar(odds) if odds and not off else None,
        *map(_prospect, () if off else _without_repeats(offer.prospects)),
        None if unaffordable else _small(offer.reason or "", muted),
    ]
    tint = (muted if off else colours.gold) if offer.art.startswith("icons/") else None
    side = 22 if tint else 34
    art = Picture(offer.art, width=side, height=side, tint=tint) if offer.art else None
    return Button(
        offer.label,
        partial(take, offer),
        content=Row([art, Column(lines, gap=2, grow=1)], gap=10),
        disabled=offer.reason or "",
        # With several rollers, the sums are in the dialog that it opens.
        tip=None if offer.rollers[1:] else _tip(offer, ruleset),
        key=f"offer:{offer.key}",
        padding=(12, 7),
    )


def grouped(
    offers: Sequence[Offer],
    ruleset: str,
    take: Callable[[Offer], object],
    columns: int = 1,
    *,
    explain: bool = False,
    in_groups: int = 0,
) -> Widget:
    """`in_groups` is the number of columns under a heading, if that differs."""
    parts: list[Widget | None] = []
    for group, some in groupby(offers, key=lambda offer: offer.group):
        cards = [card(offer, ruleset, take, explain=explain) for offer in some]
        parts += [
            caption(group) if group else None,
            Grid(cards, columns=in_groups if group and in_groups else columns, gap=5),
        ]
    return Column(parts, gap=7, padding=2)


def strip(offers: Sequence[Offer], ruleset: str, take: Callable[[Offer], object]) -> Widget:
    """Lesser offers on one line, after their heading. Their words are in their tips."""
    buttons = [
        Button(
            one.label,
            partial(take, one),
            style=theme.SMALL_STRONG,
            disabled=one.reason or "",
            tip=Tip(one.label, one.text or reference.summary(one.entry, ruleset), one.entry),
            key=f"offer:{one.key}",
            padding=(10, 5),
        )
        for one in offers
    ]
    return Row([caption(offers[0].group), *buttons], padding=2)


def who_rolls(
    offer: Offer, ruleset: str, take: Callable[[Offer], object], close: Callable[[], object]
) -> Widget:
    """Each member's chance at a choice, and what that member would risk. The best has the focus."""
    cards, alike = [], all(one.prospects == offer.prospects for one in offer.rollers)
    for one in offer.rollers:
        assert one.odds
        named = structs.replace(one, label=one.odds.title, text="; ".join(_sums(one.odds)))
        cards.append(card(structs.replace(named, prospects=()) if alike else named, ruleset, take))
        cards[-1].on_press, cards[-1].tip = partial(take, one), None
        cards[-1].autofocus = one.odds == offer.odds
    shared = Column([_prospect(one) for one in offer.prospects], gap=2) if alike else None
    body = [Label(offer.label, theme.STRONG, wrap=True), shared, *cards]
    return Dialog("Who does it?", body, [Button("Cancel", close)], width=640)


def forecast(offer: Offer) -> list[Widget | None]:
    """All the numbers of an offer that is being pointed at."""
    cost = Label(offer.cost, theme.SMALL_STRONG, colours.gold)
    parts = [Row([Label(offer.label, theme.STRONG, wrap=True, grow=1), cost])]
    rolled: list[Widget | None] = []
    if odds := offer.odds:
        rolled = [Label(_chances(odds), theme.STRONG, wrap=True), _bar(odds)]
        for place, (name, amount) in enumerate(odds.tallies[0].modifiers):
            rolled.append(Entry(name, f"{amount:{'+' if place else ''}}", theme.SMALL))
        rolled.append(Entry("To roll at or under", str(odds.tallies[0].total), theme.SMALL_STRONG))
    return [*parts, *rolled, _small(offer.reason or offer.text, colours.muted)]
