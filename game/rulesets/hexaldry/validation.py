"""Checks a mod's picture and role names. The rules never read them, so would miss a typo."""

from functools import cache
from pathlib import Path

from msgspec import structs

from game.content.library import Library
from game.content.pictures import FACES, PROPS, dressed, picture
from game.disk.errors import require
from game.disk.folders import ASSETS
from game.disk.typed import read_toml
from rules.hexaldry.sheet import Item, Sheet


def validate_sheet(sheet: Sheet, file: Path, library: Library) -> Sheet:
    """It comes back with the library's ids for its pictures."""
    face = picture(sheet.face, FACES, file, "face", library)
    if not file.is_relative_to(ASSETS):
        require(sheet.role, roles(), "role", file, "role")
    return structs.replace(sheet, face=face, look=dressed(sheet.look, file, library))


def validate_item(item: Item, file: Path, library: Library) -> Item:
    art = picture(item.art, PROPS, file, f"items.{item.id}.art", library)
    return structs.replace(item, art=art)


@cache
def roles() -> list[str]:
    return list(read_toml(ASSETS / "content" / "characters.toml")["roles"])
