"""Every moment at which a trait or condition may speak, with the shape of its handler."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from rules.board.hexes import Hex
from rules.engine.display import Fact
from rules.engine.events import Motion
from rules.engine.hooks import Rule, Rulebook, Stage
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Fight, Fighter

if TYPE_CHECKING:
    from rules.hexaldry.actions import Action
    from rules.hexaldry.blows import Blow
    from rules.hexaldry.checks import Check
    from rules.hexaldry.conditions.record import Condition
    from rules.hexaldry.consequences import Consequence
    from rules.hexaldry.costs import Cost
    from rules.hexaldry.effects import Effect
    from rules.hexaldry.odds import Verdict
    from rules.hexaldry.reactions.record import Reaction
    from rules.hexaldry.strike.gather import Strike
    from rules.hexaldry.techniques.riders import Rider

BOOK = Rulebook()

Effects: TypeAlias = Iterable["Effect"]
A = TypeVar("A", bound="type[Action]")


class HexaldryRule(Rule):
    book = BOOK

    def grants(self, action: A) -> A:
        """A class decorator: whoever holds this rule is offered the action."""
        ACTIONS.add(self.id, action)
        return action


class Trait(HexaldryRule):
    """Something on a sheet."""


def basic(action: A) -> A:
    """A class decorator: everyone is offered the action."""
    ACTIONS.always(action)
    return action


# What a fighter may do.
ACTIONS: Stage[type[Action]] = Stage(BOOK)
REACTIONS: Stage[Reaction] = Stage(BOOK)
RIDERS: Stage[Rider] = Stage(BOOK)
FORBID: Stage[Callable[[Fight, Action], str | None]] = Stage(BOOK)
COST: Stage[Callable[[Fight, Action, Cost], Cost]] = Stage(BOOK)

# Gathering numbers. These run for forecasts too, so they must not change the fight.
CHECK: Stage[Callable[[Check], None]] = Stage(BOOK)
"""Any roll of the holder's, but for consequences."""
STRIKING: Stage[Callable[[Strike], None]] = Stage(BOOK)
"""The holder attacks."""
STRUCK: Stage[Callable[[Strike], None]] = Stage(BOOK)
"""The holder is attacked. Its Reaction has been gathered."""
SUFFERING: Stage[Callable[[Blow], None]] = Stage(BOOK)
"""Damage is about to land on the holder, from an attack or anything else."""
THRESHOLD: Stage[Callable[[Fighter, Stat], int]] = Stage(BOOK)
"""What to add to one of the holder's resistance thresholds."""
LEAST: Stage[Callable[[Fight, Fighter, Condition], int]] = Stage(BOOK)
"""The stacks of a condition that the holder can neither spend nor drop."""
LINGERS: Stage[Condition] = Stage(BOOK)
"""A condition that does not wear off by itself, for the holder."""
HANDS_LOST: Stage[Callable[[Fighter], int]] = Stage(BOOK)
HAZARDS: Stage[Callable[[Fight, Fighter, Hex, Hex, Motion], Effects]] = Stage(BOOK)
"""What entering the second hex from the first would do to the holder."""
BESIDES: Stage[Callable[[Fight, Action], Effects]] = Stage(BOOK)
"""What else follows from an action of the holder's."""
FACTS: Stage[Callable[[Fight, Fighter], Iterable[Fact]]] = Stage(BOOK)
"""What the inspector should say about the holder's Mask as things stand."""

# Things that have happened. These run in play only.
FIGHT_START: Stage[Callable[[Fight, Fighter], Effects]] = Stage(BOOK)
TURN_START: Stage[Callable[[Fight, Fighter], Effects]] = Stage(BOOK)
TURN_END: Stage[Callable[[Fight, Fighter], Effects]] = Stage(BOOK)
"""The World Phase."""
ROUND_START: Stage[Callable[[Fight], Effects]] = Stage(BOOK)
"""Belongs to no fighter: use `always`."""
ROLLED: Stage[Callable[[Check, Verdict], Effects]] = Stage(BOOK)
MOVED: Stage[Callable[[Fight, Fighter, Hex, Motion], Effects]] = Stage(BOOK)
"""The holder has just left that hex."""
DECLARED: Stage[Callable[[Fight, Fighter, Fighter], Effects]] = Stage(BOOK)
"""The holder is about to attack the other on its own turn."""
DEFENDED: Stage[Callable[[Strike], Effects]] = Stage(BOOK)
"""The holder's Reaction has just succeeded."""
INFLICTED: Stage[Callable[[Fight, Fighter, Fighter, Consequence], Effects]] = Stage(BOOK)
"""The holder's blow made the other suffer a consequence."""
FELL: Stage[Callable[[Fight, Fighter, Fighter, Fighter | None], Effects]] = Stage(BOOK)
"""The holder, still standing, saw the second fighter put out by the third."""
