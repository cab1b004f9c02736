"""Painting records a list of blits, so an unchanged frame is replayed in a single call."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from pygame import Rect, Surface

from game.widgets import images, text
from game.widgets.theme import CLEAR, RADIUS, Colour, Style, px

if TYPE_CHECKING:
    from game.widgets.widget import Widget

TextAlign = Literal["left", "center", "right"]


@dataclass
class Written:
    """A line of text as it was painted."""

    whole: str
    shown: str
    rect: Rect
    visible: Rect
    widget: Widget


class Painter:
    def __init__(self, screen: Rect) -> None:
        self.clip = screen
        self.blits: list[tuple[Surface, tuple[int, int], Rect]] = []
        self.painted: list[tuple[Widget, Rect]] = []  # back to front, with what shows of each
        self.written: list[Written] = []

    def widget(self, widget: Widget) -> None:
        if self.clip.colliderect(widget.rect.inflate(2, 2)):
            self.painted.append((widget, widget.rect.clip(self.clip)))
            widget.paint(self)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        yield
        self.clip = outer

    def image(self, surface: Surface, at: tuple[int, int]) -> None:
        if shown := surface.get_rect(topleft=at).clip(self.clip):
            self.blits.append((surface, shown.topleft, shown.move(-at[0], -at[1])))

    def box(
        self,
        rect: Rect,
        fill: Colour,
        edge: Colour | None = None,
        radius: float = RADIUS,
        line: float = 1,
    ) -> None:
        thickness = px(line) if edge else 0
        shortest = min(rect.size)
        if shortest <= 2 * thickness or (fill == CLEAR and not edge):
            return
        corner = min(px(radius), shortest // 2)
        look = (corner, fill, edge or CLEAR, thickness)
        if shortest <= 2 * corner + 1:
            self.image(images.rounded(rect.size, *look), rect.topleft)
            return
        top, strip, bottom = images.bands(rect.width, *look)
        self.image(top, rect.topleft)
        self.image(bottom, (rect.x, rect.bottom - bottom.height))
        with self.clipped(rect.inflate(0, -2 * top.height)):
            for y in range(self.clip.top, self.clip.bottom, strip.height):
                self.image(strip, (rect.x, y))

    def text(
        self,
        owner: Widget,
        whole: str,
        style: Style,
        colour: Colour,
        room: Rect,
        align: TextAlign = "left",
    ) -> None:
        """One line, centred on the height of `room` and shortened to its width."""
        face = text.font(style)
        shown = text.shorten(face, whole, room.width)
        surface = text.render(face, shown, colour)
        spare = room.width - surface.width
        x = room.x + {"left": 0, "center": spare // 2, "right": spare}[align]
        self.image(surface, (x, room.centery - text.middle(face)))
        rect = Rect(x, room.centery - px(style.size) // 2, surface.width, px(style.size))
        self.written.append(Written(whole, shown, rect, rect.clip(self.clip), owner))
