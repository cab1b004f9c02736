"""A fight as it is shown: plain data that names no rule, so any ruleset can fill it in."""

from collections.abc import Iterable

from msgspec import Struct

from rules.board.hexes import Direction, Hex
from rules.board.terrain import Board
from rules.engine.looks import Look
from rules.saved import Saved


class Badge(Saved, frozen=True):
    """A condition. `Changed.what` gives the same id when it rises or falls."""

    id: str
    name: str
    icon: str
    count: int | None
    good: bool


class Pool(Saved, frozen=True):
    """Something that is spent, such as AP."""

    id: str
    name: str
    now: int
    most: int


class Token(Saved, frozen=True, omit_defaults=True):
    id: int
    name: str
    face: str
    side: int
    at: Hex
    facing: Direction
    guard: int | None
    """None when it has none to roll: drawn as X."""
    most_guard: int
    guard_id: str = "guard"
    guard_name: str = "Guard"
    """What its ruleset calls that number: `Changed.what` gives the id when it rises or falls."""
    reach: int = 1
    prone: bool = False
    out: str = ""
    """Why it is out of the fight, as an id such as "knocked-out"; empty while it stands."""
    gone: bool = False
    """Off the board altogether."""
    hidden: bool = False
    """The other side must be shown neither it nor its moves."""
    leader: bool = False
    read: bool = False
    """The other side understands it, and may be shown exactly what it plans."""
    reaction: str = ""
    """The name of the Reaction that it has ready, if any."""
    reaction_id: str = ""
    holding: tuple[int, ...] = ()
    badges: tuple[Badge, ...] = ()
    pools: tuple[Pool, ...] = ()
    look: Look = Look()
    weapon: str = ""
    """What its leading hand holds: a `Gear`, or else the picture of a prop."""
    shield: bool = False
    style: str = ""
    """The id of its way of fighting, which chooses how it stands and strikes."""
    huge: bool = False
    members: int = 1
    """How many people it stands for."""


class Thing(Saved, frozen=True):
    """A prop, a loose item or a cloud."""

    kind: str
    name: str
    at: Hex
    harmful: bool = False
    """Whether it hurts to step or stand there."""


def dressed(things: Iterable[Thing], board: Board) -> tuple[Thing, ...]:
    """With a mod's own names and pictures, for its props that still stand where they began."""
    own = {(one.kind, one.at): one for one in board.props if one.art}
    pairs = ((thing, own.get((thing.kind, thing.at))) for thing in things)
    return tuple(Thing(it.art, it.name, it.at, one.harmful) if it else one for one, it in pairs)


class Snapshot(Struct, frozen=True):
    round: int
    side: int
    goal: str
    warning: str
    """Something that is coming, such as the Crowd losing patience."""
    tokens: tuple[Token, ...]
    things: tuple[Thing, ...]
    marked: tuple[Hex, ...]
    """The hexes that the goal is about."""


class Fact(Struct, frozen=True):
    name: str
    value: str = ""
    entry: str = ""
    """The id of its entry in the reference, if it has one."""


class Section(Struct, frozen=True):
    """A part of what the inspector shows."""

    title: str
    facts: tuple[Fact, ...]
