"""Where the GM's fighters go at the start of a round.

They move by the heroes' rules: a walk leaves them free to threaten, but a Run, or breaking away
from a hero, is all that they do.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules.board.hexes import Hex, distance, neighbours
from rules.board.paths import routes
from rules.brokenworld import conditions as s
from rules.brokenworld import goals
from rules.brokenworld.gm.levels import cunning, fancy
from rules.brokenworld.gm.tactics import preferred_reach
from rules.brokenworld.gm.threats import leaps, quarry, threat_against
from rules.brokenworld.ground import PROPS, SMOKE, engaged_with, in_range, is_free, walkable
from rules.brokenworld.motion import step
from rules.brokenworld.numbers import pace
from rules.brokenworld.stages import MOVED
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import HAND, HEXES
from rules.engine.effects import perform
from rules.engine.events import Motion
from rules.engine.foes import Manner
from rules.engine.goals import ENEMIES, NOBODY, GoalKind

_FAR_AWAY = 999
_LONGEST_DETOUR = 16
"""In extra steps. Beyond that, it is quicker to wait for a place in the fight."""


class Advance(NamedTuple):
    """What came of one fighter's move."""

    after: Fighter | None
    """Whom it means to threaten."""
    spent: bool = False
    """Whether it ran or broke away, and so threatens nobody."""


def advance(fight: Fight, who: Fighter) -> Advance:
    """Moves it to where it can strike, or else towards the fight."""
    targets = quarry(fight, who)
    if not targets or s.rooted(who) or fight.holder_of(who) or who.holding != NOBODY:
        return Advance(next(iter(targets), None))
    ground = _Ground(fight, who)
    if post := ground.post():
        return ground.keep(post, targets)
    for target in ground.bearers(targets):
        # Whoever carries the prize must be caught, even at the cost of this round's threat.
        for stops in (ground.walks, ground.stops):
            if (at := ground.place_to_strike(target, stops)) is not None:
                return ground.go(at, target)
    for target in targets:
        if (at := ground.place_to_strike(target, ground.walks)) is not None:
            return ground.go(at, target)
    if ground.bars_the_way():
        return Advance(targets[0])
    too_soon = ground.cunning.drilled and fight.round == 1 and fight.allies(who)
    if not (ground.engaged or too_soon) and leaps(fight, who, targets[0]):
        return Advance(targets[0])
    at = ground.nearest_to([one.at for one in targets], may_run=ground.must_chase(targets[0]))
    return ground.go(at, min(targets, key=lambda one: distance(at, one.at)))


class _Ground:
    """The board, as one of the GM's fighters sees it."""

    def __init__(self, fight: Fight, who: Fighter) -> None:
        assert who.foe
        self.fight, self.who, self.foe = fight, who, who.foe
        self.cunning, self.pace = cunning(fight, who.side), pace(fight, who)
        self.reach = preferred_reach(fight, who)
        self.solid = {at for at, kind in fight.props.items() if PROPS[kind].blocks}
        self.engaged = engaged_with(fight, who)
        self.found = walkable(fight, who, 2 * self.pace)
        self.stops = [at for at in self.found.cost if at == who.at or is_free(fight, at)]
        self.walks = [at for at in self.stops if not self.spends_its_move(at)]
        self.defends = self.cunning.manoeuvres and who.side == ENEMIES
        way_out = goals.zone(fight) if self.defends and goals.bound_for_zone(fight) else ()
        self.to_way_out = self._steps_to(way_out)

    def spends_its_move(self, at: Hex) -> bool:
        return self.found.cost[at] > self.pace or self._breaks_away(at)

    def _breaks_away(self, at: Hex) -> bool:
        return any(distance(at, hero.at) > HAND for hero in self.engaged)

    def _steps_to(self, places: Iterable[Hex], avoiding: Iterable[Hex] = ()) -> dict[Hex, int]:
        return routes(self.fight.board, places, _FAR_AWAY, self.solid.union(avoiding)).cost

    def go(self, to: Hex, after: Fighter) -> Advance:
        fight, who, spent = self.fight, self.who, self.spends_its_move(to)
        if spent:
            fight.tell(who, "breaks-away" if self._breaks_away(to) else "runs")
        for at in self.found.path(to):
            step(fight, who, at, Motion.WALK)
        for hook in MOVED.of(who) if self.found.cost[to] else ():
            perform(fight, hook(fight, who))
        return Advance(after, spent)

    def place_to_strike(self, target: Fighter, among: Iterable[Hex]) -> Hex | None:
        spots = (at for at in among if in_range(self.fight, at, target.at, self.reach))
        ranked = sorted(spots, key=lambda at: self._drawbacks(at, target))
        return next((at for at in ranked if self._has_a_threat(at, target)), None)

    def _has_a_threat(self, at: Hex, target: Fighter) -> bool:
        """Being in range is not enough for a line, or for a move that needs room."""
        here, self.who.at = self.who.at, at
        threat = threat_against(self.fight, self.who, target)
        self.who.at = here
        return threat is not None

    def _drawbacks(self, at: Hex, target: Fighter) -> tuple[int, ...]:
        """The worst first."""
        fight, who, steps = self.fight, self.who, self.found.cost[at]
        harmful = at in fight.clouds and fight.clouds[at][0] != SMOKE
        whim = fancy(fight, who.id, at)
        if self.reach > HAND:
            # It shoots from where it stands if it can, and so never backs away.
            return harmful, self._out_of_its_sights(at), steps, -distance(at, target.at), whim
        if not self.cunning.manoeuvres:
            return harmful, steps, whim
        wards = (one for one in fight.allies(who) if one.foe and one.foe.manner is Manner.COWARD)
        ward = next(wards, None) if self.foe.manner is Manner.BODYGUARD else None
        apart = distance(at, ward.at) if ward else 0
        return harmful, apart, self.to_way_out.get(at, 0), -self._flanking(at, target), steps, whim

    def _out_of_its_sights(self, at: Hex) -> int:
        """How many heroes could act with no fear of its answer. Only the drilled think of it."""
        if not self.cunning.drilled:
            return 0
        heroes = (one for one in self.fight.enemies(self.who) if one.hero and not one[s.HIDDEN])
        return sum(not in_range(self.fight, at, one.at, HEXES[self.foe.range]) for one in heroes)

    def _flanking(self, at: Hex, target: Fighter) -> int:
        """Across the target from its nearest friend, it hems them in and is in nobody's way."""
        friends = (one for one in self.fight.allies(self.who) if one.foe and not one[s.HARMLESS])
        friend = min(friends, key=lambda one: distance(one.at, target.at), default=None)
        return distance(at, friend.at) if friend else 0

    def bearers(self, targets: list[Fighter]) -> list[Fighter]:
        """Those who are getting away with the prize."""
        return [
            one for one in targets if self.to_way_out and self.fight.terms.goal.item in one.gear
        ]

    def bars_the_way(self) -> bool:
        """A cordon lets the heroes come to it at first. Running at them would open the way out."""
        fight, steps = self.fight, self.to_way_out
        if not steps or fight.round > 1 or fight.terms.goal.kind is not GoalKind.ESCAPE:
            return False
        mine = steps.get(self.who.at, _FAR_AWAY)
        return all(mine < steps.get(one.at, 0) for one in fight.enemies(self.who))

    def must_chase(self, target: Fighter) -> bool:
        """Whether the hero is making for a goal, so that a Run is worth the lost threat."""
        return bool(self.to_way_out) and distance(self.who.at, target.at) > self.pace + self.reach

    def nearest_to(self, places: list[Hex], *, may_run: bool, enter: bool = False) -> Hex:
        """Its best stop on the way to one of those hexes, or to beside it unless it may `enter`."""
        fight, who = self.fight, self.who
        steps = self._steps_to(places)
        if self.cunning.manoeuvres:
            ends = places if enter else [one for at in places for one in neighbours(at)]
            heroes = (one.at for one in fight.enemies(who))
            round_them = self._steps_to([at for at in ends if is_free(fight, at)], heroes)
            detour = round_them.get(who.at, _FAR_AWAY) - steps.get(who.at, 0)
            if detour <= _LONGEST_DETOUR:
                steps, may_run = round_them, may_run or detour > self.pace
        stops = self.stops if may_run else self.walks
        least = min(steps.get(at, _FAR_AWAY) for at in stops)
        if least == _FAR_AWAY:
            return who.at
        # Any stop that is nearly as good will do, so that no two fights open alike.
        slack = 0 < least < steps.get(who.at, _FAR_AWAY) - 1
        good = (at for at in stops if steps.get(at, _FAR_AWAY) <= least + slack)
        return min(good, key=lambda at: (at != who.at, fancy(fight, who.id, fight.round, at)))

    def post(self) -> list[Hex]:
        """The hexes that it must keep to: the ground to be held, or those around the prize."""
        fight, kind = self.fight, self.fight.terms.goal.kind
        if self.who.side != ENEMIES:
            return []
        if kind is GoalKind.HOLD and self.reach == HAND:
            return self._post_on_the_ground()
        prize = goals.lying_prize(fight)
        if prize is None or not self.defends:
            return []
        guards = [one for one in (self.who, *fight.allies(self.who)) if one.foe]
        keeper = min(guards, key=lambda one: (distance(one.at, prize), one.id))
        return [prize, *neighbours(prize)] if keeper is self.who else []

    def _post_on_the_ground(self) -> list[Hex]:
        """An easy GM leaves the ground alone until the heroes have scored."""
        contests = self.defends or self.fight.progress
        return list(goals.zone(self.fight)) if contests else []

    def keep(self, post: list[Hex], targets: list[Fighter]) -> Advance:
        """It strikes from its post if it can, and otherwise makes for it."""
        within = [at for at in self.walks if at in post]
        for target in targets:
            if (at := self.place_to_strike(target, within)) is not None:
                return self.go(at, target)
        if within:
            at = min(within, key=lambda at: (distance(at, targets[0].at), self.found.cost[at], at))
        else:
            at = self.nearest_to(post, may_run=not self.engaged, enter=True)
        return self.go(at, targets[0])
