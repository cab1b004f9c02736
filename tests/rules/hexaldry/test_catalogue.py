"""What must hold of every rule, whoever adds it."""

import ast
from pathlib import Path

import pytest

import rules.hexaldry
from game.content import reference
from game.disk.folders import ASSETS
from rules.hexaldry import catalogue
from rules.hexaldry.actions import ACTIONS
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.stages import BOOK, Trait
from rules.hexaldry.techniques.attack import RIDERS

catalogue.load()

ROOT = Path(rules.hexaldry.__file__).parent
CONTENT = ("styles", "masks", "foes")
BETWEEN_FIGHTS = ("creation", "campaign", "handicaps.py", "rating.py")
CORE = [
    path
    for path in ROOT.rglob("*.py")
    if path.relative_to(ROOT).parts[0] not in (*CONTENT, *BETWEEN_FIGHTS)
]


def test_every_command_rider_trait_and_condition_has_a_reference_entry():
    ids = {action.id for action in ACTIONS.all()} | {rider.id for rider in RIDERS.all()}
    ids |= {*BOOK.rules, *REACTIONS_BY_ID, *DAMAGE_TYPES}
    assert sorted(id for id in ids if not reference.entry(id)) == []


def test_every_icon_exists():
    icons = {one.icon for one in (*ACTIONS.all(), *CONDITIONS.values())}
    assert icons <= {path.stem for path in (ASSETS / "art" / "icons").iterdir()}


@pytest.mark.parametrize("path", CORE, ids=lambda path: str(path.relative_to(ROOT)))
def test_no_core_module_names_a_trait(path):
    source = path.read_text(encoding="utf-8")
    shared = {"trained", "tenacious", "runner", "special-moves"}
    traits = {rule for rule in BOOK.rules.values() if isinstance(rule, Trait)}
    names = {word for rule in traits if rule.id not in shared for word in (rule.id, rule.name)}
    names -= {
        action.name for action in ACTIONS.all() if action.__module__.split(".")[2] not in CONTENT
    }
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            content = tuple(f"rules.hexaldry.{package}." for package in CONTENT)
            assert not any(f"{node.module}.{one.name}.".startswith(content) for one in node.names)
        elif isinstance(node, ast.Constant):
            assert node.value not in names
