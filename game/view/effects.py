"""Sparks, trails, splashes and flames. Lengths are in hundredths of a hex.

Each is a function from how far it has played (0 to 1) and a colour to SVG. Those that have a
direction point along the x axis.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import pi, sin

from pygame import Vector2

from game.view import shapes
from game.view.miniatures.outfits import shape
from game.view.shapes import INK, Blit, fill, stroke
from game.widgets.theme import Colour, faded

STEPS = 8
"""How many pictures an effect is played in."""
THROWN = "thrown:"
"""Followed by the name of a shape, it is that thing in flight."""
_WHITE, _WATER, _WOOD, _DUST = "#fffbea", "#9fd8ff", "#c88c50", "#cfc4b4"
_FLAME = "M0 0C-17 0-17-17-8-27-7-20-3-19-3-19-6-32 0-40 4-46 4-34 15-28 15-14 15-5 9 0 0 0Z"

_Painter = Callable[[float, Colour], str]
_PAINTERS: dict[str, tuple[_Painter, int]] = {}


def _effect(radius: int) -> Callable[[_Painter], _Painter]:
    """Registers a painter under its own name. It must keep within `radius`."""

    def register(painter: _Painter) -> _Painter:
        _PAINTERS[painter.__name__] = painter, radius
        return painter

    return register


def exists(kind: str) -> bool:
    return kind in _PAINTERS


@lru_cache(maxsize=192)
def sprite(kind: str, step: int, degrees: int, colour: Colour, breadth: int) -> Blit:
    """The picture, and its corner's offset from where the effect is."""
    if kind.startswith(THROWN):
        svg, radius = _thrown(kind.removeprefix(THROWN)), 70
    else:
        painter, radius = _PAINTERS[kind]
        svg = painter((step + 0.5) / STEPS, colour)
    # What points left is a mirror image, so that its top stays on top.
    flip = -1 if 90 < degrees < 270 else 1
    turned = f'<g transform="rotate({degrees}) scale(1 {flip})">{svg}</g>'
    return shapes.cropped(turned, (-radius, -radius, 2 * radius, 2 * radius), breadth / 100)


def _thrown(name: str) -> str:
    held = shape(name)
    wake = f'<path d="M-66-4H-20M-58 4H-14" {stroke(_WHITE + "90", 2)}/>'
    placed = f'transform="translate({-held.length / 3} 0)" stroke="{INK}" stroke-width="2.4"'
    return f"{wake}<g {placed}>{held.svg}</g>"


def _fading(colour: Colour, t: float) -> Colour:
    return faded(colour, min(1, 2.2 * (1 - t)))


def _scattered(count: int, spread: float = 360) -> Iterator[tuple[Vector2, float]]:
    """Directions about the x axis, each with a size from 0.6 to 1: uneven, yet always the same."""
    for n in range(count):
        yield Vector2(1, 0).rotate(spread * ((n + 0.5) / count - 0.5)), 0.6 + n * 0.618 % 1 * 0.4


def _at(point: Vector2, degrees: float = 0, scale: float = 1) -> str:
    x, y = point
    return f'transform="translate({x:.1f} {y:.1f}) rotate({degrees:.0f}) scale({scale:.2f})"'


def _disc(at: Vector2, radius: float, colour: Colour) -> str:
    return f'<circle cx="{at.x:.1f}" cy="{at.y:.1f}" r="{radius:.1f}" {fill(colour)}/>'


def _rays(count: int, near: float, far: float, line: str, spread: float = 360) -> str:
    ends = ((way * near * size, way * far * size) for way, size in _scattered(count, spread))
    path = "".join(f"M{a.x:.1f} {a.y:.1f}L{b.x:.1f} {b.y:.1f}" for a, b in ends)
    return f'<path d="{path}" {line}/>'


def _star(radius: float, paint: str, spikes: int = 8) -> str:
    tips = (
        way * radius * (size if n % 2 else 0.38)
        for n, (way, size) in enumerate(_scattered(spikes * 2))
    )
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in tips)}" {paint}/>'


@_effect(48)
def impact(t: float, colour: Colour) -> str:
    rays = _rays(7, 16 + 26 * t, 30 + 16 * t, stroke(_fading(colour, t), 3.5 - 2 * t))
    if t > 0.55:
        return rays
    size = 30 - 26 * t
    return rays + _star(size, f"{fill(colour)} {stroke(INK, 2)}") + _star(size * 0.6, fill(_WHITE))


@_effect(48)
def sparks(t: float, colour: Colour) -> str:
    glint = "M0-26 4-4 26 0 4 4 0 26-4 4-26 0-4-4Z"
    svg = _rays(9, 8 + 34 * t, 24 + 22 * t, stroke(_fading(colour, t), 2.6))
    return svg + f'<path d="{glint}" {_at(Vector2(), 20, 1 - t)} {fill(_WHITE)}/>'


@_effect(62)
def ward(t: float, colour: Colour) -> str:
    """A wall that a blow stops at."""
    arc = f'd="M{14 + 4 * t:.1f}-36Q{50 + 4 * t:.1f} 0 {14 + 4 * t:.1f} 36" fill="none"'
    lines = ((faded(colour, 0.35 * (1 - t)), 17), (_fading(colour, t), 8), (_fading(_WHITE, t), 3))
    return "".join(f"<path {arc} {stroke(*line)}/>" for line in lines)


@_effect(56)
def shards(t: float, colour: Colour) -> str:
    paint = f"{fill(_fading(colour, t))} {stroke(_fading(INK, t), 1.5)}"
    places = (_at(way * (14 + 34 * t) * size, 400 * t * size, size) for way, size in _scattered(7))
    return "".join(f'<path d="M-7-4 8-1-3 6Z" {at} {paint}/>' for at in places)


@_effect(50)
def crack(t: float, colour: Colour) -> str:
    """A shield that splits in two."""
    paint = f"{fill(_fading(colour, t))} {stroke(_fading(INK, t), 2.2)}"
    halves = ("M0-17-14-13V1Q-12 12 0 18L-3 7 3 1-4-7Z", "M0-17 14-13V1Q12 12 0 18L-3 7 3 1-4-7Z")
    return "".join(
        f'<path d="{half}" {_at(Vector2(side * (1 + 15 * t), 20 * t * t), side * 40 * t)} {paint}/>'
        for side, half in zip((-1, 1), halves, strict=True)
    )


@_effect(64)
def ring(t: float, colour: Colour) -> str:
    line = stroke(_fading(colour, t), 7 * (1 - t) + 1)
    return f'<circle r="{18 + 42 * t**0.6:.1f}" fill="none" {line}/>'


@_effect(50)
def swirl(t: float, colour: Colour) -> str:
    line = stroke(_fading(colour, t), 3.5)
    places = (_at(Vector2(), turn + 200 * t, 0.8 + t / 2) for turn in (0, 120, 240))
    return "".join(f'<path d="M10 0Q26 4 24 24" {at} fill="none" {line}/>' for at in places)


@_effect(62)
def dust(t: float, colour: Colour) -> str:
    puffs = ((way * (22 + 26 * t), size) for way, size in _scattered(9))
    tint = faded(_DUST, 0.75 * (1 - t))
    return "".join(_disc(Vector2(x, y / 2), (7 + 6 * t) * size, tint) for (x, y), size in puffs)


@_effect(76)
def streak(t: float, colour: Colour) -> str:
    """Speed lines that end at the point of contact."""
    tail = -72 + 44 * t
    lines = f"M{tail:.0f}-13-16-11-30-15ZM{tail + 8:.0f} 14-18 11-30 16Z"
    return f'<path d="{lines}" {fill(_fading(colour, t))}/>'


@_effect(76)
def slash(t: float, colour: Colour) -> str:
    """A crescent that sweeps down to the point of contact."""
    blade = f"M-52-50Q24-52 8 26Q{4 + 8 * t:.0f}-{30 + 14 * t:.0f}-52-50Z"
    return f'<path d="{blade}" {fill(faded(colour, 0.9 * (1 - t * t)))}/>'


@_effect(76)
def rising(t: float, colour: Colour) -> str:
    """A crescent that sweeps up to the point of contact."""
    arc = f"M-62 28Q-10 40 4-4Q-{18 - 6 * t:.0f} {24 + 12 * t:.0f}-62 28Z"
    return f'<path d="{arc}" {fill(faded(colour, 0.8 * (1 - t * t)))}/>'


@_effect(64)
def push(t: float, colour: Colour) -> str:
    waves = "".join(f"M{x + 26 * t:.0f} {y}l9 8-9 8" for x in (-22, -8, 6) for y in (-48, 24))
    return f'<path d="{waves}" fill="none" {stroke(_fading(colour, t), 4)}/>'


@_effect(72)
def clasp(t: float, colour: Colour) -> str:
    """Two arms that close round whoever is beyond the point of contact."""
    wide = 56 - 26 * min(1, 1.8 * t)
    arms = "".join(
        f"M-8 {side * wide * 0.7:.0f}Q24 {side * wide * 1.3:.0f} 48 {side * (wide - 20):.0f}"
        f"m-13 {side * 2}l13 {-side * 2}l1 {side * 13}"
        for side in (-1, 1)
    )
    lines = ((_fading(INK, t), 9), (_fading(colour, t), 4.5))
    return "".join(f'<path d="{arms}" fill="none" {stroke(*line)}/>' for line in lines)


@_effect(60)
def whoosh(t: float, colour: Colour) -> str:
    """What a quick body leaves behind it."""
    lines = "".join(f"M{-34 + 40 * t + abs(y) / 2:.0f} {y}H26" for y in (-22, -8, 8, 22))
    return f'<path d="{lines}" {stroke(faded(colour, 0.8 * (1 - t)), 2.6)}/>'


@_effect(64)
def slam(t: float, colour: Colour) -> str:
    """Cracks and chips where a body meets something hard."""
    cracks = 'd="M0 0 9-10 7-20 17-31M0 0 14 2 21-5 32 0M0 0 8 11 6 20 16 30" fill="none"'
    svg = f"<path {cracks} {stroke(_fading(INK, t), 6)}/>"
    svg += f"<path {cracks} {stroke(_fading(_WHITE, t), 2.4)}/>"
    for way, size in _scattered(6, 230):
        chip = _at(way * -(16 + 40 * t) * size, 300 * t, size)
        svg += f'<path d="M-5-4H5V4H-5Z" {chip} {fill(_fading(_DUST, t))}/>'
    return svg


@_effect(80)
def splinters(t: float, colour: Colour) -> str:
    paint = f"{fill(_fading(_WOOD, t))} {stroke(_fading(INK, t), 2)}"
    svg = dust(t, colour)
    for n, (way, size) in enumerate(_scattered(9)):
        at = way * (12 + 48 * t) * size + Vector2(0, -20 * sin(t * pi))
        svg += f'<path d="M-15-4H12L16 0 11 4H-13Z" {_at(at, n * 50 + 260 * t, size)} {paint}/>'
    return svg


@_effect(84)
def splash(t: float, colour: Colour) -> str:
    rise = sin(min(1, t * 1.15) * pi)
    ripple = stroke(_fading(_WATER, t), 3)
    svg = "".join(
        f'<ellipse cy="16" rx="{r:.0f}" ry="{r * 0.45:.0f}" fill="none" {ripple}/>'
        for r in (26 + 30 * t, 40 + 36 * t)
    )
    for way, size in _scattered(7, 110):
        way.rotate_ip(-90)
        foot, top = Vector2(way.x * 36, 22), Vector2(0, 16) + way * 76 * size * rise
        jet = f"M{foot.x - 8:.0f} 22L{top.x:.0f} {top.y:.0f}L{foot.x + 8:.0f} 22Z"
        svg += f'<path d="{jet}" {fill(faded(_WATER, 0.8 * (1 - t * t)))}/>'
        svg += _disc(Vector2(0, 10) + way * (30 + 52 * t) * size, 4, _fading(_WHITE, t))
    return svg


@_effect(46)
def muzzle(t: float, colour: Colour) -> str:
    puffs = ((Vector2(8 + 9 * n, -12 * t - n), 5 + n + 6 * t) for n in range(3))
    svg = "".join(_disc(at, radius, faded(_DUST, 0.7 * (1 - t))) for at, radius in puffs)
    flash = "M0 0 12-14 14-5 40 0 14 5 12 14Z"
    return svg + f'<path d="{flash}" {fill("#ffd860")} {stroke("#f2682c", 2)}/>' * (t < 0.25)


@_effect(62)
def bullet(t: float, colour: Colour) -> str:
    return f'<path d="M-60 0 0-3.5V3.5Z" {fill("#ffe9a0c0")}/>' + _disc(Vector2(), 4, _WHITE)


@_effect(40)
def arrow(t: float, colour: Colour) -> str:
    svg = f'<path d="M-26 0H18" {stroke(INK, 6)}/><path d="M-26 0H18" {stroke("#e8c890", 2.6)}/>'
    ends = "M16-5 29 0 16 5ZM-22 0-31-6-28 0-31 6Z"
    return svg + f'<path d="{ends}" {fill(_WHITE)} {stroke(INK, 1.4)}/>'


@_effect(66)
def bolt(t: float, colour: Colour) -> str:
    """A ball of fire or sorcery in flight."""
    wag = 5 * sin(t * 19)
    tail = f"M0-16Q-24-18-46 {wag - 12:.0f}L-32-4-62 {wag:.0f}-32 5-44 {wag + 13:.0f}Q-22 18 0 16Z"
    svg = _disc(Vector2(), 25, faded(colour, 0.3)) + f'<path d="{tail}" {fill(colour)}/>'
    return svg + _disc(Vector2(), 16, colour) + _disc(Vector2(2, 0), 10, "#fff0b0")


@_effect(62)
def flames(t: float, colour: Colour) -> str:
    svg = ""
    for n, at in enumerate(((-20, 2), (18, 0), (-32, 24), (32, 24), (0, 36))):
        size = sin(t**0.6 * pi) * (0.95 + 0.2 * sin(t * 14 + n * 2))
        for share, tint in ((1, "#ee5524e8"), (0.62, "#ffb03c"), (0.3, "#fff0b0")):
            svg += f'<path d="{_FLAME}" {_at(Vector2(at), 0, size * share + 0.01)} {fill(tint)}/>'
    return svg


@_effect(58)
def sigil(t: float, colour: Colour) -> str:
    """A turning circle of sorcery."""
    line = f'fill="none" {stroke(_fading(colour, t), 2.6)}'
    star = "M0-40 35 20H-35ZM0 40 35-20H-35Z"
    svg = _disc(Vector2(), 46, faded(colour, 0.25 * (1 - t)))
    svg += f'<circle r="46" {line}/><circle r="40" {line}/><path d="{star}" {line}/>'
    return f"<g {_at(Vector2(), 70 * t, min(1, 0.6 + 1.6 * t))}>{svg}</g>"


@_effect(64)
def motes(t: float, colour: Colour) -> str:
    """Lights that drift upwards."""
    glint = "M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2Z"
    places = (
        (Vector2(way.x * 34, way.y * 16 + 8 - 44 * t * size), size) for way, size in _scattered(7)
    )
    paint = fill(_fading(colour, t))
    return "".join(f'<path d="{glint}" {_at(at, 0, size)} {paint}/>' for at, size in places)


@_effect(60)
def rays(t: float, colour: Colour) -> str:
    """A sunburst behind one whose moment has come."""
    reach, paint = min(1, 0.4 + 2.4 * t), fill(faded(colour, 0.7 * min(1, 2.5 * (1 - t))))
    places = (_at(Vector2(), n * 30 + 30 * t, reach * (1 - n % 2 / 4)) for n in range(12))
    beams = (f'<path d="M0 0 58-7V7Z" {at} {paint}/>' for at in places)
    return "".join(beams) + _disc(Vector2(), 24 * reach, faded(colour, 0.45 * (1 - t)))


@_effect(76)
def ghost(t: float, colour: Colour) -> str:
    """A soul that leaves its body."""
    body = "M-13 16V-6A13 13 0 0 1 13-6V16L7 11 2 17-3 11-8 17Z"
    eyes = _disc(Vector2(-5, -6), 2.6, _fading(INK, t)) + _disc(
        Vector2(5, -6), 2.6, _fading(INK, t)
    )
    at = _at(Vector2(6 * sin(t * 7), -8 - 46 * t))
    return f'<g {at}><path d="{body}" {fill(faded("#e6ecff", 0.85 * (1 - t**3)))}/>{eyes}</g>'
