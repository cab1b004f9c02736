"""Scenery for a bare board, from the stock tileset."""

from msgspec.structs import replace

from game.disk.folders import MAPS
from game.tiled.document import Documents
from game.tiled.layout import FLAT, POINTY
from game.tiled.load import terrain_from
from game.tiled.loaded_map import LoadedMap, Sprite, TileLayer
from game.tiled.objects import rotated
from game.tiled.tilesets import PictureCache, Tileset
from game.tiled.vocabulary import Notices, class_of, terrain_of
from rules.board.hexes import Hex
from rules.board.terrain import Board, Terrain

STOCK_TILESET = MAPS / "tiles" / "city.tsx"


def plain_map(board: Board) -> LoadedMap:
    """Paving everywhere, and over it the tiles whose properties match each hex's terrain."""
    stock = _stock_sprites(board.pointy)
    layers: list[dict[Hex, Sprite]] = [{}, {}, {}]
    for at, terrain in board.cells.items():
        level = min(
            (kind for kind in stock if kind == Terrain(elevation=kind.elevation)),
            key=lambda kind: abs(kind.elevation - terrain.elevation),
        )
        surface = Terrain(water=terrain.water, rough=terrain.rough and not terrain.water)
        obstacle = Terrain(wall=terrain.wall, cover=terrain.cover and not terrain.wall)
        for layer, kind in zip(layers, (level, surface, obstacle), strict=True):
            if layer is layers[0] or kind != Terrain():
                layer[at] = stock[kind][at % len(stock[kind])]
    scenery = tuple(TileLayer(tiles) for tiles in layers if tiles)
    return LoadedMap(STOCK_TILESET, "", "", board, POINTY if board.pointy else FLAT, scenery)


def _stock_sprites(pointy: bool) -> dict[Terrain, list[Sprite]]:
    """For each terrain, the tiles of the first class that has it."""
    documents = Documents(STOCK_TILESET)
    tileset = Tileset(documents.open(STOCK_TILESET, "tileset"), PictureCache(documents))
    classes: dict[Terrain, str] = {}
    sprites: dict[Terrain, list[Sprite]] = {}
    for number, node in tileset.tiles.items():
        values = terrain_of(node, node.place, Notices())
        terrain = terrain_from(values)
        if values.get("light"):
            continue
        first_class = classes.setdefault(terrain, class_of(node))
        if class_of(node) == first_class and (tile := tileset.tile(number)):
            sprite = tile.on_hex(FLAT)
            sprites.setdefault(terrain, []).append(_turned(sprite) if pointy else sprite)
    return sprites


def _turned(sprite: Sprite) -> Sprite:
    """The stock tiles are flat-topped. A twelfth of a turn makes them pointy."""
    return replace(sprite, degrees=30, shift=rotated(sprite.shift, 30))
