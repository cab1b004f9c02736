"""Widgets that arrange others."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, pairwise
from typing import Literal

from pygame import Rect

from game.widgets.painter import Painter
from game.widgets.theme import GAP, PADDING, PANEL_RADIUS, Colour, colours, px
from game.widgets.widget import Size, Widget

Align = Literal["start", "center", "end", "stretch"]
Justify = Literal["start", "center", "end"]
Padding = float | tuple[float, float]  # all round, or across and down


def shares(total: int, weights: Sequence[float]) -> list[int]:
    """Whole parts in proportion to `weights`, which add up to `total` exactly."""
    whole = sum(weights) or 1
    edges = [round(total * edge / whole) for edge in accumulate(weights, initial=0.0)]
    return [right - left for left, right in pairwise(edges)]


def _allot(
    room: int,
    children: list[Widget],
    wanted: Callable[[Widget], int],
    soft: Callable[[Widget], bool],
) -> list[int]:
    """Children that `grow` share what is left. If room is short, the largest that can shrink do."""
    sizes = [0 if child.grow else wanted(child) for child in children]
    if (spare := room - sum(sizes)) >= 0:
        extras = shares(spare, [child.grow for child in children])
        return [size + extra for size, extra in zip(sizes, extras, strict=True)]
    yielding = sorted((i for i, one in enumerate(children) if soft(one)), key=sizes.__getitem__)
    left = max(0, spare + sum(sizes[i] for i in yielding))
    for done, i in enumerate(yielding):
        sizes[i] = min(sizes[i], left // (len(yielding) - done))
        left -= sizes[i]
    return sizes


def _offset(align: Align, spare: int) -> int:
    return max(0, {"center": spare // 2, "end": spare}.get(align, 0))


@dataclass(eq=False, kw_only=True)
class Padded(Widget):
    padding: Padding = 0

    def margins(self) -> Size:
        """The pixels that padding takes, across and down."""
        x, y = self.padding if isinstance(self.padding, tuple) else (self.padding, self.padding)
        return 2 * px(x), 2 * px(y)

    def inside(self) -> Rect:
        x, y = self.margins()
        return self.rect.inflate(-min(x, self.rect.width), -min(y, self.rect.height))

    def measure(self, room: int) -> Size:
        x, y = self.margins()
        width, height = self.measure_inside(max(0, room - x))
        return width + x, height + y

    def measure_inside(self, room: int) -> Size:
        return super().measure(room)

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.inside())


@dataclass(eq=False)
class Group(Padded):
    items: Sequence[Widget | None]
    _: KW_ONLY
    gap: float = GAP

    def parts(self) -> list[Widget | None]:
        return list(self.items)

    def gaps(self, count: int) -> int:
        return px(self.gap) * max(0, count - 1)


@dataclass(eq=False, kw_only=True)
class Row(Group):
    """Side by side. `align` places children up and down, `justify` across."""

    align: Align = "center"
    justify: Justify = "start"

    def _widths(self, room: int) -> list[int]:
        return _allot(
            room - self.gaps(len(self.children)),
            self.children,
            lambda child: child.size(room)[0],
            lambda child: child.width is None,
        )

    def measure_inside(self, room: int) -> Size:
        widths = self._widths(room)
        heights = [child.size(w)[1] for child, w in zip(self.children, widths, strict=True)]
        # Wide enough that each growing child's share covers the width that it wants.
        share = max((c.size(room)[0] / c.grow for c in self.children if c.grow), default=0)
        wanted = sum(round(share * c.grow) if c.grow else c.size(room)[0] for c in self.children)
        return wanted + self.gaps(len(widths)), max(heights, default=0)

    def arrange(self) -> None:
        area = self.inside()
        widths = self._widths(area.width)
        x = area.x + _offset(self.justify, area.width - sum(widths) - self.gaps(len(widths)))
        for child, width in zip(self.children, widths, strict=True):
            stretched = self.align == "stretch" and child.height is None
            height = area.height if stretched else min(area.height, child.size(width)[1])
            child.place(Rect(x, area.y + _offset(self.align, area.height - height), width, height))
            x += width + px(self.gap)


@dataclass(eq=False, kw_only=True)
class Column(Group):
    """Top to bottom. `align` places children across, `justify` up and down."""

    align: Align = "stretch"
    justify: Justify = "start"

    def measure_inside(self, room: int) -> Size:
        sizes = [child.size(room) for child in self.children]
        width = max((w for w, _ in sizes), default=0)
        return width, sum(h for _, h in sizes) + self.gaps(len(sizes))

    def arrange(self) -> None:
        area = self.inside()
        room = area.height - self.gaps(len(self.children))
        heights = _allot(
            room,
            self.children,
            lambda child: child.size(area.width)[1],
            lambda child: child.can_shrink(),
        )
        y = area.y + _offset(self.justify, room - sum(heights))
        for child, height in zip(self.children, heights, strict=True):
            stretched = self.align == "stretch" and child.width is None
            width = area.width if stretched else child.size(area.width)[0]
            child.place(Rect(area.x + _offset(self.align, area.width - width), y, width, height))
            y += height + px(self.gap)


@dataclass(eq=False, kw_only=True)
class Grid(Group):
    """Columns of equal width, filled row by row."""

    columns: int = 2

    def _cell(self, room: int) -> int:
        return max(0, room - self.gaps(self.columns)) // self.columns

    def _rows(self, cell: int) -> list[tuple[list[Widget], int]]:
        starts = range(0, len(self.children), self.columns)
        rows = [self.children[start : start + self.columns] for start in starts]
        return [(row, max(child.size(cell)[1] for child in row)) for row in rows]

    def measure_inside(self, room: int) -> Size:
        cell = self._cell(room)
        heights = [height for _, height in self._rows(cell)]
        widest = max((child.size(cell)[0] for child in self.children), default=0)
        width = widest * self.columns + self.gaps(self.columns)
        return width, sum(heights) + self.gaps(len(heights))

    def arrange(self) -> None:
        area = self.inside()
        cell, y = self._cell(area.width), area.y
        for row, height in self._rows(cell):
            for column, child in enumerate(row):
                child.place(Rect(area.x + column * (cell + px(self.gap)), y, cell, height))
            y += height + px(self.gap)


class Stack(Group):
    """One over another, each at its own `anchor`."""

    def arrange(self) -> None:
        area = self.inside()
        for child in self.children:
            rect = area.copy()
            if child.anchor != "fill":
                width, height = child.size(area.width)
                rect.size = width, min(height, area.height)
                setattr(rect, child.anchor, getattr(area, child.anchor))
            child.place(rect)


@dataclass(eq=False)
class Panel(Padded):
    """A box behind its child. Pass `theme.CLEAR` for no fill or no edge."""

    child: Widget | None = None
    _: KW_ONLY
    padding: Padding = PADDING
    fill: Colour | None = None
    edge: Colour | None = None
    radius: float = PANEL_RADIUS

    solid = True

    def parts(self) -> list[Widget | None]:
        return [self.child]

    def paint(self, painter: Painter) -> None:
        fill, edge = self.fill or colours.panel, self.edge or colours.line
        painter.box(self.rect, fill, None if edge[7:] == "00" else edge, self.radius)
        super().paint(painter)


@dataclass(eq=False, kw_only=True)
class Spacer(Widget):
    """Empty room: of the given width or height, or else all that is spare."""

    def __post_init__(self) -> None:
        if self.width is None and self.height is None:
            self.grow = self.grow or 1


@dataclass(eq=False, kw_only=True)
class Divider(Widget):
    """A thin line across a Column, or down a stretched Row."""

    colour: Colour | None = None

    def measure(self, room: int) -> Size:
        return px(1), px(1)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, self.colour or colours.line, radius=0)
