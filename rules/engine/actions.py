"""What the actions of every ruleset have in common."""

from collections.abc import Sized
from typing import ClassVar, Generic

from rules.board.hexes import DIRECTIONS
from rules.board.terrain import Board
from rules.engine.commands import Aim, Command, Group, Option
from rules.engine.events import Acted, Motion
from rules.engine.ruleset import S


class BaseAction(Command, Generic[S], frozen=True):
    """A command that describes itself. Each ruleset's `Action` adds its costs and effects."""

    name: ClassVar[str]
    group: ClassVar[Group]
    icon: ClassVar[str] = "trait"
    motion: ClassVar[Motion] = Motion.NONE
    aim: ClassVar[Aim] = Aim.NOTHING
    range: ClassVar[int] = 1
    """How far off its target may be."""
    friendly: ClassVar[bool] = False
    """Aimed at an ally rather than an enemy."""
    quick: ClassVar[bool] = False
    """One of the few that deserve a button of their own."""
    per_fight: ClassVar[int] = 0
    """How often it may be used in one fight; 0 for no limit."""
    no_target: ClassVar[str] = "Nobody is in reach"
    """What to say when there is nothing to aim it at."""

    @property
    def entry(self) -> str:
        """The id of its entry in the reference."""
        return self.id

    def title(self, fight: S) -> str:
        """Its name in a menu, where that depends on a weapon or a choice."""
        return self.name

    def in_force(self, fight: S) -> bool:
        """Whether it is a setting that is already chosen."""
        return False

    def reach(self, fight: S) -> int:
        return self.range

    def unable(self, fight: S) -> str | None:
        """Why it cannot be done whatever the target, cost aside."""
        return None

    def choices(self, fight: S) -> list[Option]:
        """Its own options, each named after one of its fields."""
        return []

    def no_such_target(self, board: Board, fighters: Sized) -> str | None:
        """Why its target is not a fighter, a hex or a direction at all."""
        if self.aim is Aim.FIGHTER:
            return None if 0 <= self.target < len(fighters) else "There is no such fighter"
        if self.aim is Aim.HEX and self.target not in board.cells:
            return "That is off the map"
        if self.aim is Aim.DIRECTION and self.target not in DIRECTIONS:
            return "Directions run from 1 to 6"
        return None

    def acted(self, fight: S, motion: Motion) -> Acted:
        """The event that announces it."""
        target = self.target if self.aim is Aim.FIGHTER else None
        at = self.target if self.aim is Aim.HEX else None
        return Acted(self.actor, self.id, self.title(fight), motion, target, at)
