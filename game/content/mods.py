"""A mod's names are its own: what each id means inside a mod, and what others call it.

The library is one set of tables. A mod's `dock-hand` is filed there as `dock-hand` if that is
free, and otherwise as `docks:dock-hand`. The ids in a mod's files are turned into the library's
as the files are read (`resolving.py`), so no later code needs to know where anything came from.
"""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

SEPARATOR = ":"

# Namespaces. Two ids clash only if they are in the same one.
MAPS, SCENARIOS, CAMPAIGNS, ENCOUNTERS = "maps", "scenarios", "campaigns", "encounters"


def fighters_of(ruleset_id: str) -> str:
    """The namespace of one ruleset's fighters, heroes and enemies alike."""
    return f"{ruleset_id} fighters"


def items_of(ruleset_id: str) -> str:
    return f"{ruleset_id} items"


class Mod(Struct):
    name: str
    locations: tuple[Path, ...]
    """Its folder, or its only file: as it was given, and with links followed."""
    ids: dict[str, dict[str, str]] = {}
    """For each namespace: from an id as the mod spells it, to the library's id."""

    @classmethod
    def at(cls, path: Path, names_taken: Collection[str]) -> Self:
        """The name has only letters that are safe in a command line and in a campaign's gates."""
        given = _absolute(path)
        folder = given.name if os.path.isdir(given) else given.stem  # noqa: PTH112 (never raises)
        name = plain = "-".join(re.findall("[a-z0-9]+", folder.casefold())) or "mod"
        number = 1
        while name in names_taken:
            number += 1
            name = f"{plain}-{number}"
        return cls(name, (given, Path(os.path.realpath(path))))

    def holds(self, file: Path | str) -> bool:
        return bool(file) and any(map(_absolute(file).is_relative_to, self.locations))

    def own(self, namespace: str) -> dict[str, str]:
        return self.ids.setdefault(namespace, {})

    def full_id(self, id: str) -> str:
        return f"{self.name}{SEPARATOR}{id}"

    def copy(self) -> Self:
        return structs.replace(self, ids={key: ids.copy() for key, ids in self.ids.items()})


def _absolute(path: Path | str) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (unlike Path.absolute, it drops "..")
