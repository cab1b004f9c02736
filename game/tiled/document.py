"""Tiled's files, XML or JSON, as checked XML nodes."""

import json
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml.ElementTree import fromstring

from game.disk import limits
from game.disk.errors import FileError, did_you_mean
from game.disk.text import decode, quoted, tidy, to_id, to_number, to_truth
from game.tiled import budget, generate
from game.tiled.from_json import to_element

MAX_MEASURE = 100_000_000
"""The largest coordinate or size that a map may give."""
_MAX_TEXT_LENGTH = 4_000
_COLOUR = re.compile(r"#?((?:[0-9a-f]{2})?)([0-9a-f]{6})")


class Node(NamedTuple):
    """An element that knows where it is, so that a bad value can be reported there."""

    element: Element
    file: Path
    place: str = ""

    def error(self, cause: str) -> FileError:
        return FileError(self.file, cause, self.place)

    def children(self, *tags: str) -> Iterator["Node"]:
        for element in self.element:
            if element.tag in tags:
                yield Node(element, self.file, _place(element) or self.place)

    def child(self, tag: str) -> "Node | None":
        return next(self.children(tag), None)

    def has(self, name: str) -> bool:
        return name in self.element.attrib

    def text(self, name: str) -> str:
        return tidy(self.element.get(name, "")[:_MAX_TEXT_LENGTH])

    def body(self) -> str:
        return tidy((self.element.text or "")[:_MAX_TEXT_LENGTH])

    def number(self, name: str, default: float | None = None, least: float = -MAX_MEASURE) -> float:
        written = self.text(name)
        if not written and default is None:
            raise self.error(f"{self.element.tag} has no {name}")
        number = to_number(written) if written else default
        if number is None:
            raise self.error(f"{name} must be a number, not {quoted(written)}")
        most = 2**32 - 1 if name == "gid" else MAX_MEASURE
        if written and not least <= number <= most:
            raise self.error(f"{name} must be from {least:,} to {most:,}, not {number}")
        return number

    def whole(self, name: str, default: int | None = None, least: int = 0) -> int:
        number = self.number(name, default, least)
        if not isinstance(number, int):
            raise self.error(f"{name} must be a whole number, not {number}")
        return number

    def flag(self, name: str, default: bool = False) -> bool:
        truth = to_truth(self.text(name) or default)
        if truth is None:
            raise self.error(f"{name} must be 0 or 1, not {quoted(self.text(name))}")
        return truth

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        chosen = to_id(self.text(name)) or default
        if chosen not in choices:
            raise self.error(f"unknown {name} {quoted(chosen)}{did_you_mean(chosen, choices)}")
        return chosen

    def colour(self, name: str) -> bytes:
        """Red, green, blue and alpha; opaque white when not given."""
        colour = _COLOUR.fullmatch(self.text(name).lower() or "ffffff")
        if colour is None:
            raise self.error(f"{name} must be a colour like #ffcc00, not {quoted(self.text(name))}")
        return bytes.fromhex(colour[2] + (colour[1] or "ff"))

    def link(self, name: str) -> Path:
        """The file that an attribute names, from this node's own folder."""
        written = self.element.get(name, "")[:_MAX_TEXT_LENGTH].strip().replace("\\", "/")
        # On Windows, merely looking at such a path would sign in to another computer.
        if written.startswith("//"):
            raise self.error(f"{quoted(written)} is on a network; copy it beside the map")
        if not written.isprintable():
            raise self.error(f"{quoted(written)} is not a usable file name")
        return self.file.parent / written


def _place(element: Element) -> str:
    kind = {"objectgroup": "layer", "imagelayer": "layer"}.get(element.tag, element.tag)
    if kind not in ("layer", "group", "object", "tileset", "tile"):
        return ""
    if name := element.get("name"):
        return f"{kind} {quoted(name)}"
    number = to_number(element.get("id"))
    return "" if number is None else f"{kind} {number}"


class Documents:
    """Reads the files of one map, each once, and holds the budget that they share."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._roots: dict[str, Node] = {}
        self.budget = budget.Budget(file)

    def open(self, path: Path, kind: str) -> Node:
        key = os.path.normpath(path)
        if key not in self._roots:
            self.budget.spend(1, budget.FILES)
            data = generate.contents(path) or limits.read_bytes(path)
            self.budget.spend(len(data), budget.BYTES)
            self._roots[key] = Node(self._parse(decode(data, path), path, kind), path)
        root = self._roots[key]
        if root.element.tag != kind:
            raise root.error(f"this is not a Tiled {kind}, but {quoted(root.element.tag)}")
        return root

    def follow(self, node: Node, attribute: str, kind: str) -> Node:
        """The tileset or template that a node points to. Errors name both files."""
        path = node.link(attribute)
        try:
            return self.open(path, kind)
        except FileError as error:
            raise error if error.file == self.file else node.error(f"{kind} {error}") from None

    def _parse(self, text: str, path: Path, kind: str) -> Element:
        start = text.lstrip()[:1]
        # The number of elements is estimated before parsing, so that a huge file costs no memory.
        if start == "<":
            self.budget.spend(text.count("<") + text.count("=") // 8, budget.ELEMENTS)
            return _parse_xml(text, path)
        if start == "{":
            parts = text.count("{") + text.count("[") + text.count('"') // 32
            self.budget.spend(parts, budget.ELEMENTS)
            return _parse_json(text, path, kind)
        raise FileError(path, f"this is not a Tiled {kind}" if start else "the file is empty")


def _parse_xml(text: str, path: Path) -> Element:
    # Default attributes (ATTLIST) can blow up a small file as entities do, and defusedxml
    # allows them.
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise FileError(path, "XML entities and attribute lists are not allowed")
    body = text.lstrip()
    try:
        return fromstring(body)
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        raise FileError(path, f"broken XML: {ErrorString(error.code)}", f"line {line}") from None


def _parse_json(text: str, path: Path, kind: str) -> Element:
    try:
        return to_element(json.loads(text), kind)
    except json.JSONDecodeError as error:
        raise FileError(path, f"broken JSON: {error.msg}", f"line {error.lineno}") from None
    except RecursionError:
        limit = limits.MAX_NESTING
        raise FileError(path, f"nested too deeply: the limit is {limit} levels") from None
    except ValueError as error:
        raise FileError(path, str(error).partition(":")[0]) from None
