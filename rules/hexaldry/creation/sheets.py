"""A legal character as a sheet: the one that it fights with, and the book's plain-text one."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import structs

from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.creation.character import SKILLS, Character
from rules.hexaldry.creation.upgrades import CAPS, inspiration_left, starting_value
from rules.hexaldry.masks.record import CARVINGS, MASKS, SECRETS
from rules.hexaldry.sheet import Carried, Item, Sheet, Slot, Stat
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.record import STYLES
from rules.hexaldry.techniques.recovery import TENACIOUS

MIN_AGILITY = 3


def agility_from(move: int) -> int:
    return max(MIN_AGILITY, move - 10)


def sheet_of(character: Character, items: Mapping[str, Item]) -> Sheet:
    style, mask = STYLES[character.style], MASKS[character.mask]
    numbers: dict[str, Any] = {stat.value: starting_value(character, stat) for stat in Stat}
    slots = ((slot, id) for slot in Slot for id in getattr(character, slot))
    sheet = Sheet(
        name=character.name,
        face=character.face or mask.id,
        agility=agility_from(numbers[Stat.MOVE]),
        armor=mask.armor,
        traits=(style.id, mask.id, *character.marks, TRAINED.id, TENACIOUS.id),
        items=tuple(Carried(items[id], slot) for slot, id in slots),
        favours=style.favours,
        **numbers,
    )
    return refined(sheet, character.spent)


def refined(sheet: Sheet, spent: Mapping[str, int]) -> Sheet:
    """Any sheet with upgrades added, none past its cap."""
    changes: dict[str, Any] = {}
    traits, ratings = dict.fromkeys(sheet.traits), dict(sheet.ratings)
    for id, bought in sorted(spent.items()):
        if id in CAPS:
            now = sheet.stat(Stat(id))
            changes[id] = max(now, min(now + bought, CAPS[Stat(id)]))
        elif bought > 0:
            traits[id] = None
            if rated := CARVINGS.get(id) or SECRETS.get(id):
                ratings[id] = min(ratings.get(id, 0) + bought, rated.most)
    if Stat.MOVE in changes:
        changes["agility"] = max(sheet.agility, agility_from(changes[Stat.MOVE]))
    return structs.replace(sheet, traits=tuple(traits), ratings=ratings, **changes)


def plain_text(character: Character, items: Mapping[str, Item] | None = None) -> str:
    """The sheet as the book lays it out. Without `items`, they are named from their ids."""
    carried = [id for slot in Slot for id in getattr(character, slot)]
    named = {id: Item(id, id.replace("-", " ").capitalize()) for id in carried}
    sheet = sheet_of(character, {**named, **(items or {})})
    style, mask = STYLES[character.style], MASKS[character.mask]
    learned = [one.id for one in style.advanced if one.id in sheet.traits]
    left = inspiration_left(character)
    sections = {
        "Core": [
            f"Guard {sheet.guard}" + (f" Armor {sheet.armor}" if sheet.armor else ""),
            f"AP {sheet.ap} Agility {sheet.agility} RP {sheet.rp}",
            "-Status: All well",
            "-Status: Alive",
            *([f"Inspiration {left} of {character.inspiration}"] if character.inspiration else []),
        ],
        "Array": [
            f"Health {sheet.health} Psyche {sheet.psyche} Grit {sheet.grit} Focus {sheet.focus}",
            f"Reaction {sheet.reaction} Dmg 1d6",
        ],
        "Skills": [
            ", ".join(f"{stat.capitalize()} {sheet.stat(stat)}" for stat in SKILLS),
            *(f"Secret: {line}" for line in _rated(sheet, SECRETS)),
        ],
        "Style": [f"{style.name} {sheet.style}", *_names("!", [*style.includes, *learned])],
        "Mask": [
            f"[{mask.name}]",
            *_names("!", mask.includes),
            *_names(">", character.marks),
            *_rated(sheet, CARVINGS),
            *(["", character.story] if character.story else []),
        ],
        "Items": [f"{one.item.name} ({one.slot})" for one in sheet.items],
    }
    blocks = ["\n".join([f"=={title}==", *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([f"#{character.name}", *blocks]) + "\n"


def _names(sign: str, ids: Iterable[str]) -> list[str]:
    return [sign + BOOK.rules[id].name for id in ids]


def _rated(sheet: Sheet, kind: Iterable[str]) -> list[str]:
    return [f"{BOOK.rules[id].name} +{sheet.ratings[id]}" for id in kind if id in sheet.ratings]
