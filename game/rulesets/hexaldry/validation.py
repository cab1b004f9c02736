"""Names that the rules never look up, and so would let pass misspelt: pictures and roles."""

from functools import cache
from pathlib import Path

from game.disk.errors import require
from game.disk.folders import ASSETS
from game.disk.typed import read_toml
from rules.hexaldry.sheet import Item, Sheet


def validate_sheet(sheet: Sheet, file: Path) -> Sheet:
    if _from_outside(file):
        require(sheet.face, _pictures("faces"), "face", file, "face")
        require(sheet.role, _roles(), "role", file, "role")
    return sheet


def validate_item(item: Item, file: Path) -> Item:
    if _from_outside(file):
        require(item.art, _pictures("props"), "picture", file, f"items.{item.id}.art")
    return item


def _from_outside(file: Path) -> bool:
    """What ships is held to the same by a test, rather than at every start."""
    return not file.is_relative_to(ASSETS)


@cache
def _pictures(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / "art" / folder).glob("*.svg"))


@cache
def _roles() -> list[str]:
    return list(read_toml(ASSETS / "content" / "characters.toml")["roles"])
