"""Small smooth sprites for the board and the log. All are cached and shared."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.widgets import images, text
from game.widgets.theme import SANS_BOLD, Colour

INK = "#0e0c18"
Blit = tuple[Surface, Vector2]

_PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def fill(colour: Colour) -> str:
    return f'fill="{colour[:7]}" fill-opacity="{pygame.Color(colour).a / 255:.2f}"'


def stroke(colour: Colour, width: float) -> str:
    return (
        f'stroke="{colour[:7]}" stroke-opacity="{pygame.Color(colour).a / 255:.2f}" '
        f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
    )


def from_svg(body: str, pixels: float, across: float = 100) -> Surface:
    """Render SVG shapes centred on (0, 0). The sprite is `across` SVG units, or `pixels`, wide."""
    side = max(2, round(pixels))
    box = f"{-across / 2} {-across / 2} {across} {across}"
    source = f'<svg width="{side}" height="{side}" viewBox="{box}">{body}</svg>'
    return pygame.image.load_sized_svg(BytesIO(source.encode()), (side, side)).convert_alpha()


def svg_in(body: str, box: Rect, scale: float) -> Surface:
    """Render the part of a drawing that falls in `box`, at `scale` pixels to an SVG unit."""
    source = (
        f'<svg width="{box.w}" height="{box.h}"><g stroke-linejoin="round" stroke-linecap="round" '
        f'transform="translate({-box.x} {-box.y}) scale({scale})">{body}</g></svg>'
    )
    return pygame.image.load_sized_svg(BytesIO(source.encode()), box.size).convert_alpha()


def cropped(body: str, bounds: tuple[float, float, float, float], scale: float) -> Blit:
    """A drawing within `bounds`, with no empty border, and its corner's offset from (0, 0)."""
    box = Rect([round(edge * scale) for edge in bounds])
    sprite = svg_in(body, box, scale)
    used = sprite.get_bounding_rect()
    return sprite.subsurface(used).copy(), Vector2(box.topleft) + used.topleft


def centred(sprite: Surface, at: Vector2) -> Blit:
    return sprite, round(at) - (sprite.width // 2, sprite.height // 2)


def stamp(onto: Surface, sprite: Surface, off_centre: tuple[float, float] | Vector2) -> None:
    onto.blit(*centred(sprite, Vector2(onto.get_rect().center) + off_centre))


@lru_cache(maxsize=256)
def lettering(words: str, pixels: int, colour: Colour) -> Surface:
    """Text cropped to its visible pixels, so that centring it looks right."""
    line = text.render(text.font_at(SANS_BOLD, pixels), words, colour)
    return line.subsurface(line.get_bounding_rect())


@lru_cache(maxsize=32)
def outlined(words: str, pixels: int, colour: Colour) -> Surface:
    """Lettering with an edge of ink, legible over anything."""
    edge, shadow = max(2, pixels // 9), lettering(words, pixels, INK)
    sprite = Surface(Vector2(shadow.size) + (2 * edge + 2,) * 2, SRCALPHA)
    for degrees in range(0, 360, 30):
        stamp(sprite, shadow, Vector2(edge, 0).rotate(degrees))
    stamp(sprite, lettering(words, pixels, colour), (0, 0))
    return sprite


@lru_cache(maxsize=64)
def dot(pixels: int, colour: Colour) -> Surface:
    return from_svg(f'<circle r="40" {fill(colour)} {stroke(INK + "90", 16)}/>', pixels)


@lru_cache(maxsize=128)
def arrowhead(pixels: int, degrees: int, colour: Colour) -> Surface:
    shape = f'd="M40 0-22 32-10 0-22-32Z" transform="rotate({degrees})"'
    return from_svg(f"<path {shape} {fill(colour)} {stroke(INK, 7)}/>", pixels)


@lru_cache(maxsize=128)
def dash(pixels: int, degrees: int, colour: Colour) -> Surface:
    shape = f'd="M-26 0H26" transform="rotate({degrees})"'
    return from_svg(
        f"<path {shape} {stroke(INK, 34)}/><path {shape} {stroke(colour, 19)}/>", pixels
    )


@lru_cache(maxsize=96)
def die(face: int, pixels: int, colour: Colour, degrees: int = 0) -> Surface:
    pips = "".join(
        f'<circle cx="{x * 22}" cy="{y * 22}" r="9.5" fill="{INK}"/>'
        for x, y in _PIPS.get(face, ())
    )
    cube = f'<rect x="-46" y="-46" width="92" height="92" rx="20" {fill(colour)}/>{pips}'
    turned = f'<g transform="rotate({degrees}) scale({0.84 if degrees else 1})">{cube}</g>'
    return from_svg(turned, pixels)


@lru_cache(maxsize=128)
def tag(words: str, pixels: int, colour: Colour, icon: str = "") -> Surface:
    """Words on a dark rounded label, legible over any ground."""
    face = text.font_at(SANS_BOLD, pixels)
    line = text.render(face, text.shorten(face, words, 22 * pixels), colour)
    height, pad = round(pixels * 1.6), round(pixels * 0.55)
    indent = round(pixels * 1.35) if icon else 0
    size = line.width + indent + 2 * pad, height
    sprite = Surface(size, SRCALPHA)
    pygame.draw.rect(sprite, INK + "e0", sprite.get_rect(), border_radius=height // 2)
    if icon:
        picture = images.picture(f"icons/{icon}", (round(pixels * 1.1),) * 2, colour)
        sprite.blit(picture, picture.get_rect(midleft=(pad, height // 2)))
    sprite.blit(line, (pad + indent, height // 2 - text.middle(face)))
    return sprite


def dimmed(sprite: Surface, opacity: int) -> Surface:
    """A see-through copy. This one is not cached."""
    copy = sprite.copy()
    # With `set_alpha`, it would take SDL's slowest path.
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
