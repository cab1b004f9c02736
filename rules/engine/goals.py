"""What a fight is for: the goals that every ruleset scores in the same way."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.board.hexes import Hex, distance
from rules.engine.events import Ended
from rules.saved import Saved

NOBODY = -1
HEROES, ENEMIES = 0, 1
_COUNTDOWN = 10
"""The round limit is shown once this few rounds are left."""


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
    deadline: int = 0
    """If above 0, the last round. After it, side 0 has lost."""
    opens: int = 0
    """Before this round, the way out is shut."""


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


def deadline_verdict(goal: Goal, round: int) -> Ended | None:
    return Ended(ENEMIES, "out-of-time") if 0 < goal.deadline < round else None


def shut(goal: Goal, round: int) -> str:
    """Why nobody can leave yet, if that is so."""
    return f"The way out opens in {counted(goal.opens - round, 'round')}" * (round < goal.opens)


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


class Named(NamedTuple):
    """A ward, a quarry or the prize's bearer, as the goal line speaks of it."""

    name: str
    at: Hex


class Standing(NamedTuple):
    """All that the goal line tells. What is hidden from the other side is left out."""

    progress: Progress
    round_limit: int
    zone: tuple[Hex, ...]
    heroes: list[Hex]
    enemies: list[Hex]
    """Where those of each side stand."""
    foes_out: list[bool]
    """For each enemy who counts, whether it is out."""
    ward: Named | None = None
    prize: Hex | None = None
    bearer: Named | None = None
    """The hero who has the prize."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def _apart(these: Iterable[Hex], those: Sequence[Hex]) -> int:
    return min((distance(one, other) for one in these for other in those), default=0)


def _hexes(these: Iterable[Hex], those: Sequence[Hex]) -> str:
    return counted(_apart(these, those), "hex", "hexes")


def describe(goal: Goal, now: Standing) -> str:
    """How the fight is won, and how near that is."""
    nearness = _nearness(goal, now)
    return f"{goal.text}: {nearness}" if nearness else goal.text


def _nearness(goal: Goal, now: Standing) -> str:
    progress, zone = now.progress, now.zone
    match goal.kind:
        case GoalKind.HOLD:
            ours, theirs = (sum(at in zone for at in side) for side in (now.heroes, now.enemies))
            return f"{progress.rounds_held} of {goal.count} rounds; {ours} against {theirs} on it"
        case GoalKind.ESCAPE:
            way = f"; {_hexes(now.heroes, zone)} to go" if _apart(now.heroes, zone) else ""
            return f"{progress.escaped} of {goal.count} out{way}"
        case GoalKind.PROTECT:
            return f"{counted(max(0, goal.count + 1 - progress.round), 'round')} to go"
        case GoalKind.FETCH if now.bearer:
            return f"{now.bearer.name} has it; {_hexes([now.bearer.at], zone)} to go"
        case GoalKind.FETCH:
            return "" if now.prize is None else f"it is {_hexes(now.heroes, [now.prize])} away"
        case GoalKind.CATCH:
            return f"{_hexes(now.heroes, [now.ward.at])} away" if now.ward else ""
        case _:
            return f"{sum(now.foes_out)} of {len(now.foes_out)} down"


def perils(goal: Goal, now: Standing) -> list[str]:
    """How it can be lost or drawn with heroes still standing, and how near that is."""
    found = list(filter(None, [shut(goal, now.progress.round)]))
    if goal.kind is GoalKind.PROTECT and now.ward:
        found.append(f"Lost if {now.ward.name} falls")
    if goal.kind is GoalKind.CATCH:
        near = f": {_hexes([now.ward.at], now.zone)} from the exit" if now.ward else ""
        found.append(f"Lost if they get away{near}")
    left = (goal.deadline or now.round_limit) + 1 - now.progress.round
    if goal.deadline and left > 0:
        found.append(f"Lost in {left} rounds" if left > 1 else "Lost when this round ends")
    elif 0 < left <= _COUNTDOWN and goal.kind is not GoalKind.PROTECT:
        found.append(f"A draw in {counted(left, 'round')}")
    return found
