"""Content that is taller than its room."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from pygame import Rect

from game.settings.keymap import Action
from game.widgets.painter import Painter
from game.widgets.theme import colours, px
from game.widgets.widget import Point, Size, Widget

_GUTTER = 14
_RING = 4  # room round the content for a focus ring
_AT_END = -1


@dataclass(eq=False, kw_only=True)
class Scroller(Widget):
    """`follow_end` keeps the end in view, as a log does, until the player scrolls away."""

    follow_end: bool = False

    def content_height(self, width: int) -> int:
        raise NotImplementedError

    def place_content(self, area: Rect) -> None:
        raise NotImplementedError

    def can_shrink(self) -> bool:
        return self.height is None

    def takes_presses(self) -> bool:
        return self.limit > 0 and self.layer.host.pointer[0] >= self.rect.right - px(_GUTTER)

    def arrange(self) -> None:
        width = self.rect.width
        if self.content_height(width) > self.rect.height:
            width = max(0, width - px(_GUTTER))
        height = max(self.rect.height, self.content_height(width))
        self.limit = height - self.rect.height
        kept = self.layer.memory.get(self.id, _AT_END if self.follow_end else 0)
        self.offset = self.limit if kept == _AT_END else min(kept, self.limit)
        self.place_content(Rect(self.rect.x, self.rect.y - self.offset, width, height))
        # With nothing inside to focus, the keyboard needs the scroller itself.
        inner = (widget for child in self.children for widget in child.walk())
        self.focusable = self.limit > 0 and not any(widget.focusable for widget in inner)

    def scroll_by(self, pixels: int) -> bool:
        """Scroll, and say whether anything moved."""
        offset = max(0, min(self.limit, self.offset + pixels))
        if offset == self.offset:
            return False
        self.layer.memory[self.id] = _AT_END if self.follow_end and offset == self.limit else offset
        self.arrange()
        self.layer.repaint()
        return True

    def reveal(self, rect: Rect) -> None:
        above, below = rect.top - self.rect.top, rect.bottom - self.rect.bottom
        if above < 0 and below < 0:
            self.scroll_by(max(above - px(32), below))
        elif above > 0 and below > 0:
            self.scroll_by(min(below + px(32), above))

    def _thumb(self) -> Rect:
        view = self.rect.height
        height = min(view, max(px(28), view * view // (view + self.limit)))
        y = self.rect.y + (view - height) * self.offset // self.limit
        return Rect(self.rect.right - px(6), y, px(6), height)

    def paint(self, painter: Painter) -> None:
        with painter.clipped(self.rect.inflate(2 * px(_RING), 0 if self.limit else 2 * px(_RING))):
            super().paint(painter)
        if self.limit:
            thumb = self._thumb()
            painter.box(thumb.move_to(y=self.rect.y, height=self.rect.height), colours.raised)
            painter.box(thumb, colours.muted if self.hovered else colours.faint)

    def on_drag(self, at: Point, first: bool) -> None:
        if not self.limit:
            return
        thumb, grip = self._thumb(), f"{self.id}.grip"
        if first:
            on_thumb = thumb.top <= at[1] < thumb.bottom
            self.layer.memory[grip] = at[1] - thumb.y if on_thumb else thumb.height // 2
        moved = at[1] - self.layer.memory.get(grip, 0) - thumb.y
        self.scroll_by(moved * self.limit // max(1, self.rect.height - thumb.height))

    def on_action(self, action: Action) -> bool:
        return self.scroll_by(px(60) * {Action.UP: -1, Action.DOWN: 1}.get(action, 0))


@dataclass(eq=False)
class Scroll(Scroller):
    child: Widget

    def parts(self) -> list[Widget | None]:
        return [self.child]

    def content_height(self, width: int) -> int:
        return self.child.size(width)[1]

    def place_content(self, area: Rect) -> None:
        self.child.place(area)


@dataclass(eq=False)
class ListView(Scroller):
    """`count` rows, of which only those in view are built, by calling `row(index)`."""

    count: int
    row: Callable[[int], Widget]
    _: KW_ONLY
    row_height: float | Sequence[float] = 36
    gap: float = 4

    def __post_init__(self) -> None:
        given, gap = self.row_height, px(self.gap)
        heights = given if isinstance(given, Sequence) else [given] * self.count
        steps = {height: px(height) + gap for height in set(heights)}
        self._tops = list(accumulate(map(steps.__getitem__, heights), initial=0))

    def measure(self, room: int) -> Size:
        return room, self.content_height(room)

    def content_height(self, width: int) -> int:
        return max(0, self._tops[-1] - px(self.gap))

    def _row_rect(self, index: int, area: Rect) -> Rect:
        top, bottom = self._tops[index : index + 2]
        return Rect(area.x, area.y + top, area.width, bottom - top - px(self.gap))

    def place_content(self, area: Rect) -> None:
        # Rows just out of view are built too, so that the focus has somewhere to go.
        first = max(0, bisect_right(self._tops, self.offset) - 3)
        last = min(self.count, bisect_right(self._tops, self.offset + self.rect.height) + 2)
        self.children = []
        for index in range(first, last):
            row = self.row(index)
            row.mount(self.layer, self, f"{self.id}/{index}")
            row.place(self._row_rect(index, area))
            self.children.append(row)

    def reveal_row(self, index: int) -> None:
        self.reveal(self._row_rect(index, self.rect.move(0, -self.offset)))
