"""What is drawn on the board to explain it: ranges, paths and labels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from math import ceil

from pygame import Surface, Vector2

from game.tiled.layout import Layout
from game.view import shapes
from game.view.arrows import Arrow, arrow_blit, goal_pointer
from game.view.camera import Camera
from game.view.shapes import INK, Blit, centred, fill, stroke
from game.widgets.theme import Colour, faded
from rules.board.hexes import STEP, Direction, Hex


@dataclass(frozen=True)
class Zone:
    """Tinted hexes with a line around them. `pattern` tells zones apart without colour."""

    hexes: frozenset[Hex]
    colour: Colour
    tint: float = 0.2
    line: float = 3
    pattern: str = ""
    """Empty, or "dashed"."""
    teeth: int = 0
    """How many enemies could strike each hex: drawn as that many fangs."""
    apart: bool = False
    """Whether the line goes round each hex, rather than round them all."""


@dataclass(frozen=True)
class Trail:
    """Dots through the centres of hexes. An `aimed` one stops short, at an arrowhead."""

    hexes: tuple[Hex, ...]
    colour: Colour
    aimed: bool = False
    solid: bool = False
    """Bold dashes in place of the dots."""


@dataclass(frozen=True)
class Ghost:
    """A fighter where it would stand."""

    who: int
    at: Hex
    facing: Direction


@dataclass(frozen=True)
class Caption:
    at: Hex
    text: str
    colour: Colour
    drop: float = 0
    """How far below the centre, in hexes."""


@dataclass
class Marks:
    zones: list[Zone] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    ghost: Ghost | None = None
    selected: int | None = None
    intents: dict[int, str] = field(default_factory=dict)
    """The icon of what each fighter means to do."""


@lru_cache(maxsize=48)
def zone_blits(zone: Zone, layout: Layout, scale: float) -> list[Blit]:
    """Placed as if the map's origin were the screen's."""
    look = zone.colour, zone.tint, zone.line, zone.pattern, zone.teeth
    blits = []
    for at in zone.hexes:
        edges = tuple(zone.apart or at + step not in zone.hexes for step in STEP.values())
        if zone.tint or zone.teeth or any(edges):
            tile = _tile(layout, scale, edges, *look)
            blits.append(centred(tile, Vector2(layout.centre(at)) * scale))
    return blits


@lru_cache(maxsize=192)
def _tile(
    layout: Layout,
    scale: float,
    edges: tuple[bool, ...],
    colour: Colour,
    tint: float,
    line: float,
    pattern: str,
    teeth: int,
) -> Surface:
    unit = min(layout.size) / 100
    corners = [(Vector2(corner) - layout.centre(0)) / unit for corner in layout.corners(0)]

    def points(*some: Vector2) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in some)

    inner = points(*(corner * 0.96 for corner in corners))
    body = f'<polygon points="{inner}" {fill(faded(colour, tint))}/>' if tint else ""
    body += _teeth(teeth, colour)
    dashes = 'stroke-dasharray="7 9"' if pattern == "dashed" else ""
    sides = zip(edges, pairwise([*corners, corners[0]]), strict=True)
    if line and (path := "".join(f"M{points(a * 0.95, b * 0.95)}" for on, (a, b) in sides if on)):
        # The dark line keeps it clear on ground of its own colour.
        body += f'<path d="{path}" fill="none" {stroke(faded(INK, 0.55), line + 3)}/>'
        body += f'<path d="{path}" fill="none" {stroke(colour, line)} {dashes}/>'
    across = max(layout.size) / unit + 4
    sprite = shapes.from_svg(body, across * unit * scale, across)
    rows = round((layout.size[1] + 4 * unit) * scale)
    return sprite.subsurface(sprite.get_rect().inflate(0, min(0, rows - sprite.height) // 2 * 2))


def _teeth(count: int, colour: Colour) -> str:
    """A row of small fangs along the top of a hex, where they hide little of its ground."""
    lefts = (8 * (place - count / 2) for place in range(count))
    fangs = "".join(f"M{left + 1} -36h6l-3 9Z" for left in lefts)
    edge = stroke(faded(INK, 0.35), 2.5)
    return f'<path d="{fangs}" {edge}/><path d="{fangs}" {fill(colour)}/>' if count else ""


def top_blits(marks: Marks, goal: tuple[Hex, ...], camera: Camera) -> list[Blit]:
    """What goes over the fighters, and under the captions."""
    return [*(arrow_blit(one, camera) for one in marks.arrows), *goal_pointer(goal, camera)]


def trail_blits(trail: Trail, camera: Camera) -> list[Blit]:
    origin = camera.origin
    return [(sprite, at + origin) for sprite, at in _placed(trail, camera, camera.scale)]


@lru_cache(maxsize=32)
def _placed(trail: Trail, camera: Camera, scale: float) -> list[Blit]:
    points = [Vector2(camera.place(at)) * scale for at in trail.hexes]
    return list(_dots(trail, points, camera.breadth))


def _dots(trail: Trail, points: list[Vector2], breadth: int) -> Iterator[Blit]:
    dot = shapes.dot(max(3, round(breadth * 0.14)), trail.colour)
    heads = []
    for start, end in pairwise(points):
        if start == end:
            continue
        if trail.aimed and end is points[-1]:
            end = end.move_towards(start, breadth * 0.5)
            degrees = round((end - start).as_polar()[1] / 5) * 5
            head = shapes.arrowhead(round(breadth * 0.44), degrees, trail.colour)
            heads.append(centred(head, end))
        if trail.solid:
            yield from _line(
                start.move_towards(end, breadth * 0.4 * (start is points[0])),
                end,
                breadth,
                trail.colour,
            )
            continue
        count = max(1, round(start.distance_to(end) / breadth * 4))
        for step in range(count):
            point = start.lerp(end, step / count)
            if point.distance_to(points[0]) > breadth * 0.45:
                yield centred(dot, point)
    yield from heads


def _line(start: Vector2, end: Vector2, breadth: int, colour: Colour) -> Iterator[Blit]:
    """Made of short dashes, since one sprite for a long slanting line would be mostly empty."""
    length, degrees = (end - start).as_polar()
    count = ceil(length / breadth * 3)
    dash = shapes.dash(round(breadth * 0.4), round(degrees / 5) * 5, colour)
    for step in range(count):
        yield centred(dash, start.lerp(end, (step + 0.5) / count))
