"""The three shapes that a page takes: a story, a chart, or a counter of things on offer."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.campaign import offers
from game.scenes.campaign.news import PROSE, news
from game.scenes.page import caption, face, prose
from game.scenes.setup.preview import MapPreview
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
from rules.campaign.script import JOBS
from rules.campaign.view import END

if TYPE_CHECKING:
    from game.scenes.campaign.scene import CampaignScene

_STORY_WIDTH, _ORDERS_WIDTH = 600, 320
_MAX_UNDER_THE_TEXT = 6  # choices
_POINTED_HEIGHT = 186


def story(scene: CampaignScene) -> list[Widget]:
    page, play = scene.page, scene.play
    lately = [news(play.state.news), Divider()] if play.state.news else []
    ink = {"won": colours.gold, "lost": colours.bad}.get(play.scene.ending)
    title = Label(page.title, theme.TITLE, ink, wrap=True, grow=1)
    text = [
        *lately,
        Row([face(page.face, 56) if page.face and _has_map(scene) else None, title], gap=12),
        *(Label(paragraph, PROSE, wrap=True) for paragraph in page.text),
    ]
    key = f"{play.state.scene}.{play.state.steps}"
    choices: list[Widget | None] = [
        offers.grouped(page.offers, scene.ruleset_id, scene.take, explain=True)
    ]
    if JOBS in scene.tabs:
        board = partial(scene.turn_to, JOBS)
        choices.insert(0, Button("See the jobs", board, kind="primary", height=44, key="jobs"))
    if play.ending:
        leave = scene.app.router.to_title
        choices = [Button("The end", leave, kind="primary", height=44, key="the-end")]
    words = Scroll(Column([*text, _foes(scene)], gap=12), key=f"text.{key}", grow=1)
    listed = Scroll(Column(choices), key=f"choices.{key}")
    if len(page.offers) > _MAX_UNDER_THE_TEXT:
        beside = Column([_art(scene), listed], width=_STORY_WIDTH - 100)
        return [Panel(words, padding=20, grow=1), beside]
    return [Panel(Column([words, listed]), padding=20, width=_STORY_WIDTH), _art(scene)]


def _foes(scene: CampaignScene) -> Widget | None:
    if not (match := scene.preview):
        return None
    foes = [token for token in match.rules.snapshot(match.state).tokens if token.side]
    faces = [Picture(f"faces/{one.face}", height=44, tip=one.name) for one in foes]
    return Column([caption(f"{match.seats[1].name}: {len(foes)}"), Grid(faces, columns=10, gap=2)])


def _has_map(scene: CampaignScene) -> bool:
    return bool(scene.preview or scene.page.map)


def _art(scene: CampaignScene) -> Widget:
    page, run = scene.page, scene.run
    if match := scene.preview:
        return MapPreview(scene.site(run.battleground()), match.rules.snapshot(match.state), grow=1)
    if page.map:
        return MapPreview(scene.site(run.bundle.places[page.map]), grow=1)
    art = Picture(f"faces/{page.face}") if page.face else Picture("title", cover=True)
    return Panel(Stack([art]), padding=28 if page.face else 8, fill=colours.night, grow=1)


def counter(scene: CampaignScene) -> list[Widget]:
    page = scene.page
    columns = 1 if scene.tab == JOBS else 3
    cards = offers.grouped(page.offers, scene.ruleset_id, scene.take, columns, explain=True)
    about = Label(" ".join(page.text), theme.SMALL, colours.muted, wrap=True, grow=1)
    heading = Row([Label(page.title, theme.HEADING), about], gap=16)
    return [Panel(Column([heading, Scroll(cards, key=f"offers.{scene.tab}", grow=1)]), grow=1)]


def chart(scene: CampaignScene) -> list[Widget]:
    page, view = scene.page, scene.chart
    assert page.chart and view
    drawing = Canvas(partial(view.draw, page.chart, scene.cursor, scene.pointed), key="chart")
    canvas = Panel(drawing, padding=6, fill=colours.night, grow=1)
    listed = [one for one in page.offers if one.key != END and (one.group or not one.path)]
    cards = Scroll(offers.grouped(listed, scene.ruleset_id, scene.take), key="orders", grow=1)
    parts: list[Widget | None] = [Label(page.title, theme.HEADING, wrap=True)]
    if end := next((one for one in page.offers if one.key == END), None):
        pick = "Go there" if scene.picking else "Pick a tile"
        buttons = [
            Button(
                pick, scene.pick_tile, key="pick", selected=scene.picking, tip="With the arrows."
            ),
            Button(
                end.label,
                partial(scene.take, end),
                key="end-turn",
                kind="primary",
                hotkey=Action.END_TURN,
                grow=1,
            ),
        ]
        pointed = Scroll(Column(_pointed(scene), gap=2), key="pointed", height=_POINTED_HEIGHT)
        parts += [pointed, Divider(), cards, Row(buttons)]
    else:
        parts += [cards, Column(_about_tile(scene) or [prose(" ".join(page.text))], gap=2)]
    return [canvas, Panel(Column(parts, gap=6), padding=12, width=_ORDERS_WIDTH)]


def _about_tile(scene: CampaignScene) -> list[Widget | None]:
    chart, at = scene.page.chart, scene.cursor
    if not chart or at is None or at not in chart.tiles:
        return []
    pins = [f"{pin.name}: {pin.about}" for pin in chart.pins if pin.at == at and pin.about]
    return [prose(line) for line in (*pins, chart.tiles[at].about)]


def _pointed(scene: CampaignScene) -> list[Widget | None]:
    about = [*(offers.forecast(scene.pointed) if scene.pointed else ()), *_about_tile(scene)]
    return about or [prose(paragraph, colours.text) for paragraph in scene.page.text]
