"""Dash and Sprint: one Move roll for a whole run, which an enemy may intercept."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from rules.board.hexes import STEP, Hex, direction_to, disc, distance, line_to, turned
from rules.engine.commands import Aim, Group
from rules.engine.effects import Effect, Tell
from rules.engine.events import Cue, Modifier, Motion
from rules.engine.forecast import Chance, Forecast, Stakes, Tone
from rules.hexaldry.checks import Attempt, Check, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Adjust, Gain, Stake
from rules.hexaldry.items.tools import Skill
from rules.hexaldry.motion import Travel, turn_to
from rules.hexaldry.odds import chance_of, chance_to_hold, verdicts
from rules.hexaldry.props import PROPS, is_low_cover, looks_free
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.walk import runs_into_someone, wary_facing

OBSTACLE_PENALTY = 2
CLIMB_PENALTY = 2
"""For each level past the first, up or down."""
MAX_CLIMB = 3
TURN_PENALTY = 2
SHORTEST_SPRINT, LONGEST_SPRINT = 4, 8
WINDED_BY, TRIPPED_BY = 4, 8


class Course(NamedTuple):
    path: tuple[Hex, ...]
    """The hexes landed on. What is vaulted is left out."""
    obstacles: int = 0
    climb: int = 0
    turns: int = 0


def _hazardous(fight: Fight, at: Hex) -> bool:
    return at in fight.clouds or (at in fight.props and PROPS[fight.props[at]].dangerous)


def course(fight: Fight, me: Fighter, origin: Hex, to: Hex) -> Course | None:
    """The straight run between two hexes, over whatever is low enough."""
    cells = fight.board.cells
    if not looks_free(fight, me, to):
        return None
    path: list[Hex] = []
    obstacles = climb = 0
    level = cells[origin].elevation
    for sides in (*line_to(to - origin), (to - origin,)):
        free = [origin + side for side in sides if looks_free(fight, me, origin + side)]
        if not free:
            if not any(is_low_cover(fight, origin + side) for side in sides):
                return None
            obstacles += 1
            continue
        at = free[0]
        if len(free) > 1 and (cells[at].water or _hazardous(fight, at)):
            at = free[1]
        ground = cells[at]
        if rise := abs(ground.elevation - level):
            if rise > MAX_CLIMB:
                return None
            climb, level = climb + rise - 1, ground.elevation
        obstacles += ground.cost - 1
        path.append(at)
    return Course(tuple(path), obstacles, climb)


def interceptors(fight: Fight, me: Fighter, at: Hex) -> list[Fighter]:
    """The enemies who could step into the way of someone rushing past a hex."""
    level = fight.board.elevation
    return [
        one
        for one in fight.near(at, 1)
        if one.side != me.side
        and one.ready
        and not (one[c.PRONE] or one[c.SURPRISED] or one[c.HIDDEN] or me[c.HIDDEN])
        and abs(level(one.at) - level(at)) <= 1
    ]


def _intercept(fight: Fight, me: Fighter, runner: Fighter) -> Check:
    return gather(fight, me, Stat.STYLE, "Intercept", other=runner)


class Rush(Effect[Fight]):
    """A run along a path. With a margin to beat, each enemy that it passes may stop it."""

    who: Fighter
    path: tuple[Hex, ...]
    margin: int | None = None

    def apply(self, fight: Fight) -> None:
        who, origin = self.who, self.who.at
        tried: set[int] = set()
        for to in self.path:
            if runs_into_someone(fight, who, to):
                break
            Travel(who, (to,), Motion.DASH).apply(fight)
            if who.at != to or who.out or who[c.PRONE]:
                return
            if to != self.path[-1] and self._stopped(fight, tried):
                break
        if who.at != origin:
            turn_to(fight, who, wary_facing(fight, who, who.at, direction_to(origin, who.at)))

    def _stopped(self, fight: Fight, tried: set[int]) -> bool:
        who = self.who
        for one in interceptors(fight, who, who.at):
            if self.margin is not None and one.id not in tried:
                tried.add(one.id)
                if _intercept(fight, one, who).resists(self.margin):
                    fight.tell(one, "steps-into-the-way-of", Cue.BLOCK, other=who)
                    Gain(who, c.OFF_BALANCE).apply(fight)
                    return True
        return False

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        Travel(self.who, self.path, Motion.DASH).weigh(fight, chance, stakes)


class Footwork(Skill, frozen=True):
    """A Move roll that takes the fighter to a hex."""

    group = Group.MOVE
    icon = "dash"
    aim = Aim.HEX
    price = Cost(agility=1)
    stat = Stat.MOVE
    moves = True
    no_target = "There is nowhere to go"

    def unable(self, fight: Fight) -> str | None:
        return "Not while prone" if fight[self.actor][c.PRONE] else None

    def chance_to_arrive(self, fight: Fight) -> float:
        return chance_of(self.check(fight).odds)


class Run(Footwork, frozen=True):
    per_turn = 1

    def shortest(self) -> int:
        return 2

    def plan(self, fight: Fight) -> Course | None:
        me = fight[self.actor]
        return course(fight, me, me.at, self.target)

    def planned(self, fight: Fight) -> Course:
        planned = self.plan(fight)
        assert planned, "`why_not_target` has passed"
        return planned

    def candidates(self, fight: Fight) -> Iterable[int]:
        at, exits = fight[self.actor].at, fight.board.exits
        ring = disc(self.reach(fight))[len(disc(self.shortest() - 1)) :]
        return [at + step for step in ring if at + step in exits]

    def why_not_target(self, fight: Fight) -> str | None:
        apart = distance(fight[self.actor].at, self.target)
        if not self.shortest() <= apart <= self.reach(fight):
            return "Too near to be worth it" if apart < self.shortest() else "Too far"
        return None if self.plan(fight) else "There is no clear run"

    def modifiers(self, fight: Fight) -> list[Modifier]:
        planned = self.planned(fight)
        return [
            ("Obstacles", -OBSTACLE_PENALTY * planned.obstacles),
            ("Climb", -CLIMB_PENALTY * planned.climb),
            ("Sharp turn", -TURN_PENALTY * planned.turns),
        ]

    def effects(self, fight: Fight) -> Effects:
        me, path = fight[self.actor], self.planned(fight).path
        passed = {one.id: one for at in path[:-1] for one in interceptors(fight, me, at)}
        intercepts = [_intercept(fight, one, me) for one in passed.values()]
        attempt = self.attempt(fight)
        yield ContestedRun(attempt, intercepts) if intercepts else attempt


class ContestedRun(Effect[Fight]):
    """The roll for a run past enemies, whose forecast counts their chances to stop it."""

    attempt: Attempt
    intercepts: list[Check]

    def apply(self, fight: Fight) -> None:
        self.attempt.apply(fight)

    def _chance_stopped(self) -> float:
        return sum(
            chance
            * (1 - prod(1 - chance_to_hold(one.odds, verdict.margin) for one in self.intercepts))
            for verdict, chance in verdicts(self.attempt.check.odds)
            if verdict.success
        )

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        self.attempt.weigh(fight, chance, stakes)
        Gain(self.attempt.check.who, c.OFF_BALANCE).weigh(
            fight, chance * self._chance_stopped(), stakes
        )

    def forecast(self, fight: Fight) -> Forecast:
        forecast, stopped = self.attempt.forecast(fight), self._chance_stopped()
        fails, works = forecast.chances
        return Forecast(
            subtitle=f"{' and '.join(one.who.name for one in self.intercepts)} may intercept",
            chances=(
                fails,
                Chance("intercepted", stopped, Tone.AVOIDED),
                Chance(works.label, works.chance - stopped, works.tone),
            ),
            tallies=forecast.tallies,
        )


@c.TRAINED.grants
class Dash(Run, frozen=True):
    id = "dash"
    name = "Dash"

    def reach(self, fight: Fight) -> int:
        me = fight[self.actor]
        return max(1, me.sheet.agility - me[c.STAGGER])

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Rush(fight[self.actor], self.planned(fight).path, margin)

    def failure(self, fight: Fight, margin: int) -> Effects:
        yield Tell(fight[self.actor], "stumbles")
        yield Gain(fight[self.actor], c.OFF_BALANCE)


@c.TRAINED.grants
class Sprint(Run, frozen=True):
    """A failed roll still moves the runner, but costs Guard and may trip it halfway."""

    id = "sprint"
    name = "Sprint"
    price = Cost(agility=2)
    range = LONGEST_SPRINT

    def shortest(self) -> int:
        return SHORTEST_SPRINT

    def plan(self, fight: Fight) -> Course | None:
        """Over level ground only: straight, or else round one corner."""
        me = fight[self.actor]
        if not looks_free(fight, me, self.target):
            return None
        straight = course(fight, me, me.at, self.target)
        if straight and not straight.climb and not straight.obstacles:
            return straight
        for steps in _bent_runs(self.target - me.at):
            if _level(fight, me, steps):
                return Course(tuple(me.at + step for step in steps), turns=1)
        return None

    def modifiers(self, fight: Fight) -> list[Modifier]:
        return [
            ("Distance", -distance(fight[self.actor].at, self.target)),
            *super().modifiers(fight),
        ]

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Rush(fight[self.actor], self.planned(fight).path, margin)

    def chance_to_arrive(self, fight: Fight) -> float:
        rolls = verdicts(self.check(fight).odds)
        return sum(chance for verdict, chance in rolls if -verdict.margin < TRIPPED_BY)

    def failure(self, fight: Fight, margin: int) -> Effects:
        me, path = fight[self.actor], self.planned(fight).path
        tripped = margin >= TRIPPED_BY
        yield Rush(me, path[: len(path) // 2] if tripped else path, 0)
        yield Adjust(me, Stake.GUARD, -(1 + margin // WINDED_BY))
        if margin >= WINDED_BY:
            yield Gain(me, c.PRONE if tripped else c.OFF_BALANCE)


@cache
def _bent_runs(to: Hex) -> tuple[tuple[Hex, ...], ...]:
    """The two runs along the grid that get somewhere with one bend, as offsets from the start."""
    way, length = direction_to(0, to), distance(0, to)
    main = STEP[way]
    for side in (STEP[turned(way, 1)], STEP[turned(way, -1)]):
        for steps in range(1, length):
            if main * (length - steps) + side * steps == to:
                long, short = [main] * (length - steps), [side] * steps
                return tuple(accumulate(long + short)), tuple(accumulate(short + long))
    return ()


def _level(fight: Fight, me: Fighter, steps: tuple[Hex, ...]) -> bool:
    """Whether a run has nothing to vault, wade or climb."""
    cells = fight.board.cells
    level = cells[me.at].elevation
    for step in steps:
        if not looks_free(fight, me, me.at + step):
            return False
        ground = cells[me.at + step]
        if ground.cost > 1 or abs(ground.elevation - level) > 1:
            return False
        level = ground.elevation
    return True
