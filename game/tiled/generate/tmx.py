"""Paints a plan in the stock tiles, with their shadows and eaves, and writes it as Tiled does."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from defusedxml.ElementTree import parse

from game.disk.folders import MAPS
from game.tiled.generate.plan import HEIGHT, WALL, WATER, WIDTH, Plan, at, col_of, row_of
from game.tiled.layout import FLAT
from rules.board.hexes import STEP, Hex

TILESET = "tiles/city.tsx"
_BACK_EDGES = {"nw": STEP[6], "n": STEP[1], "ne": STEP[2]}
_FRONTAGE = {"house": "windows", "palace": "banner", "timber": "shelf"}
"""What hangs between the lanterns, on a wall that faces the viewer."""
_GLOWING = ("brazier", "prize")


def write(plan: Plan) -> bytes:
    size = {"width": str(WIDTH), "height": str(HEIGHT)}
    root = Element("map", version="1.8", orientation="hexagonal", renderorder="right-down")
    root.attrib |= size
    root.attrib |= {"tilewidth": str(FLAT.tile_width), "tileheight": str(FLAT.tile_height)}
    root.attrib |= {"infinite": "0", "hexsidelength": str(FLAT.side), "staggeraxis": "x"}
    root.attrib |= {"staggerindex": "odd", "backgroundcolor": "#12101f"}
    _properties(root, title=plan.title)
    SubElement(root, "tileset", firstgid="1", source=TILESET)
    for number, (name, tile_at) in enumerate(_LAYERS.items(), 1):
        rows = (
            ",".join(_gid(plan, tile_at(plan, at(col, row))) for col in range(WIDTH))
            for row in range(HEIGHT)
        )
        layer = SubElement(root, "layer", {"id": str(number), "name": name, **size})
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    objects = SubElement(root, "objectgroup", id=str(len(_LAYERS) + 1), name="Objects")
    for side, starts in enumerate(plan.starts, 1):
        for hex in starts:
            _point(objects, hex, "start", side=side)
    for hex, kind in sorted(plan.props.items()):
        _point(objects, hex, "prop", kind=kind)
    for name, hexes in plan.zones.items():
        for hex in hexes:
            _point(objects, hex, "zone").set("name", name)
    root.attrib |= {"nextlayerid": str(len(_LAYERS) + 2), "nextobjectid": str(len(objects) + 1)}
    indent(root, " ")
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _point(objects: Element, hex: Hex, role: str, **properties: str | int) -> Element:
    x, y = (str(round(along)) for along in FLAT.centre(hex))
    point = SubElement(objects, "object", id=str(len(objects) + 1), type=role, x=x, y=y)
    if properties:
        _properties(point, **properties)
    SubElement(point, "point")
    return point


def _properties(parent: Element, **values: str | int) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        kind = "int" if isinstance(value, int) else "string"
        SubElement(properties, "property", name=name, type=kind, value=str(value))


@cache
def _gids() -> dict[str, list[int]]:
    """The tiles of each name. Those that differ only by a last letter are variations on one."""
    found = defaultdict(list)
    for tile in parse(MAPS / TILESET).iter("tile"):
        file = next(tile.iter("image")).attrib["source"]
        name = re.sub(r"(-[a-d]|(?<=\d)[a-d])?\.svg", "", file)
        found[name].append(int(tile.attrib["id"]) + 1)
    return dict(found)


def _gid(plan: Plan, name: str) -> str:
    return str(plan.pick(_gids()[name])) if name else "0"


# Each layer names its tile for a hex, or "" for none.


def _is_wall(plan: Plan, hex: Hex) -> bool:
    return plan.fixtures.get(hex) == WALL


def _is_open(plan: Plan, hex: Hex) -> bool:
    return hex in plan.floor and not _is_wall(plan, hex)


def _trim(name: str, hex: Hex, applies: Callable[[Hex], bool]) -> str:
    edges = [edge for edge, step in _BACK_EDGES.items() if applies(hex + step)]
    return "-".join([name, *edges]) if edges else ""


def _ground(plan: Plan, hex: Hex) -> str:
    level = plan.level[hex]
    return "" if _is_wall(plan, hex) else plan.floor[hex] + f"-{level}" * bool(level)


def _drop(plan: Plan, hex: Hex, behind: Hex) -> int:
    """How far the ground behind a hex stands above it. A bank stands above its water."""
    if not (_is_open(plan, hex) and _is_open(plan, behind)):
        return 0
    bank = (plan.floor[hex] == WATER) - (plan.floor[behind] == WATER)
    return plan.level[behind] - plan.level[hex] + bank


def _steps(plan: Plan, hex: Hex) -> str:
    return _trim("step", hex, lambda behind: _drop(plan, hex, behind) == 1)


def _ledges(plan: Plan, hex: Hex) -> str:
    return _trim("ledge", hex, lambda behind: _drop(plan, hex, behind) > 1)


def _shadows(plan: Plan, hex: Hex) -> str:
    return "" if _is_wall(plan, hex) else _trim("shadow", hex, lambda one: _is_wall(plan, one))


def _light(plan: Plan, hex: Hex) -> str:
    return "glow" if plan.props.get(hex) in _GLOWING else ""


def _walls(plan: Plan, hex: Hex) -> str:
    if not _is_wall(plan, hex):
        return plan.fixtures.get(hex, "")
    col, row = col_of(hex), row_of(hex)
    if _is_open(plan, hex + STEP[4]):
        frontage = _FRONTAGE.get(plan.walls, "plain") if plan.chance(70) else "plain"
        return f"{plan.walls}-{'lantern' if (col + row) % 4 == 3 else frontage}"
    if row == HEIGHT - 1 or (col in (0, WIDTH - 1) and not row):
        return f"{plan.walls}-south"
    return f"{plan.walls}-{ {0: 'west', WIDTH - 1: 'east'}.get(col, 'plain') }"


def _eaves(plan: Plan, hex: Hex) -> str:
    return _trim("eaves", hex, lambda one: _is_open(plan, one)) if _is_wall(plan, hex) else ""


_LAYERS = {
    "Ground": _ground,
    "Steps": _steps,
    "Ledges": _ledges,
    "Shadows": _shadows,
    "Light": _light,
    "Walls": _walls,
    "Eaves": _eaves,
}
