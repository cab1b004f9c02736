"""An object, with what it inherits from its template and its tile filled in."""

from cmath import rect
from math import cos, radians, sin, tau
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.disk import limits
from game.disk.text import quoted, to_number
from game.tiled import budget
from game.tiled.document import MAX_MEASURE, Node
from game.tiled.layout import Point
from game.tiled.tilesets import Tile, TilesetCache
from game.tiled.vocabulary import class_of, properties_of

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline")
_ELLIPSE_CORNERS = 48


class MapObject(NamedTuple):
    node: Node
    kind: str
    """Its class."""
    properties: dict[str, str]
    tile: Tile | None
    shape: Node | None

    @property
    def size(self) -> Point:
        width, height = self.tile.clip[2:] if self.tile else (0, 0)
        return self.node.number("width", 0) or width, self.node.number("height", 0) or height

    @property
    def corner(self) -> Point:
        """Its top left corner. Tiled saves a tile object's position by its tileset's anchor."""
        across, down = self.tile.tileset.anchor if self.tile else (0, 0)
        width, height = self.size
        back = rotated((across * width, down * height), self.node.number("rotation", 0))
        return self.node.number("x", 0) - back[0], self.node.number("y", 0) - back[1]

    def outline(self) -> list[Point]:
        """Its corners before rotation, from `corner`."""
        width, height = self.size
        tag = self.shape.element.tag if self.shape else "rectangle"
        if self.shape and tag in ("polygon", "polyline"):
            return _points(self.shape)
        if tag == "point":
            return [(0, 0)]
        turns = [tau * i / _ELLIPSE_CORNERS for i in range(_ELLIPSE_CORNERS)]
        if tag == "capsule":
            radius = min(width, height) / 2
            return [
                (
                    (width - radius if cos(turn) > 0 else radius) + radius * cos(turn),
                    (height - radius if sin(turn) > 0 else radius) + radius * sin(turn),
                )
                for turn in turns
            ]
        if tag == "ellipse":
            return [(width * (1 + cos(turn)) / 2, height * (1 + sin(turn)) / 2) for turn in turns]
        return [(0, 0), (width, 0), (width, height), (0, height)]


def read_object(node: Node, root: Node, tileset_cache: TilesetCache) -> MapObject:
    """The object's own values override its template's, which override its tile's."""
    sources, gid_owner = [node], root
    if node.has("template") and (template := tileset_cache.follow(node, "template", "template")):
        base = template.child("object")
        if base is None or base.has("template"):
            raise template.error("a template must hold one object, which is not itself a template")
        sources.insert(0, base)
        gid_owner = root if node.has("gid") else template
    merged = Element("object", sources[0].element.attrib | node.element.attrib)
    node = node._replace(element=merged)
    shape = next((shape for part in sources[::-1] for shape in part.children(*_SHAPES)), None)
    gid = node.whole("gid", 0)
    tile = tileset_cache.tilesets_of(gid_owner).tile(gid) if gid else None
    if tile:
        sources.insert(0, tile.node)
    elif gid:
        tileset_cache.notices.add(node.place, "its tile is in none of the tilesets")
    kind, properties = "", {}
    for source in sources:
        kind = class_of(source) or kind
        inherited = properties_of(source)
        tileset_cache.documents.budget.spend(len(inherited), budget.OBJECT_PROPERTIES)
        properties.update(inherited)
    return MapObject(node, kind, properties, tile, shape)


def _points(shape: Node) -> list[Point]:
    pairs = shape.element.get("points", "").split(maxsplit=limits.MAX_SHAPE_POINTS)
    limits.check(len(pairs), limits.MAX_SHAPE_POINTS, "points", shape.file, shape.place)
    points = []
    for pair in pairs or [""]:
        x, y = map(to_number, pair.partition(",")[::2])
        if x is None or y is None or max(abs(x), abs(y)) > MAX_MEASURE:
            raise shape.error(f"{quoted(pair)} is not a point")
        points.append((x, y))
    return points


def rotated(point: Point, degrees: float) -> Point:
    """Clockwise on screen, about the origin."""
    turned = complex(*point) * rect(1, radians(degrees))
    return turned.real, turned.imag
