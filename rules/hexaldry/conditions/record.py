"""What a condition is."""

from collections.abc import Callable, Iterable
from enum import Enum, StrEnum, auto

from rules.engine.hooks import Rule, Stage
from rules.hexaldry.stages import BOOK, HexaldryRule
from rules.hexaldry.state import Fight, Fighter


class Kind(StrEnum):
    """The kinds of roll, as conditions tell them apart."""

    ATTACK = "attack"
    REACTION = "reaction"
    GUARD = "guard"
    FEAT = "feat"
    """A skill of the body: Move, or Style or Grit used as a skill."""
    SKILL = "skill"
    """A skill of the mind."""
    WILL = "will"
    """Focus, Psyche and Self Control."""
    CONSEQUENCE = "consequence"


PHYSICAL = frozenset({Kind.ATTACK, Kind.REACTION, Kind.FEAT})
NEARLY_ALL = PHYSICAL | {Kind.GUARD, Kind.SKILL}


class Lasts(Enum):
    FIGHT = auto()
    TO_TURN_START = auto()
    """Until the holder's next turn starts."""
    TO_TURN_END = auto()
    THROUGH_A_TURN = auto()
    """Until the end of the first turn that the holder begins with it."""


CONDITIONS: dict[str, "Condition"] = {}


class Condition(HexaldryRule):
    """Something that a fighter holds stacks of."""

    def __init__(
        self,
        id: str,
        name: str,
        *,
        worth: float,
        icon: str = "",
        most: int = 99,
        lasts: Lasts = Lasts.FIGHT,
        penalty: int = 0,
        hinders: Iterable[Kind] = (),
        physical: bool = False,
        eases: bool = False,
        includes: Iterable[Rule] = (),
    ) -> None:
        super().__init__(id, name, includes)
        self.worth = worth
        """What a stack is worth to its holder, in points of Guard. The AI reads this."""
        self.icon = icon or ("boon" if worth >= 0 else "bane")
        self.most = most
        self.lasts = lasts
        self.penalty = penalty
        """For each stack, on the kinds of roll that it hinders. A bonus is negative."""
        self.hinders = frozenset(hinders)
        self.physical = physical
        """One of the body's troubles, which some traits ignore or exploit."""
        self.eases = eases
        """Whether Power Through works on it."""
        CONDITIONS[self.id] = self


LEAST: Stage[Callable[[Fight, Fighter, Condition], int]] = Stage(BOOK)
"""The stacks of a condition that the holder can neither spend nor drop."""
LINGERS: Stage[Condition] = Stage(BOOK)
"""A condition that does not wear off by itself, for the holder."""
