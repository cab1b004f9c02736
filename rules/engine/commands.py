"""What a person, the AI or a test can ask for, and how it describes itself."""

from enum import Enum, StrEnum, auto
from typing import ClassVar, Self, TypeAlias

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


class Group(StrEnum):
    """The part of the menu in which a command is listed."""

    ATTACK = "attacks"
    GRAPPLE = "grappling"
    STYLE = "style"
    MOVE = "moving"
    SKILL = "skills"
    SCENERY = "scenery"
    ITEM = "items"
    RECOVER = "recovering"
    MASK = "mask"
    REACTION = "reactions"
    PREPARE = "prepared-actions"


class Command(Struct, frozen=True, forbid_unknown_fields=True):
    """Plain data, so that it can be written as text and read back: see `rules.engine.codec`."""

    id: ClassVar[str]
    """Unique in its ruleset. Scripts and command logs name it, so it never changes."""

    actor: int
    target: int = 0
    """A fighter's id, a hex or a direction, as the command's aim says."""

    def at(self, target: int) -> Self:
        return structs.replace(self, target=target)

    def choose(self, key: str, value: Value) -> Self:
        """The same command with one of its options set."""
        return structs.replace(self, **{key: value})


class CommandBatch(Command, frozen=True):
    """Commands that were planned together, such as a walk and a blow.

    They are carried out as one, so no plan is left over for a save to lose.
    """

    id = "batch"

    commands: tuple[Command, ...] = ()


class Option(Struct, frozen=True):
    """A choice within a command. The first of its choices is the default."""

    key: str
    name: str
    choices: tuple[tuple[Value, str], ...]
    """Each value, with its label."""
    value: Value
    amounts: bool = False
    """Whether its choices are more and more of one thing, rather than different things."""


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

    @property
    def id(self) -> str:
        """Tells it from the fighter's other offers, however it is worded.

        It is the command's id, then whatever picks this variety of the command: "kick",
        "reaction:block" or "split-earth:blade".
        """
        command = self.command
        names, defaults = command.__struct_fields__, command.__struct_defaults__
        # The defaults line up with the last fields. `actor` and `target` come first.
        given = dict(zip(reversed(names), reversed(defaults), strict=False))
        own = names[len(Command.__struct_fields__) :]
        chosen = (
            str(value) for name in own if (value := getattr(command, name)) != given.get(name)
        )
        return ":".join(dict.fromkeys((command.id, self.entry, *chosen)))
