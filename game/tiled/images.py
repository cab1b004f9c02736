"""Picture files: measured from their headers, so that nothing huge is ever decoded."""

import io
import os
import re
import struct
from pathlib import Path
from typing import TYPE_CHECKING

from game.disk import limits
from game.disk.errors import FileError
from game.tiled.site import Image

if TYPE_CHECKING:
    import pygame

# pytmx imports pygame too, which would otherwise greet everyone on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_SVG_ROOT = re.compile(rb"<svg\b[^<>]{0,4000}>")
_PIXELS_IN = {b"": 1, b"px": 1, b"pt": 96 / 72, b"mm": 96 / 25.4, b"cm": 96 / 2.54, b"in": 96}
_DECIMAL = rb"\d{1,9}(?:\.\d*)?"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def measure(path: Path) -> tuple[int, int]:
    return _size(limits.read_bytes(path, limits.MAX_IMAGE_BYTES), path)


def decode(image: Image, svg_size: tuple[int, int] | None = None) -> "pygame.Surface":
    """The picture with an alpha channel. Needs no window."""
    import pygame

    data = limits.read_bytes(image.path, limits.MAX_IMAGE_BYTES)
    if _size(data, image.path) != image.size:
        raise FileError(image.path, "the picture has changed since the map was opened")
    try:
        if is_svg(image.path):
            loaded = pygame.image.load_sized_svg(io.BytesIO(data), svg_size or image.size)
        else:
            loaded = pygame.image.load(io.BytesIO(data), image.path.suffix)
    except pygame.error:
        raise FileError(image.path, "the picture is damaged") from None
    surface = pygame.Surface(loaded.size, pygame.SRCALPHA)
    surface.blit(loaded)
    if image.transparent:
        keyed = pygame.mask.from_threshold(surface, image.transparent, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface


def _size(data: bytes, path: Path) -> tuple[int, int]:
    try:
        size = _svg_size(data) if is_svg(path) else _raster_size(data, path)
    except (struct.error, IndexError):
        raise FileError(path, "the picture is damaged") from None
    if size is None or min(size) < 1:
        raise FileError(path, "this is not a PNG, JPEG, GIF, BMP, TGA, WebP or SVG picture")
    return size[0], size[1]


def _raster_size(data: bytes, path: Path) -> tuple[int, ...] | None:
    if data.startswith(b"\x89PNG") and data[12:16] == b"IHDR":
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<ii", data, 18)))
    if data.startswith(b"\xff\xd8"):
        at = 2
        while data[at + 1] not in _JPEG_FRAMES:
            at += 2 + struct.unpack_from(">H", data, at + 2)[0]
        return struct.unpack_from(">HH", data, at + 5)[::-1]
    if data[8:12] == b"WEBP":
        return _webp_size(data)
    return struct.unpack_from("<HH", data, 12) if path.suffix.lower() == ".tga" else None


def _webp_size(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(length & 0x3FFF for length in struct.unpack_from("<HH", data, 26))


def _svg_size(data: bytes) -> tuple[int, ...] | None:
    root = _SVG_ROOT.search(data)
    if root is None:
        return None
    lengths = [
        re.search(rb"\s%b\s*=\s*[\"'](%b)(px|pt|mm|cm|in|)[\"']" % (name, _DECIMAL), root[0])
        for name in (b"width", b"height")
    ]
    if all(lengths):
        return tuple(round(float(m[1]) * _PIXELS_IN[m[2]]) for m in lengths if m)
    box = re.search(
        rb"viewBox\s*=[^\"']*.[^\"']*?(%b)[\s,]+(%b)\s*[\"']" % ((_DECIMAL,) * 2), root[0]
    )
    return None if box is None else (round(float(box[1])), round(float(box[2])))
