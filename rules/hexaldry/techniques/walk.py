"""Walking, turning and getting up."""

from collections.abc import Iterable

from rules.board.hexes import DIRECTIONS, Direction, Hex, direction_to, distance
from rules.board.paths import Routes, walks_from
from rules.board.sight import in_sight
from rules.engine.commands import Aim, Group
from rules.engine.effects import Effect
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import Action, Feat, basic
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions.kinds import HIDDEN, OFF_BALANCE, PRONE
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.motion import Travel, turn_to
from rules.hexaldry.props import FIRE, SHUNNED, known_to, prop_blocks
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

WARY_WITHIN = 6
"""A walk ends facing the nearest enemy, if one is this close. One in sight comes first."""


def _solid(fight: Fight, me: Fighter, at: Hex) -> bool:
    """Whether a fighter knows that it cannot enter a hex."""
    other = fight.occupant(at)
    return known_to(me.side, other) if other else prop_blocks(fight, at)


def obstacles(fight: Fight, me: Fighter) -> set[Hex]:
    """The hexes that it knows it cannot enter, and the dangers that it knows of."""
    avoided = {one.at for one in fight.fighters if not one.out and known_to(me.side, one)}
    avoided |= {at for at, kind in fight.props.items() if kind in SHUNNED}
    if fight.clouds:
        avoided |= {at for at, cloud in fight.clouds.items() if cloud.kind == FIRE}
    return avoided


def walkable(fight: Fight, me: Fighter, budget: int) -> Routes:
    """Paths go around known dangers. A fighter can still step into one that is next to it."""
    if budget <= 0:
        return Routes({me.at: 0}, {})
    safe = walks_from(fight.board, me.at, budget, obstacles(fight, me))
    found = Routes(safe.cost.copy(), safe.came_from.copy())
    for to, cost in fight.board.exits[me.at].items():
        if to not in found.cost and cost <= budget and not _solid(fight, me, to):
            found.cost[to], found.came_from[to] = cost, me.at
    return found


def wary_facing(fight: Fight, me: Fighter, at: Hex, heading: Direction) -> Direction:
    foes = [
        (distance(at, one.at), one.at)
        for one in fight.near(at, WARY_WITHIN)
        if one.side != me.side and one.at != at and known_to(me.side, one)
    ]
    if not foes:
        return heading
    foes.sort()
    in_view = (there for _, there in foes if in_sight(fight.board, at, there))
    return direction_to(at, next(in_view, foes[0][1]))


class Turn(Effect[Fight]):
    who: Fighter
    facing: Direction

    def apply(self, fight: Fight) -> None:
        if not self.who.out:
            turn_to(fight, self.who, self.facing)


def runs_into_someone(fight: Fight, who: Fighter, to: Hex) -> bool:
    """Whether a hex that looked free holds someone hidden, who is then found."""
    if lurker := fight.occupant(to):
        fight.tell(who, "runs-into", Cue.REVEAL, other=lurker)
        clear(lurker, HIDDEN).apply(fight)
    return lurker is not None


class RunInto(Effect[Fight]):
    """What comes of moving something into a hex where someone hides."""

    who: Fighter
    at: Hex

    def apply(self, fight: Fight) -> None:
        runs_into_someone(fight, self.who, self.at)


class Stride(Effect[Fight]):
    """A walk along a path, which may run into someone hidden."""

    who: Fighter
    path: tuple[Hex, ...]

    def apply(self, fight: Fight) -> None:
        who = self.who
        upright = not who[PRONE]
        for to in self.path:
            if runs_into_someone(fight, who, to):
                return
            Travel(who, (to,), Motion.WALK).apply(fight)
            if who.at != to or who.out or (upright and who[PRONE]):
                return

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        Travel(self.who, self.path, Motion.WALK).weigh(fight, chance, stakes)


@basic
class Walk(Action, frozen=True):
    facing: Direction = 0
    """On arrival. 0 faces the nearest enemy."""

    id = "walk"
    name = "Walk"
    group = Group.MOVE
    icon = "move"
    aim = Aim.HEX
    moves = True

    def route(self, fight: Fight) -> tuple[tuple[Hex, ...], int] | None:
        me = fight[self.actor]
        step = fight.board.exits[me.at].get(self.target)
        if step is not None:
            return None if _solid(fight, me, self.target) else ((self.target,), step)
        found = walks_from(fight.board, me.at, me.ap + me.agility, obstacles(fight, me))
        if self.target not in found.came_from:
            return None
        return found.path(self.target), found.cost[self.target]

    def candidates(self, fight: Fight) -> Iterable[int]:
        me = fight[self.actor]
        return walkable(fight, me, me.ap + me.agility).came_from

    def why_not_target(self, fight: Fight) -> str | None:
        if self.facing and self.facing not in DIRECTIONS:
            return "Directions run from 1 to 6"
        return None if self.route(fight) else "No way there this turn"

    def base_cost(self, fight: Fight) -> Cost:
        route = self.route(fight)
        return Cost(either=route[1] if route else 1)

    def arrival(self, fight: Fight, path: tuple[Hex, ...]) -> Direction:
        me = fight[self.actor]
        heading = direction_to(path[-2] if len(path) > 1 else me.at, path[-1])
        return self.facing or wary_facing(fight, me, path[-1], heading)

    def announce(self, fight: Fight) -> None:
        pass

    def effects(self, fight: Fight) -> Effects:
        if route := self.route(fight):
            me, facing = fight[self.actor], self.arrival(fight, route[0])
            yield Stride(me, route[0])
            yield Turn(me, facing)


@basic
class Face(Action, frozen=True):
    id = "face"
    name = "Face"
    group = Group.MOVE
    icon = "face"
    aim = Aim.DIRECTION
    trivial = True
    per_turn = 10**6

    def announce(self, fight: Fight) -> None:
        pass

    def effects(self, fight: Fight) -> Effects:
        yield Turn(fight[self.actor], self.target)


@PRONE.grants
class StandUp(Action, frozen=True):
    id = "stand-up"
    name = "Stand up"
    group = Group.MOVE
    icon = "stand-up"
    price = Cost(either=3)
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield clear(fight[self.actor], PRONE)


@PRONE.grants
class SpringUp(Feat, frozen=True):
    id = "spring-up"
    name = "Spring up"
    group = Group.MOVE
    icon = "stand-up"
    price = Cost(agility=1)
    per_turn = 1

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.MOVE, self, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield clear(fight[self.actor], PRONE)

    def failure(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], OFF_BALANCE)
