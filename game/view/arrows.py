"""Arrows on the board: an enemy's attack, and the way to a goal out of view."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pygame import Surface, Vector2

from game.view import shapes
from game.view.camera import Camera
from game.view.shapes import INK, Blit, centred, fill, stroke
from game.widgets.theme import Colour, colours, faded, px
from rules.board.hexes import Hex

# In hundredths of a hex's breadth.
_CLEAR_OF_START, _CLEAR_OF_END, _BOW, _MARGIN = 14, 30, 34, 24
_DART_FROM_TARGET, _DART_SIZE = 0.53, 0.27  # in hexes
_DART_ASIDE = 20  # degrees, so that it misses the dart that shows which way a neighbour faces
_POINTER_INSET = 64  # interface units from the edge of the board


@dataclass(frozen=True)
class Arrow:
    """An attack to come: a thread along the ground, and a small head at its target's edge."""

    start: Hex
    end: Hex
    colour: Colour
    origin: Hex | None = None
    """Where the attacker walks to `start` from."""
    bold: bool = False
    """Drawn whole, over the fighters. It bows, so that it can be seen between neighbours."""


def thread_blits(arrow: Arrow, camera: Camera) -> list[Blit]:
    """What goes under the fighters."""
    if arrow.bold:
        return []
    stops = [camera.on_screen(at) for at in (arrow.origin, arrow.start) if at is not None]
    blits = []
    for start, end in pairwise([*stops, _dart_place(arrow, camera)]):
        x, y = round((end - start) / camera.breadth * 100)
        sprite, offset = _thread(int(x), int(y), camera.breadth, arrow.colour)
        blits.append((sprite, round(start) + offset))
    return blits


def _dart_place(arrow: Arrow, camera: Camera) -> Vector2:
    end = camera.on_screen(arrow.end)
    back = (camera.on_screen(arrow.start) - end).normalize() * camera.breadth * _DART_FROM_TARGET
    return end + min(back.rotate(_DART_ASIDE), back.rotate(-_DART_ASIDE), key=lambda way: way.y)


@lru_cache(maxsize=48)
def _thread(x: int, y: int, breadth: int, colour: Colour) -> Blit:
    line = f'd="M0 0L{x} {y}"'
    body = f"<path {line} {stroke(faded(INK, 0.4), 5.5)}/><path {line} {stroke(colour, 2.4)}/>"
    return shapes.cropped(
        body, (min(0, x) - 5, min(0, y) - 5, abs(x) + 10, abs(y) + 10), breadth / 100
    )


def arrow_blit(arrow: Arrow, camera: Camera) -> Blit:
    """What goes over the fighters."""
    if not arrow.bold:
        at = _dart_place(arrow, camera)
        degrees = round((camera.on_screen(arrow.end) - at).as_polar()[1] / 5) * 5
        size = round(camera.breadth * _DART_SIZE)
        return centred(shapes.arrowhead(size, degrees, arrow.colour), at)
    start, end = camera.on_screen(arrow.start), camera.on_screen(arrow.end)
    x, y = round((end - start) / camera.breadth * 100)
    sprite, offset = _arrow(int(x), int(y), camera.breadth, arrow.colour)
    return sprite, round((start + end) / 2) + offset


@lru_cache(maxsize=48)
def _arrow(x: int, y: int, breadth: int, colour: Colour) -> tuple[Surface, Vector2]:
    """The sprite, and its corner from the middle of the way."""
    half = Vector2(x, y) / 2
    # It bows upwards, away from the plates under the fighters.
    bend = min((half.rotate(90), half.rotate(-90)), key=lambda side: side.y)
    bend.scale_to_length(_BOW)
    start, tip = (-half).move_towards(bend, _CLEAR_OF_START), half.move_towards(bend, _CLEAR_OF_END)
    neck, degrees = tip.move_towards(bend, 13), (half - bend).as_polar()[1]
    shaft = f'd="M{start.x} {start.y}Q{bend.x} {bend.y} {neck.x} {neck.y}" fill="none"'
    head = f'd="M0 0-21 12-16 0-21-12Z" transform="translate({tip.x} {tip.y}) rotate({degrees})"'
    body = (
        f"<path {shaft} {stroke(faded(INK, 0.85), 8)}/><path {head} {stroke(INK, 5)}/>"
        f"<path {shaft} {stroke(colour, 4)}/><path {head} {fill(colour)}/>"
    )
    wide, tall = (max(abs(end), abs(bow)) + _MARGIN for end, bow in zip(half, bend, strict=True))
    return shapes.cropped(body, (-wide, -tall, 2 * wide, 2 * tall), breadth / 100)


def goal_pointer(goal: tuple[Hex, ...], camera: Camera) -> list[Blit]:
    """At the edge of the board, towards the nearest of the goal's hexes, if none is in view."""
    points = [camera.on_screen(at) for at in goal]
    if not points or any(camera.window.collidepoint(point) for point in points):
        return []
    middle = Vector2(camera.window.center)
    nearest = min(points, key=middle.distance_squared_to)
    inside = camera.window.inflate(-2 * px(_POINTER_INSET), -px(_POINTER_INSET))
    if not (way := inside.clipline(middle, nearest)):
        return []
    edge, degrees = Vector2(way[1]), round((nearest - middle).as_polar()[1] / 5) * 5
    label = shapes.tag("Goal", px(13), colours.glory, "flag")
    behind = (middle - edge).normalize().elementwise() * (Vector2(label.size) / 2 + (px(14),) * 2)
    head = shapes.arrowhead(px(34), degrees, colours.glory)
    return [centred(label, edge + behind), centred(head, edge)]
