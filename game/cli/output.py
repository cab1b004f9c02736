"""Printing, for people and for scripts."""

import json
import sys
from collections.abc import Iterable, Sequence


def say(text: object = "") -> None:
    print(_harmless(text))


def complain(text: object) -> None:
    print(f"hexaldry: {_harmless(text)}", file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data))


def say_table(rows: Iterable[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        say(("  " + "  ".join(padded)).rstrip())


def _harmless(text: object) -> str:
    """One line, with nothing from a stranger's file that a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in str(text))
