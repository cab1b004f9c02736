"""The small buttons at the foot of the board: undo, face, threats, hint and so on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.widgets import (
    Action,
    Button,
    Icon,
    Label,
    Row,
    Tip,
    Widget,
    theme,
)
from game.widgets.host import Host
from game.widgets.theme import colours

_INSPECT = "A fighter's sheet. With a command in hand, it explains every modifier."


@dataclass(frozen=True)
class ToolbarState:
    why_no_undo: str
    can_face: bool
    swap_pools: bool
    show_threats: bool
    show_names: bool
    shows: Callable[[str], bool]
    """Whether the tool with a key is shown."""


def toolbar(state: ToolbarState, host: Host, on_action: Callable[[Action], object]) -> Widget:
    def tool(key: str, icon: str, action: Action, body: str, on: bool = False) -> Widget:
        name = host.key_name(action)
        hint = Label(name, theme.TINY, colours.muted) if 0 < len(name) < 3 else None
        off = state.why_no_undo if action is Action.UNDO else ""
        ink = colours.faint if off else colours.text
        word = Label(key.title(), theme.SMALL, ink) if state.show_names else None
        return Button(
            action.label,
            partial(on_action, action),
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
        tool("face", "face", Action.FACE, "Or click your own fighter.") if state.can_face else None,
        tool("swap", "move", Action.SWAP_POOL, "Walk on the other pool first.", state.swap_pools),
        tool(
            "threat", "eye", Action.THREAT, "Show where enemies could strike.", state.show_threats
        ),
        tool("inspect", "understand", Action.INSPECT, _INSPECT),
        tool("hint", "hint", Action.HINT, "Ask what the computer would do."),
    ]
    return Row([one for one in buttons if one and state.shows(one.key)], gap=4)
