"""Cards to pick from: a hand of rewards, and a safe house's wares and pastimes."""

from functools import partial
from typing import Literal

import pygame
from msgspec import structs

from game.content import reference
from game.scenes.page import caption, face, prose, rule_tip
from game.scenes.run.panels import Take, heading, news, omens
from game.view import wording
from game.widgets import (
    Button,
    Canvas,
    Column,
    Divider,
    Grid,
    Label,
    Paragraph,
    Picture,
    Row,
    Scroll,
    Spacer,
    Span,
    Stack,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import Colour, colours, faded
from rules.campaign.run.night import Boon
from rules.campaign.run.play import Run
from rules.campaign.view import Offer, Page
from rules.engine.goals import counted

_INKS = {
    "Technique": "pain", "Advanced move": "pain", "Martial art": "ally", "Carving": "ally",
    "Mark": "stun", "Sublime move": "stun", "Secret": "link",
}  # fmt: skip
"""Each kind of reward's colour in the palette. The rest are gold."""
_MOST_TERMS, _ROOM_FOR_TERMS = 2, 170


def _art(offer: Offer, side: float, ink: Colour | None = None) -> Widget:
    """Only an icon is tinted."""
    tint = (ink or colours.gold) if offer.art.startswith("icons/") else None
    return Picture(offer.art or "icons/trait", tint=tint, width=side, height=side)


def _written(offer: Offer, ruleset_id: str, table: str = "reward") -> str:
    """What assets/text says of a reward, if anything. A fine weapon shares its plain one's."""
    if not isinstance(offer, Boon):
        return ""
    return (
        wording.tables()
        .get(f"{ruleset_id}-{table}", {})
        .get(offer.entry, "")
        .format(level=offer.level)
    )


def _catch(
    offer: Offer, ruleset_id: str, style: theme.Style, align: Literal["left", "center"] = "left"
) -> Widget | None:
    words = _written(offer, ruleset_id, "catch")
    return Label(words, style, colours.bad, wrap=True, align=align) if words else None


def _explained(offer: Offer, ruleset_id: str, *, briefly: bool = False) -> str:
    """Its own words, or else the first paragraph of its entry."""
    if written := _written(offer, ruleset_id):
        return written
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
    ink = colours.gold if omens(night) else colours.muted
    lately = Label(news(night), theme.SMALL, ink, wrap=True, max_lines=2, grow=1)
    passes = [Button(one.label, partial(take, one), key=f"offer:{one.key}") for one in others]
    left = len(night.run.dues) - 1
    lead = "Pick one." + f" Then {counted(left, 'more pick')}." * (left > 0)
    return Column([heading(page.title, lead), cards, Row([lately, *passes], height=40)], grow=1)


def _card(boon: Boon, ruleset_id: str, take: Take) -> Widget:
    ink = getattr(colours, _INKS.get(boon.group, "gold"))
    whose = Row([face(boon.face, 26), Label(boon.name, theme.SMALL)], gap=6, anchor="topright")
    emblem = [
        Canvas(partial(_halo, ink)),
        Row([_art(boon, 76 if boon.art.startswith("icons/") else 104, ink)], anchor="center"),
        Row([caption(boon.group, ink)], padding=(0, 6), anchor="topleft"),
        whose if boon.name != boon.label else None,
    ]
    words = _explained(boon, ruleset_id)
    gains = Label(" · ".join(boon.gains), theme.STRONG, colours.good, align="center", wrap=True)
    parts = [
        Stack(emblem, height=136),
        Label(boon.label, theme.HEADING, align="center", wrap=True, max_lines=2),
        Label(words, wrap=True, max_lines=8, align="center"),
        _catch(boon, ruleset_id, theme.BODY, "center"),
        *(_terms_in(boon, ruleset_id) if len(words) < _ROOM_FOR_TERMS else ()),
        Spacer(),
        Divider(),
        gains,
    ]
    return Button(
        boon.label,
        partial(take, boon),
        content=Column(parts, gap=6),
        padding=(16, 12),
        key=f"offer:{boon.key}",
        tip=rule_tip(boon.entry, ruleset_id) if _written(boon, ruleset_id) else None,
        width=370,
    )


def _terms_in(boon: Boon, ruleset_id: str) -> list[Widget]:
    """What the rules that a reward names mean, so that it can be judged without looking them up."""
    own = boon.text or _written(boon, ruleset_id)
    entry = None if own else reference.entry(boon.entry, ruleset_id)
    links = (
        dict.fromkeys(piece.link for piece in entry.paragraphs[0] if piece.link) if entry else {}
    )
    named = [one for id in links if (one := reference.entry(id, ruleset_id))]
    return [
        Paragraph(
            [Span(one.name, True, colours.link), f"  {one.summary}"], theme.SMALL, colours.muted
        )
        for one in named[:_MOST_TERMS]
        if len(one.summary) < _ROOM_FOR_TERMS
    ]


def _halo(ink: Colour, surface: pygame.Surface) -> None:
    """A glowing hex, for a reward's picture to stand in."""
    side = min(surface.size)
    small = pygame.Surface((side // 2,) * 2, pygame.SRCALPHA)
    small.fill(faded(ink, 0))
    pygame.draw.circle(small, faded(ink, 0.5), small.get_rect().center, side / 6)
    light = pygame.transform.box_blur(small, max(1, side // 14))
    surface.blit(pygame.transform.smoothscale(light, surface.size))
    centre, spoke = pygame.Vector2(surface.size) / 2, pygame.Vector2(0, side * 0.48)
    corners = [centre + spoke.rotate(60 * turn) for turn in range(6)]
    pygame.draw.polygon(surface, colours.night, corners)
    pygame.draw.aalines(surface, ink, True, corners)


class Shelf:
    """Where each ware lies. One that is bought leaves a gap, so nothing moves under the pointer."""

    def __init__(self) -> None:
        self.places: list[Boon] = []
        self.sold: set[str] = set()

    def restock(self, page: Page) -> None:
        """A purchase may change what is of use. A new ware takes the place of a dropped one."""
        fresh = {one.key: one for one in page.offers if isinstance(one, Boon)}
        kept = [one if one.key in self.sold else fresh.pop(one.key, None) for one in self.places]
        new = iter(fresh.values())
        self.places = [*filter(None, (one or next(new, None) for one in kept)), *new]

    def shown(self) -> list[Boon]:
        sold = partial(structs.replace, cost="Bought", reason="You have bought this")
        return [sold(one) if one.key in self.sold else one for one in self.places]


def haven(night: Run, page: Page, shelf: Shelf, take: Take) -> Widget:
    ruleset_id = night.script.cover.ruleset
    wares = [_tile(one, ruleset_id, take) for one in shelf.shown()]
    ways = [_tile(one, ruleset_id, take) for one in page.offers if not isinstance(one, Boon)]
    parts = [
        heading(page.title, page.text[0]),
        caption("First, buy what you like", colours.gold),
        Grid(wares, columns=3, gap=10) if wares else prose("There is nothing left that you need."),
        Spacer(),
        caption("Then spend the hour on one of these, and move on", colours.gold),
        Grid(ways, columns=len(ways), gap=10),
    ]
    return Column(parts, grow=1)


def _tile(offer: Offer, ruleset_id: str, take: Take) -> Widget:
    boon = offer if isinstance(offer, Boon) else None
    ink = colours.faint if offer.reason else colours.text
    price = Label(offer.cost, theme.STRONG, colours.bad if offer.reason else colours.gold)
    numbers = " · ".join(boon.gains if boon else ())
    about = _explained(offer, ruleset_id, briefly=True)
    if boon and boon.reward != boon.entry:
        # A fine make: its numbers are what set it apart from the plain one.
        about = numbers
    lines = [
        Row(
            [
                Label(offer.label, theme.HEADING, ink, grow=1, wrap=True),
                price if offer.cost else None,
            ]
        ),
        Label(about, theme.SMALL, ink, wrap=True, max_lines=3),
        _catch(offer, ruleset_id, theme.SMALL),
        Row([face(boon.face, 22), prose(f"For {boon.name}")], gap=6) if boon else None,
    ]
    tip = Tip(offer.label, numbers or _explained(offer, ruleset_id)) if boon else None
    return Button(
        offer.label,
        partial(take, offer),
        content=Row([_art(offer, 52), Column(lines, gap=2, grow=1)], gap=10),
        padding=(12, 6),
        least_height=132 if boon else 104,
        disabled=offer.reason or "",
        key=f"offer:{offer.key}",
        tip=tip or rule_tip(offer.entry, ruleset_id),
    )
