"""Painting records a list of blits, so an unchanged frame is replayed in a single call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Literal

from pygame import Rect, Surface

from game.widgets import images, text
from game.widgets.theme import CLEAR, RADIUS, Colour, Style, px

if TYPE_CHECKING:
    from game.widgets.widget import Widget

TextAlign = Literal["left", "center", "right"]
Blit = tuple[Surface, tuple[int, int], Rect]


@dataclass
class PaintedText:
    """A line of text as it was painted."""

    whole: str
    shown: str
    rect: Rect
    visible: Rect
    widget: Widget


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover all of these, and do not overlap."""
    found: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(found)) >= 0:
            rect = rect.union(found.pop(index))
        found.append(rect)
    return found


def difference(old: list[Blit], new: list[Blit]) -> list[Rect]:
    """Rectangles outside of which two paintings are the same."""
    for _ in ("from the front", "from the back"):
        alike = len(list(takewhile(bool, map(eq, old, new))))
        old, new = old[alike:][::-1], new[alike:][::-1]
    return [Rect(at, part.size) for _, at, part in old + new]


class Painter:
    def __init__(self, screen: Rect) -> None:
        self.clip = screen
        self.blits: list[Blit] = []
        self.painted: list[tuple[Widget, Rect]] = []  # back to front, with what shows of each
        self.written: list[PaintedText] = []
        self._last_at: tuple[tuple[int, int] | None, list[tuple[Widget, Rect]]] = None, []
        self._split: tuple[Sequence[Rect], list[list[Blit]]] | None = None

    def at(self, point: tuple[int, int]) -> list[tuple[Widget, Rect]]:
        """What was painted at a point, back to front."""
        if self._last_at[0] != point:
            self._last_at = point, [pair for pair in self.painted if pair[1].collidepoint(point)]
        return self._last_at[1]

    def split(self, areas: Sequence[Rect]) -> list[list[Blit]]:
        """The blits that start in each area, and last those that start in none."""
        if not self._split or self._split[0] != areas:
            parts: list[list[Blit]] = [[] for _ in range(len(areas) + 1)]
            corner = Rect(0, 0, 1, 1)
            for blit in self.blits:
                corner.topleft = blit[1]
                parts[corner.collidelist(areas)].append(blit)
            self._split = areas, parts
        return self._split[1]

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
        if rect.height <= 2 * corner + 1:
            self.image(images.rounded(rect.size, *look), rect.topleft)
            return
        top, strip, bottom = images.bands(rect.width, *look)
        self.image(top, rect.topleft)
        self.image(bottom, (rect.x, rect.bottom - bottom.height))
        if middle := rect.inflate(0, -2 * top.height).clip(self.clip):
            left, step = middle.x - rect.x, strip.height
            self.blits += [
                (strip, (middle.x, y), Rect(left, 0, middle.width, min(step, middle.bottom - y)))
                for y in range(middle.top, middle.bottom, step)
            ]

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
        self.written.append(PaintedText(whole, shown, rect, rect.clip(self.clip), owner))
