"""The picks of character creation, listed so that a screen needs no rules of its own."""

from enum import StrEnum

from msgspec import Struct, structs

from rules.hexaldry.creation.character import ARRAY, SKILL_BONUS, SKILLS, Character
from rules.hexaldry.creation.upgrades import inspiration_left, mask_price, starting_value, upgrades
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.record import STYLES


class Pick(StrEnum):
    """Each value is a field of the character."""

    ARRAY_BONUS = "array_bonus"
    SKILLS = "skills"
    STYLE = "style"
    MASK = "mask"
    MARKS = "marks"


HEADINGS = {
    Pick.ARRAY_BONUS: "Array: +1 to one",
    Pick.SKILLS: "Skills: +2 to two, or +3 to one",
    Pick.STYLE: "Style",
    Pick.MASK: "Mask",
    Pick.MARKS: "Marks: as many as you dare",
}


class Choice(Struct, frozen=True):
    id: str
    """Also the id of its entry in the reference."""
    name: str
    chosen: bool
    note: str = ""
    """Its number or its price."""
    traits: tuple[str, ...] = ()
    """The ids of the traits that come with it."""
    reason: str | None = None
    """Why it cannot be chosen, if it cannot."""
    unaffordable: bool = False
    """Whether the reason is too little Inspiration."""


def choices(character: Character, pick: Pick) -> list[Choice]:
    match pick:
        case Pick.ARRAY_BONUS:
            return [_stat(character, stat, stat == character.array_bonus) for stat in ARRAY]
        case Pick.SKILLS:
            return [_stat(character, stat, stat in character.skills) for stat in SKILLS]
        case Pick.STYLE:
            return [
                Choice(id, style.name, id == character.style, str(style.value), style.includes)
                for id, style in sorted(STYLES.items())
            ]
        case Pick.MASK:
            ids = sorted(MASKS, key=lambda id: (mask_price(id), len(MASKS[id].includes), id))
            return [_mask(character, id) for id in ids]
        case Pick.MARKS:
            ids = sorted(MARKS, key=lambda id: [one.id for one in MARKS[id].requires] + [id])
            return [_mark(character, id) for id in ids]


def _stat(character: Character, stat: Stat, chosen: bool) -> Choice:
    return Choice(stat.value, stat.capitalize(), chosen, str(starting_value(character, stat)))


def _mask(character: Character, id: str) -> Choice:
    price, chosen = mask_price(id), id == character.mask
    note = f"{price} Inspiration" if price else ""
    dear = price and not chosen and inspiration_left(structs.replace(character, mask=id)) < 0
    reason = f"Needs {note}" if dear else None
    return Choice(id, MASKS[id].name, chosen, note, MASKS[id].includes, reason, bool(reason))


def missing_marks(marks: tuple[str, ...], id: str) -> str:
    """The names of the Marks that one needs and that are not among these."""
    return " and ".join(one.name for one in MARKS[id].requires if one.id not in marks)


def _mark(character: Character, id: str) -> Choice:
    missing, mark = missing_marks(character.marks, id), BOOK.rules[id]
    reason = f"Needs {missing}" if missing else None
    return Choice(id, mark.name, id in character.marks, "", mark.includes, reason)


def choose(character: Character, pick: Pick, id: str) -> Character:
    """Makes a pick; a skill or a Mark is toggled. What no longer fits is dropped or refunded."""
    value: str | tuple[str, ...] = id
    if pick is Pick.SKILLS:
        value = _toggled(character.skills, id)[-max(SKILL_BONUS) :] or character.skills
    elif pick is Pick.MARKS:
        marks = _toggled(character.marks, id)
        value = tuple(one for one in marks if not missing_marks(marks, one))
    character = structs.replace(character, **{pick.value: value})
    kept = {one.id: one.bought - max(0, one.value - one.cap) for one in upgrades(character)}
    return structs.replace(character, spent={id: n for id, n in kept.items() if n > 0})


def _toggled(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(one for one in ids if one != id) if id in ids else (*ids, id)
