"""Which part of the map shows, and how large."""

from functools import cache
from math import atan2, degrees

from pygame import FRect, Rect, Vector2
from pygame.math import clamp

from game.tiled.layout import Layout
from game.widgets.theme import px
from rules.board.hexes import STEP, Direction, Hex

# Bounds on the breadth of a hex, in interface units: when the player zooms, and when `fit` does.
_MIN_BREADTH, _MAX_BREADTH = 30, 150
_MIN_FITTED_BREADTH, _MAX_FITTED_BREADTH = 72, 112
_GLIDE_RATE = 9  # a frame of dt seconds covers dt times this share of the way that is left


class Camera:
    def __init__(self, layout: Layout, field: FRect) -> None:
        """`field` is the part of the map where the fight can go, in map pixels."""
        self.layout = layout
        self.field = field
        self.place = cache(layout.centre)
        """The centre of a hex, in map pixels."""
        self.window = Rect(0, 0, 1, 1)
        """The part of the screen that no panel covers."""
        self.centre = Vector2(field.center)
        self.scale = 1.0
        self._goal: Vector2 | None = None
        self._zoomed = False
        self.fits_whole = False
        """Whether `fit` shows the whole field, however small that makes its hexes."""
        self._unscaled_breadth = min(layout.size)

    @property
    def breadth(self) -> int:
        """The distance across a hex from edge to edge, in screen pixels."""
        return max(8, round(self._unscaled_breadth * self.scale))

    @property
    def origin(self) -> Vector2:
        """Where the map's (0, 0) is on the screen. Rounded, so that a pan does not shimmer."""
        return round(self.window.center - self.centre * self.scale)

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    def on_screen(self, at: Hex) -> Vector2:
        return Vector2(self.place(at)) * self.scale + self.origin

    def to_screen(self, place: Vector2) -> Vector2:
        """From map pixels."""
        return round(place * self.scale) + self.origin

    def rect_of(self, at: Hex) -> Rect:
        return Rect(0, 0, self.breadth, self.breadth).move_to(center=self.on_screen(at))

    def hex_under(self, point: tuple[int, int]) -> Hex:
        return self.layout.hex_under(*((point - self.origin) / self.scale))

    def heading(self, direction: Direction) -> float:
        """The angle of a hex direction on the screen, in degrees clockwise from the right."""
        (x, y), (from_x, from_y) = self.place(STEP[direction]), self.place(0)
        return degrees(atan2(y - from_y, x - from_x))

    def frame(self, window: Rect) -> None:
        """Use another part of the screen. The field is fitted again unless the player zoomed."""
        if window != self.window:
            self.window = window
            if self._zoomed:
                self._set_scale(self.scale)
            else:
                self.fit()

    def fit(self) -> None:
        """Show the whole field, unless its hexes would be too small to read."""
        whole = min(self.window.w / self.field.w, self.window.h / self.field.h)
        self._zoomed = False
        least = _MIN_BREADTH if self.fits_whole else _MIN_FITTED_BREADTH
        self._set_scale(clamp(whole, self._scale_for(least), self._scale_for(_MAX_FITTED_BREADTH)))

    def zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        offset = Vector2(about or self.window.center) - self.window.center
        pivot = self.centre + offset / self.scale
        self._zoomed = True
        self._set_scale(self.scale * factor)
        self.centre = self._clamp_centre(pivot - offset / self.scale)

    def pan(self, pixels: Vector2) -> None:
        self._goal = None
        self.centre = self._clamp_centre(self.centre + pixels / self.scale, slack=0.3)

    def glide_to(self, place: Vector2, *, at_once: bool = False) -> None:
        """Centre on a place in map pixels."""
        self._goal = self._clamp_centre(place)
        if at_once:
            self.centre, self._goal = self._goal, None

    def show(self, at: Hex, *, at_once: bool = False, margin: float = 1.5) -> None:
        """Move as little as brings a hex into view, with `margin` hexes around it."""
        point, centre = Vector2(self.layout.centre(at)), self._goal or self.centre
        room = Vector2(self.window.size) / 2 / self.scale
        x, y = (max(0, half - margin * min(self.layout.size)) for half in room)
        wanted = Vector2(
            clamp(centre.x, point.x - x, point.x + x), clamp(centre.y, point.y - y, point.y + y)
        )
        if wanted != centre:
            self._goal = self._clamp_centre(wanted)
        if at_once and self._goal is not None:
            self.centre, self._goal = self._goal, None

    def update(self, dt: float) -> None:
        if self._goal is not None:
            self.centre = self.centre.lerp(self._goal, min(1, dt * _GLIDE_RATE))
            if self.centre.distance_to(self._goal) * self.scale < 1:
                self.centre, self._goal = self._goal, None

    def _scale_for(self, breadth: float) -> float:
        return px(breadth) / min(self.layout.size)

    def _set_scale(self, scale: float) -> None:
        self.scale = clamp(scale, self._scale_for(_MIN_BREADTH), self._scale_for(_MAX_BREADTH))
        self._goal, self.centre = None, self._clamp_centre(self.centre)

    def _clamp_centre(self, centre: Vector2, slack: float = 0) -> Vector2:
        """The nearest centre that keeps the field in view. `slack` is a share of the window."""
        room = Vector2(self.window.size) / self.scale
        middle = Vector2(self.field.center)
        x, y = (
            max(0, (length - seen) / 2) + seen * slack
            for length, seen in zip(self.field.size, room, strict=True)
        )
        return Vector2(
            clamp(centre.x, middle.x - x, middle.x + x), clamp(centre.y, middle.y - y, middle.y + y)
        )
