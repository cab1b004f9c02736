"""SVG art and smooth shapes as surfaces. All are cached and shared: do not draw on them."""

import re
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from game.disk.errors import FileError
from game.disk.folders import ASSETS
from game.widgets.theme import Colour

Size = tuple[int, int]

_PIXEL_BUDGET = 12_000_000  # room for one picture that fills a 4K screen, and the icons on it
_LEADS_OUT = re.compile(r"^/|\.\.|[\\:]")
_STAND_INS = {"faces": "faces/unknown", "props": "props/item", "backdrops": "backdrops/dark"}
_FALLBACK = (
    b'<svg viewBox="0 0 24 24" width="24" height="24">'
    b'<path d="M12 4l7 4v8l-7 4-7-4V8z" fill="none" stroke="#9995a8" stroke-width="1.5"/></svg>'
)
_pictures: OrderedDict[tuple[str | Path, Size, Colour | None, bool], pygame.Surface] = OrderedDict()


def picture(
    art: str | Path, size: Size, tint: Colour | None = None, cover: bool = False
) -> pygame.Surface:
    """An SVG fitted in `size`, or cropped to `cover` it. Strings name files in assets/art."""
    key = (art, size, tint, cover)
    if key not in _pictures:
        _pictures[key] = _load(art, (max(1, size[0]), max(1, size[1])), cover)
        if tint:
            _pictures[key].fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        held = sum(image.width * image.height for image in _pictures.values())
        while len(_pictures) > 1 and (held > _PIXEL_BUDGET or len(_pictures) > 512):
            oldest = _pictures.popitem(last=False)[1]
            held -= oldest.width * oldest.height
    _pictures.move_to_end(key)
    return _pictures[key]


def _load(art: str | Path, size: Size, cover: bool) -> pygame.Surface:
    if isinstance(art, str) and ":" in art:
        return _load_from_a_mod(art, size, cover)
    path = ASSETS / "art" / f"{art.removesuffix('.svg')}.svg" if isinstance(art, str) else art
    try:
        # A name may come from a save, and must not lead out of the art folder.
        if isinstance(art, str) and _LEADS_OUT.search(art):
            raise ValueError(art)
        source = path.read_bytes()
        if not cover:
            return _quick_to_blend(pygame.image.load_sized_svg(BytesIO(source), size))
        shape = pygame.image.load_sized_svg(BytesIO(source), (128, 128))
        zoom = max(size[0] / (shape.width - 1), size[1] / (shape.height - 1))
        whole = pygame.image.load_sized_svg(BytesIO(source), (round(128 * zoom),) * 2)
    except (OSError, ValueError, ZeroDivisionError, pygame.error):
        return pygame.image.load_sized_svg(BytesIO(_FALLBACK), size)
    cropped = pygame.Surface(size)
    cropped.blit(whole, whole.get_rect(center=cropped.get_rect().center))
    return cropped


def _load_from_a_mod(art: str, size: Size, cover: bool) -> pygame.Surface:
    """For a name such as "faces/docks:witch". Once its mod is gone, a plain one stands in."""
    from game.disk.mod_files import find_picture
    from game.tiled import images as files
    from game.tiled.loaded_map import Image

    folder, _, id = art.partition("/")
    with suppress(FileError):
        if path := find_picture(id):
            width, height = files.measure_within_limits(path)
            if files.is_svg(path):
                return _load(path, size, cover)
            whole = files.decode(Image(path, (width, height)))
            if cover:
                whole = whole.subsurface(_part_shaped_like(size, whole.get_rect()))
            fitted = size if cover else _part_shaped_like(whole.size, pygame.Rect(0, 0, *size)).size
            return pygame.transform.smoothscale(whole, fitted)
    return _load(_STAND_INS.get(folder, "title"), size, cover)


def _part_shaped_like(shape: Size, whole: pygame.Rect) -> pygame.Rect:
    part = pygame.Rect((0, 0), shape).fit(whole)
    return pygame.Rect(part.topleft, (max(1, part.width), max(1, part.height))).clamp(whole)


def _quick_to_blend(image: pygame.Surface) -> pygame.Surface:
    """SVGs load with their channels in an order that takes SDL's slowest path."""
    copy = pygame.Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy


def _paint(kind: str, colour: Colour) -> str:
    return f'{kind}="{colour[:7]}" {kind}-opacity="{pygame.Color(colour).a / 255}"'


@lru_cache(maxsize=256)
def rounded(size: Size, radius: int, fill: Colour, edge: Colour, line: int) -> pygame.Surface:
    """A small anti-aliased box with an outline `line` pixels thick."""
    width, height = size
    source = (
        f'<svg width="{width}" height="{height}"><rect x="{line / 2}" y="{line / 2}" '
        f'width="{width - line}" height="{height - line}" rx="{max(0, radius - line / 2)}" '
        f'{_paint("fill", fill)} {_paint("stroke", edge)} stroke-width="{line}"/></svg>'
    )
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()


@lru_cache(maxsize=128)
def bands(
    width: int, radius: int, fill: Colour, edge: Colour, line: int
) -> tuple[pygame.Surface, pygame.Surface, pygame.Surface]:
    """A box of any height as its top, a strip to repeat, and its bottom.

    Strips take little memory, and an opaque one is copied without blending.
    """
    cap = max(radius, line)
    side = 2 * cap + 1
    model = rounded((side, side), radius, fill, edge, line)
    wide = pygame.Surface((width, side), pygame.SRCALPHA)
    wide.blit(
        pygame.transform.scale(model.subsurface(cap, 0, 1, side), (width - 2 * cap, side)), (cap, 0)
    )
    wide.blit(model, (0, 0), (0, 0, cap, side))
    wide.blit(model, (width - cap, 0), (cap + 1, 0, cap, side))
    strip = pygame.transform.scale(wide.subsurface(0, cap, width, 1), (width, 24))
    if pygame.Color(fill).a == 255 and (not line or pygame.Color(edge).a == 255):
        strip = strip.convert()
    return wide.subsurface(0, 0, width, cap), strip, wide.subsurface(0, cap + 1, width, cap)
