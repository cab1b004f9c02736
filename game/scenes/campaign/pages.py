"""The pages that are not scenes: a list of things on offer, or a chart to move on."""

from collections.abc import Callable
from functools import partial

from game.scenes.campaign import offers, panels
from game.scenes.campaign.chart import ChartView
from game.scenes.campaign.pointer import Pointer
from game.scenes.page import prose
from game.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Divider,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.board.hexes import Hex
from rules.campaign.script import CREW, JOBS
from rules.campaign.view import END, Offer, Page

_ORDERS_WIDTH, _JOBS_WIDTH = 320, 480
_POINTED_HEIGHT = 170


Take = Callable[[Offer], object]
"""What to call with the offer that the player picks."""


def offer_list(page: Page, tab: str, ruleset: str, take: Take) -> list[Widget]:
    columns = 2 if any(one.prospects for one in page.offers) or tab in (JOBS, CREW) else 3
    cards = offers.grouped(page.offers, ruleset, take, columns, explain=True)
    about = Label(" ".join(page.text), theme.SMALL, colours.muted, wrap=True, grow=1)
    heading = Row([Label(page.title, theme.HEADING), about], gap=16)
    # A short list leaves the rest of its side to the picture.
    return [Column([panels.sheet(Column([heading, Scroll(cards, key=f"offers.{tab}")]))], grow=1)]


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
    width = _ORDERS_WIDTH if end else _JOBS_WIDTH
    return [canvas, panels.sheet(Column(parts, gap=6), padding=12, width=width)]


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
