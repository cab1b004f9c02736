"""Open a Tiled map. No window opens and no picture is decoded."""

import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.disk import limits
from game.disk.errors import FileError
from game.disk.folders import modified_time
from game.tiled import images
from game.tiled.layout import Cell, Layout
from game.tiled.loaded_map import Decal, LoadedMap, Sprite, TileLayer, Tint
from game.tiled.markers import marked_board, middle
from game.tiled.normalise import normalise, span
from game.tiled.vocabulary import TERRAIN, Notices, Values, merge_terrain
from rules.board.hexes import Hex
from rules.board.starts import sides_can_meet, with_starts
from rules.board.terrain import Board, Terrain

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def cached_map(path: Path) -> LoadedMap:
    """A map, read again only once its file has changed."""
    return _load_once(path, modified_time(path))


@lru_cache(maxsize=32)
def _load_once(path: Path, modified: int) -> LoadedMap:
    """`modified` is only there to be part of the cache's key."""
    return load_map(path)


def load_map(path: Path) -> LoadedMap:
    pytmx = _pytmx()
    notices = Notices()
    root, layout, sprites = normalise(path, notices)
    tiled = pytmx.TiledMap(invert_y=False).parse_xml(root)
    markers, *layers = sorted(tiled.layers, key=lambda layer: layer.id)
    placed = {
        layer.id: _placed_tiles(layer)
        for layer in layers
        if isinstance(layer, pytmx.TiledTileLayer)
    }
    layout = _fit_layout(
        layout, [(layer, placed[layer.id]) for layer in layers if layer.id in placed], path
    )
    # pytmx numbers tiles anew, in the order that it meets them.
    sprite_of = {gid: sprites[tiled_gid - 1] for gid, tiled_gid in tiled.tiledgidmap.items()}

    ground: dict[Hex, Values] = {}
    scenery: list[TileLayer | Decal] = []
    for layer in layers:
        if layer.id not in placed:
            scenery += [_decal(thing, layer, sprite_of[thing.gid]) for thing in layer]
            continue
        gids = {layout.hex_of(*cell): gid for cell, gid in placed[layer.id].items()}
        _add_terrain(ground, gids, layer, tiled)
        offset = (layer.shift_x - layout.offset[0], layer.shift_y - layout.offset[1])
        tiles = {at: sprite_of[gid] for at, gid in gids.items()}
        scenery.append(TileLayer(tiles, offset, _tint(layer)))

    cells = {at: terrain_from(ground[at]) for at in sorted(ground)}
    drawn = marked_board(cells, list(markers), layout, path, notices)
    board = with_starts(drawn)
    return LoadedMap(
        path=path,
        title=" ".join(tiled.properties.get("title", "").split()) or path.stem,
        description=tiled.properties.get("description", ""),
        board=board,
        layout=layout,
        scenery=tuple(scenery),
        lights=tuple(at for at in cells if ground[at].get("light")),
        notices=(*_summary(drawn, board, has_terrain=any(ground.values())), *notices.lines()),
    )


@cache
def _pytmx() -> Any:
    """pytmx imports pygame if it can, which a command with no window should not wait for."""
    blocked = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
    # Importing a module whose entry is None raises ImportError, which pytmx handles.
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    try:
        import pytmx
    finally:
        for name in blocked:
            del sys.modules[name]
    return pytmx


def check_images(loaded_map: LoadedMap) -> tuple[FileError, ...]:
    """The pictures that are missing or broken. The map plays without them, in plain colours."""
    faults = []
    for image in loaded_map.images:
        try:
            images.decode(image)
        except FileError as fault:
            faults.append(fault)
    return tuple(faults)


def terrain_from(values: Values) -> Terrain:
    return Terrain(
        wall=bool(values.get("wall")),
        cover=bool(values.get("cover")),
        rough=bool(values.get("rough")),
        water=bool(values.get("water")),
        elevation=int(values.get("elevation", 0)),
    )


def _placed_tiles(layer: Any) -> dict[Cell, int]:
    left, top = int(layer.x), int(layer.y)
    return {(left + col, top + row): gid for col, row, gid in layer.iter_data() if gid}


def _fit_layout(layout: Layout, layers: list[tuple[Any, dict[Cell, int]]], path: Path) -> Layout:
    """Move the layout to where the tiles are: an infinite map may be drawn anywhere."""
    if not layers:
        return layout
    cells: dict[Cell, int] = {}
    for _, placed in layers:
        cells |= placed
        limits.check(len(cells), limits.MAX_HEXES, "hexes", path)
    cols, rows = span(cells, path)
    if min(cols.start, rows.start) < 0 or max(cols.stop, rows.stop) > limits.MAX_MAP_SPAN:
        layout = replace(layout, first=(cols.start & ~1, rows.start & ~1))
    fullest, _ = max(layers, key=lambda pair: len(pair[1]))
    return replace(layout, offset=(fullest.shift_x, fullest.shift_y))


def _add_terrain(ground: dict[Hex, Values], gids: dict[Hex, int], layer: Any, tiled: Any) -> None:
    def terrain(properties: Values) -> Values:
        return {name: value for name, value in properties.items() if name in TERRAIN}

    adds = {
        gid: merge_terrain(
            terrain(layer.properties), terrain(tiled.get_tile_properties_by_gid(gid))
        )
        for gid in set(gids.values())
    }
    for at, gid in gids.items():
        ground[at] = merge_terrain(ground[at], adds[gid]) if at in ground else adds[gid]


def _decal(thing: Any, layer: Any, sprite: Sprite) -> Decal:
    x, y = middle(thing.apply_transformations())
    repeats = (thing.properties.get(name, False) for name in ("repeat_x", "repeat_y"))
    red, green, blue, alpha = _tint(layer)
    tint = red, green, blue, round(alpha * thing.properties.get("alpha", 1))
    return Decal(sprite, (x + layer.shift_x, y + layer.shift_y), tint, *repeats)


def _tint(layer: Any) -> Tint:
    red, green, blue, alpha = bytes.fromhex(layer.tintcolor)
    return red, green, blue, alpha


def _summary(drawn: Board, board: Board, has_terrain: bool) -> list[str]:
    lines = []
    if board.cells and not has_terrain:
        lines.append("No tile has a terrain property, so the map plays as open ground.")
    picked = sorted({start.side + 1 for start in board.starts[len(drawn.starts) :]})
    if not board.starts:
        lines.append("The map has no room for a fight: too few open hexes join up.")
    elif picked:
        sides = " and ".join(f"side {side}" for side in picked)
        lines.append(f"Starting places were picked for {sides}, as the map marks none.")
    elif not sides_can_meet(board):
        lines.append("The sides cannot walk to each other from their starts.")
    return lines
