"""The strips round the board: round and goal above, the team beside, the tools below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import (
    Action,
    Bar,
    Button,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Colour, Style, colours
from rules.engine.display import Token

if TYPE_CHECKING:
    from game.scenes.fight.scene import FightScene

_GOAL = Style(theme.SANS, 13, 1.2)
_INSPECT = "Or right-click any fighter. With a command in hand, it explains every modifier."


def banner(title: str, stage: Stage, whose: str, leave: Widget) -> Widget:
    shot = stage.snapshot
    colour = side_colour(shot.side != stage.home)
    turn = Label(f"Round {shot.round} · {whose}", theme.STRONG, colour, key="turn")
    lines = 1 if shot.warning else 2
    goal = Label(shot.goal, _GOAL, align="right", wrap=True, max_lines=lines, key="goal")
    warning = Label(shot.warning, _GOAL, colours.bad, align="right") if shot.warning else None
    parts = [
        Label(title, theme.HEADING),
        turn,
        Column([goal, warning], gap=0, grow=1),
        leave,
    ]
    row = Row(parts, gap=18)
    return Panel(
        row, height=42, padding=(14, 0), radius=0, fill=colours.night, edge=CLEAR, key="banner"
    )


def roster(team: list[Token], chosen: int | None, select: Callable[[int], object]) -> Widget:
    """Each fighter's face, over what it has left of its first pool."""

    def button(token: Token) -> Widget:
        left = [(min(1, pool.now / pool.most), colours.gold) for pool in token.pools if pool.most]
        pools = ", ".join(f"{pool.now} {pool.name}" for pool in token.pools)
        face = Picture(f"faces/{token.face}", height=30, tint=colours.faint if token.out else None)
        return Button(
            token.name,
            partial(select, token.id),
            content=Column([face, Bar([] if token.out else left[:1], height=3)], gap=1),
            selected=token.id == chosen,
            key=f"fighter.{token.id}",
            tip=Tip(token.name, token.out or pools),
            width=40,
            padding=3,
        )

    return Scroll(Column(list(map(button, team)), gap=3, padding=(0, 0)), key="roster")


def tools(scene: FightScene, no_undo: str, turns: bool, roomy: bool) -> Widget:
    def tool(key: str, icon: str, action: Action, body: str, on: bool = False) -> Widget:
        name = scene.app.host.key_name(action)
        hint = Label(name, theme.TINY, colours.muted) if 0 < len(name) < 3 else None
        off = no_undo if action is Action.UNDO else ""
        ink = colours.faint if off else colours.text
        word = Label(key.title(), theme.SMALL, ink) if roomy else None
        return Button(
            action.label,
            partial(scene.on_action, action),
            content=Row([Icon(icon, 17, ink), word, hint], gap=5),
            key=key,
            selected=on,
            disabled=off,
            tip=Tip(action.label, body),
            height=30,
            padding=(7, 0),
        )

    buttons = [
        tool("undo", "undo", Action.UNDO, "Works until dice are rolled."),
        tool("face", "face", Action.FACE, "Or click your own fighter.") if turns else None,
        tool("swap", "move", Action.SWAP_POOL, "Walk on the other pool first.", scene.swap),
        tool("threat", "eye", Action.THREAT, "Show where enemies could strike.", scene.threats),
        tool("inspect", "understand", Action.INSPECT, _INSPECT),
        tool("hint", "hint", Action.HINT, "Ask what the computer would do."),
    ]
    return Row(buttons, gap=4)


def prompt(words: str, ink: Colour) -> Widget:
    label = Label(words, _GOAL, ink, wrap=True, max_lines=2, key="prompt")
    note = Panel(label, padding=(10, 0), fill=colours.night, edge=CLEAR, radius=7)
    return Row([note if words else None], grow=1, align="stretch")
