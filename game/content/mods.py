"""A mod's names are its own: what each id means inside a mod, and what others call it.

The library is one set of tables. A mod's `dock-hand` is filed there as `dock-hand` if that is
free, and otherwise as `docks:dock-hand`. The ids in a mod's files are turned into the library's
as the files are read (`resolving.py`), so no later code needs to know where anything came from.
"""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

from game.disk.mod_files import SEPARATOR, name_of

# Namespaces. Two ids clash only if they are in the same one.
MAPS, SCENARIOS, CAMPAIGNS, ENCOUNTERS = "maps", "scenarios", "campaigns", "encounters"


def fighters_of(ruleset_id: str) -> str:
    """The namespace of one ruleset's fighters, heroes and enemies alike."""
    return f"{ruleset_id} fighters"


def items_of(ruleset_id: str) -> str:
    return f"{ruleset_id} items"


class Mod(Struct):
    name: str
    locations: tuple[str, ...]
    """Its folder, or its only file: as it was given, and with links followed. See `located`."""
    ids: dict[str, dict[str, str]] = {}
    """For each namespace: from an id as the mod spells it, to the library's id."""
    pictures: dict[str, Path] = {}
    pictures_used: set[str] = set()
    """Those that its files name. Any others may be a map's tiles."""

    @classmethod
    def at(cls, path: Path, names_taken: Collection[str]) -> Self:
        name = plain = name_of(Path(located(path)))
        number = 1
        while name in names_taken:
            number += 1
            name = f"{plain}-{number}"
        return cls(name, (located(path), located(os.path.realpath(path))))

    def own(self, namespace: str) -> dict[str, str]:
        return self.ids.setdefault(namespace, {})

    def full_id(self, id: str) -> str:
        return f"{self.name}{SEPARATOR}{id}"

    def copy(self) -> Self:
        return structs.replace(self, ids={key: ids.copy() for key, ids in self.ids.items()})


def located(path: Path | str) -> str:
    """A path in a form that begins with that of every folder above it, and is quick to compare."""
    return os.path.join(os.path.normcase(os.path.abspath(path)), "")  # noqa: PTH100, PTH118
