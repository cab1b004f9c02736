"""Broken World's stat blocks, as Hexaldry plays them."""

from pathlib import Path

from game.content.abilities import what_it_lacks
from game.content.library import Library
from game.disk.errors import FileError, did_you_mean, require
from rules.engine.foes import Foe
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.foes.conversion import convert
from rules.hexaldry.sheet import Item, Sheet
from rules.hexaldry.stages import BOOK

GROUPS = "groups"
"""The library's shelf of how many fighters each group's id stands for."""


def foe_sheet(foe: Foe, items: dict[str, Item], file: Path) -> Sheet:
    for id in foe.weapons:
        require(id, items, "item", file, "weapons")
    for move in foe.moves:
        if not move.ability and move.id not in (known := BOOK.rules.keys() - CONDITIONS.keys()):
            raise FileError(file, what_it_lacks(move.name) + did_you_mean(move.id, known), "moves")
    return convert(foe, items)


def expand_groups(ids: tuple[str, ...], library: Library) -> tuple[str, ...]:
    """A side's fighters, with each group repeated once for each of its members."""
    groups = library.shelves.get(GROUPS, {})
    return tuple(id for id in ids for _ in range(groups.get(id, 1)))
