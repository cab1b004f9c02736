"""Tiled's JSON, rewritten as the XML that Tiled would have saved."""

from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

from game.disk.text import quoted, to_id

Table: TypeAlias = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_NESTED = {"layers", "tilesets", "objects", "chunks", "properties", "polygon", "polyline", "text"}
_IMAGE = {"source": "image", "width": "imagewidth", "height": "imageheight"}


def to_element(document: Table, kind: str) -> Element:
    """Raises ValueError for a part of the wrong kind. Old files do not say their own `kind`."""
    return _element(str(document.get("type", kind)), document)


def _element(tag: str, table: Table) -> Element:
    element = Element(tag, _attributes(table))
    if tag not in ("object", "tile"):
        element.attrib.pop("type", None)
    if "properties" in table:
        element.append(_properties(table["properties"]))
    if table.get("image"):
        image = {name: table.get(key) for name, key in _IMAGE.items()}
        SubElement(element, "image", _attributes(image | {"trans": table.get("transparentcolor")}))
    for layer in _tables(table, "layers"):
        if (kind := to_id(str(layer.get("type")))) not in _LAYER_TAGS:
            raise ValueError(f"unknown layer type {quoted(kind)}")
        element.append(_element(_LAYER_TAGS[kind], layer))
    for key in ("tileset", "object", "tileoffset"):
        if key in table:
            element.append(_element(key, _table(table[key], key)))
    for key in ("tileset", "object"):
        element.extend([_element(key, item) for item in _tables(table, key + "s")])
    element.extend([_element("tile", tile) for tile in _tiles(table)])
    if frames := _tables(table, "animation"):
        SubElement(element, "animation").append(_element("frame", frames[0]))
    if tag == "layer":
        element.append(_data(table))
    if tag == "object":
        _add_shape(element, table)
    return element


def _attributes(table: Table) -> dict[str, str]:
    attributes = {}
    for key, value in table.items():
        if value is not None and key not in _NESTED and key != "data":
            # A list where a number belongs must fail later, not pass for a missing value.
            nested = isinstance(value, list | dict)
            attributes[key] = "..." if nested else str(value).encode(errors="replace").decode()
    return attributes


def _table(value: object, key: str) -> Table:
    if not isinstance(value, dict):
        raise ValueError(f'expected {{...}} in "{key}"')
    return value


def _tables(table: Table, key: str) -> list[Table]:
    items = table.get(key, [])
    if not isinstance(items, list):
        raise ValueError(f'"{key}" must be a list')
    return [_table(item, key) for item in items]


def _tiles(tileset: Table) -> list[Table]:
    if isinstance(tileset.get("tiles"), list):
        return _tables(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles = _table(tileset.get("tiles", {}), "tiles")
    properties = _table(tileset.get("tileproperties", {}), "tileproperties")
    return [
        _table(tiles.get(key, {}), "tiles") | {"id": key, "properties": properties.get(key, [])}
        for key in tiles | properties
    ]


def _properties(properties: object) -> Element:
    """A class's members, like all properties in old files, are a table, not a list."""
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    element = Element("properties")
    for item in _tables({"properties": properties}, "properties"):
        child = SubElement(element, "property", _attributes(item))
        if isinstance(item.get("value"), dict):
            child.set("type", "class")
            child.append(_properties(item["value"]))
    return element


def _data(layer: Table) -> Element:
    encoding = {"encoding": layer.get("encoding") or "csv", "compression": layer.get("compression")}
    data = Element("data", _attributes(encoding))
    data.text = _cells(layer)
    for chunk in _tables(layer, "chunks"):
        SubElement(data, "chunk", _attributes(chunk)).text = _cells(chunk)
    return data


def _cells(table: Table) -> str:
    cells = table.get("data", "")
    return repr(cells)[1:-1] if isinstance(cells, list) else str(cells)


def _add_shape(element: Element, table: Table) -> None:
    for shape in ("point", "ellipse", "capsule", "text"):
        if table.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if points := _tables(table, shape):
            SubElement(
                element, shape, points=" ".join(f"{p.get('x')},{p.get('y')}" for p in points)
            )
