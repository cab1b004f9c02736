"""Where a character breaks the rules of creation, in plain words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.hexaldry.creation import character as made
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.choices import missing_marks
from rules.hexaldry.creation.upgrades import inspiration_left, upgrades
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.sheet import Item, Slot
from rules.hexaldry.state import HANDS
from rules.hexaldry.styles.record import STYLES


class Flaw(NamedTuple):
    field: str
    text: str


def flaws(character: Character, items: Mapping[str, Item] | None = None) -> list[str]:
    """Empty for a legal character. What it carries is only looked up if `items` is given."""
    return [flaw.text for flaw in find_flaws(character, items)]


def find_flaws(character: Character, items: Mapping[str, Item] | None = None) -> Iterator[Flaw]:
    yield from _words(character)
    yield from _picks(character)
    yield from _marks(character)
    yield from _spending(character)
    yield from _load(character, items)


def _words(character: Character) -> Iterator[Flaw]:
    if not character.name.strip():
        yield Flaw("name", "A Mask needs a name")
    elif len(character.name) > made.LONGEST_NAME:
        yield Flaw("name", f"A name is at most {made.LONGEST_NAME} characters")
    elif "\n" in character.name:
        yield Flaw("name", "A name is one line")
    if len(character.story) > made.LONGEST_STORY:
        yield Flaw("story", f"A story is at most {made.LONGEST_STORY} characters")


def _picks(character: Character) -> Iterator[Flaw]:
    if character.array_bonus not in made.ARRAY:
        yield Flaw("array_bonus", "Add 1 to one of Health, Psyche, Grit, Focus and Reaction")
    count = len(character.skills)
    if count not in made.SKILL_BONUS or len(set(character.skills) & set(made.SKILLS)) != count:
        yield Flaw("skills", "Choose two different skills for +2 each, or one for +3")
    if character.style not in STYLES:
        yield Flaw("style", "Choose a Style")
    if character.mask not in MASKS:
        yield Flaw("mask", "Choose a Mask")


def _marks(character: Character) -> Iterator[Flaw]:
    for id in dict.fromkeys(character.marks):
        if id not in MARKS:
            yield Flaw("marks", f"There is no Mark called {id}")
        elif character.marks.count(id) > 1:
            yield Flaw("marks", f"{MARKS[id].name} can only be taken once")
        elif missing := missing_marks(character.marks, id):
            yield Flaw("marks", f"{MARKS[id].name} needs {missing}")


def _spending(character: Character) -> Iterator[Flaw]:
    if not 0 <= character.inspiration <= made.MAX_INSPIRATION:
        yield Flaw("inspiration", f"Inspiration runs from 0 to {made.MAX_INSPIRATION}")
    open_to_it = {one.id: one for one in upgrades(character)}
    for id, bought in character.spent.items():
        if not (upgrade := open_to_it.get(id)):
            yield Flaw("spent", f"{id} is not open to this character")
        elif bought < 0:
            yield Flaw("spent", f"{upgrade.name} cannot be sold for Inspiration")
        elif upgrade.value > upgrade.cap:
            yield Flaw("spent", f"{upgrade.name} stops at {upgrade.cap}, not {upgrade.value}")
    if (left := inspiration_left(character)) < 0:
        budget = character.inspiration
        yield Flaw("inspiration", f"That costs {budget - left} Inspiration, and there is {budget}")


def _load(character: Character, items: Mapping[str, Item] | None) -> Iterator[Flaw]:
    carried = [(slot, id) for slot in Slot for id in getattr(character, slot)]
    if len(carried) > made.MAX_ITEMS:
        yield Flaw(carried[-1][0], f"A Mask sets out with at most {made.MAX_ITEMS} items")
    if items is not None:
        yield from (Flaw(slot, f"There is no item {id}") for slot, id in carried if id not in items)
    hands = sum(items[id].hands if items and id in items else 1 for id in character.hand)
    if hands > HANDS:
        yield Flaw(Slot.HAND, f"That is more than {HANDS} hands can hold")
