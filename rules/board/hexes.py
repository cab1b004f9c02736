"""Hex coordinates.

A hex is its axial (q, r) packed into one int. Packing is linear, so adding a step to a hex is
plain addition, and anything that depends only on the offset between two hexes can be cached by
their difference.
"""

from functools import cache
from typing import TypeAlias

Hex: TypeAlias = int
Direction: TypeAlias = int
"""1 to 6, clockwise. 1 is north on a flat-topped map and north-east on a pointy one."""

_STRIDE = 10_000
MAX_COORDINATE = _STRIDE // 4 - 1
"""The largest |q| or |r| for which the difference of two hexes still unpacks."""

DIRECTIONS: tuple[Direction, ...] = (1, 2, 3, 4, 5, 6)


def hex_at(q: int, r: int) -> Hex:
    return q * _STRIDE + r


def axial(at: Hex) -> tuple[int, int]:
    q, r = divmod(at + _STRIDE // 2, _STRIDE)
    return q, r - _STRIDE // 2


STEP: dict[Direction, Hex] = {
    1: hex_at(0, -1),
    2: hex_at(1, -1),
    3: hex_at(1, 0),
    4: hex_at(0, 1),
    5: hex_at(-1, 1),
    6: hex_at(-1, 0),
}


def turned(direction: Direction, clockwise: int) -> Direction:
    return (direction + clockwise - 1) % 6 + 1


def neighbours(at: Hex) -> list[Hex]:
    """The six hexes around one, in the order of their directions."""
    return [at + step for step in STEP.values()]


def distance(a: Hex, b: Hex) -> int:
    return _length(b - a)


@cache
def _length(offset: Hex) -> int:
    q, r = axial(offset)
    return max(abs(q), abs(r), abs(q + r))


def dot(a: Hex, b: Hex) -> int:
    """The dot product of two offsets, taken in cube coordinates so that it stays whole."""
    (aq, ar), (bq, br) = axial(a), axial(b)
    return aq * bq + ar * br + (aq + ar) * (bq + br)


def direction_to(origin: Hex, other: Hex) -> Direction:
    """The direction that points most nearly at another hex; the lower number wins a tie."""
    return _direction(other - origin)


@cache
def _direction(offset: Hex) -> Direction:
    return max(DIRECTIONS, key=lambda direction: dot(STEP[direction], offset))


@cache
def disc(radius: int) -> tuple[Hex, ...]:
    """The offsets within a radius, nearest first, starting with 0."""
    span = range(-radius, radius + 1)
    offsets = (hex_at(q, r) for q in span for r in span if abs(q + r) <= radius)
    return tuple(sorted(offsets, key=_length))


@cache
def within(radius: int) -> frozenset[Hex]:
    """`disc` as a set, for asking whether an offset is that short."""
    return frozenset(disc(radius))


def between(a: Hex, b: Hex) -> list[tuple[Hex, ...]]:
    """What a line from centre to centre crosses: one hex a step, or two along an edge."""
    return [tuple(a + offset for offset in step) for step in line_to(b - a)]


@cache
def line_to(offset: Hex) -> tuple[tuple[Hex, ...], ...]:
    """`between`, as offsets from where the line starts."""
    q, r = axial(offset)
    length = _length(offset)
    steps = []
    for i in range(1, length):
        x, y = q * i / length, r * i / length
        sides = {_nearest(x + nudge, y + 2 * nudge) for nudge in (1e-6, -1e-6)}
        steps.append(tuple(sorted(sides)))
    return tuple(steps)


def _nearest(x: float, y: float) -> Hex:
    q, r, s = round(x), round(y), round(-x - y)
    dq, dr, ds = abs(q - x), abs(r - y), abs(s + x + y)
    if dq > dr and dq > ds:
        return hex_at(-r - s, r)
    return hex_at(q, -q - s) if dr > ds else hex_at(q, r)
