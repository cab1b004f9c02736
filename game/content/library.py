"""The library: all the content that a fight can be made from. `library.py` fills it."""

from pathlib import Path
from typing import Any, Self

from msgspec import Struct, structs

from game.content.scenarios import Scenario
from game.disk.errors import FileError
from game.disk.text import quoted, to_id
from rules.hexaldry.sheet import Item, Sheet


class NameTaken(FileError):
    """A file that is sound, but whose name something else has."""


class Library(Struct):
    """Everything is keyed by id: the name of its file."""

    items: dict[str, Item] = {}
    fighters: dict[str, Sheet] = {}
    """Those that a player picks from."""
    enemies: dict[str, Sheet] = {}
    maps: dict[str, Path] = {}
    scenarios: dict[str, Scenario] = {}
    campaigns: dict[str, Any] = {}
    shelves: dict[str, dict[str, Any]] = {}
    """What only one ruleset's own code reads. Reach it through `shelf`."""
    masks: dict[str, Path] = {}
    """The file of each of `fighters` that is one of the player's own Masks."""
    problems: list[FileError] = []
    """What was skipped, and why."""

    @property
    def sheets(self) -> dict[str, Sheet]:
        return self.enemies | self.fighters

    def shelf(self, name: str) -> dict[str, Any]:
        return self.shelves.setdefault(name, {})

    def tables(self) -> dict[str, dict[str, Any]]:
        """Every table of content, by name."""
        names = ("scenarios", "campaigns", "fighters", "enemies", "maps", "items")
        return {name: getattr(self, name) for name in names} | self.shelves

    def copy(self) -> Self:
        twin = {name: table.copy() for name, table in structs.asdict(self).items()}
        twin["shelves"] = {name: shelf.copy() for name, shelf in self.shelves.items()}
        return type(self)(**twin)


def new_id(path: Path, *tables: dict[str, Any], name: str = "") -> str:
    """The id for a file, or for a name in it. What is in the tables is never replaced."""
    id = to_id(name or path.stem)
    if any(id in table for table in tables):
        raise NameTaken(path, f"the name {quoted(id)} is taken already; choose another")
    return id
