"""The page of a scene: its words and choices, before its picture, its fight or its stalls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.match import Match
from game.scenes.campaign import meters, panels, tableau
from game.scenes.campaign.news import PROSE, news
from game.scenes.page import caption, face, main_button
from game.widgets import (
    Button,
    Canvas,
    Column,
    Divider,
    Grid,
    Label,
    Picture,
    Row,
    Scroll,
    Spacer,
    Stack,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.campaign import endings
from rules.campaign.play import Play
from rules.campaign.view import Page, Tab
from rules.engine.display import Snapshot

_WIDTH, _CROWDED_WIDTH = 620, 800
_LINES_A_COLUMN, _LETTERS_A_LINE, _LINES_A_ROLL, _LINES_A_CHOICE = 22, 70, 5.5, 2
"""Roughly, in the smallest window, with room kept for the title and the news."""
_THREATS = "Threats grow as days pass, and some jobs push them back. Point at one to read it."
_A_LONG_LIST = 9
"""More offers than this would leave the words no room, so it is the offers that scroll."""
_STALL = (172, 215)


def _words(page: Page, play: Play[Any], *, with_news: bool) -> list[Widget]:
    lately = [news(play.state.news), Divider()] if play.state.news and with_news else []
    ink = {"won": colours.gold, "lost": colours.bad}.get(play.scene.ending)
    return [
        *lately,
        Label(page.title, theme.TITLE, ink, wrap=True),
        *(Label(paragraph, PROSE, wrap=True) for paragraph in page.text),
        *([news(page.speech)] if page.speech else []),
    ]


def _scroll(parts: Sequence[Widget | None], name: str, play: Play[Any], grow: float = 0) -> Widget:
    """Its key changes with each step, so that each is read from the top."""
    return Scroll(Column(parts, gap=10), key=f"{name}.{play.state.steps}", grow=grow)


def _meters(play: Play[Any], page: Page | None = None) -> Widget | None:
    """With a page, those at 0 are left out, unless one of its choices would move them."""
    clocks = play.clocks()
    if page:
        stakes = [one for offer in page.offers for way in offer.prospects for one in way.stakes]
        moved = {
            play.label(name) for one in stakes for name in one.covers if name in play.script.fronts
        }
        clocks = [one for one in clocks if one.now or one.name in moved]
    if not clocks:
        return None
    about = None if page else Label(_THREATS, theme.SMALL, colours.muted, wrap=True)
    gauges = meters.meters(clocks, columns=3 if clocks[4:] else 2)
    return panels.sheet(Column([about, gauges], gap=4), padding=(12, 8))


def _figures(page: Page, play: Play[Any]) -> Widget:
    ours = [one.face for one in play.company.active]
    figures = page.figures or [(one, one in ours) for one in ([page.face] if page.face else ours)]
    return Canvas(partial(tableau.draw_figures, figures), grow=1)


def is_crowded(page: Page, play: Play[Any]) -> bool:
    """Choices that are used up still count, so that a scene keeps its shape while it is open."""
    choices = () if play.rules.in_interlude(play) else enumerate(play.scene.choices, 1)
    spent = [
        one for n, one in choices if one.once and f"{play.state.scene}/{n}" in play.state.taken
    ]
    listed = [one for one in page.offers if not one.group or play.rules.in_interlude(play)]
    rolls = [*(bool(one.odds) for one in listed), *(bool(one.roll) for one in spent)]
    cards = sum(_LINES_A_ROLL if rolled else _LINES_A_CHOICE for rolled in rolls)
    texts = [*page.text, *(one.speaker + one.text for one in page.speech)]
    words = sum(1.5 + len(one) // _LETTERS_A_LINE for one in texts)
    return cards + words > _LINES_A_COLUMN


def scene(
    page: Page, play: Play[Any], choices: Widget, party: Widget, *, with_news: bool
) -> list[Widget]:
    """The choices are always under the words. When there is much of either, the sheet is wider."""
    words = _words(page, play, with_news=with_news and not page.urgent)
    if page.offers[_A_LONG_LIST:]:
        told = Column([*words, _scroll([choices], "choices", play, grow=1)])
    else:
        # Neither grows, so when room is short the taller gives way, and the words stay in view.
        parts = [_scroll(words, "text", play), Spacer(), _scroll([choices], "choices", play)]
        told = Column(parts, gap=4)
    left = panels.sheet(told, width=_CROWDED_WIDTH if is_crowded(page, play) else _WIDTH)
    gauges = None if page.urgent else _meters(play, page)
    return [left, Column([gauges, _figures(page, play), party], grow=1)]


def visible(match: Match) -> Snapshot:
    """A fight as it is laid out, without the enemies who will hide as it starts."""
    shown, started = match.rules.snapshot(match.state), match.state.copy()
    match.rules.start(started)
    hidden = {one.id for one in match.rules.snapshot(started).tokens if one.hidden and one.side}
    return replace(shown, tokens=tuple(one for one in shown.tokens if one.id not in hidden))


def before_fight(
    page: Page,
    play: Play[Any],
    choices: Widget,
    party: Widget,
    *,
    with_news: bool,
    map: Widget,
    shown: Snapshot,
    lurking: bool,
) -> list[Widget]:
    foes = [one for one in shown.tokens if one.side]
    faces = [Picture(f"faces/{one.face}", height=44, tip=one.name) for one in foes]
    against = [
        caption("The goal"),
        Label(shown.goal, theme.STRONG, wrap=True),
        Label(shown.warning, theme.SMALL, colours.bad, wrap=True) if shown.warning else None,
        caption(f"Against you: {len(foes)} in sight" + ", and others hidden" * lurking),
        Grid(faces, columns=10, gap=2),
    ]
    words = [*_words(page, play, with_news=with_news), Column(against, gap=4)]
    left = panels.sheet(Column([_scroll(words, "text", play, grow=1), choices]), width=_WIDTH)
    return [left, Column([_meters(play, page), map, party], grow=1)]


def stall(tab: Tab, place: int, keeper: str, note: str, on_press: Callable[[], object]) -> Button:
    """Its name is written on its counter."""
    sign = [
        Label(tab.name, theme.STRONG, align="center"),
        Label(
            note or tab.about, theme.TINY, colours.gold if note else colours.muted, align="center"
        ),
    ]
    content = [
        Canvas(partial(tableau.draw_stall, keeper, place)),
        Column(sign, gap=0, padding=(0, 9), anchor="midbottom"),
    ]
    width, height = _STALL
    return Button(
        tab.name,
        on_press,
        content=Stack(content),
        kind="flat",
        key=f"stall:{tab.id}",
        padding=2,
        width=width,
        height=height,
    )


def market(
    page: Page,
    play: Play[Any],
    choices: Widget,
    party: Widget,
    *,
    with_news: bool,
    stalls: Sequence[Widget],
) -> list[Widget]:
    words = [*_words(page, play, with_news=with_news), choices if page.offers else None]
    told = Column([panels.sheet(_scroll(words, "text", play))], width=_WIDTH)
    above = Row([told, Column([_meters(play), party], grow=1)], align="stretch", grow=1)
    return [Column([above, Row(stalls, gap=4, justify="center")], grow=1)]


def last_scene(
    page: Page, play: Play[Any], go_on: Callable[[], object], *, with_news: bool
) -> list[Widget]:
    words = _scroll(_words(page, play, with_news=with_news), "text", play)
    fates: list[Widget] = [caption("What became of them", colours.gold)]
    for one in endings.epilogues(play):
        fates.append(Row([face(one.face, 52), Label(one.text, PROSE, wrap=True, grow=1)], gap=12))
    button = Row([main_button("Go on", go_on, "go-on")], justify="end")
    return [
        Column([panels.sheet(words), _figures(page, play)], width=_WIDTH),
        Column([panels.sheet(_scroll(fates, "fates", play)), Spacer(), button], grow=1),
    ]
