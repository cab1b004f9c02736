"""Rewrite any hexagonal map in the small part of TMX that pytmx reads correctly.

The result has no groups, hidden layers, chunks, templates, image layers, flip flags or foreign
properties. Each flip or turn of a tile becomes a tile of its own, in one inline tileset.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from msgspec.structs import replace

from game.disk import limits
from game.disk.text import quoted, to_id
from game.tiled import budget, vocabulary
from game.tiled.cells import TILE_BITS, read_cells
from game.tiled.document import MAX_MEASURE, Documents, Node
from game.tiled.layout import Cell, Layout, Point
from game.tiled.loaded_map import NO_PICTURE, UNTINTED, Sprite, Tint
from game.tiled.objects import MapObject, read_object, rotated
from game.tiled.tilesets import TilesetCache
from game.tiled.vocabulary import Notices, Values

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


class Normalised(NamedTuple):
    root: Element
    layout: Layout
    sprites: list[Sprite]
    """The sprite of gid n is at index n - 1."""


class _LayerStyle(NamedTuple):
    """A layer's offset, tint and terrain, combined with those of the groups that contain it."""

    offset: Point
    tint: Tint
    terrain: Values


def normalise(path: Path, notices: Notices) -> Normalised:
    documents = Documents(path)
    return _Normaliser(documents.open(path, "map"), documents, notices).run()


class _Normaliser:
    def __init__(self, source: Node, documents: Documents, notices: Notices) -> None:
        self.source = source
        self.documents = documents
        self.notices = notices
        self.layout = _layout(source)
        self.tileset_cache = TilesetCache(documents, notices)
        self.tilesets = self.tileset_cache.tilesets_of(source)
        self.marker_classes = vocabulary.marker_classes(self.layout.pointy)
        self.root = Element("map")
        self.tileset = SubElement(self.root, "tileset", firstgid="1")
        self.markers = SubElement(self.root, "objectgroup", id="0", name="markers")
        self.sprites: list[Sprite] = []
        self.new_gids = {0: 0}

    def run(self) -> Normalised:
        properties = vocabulary.properties_of(self.source)
        _set_properties(
            self.root, vocabulary.read_properties(properties, vocabulary.MAP, "map", self.notices)
        )
        for layer, style in self._visible_layers(self.source, _LayerStyle((0, 0), UNTINTED, {}), 0):
            if layer.element.tag == "layer":
                self._add_tiles(layer, style)
            elif layer.element.tag == "imagelayer":
                self._add_image(layer, style)
            else:
                self._add_objects(layer, style)
        return Normalised(self.root, self.layout, self.sprites)

    def _visible_layers(
        self, group: Node, outer: _LayerStyle, depth: int
    ) -> Iterator[tuple[Node, _LayerStyle]]:
        limits.check(depth, limits.MAX_NESTING, "levels of nesting", group.file, group.place)
        for layer in group.children(*_LAYER_TAGS):
            self.documents.budget.spend(1, budget.LAYERS)
            layer = layer._replace(place=layer.place or "layer")
            terrain = vocabulary.terrain_of(layer, layer.place, self.notices)
            if not layer.flag("visible", default=True):
                if terrain or self._holds_markers(layer):
                    self.notices.add(layer.place, "it is hidden, so it takes no part in the game")
                continue
            x, y = outer.offset
            style = _LayerStyle(
                offset=(x + layer.number("offsetx", 0), y + layer.number("offsety", 0)),
                tint=_tinted(outer.tint, layer),
                terrain=vocabulary.merge_terrain(outer.terrain, terrain),
            )
            if layer.element.tag == "group":
                yield from self._visible_layers(layer, style, depth + 1)
            else:
                yield layer, style

    def _holds_markers(self, layer: Node) -> bool:
        objects = (Node(element, layer.file) for element in layer.element.iter("object"))
        return any(vocabulary.class_of(node) in self.marker_classes for node in objects)

    def _add_layer(self, tag: str, layer: Node, style: _LayerStyle) -> Element:
        # pytmx sorts layers by kind, so the id keeps their order.
        element = SubElement(self.root, tag, id=str(len(self.root)), name=layer.place)
        element.set("tintcolor", bytes(style.tint).hex())
        # pytmx takes offsets only as whole numbers, but any number as a property.
        _set_properties(
            element, {"shift_x": float(style.offset[0]), "shift_y": float(style.offset[1])}
        )
        return element

    def _add_sprite(self, sprite: Sprite, terrain: Values) -> int:
        self.documents.budget.spend(1, budget.DIFFERENT_TILES)
        _set_properties(SubElement(self.tileset, "tile", id=str(len(self.sprites))), terrain)
        self.sprites.append(sprite)
        return len(self.sprites)

    def _add_tile(self, gid: int, first_cell: Cell, layer: Node) -> int:
        if tile := self.tilesets.tile(gid):
            terrain = vocabulary.terrain_of(tile.node, tile.node.place, self.notices)
            return self._add_sprite(tile.on_hex(self.layout), terrain)
        lost = f"tile number {gid & TILE_BITS}, first used at {first_cell[0]}, {first_cell[1]},"
        self.notices.add(layer.place, f"{lost} is in none of the tilesets, so it is plain ground")
        return self._add_sprite(Sprite(NO_PICTURE, (0, 0, 1, 1), self.layout.size), {})

    def _add_tiles(self, layer: Node, style: _LayerStyle) -> None:
        cells = read_cells(layer, self.documents)
        if not cells:
            return
        for cell, gid in cells.items():
            if gid not in self.new_gids:
                self.new_gids[gid] = self._add_tile(gid, cell, layer)
        cols, rows = span(cells, layer.file)
        self.documents.budget.spend(len(cols) * len(rows), budget.SPANNED_CELLS)
        element = self._add_layer("layer", layer, style)
        _set_attributes(element, x=cols.start, y=rows.start, width=len(cols), height=len(rows))
        _set_properties(element, style.terrain)
        SubElement(element, "data", encoding="csv").text = ",".join(
            ",".join([str(self.new_gids[cells.get((col, row), 0)]) for col in cols]) for row in rows
        )

    def _add_image(self, layer: Node, style: _LayerStyle) -> None:
        source = layer.child("image")
        if source is None or not (source.text("source") or source.child("data")):
            return
        image = self.tileset_cache.pictures.image(source)
        width, height = image.size
        gid = self._add_sprite(Sprite(image, (0, 0, width, height), image.size), {})
        element = SubElement(self._add_layer("objectgroup", layer, style), "object")
        x, y = layer.number("x", 0), layer.number("y", 0)
        _set_attributes(element, gid=gid, x=x, y=y, width=width, height=height)
        _set_properties(
            element, {"repeat_x": layer.flag("repeatx"), "repeat_y": layer.flag("repeaty")}
        )

    def _add_objects(self, layer: Node, style: _LayerStyle) -> None:
        decals = []
        for node in layer.children("object"):
            self.documents.budget.spend(1, budget.OBJECTS)
            thing = read_object(node, self.source, self.tileset_cache)
            place, visible = node.place, thing.node.flag("visible", default=True)
            if thing.kind in self.marker_classes and visible:
                self._add_marker(thing, style.offset)
            elif thing.kind in self.marker_classes:
                self.notices.add(place, "it is hidden, so it takes no part in the game")
            elif visible:
                self._notice_likely_mistakes(thing)
                decals.append(thing)
        if layer.text("draworder") != "index":
            decals.sort(key=lambda decal: decal.node.number("y", 0))
        group = self._add_layer("objectgroup", layer, style)
        for decal in decals:
            self._add_decal(decal, group)

    def _notice_likely_mistakes(self, thing: MapObject) -> None:
        place = thing.node.place
        vocabulary.notice_near_miss("class", thing.kind, self.marker_classes, place, self.notices)
        name = to_id(thing.node.text("name"))
        if not thing.kind and (name in self.marker_classes or "side" in thing.properties):
            self.notices.add(place, "it does nothing until its class is start, prop or zone")
        if not thing.tile and not vocabulary.TERRAIN.keys().isdisjoint(thing.properties):
            self.notices.add(place, "terrain is set on tiles and tile layers, not on objects")

    def _add_decal(self, thing: MapObject, group: Element) -> None:
        if thing.tile is None:
            return
        width, height = thing.size
        degrees = thing.node.number("rotation", 0)
        sprite = thing.tile.in_box((abs(width), abs(height)), degrees)
        gid = self._add_sprite(replace(sprite, shift=rotated(sprite.shift, degrees)), {})
        x, y = thing.corner
        element = SubElement(group, "object")
        _set_attributes(element, gid=gid, x=x, y=y, width=width, height=height, rotation=degrees)
        _set_properties(element, {"alpha": float(min(thing.node.number("opacity", 1, least=0), 1))})

    def _add_marker(self, thing: MapObject, offset: Point) -> None:
        node, outline = thing.node, thing.outline()
        self.documents.budget.spend(len(outline), budget.POINTS)
        element = SubElement(self.markers, "object", type=thing.kind, name=to_id(node.text("name")))
        x, y = thing.corner
        _set_attributes(
            element, x=x + offset[0], y=y + offset[1], rotation=node.number("rotation", 0)
        )
        SubElement(element, "polygon", points=" ".join(f"{x},{y}" for x, y in outline))
        types = self.marker_classes[thing.kind]
        values = vocabulary.read_properties(thing.properties, types, node.place, self.notices)
        _set_properties(element, values | {"place": node.place})


def span(cells: Mapping[Cell, object], file: Path) -> tuple[range, range]:
    """The columns and the rows of the smallest box around some cells."""
    cols, rows = (range(min(line), max(line) + 1) for line in zip(*cells, strict=True))
    limits.check(max(len(cols), len(rows)), limits.MAX_MAP_SPAN, "columns or rows", file)
    return cols, rows


def _layout(source: Node) -> Layout:
    orientation = to_id(source.text("orientation"))
    if not orientation:
        raise source.error("this is not a Tiled map: it has no orientation")
    if orientation != "hexagonal":
        raise source.error(
            f"the map's orientation is {quoted(orientation)}; "
            'in Tiled, set it to "Hexagonal (Staggered)" under Map Properties'
        )
    layout = Layout(
        pointy=source.choice("staggeraxis", ("x", "y"), "y") == "y",
        odd=source.choice("staggerindex", ("odd", "even"), "odd") == "odd",
        tile_width=source.whole("tilewidth", least=2),
        tile_height=source.whole("tileheight", least=2),
        side=source.whole("hexsidelength", 0, least=-MAX_MEASURE),
    )
    if layout.size[layout.pointy] + layout.side < 2 or min(layout.size) < 1:
        raise source.error("hexsidelength leaves the hexes with no size")
    return layout


def _tinted(tint: Tint, layer: Node) -> Tint:
    red, green, blue, alpha = (
        a * b / 255 for a, b in zip(tint, layer.colour("tintcolor"), strict=True)
    )
    opacity = min(layer.number("opacity", 1, least=0), 1)
    return round(red), round(green), round(blue), round(alpha * opacity)


def _set_attributes(element: Element, **numbers: float) -> None:
    element.attrib.update({name: str(number) for name, number in numbers.items()})


def _set_properties(element: Element, values: Mapping[str, float | str]) -> None:
    properties = SubElement(element, "properties")
    for name, value in values.items():
        kind = _PROPERTY_TYPES[type(value)]
        SubElement(properties, "property", name=name, type=kind, value=str(value))
