"""Which picture and properties a gid stands for."""

import os
from base64 import b64decode
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.disk.errors import FileError
from game.disk.text import quoted, to_id
from game.tiled import budget, images
from game.tiled.cells import TILE_BITS
from game.tiled.document import Documents, Node
from game.tiled.layout import Layout, Point
from game.tiled.loaded_map import Image, Sprite
from game.tiled.vocabulary import Notices

_FLIP_X, _FLIP_Y, _TURN_60, _TURN_120 = (1 << bit for bit in (31, 30, 29, 28))

_ANCHORS = {
    "unspecified": (0.0, 1.0),
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class PictureCache:
    """Measures each picture of a map once."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._images: dict[tuple[Path, str, bytes], Image] = {}

    def image(self, node: Node) -> Image:
        """An <image>'s picture. An unreadable one takes its declared size, so the map plays."""
        transparent = "#" + node.colour("trans")[:3].hex() if node.text("trans") else ""
        path, embedded = _embedded(node) or (node.link("source"), b"")
        key = path, transparent, embedded
        if key not in self._images:
            self._documents.budget.spend(1, budget.PICTURES)
            try:
                size = images.measure(path, embedded)
            except FileError:
                size = (node.whole("width", 0), node.whole("height", 0))
            self._documents.budget.spend(size[0] * size[1], budget.PIXELS)
            self._images[key] = Image(path, size, transparent, embedded)
        return self._images[key]


def _embedded(image: Node) -> tuple[Path, bytes] | None:
    """A name for a picture that is kept inside its map or tileset, and its bytes."""
    if image.text("source") or (data := image.child("data")) is None:
        return None
    kind = to_id(image.text("format")) or "png"
    try:
        return image.file.with_name(f"{image.file.name} picture.{kind}"), b64decode(
            data.element.text or ""
        )
    except ValueError:
        raise image.error("an embedded picture is damaged") from None


class Tile(NamedTuple):
    tileset: "Tileset"
    node: Node
    image: Image
    clip: tuple[int, int, int, int]
    flags: int

    def on_hex(self, layout: Layout) -> Sprite:
        """The tile as drawn on a hex. Tiled aligns it with its cell's bottom left corner."""
        width, height = box = self.clip[2:]
        if self.tileset.fills_grid:
            width, height = box = (layout.tile_width, layout.tile_height)
        degrees = 60 * bool(self.flags & _TURN_60) + 120 * bool(self.flags & _TURN_120)
        shift = ((width - layout.size[0]) / 2, (layout.size[1] - height) / 2)
        return self.in_box(box, degrees, shift)

    def in_box(self, box: Point, degrees: float = 0, shift: Point = (0, 0)) -> Sprite:
        width, height = self.clip[2:]
        across, down = box[0] / width, box[1] / height
        if self.tileset.keeps_aspect:
            across = down = min(across, down)
        x, y = self.tileset.offset
        return Sprite(
            self.image,
            self.clip,
            size=(width * across, height * down),
            flip_x=bool(self.flags & _FLIP_X),
            flip_y=bool(self.flags & _FLIP_Y),
            degrees=degrees,
            shift=(shift[0] + x * across, shift[1] + y * down),
        )


class Tileset:
    """One picture cut into a grid, or a collection with a picture for each tile."""

    def __init__(self, node: Node, pictures: PictureCache) -> None:
        if node.has("source"):
            raise node.error("a tileset file cannot point to another tileset")
        self.node = node
        self.name = node.text("name") or node.file.stem
        self.tiles = {tile.whole("id"): tile for tile in node.children("tile")}
        self.fills_grid = node.text("tilerendersize") == "grid"
        self.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"
        self.anchor = _ANCHORS[node.choice("objectalignment", _ANCHORS, "unspecified")]
        offset = node.child("tileoffset")
        self.offset = (offset.number("x", 0), offset.number("y", 0)) if offset else (0, 0)
        self._sheet = node.child("image")
        self._pictures = pictures

    def tile(self, number: int, flags: int = 0) -> Tile | None:
        node = self.tiles.get(number, Node(Element("tile"), self.node.file))
        node = node._replace(place=f"tile {number} of {quoted(self.name)}")
        animation = node.child("animation")
        frame = animation.child("frame") if animation else None
        picture = self._picture(frame.whole("tileid") if frame else number)
        return Tile(self, node, *picture, flags) if picture else None

    def _picture(self, number: int) -> tuple[Image, tuple[int, int, int, int]] | None:
        if self._sheet:
            return self._cut(self._pictures.image(self._sheet), number)
        node = self.tiles.get(number)
        if node is None:
            return None
        source = node.child("image") or Node(Element("image"), node.file)
        image = self._pictures.image(source)
        width, height = node.whole("width", image.size[0]), node.whole("height", image.size[1])
        return image, (node.whole("x", 0), node.whole("y", 0), max(width, 1), max(height, 1))

    def _cut(self, image: Image, number: int) -> tuple[Image, tuple[int, int, int, int]] | None:
        node = self.node
        width, height = node.whole("tilewidth", least=1), node.whole("tileheight", least=1)
        margin, spacing = node.whole("margin", 0), node.whole("spacing", 0)
        columns = (image.size[0] - margin + spacing) // (width + spacing)
        rows = (image.size[1] - margin + spacing) // (height + spacing)
        known = max(columns, 0) * rows
        if all(image.size) and number >= max(known, node.whole("tilecount", 0)):
            return None
        row, col = divmod(number, max(columns, 1))
        left, top = margin + col * (width + spacing), margin + row * (height + spacing)
        return image, (left, top, width, height)


class Tilesets:
    """Looks up tiles by gid, in the numbering of one map or one template."""

    def __init__(self, by_first_gid: dict[int, Tileset | None]) -> None:
        self._by_first_gid = by_first_gid
        self._first_gids = sorted(by_first_gid)
        self._tiles: dict[int, Tile | None] = {}

    def tile(self, gid: int) -> Tile | None:
        """None if it has been deleted from its tileset, or that tileset's file is missing."""
        if gid not in self._tiles:
            number = gid & TILE_BITS
            tile = None
            if index := bisect_right(self._first_gids, number):
                first = self._first_gids[index - 1]
                if tileset := self._by_first_gid[first]:
                    tile = tileset.tile(number - first, gid & ~TILE_BITS)
            self._tiles[gid] = tile
        return self._tiles[gid]


class TilesetCache:
    """The tilesets and pictures that a map and its templates share."""

    def __init__(self, documents: Documents, notices: Notices) -> None:
        self.documents = documents
        self.notices = notices
        self.pictures = PictureCache(documents)
        self._tilesets: dict[Node, Tileset] = {}
        self._numberings: dict[Node, Tilesets] = {}

    def tilesets_of(self, owner: Node) -> Tilesets:
        if owner not in self._numberings:
            entries = owner.children("tileset")
            numbered = {entry.whole("firstgid", least=1): self._tileset(entry) for entry in entries}
            self._numberings[owner] = Tilesets(numbered)
        return self._numberings[owner]

    def follow(self, node: Node, attribute: str, kind: str) -> Node | None:
        """A tileset or template. Tiled opens a map without one whose file is gone, and so do we."""
        path = node.link(attribute)
        if not os.path.lexists(path):
            self.notices.add(f"{kind} {quoted(node.text(attribute))}", "there is no such file")
            return None
        return self.documents.follow(node, attribute, kind)

    def _tileset(self, node: Node) -> Tileset | None:
        if node.has("source"):
            if (linked := self.follow(node, "source", "tileset")) is None:
                return None
            node = linked
        if node not in self._tilesets:
            self._tilesets[node] = Tileset(node, self.pictures)
        return self._tilesets[node]
