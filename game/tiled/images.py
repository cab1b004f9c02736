"""Picture files: measured from their headers, so that nothing huge is ever decoded."""

import io
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from game.disk import limits
from game.disk.errors import FileError
from game.tiled.loaded_map import Image

if TYPE_CHECKING:
    import pygame

# pytmx imports pygame too, which would otherwise greet everyone on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_NAMED_COLOUR = re.compile(
    rb"""((?:fill|stroke|stop-color) ?[=:] ?["']?)(?!(?:green|gr[ae]y)\b)([A-Za-z]+)"""
)
"""Green and grey are left to SDL, as pygame's are lighter than an SVG's."""
_SVG_ROOT = re.compile(rb"<svg\b[^<>]{0,4000}>")
_PIXELS_IN = {b"": 1, b"px": 1, b"pt": 90 / 72, b"mm": 90 / 25.4, b"cm": 90 / 2.54, b"in": 90}
"""Tiled draws an SVG at 90 pixels to the inch."""
_DECIMAL = rb"\d{1,9}(?:\.\d*)?"


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def measure(path: Path, embedded: bytes = b"") -> tuple[int, int]:
    return _size(embedded or limits.read_bytes(path, limits.MAX_IMAGE_BYTES), path)


def measure_within_limits(path: Path) -> tuple[int, int]:
    """For a mod's face, item or scene, which may be drawn many times over."""
    size = _size(limits.read_bytes(path, limits.MAX_ART_BYTES), path)
    if not is_svg(path):
        limits.check(max(size), limits.MAX_ART_SIDE, "pixels on a side", path)
    return size


def decode(image: Image, svg_size: tuple[int, int] | None = None) -> "pygame.Surface":
    """The picture with an alpha channel. Needs no window."""
    import pygame

    data = image.embedded or limits.read_bytes(image.path, limits.MAX_IMAGE_BYTES)
    if _size(data, image.path) != image.size:
        raise FileError(image.path, "the picture has changed since the map was opened")
    try:
        if is_svg(image.path):
            loaded = pygame.image.load_sized_svg(io.BytesIO(_in_hex(data)), svg_size or image.size)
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


def _in_hex(svg: bytes) -> bytes:
    """SDL knows ten colours by name, and draws any other grey."""
    from pygame.colordict import THECOLORS

    def spelled(match: re.Match[bytes]) -> bytes:
        colour = THECOLORS.get(match[2].decode().lower())
        return match[1] + b"#%02x%02x%02x" % colour[:3] if colour else match[0]

    return _NAMED_COLOUR.sub(spelled, svg)


def _size(data: bytes, path: Path) -> tuple[int, int]:
    measure_format = {".svg": _svg_size, ".tga": _tga_size}.get(path.suffix.lower(), _raster_size)
    match measure_format(data):
        case (int(width), int(height)) if width > 0 and height > 0:
            return width, height
    raise FileError(path, "this is not a PNG, JPEG, GIF, BMP, TGA, WebP or SVG picture")


def _raster_size(data: bytes) -> tuple[int, ...] | None:
    import imagesize  # here, so that commands which open no map do not wait for it

    # Tiled and pygame both ignore a photograph's EXIF rotation.
    return tuple(imagesize.get(io.BytesIO(data), exif_rotation=False))


def _tga_size(data: bytes) -> tuple[int, ...] | None:
    """imagesize does not know TGA."""
    return int.from_bytes(data[12:14], "little"), int.from_bytes(data[14:16], "little")


def _svg_size(data: bytes) -> tuple[int, ...] | None:
    """imagesize ignores `viewBox`, and would give the size of the first shape in its place."""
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
