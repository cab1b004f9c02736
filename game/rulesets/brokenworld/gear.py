"""Files that define gear for Broken World's heroes."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content import mods
from game.content.abilities import UseBlock, item_ability
from game.content.library import Library
from game.content.scenarios import Name
from game.disk.errors import FileError, require
from game.disk.typed import Id, load_toml
from rules.brokenworld.gear.items import ITEMS, Weapon
from rules.brokenworld.hero import KitItem

KIT = "bw-gear"
"""The library's shelf."""
_NAMESPACE = mods.items_of("brokenworld")


class GearBlock(Struct, rename="kebab"):
    name: Name
    like: Id = ""
    dice: Annotated[int, Meta(ge=-1, le=2)] = 0
    pierce: Annotated[int, Meta(ge=0, le=3)] = 0
    armor: Annotated[int, Meta(ge=0, le=3)] = 0
    ability: UseBlock | None = None


class GearFile(Struct, rename="kebab"):
    kind: Literal["gear"]
    gear: dict[Id, GearBlock]
    version: Literal[1] = 1


def weapon_ids() -> list[str]:
    return [id for id, one in ITEMS.items() if isinstance(one, Weapon)]


def read_gear(path: Path, library: Library) -> None:
    blocks = load_toml(path, GearFile).gear
    # A fault skips the whole file, so it is first tried on a copy.
    for target in (library.copy(), library):
        shelf = target.shelf(KIT)
        for name, block in blocks.items():
            id = target.new_id(_NAMESPACE, path, shelf.keys() | ITEMS.keys(), name=name)
            shelf[id] = _gear(id, block, path, f"gear.{name}")


def _gear(id: str, block: GearBlock, path: Path, place: str) -> KitItem:
    if block.like:
        require(block.like, weapon_ids(), "weapon", path, f"{place}.like")
    elif block.dice or block.pierce:
        raise FileError(path, '`dice` and `pierce` need a weapon, such as like = "spear"', place)
    use = block.ability and item_ability(block.ability, id, block.name, path, f"{place}.ability")
    return KitItem(
        id=id,
        name=block.name,
        like=block.like,
        dice=block.dice,
        pierce=block.pierce,
        armor=block.armor,
        ability=use,
    )


def kit_for(file: Path, library: Library) -> dict[str, KitItem]:
    """The mods' gear, by every name that this file may give it."""
    names = [mod.full_id(id) for mod in library.mods for id in mod.own(_NAMESPACE)]
    names += home.own(_NAMESPACE) if (home := library.mod_of(file)) else ()
    shelf = library.shelves.get(KIT, {})
    return shelf | {name: shelf[library.resolve(_NAMESPACE, name, file)] for name in names}
