"""Running totals for one map and the files that it links to, each held to its limit."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from game.disk import limits

BYTES_PER_CELL = 4
_MAX_CELLS = limits.MAX_UNPACKED_BYTES // BYTES_PER_CELL


@dataclass(frozen=True, eq=False)
class Resource:
    """Something that a map may hold only so much of. `noun` is for the error message alone."""

    limit: int
    noun: str


FILES = Resource(limits.MAX_LINKED_FILES, "tilesets and templates")
BYTES = Resource(limits.MAX_FILE_BYTES, "bytes in the map and its tilesets")
ELEMENTS = Resource(limits.MAX_ELEMENTS, "elements")
LAYERS = Resource(limits.MAX_LAYERS, "layers")
CELLS = Resource(_MAX_CELLS, "cells in all layers")
SPANNED_CELLS = Resource(_MAX_CELLS, "cells between outermost tiles")
PLACED_TILES = Resource(limits.MAX_PLACED_TILES, "tiles in all layers")
DIFFERENT_TILES = Resource(limits.MAX_DIFFERENT_TILES, "different tiles")
OBJECTS = Resource(limits.MAX_OBJECTS, "objects")
OBJECT_PROPERTIES = Resource(limits.MAX_ELEMENTS, "properties on objects")
POINTS = Resource(limits.MAX_POINTS, "points in shapes")
PICTURES = Resource(limits.MAX_IMAGES, "pictures")
PIXELS = Resource(limits.MAX_IMAGE_PIXELS, "pixels in pictures")


class Budget:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._used: Counter[Resource] = Counter()

    def spend(self, count: int, resource: Resource) -> None:
        """Add to a total, and raise a FileError once it is past its limit."""
        self._used[resource] += count
        limits.check(self._used[resource], resource.limit, resource.noun, self._file)
