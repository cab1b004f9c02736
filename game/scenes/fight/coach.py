"""How a tutorial or a campaign takes part in a fight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.match import Frame, Match
from game.scenes.app import App
from game.scenes.fight.orders import Orders
from game.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Paragraph,
    Row,
    Scroll,
    Span,
    Widget,
    theme,
)
from game.widgets.interface import Interface
from game.widgets.painter import Painter
from game.widgets.theme import CLEAR, colours, faded, px
from game.widgets.widget import Control
from rules.board.hexes import Hex
from rules.engine.commands import Command

WIDTH = 264

ButtonSpec = tuple[str, Callable[[], object]]
"""A button's label, and what it does."""

OnFinish = Callable[[App, Match], Sequence[ButtonSpec]]
"""Called once when a fight ends. It gives the result screen's buttons, the main one first."""


@dataclass(frozen=True)
class Lesson:
    title: str
    text: Sequence[Span | str]
    widget: str = ""
    """The key of a widget to ring: "offer.kick", "more", "end-turn", "undo", "forecast", "log"."""
    hexes: tuple[Hex, ...] = ()
    buttons: Sequence[ButtonSpec] = ()
    caption: str = ""
    task: Sequence[Span | str] = ()
    """What to do now."""
    footnote: Sequence[Span | str] = ()
    actor: int | None = None
    """Who is to do it."""
    option: str = ""
    """The key of an option to change before the ringed command is sent."""
    aim: str = ""
    """Shown in place of the goal, when the lesson does not end with the fight."""
    controls: frozenset[str] | None = None
    """The keys of the only controls to show, besides `widget`; None shows them all.

    Those that can be hidden are "offer.ID", "improvise", "orders", "more", "end-turn", the tools
    ("undo", "face", "swap", "threat", "inspect", "hint"), "danger" and "action-card".
    """

    def shows(self, key: str) -> bool:
        return self.controls is None or key in self.controls or key == self.widget


class Coach(Protocol):
    def lesson(self, match: Match) -> Lesson | None:
        """What to show beside the board now. It is asked often, so it should be quick."""

    def see(self, match: Match, frame: Frame) -> None:
        """Called for each frame, once the player has seen it. It is not told of an undo."""

    def see_unfolded(self) -> None:
        """Called when the player opens a line of the log."""

    def objection(self, command: Command) -> str:
        """Why the player may not do this now; empty if they may."""


def lesson_panel(lesson: Lesson) -> Widget:
    buttons = [
        Button(label, press, key=f"lesson.{index}", style=theme.SMALL, padding=0, height=30, grow=1)
        for index, (label, press) in enumerate(lesson.buttons)
    ]
    task = Paragraph(lesson.task, theme.STRONG, colours.glory)
    words = [
        Paragraph(lesson.text),
        Panel(task, key="task", padding=10, fill=colours.raised) if lesson.task else None,
        Paragraph(lesson.footnote, theme.SMALL, colours.muted) if lesson.footnote else None,
    ]
    heading = [
        Label(lesson.caption.upper(), theme.TINY, colours.muted) if lesson.caption else None,
        Label(lesson.title, theme.HEADING, colours.gold, wrap=True, max_lines=3),
    ]
    parts = [Column(heading, gap=0), Scroll(Column(words)), Row(buttons[::-1])]
    return Panel(Column(parts), key="lesson", width=WIDTH, padding=14, edge=colours.gold)


def widget_to_ring(lesson: Lesson, orders: Orders | None) -> str:
    """The key of the next widget to press, on the way to what the lesson asks for."""
    if orders and lesson.actor not in (None, orders.me.id):
        return f"fighter.{lesson.actor}"
    if not (orders and orders.armed):
        return lesson.widget
    if lesson.widget != f"offer.{orders.armed.id}":
        return (
            "" if lesson.widget == "face" and orders.armed is orders.face_offer else lesson.widget
        )
    for option in orders.options:
        if option.key == lesson.option and option.value == option.choices[0][0]:
            if option.heading and not orders.unfolded:
                return "unfold"
            return f"option.{option.key}.{1 if option.rider else 'more'}"
    return "go"


@dataclass(eq=False)
class Spotlight(Widget):
    """Rings the widget with a key, and takes no room or input of its own."""

    target: str

    @property
    def ringed(self) -> Widget | None:
        """A command is ringed where it is quickest to reach. At worst, that is under All."""
        keys = [self.target]
        if (id := self.target.removeprefix("offer.")) != self.target:
            reaction = id.removeprefix("reaction:")
            keys = [f"card.{id}", f"list.{id}", *keys, f"now.{id}", f"danger.{reaction}", "more"]
        found = (self.layer.find(key) for key in keys)
        return next(
            (one for one in found if isinstance(one, Control) or (one and one.key == self.target)),
            None,
        )

    def paint(self, painter: Painter) -> None:
        if found := self.ringed:
            for spread, opacity in ((7, 0.35), (4, 1.0)):
                ring = found.rect.inflate(2 * px(spread), 2 * px(spread))
                painter.box(ring, CLEAR, faded(colours.glory, opacity), 7 + spread, line=3)


def ringed_button(ui: Interface) -> Control | None:
    spotlight = ui.base.find("spotlight")
    found = spotlight.ringed if isinstance(spotlight, Spotlight) else None
    return found if isinstance(found, Control) else None
