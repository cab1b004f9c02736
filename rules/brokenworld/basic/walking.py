"""Walking and turning. A hero walks first and then makes a move."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import Direction, Hex, direction_to, distance
from rules.board.paths import Routes
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.ground import RUBBLE, TRAP, engaged_with, is_free, threats_on, walkable
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import step
from rules.brokenworld.numbers import burdened, pace
from rules.brokenworld.records import HERO
from rules.brokenworld.rolls import Band, Result
from rules.brokenworld.stages import MOVED, Effects
from rules.brokenworld.state import Fight, Fighter, Tracker
from rules.brokenworld.tags import HAND, LARGE
from rules.brokenworld.trackers import GAVE_GROUND
from rules.engine.commands import Aim, Group
from rules.engine.effects import Tell, perform
from rules.engine.events import Cue, Faced, Motion
from rules.engine.goals import NOBODY

TRAP_DICE = 2


class Walks:
    """Everywhere that a hero can get to, and which of those places cost it its move."""

    def __init__(self, fight: Fight, me: Fighter) -> None:
        usual = pace(fight, me)
        self.easy = max(0, usual - me.steps)
        most = usual if burdened(fight, me) else 2 * usual
        self.found: Routes = walkable(fight, me, max(0, most - me.steps))
        self.stops = [at for at in self.found.came_from if is_free(fight, at)]
        near = ((one, one.threat) for one in threats_on(fight, me))
        self._grips = [
            (one.at, threat.reach)
            for one, threat in near
            if threat and not threat.hexes and threat.reach <= LARGE
        ]
        self._grips += [(rival.at, HAND) for rival in engaged_with(fight, me)]
        in_a_duel = fight.terms.tracker is Tracker.DUEL
        self._me, self._opponents = me, fight.enemies(me) if in_a_duel else []

    def price(self, to: Hex) -> str:
        """Why going there is the hero's move for the turn, if it is."""
        if self.found.cost[to] > self.easy:
            return "Run"
        return "Break away" if any(distance(at, to) > far for at, far in self._grips) else ""

    def gives_ground(self, to: Hex) -> bool:
        """Whether going there is running away from a Duel."""
        if not (self._opponents and self.price(to)):
            return False
        before = distance(self._me.at, self._opponents[0].at)
        return min(distance(to, one.at) for one in self._opponents) > before


@granted_by(HERO)
class Walk(Action, frozen=True):
    id = "walk"
    name = "Walk"
    group = Group.MOVE
    icon = "move"
    aim = Aim.HEX
    per_turn = 0

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return ()

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if holder := fight.holder_of(me):
            return f"Held by {holder.name}"
        return condition.name if (condition := s.rooted(me)) else None

    def bad_target(self, fight: Fight) -> str | None:
        return None if self.target in Walks(fight, fight[self.actor]).stops else "Cannot get there"

    def effects(self, fight: Fight) -> Effects:
        return ()

    def run(self, fight: Fight) -> None:
        me = fight[self.actor]
        walks = Walks(fight, me)
        if walks.gives_ground(self.target):
            Gain(me, GAVE_GROUND).apply(fight)
        me.acted, me.holding = bool(walks.price(self.target)), NOBODY
        me.steps += walks.found.cost[self.target]
        path = walks.found.path(self.target)
        facing = arrival(me, path)
        for at in path:
            sprung = fight.props.get(at) == TRAP and not fight.occupant(at)
            step(fight, me, at, Motion.WALK)
            if sprung:
                perform(fight, _spring(fight, me))
                break
        perform(fight, Face(me.id, facing).effects(fight))
        for hook in MOVED.of(me):
            perform(fight, hook(fight, me))


def arrival(me: Fighter, path: tuple[Hex, ...]) -> Direction:
    return direction_to((me.at, *path)[-2], path[-1])


def _spring(fight: Fight, me: Fighter) -> Effects:
    def outcome(result: Result) -> Effects:
        if result.band is not Band.SUCCESS:
            dice = TRAP_DICE - result.band
            yield Deal(
                plain_blow(fight, None, me, Label("trap", "Trap"), dice, pierce=1, element="metal")
            )

    fight.props[me.at] = RUBBLE
    yield Tell(me, "springs-a-trap", Cue.REVEAL)
    yield avoid_disaster(fight, me, [Stat.SKILL, Stat.MIND], outcome)


@granted_by(HERO)
class Face(Action, frozen=True):
    id = "face"
    name = "Face"
    group = Group.MOVE
    icon = "face"
    aim = Aim.DIRECTION
    free = True
    per_turn = 0

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return ()

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]

        def turn() -> None:
            me.facing = self.target
            fight.log.append(Faced(me.id, self.target))

        return [Do(me, 0, turn)] if me.facing != self.target else []

    def run(self, fight: Fight) -> None:
        perform(fight, self.effects(fight))
