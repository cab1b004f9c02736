"""Files that give a fighter's or an item's numbers outright."""

from pathlib import Path
from typing import Annotated, Literal, NoReturn, TypeAlias

from msgspec import Meta, Struct, structs

from game.content.abilities import (
    MoveBlock,
    Moves,
    Temper,
    UseBlock,
    ability_of,
    item_ability,
    what_it_lacks,
)
from game.content.scenarios import Name
from game.disk.errors import FileError, require
from game.disk.typed import Id, load_toml
from rules.engine.abilities import Trigger
from rules.engine.looks import Look
from rules.hexaldry.abilities.outcomes import ABLE
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.items.consumables import USES
from rules.hexaldry.items.tools import Task
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.sheet import Carried, Item, Sheet, Slot, Weapon
from rules.hexaldry.stages import BOOK
from rules.hexaldry.state import HANDS

Score: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Small: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=50)]


class WeaponBlock(Struct, rename="kebab"):
    damage: Annotated[int, Meta(ge=-5, le=20)] = 0
    kind: Id = "blunt"
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    pierce: Small = 0
    range: Small = 0
    reload: Annotated[int, Meta(ge=0, le=6)] = 0
    improvised: bool = False


class ItemBlock(Struct, rename="kebab"):
    name: Name
    art: Id = "item"
    weight: Weight = 0
    bulk: Weight = 0
    hands: Annotated[int, Meta(ge=1, le=HANDS)] = 1
    weapon: WeaponBlock | None = None
    thrown: Small = 0
    shield: bool = False
    tool: Id = ""
    grade: Annotated[int, Meta(ge=-4, le=4)] = 0
    use: Id = ""
    armor: Annotated[int, Meta(ge=0, le=5)] = 0
    custom_fit: bool = False
    price: Annotated[int, Meta(ge=0, le=1000)] = 0
    ability: UseBlock | None = None


class ItemFile(Struct, rename="kebab"):
    kind: Literal["items"]
    items: dict[Id, ItemBlock]
    version: Literal[1] = 1


class StatBlock(Struct, rename="kebab"):
    kind: Literal["stat-block"]
    name: Name
    version: Literal[1] = 1
    face: Id = "unknown"
    look: Look = Look()
    role: Id = "mask"
    favours: Id = "parry"
    guard: Small = 12
    ap: Small = 6
    agility: Small = 3
    rp: Annotated[int, Meta(ge=0, le=1)] = 1
    style: Score = 12
    health: Score = 12
    psyche: Score = 12
    grit: Score = 12
    focus: Score = 12
    reaction: Score = 9
    sense: Score = 10
    understand: Score = 10
    influence: Score = 10
    move: Score = 10
    damage: Small = 0
    armor: Small = 0
    custom_fit: bool = True
    rank_and_file: bool = False
    traits: tuple[Id, ...] = ()
    hand: tuple[Id, ...] = ()
    belt: tuple[Id, ...] = ()
    pocket: tuple[Id, ...] = ()
    neck: tuple[Id, ...] = ()
    moves: Moves = ()
    temper: Temper = Temper()


def load_items(path: Path) -> dict[str, Item]:
    items = {}
    for id, block in load_toml(path, ItemFile).items.items():
        fields = structs.asdict(block)
        if block.weapon:
            require(block.weapon.kind, DAMAGE_TYPES, "damage type", path, f"items.{id}.weapon")
            fields["weapon"] = Weapon(**structs.asdict(block.weapon))
        if block.tool:
            require(block.tool, list(Task), "task for a tool called", path, f"items.{id}.tool")
        if block.use:
            require(block.use, USES, "use called", path, f"items.{id}.use")
        if block.ability:
            place = f"items.{id}.ability"
            fields["ability"] = item_ability(block.ability, id, block.name, path, place)
            if block.use or block.ability.trigger is not Trigger.CHOSEN:
                raise FileError(path, "an item's ability takes no `trigger`, and no `use`", place)
        items[id] = Item(id=id, **fields)
    return items


def carried(block: object, items: dict[str, Item], file: Path | str) -> tuple[Carried, ...]:
    """The items that a file lists under `hand`, `belt`, `pocket` and `neck`."""
    found = []
    for slot in Slot:
        for id in getattr(block, slot):
            require(id, items, "item", file, slot)
            found.append(Carried(items[id], slot))
    if sum(one.item.hands for one in found if one.slot is Slot.HAND) > HANDS:
        raise FileError(file, f"that is more than {HANDS} hands can hold", Slot.HAND)
    return tuple(found)


def load_stat_block(path: Path, items: dict[str, Item]) -> Sheet:
    block = load_toml(path, StatBlock)
    for trait in block.traits:
        require(trait, BOOK.rules.keys() - CONDITIONS.keys(), "trait", path, "traits")
    require(block.favours, REACTIONS_BY_ID, "Reaction", path, "favours")
    numbers = {key: value for key, value in structs.asdict(block).items() if key in _SHEET_FIELDS}
    abilities = [ability_of(block.moves, one, path) or _lacking(one, path) for one in block.moves]
    numbers["traits"] += (ABLE.id,) * bool(abilities)
    numbers["temper"] = block.temper.weights()
    return Sheet(**numbers, abilities=tuple(abilities), items=carried(block, items, path))


def _lacking(move: MoveBlock, path: Path) -> NoReturn:
    raise FileError(path, what_it_lacks(move.name), "moves")


_SHEET_FIELDS = frozenset(Sheet.__struct_fields__)
