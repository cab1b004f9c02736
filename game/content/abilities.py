"""Abilities and tempers as files give them. `rules.engine.abilities` has the vocabulary."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct, structs

from game.disk.errors import FileError, require
from game.disk.text import quoted, to_id
from game.disk.typed import Id
from rules.brokenworld.tags import HEXES
from rules.engine.abilities import MAX_ABILITIES, Ability, Affects, Hexes, Shape, Trigger
from rules.engine.foes import Range, Tag

T = TypeVar("T")

_Weight: TypeAlias = Annotated[float, Meta(ge=-20, le=20)]
_Share: TypeAlias = Annotated[float, Meta(ge=0, le=20)]
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=12)]


class UseBlock(Ability, frozen=True, kw_only=True):
    """What an item does. It has the item's name, unless it gives its own."""

    name: Annotated[str, Meta(max_length=60)] = ""
    range: Hexes | Range = 1  # type: ignore[assignment]


class MoveBlock(Ability, frozen=True, kw_only=True):
    """With no effect of its own, it names one of the game's moves."""

    range: Hexes | Range = 1  # type: ignore[assignment]
    tags: tuple[Tag, ...] = ()
    turn: bool = False


Moves: TypeAlias = Annotated[tuple[MoveBlock, ...], Meta(max_length=MAX_ABILITIES)]


class Prey(Struct, frozen=True):
    prone: _Weight | None = None
    weak: _Weight | None = None
    strong: _Weight | None = None
    mobbed: _Weight | None = None
    alone: _Weight | None = None
    near: _Weight | None = None


class Temper(Struct, frozen=True):
    """Where the computer's play of a fighter differs from that of its role."""

    offence: _Share | None = None
    defence: _Share | None = None
    loyalty: _Share | None = None
    caution: _Share | None = None
    duty: _Share | None = None
    whim: _Share | None = None
    flank: _Weight | None = None
    line: _Weight | None = None
    follows: _Share | None = None
    spacing: _Count | None = None
    waits: _Count | None = None
    nerve: _Share | None = None
    prey: Prey = Prey()
    likes: Annotated[dict[Id, _Weight], Meta(max_length=40)] = {}

    def weights(self) -> tuple[tuple[str, float], ...]:
        """As a sheet holds them."""
        prey = {f"prey.{key}": value for key, value in structs.asdict(self.prey).items()}
        likes = {f"likes.{key}": value for key, value in self.likes.items()}
        every = structs.asdict(self) | prey | likes
        return tuple((key, value) for key, value in every.items() if isinstance(value, int | float))


class NoSuchMinion(FileError):
    """A move summons someone who has not been read, or not yet."""

    id = ""


def range_word(given: int | Range) -> Range:
    """Broken World's word for a range: the first that reaches as far."""
    if isinstance(given, Range):
        return given
    return next(word for word, hexes in HEXES.items() if hexes >= given and word != Range.INTIMATE)


def what_it_lacks(name: str) -> str:
    return (
        f"the game has no move {quoted(name)}, and this one does not say what it does: give it "
        'a `blow`, such as blow = "blunt", or one of `inflicts`, `cures`, `heal`, `disarm`, '
        "`push`, `pull`, `ground`, `leap`, `gains`, `recovers` and `summon`"
    )


def ability_of(moves: tuple[MoveBlock, ...], block: MoveBlock, file: Path) -> Ability | None:
    """What one of a file's `moves` does, if it says. Raises FileError if it makes no sense."""
    place = f"moves[{moves.index(block) + 1}]"
    ability = _plain(block, block.id or to_id(block.name), block.name)
    if not ability.has_effect:
        if any(getattr(ability, key) != getattr(_BARE, key) for key in _NEED_AN_EFFECT):
            raise FileError(file, what_it_lacks(block.name).partition(", and ")[2], place)
        return None
    if sum((one.id or to_id(one.name)) == ability.id for one in moves) > 1:
        raise FileError(file, f"two moves are called {quoted(block.name)}", place)
    return _sound(ability, file, place)


def item_ability(block: UseBlock, id: str, name: str, file: Path, place: str) -> Ability:
    ability = _plain(block, block.id or id, block.name or name)
    if not ability.has_effect:
        raise FileError(file, what_it_lacks(name).partition(", and ")[2], place)
    if ability.wind_up or ability.summon:
        raise FileError(file, "an item cannot `wind-up` or `summon`", place)
    return _sound(ability, file, place)


def summoned(
    abilities: Iterable[Ability], known: Mapping[str, T], find: Callable[[str], str], file: Path
) -> dict[str, T]:
    """Those whom some abilities summon, by the ids that they use. `find` gives the library's."""
    found = {}
    for id in (id for ability in abilities for id in ability.summon):
        try:
            require(find(id), known, "enemy to summon called", file, "moves")
        except FileError as error:
            missing = NoSuchMinion(file, error.cause, error.place)
            missing.id = id
            raise missing from None
        found[id] = known[find(id)]
    return found


_BARE = Ability(name="")
_NEED_AN_EFFECT = ("trigger", "wind_up", "shape", "damage", "dice", "cooldown", "accuracy", "avoid")


def _plain(block: MoveBlock | UseBlock, id: str, name: str) -> Ability:
    fields = {key: getattr(block, key) for key in Ability.__struct_fields__}
    hexes = HEXES[block.range] if isinstance(block.range, Range) else block.range
    # A burst is around its owner unless it is thrown, and nothing is thrown only one hex.
    hexes = 0 if block.shape is Shape.BURST and hexes == 1 else hexes
    return structs.replace(Ability(**fields), id=id, name=name, range=hexes)


def _sound(ability: Ability, file: Path, place: str) -> Ability:
    for flaw in _flaws(ability):
        raise FileError(file, flaw, place)
    return ability


def _flaws(ability: Ability) -> Iterator[str]:
    if not ability.blow and (ability.damage or ability.dice or ability.pierce):
        yield '`damage`, `dice` and `pierce` need a `blow`, such as blow = "blunt"'
    if ability.push and ability.pull:
        yield "it cannot both `push` and `pull`"
    if ability.wind_up and (ability.trigger is not Trigger.CHOSEN or not ability.hostile):
        yield "only a move against enemies can `wind-up`, and it takes no `trigger`"
    if ability.min_range > ability.reach:
        yield f"`min-range` is more than its reach of {ability.reach}"
    if ability.radius > 1 and ability.shape is not Shape.BURST:
        yield '`radius` needs shape = "burst"; the length of a line or a cone is its `range`'
    if ability.catches is Affects.SELF and ability.shape in (Shape.LINE, Shape.CONE):
        yield f"a {ability.shape} must affect someone: give it an effect on others"
