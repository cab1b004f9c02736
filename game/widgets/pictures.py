"""Widgets that show art and amounts."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.widgets import images
from game.widgets.layout import shares
from game.widgets.painter import Painter
from game.widgets.theme import CLEAR, Colour, colours, faded, px
from game.widgets.widget import Composite, Size, Widget


@dataclass(eq=False)
class Picture(Widget):
    """An SVG, such as "icons/kick" from assets/art. Give it a size, or let it fill a Stack."""

    art: str | Path
    _: KW_ONLY
    tint: Colour | None = None
    cover: bool = False

    def paint(self, painter: Painter) -> None:
        image = images.picture(self.art, self.rect.size, self.tint, self.cover)
        painter.image(image, image.get_rect(center=self.rect.center).topleft)


@dataclass(eq=False)
class Icon(Composite):
    name: str
    side: float = 20
    colour: Colour | None = None

    def __post_init__(self) -> None:
        self.width = self.height = self.side

    def compose(self) -> Widget:
        return Picture(f"icons/{self.name}", tint=self.colour or colours.text)


@dataclass(eq=False)
class Canvas(Widget):
    """Calls `draw` with a clear surface of its own size in pixels, once for each build."""

    draw: Callable[[Surface], object]

    def __post_init__(self) -> None:
        self._surface: Surface | None = None

    def paint(self, painter: Painter) -> None:
        if self._surface is None or self._surface.size != self.rect.size:
            self._surface = Surface(self.rect.size, pygame.SRCALPHA)
            self.draw(self._surface)
        painter.image(self._surface, self.rect.topleft)


@dataclass(eq=False)
class Pips(Widget):
    """`value` filled circles out of `total`. The last `spending` of them are half filled."""

    value: int
    total: int
    colour: Colour | None = None
    _: KW_ONLY
    spending: int = 0
    side: float = 13

    def measure(self, room: int) -> Size:
        return max(self.value, self.total) * px(self.side + 4), px(self.side)

    def paint(self, painter: Painter) -> None:
        count, colour = max(self.value, self.total), self.colour or colours.gold
        step = min(px(self.side + 4), self.rect.width // max(1, count))
        side = min(px(self.side), step - 1)
        for index in range(count):
            spent = faded(colour, 0.35) if index < self.value else CLEAR
            fill = colour if index < self.value - self.spending else spent
            rect = Rect(self.rect.x + index * step, self.rect.centery - side // 2, side, side)
            painter.box(rect, fill, colour, radius=self.side, line=1.4)


@dataclass(eq=False)
class Bar(Widget):
    """Coloured parts side by side, each a share of 1. What they leave shows as an empty track."""

    segments: Sequence[tuple[float, Colour]]
    _: KW_ONLY
    height: float | None = 10

    def measure(self, room: int) -> Size:
        return px(80), 0

    def paint(self, painter: Painter) -> None:
        rest = 1 - sum(share for share, _ in self.segments)
        parts = [part for part in (*self.segments, (rest, colours.raised)) if part[0] > 1e-6]
        x, gap = self.rect.x, px(2)
        widths = shares(self.rect.width + gap, [share for share, _ in parts])
        for width, (_, colour) in zip(widths, parts, strict=True):
            rect = Rect(x, self.rect.y, max(1, width - gap), self.rect.height)
            painter.box(rect, colour, radius=3)
            x += width
