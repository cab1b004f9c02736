"""What a Mask's gear costs, and how much of it a newcomer can afford."""

from collections.abc import Mapping

from msgspec import structs

from rules.hexaldry.creation.character import STARTING_BITS, Character
from rules.hexaldry.sheet import Item, Slot


def gear_price(character: Character, items: Mapping[str, Item]) -> int:
    return sum(items[id].price for slot in Slot for id in getattr(character, slot) if id in items)


def within_means(character: Character, items: Mapping[str, Item]) -> Character:
    """It keeps each item that its Bits still cover, starting with what is in its hands."""
    left = STARTING_BITS
    kept: dict[str, tuple[str, ...]] = dict.fromkeys(Slot, ())
    for slot in Slot:
        for id in getattr(character, slot):
            if items[id].price <= left:
                left -= items[id].price
                kept[slot] += (id,)
    return structs.replace(character, **kept)
