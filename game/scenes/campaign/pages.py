"""The three layouts of a page: a story, a list of things on offer, or a chart to move on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.match import Match
from game.scenes.campaign import offers
from game.scenes.campaign.chart import ChartView
from game.scenes.campaign.news import PROSE, news
from game.scenes.page import caption, face, prose
from game.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Divider,
    Grid,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Stack,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.board.hexes import Hex
from rules.campaign.play import Play
from rules.campaign.script import JOBS
from rules.campaign.view import END, Offer, Page

_STORY_WIDTH, _ORDERS_WIDTH = 600, 320
_MAX_UNDER_THE_TEXT = 6  # choices
_POINTED_HEIGHT = 186


Take = Callable[[Offer], object]
"""What to call with the offer that the player picks."""


@dataclass
class Pointer:
    """What the player is pointing at on a chart."""

    at: Hex | None = None
    offer: Offer | None = None
    picking: bool = False
    """Whether the arrows move the cursor on the chart, and not the focus."""


def story(
    page: Page,
    play: Play[Any],
    ruleset: str,
    take: Take,
    *,
    map: Widget | None,
    next_fight: Match | None,
    see_jobs: Callable[[], object] | None,
    leave: Callable[[], object],
) -> list[Widget]:
    """`see_jobs` is None where there is no job board. `leave` is offered at the story's end."""
    lately = [news(play.state.news), Divider()] if play.state.news else []
    ink = {"won": colours.gold, "lost": colours.bad}.get(play.scene.ending)
    title = Label(page.title, theme.TITLE, ink, wrap=True, grow=1)
    text = [
        *lately,
        Row([face(page.face, 56) if page.face and map else None, title], gap=12),
        *(Label(paragraph, PROSE, wrap=True) for paragraph in page.text),
    ]
    key = f"{play.state.scene}.{play.state.steps}"
    choices: list[Widget | None] = [offers.grouped(page.offers, ruleset, take, explain=True)]
    if see_jobs:
        choices.insert(0, Button("See the jobs", see_jobs, kind="primary", height=44, key="jobs"))
    if play.ending:
        choices = [Button("The end", leave, kind="primary", height=44, key="the-end")]
    words = Scroll(
        Column([*text, _foes(next_fight) if next_fight else None], gap=12),
        key=f"text.{key}",
        grow=1,
    )
    listed = Scroll(Column(choices), key=f"choices.{key}")
    if len(page.offers) > _MAX_UNDER_THE_TEXT:
        beside = Column([_art(page, map), listed], width=_STORY_WIDTH - 100)
        return [Panel(words, padding=20, grow=1), beside]
    return [Panel(Column([words, listed]), padding=20, width=_STORY_WIDTH), _art(page, map)]


def _foes(match: Match) -> Widget:
    foes = [token for token in match.rules.snapshot(match.state).tokens if token.side]
    faces = [Picture(f"faces/{one.face}", height=44, tip=one.name) for one in foes]
    return Column([caption(f"{match.seats[1].name}: {len(foes)}"), Grid(faces, columns=10, gap=2)])


def _art(page: Page, map: Widget | None) -> Widget:
    if map:
        return map
    art = Picture(f"faces/{page.face}") if page.face else Picture("title", cover=True)
    return Panel(Stack([art]), padding=28 if page.face else 8, fill=colours.night, grow=1)


def offer_list(page: Page, tab: str, ruleset: str, take: Take) -> list[Widget]:
    columns = 1 if tab == JOBS else 3
    cards = offers.grouped(page.offers, ruleset, take, columns, explain=True)
    about = Label(" ".join(page.text), theme.SMALL, colours.muted, wrap=True, grow=1)
    heading = Row([Label(page.title, theme.HEADING), about], gap=16)
    return [Panel(Column([heading, Scroll(cards, key=f"offers.{tab}", grow=1)]), grow=1)]


def chart(
    page: Page,
    view: ChartView,
    pointer: Pointer,
    ruleset: str,
    take: Take,
    pick_tile: Callable[[], object],
) -> list[Widget]:
    assert page.chart
    drawing = Canvas(partial(view.draw, page.chart, pointer.at, pointer.offer), key="chart")
    canvas = Panel(drawing, padding=6, fill=colours.night, grow=1)
    listed = [one for one in page.offers if one.key != END and (one.group or not one.path)]
    cards = Scroll(offers.grouped(listed, ruleset, take), key="orders", grow=1)
    parts: list[Widget | None] = [Label(page.title, theme.HEADING, wrap=True)]
    if end := next((one for one in page.offers if one.key == END), None):
        pick = "Go there" if pointer.picking else "Pick a tile"
        buttons = [
            Button(pick, pick_tile, key="pick", selected=pointer.picking, tip="With the arrows."),
            Button(
                end.label,
                partial(take, end),
                key="end-turn",
                kind="primary",
                hotkey=Action.END_TURN,
                grow=1,
            ),
        ]
        pointed = Scroll(
            Column(_pointed(page, pointer), gap=2), key="pointed", height=_POINTED_HEIGHT
        )
        parts += [pointed, Divider(), cards, Row(buttons)]
    else:
        parts += [
            cards,
            Column(_about_tile(page, pointer.at) or [prose(" ".join(page.text))], gap=2),
        ]
    return [canvas, Panel(Column(parts, gap=6), padding=12, width=_ORDERS_WIDTH)]


def _about_tile(page: Page, at: Hex | None) -> list[Widget | None]:
    chart = page.chart
    if not chart or at is None or at not in chart.tiles:
        return []
    pins = [f"{pin.name}: {pin.about}" for pin in chart.pins if pin.at == at and pin.about]
    return [prose(line) for line in (*pins, chart.tiles[at].about)]


def _pointed(page: Page, pointer: Pointer) -> list[Widget | None]:
    about = [
        *(offers.forecast(pointer.offer) if pointer.offer else ()),
        *_about_tile(page, pointer.at),
    ]
    return about or [prose(paragraph, colours.text) for paragraph in page.text]
