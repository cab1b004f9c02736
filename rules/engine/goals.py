"""What a fight is for: the goals that every ruleset scores in the same way."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.engine.events import Ended
from rules.saved import Saved

NOBODY = -1
HEROES, ENEMIES = 0, 1


class GoalKind(StrEnum):
    DEFEAT = "defeat"
    HOLD = "hold"
    ESCAPE = "escape"
    PROTECT = "protect"
    FETCH = "fetch"
    CATCH = "catch"


class Goal(Saved, frozen=True):
    """What side 0 is there for. Beating everyone always wins as well."""

    kind: GoalKind = GoalKind.DEFEAT
    text: str = "Beat the other side"
    zone: str = ""
    count: int = 1
    """Rounds to hold or to last, or fighters to get out."""
    ward: int = NOBODY
    """Whom to protect, or to catch."""
    item: str = ""
    """What to fetch."""


class Progress(NamedTuple):
    """How far a fight has got, in the numbers that goals count."""

    round: int
    rounds_held: int
    escaped: int


def counted_verdict(goal: Goal, progress: Progress) -> Ended | None:
    """The win, once a goal to hold or to escape has reached its count."""
    if goal.kind is GoalKind.HOLD and progress.rounds_held >= goal.count:
        return Ended(HEROES, "ground-held")
    if goal.kind is GoalKind.ESCAPE and progress.escaped >= goal.count:
        return Ended(HEROES, "got-away")
    return None


def ward_verdict(goal: Goal, round: int, name: str, *, out: bool) -> Ended | None:
    """How a goal to protect someone has ended, if it has."""
    if out:
        return Ended(ENEMIES, "ward-lost", (name,))
    return Ended(HEROES, "ward-safe", (name,)) if round > goal.count else None


def last_standing(*, heroes: bool, enemies: bool) -> Ended | None:
    """The ending when a side has nobody left, given whether each still has someone."""
    if heroes and enemies:
        return None
    if heroes or enemies:
        return Ended(HEROES if heroes else ENEMIES, "last-standing")
    return Ended(None, "nobody-standing")


def holds_the_ground(sides_in_zone: Iterable[int]) -> bool:
    """A round counts when it ends with more heroes than enemies in the zone."""
    sides = list(sides_in_zone)
    return sides.count(HEROES) > sides.count(ENEMIES)


def describe(goal: Goal, progress: Progress, foes_out: list[bool]) -> str:
    """The goal line. `foes_out` says, for each enemy who counts, whether it is out."""
    if goal.kind is GoalKind.HOLD:
        return f"{goal.text}: {progress.rounds_held} of {goal.count} rounds"
    if goal.kind is GoalKind.ESCAPE:
        return f"{goal.text}: {progress.escaped} of {goal.count} out"
    if goal.kind is GoalKind.PROTECT:
        return f"{goal.text}: round {min(progress.round, goal.count)} of {goal.count}"
    if goal.kind in (GoalKind.FETCH, GoalKind.CATCH) or len(foes_out) == 1:
        return goal.text
    return f"{goal.text}: {sum(foes_out)} of {len(foes_out)} down"
