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


class Standing(Enum):
    """How prominent an offer is."""

    STAPLE = auto()
    """One of the few that everyone uses. It keeps a button whether or not it can be done."""
    OWN = auto()
    """From the fighter's own Style, Mask or playsheet."""
    TIMELY = auto()
    """Possible only now and then, so it is announced when it is."""
    LISTED = auto()
    SETTING = auto()
    """Not a move, but a choice that stays until it is changed."""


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
    rider: bool = False
    """Whether it is an extra that can be bought, so that its first choice is to go without."""
    heading: str = ""
    """What it is folded away under, with others of its kind, such as "Improvise"."""
    featured: str = ""
    """Words for its last choice, if that deserves to be offered unasked: "with a power die"."""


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
    standing: Standing = Standing.LISTED
    active: bool = False
    """Already in force, as the Reaction that is set."""
    top_up: str = ""
    """What must at least be spent to afford it, such as "2 Focus": see `Approach.first`."""
    question: str = ""
    """For a setting that is one of several answers, what they answer."""
    about: str = ""
    """What it does or what sets it apart, where that is plainer than its entry's opening."""

    @property
    def plain_attack(self) -> bool:
        """Whether it is an attack that a click on an enemy might make."""
        return self.standing is Standing.STAPLE and self.group is Group.ATTACK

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
