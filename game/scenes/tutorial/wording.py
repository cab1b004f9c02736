"""A lesson's text, with the names of the player's own keys or buttons filled in."""

from game.content import reference
from game.scenes.page import spans
from game.widgets import Action, Span
from game.widgets.host import Host


def _controls(host: Host) -> dict[str, str]:
    # A gamepad has too few buttons for every command, and reaches the rest on the screen.
    on_screen = f"reach it with {Action.SWITCH.pad}"
    names = {action.id: host.key_name(action) or on_screen for action in Action}
    if host.device == "mouse":
        return names | {"Click": "Click", "Point": "Point at", "Open": "Right-click"}
    return names | {
        "Click": f"Press {names['confirm']} on",
        "Point": "Put the cursor on",
        "Open": f"Press {names['more']} on",
        "arrows": "the D-pad" if host.device == "gamepad" else "the arrow keys",
    }


def worded(text: str, host: Host, ruleset_id: str) -> list[Span]:
    """The markup is read first, since a key may well be called "[" or "*"."""
    names = _controls(host)
    return [
        Span(span.text.format_map(names), span.bold, link=span.link)
        for span in spans(reference.pieces(text, ruleset_id))
    ]
