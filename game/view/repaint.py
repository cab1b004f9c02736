"""Finds the parts of the board that differ from the last frame, so that the rest is left alone."""

from pygame import Rect, Surface, Vector2

from game.view.shapes import Blit
from game.widgets.painter import merged

_MAX_PATCHES = 10  # each costs a pass over every sprite


def margins_around(inner: Rect, outer: Rect) -> list[Rect]:
    """The strips of `outer` that `inner` does not cover."""
    if not inner:
        return [outer]
    strips = [
        Rect(outer.x, outer.y, outer.w, inner.top - outer.top),
        Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.left - outer.left, inner.h),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]
    return [strip for strip in strips if strip]


class Repaint:
    def __init__(self) -> None:
        self.origin = Vector2()
        """Where the map lay in the last frame."""
        self._backdrop: object = None
        self._sprites: set[tuple[Surface, float, float]] = set()

    def patches(
        self,
        surface: Surface,
        backdrop: object,
        origin: Vector2,
        sprites: list[Blit],
        overdrawn: list[Rect] | None,
    ) -> list[Rect]:
        """Scroll the last frame, inside the surface's clip, and return the areas to draw again.

        `backdrop` is a key that changes when anything under the sprites does. `overdrawn` lists
        what panels have drawn over since the last frame, or is None if that is not known.
        """
        area = surface.get_clip()
        before, self._sprites = self._sprites, {(sprite, at.x, at.y) for sprite, at in sprites}
        same, self._backdrop = self._backdrop == (area, backdrop), (area, backdrop)
        (dx, dy), self.origin = map(round, origin - self.origin), origin
        if overdrawn is None or not same:
            return [area]
        if dx or dy:
            surface.scroll(dx, dy)
            before = {(sprite, x + dx, y + dy) for sprite, x, y in before}
            overdrawn = [*overdrawn, *(rect.move(dx, dy) for rect in overdrawn)]
        moved = (Rect((x, y), sprite.size).inflate(2, 2) for sprite, x, y in before ^ self._sprites)
        found = merged(rect.clip(area) for rect in (*overdrawn, *moved))
        if len(found) > _MAX_PATCHES:
            found = [found[0].unionall(found)]
        return [*found, *margins_around(area.move(dx, dy).clip(area), area)]
