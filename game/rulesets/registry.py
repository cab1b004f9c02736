"""The one table of rulesets, and what the file layer needs from each."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.disk.errors import require
from rules.engine.ruleset import Ruleset, State

if TYPE_CHECKING:
    from game.content.library import Library
    from game.content.scenarios import Scenario
    from rules.board.terrain import Board
    from rules.engine.dice import Dice

RULESETS = {
    "hexaldry": "game.rulesets.hexaldry.content",
    "brokenworld": "game.rulesets.brokenworld.content",
}
"""Each id's module, which has a `SUPPORT`. It is imported only when it is asked for."""


class Support(Struct, frozen=True):
    rules: Ruleset[Any]
    readers: dict[str, Callable[[Path, Library], None]]
    """By a file's `kind`, in reading order. Each adds to the library or raises FileError.

    Two rulesets may both read one kind.
    """
    arrange: Callable[[Scenario, Library, Board, Dice], State]
    """Lays a scenario out without rolling. It raises FileError for a name that is not there."""


def support(id: str, file: Path | str = "") -> Support:
    """`file` is the one that asks for it."""
    require(id, RULESETS, "ruleset", file, "ruleset")
    found: Support = import_module(RULESETS[id]).SUPPORT
    return found


def ruleset(id: str, file: Path | str = "") -> Ruleset[Any]:
    return support(id, file).rules
