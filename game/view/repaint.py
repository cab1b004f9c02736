"""Finds the parts of the board that differ from the last frame, so that the rest is left alone."""

from pygame import Rect, Surface

from game.view.shapes import Blit
from game.widgets.painter import merged

_MOST_PATCHES = 10  # each costs a pass over every sprite


class Repaint:
    def __init__(self) -> None:
        self._backdrop: object = None
        self._sprites: set[tuple[Surface, float, float]] = set()

    def patches(
        self, area: Rect, backdrop: object, sprites: list[Blit], spoiled: list[Rect] | None
    ) -> list[Rect]:
        """`backdrop` stands for all that lies under the sprites.

        `spoiled` is what others have drawn on since the last frame, or None if that is not known.
        """
        before, self._sprites = self._sprites, {(sprite, at.x, at.y) for sprite, at in sprites}
        same, self._backdrop = self._backdrop == (area, backdrop), (area, backdrop)
        if spoiled is None or not same:
            return [area]
        moved = (Rect((x, y), sprite.size).inflate(2, 2) for sprite, x, y in before ^ self._sprites)
        found = merged(rect.clip(area) for rect in (*spoiled, *moved))
        return found if len(found) <= _MOST_PATCHES else [found[0].unionall(found)]
