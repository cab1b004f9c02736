"""Starts, props and zones, from the objects that mark them."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.disk import limits
from game.tiled.layout import Layout, Point
from game.tiled.vocabulary import Notices
from rules.board.hexes import Hex
from rules.board.terrain import Board, Placed, Start, Terrain


def marked_board(
    cells: dict[Hex, Terrain], markers: list[Any], layout: Layout, file: Path, notices: Notices
) -> Board:
    """`markers` are pytmx objects. One that cannot be used is left out, with a notice."""
    starts: dict[Hex, Start] = {}
    props = []
    zones = _Zones(cells, layout, file)
    for marker in markers:
        outline = marker.apply_transformations()
        at = layout.hex_under(*middle(outline))
        values, fault = marker.properties, ""
        hexes = zones.within(outline) if marker.type == "zone" else []
        if not hexes and at not in cells:
            fault = "it is not on a tile"
        elif marker.type == "zone":
            fault = "" if marker.name else "a zone needs a name"
            if not fault:
                zones.hexes.setdefault(marker.name, set()).update(hexes or [at])
        elif marker.type == "prop":
            kind = values.get("kind") or marker.name
            fault = "" if kind else 'a prop needs the property "kind"'
            if not fault:
                props.append(Placed(kind, at))
        elif not (fault := _start_fault(cells[at], at in starts)):
            if "side" not in values:
                notices.add(marker.place, 'it has no usable "side", so it is a start for side 1')
            starts[at] = Start(at, values.get("side", 1) - 1, values.get("facing"), marker.name)
        if fault:
            notices.add(marker.place, f"it is left out, because {fault}")
    named = {name: tuple(sorted(hexes)) for name, hexes in zones.hexes.items()}
    return Board(cells, tuple(starts.values()), tuple(props), named, layout.pointy)


def _start_fault(terrain: Terrain, taken: bool) -> str:
    if not terrain.walkable:
        return "no one can stand in a wall or in cover"
    return "another start is on the same hex" if taken else ""


def middle(outline: list[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class _Zones:
    def __init__(self, cells: dict[Hex, Terrain], layout: Layout, file: Path) -> None:
        self.hexes: dict[str, set[Hex]] = {}
        self._all = np.array(list(cells), dtype=np.int64)
        self._x, self._y = np.array([layout.centre(at) for at in cells]).reshape(-1, 2).T
        self._file = file
        self._covered = 0

    def within(self, outline: list[Point]) -> list[Hex]:
        """The hexes whose centres a polygon holds."""
        xs, ys = zip(*outline, strict=True)
        x, y = self._x, self._y
        near = (min(xs) <= x) & (x <= max(xs)) & (min(ys) <= y) & (y <= max(ys))
        self._covered += int(near.sum())
        limits.check(self._covered, limits.MAX_ZONE_HEXES, "hexes in zones", self._file)
        hexes: list[Hex] = self._all[near][_inside(x[near], y[near], outline)].tolist()
        return hexes


def _inside(x: NDArray[Any], y: NDArray[Any], outline: list[Point]) -> NDArray[np.bool_]:
    """A point is inside when a ray from it crosses the outline an odd number of times."""
    inside = np.zeros(len(x), dtype=bool)
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
        if abs(y1 - y0) > 1e-9:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside
