"""The one table of rulesets. Nothing else in the application needs to name one."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.disk.errors import require

if TYPE_CHECKING:  # slow to import, and the title needs only the names
    from game.content.plugin import Plugin
    from rules.engine.ruleset import Ruleset


class Registration(NamedTuple):
    name: str
    """As menus show it."""
    module: str
    """It has a `PLUGIN`. It is given by name, so that no rules are imported until they are used."""
    about: str = ""
    """What its fights are like, for somebody who has to choose."""


RULESETS = {
    "hexaldry": Registration(
        "Hexaldry",
        "game.rulesets.hexaldry.plugin",
        "Masked martial artists, who win by footwork and timing.",
    ),
    "brokenworld": Registration(
        "Broken World",
        "game.rulesets.brokenworld.plugin",
        "Mighty heroes, who stake each move on one roll.",
    ),
}
"""By the id that scenarios and saves give, in the order of the menus."""


def ruleset_names() -> dict[str, str]:
    return {id: registration.name for id, registration in RULESETS.items()}


def known_or_first(id: str) -> str:
    """For an id that is only a preference."""
    return id if id in RULESETS else next(iter(RULESETS))


def plugin(id: str, file: Path | str = "") -> "Plugin[Any]":
    """Raises FileError for an unknown id, naming `file` as the one that asked for it."""
    require(id, RULESETS, "ruleset", file, "ruleset")
    found: Plugin[Any] = import_module(RULESETS[id].module).PLUGIN
    return found


def plugins() -> "list[Plugin[Any]]":
    return [plugin(id) for id in RULESETS]


def ruleset(id: str, file: Path | str = "") -> "Ruleset[Any]":
    return plugin(id, file).rules
