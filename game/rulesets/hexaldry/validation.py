"""Checks a mod's picture and role names. The rules never read them, so would miss a typo."""

from functools import cache
from pathlib import Path

from game.disk.errors import require
from game.disk.folders import ASSETS
from game.disk.typed import read_toml
from rules.hexaldry.sheet import Item, Sheet


def validate_sheet(sheet: Sheet, file: Path) -> Sheet:
    if _is_not_ours(file):
        require(sheet.face, _pictures("faces"), "face", file, "face")
        require(sheet.role, _roles(), "role", file, "role")
    return sheet


def validate_item(item: Item, file: Path) -> Item:
    if _is_not_ours(file):
        require(item.art, _pictures("props"), "picture", file, f"items.{item.id}.art")
    return item


def _is_not_ours(file: Path) -> bool:
    """The game's own files are checked by a test, and not at every start."""
    return not file.is_relative_to(ASSETS)


@cache
def _pictures(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / "art" / folder).glob("*.svg"))


@cache
def _roles() -> list[str]:
    return list(read_toml(ASSETS / "content" / "characters.toml")["roles"])
