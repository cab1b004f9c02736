"""A loaded map: the board for the rules, and the scenery for the view."""

from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from game.tiled.layout import Layout, Point
from rules.board.hexes import Hex
from rules.board.terrain import Board

Tint: TypeAlias = tuple[int, int, int, int]
"""Multiplies red, green, blue and alpha. It includes the layer's opacity."""
UNTINTED: Tint = (255, 255, 255, 255)


class Image(Struct, frozen=True):
    """A picture file that has been measured but not decoded."""

    path: Path
    size: tuple[int, int]
    transparent: str = ""
    """The colour, as #rrggbb, to draw as clear. Empty if there is none."""
    embedded: bytes = b""
    """The picture itself, if it is kept inside the map. Then `path` only gives its kind."""


NO_PICTURE = Image(Path(), (1, 1))
"""Of a tile that the map uses and no tileset has. Its hex is drawn in a plain colour."""


class Sprite(Struct, frozen=True, cache_hash=True):
    """Part of a picture, stretched to a size, then flipped, then turned about its centre."""

    image: Image
    clip: tuple[int, int, int, int]
    size: Point
    flip_x: bool = False
    flip_y: bool = False
    degrees: float = 0.0
    """Clockwise."""
    shift: Point = (0.0, 0.0)
    """How far its centre is from the centre of the hex or object that shows it."""


class TileLayer(Struct, frozen=True):
    tiles: dict[Hex, Sprite]
    offset: Point = (0.0, 0.0)
    """How far the layer is drawn from the layout's hexes, in map pixels."""
    tint: Tint = UNTINTED


class Decal(Struct, frozen=True):
    """A tile object or an image layer."""

    sprite: Sprite
    centre: Point
    tint: Tint = UNTINTED
    repeat_x: bool = False
    repeat_y: bool = False


class LoadedMap(Struct, frozen=True):
    path: Path
    title: str
    description: str
    board: Board
    layout: Layout
    scenery: tuple[TileLayer | Decal, ...]
    """In drawing order, bottom first."""
    lights: tuple[Hex, ...] = ()
    notices: tuple[str, ...] = ()
    """What the map's author should know: guesses that were made, and things left out."""

    @property
    def hexes(self) -> int:
        """How many cells have a tile on a visible layer."""
        return len(self.board.cells)

    @property
    def images(self) -> tuple[Image, ...]:
        found: dict[Image, None] = {}
        for part in self.scenery:
            sprites = part.tiles.values() if isinstance(part, TileLayer) else [part.sprite]
            found |= dict.fromkeys(sprite.image for sprite in dict.fromkeys(sprites))
        return tuple(image for image in found if image is not NO_PICTURE)
