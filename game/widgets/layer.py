"""One tree of widgets, with the state that outlives a rebuild."""

from collections.abc import Callable
from typing import ParamSpec

from pygame import Rect, Surface

from game.widgets.context import InterfaceContext, MemoCache
from game.widgets.painter import Painter
from game.widgets.scroll import ListView, Scroller
from game.widgets.theme import CLEAR, RADIUS, colours, px
from game.widgets.widget import Point, Widget

P = ParamSpec("P")


class Layer:
    """`position` chooses the rectangle for the root; without it, the root fills the screen."""

    def __init__(
        self,
        interface: InterfaceContext,
        build: Callable[[], Widget],
        position: Callable[[Widget], Rect] | None = None,
        *,
        keeps_focus: bool = False,
    ) -> None:
        self.interface = interface
        self.host = interface.host
        self.keeps_focus = keeps_focus
        self.focus: str | None = None
        self.hover: str | None = None
        self.pressed: str | None = None
        self.refused: Widget | None = None  # a disabled control that was just pressed
        self.memory: dict[str, int] = {}  # scroll offsets and carets, by widget id
        self.memos: dict[str, MemoCache] = {}
        self._build = build
        self._position = position
        self._root: Widget | None = None
        self._built: Widget | None = None  # the last root, even once it is out of date
        self._painter: Painter | None = None
        self._painted: Painter | None = None  # the last painting, even once it is out of date
        self._last_focus_rect: Rect | None = None

    def refresh(self) -> None:
        self._root = None
        self.repaint()

    def repaint(self) -> None:
        self._painter = None
        self.interface.changed = True

    def call(self, callback: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Run a widget's callback, and rebuild everything that it may have changed."""
        self.interface.refresh()
        callback(*args, **kwargs)
        self.interface.refresh()

    @property
    def root(self) -> Widget:
        if self._root is None:
            root = self._build()
            root.mount(self, None, "")
            root.place(self._position(root) if self._position else self.host.screen.copy())
            if self._built:
                self._built.unmount()
            self._root = self._built = root
            if not self.focused:
                self._recover_focus()
        return self._root

    @property
    def painter(self) -> Painter:
        if self._painter is None:
            painter = Painter(self.host.screen)
            painter.widget(self.root)
            if self.host.device != "mouse" and self is self.interface.top:
                self._paint_focus(painter)
            self._painter = self._painted = painter
        return self._painter

    def _paint_focus(self, painter: Painter) -> None:
        for widget, shown in painter.painted:
            if widget.focused and shown:
                ring = shown.inflate(2 * px(3), 2 * px(3))
                painter.box(ring, CLEAR, colours.text, RADIUS + 3, line=2)

    def draw(self, surface: Surface) -> None:
        surface.blits(self.painter.blits, doreturn=False)

    def find(self, key: str | None) -> Widget | None:
        if key is None:
            return None
        return next((widget for widget in self.root.walk() if widget.id == key), None)

    def under(self, at: Point, *, as_last_painted: bool = False) -> list[Widget]:
        """The widgets at a point, front first, leaving out those that a solid one hides."""
        found: list[Widget] = []
        painter = (as_last_painted and self._painted) or self.painter
        for widget, _ in reversed(painter.at(at)):
            if widget.solid:
                return [*found, *widget.with_ancestors()]
            found.append(widget)
        return found

    @property
    def focused(self) -> Widget | None:
        widgets = self.root.walk()  # a rebuild may move the focus, so it comes first
        if self.focus is None:
            return None
        return next((widget for widget in widgets if widget.id == self.focus), None)

    def focusables(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.focusable]

    def set_focus(self, widget: Widget | None, reveal: bool = True) -> None:
        self.focus = widget.id if widget else None
        if widget:
            for outer in list(widget.with_ancestors())[1:]:
                if reveal and isinstance(outer, Scroller):
                    outer.reveal(widget.rect)
            self._last_focus_rect = widget.rect
        self.repaint()

    def focus_first(self) -> None:
        options = self.focusables()
        self.set_focus(min(options, key=lambda widget: not widget.autofocus, default=None))

    def _recover_focus(self) -> None:
        """When the focused widget has gone, the nearest one takes over."""
        if self.focus is not None and (last := self._last_focus_rect):
            nearest = min(
                self.focusables(),
                key=lambda widget: abs(widget.rect.x - last.x) + abs(widget.rect.y - last.y),
                default=None,
            )
            self.set_focus(nearest, reveal=False)
        elif self.keeps_focus:
            self.focus_first()

    def cycle_focus(self, step: int) -> None:
        """Focus the next widget in order. A list, however long, is a single stop."""
        options, current = self.focusables(), self.focused
        for view in (widget for widget in self.root.walk() if isinstance(widget, ListView)):
            rows = [widget for widget in view.walk() if widget.focusable]
            in_view = (row for row in rows if view.rect.colliderect(row.rect))
            stop = current if current in rows else next(in_view, None)
            options = [widget for widget in options if widget is stop or widget not in rows]
        if current in options:
            self.set_focus(options[(options.index(current) + step) % len(options)])
        else:
            self.focus_first()

    def move_focus(self, dx: int, dy: int) -> None:
        """Focus the nearest widget in a direction, finishing a scrolled list before leaving it."""
        if not (current := self.focused):
            self._recover_focus()
            return
        scroller = next((w for w in current.with_ancestors() if isinstance(w, Scroller)), None)
        scored = [
            (distance, widget)
            for widget in self.focusables()
            if (distance := _distance(current.rect, widget.rect, dx, dy)) is not None
        ]
        inside = set(scroller.walk()) if scroller else set()
        if scroller and dy:
            scored = [pair for pair in scored if pair[1] in inside] or scored
            reach = scroller.rect.inflate(0, scroller.rect.height)
            near = any(widget in inside and reach.colliderect(widget.rect) for _, widget in scored)
            if not near and scroller.scroll_by(dy * px(60)):
                return
        within_reach = inside | {widget for widget, _ in self.painter.painted}
        scored = [pair for pair in scored if pair[1] in within_reach]
        if dx and not scroller:
            row = current.rect.move_to(x=0, width=self.host.screen.width)
            along = {widget for widget, shown in self.painter.painted if row.colliderect(shown)}
            scored = [pair for pair in scored if pair[1] in along] or scored
        if scored:
            self.set_focus(min(scored, key=lambda pair: pair[0])[1])


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float | None:
    """How far `end` lies in a direction, counting sideways drift heavily; None if it is behind."""
    gap_x = max(end.left - start.right, start.left - end.right)
    gap_y = max(end.top - start.bottom, start.top - end.bottom)
    off_x, off_y = end.centerx - start.centerx, end.centery - start.centery
    ahead, aside, drift = (gap_x, gap_y, off_y) if dx else (gap_y, gap_x, off_x)
    if ahead < -1 or off_x * dx + off_y * dy <= 0:
        return None
    # Forms are read downwards, so Up and Down should rarely skip a row.
    return ahead + max(0, aside) * (4 if dx else 0.25) + abs(drift) / 100
