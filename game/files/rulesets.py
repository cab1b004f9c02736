"""Rulesets by id. Each is imported only when it is asked for."""

from importlib import import_module
from pathlib import Path
from typing import Any

from game.files.errors import require
from rules.engine.ruleset import Ruleset

RULESETS = ("hexaldry", "brokenworld")


def ruleset(id: str, file: Path | str) -> Ruleset[Any]:
    """The Ruleset in `rules/ID/ruleset.py`. `file` is the one that asks for it."""
    require(id, RULESETS, "ruleset", file, "ruleset")
    module = vars(import_module(f"rules.{id}.ruleset"))
    return next(one for one in module.values() if isinstance(one, Ruleset) and one.id == id)
