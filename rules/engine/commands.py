"""What a person, the AI or a test can ask for, and how it describes itself."""

from enum import Enum, auto
from typing import Self, TypeAlias

from msgspec import Struct, structs

Value: TypeAlias = int | str


class Refused(Exception):
    """A command that the rules do not allow. Nothing has changed; the message says why."""


class Aim(Enum):
    """What a command's `target` is."""

    NOTHING = auto()
    FIGHTER = auto()
    HEX = auto()
    DIRECTION = auto()


class Group(Enum):
    """Where a command is listed. The values are the headings of the menu."""

    ATTACK = "Attacks"
    GRAPPLE = "Grappling"
    STYLE = "Style"
    MOVE = "Moving"
    SKILL = "Skills"
    SCENERY = "Scenery"
    ITEM = "Items"
    RECOVER = "Recovering"
    MASK = "Mask"
    REACTION = "Reactions"
    PREPARE = "Prepared actions"


class Command(Struct, frozen=True):
    actor: int
    target: int = 0
    """A fighter's id, a hex or a direction, as the command's aim says."""

    def at(self, target: int) -> Self:
        return structs.replace(self, target=target)

    def choose(self, key: str, value: Value) -> Self:
        """The same command with one of its options set."""
        return structs.replace(self, **{key: value})


class Option(Struct, frozen=True):
    """A choice within a command. The first of its choices is the default."""

    key: str
    name: str
    choices: tuple[tuple[Value, str], ...]
    """Each value, with its label."""
    value: Value


class Offer(Struct, frozen=True):
    """A command as the interface lists it."""

    command: Command
    name: str
    entry: str
    """The id of its entry in the reference."""
    icon: str
    group: Group
    aim: Aim
    cost: str
    targets: tuple[int, ...] = ()
    """Every target that it may be aimed at, at once or after a walk."""
    reason: str | None = None
    """Why it cannot be done, if it cannot."""
    quick: bool = False
    """One of the few that deserve a button of their own."""
    active: bool = False
    """Already in force, as the Reaction that is set."""
