"""The list from which a party is picked, for a campaign or a run."""

from collections.abc import Callable

from game.content.cards import Card
from game.scenes.scene import Scene
from game.scenes.setup.cards import fighter_line
from game.widgets import Button, Label, Row, theme
from game.widgets.theme import colours

_KEY = "recruit:"


def recruit_button(id: str, card: Card, mark: str, on_press: Callable[[], object]) -> Button:
    """`mark` is what stands beside one who is in the party, and empty for the rest."""
    line = fighter_line(card)
    line.grow = 1
    content = Row([line, Label(mark, theme.SMALL_STRONG, colours.gold) if mark else None])
    return Button(
        card.name, on_press, content=content, kind="flat", selected=bool(mark), key=_KEY + id
    )


def pointed_recruit(scene: Scene) -> str:
    """The id of the recruit that has the pointer or the focus. It may be another widget's key."""
    layer = scene.ui.base
    pointed = layer.hover if scene.app.host.device == "mouse" else layer.focus
    return (pointed or "").removeprefix(_KEY)
