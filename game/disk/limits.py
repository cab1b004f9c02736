"""How much the game will read. Each limit is far above real use; the docs state them."""

import os
import stat
from pathlib import Path

from game.disk.errors import FileError

MEGABYTE = 1 << 20

MAX_TEXT_BYTES = 1 * MEGABYTE
"""A file that a person types: a fighter, a scenario, the settings."""
MAX_FILE_BYTES = 16 * MEGABYTE
"""A save, or a map together with its tilesets and templates."""
MAX_IMAGE_BYTES = 64 * MEGABYTE
MAX_UNPACKED_BYTES = 16 * MEGABYTE
"""What one file may decompress to. A cell of a map layer takes four bytes."""
MAX_PAYLOAD_BYTES = 64 * MEGABYTE
"""What a save or a replay may unpack to."""
MAX_FRAMES = 200_000
"""Commands in one saved fight."""
MAX_MOD_FILES = 2_000
MAX_ZIP_BYTES = 64 * MEGABYTE
MAX_MOD_BYTES = 128 * MEGABYTE
"""What a mod's zip may unpack to."""
MAX_ART_BYTES = 4 * MEGABYTE
MAX_ART_SIDE = 2_048
"""A mod's face, item or scene. The side is in pixels, and does not bind an SVG."""
MAX_NESTING = 32
MAX_ELEMENTS = 300_000
"""XML elements, or JSON objects and lists, in one file."""
MAX_FIGHTERS = 100

MAX_HEXES = 100_000
MAX_MAP_SPAN = 1_000
"""Columns or rows between the outermost tiles."""
MAX_LAYERS = 256
MAX_PLACED_TILES = 500_000
MAX_OBJECTS = 5_000
MAX_PROPERTIES = 500
"""On any one tile, layer or object."""
MAX_SHAPE_POINTS = 1_000
MAX_POINTS = 250_000
"""The corners of all a map's markers together."""
MAX_ZONE_HEXES = 500_000
"""Hexes that the zones' bounding boxes cover, all together."""
MAX_LINKED_FILES = 1_000
"""Tilesets and templates that one map uses."""
MAX_IMAGES = 2_000
MAX_DIFFERENT_TILES = 20_000
MAX_IMAGE_PIXELS = 64_000_000
"""All the pictures that one map uses, together."""


def check(count: float, limit: int, what: str, file: Path | str, place: str = "") -> None:
    """Refuse a count that is past its limit."""
    if count > limit:
        raise FileError(file, f"too many {what}: the limit is {limit:,}", place)


def read_bytes(path: Path, max_bytes: int = MAX_FILE_BYTES, *, whole: bool = True) -> bytes:
    """An ordinary file's contents. One over `max_bytes` is refused, or cut short if not `whole`."""
    try:
        # Look before opening: opening a pipe would wait for ever.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise FileError(path, "this is a folder, not a file")
        if not stat.S_ISREG(mode):
            raise FileError(path, "this is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(min(max_bytes, os.fstat(file.fileno()).st_size) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise FileError(path, "there is no such file") from None
    except PermissionError:
        raise FileError(path, "you do not have permission to read this file") from None
    except OSError as error:
        raise FileError(path, f"the file cannot be read ({error.strerror})") from None
    except ValueError:
        raise FileError(path, "this is not a usable file name") from None
    if whole and len(data) > max_bytes:
        raise FileError(path, f"the file is too large: the limit is {max_bytes / MEGABYTE:g} MB")
    return data[:max_bytes]
