"""The kinds of named rule: moves, conditions, standing orders and playsheets."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.stages import BOOK
from rules.brokenworld.state import Fighter
from rules.engine.hooks import Rule, Stage

MOVES: dict[str, Move] = {}
CONDITIONS: dict[str, Condition] = {}
PLAYSHEETS: dict[str, Playsheet] = {}
STANDING_ORDERS: dict[str, Order] = {}

ORDERS: Stage[Order] = Stage(BOOK)
"""The standing orders that a fighter may be given."""


class BrokenWorldRule(Rule):
    """Anything that a fighter can hold and that adds handlers to stages."""

    book = BOOK
    power = 0
    """The power dice that choosing its option costs."""

    def order(self, question: str, answers: dict[str, str], *, icon: str = "prepare") -> Order:
        """A choice that comes up out of turn, so is answered beforehand.

        `answers` has the wording of each by its id. The first is the default.
        """
        order = Order(self.id, question, tuple(answers), tuple(answers.values()), icon)
        STANDING_ORDERS[self.id] = order
        return ORDERS.add(self.id, order)


class Order(Struct, frozen=True):
    """A standing order. It has the id of the rule that asks for it."""

    id: str
    question: str
    answers: tuple[str, ...]
    """Their ids."""
    labels: tuple[str, ...]
    icon: str

    def label(self, answer: str) -> str:
        return self.labels[self.answers.index(answer)]

    def of(self, who: Fighter) -> str:
        """The id of the answer in force."""
        return who.orders.get(self.id, self.answers[0])

    def usual(self, who: Fighter) -> bool:
        """Whether the default answer is in force."""
        return self.of(who) == self.answers[0]


class Pick(Struct, frozen=True):
    """A choice that is made once, when a move is taken. Read it with `who.picked(MOVE)`."""

    name: str
    options: tuple[str, ...]
    """Ids, which `labels.name_of` puts into words."""
    count: int = 1
    grows_with: str = ""
    """The id of another move that adds to the count each time that it is taken."""


class Move(BrokenWorldRule):
    """A move of a playsheet, a race or a martial art."""

    def __init__(
        self,
        id: str,
        name: str,
        includes: Iterable[Rule] = (),
        *,
        requires: Move | None = None,
        replaces: bool = False,
        repeatable: bool = False,
        most: int = 9,
        pick: Pick | None = None,
        art: bool = False,
        unique: bool = False,
        extra_proficiencies: int = 0,
        proficiencies: tuple[str, ...] = (),
        styles: tuple[str, ...] = (),
    ) -> None:
        """An `art` is open to every playsheet from level 2; a `unique` one, to one of a party."""
        super().__init__(id, name, includes)
        self.requires, self.replaces, self.repeatable = requires, replaces, repeatable
        self.pick, self.art, self.unique = pick, art, unique
        self.most = most if repeatable else 1
        self.extra_proficiencies, self.proficiencies = extra_proficiencies, proficiencies
        self.styles = styles
        """For an art that works only with certain weapons, their styles."""
        MOVES[self.id] = self


class Lasts(Enum):
    """The first two lose a stack each round; a fighter of the GM's, once it has moved."""

    ROUND = auto()
    """Until its holder's next turn begins."""
    TURN = auto()
    """Until the end of its holder's next turn."""
    FIGHT = auto()
    REST = auto()
    EVER = auto()


class Condition(BrokenWorldRule):
    """Something that a fighter is, or holds, for a time. Hold is a condition with stacks."""

    def __init__(
        self,
        id: str,
        name: str,
        icon: str,
        worth: float,
        lasts: Lasts = Lasts.TURN,
        *,
        most: int = 1,
        roots: bool = False,
        stops: bool = False,
        affliction: bool = False,
    ) -> None:
        """`worth` is what a stack means to its holder, in points of damage: the AI reads it.

        One that `roots` forbids walking. One that `stops` forbids moves too, and ends a threat.
        """
        super().__init__(id, name)
        self.icon, self.worth, self.lasts, self.most = icon, worth, lasts, most
        self.roots, self.stops, self.affliction = roots or stops, stops, affliction
        CONDITIONS[self.id] = self


class Playsheet(Struct, frozen=True, kw_only=True):
    """A character class: its numbers, its gear, and the moves that it offers."""

    id: str
    name: str
    text: str
    dice: int
    stamina: int
    """Before Endurance."""
    wounds: int
    best_stats: tuple[Stat, ...]
    """All five, the most useful first."""
    proficiencies: tuple[str, ...]
    choose: int
    choose_from: tuple[str, ...]
    races: dict[Race, Move]
    bonds: tuple[tuple[str, int], ...]
    """Each with `{}` for the other hero's name, and its value."""
    gear: tuple[str, ...]
    gear_choices: tuple[tuple[str, ...], ...] = ()
    """One item is taken from each."""
    weapons: int = 1
    """How many are chosen besides."""
    wealth: int
    starting: tuple[Move, ...]
    advanced: tuple[Move, ...]
    """From level 2."""
    sublime: tuple[Move, ...]
    """From level 6."""

    def __post_init__(self) -> None:
        PLAYSHEETS[self.id] = self


HERO = BrokenWorldRule("hero", "Hero")
"""Held by every hero: it grants the basic moves."""
