"""A map's sprites at the size that they are shown, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil, floor, sqrt

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import SRCALPHA, FRect, Rect, Surface, Vector2

from game.disk.errors import FileError
from game.tiled import images
from game.tiled.loaded_map import UNTINTED, Image, Sprite, Tint

MAX_SPRITE_PIXELS = 2_000_000
"""A sprite larger than this on screen is drawn only in the part that shows."""
_MAX_SVG_PIXELS = 16_000_000
_MAX_CACHED_PIXELS = 24_000_000
_MAX_PIXEL_ART_SIZE = 64
"""Tiles up to this size are enlarged in blocks, not smoothly."""


class Sprites:
    def __init__(self) -> None:
        self._decoded: dict[Image, Surface | None] = {}
        self._cache: OrderedDict[Hashable, Surface] = OrderedDict()
        self._cached_pixels = 0

    def usable(self, image: Image) -> bool:
        if image not in self._decoded:
            try:
                self._decoded[image] = images.decode(image)
            except FileError:
                self._decoded[image] = None
        return self._decoded[image] is not None

    def whole(self, sprite: Sprite, scale: float, tint: Tint) -> Surface:
        return self.cached((sprite, scale, tint), lambda: self._make(sprite, scale, tint))

    def draw_part(
        self, canvas: Surface, sprite: Sprite, centre: Vector2, scale: float, tint: Tint
    ) -> None:
        """Draw as much of a large sprite as falls on the canvas."""
        left, top, width, height = sprite.clip
        flips = Vector2(-1 if sprite.flip_x else 1, -1 if sprite.flip_y else 1)
        stretch = Vector2(sprite.size[0] / width, sprite.size[1] / height)
        zoom = stretch.elementwise() * flips * scale
        half = Vector2(width, height) / 2
        corners = [
            (Vector2(x, y) - centre).rotate(-sprite.degrees).elementwise() / zoom + half
            for x in (0, canvas.width)
            for y in (0, canvas.height)
        ]
        xs, ys = zip(*corners, strict=True)
        x0, y0 = max(floor(min(xs)) - 1, 0), max(floor(min(ys)) - 1, 0)
        x1, y1 = min(ceil(max(xs)) + 1, width), min(ceil(max(ys)) + 1, height)
        if x0 >= x1 or y0 >= y1:
            return
        size = ((x1 - x0) * stretch.x, (y1 - y0) * stretch.y)
        part = replace(sprite, clip=(left + x0, top + y0, x1 - x0, y1 - y0), size=size)
        # Only a sprite stretched a thousandfold is still too large, and it has nothing to show.
        if max(extent(part)) * scale > 3 * max(*canvas.size, 1000):
            return
        surface = self._make(part, scale, tint, whole=sprite)
        middle = (Vector2(x0 + x1, y0 + y1) / 2 - half).elementwise() * zoom
        canvas.blit(surface, surface.get_rect(center=centre + middle.rotate(sprite.degrees)))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        surface = self._cache[key] = make()
        self._cached_pixels += surface.width * surface.height
        while self._cached_pixels > _MAX_CACHED_PIXELS:
            _, oldest = self._cache.popitem(last=False)
            self._cached_pixels -= oldest.width * oldest.height
        return surface

    def _make(
        self, sprite: Sprite, scale: float, tint: Tint, whole: Sprite | None = None
    ) -> Surface:
        size = (max(round(sprite.size[0] * scale), 1), max(round(sprite.size[1] * scale), 1))
        source = self._source(sprite, size)
        small = max((whole or sprite).clip[2:]) <= _MAX_PIXEL_ART_SIZE
        blocky = small and size[0] >= source.width and not images.is_svg(sprite.image.path)
        surface = pygame.transform.flip(source, sprite.flip_x, sprite.flip_y)
        if blocky:
            surface = pygame.transform.scale(surface, size)
        if surface.size != size or sprite.degrees:
            surface = _smoothly(surface, size, sprite.degrees)
        if tint != UNTINTED:
            surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    def _source(self, sprite: Sprite, size: tuple[int, int]) -> Surface:
        """The sprite's part of its picture. An SVG is drawn afresh, as near `size` as may be."""
        image, clip = sprite.image, FRect(sprite.clip)
        picture = self._decoded[image] or Surface((0, 0), SRCALPHA)
        if images.is_svg(image.path):
            width, height = image.size
            zoom = max(size[0] / clip.width, size[1] / clip.height)
            zoom = min(zoom, sqrt(_MAX_SVG_PIXELS / (width * height)))
            wanted = (ceil(width * zoom), ceil(height * zoom))
            picture = self.cached((image, wanted), lambda: _redrawn(image, wanted, picture))
            across, down = picture.width / width, picture.height / height
            clip = FRect(clip.x * across, clip.y * down, clip.w * across, clip.h * down)
        part = Rect([round(number) for number in clip]).clip(picture.get_rect())
        return picture.subsurface(part) if part else Surface((1, 1), SRCALPHA)


def extent(sprite: Sprite) -> Vector2:
    """The size of the upright box around a sprite, in map pixels."""
    along = Vector2(sprite.size[0], 0).rotate(sprite.degrees)
    down = Vector2(0, sprite.size[1]).rotate(sprite.degrees)
    return Vector2(abs(along.x) + abs(down.x), abs(along.y) + abs(down.y))


def seam_filler(tile: Surface) -> Surface:
    """The tile's solid shape, a pixel wider all round, to show through any crack beside it."""
    opaque = tile.copy()
    opaque.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    solid = Surface(tile.size, SRCALPHA)
    pygame.mask.from_surface(tile, 100).to_surface(solid, setsurface=opaque, unsetcolor=None)
    wider = Surface((tile.width + 2, tile.height + 2), SRCALPHA)
    wider.fblits([(solid, at) for at in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 1))])
    return wider


def _redrawn(image: Image, size: tuple[int, int], fallback: Surface) -> Surface:
    try:
        return images.decode(image, size)
    except FileError:  # The file has gone, or is too thin to draw at this size.
        return fallback


def _smoothly(surface: Surface, size: tuple[int, int], degrees: float) -> Surface:
    """Blend with colours weighted by alpha, or the black of clear pixels would darken edges."""
    surface = pygame.transform.smoothscale(surface.premul_alpha(), size)
    if degrees % 90:
        surface = pygame.transform.rotozoom(surface, -degrees, 1)
    else:
        surface = pygame.transform.rotate(surface, -degrees)
    colour, alpha = pygame.surfarray.pixels3d(surface), pygame.surfarray.pixels_alpha(surface)
    partial = np.nonzero((alpha > 0) & (alpha < 255))
    colour[partial] = np.minimum(colour[partial] * (255 / alpha[partial])[:, None], 255)
    # smoothscale rounds down, which would leave solid colour faintly see-through.
    alpha[alpha > 250] = 255
    return surface
