"""The library: all the content that a fight can be made from. `loader.py` fills it."""

from collections.abc import Container
from pathlib import Path
from typing import Any, Self

from msgspec import Struct, structs

from game.content.mods import Mod, located
from game.content.scenarios import Scenario
from game.disk.errors import FileError
from game.disk.mod_files import SEPARATOR
from game.disk.text import quoted, to_id
from rules.hexaldry.creation.character import Character
from rules.hexaldry.sheet import Item, Sheet


class NameTaken(FileError):
    """A file is valid, but its id is already in use."""


class Library(Struct):
    """Everything is keyed by id: the name of its file, unless a mod's had to give way."""

    items: dict[str, Item] = {}
    fighters: dict[str, Sheet] = {}
    """Those that a player picks from."""
    enemies: dict[str, Sheet] = {}
    maps: dict[str, Path] = {}
    scenarios: dict[str, Scenario] = {}
    campaigns: dict[str, Any] = {}
    shelves: dict[str, dict[str, Any]] = {}
    """Further tables, by name, that a ruleset keeps for itself. Reach one through `shelf`."""
    masks: dict[str, Path] = {}
    """The file of each of `fighters` that is one of the player's own Masks."""
    recruits: dict[str, Character] = {}
    """Those of `fighters` that are ready-made Masks, and so can grow in a campaign."""
    mods: list[Mod] = []
    """In the order that they were read."""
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
        twin["mods"] = [mod.copy() for mod in self.mods]
        return type(self)(**twin)

    def mod_of(self, file: Path | str) -> Mod | None:
        place = located(file) if file and self.mods else ""
        return next((mod for mod in reversed(self.mods) if place.startswith(mod.locations)), None)

    def new_id(self, namespace: str, path: Path, taken: Container[str], name: str = "") -> str:
        """The id to file something under: its file's name, or else `name`.

        Nothing in `taken` is ever replaced. What a mod adds gives way by taking its full id.
        Anything else, and a mod's second use of one name, raises NameTaken.
        """
        own = id = to_id(name or path.stem)
        mod = self.mod_of(path)
        if mod and own in taken:
            id = mod.own(namespace).get(own, mod.full_id(own))
        if id in taken:
            raise NameTaken(path, f"the name {quoted(own)} is taken already; choose another")
        if mod:
            mod.own(namespace)[own] = id
        return id

    def resolve(self, namespace: str, id: str, file: Path | str = "") -> str:
        """The library's id for one that `file` gives, or that a player types.

        A mod's own come first in its files, and `MOD:id` is understood everywhere. An id that
        is neither comes back as it is.
        """
        if (home := self.mod_of(file)) and id in home.own(namespace):
            return home.own(namespace)[id]
        name, _, own = id.partition(SEPARATOR)
        return next((mod.own(namespace).get(own, id) for mod in self.mods if mod.name == name), id)

    def namesakes(self, namespace: str, id: str) -> list[str]:
        """The library's ids for whatever the mods call `id`."""
        return [mod.own(namespace)[id] for mod in self.mods if id in mod.own(namespace)]
