"""The properties and classes that mean something to the game."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.disk import limits
from game.disk.text import quoted, tidy, to_id, to_number, to_truth
from game.tiled.document import Node

Value: TypeAlias = bool | int | str
Values: TypeAlias = dict[str, Value]

MAX_SIDES = 8
MAX_ELEVATION = 99
_MAX_NOTICES = 30
_MAX_NAME_LENGTH = 30

FLAT_COMPASS = ("n", "ne", "se", "s", "sw", "nw")
POINTY_COMPASS = ("ne", "e", "se", "sw", "w", "nw")


class PropertyType(NamedTuple):
    """How to parse a property (None means invalid), and what to tell the author it must be."""

    read: Callable[[str], Value | None]
    expected: str


def _whole(least: int, most: int) -> PropertyType:
    def read(text: str) -> int | None:
        number = to_number(text)
        return number if isinstance(number, int) and least <= number <= most else None

    return PropertyType(read, f"a whole number from {least} to {most}")


def _facing(compass: tuple[str, ...]) -> PropertyType:
    def read(text: str) -> Value | None:
        point = to_id(text).replace("-", "")
        for name in ("north", "east", "south", "west"):
            point = point.replace(name, name[0])
        return compass.index(point) + 1 if point in compass else _whole(1, 6).read(text)

    return PropertyType(read, "1 to 6, or one of " + ", ".join(compass))


FLAGS = ("wall", "cover", "rough", "water", "light")
TERRAIN = dict.fromkeys(FLAGS, PropertyType(to_truth, "true or false")) | {
    "elevation": _whole(-MAX_ELEVATION, MAX_ELEVATION)
}
MAP = dict.fromkeys(("title", "description"), PropertyType(tidy, "text"))


def marker_classes(pointy: bool) -> dict[str, dict[str, PropertyType]]:
    """The object classes that mark something on the board, and the properties of each."""
    facing = _facing(POINTY_COMPASS if pointy else FLAT_COMPASS)
    return {
        "start": {"side": _whole(1, MAX_SIDES), "facing": facing},
        "prop": {"kind": PropertyType(to_id, "text")},
        "zone": {},
    }


class Notices:
    """What a map's author should be told, each thing once."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    def add(self, place: str, what: str) -> None:
        line = f"{place[0].upper()}{place[1:]}: {what}"
        self._lines[line if line.endswith("?") else line + "."] = None

    def lines(self) -> tuple[str, ...]:
        more = len(self._lines) - _MAX_NOTICES
        return (*list(self._lines)[:_MAX_NOTICES], *([f"And {more:,} more."] if more > 0 else []))


def class_of(node: Node) -> str:
    """Tiled 1.9 saves it as `class`; the versions before and after as `type`."""
    return to_id(node.text("class") or node.text("type"))


def properties_of(node: Node, depth: int = 0) -> dict[str, str]:
    """A node's properties. The members of a class property count as the node's own."""
    limits.check(depth, limits.MAX_NESTING, "levels of nesting", node.file, node.place)
    members: dict[str, str] = {}
    own: dict[str, str] = {}
    for name, item in _properties(node):
        if item.text("type") == "class":
            members |= properties_of(item, depth + 1)
        else:
            value = item.text("value") or item.body()  # Several lines are saved as the body.
            if own.setdefault(name, value) != value:
                # Given twice, as "Wall" and "wall": join them, so that a notice shows both.
                own[name] += f" and {value}"
    return members | own


def _properties(node: Node) -> Iterator[tuple[str, Node]]:
    for group in node.children("properties"):
        limits.check(len(group.element), limits.MAX_PROPERTIES, "properties", node.file, node.place)
        for item in group.children("property"):
            yield to_id(item.text("name")), item


def read_properties(
    properties: dict[str, str], types: dict[str, PropertyType], place: str, notices: Notices
) -> Values:
    """Parse the properties that `types` names, and ignore the rest.

    A map made for another game may use our names in its own way, so a value that makes no sense
    is a notice, not an error.
    """
    values = {}
    for name, text in properties.items():
        if name not in types:
            notice_near_miss("property", name, types, place, notices)
        elif (value := types[name].read(text)) is not None:
            values[name] = value
        elif text:
            expected = types[name].expected
            notices.add(place, f'"{name}" is ignored: it must be {expected}, not {quoted(text)}')
    return values


def terrain_of(node: Node, place: str, notices: Notices) -> Values:
    """A tile's or layer's terrain properties. The class "wall" counts as `wall = true`."""
    named = {class_of(node): "true"} if class_of(node) in FLAGS else {}
    return read_properties(named | properties_of(node), TERRAIN, place, notices)


def merge_terrain(lower: Values, upper: Values) -> Values:
    """Any flag that is true stays true, and the highest elevation wins."""
    return lower | {name: max(value, lower.get(name, value)) for name, value in upper.items()}


def notice_near_miss(
    what: str, name: str, known: Collection[str], place: str, notices: Notices
) -> None:
    if len(name) <= _MAX_NAME_LENGTH and (meant := _closest(name, tuple(known))):
        notices.add(place, f'unknown {what} {quoted(name)}; did you mean "{meant}"?')


@lru_cache(maxsize=1024)
def _closest(name: str, known: tuple[str, ...]) -> str:
    if name == "height" and "elevation" in known:
        return "elevation"
    # Stricter than usual, since most unknown names belong to other games.
    return "".join(get_close_matches(name, known, n=1, cutoff=0.75))
