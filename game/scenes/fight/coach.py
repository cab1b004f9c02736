"""How a tutorial or a campaign takes part in a fight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.files.match import Frame, Match
from game.scenes.app import App
from game.widgets import Button, Column, Label, Panel, Paragraph, Scroll, Span, Widget, theme
from game.widgets.painter import Painter
from game.widgets.theme import CLEAR, colours, faded, px
from rules.board.hexes import Hex

WIDTH = 264

Way = tuple[str, Callable[[], object]]
"""A button's label, and what it does."""

OnFinish = Callable[[App, Match], Sequence[Way]]
"""Called once when a fight ends. It gives the result screen's buttons, the chief one first."""


@dataclass(frozen=True)
class Lesson:
    title: str
    text: Sequence[Span | str]
    widget: str = ""
    """The key of a widget to ring: "offer.Kick", "more", "end-turn", "undo", "forecast", "log"."""
    hexes: tuple[Hex, ...] = ()
    buttons: Sequence[Way] = ()


class Coach(Protocol):
    def lesson(self, match: Match) -> Lesson | None:
        """What to show beside the board now. It is asked often, so it should be quick."""

    def see(self, match: Match, frame: Frame) -> None:
        """Called for each frame, once the player has seen it. An undo takes none back."""


def lesson_panel(lesson: Lesson) -> Widget:
    buttons = [
        Button(label, press, key=f"lesson.{index}", kind="plain" if index else "primary")
        for index, (label, press) in enumerate(lesson.buttons)
    ]
    title = Label(lesson.title, theme.HEADING, colours.gold, wrap=True, max_lines=3)
    body = Column([title, Scroll(Paragraph(lesson.text)), *buttons], gap=10)
    return Panel(body, key="lesson", width=WIDTH, edge=colours.gold)


@dataclass(eq=False)
class Spotlight(Widget):
    """Rings the widget with a key, and takes no room or input of its own."""

    target: str

    def paint(self, painter: Painter) -> None:
        if found := self.layer.find(self.target):
            for spread, opacity in ((7, 0.35), (4, 1.0)):
                ring = found.rect.inflate(2 * px(spread), 2 * px(spread))
                painter.box(ring, CLEAR, faded(colours.glory, opacity), 7 + spread, line=3)
