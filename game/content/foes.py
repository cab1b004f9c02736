"""Files that give an enemy as a Broken World stat block, which both rulesets use."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, structs

from game.content.scenarios import Name
from game.disk.errors import FileError
from game.disk.typed import Id, load_toml
from rules.engine.foes import Foe, FoeMove, Manner, Range, Tag
from rules.engine.hooks import slug
from rules.engine.looks import Look

ZeroToNine: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
OneToNine: TypeAlias = Annotated[int, Meta(ge=1, le=9)]
Text: TypeAlias = Annotated[str, Meta(max_length=400)]


class MoveBlock(Struct, rename="kebab"):
    name: Name
    text: Text = ""
    range: Range = Range.HAND
    tags: tuple[Tag, ...] = ()
    pierce: ZeroToNine = 0
    uses: ZeroToNine = 0
    turn: bool = False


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
    dice: OneToNine = 2
    range: Range = Range.HAND
    pierce: ZeroToNine = 0
    wounds: OneToNine = 2
    stamina: ZeroToNine = 0
    armor: ZeroToNine = 0
    tags: tuple[Tag, ...] = ()
    weapons: tuple[Id, ...] = ()
    moves: tuple[MoveBlock, ...] = ()
    members: OneToNine = 1
    member: Annotated[str, Meta(max_length=40)] = ""


def load_foe(path: Path) -> Foe:
    """Its id is the name of its file."""
    block = load_toml(path, FoeBlock)
    if Tag.GROUP in block.tags and (block.members < 2 or not block.member):
        raise FileError(path, "a group needs 2 or more `members`, and a `member` name", "tags")
    fields = structs.asdict(block)
    del fields["kind"], fields["version"]
    fields["moves"] = tuple(
        FoeMove(id=slug(one.name), **structs.asdict(one)) for one in block.moves
    )
    return Foe(id=path.stem, **fields)
