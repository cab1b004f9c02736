"""A map, drawn as Tiled draws it, at any zoom."""

from collections.abc import Iterator
from math import ceil, floor

import numpy as np
import pygame
from pygame import SRCALPHA, FRect, Surface, Vector2

from game.tiled.images import is_svg
from game.tiled.loaded_map import UNTINTED, Decal, LoadedMap, Sprite, TileLayer, Tint
from game.tiled.plain import plain_map
from game.view.map_sprites import MAX_SPRITE_PIXELS, Sprites, extent, seam_filler
from rules.board.hexes import Hex
from rules.board.terrain import Board, Terrain

MAX_PIXELS = 64_000_000
"""The largest surface that `render` makes. Zoomed in, ask only for the area that shows."""
_MAX_REPEATS = 20_000


class MapPicture:
    def __init__(self, loaded_map: LoadedMap) -> None:
        self.layout = loaded_map.layout
        self.lights = loaded_map.lights
        self._cells = loaded_map.board.cells
        self._sprites = Sprites()
        self._parts = [
            _Tiles(part, loaded_map) if isinstance(part, TileLayer) else part
            for part in loaded_map.scenery
        ]
        centres = np.array([self.layout.centre(at) for at in self._cells] or [(0, 0)])
        self.hex_bounds = _around(centres, np.array(self.layout.size) / 2)
        """The hexes alone, in map pixels."""
        boxes = [part.bounds if isinstance(part, _Tiles) else _box(part) for part in self._parts]
        self.bounds = self.hex_bounds.unionall(boxes)
        """All that is drawn, in map pixels."""

    @classmethod
    def plain(cls, board: Board) -> "MapPicture":
        """Any board in the stock tiles, for when its own map is gone."""
        return cls(plain_map(board))

    def render(self, scale: float, area: FRect | None = None) -> Surface:
        """An area of the map, or all of `bounds`. Where there is no tile, it is clear."""
        area = self.bounds if area is None else area
        size = (max(ceil(area.width * scale), 1), max(ceil(area.height * scale), 1))
        if scale <= 0 or size[0] * size[1] > MAX_PIXELS:
            raise ValueError(f"cannot draw {area} at scale {scale}")
        canvas = Surface(size, SRCALPHA)
        # Whole pixels, so that two areas drawn side by side join up exactly.
        origin = Vector2(round(area.x * scale), round(area.y * scale))
        for part in self._parts:
            if isinstance(part, _Tiles):
                self._draw_tiles(canvas, part, scale, origin)
            elif self._sprites.usable(part.sprite.image):
                for centre in _copies(part, area):
                    self._draw(canvas, part.sprite, centre * scale - origin, scale, part.tint)
        return canvas

    def _draw_tiles(self, canvas: Surface, tiles: "_Tiles", scale: float, origin: Vector2) -> None:
        shown = list(tiles.shown(scale, origin, canvas.size))
        tint = tiles.layer.tint
        # Scaled hexes never meet exactly, so each that is solid first gets a wider backing.
        backed = {
            sprite
            for sprite in {sprite for _, sprite, _ in shown}
            if tint[3] == 255 and self._needs_seam_filler(sprite, scale)
        }
        for _, sprite, centre in shown:
            if sprite in backed:
                _blit(canvas, self._seam_filler(sprite, scale, tint), centre)
        for at, sprite, centre in shown:
            if self._sprites.usable(sprite.image):
                self._draw(canvas, sprite, centre, scale, tint)
            else:
                corners = [Vector2(corner) * scale - origin for corner in self.layout.corners(at)]
                pygame.draw.polygon(canvas, _stand_in_colour(self._cells[at]), corners)

    def _seam_filler(self, sprite: Sprite, scale: float, tint: Tint) -> Surface:
        key = ("seam_filler", sprite, scale, tint)
        return self._sprites.cached(
            key, lambda: seam_filler(self._sprites.whole(sprite, scale, tint))
        )

    def _needs_seam_filler(self, sprite: Sprite, scale: float) -> bool:
        """Whether the sprite is solid right across its hex, and may be drawn off the pixel grid."""
        exact = scale == 1 and not is_svg(sprite.image.path)
        if exact or _too_large(sprite, scale) or not self._sprites.usable(sprite.image):
            return False
        surface = self._sprites.whole(sprite, scale, UNTINTED)
        hex_centre = Vector2(self.layout.centre(0))
        middle = Vector2(surface.size) / 2 - Vector2(sprite.shift) * scale
        spots = [middle + (corner - hex_centre) * scale * 0.75 for corner in self.layout.corners(0)]
        box = surface.get_rect()
        return all(box.collidepoint(spot) and surface.get_at(spot).a > 200 for spot in spots)

    def _draw(
        self, canvas: Surface, sprite: Sprite, centre: Vector2, scale: float, tint: Tint
    ) -> None:
        if not all(sprite.size):
            return
        if _too_large(sprite, scale):
            self._sprites.draw_part(canvas, sprite, centre, scale, tint)
        else:
            _blit(canvas, self._sprites.whole(sprite, scale, tint), centre)


class _Tiles:
    """A tile layer in Tiled's drawing order, ready to be cut down to what shows."""

    def __init__(self, layer: TileLayer, loaded_map: LoadedMap) -> None:
        self.layer = layer
        hex_centres = {at: loaded_map.layout.centre(at) for at in layer.tiles}
        self._hexes = sorted(layer.tiles, key=lambda at: hex_centres[at][::-1])
        sprites = [layer.tiles[at] for at in self._hexes]
        reach = {sprite: tuple(extent(sprite) / 2) for sprite in set(sprites)}
        self._reach = np.array([reach[sprite] for sprite in sprites])
        self._centres = np.array([hex_centres[at] for at in self._hexes], dtype=float)
        self._centres += np.array([sprite.shift for sprite in sprites]) + layer.offset
        self.bounds = _around(self._centres, self._reach)

    def shown(
        self, scale: float, origin: Vector2, size: tuple[int, int]
    ) -> Iterator[tuple[Hex, Sprite, Vector2]]:
        centres = self._centres * scale - tuple(origin)
        reach = self._reach * scale + 2
        (inside,) = np.nonzero(((centres + reach > 0) & (centres - reach < size)).all(axis=1))
        for index, centre in zip(inside.tolist(), centres[inside].tolist(), strict=True):
            at = self._hexes[index]
            yield at, self.layer.tiles[at], Vector2(centre)


def _around(centres: np.ndarray, reach: np.ndarray) -> FRect:
    least, most = (centres - reach).min(axis=0), (centres + reach).max(axis=0)
    return FRect(least.tolist(), (most - least).tolist())


def _box(decal: Decal) -> FRect:
    size = extent(decal.sprite)
    return FRect(Vector2(decal.centre) + decal.sprite.shift - size / 2, size)


def _copies(decal: Decal, area: FRect) -> list[Vector2]:
    """The centre of each copy of a decal that shows. Only an image layer repeats."""
    box = _box(decal)

    def steps(repeats: bool, start: float, length: float, low: float, high: float) -> range:
        if repeats and length:
            return range(floor((low - start) / length), ceil((high - start) / length))
        return range(start < high and start + length > low)

    cols = steps(decal.repeat_x, box.x, box.width, area.left, area.right)
    rows = steps(decal.repeat_y, box.y, box.height, area.top, area.bottom)
    if len(cols) * len(rows) > _MAX_REPEATS:
        return []
    return [Vector2(box.move(col * box.w, row * box.h).center) for row in rows for col in cols]


def _too_large(sprite: Sprite, scale: float) -> bool:
    return (max(sprite.size) * scale) ** 2 > MAX_SPRITE_PIXELS


def _blit(canvas: Surface, surface: Surface, centre: Vector2) -> None:
    left, top = centre.x - surface.width / 2, centre.y - surface.height / 2
    canvas.blit(surface, (floor(left + 0.5), floor(top + 0.5)))


def _stand_in_colour(terrain: Terrain) -> str:
    """For a tile whose picture is missing."""
    if not terrain.walkable:
        return "#23222b" if terrain.wall else "#7a5c3a"
    return "#2c4a66" if terrain.water else "#5c5546" if terrain.rough else "#6b6a73"
