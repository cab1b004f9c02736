"""What a command is likely to do."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from rules.board.hexes import Hex
from rules.engine.events import Modifier

Stakes: TypeAlias = dict[tuple[int, str], float]
"""The expected change in each (fighter, quantity): what the AI values a command by."""


class Tone(Enum):
    MISS = auto()
    AVOIDED = auto()
    GUARDED = auto()
    HIT = auto()

    # The outcome tables hash tones all the time, and Enum does it slowly.
    __hash__ = object.__hash__


class Chance(Struct, frozen=True):
    label: str
    chance: float
    tone: Tone
    works: bool = False
    """Whether it counts as a success, though not the one hoped for."""


class Tally(Struct, frozen=True):
    """A number, and the modifiers that add up to it."""

    title: str
    modifiers: tuple[Modifier, ...]
    prefix: str = ""
    """What the total is added to, such as "1d6"."""
    note: str = ""
    """What else bears on it, such as "best of 2"."""
    entry: str = ""
    """The id of the entry in the reference that explains it, if there is one."""

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.note})" if self.note else self.title

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.modifiers)


class Consequence(Struct, frozen=True):
    """One thing that a command changes."""

    subject: str
    """Whom it happens to, or the outcome on which it does."""
    text: str
    average: bool = False
    """Whether the number in the text is an average over the dice."""

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}" + (" on average" if self.average else "")


class Displacement(Struct, frozen=True):
    """Where a fighter may be shoved or thrown to."""

    who: int
    to: Hex
    chance: float


class Forecast(Struct):
    title: str = ""
    cost: str = ""
    subtitle: str = ""
    chances: tuple[Chance, ...] = ()
    """They add up to 1, and the last is the one hoped for. Empty when nothing is rolled."""
    summary: str = ""
    """What the hoped-for outcome does."""
    tallies: tuple[Tally, ...] = ()
    effects: tuple[Consequence, ...] = ()
    displacements: tuple[Displacement, ...] = ()

    @property
    def headline(self) -> Chance:
        """The hoped-for outcome, together with the lesser successes. Something must be rolled."""
        *others, hoped = self.chances
        lesser = sum(one.chance for one in others if one.works)
        return Chance("works", hoped.chance + lesser, hoped.tone) if lesser else hoped
