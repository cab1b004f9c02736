"""A player's Masks: one readable TOML file each."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from game.disk.atomic import write_atomically
from game.disk.character_files import keep, path_for, read_all
from game.disk.errors import FileError, did_you_mean
from game.disk.folders import home
from game.disk.text import quoted, tidy, to_id
from game.disk.typed import Id, from_toml, place_of, read_text
from rules.engine.hooks import slug
from rules.hexaldry import catalogue
from rules.hexaldry.creation.character import ARRAY, SKILLS, Character
from rules.hexaldry.creation.sheets import plain_text, sheet_of
from rules.hexaldry.creation.upgrades import upgrades
from rules.hexaldry.creation.validation import find_flaws
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.sheet import Item, Sheet, Slot
from rules.hexaldry.styles.record import STYLES


class MaskFile(Struct, rename="kebab"):
    kind: Literal["mask"]
    name: str
    array_bonus: Id
    skills: tuple[Id, ...]
    style: Id
    mask: Id
    version: Literal[1] = 1
    marks: tuple[Id, ...] = ()
    story: str = ""
    face: Id = ""
    hand: tuple[Id, ...] = ()
    belt: tuple[Id, ...] = ()
    pocket: tuple[Id, ...] = ()
    neck: tuple[Id, ...] = ()
    inspiration: int = 0
    spent: dict[Id, int] = {}


class SavedMask(Struct, frozen=True):
    path: Path
    character: Character


def masks_folder() -> Path:
    return home() / "masks"


def load_mask(path: Path, items: Mapping[str, Item] | None = None) -> Character:
    """A legal character. What it carries is only looked up if `items` is given."""
    catalogue.load()
    toml = read_text(path)
    character = _character(from_toml(toml, MaskFile, path))

    def fail(field: str, cause: str) -> FileError:
        return FileError(path, cause, place_of((to_id(field),), toml))

    for field, (what, known) in _known_ids(character, items).items():
        value = getattr(character, field)
        for id in [value] if isinstance(value, str) else value:
            if id not in known:
                raise fail(field, f"there is no {what} {quoted(id)}{_hint(id, known)}")
    for field, text in find_flaws(character, items):
        raise fail(field, text)
    return character


def _character(file: MaskFile) -> Character:
    """Rules may be named as they are printed: "The Eye, Open" is "the-eye-open"."""
    fields = {field: getattr(file, field) for field in Character.__struct_fields__}
    spent: dict[str, int] = {}
    for id, bought in file.spent.items():
        spent[slug(id)] = spent.get(slug(id), 0) + bought
    marks = tuple(slug(id) for id in file.marks)
    return structs.replace(Character(**fields), marks=marks, spent=spent)


def _known_ids(
    character: Character, items: Mapping[str, Item] | None
) -> dict[str, tuple[str, Collection[str]]]:
    """For each field that holds ids: what they name, and which there are."""
    return {
        "array_bonus": ("array stat", ARRAY),
        "skills": ("skill", SKILLS),
        "style": ("Style", STYLES),
        "mask": ("Mask", MASKS),
        "marks": ("Mark", MARKS),
        "spent": ("upgrade for this Style called", [one.id for one in upgrades(character)]),
        **({} if items is None else {slot.value: ("item", items) for slot in Slot}),
    }


def _hint(id: str, known: Collection[str]) -> str:
    """Suggests a name that contains `id`, as "vanadian-boxing" does "boxing", or is close."""
    partial = [one for one in known if id and id in one]
    return did_you_mean(partial[0] if partial else id[:100], known)


def load_mask_sheet(path: Path, items: Mapping[str, Item]) -> Sheet:
    return sheet_of(load_mask(path, items), items)


def list_masks(
    items: Mapping[str, Item] | None = None,
) -> tuple[list[SavedMask], list[FileError]]:
    """The player's Masks by name, and why any file was skipped."""
    loaded, problems = read_all(masks_folder(), lambda path: load_mask(path, items))
    found = [SavedMask(path, character) for path, character in loaded.items()]
    return sorted(found, key=lambda one: one.character.name.casefold()), problems


def to_toml(character: Character) -> str:
    lines = ['kind = "mask"', "version = 1"]
    for field, value in structs.asdict(character).items():
        if value and field not in ("story", "spent"):
            # JSON's strings, numbers and lists are TOML's too.
            lines.append(f"{to_id(field)} = {json.dumps(value, ensure_ascii=False)}")
    if character.story:
        story = character.story.replace("\\", "\\\\").replace('"', '\\"')
        lines.append(f'story = """\n{story}\n"""')
    if character.spent:
        lines += ["", "[spent]", *(f"{id} = {n}" for id, n in character.spent.items())]
    return "\n".join(lines) + "\n"


def save_mask(character: Character, replacing: Path | None = None) -> Path:
    """Saves a new Mask, or one that was loaded from `replacing`. No other file is overwritten."""
    character = structs.replace(character, name=tidy(character.name), story=tidy(character.story))
    path = path_for(masks_folder(), character.name)
    for flaw in find_flaws(character):
        raise FileError(path, flaw.text, to_id(flaw.field))
    clash = f"there is already a Mask called {quoted(character.name)}"
    return keep(path, to_toml(character), replacing, clash)


def export_text(
    character: Character, items: Mapping[str, Item] | None = None, path: Path | None = None
) -> Path:
    """Writes the book's plain-text sheet: beside the player's Masks, unless told where."""
    path = path or path_for(masks_folder(), character.name).with_suffix(".txt")
    for flaw in find_flaws(character, items):
        raise FileError(path, flaw.text, to_id(flaw.field))
    write_atomically(path, plain_text(character, items).encode(errors="replace"))
    return path
