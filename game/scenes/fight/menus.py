"""What opens over a fight: all commands, the pause menu, and the hand-over."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.scenes.fight.coach import Spotlight
from game.scenes.fight.words import rule_tip
from game.scenes.pause import open_pause
from game.view.tokens import side_colour
from game.widgets import (
    Action,
    Button,
    Column,
    Grid,
    Icon,
    Label,
    MenuItem,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
    theme,
)
from game.widgets.theme import Style, colours
from rules.board.hexes import Hex
from rules.engine.commands import Group, Offer

if TYPE_CHECKING:
    from game.scenes.fight.scene import FightScene

_COLUMNS = 4
_DETAIL = Style(theme.SANS, 11, 1.2)
_NAME = Style(theme.SANS_BOLD, 13, 1.2)
_MAX_FACES = 6


def more(scene: FightScene) -> None:
    if not (orders := scene.orders):
        return
    groups: dict[Group, list[Offer]] = {}
    for offer in sorted(orders.offers, key=lambda one: list(Group).index(one.group)):
        groups.setdefault(offer.group, []).append(offer)
    columns: list[list[Group]] = [[] for _ in range(min(_COLUMNS, len(groups)) or 1)]
    for group in sorted(groups, key=lambda one: -len(groups[one])):
        min(columns, key=lambda some: sum(len(groups[one]) + 1 for one in some)).append(group)
    columns = sorted((sorted(some, key=list(Group).index) for some in columns), key=_first)

    def block(group: Group) -> Widget:
        title = Row([Label(group.value, theme.SMALL_STRONG, colours.gold)], padding=(6, 2))
        usable_first = sorted(groups[group], key=lambda offer: bool(offer.reason))
        return Column([title, *(_offer_row(scene, offer) for offer in usable_first)], gap=0)

    def build() -> Widget:
        blocks = [Column(list(map(block, some)), gap=10) for some in columns]
        close = Button("Close", scene.ui.close, key="close", kind="flat", hotkey=Action.MORE)
        heading = Row([Label(orders.me.name, theme.HEADING, grow=1), close], padding=(6, 0))
        body = Scroll(Grid(blocks, columns=len(blocks)))
        ring = Spotlight(taught) if (taught := _taught(scene)) else None
        return Panel(Column([heading, body, ring], gap=4), width=max(420, 270 * len(blocks)))

    scene.ui.open(build)


def _taught(scene: FightScene) -> str:
    """The key of the command that a lesson asks for."""
    lesson = scene.lesson
    return lesson.widget if lesson and lesson.widget.startswith("offer.") else ""


def _first(groups: list[Group]) -> int:
    return min(map(list(Group).index, groups), default=0)


def _offer_row(scene: FightScene, offer: Offer) -> Widget:
    ink, gold = (colours.faint,) * 2 if offer.reason else (colours.text, colours.gold)
    name = Label(offer.name, _NAME, ink, wrap=True, grow=1)
    cost = Label(offer.cost, _DETAIL, gold)
    reason = Label(offer.reason, _DETAIL, colours.muted, wrap=True) if offer.reason else None
    words = Column([Row([name, cost], gap=4), reason], gap=0, grow=1)
    key, taught = f"offer.{offer.name}", _taught(scene)
    return Button(
        offer.name,
        scene.ui.closing(partial(scene.choose, offer, compose=True)),
        content=Row([Icon(offer.icon, 18, ink), words]),
        kind="flat",
        key=key,
        selected=offer.active,
        disabled=offer.reason or "",
        tip=rule_tip(scene.ruleset, offer.entry, title=offer.name),
        autofocus=key == taught if taught else not offer.reason,
        padding=(6, 1),
        least_height=28,
    )


def about_hex(scene: FightScene, offers: list[Offer], at: Hex) -> None:
    """What can be done to a door, a crate or a fighter that has no usual command."""
    items = [
        MenuItem(
            offer.name,
            partial(scene.choose, offer, at=at),
            icon=offer.icon,
            detail=offer.cost,
            tip=rule_tip(scene.ruleset, offer.entry),
        )
        for offer in offers
    ]
    scene.ui.menu(items, scene.camera.rect_of(at).midright)


def save(scene: FightScene) -> None:
    scene.app.router.save_fight(scene.match)


def pause(scene: FightScene) -> None:
    note = "Continue will bring you back here." if scene.autosaves else ""
    open_pause(scene, partial(save, scene), lead=scene.stage.snapshot.goal, note=note)


def hand_over(scene: FightScene, on_close: Callable[[], object]) -> None:
    stage = scene.stage
    side = stage.snapshot.side
    colour = side_colour(side != stage.home)
    team = [token for token in stage.tokens.values() if token.side == side and not token.out]

    def build() -> Widget:
        faces = [Picture(f"faces/{one.face}", width=64, height=64) for one in team[:_MAX_FACES]]
        parts = [
            Row(faces, justify="center"),
            Label(stage.sides[side], theme.TITLE, colour, align="center", wrap=True),
            Label(f"Round {stage.snapshot.round}. Take the seat: it is your turn.", align="center"),
            Button("Ready", scene.ui.close, kind="primary", key="ready", height=44),
        ]
        return Panel(Column(parts, gap=14), width=500, padding=28, edge=colour)

    scene.ui.open(build, on_close=on_close)
