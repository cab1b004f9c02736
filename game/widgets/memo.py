"""Keeps a costly part of a screen from being built again when nothing in it has changed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.widgets import theme
from game.widgets.painter import Painter
from game.widgets.widget import Widget

if TYPE_CHECKING:
    from game.widgets.layer import Layer


@dataclass
class Kept:
    inputs: object
    child: Widget
    mood: object = None  # all that painting depends on, besides the inputs
    painter: Painter | None = None


@dataclass(eq=False)
class Memo(Widget):
    """Calls `build` only when `inputs` differ from last time. They must hold all that it reads."""

    inputs: object
    build: Callable[[], Widget]

    def mount(self, layer: Layer, parent: Widget | None, place: str) -> None:
        super().mount(layer, parent, place)
        host = layer.host
        inputs = self.inputs, theme.scale, theme.colours.ally, host.device, host.keys
        kept = layer.kept.get(self.id)
        if kept is None or kept.inputs != inputs:
            if kept:
                kept.child.unmount()
            kept = layer.kept[self.id] = Kept(inputs, self.build())
            kept.child.mount(layer, self, f"{self.id}/0")
        kept.child.parent = self
        self._kept = kept
        self.children = [kept.child]

    def renew(self, inputs: object) -> None:
        """Builds it again in the same room, and leaves the rest of the screen as it is."""
        self.inputs, room = inputs, self.rect
        self.mount(self.layer, self.parent, self.id)
        self.place(room)
        self.layer.repaint()

    def unmount(self) -> None:
        self.parent = None  # the child is kept

    def arrange(self) -> None:
        if self._kept.child.rect != self.rect or self._kept.painter is None:
            self._kept.painter = None
            super().arrange()

    def paint(self, painter: Painter) -> None:
        kept, layer = self._kept, self.layer
        pointer = self.rect.collidepoint(layer.host.pointer) and layer.host.pointer
        mood = pointer, layer.hover, layer.pressed, layer.focus, dict(layer.memory), painter.clip
        if kept.painter is None or kept.mood != mood:
            kept.mood, kept.painter = mood, Painter(painter.clip)
            super().paint(kept.painter)
        painter.blits += kept.painter.blits
        painter.painted += kept.painter.painted
        painter.written += kept.painter.written
