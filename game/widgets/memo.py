"""Keeps a costly part of a screen from being built again when nothing in it has changed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.widgets import theme
from game.widgets.context import LayerContext, MemoCache
from game.widgets.painter import Painter
from game.widgets.widget import Widget


@dataclass(eq=False)
class Memo(Widget):
    """Calls `build` only when `inputs` differ from last time. They must hold all that it reads."""

    inputs: object
    build: Callable[[], Widget]

    def mount(self, layer: LayerContext, parent: Widget | None, place: str) -> None:
        super().mount(layer, parent, place)
        host = layer.host
        inputs = self.inputs, theme.scale, theme.colours.ally, host.device, host.keys
        cache = layer.memos.get(self.id)
        if cache is None or cache.inputs != inputs:
            if cache:
                cache.child.unmount()
            cache = layer.memos[self.id] = MemoCache(inputs, self.build())
            cache.child.mount(layer, self, f"{self.id}/0")
        cache.child.parent = self
        self._cache = cache
        self.children = [cache.child]

    def rebuild(self, inputs: object) -> None:
        """Builds it again in the same room, and leaves the rest of the screen as it is."""
        self.inputs, room = inputs, self.rect
        self.mount(self.layer, self.parent, self.id)
        self.place(room)
        self.layer.repaint()

    def unmount(self) -> None:
        self.parent = None  # the child is kept

    def arrange(self) -> None:
        if self._cache.child.rect != self.rect or self._cache.painter is None:
            self._cache.painter = None
            super().arrange()

    def paint(self, painter: Painter) -> None:
        cache, layer = self._cache, self.layer
        pointer = self.rect.collidepoint(layer.host.pointer) and layer.host.pointer
        state = pointer, layer.hover, layer.pressed, layer.focus, dict(layer.memory), painter.clip
        if cache.painter is None or cache.painted_for != state:
            cache.painted_for, cache.painter = state, Painter(painter.clip)
            super().paint(cache.painter)
        painter.blits += cache.painter.blits
        painter.painted += cache.painter.painted
        painter.written += cache.painter.written
