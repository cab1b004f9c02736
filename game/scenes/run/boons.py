"""Cards to pick from: a hand of rewards, and a safe house's wares and pastimes."""

from functools import partial

from game.content import reference
from game.scenes.page import caption, face, prose, rule_tip
from game.scenes.run.panels import Take, heading, news
from game.widgets import (
    Button,
    Column,
    Grid,
    Label,
    Picture,
    Row,
    Scroll,
    Spacer,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.campaign.run.night import Boon
from rules.campaign.run.play import Run
from rules.campaign.view import Offer, Page
from rules.engine.goals import counted


def _art(offer: Offer, side: float) -> Widget:
    tint = colours.gold if offer.art.startswith("icons/") else None
    return Picture(offer.art or "icons/trait", tint=tint, width=side, height=side)


def _explained(offer: Offer, ruleset_id: str, *, briefly: bool = False) -> str:
    """Its own words, or else the first paragraph of its entry."""
    entry = reference.entry(offer.entry, ruleset_id)
    if offer.text or not entry:
        return offer.text
    # An entry that many items share says little about any one of them.
    if entry.id != offer.entry and isinstance(offer, Boon) and offer.gains:
        return entry.summary
    return entry.summary if briefly else entry.plain.split("\n\n")[0]


def hand(night: Run, page: Page, take: Take) -> Widget:
    """It also serves for a ruleset's own questions, such as who inherits a Mask."""
    ruleset_id = night.script.cover.ruleset
    boons = [one for one in page.offers if isinstance(one, Boon)]
    others = [one for one in page.offers if not isinstance(one, Boon)]
    if not night.run.dues or night.rules.in_interlude(night):
        answers = Grid([_tile(one, ruleset_id, take) for one in others], columns=4, gap=8)
        text = [Label(one, wrap=True) for one in page.text]
        return Column([heading(page.title, ""), *text, Scroll(answers, grow=1)], grow=1)

    cards = Row([_card(one, ruleset_id, take) for one in boons], gap=14, align="stretch", grow=1)
    cards.justify = "center"
    lately = Label(news(night), theme.SMALL, colours.muted, wrap=True, max_lines=2, grow=1)
    passes = [Button(one.label, partial(take, one), key=f"offer:{one.key}") for one in others]
    left = len(night.run.dues) - 1
    lead = "Pick one." + f" Then {counted(left, 'more pick')}." * (left > 0)
    return Column([heading(page.title, lead), cards, Row([lately, *passes], height=40)], grow=1)


def _card(boon: Boon, ruleset_id: str, take: Take) -> Widget:
    words = _explained(boon, ruleset_id)
    whose = Row([face(boon.face, 28), Label(boon.name, theme.SMALL, colours.muted)], gap=6)
    parts = [
        Row(
            [
                caption(boon.group, colours.gold),
                Spacer(),
                whose if boon.name != boon.label else None,
            ]
        ),
        Row([_art(boon, 76)], justify="center"),
        Label(boon.label, theme.HEADING, align="center", wrap=True, max_lines=2),
        Label(words, wrap=True, max_lines=8, align="center"),
        Spacer(),
        *(Label(one, theme.STRONG, colours.good, align="center", wrap=True) for one in boon.gains),
    ]
    return Button(
        boon.label,
        partial(take, boon),
        content=Column(parts, gap=6),
        padding=16,
        key=f"offer:{boon.key}",
        width=400,
    )


def haven(night: Run, page: Page, take: Take) -> Widget:
    ruleset_id = night.script.cover.ruleset
    wares = [_tile(one, ruleset_id, take) for one in page.offers if isinstance(one, Boon)]
    ways = [_tile(one, ruleset_id, take) for one in page.offers if not isinstance(one, Boon)]
    parts = [
        heading(page.title, page.text[0]),
        caption("First, buy what you like", colours.gold),
        Grid(wares, columns=3, gap=10) if wares else prose("There is nothing left that you need."),
        Spacer(height=6),
        caption("Then spend the hour on one of these, and move on", colours.gold),
        Grid(ways, columns=len(ways), gap=10),
    ]
    return Column(parts, grow=1)


def _tile(offer: Offer, ruleset_id: str, take: Take) -> Widget:
    boon = offer if isinstance(offer, Boon) else None
    ink = colours.faint if offer.reason else colours.text
    price = Label(offer.cost, theme.STRONG, colours.bad if offer.reason else colours.gold)
    about = " · ".join(boon.gains) if boon else _explained(offer, ruleset_id, briefly=True)
    lines = [
        Row([Label(offer.label, theme.HEADING, ink, grow=1), price if offer.cost else None]),
        Label(about, theme.SMALL, ink, wrap=True, max_lines=3),
        Row([face(boon.face, 22), prose(f"For {boon.name}")], gap=6) if boon else None,
    ]
    tip = Tip(offer.label, _explained(offer, ruleset_id)) if boon else None
    return Button(
        offer.label,
        partial(take, offer),
        content=Row([_art(offer, 52), Column(lines, gap=2, grow=1)], gap=14),
        padding=(14, 8),
        least_height=112,
        disabled=offer.reason or "",
        key=f"offer:{offer.key}",
        tip=tip or rule_tip(offer.entry, ruleset_id),
    )
