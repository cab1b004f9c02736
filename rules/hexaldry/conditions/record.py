"""The `Condition` record, and the stages that concern conditions."""

from collections.abc import Callable, Iterable
from enum import Enum, StrEnum, auto

from rules.engine.hooks import Rule, Stage
from rules.hexaldry.stages import BOOK, HexaldryRule
from rules.hexaldry.state import Fight, Fighter


class RollKind(StrEnum):
    """The kinds of roll. A condition lists the kinds that its penalty applies to."""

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


PHYSICAL = frozenset({RollKind.ATTACK, RollKind.REACTION, RollKind.FEAT})
NEARLY_ALL = PHYSICAL | {RollKind.GUARD, RollKind.SKILL}


class Lasts(Enum):
    FIGHT = auto()
    TO_TURN_START = auto()
    """Until the holder's next turn starts."""
    TO_TURN_END = auto()
    THROUGH_A_TURN = auto()
    """Until the end of the first turn that the holder begins with it."""


CONDITIONS: dict[str, "Condition"] = {}


class Condition(HexaldryRule):
    """A rule that a fighter gains and loses during a fight, counted in stacks."""

    def __init__(
        self,
        id: str,
        name: str,
        *,
        worth: float,
        icon: str = "",
        max_stacks: int = 99,
        lasts: Lasts = Lasts.FIGHT,
        penalty: int = 0,
        hinders: Iterable[RollKind] = (),
        physical: bool = False,
        can_power_through: bool = False,
        includes: Iterable[Rule] = (),
    ) -> None:
        super().__init__(id, name, includes)
        self.worth = worth
        """What a stack is worth to its holder, in points of Guard. The AI reads this."""
        self.icon = icon or ("boon" if worth >= 0 else "bane")
        self.max_stacks = max_stacks
        self.lasts = lasts
        self.penalty = penalty
        """For each stack, on the kinds of roll that it hinders. A bonus is negative."""
        self.hinders = frozenset(hinders)
        self.physical = physical
        """Whether its penalty is a physical one, which some traits ignore or exploit."""
        self.can_power_through = can_power_through
        CONDITIONS[self.id] = self


MIN_STACKS: Stage[Callable[[Fight, Fighter, Condition], int]] = Stage(BOOK)
"""The stacks of a condition that the holder can neither spend nor drop."""
LINGERS: Stage[Condition] = Stage(BOOK)
"""A condition that does not wear off by itself, for the holder."""
