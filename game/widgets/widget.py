"""What every widget has in common."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from pygame import Rect

from game.settings.keymap import Action
from game.widgets.context import LayerContext
from game.widgets.painter import Painter
from game.widgets.theme import px

Point = tuple[int, int]
Size = tuple[int, int]
Anchor = Literal[
    "fill", "center", "topleft", "midtop", "topright",
    "midleft", "midright", "bottomleft", "midbottom", "bottomright",
]  # fmt: skip


@dataclass(frozen=True)
class Tip:
    """A tooltip. `reference` names the entry that the Reference key or a click opens."""

    title: str = ""
    body: str = ""
    reference: str = ""
    warning: str = ""


@dataclass(eq=False, kw_only=True)
class Widget:
    key: str = ""
    width: float | None = None
    height: float | None = None
    grow: float = 0
    anchor: Anchor = "fill"
    tip: Tip | str | None = None
    focusable: bool = False
    autofocus: bool = False

    solid: ClassVar[bool] = False  # stops the mouse from reaching what lies beneath

    def mount(self, layer: LayerContext, parent: Widget | None, place: str) -> None:
        """Join a layer, and mount the children."""
        self.layer = layer
        self.parent = parent
        self.id = self.key or place
        self.rect = Rect()
        self._sizes: dict[int, Size] = {}
        self.children: list[Widget] = []
        for index, child in enumerate(self.parts()):
            if child:
                child.mount(layer, self, f"{self.id}/{index}")
                self.children.append(child)

    def unmount(self) -> None:
        """Breaks the links to parents, so that freeing a tree needs no garbage collection."""
        self.parent = None
        for child in self.children:
            child.unmount()

    def parts(self) -> list[Widget | None]:
        return []

    def walk(self) -> Iterator[Widget]:
        pending = [self]
        while pending:
            widget = pending.pop()
            yield widget
            pending += widget.children[::-1]

    def with_ancestors(self) -> Iterator[Widget]:
        """This widget, then each that contains it."""
        yield self
        if self.parent:
            yield from self.parent.with_ancestors()

    def size(self, room: int) -> Size:
        """The pixels wanted, given at most `room` across."""
        if room not in self._sizes:
            across = max(0, room if self.width is None else min(room, px(self.width)))
            width, height = self.measure(across)
            self._sizes[room] = (
                min(width, across) if self.width is None else across,
                height if self.height is None else px(self.height),
            )
        return self._sizes[room]

    def measure(self, room: int) -> Size:
        sizes = [child.size(room) for child in self.children]
        return max((w for w, _ in sizes), default=0), max((h for _, h in sizes), default=0)

    def can_shrink(self) -> bool:
        """Whether it can do with less height than it asks for."""
        return self.height is None and any(child.can_shrink() for child in self.children)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.arrange()

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.rect)

    def paint(self, painter: Painter) -> None:
        for child in self.children:
            painter.widget(child)

    def tooltip(self) -> Tip | None:
        if not self.tip:
            return None
        return Tip(body=self.tip) if isinstance(self.tip, str) else self.tip

    @property
    def hovered(self) -> bool:
        return self.layer.hover == self.id

    @property
    def focused(self) -> bool:
        return self.layer.focus == self.id

    def takes_presses(self) -> bool:
        return False

    def on_action(self, action: Action) -> bool:
        """Act while focused, and say whether the action was used."""
        return False

    def on_drag(self, at: Point, first: bool) -> None:
        """The mouse button went down here, or has moved since."""

    def on_click(self, at: Point) -> None:
        """The mouse button went down and came up here."""


@dataclass(eq=False, kw_only=True)
class Control(Widget):
    """A widget that is pressed. `disabled` is the reason why it cannot be, if there is one."""

    focusable: bool = True
    disabled: str = ""
    hotkey: Action | None = None

    solid = True

    def takes_presses(self) -> bool:
        return True

    def tooltip(self) -> Tip | None:
        tip = super().tooltip()
        return replace(tip or Tip(), warning=self.disabled) if self.disabled else tip

    def activate(self) -> None:
        """Do what a press does."""

    def press(self) -> None:
        if self.disabled:
            self.layer.host.play("refuse")
            self.layer.refused = self
        else:
            self.layer.host.play("click")
            self.activate()

    def on_click(self, at: Point) -> None:
        self.press()

    def on_action(self, action: Action) -> bool:
        if action is Action.CONFIRM:
            self.press()
        return action is Action.CONFIRM


@dataclass(eq=False, kw_only=True)
class Composite(Widget):
    """A widget made of other widgets."""

    def compose(self) -> Widget:
        raise NotImplementedError

    def parts(self) -> list[Widget | None]:
        return [self.compose()]
