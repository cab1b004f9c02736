"""Files that give an enemy as a Broken World stat block, which both rulesets use."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, structs

from game.content.abilities import MoveBlock, Moves, Temper, ability_of, range_word
from game.content.scenarios import Name
from game.disk.errors import FileError
from game.disk.typed import Id, load_toml
from rules.engine.abilities import Ability
from rules.engine.foes import Foe, FoeMove, Manner, Range, Tag
from rules.engine.hooks import slug
from rules.engine.looks import Look

ZeroToNine: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
OneToNine: TypeAlias = Annotated[int, Meta(ge=1, le=9)]
RulesetId: TypeAlias = Literal["hexaldry", "brokenworld"]
Text: TypeAlias = Annotated[str, Meta(max_length=400)]


class FoeBlock(Struct, rename="kebab"):
    kind: Literal["foe"]
    name: Name
    version: Literal[1] = 1
    face: Id = "unknown"
    look: Look = Look()
    text: Text = ""
    manner: Manner = Manner.LINE
    threat: Annotated[int, Meta(ge=0, le=3)] = 0
    supreme: Annotated[int, Meta(ge=0, le=3)] = 0
    authority: bool = False
    dice: OneToNine = 2
    range: Range = Range.HAND
    pierce: ZeroToNine = 0
    wounds: OneToNine = 2
    stamina: ZeroToNine = 0
    armor: ZeroToNine = 0
    tags: tuple[Tag, ...] = ()
    weapons: tuple[Id, ...] = ()
    moves: Moves = ()
    members: OneToNine = 1
    member: Annotated[str, Meta(max_length=40)] = ""
    temper: Temper = Temper()
    rulesets: Annotated[tuple[RulesetId, ...], Meta(min_length=1)] = ("hexaldry", "brokenworld")


def load_foe(path: Path) -> Foe:
    """Its id is the name of its file. Those whom it summons are left for a ruleset to find."""
    return foe_of(load_toml(path, FoeBlock), path)


def foe_of(block: FoeBlock, path: Path) -> Foe:
    if Tag.GROUP in block.tags and (block.members < 2 or not block.member):
        raise FileError(path, "a group needs 2 or more `members`, and a `member` name", "tags")
    fields = {key: value for key, value in structs.asdict(block).items() if key in _FOE_FIELDS}
    fields["moves"] = tuple(_move(one, ability_of(block.moves, one, path)) for one in block.moves)
    return Foe(id=path.stem, **fields)


_FOE_FIELDS = frozenset(Foe.__struct_fields__)


def _move(block: MoveBlock, ability: Ability | None) -> FoeMove:
    return FoeMove(
        id=ability.id if ability else block.id or slug(block.name),
        name=block.name,
        text=block.text,
        range=range_word(block.range),
        tags=block.tags,
        pierce=block.pierce,
        uses=block.uses,
        turn=block.turn,
        ability=ability,
    )
