"""Arrows that are drawn over the fighters: an enemy's attack, and the way to a goal out of view."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface, Vector2

from game.view import shapes
from game.view.camera import Camera
from game.view.shapes import INK, Blit, centred, fill, stroke
from game.widgets.theme import Colour, colours, faded, px
from rules.board.hexes import Hex

# In hundredths of a hex's breadth.
_CLEAR_OF_START, _CLEAR_OF_END, _BOW, _MARGIN = 14, 30, 34, 24
_POINTER_INSET = 64  # interface units from the edge of the board


@dataclass(frozen=True)
class Arrow:
    """It bows, so that it can be seen between neighbours, and so that two do not overlap."""

    start: Hex
    end: Hex
    colour: Colour


def arrow_blit(arrow: Arrow, camera: Camera) -> Blit:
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
        f"<path {shaft} {stroke(faded(INK, 0.85), 11)}/><path {head} {stroke(INK, 5)}/>"
        f"<path {shaft} {stroke(colour, 6)}/><path {head} {fill(colour)}/>"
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
