"""What a command is likely to do."""

from collections import defaultdict
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from rules.board.hexes import Hex
from rules.engine.events import Modifier

Stakes: TypeAlias = dict[tuple[int, str], float]
"""The expected change in each (fighter, quantity): what the AI values a command by."""


def percent(chance: float) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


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


class Outcome(Struct, frozen=True):
    """One thing that a command may bring about."""

    who: int
    what: str
    """The id of what changes."""
    text: str
    """Such as "it is knocked out". A number in it is for the times that it happens."""
    chance: float | None
    """None where only an average over all the dice is known."""
    worth: float
    """To whoever gives the command: less than 0 for a risk."""
    decisive: bool = False
    """Of the kind that settles a fight, such as a knock-out or a fall into water."""

    def __str__(self) -> str:
        if self.chance is None or self.chance > 1 - 1e-9:
            return self.text
        return f"{percent(self.chance)} chance {self.text}"


class Reply(Struct, frozen=True):
    """What the other side does in answer to one result of a roll."""

    result: str
    chance: float
    text: str


class Displacement(Struct, frozen=True):
    """Where a fighter may be shoved or thrown to."""

    who: int
    to: Hex
    chance: float


class DetailedStakes(dict[tuple[int, str], float]):
    """Stakes, with what a forecast shows besides. The AI weighs into plain ones, for speed."""

    def __init__(self) -> None:
        self.chances: dict[tuple[int, str, bool], float] = defaultdict(float)
        """Of any change at all, by the fighter, the quantity and whether it rises."""
        self.driven: dict[tuple[int, Hex], float] = defaultdict(float)
        """The chance of each fighter's being pushed or thrown to each hex."""
        self.area: set[Hex] = set()
        self.replied: DetailedStakes | None = None
        """Where the other side's replies are weighed, if they are to be kept apart."""

    def displacements(self, least: float) -> tuple[Displacement, ...]:
        ends = (Displacement(who, to, min(1, n)) for (who, to), n in self.driven.items())
        return tuple(one for one in ends if one.chance >= least)


class Forecast(Struct):
    title: str = ""
    cost: str = ""
    subtitle: str = ""
    chances: tuple[Chance, ...] = ()
    """They add up to 1, and the last is the one hoped for. Empty when nothing is rolled."""
    summary: str = ""
    """What the hoped-for outcome does."""
    tallies: tuple[Tally, ...] = ()
    strikes: int = 1
    """With more than one, the chances and tallies are the first's, and the outcomes are of all."""
    outcomes: tuple[Outcome, ...] = ()
    purpose: Outcome | None = None
    """The one of `outcomes` that the command is for. Without it, `headline` stands in."""
    risks: tuple[Outcome, ...] = ()
    replies: tuple[Reply, ...] = ()
    worth: float = 0
    """All told. It only puts one fighter's commands in order."""
    displacements: tuple[Displacement, ...] = ()
    area: tuple[Hex, ...] = ()
    """The hexes that it falls on, rolls over or fills."""
    gist: str = ""
    """Where `summary` opens by naming the result that it is about, the rest of it."""

    @property
    def headline(self) -> Chance:
        """The hoped-for outcome, together with the lesser successes. Something must be rolled."""
        *others, hoped = self.chances
        lesser = sum(one.chance for one in others if one.works)
        return Chance("works", hoped.chance + lesser, hoped.tone) if lesser else hoped
