"""Where a fighter wants to be: the pull of the enemy and the goal, danger, and formation."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from game.ai.hexaldry.mind import Mind
from rules.board.facing import Arc, arc_of
from rules.board.hexes import STEP, Hex, direction_to, disc, distance, neighbours
from rules.engine.goals import HEROES, GoalKind
from rules.hexaldry import goals
from rules.hexaldry.abilities.wind_ups import hexes_to_shun
from rules.hexaldry.actions import why_not_now
from rules.hexaldry.props import PROPS, clear_sight, is_free, prop_blocks
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.walk import Walk, obstacles, walkable

PULL = 0.6
"""For each point of movement nearer the enemy."""
_HOLD_PULL, _RACE_PULL = 0.9, 1.4
_ON_THE_ZONE, _AT_ITS_POST = 2.5, 12
_FLIGHT = 0.9
_SAFE_DISTANCE = 7
_ALERT_WITHIN = 4
_CROWDED, _BRINK, _BAD_FOOTING = 0.5, 0.5, 2.0
_ARC_STEPS = {Arc.FRONT: 0.0, Arc.FLANK: 1.0, Arc.BACK: 1.5}
_ARC_GUESS, _BRINK_GUESS = 0.5, 1.2
_THROUGH_A_DOOR, _THROUGH_A_PROP, _THROUGH_A_BODY = 4, 14, 2
_ESCORT = 2
_POST_WITHIN = 8
_AS_SHOWN, _CLAIMED = 1.0, 2.0
"""For standing where it has shown that it will, and against taking an ally's place."""
_UNDER_A_BLOW = 7


class Spot(NamedTuple):
    """A place to act from."""

    at: Hex
    steps: int
    foe: Fighter | None = None
    bonus: float = 0
    """What the place, and the target, are worth apart from the action."""


def is_brink(fight: Fight, at: Hex, beyond: Hex) -> bool:
    """Whether being driven from one hex to the next would hurt."""
    board = fight.board
    return beyond in board.brinks[at] or (beyond in fight.clouds and beyond in board.exits)


def is_by_a_brink(fight: Fight, at: Hex) -> bool:
    if fight.clouds:
        return any(is_brink(fight, at, beyond) for beyond in neighbours(at))
    return bool(fight.board.brinks[at])


def keeps_the_way_out(fight: Fight, me: Fighter) -> bool:
    """The last enemy listed stands in the way out, if it is near enough to get there."""
    if fight.terms.goal.kind not in (GoalKind.ESCAPE, GoalKind.FETCH) or me.side == HEROES:
        return False
    is_last = all(one.side == HEROES for one in fight.fighters[me.id + 1 :])
    return is_last and any(distance(me.at, at) <= _POST_WITHIN for at in goals.zone(fight))


def costs_to(fight: Fight, ends: Iterable[Hex], start: Hex) -> dict[Hex, int]:
    """The walk from each hex to the nearest end, worked out no further than `start`."""
    exits, props, standing = fight.board.exits, fight.props, fight.standing
    cost = {at: 0 for at in ends if at in exits}
    frontier = sorted((0, at) for at in cost)
    while frontier:
        spent, at = heappop(frontier)
        if at == start:
            break
        if spent > cost[at]:
            continue
        if at in props and PROPS[props[at]].shunned:
            spent += _THROUGH_A_DOOR if "door" in props[at] else _THROUGH_A_PROP
        elif spent and at in standing:
            spent += _THROUGH_A_BODY
        for origin in exits[at]:
            total = spent + exits[origin][at]
            if total < cost.get(origin, total + 1):
                cost[origin] = total
                heappush(frontier, (total, origin))
    return cost


class Ground:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.fight, self.me = mind, mind.fight, mind.me
        self.origin = mind.me.at
        self.errand = self._errand() if mind.character.duty else ()
        """The hexes that the goal calls it to."""
        self._worth: dict[Hex, float] = {}
        self.doomed = hexes_to_shun(self.fight, self.me)

    def _errand(self) -> tuple[Hex, ...]:
        fight, me, goal = self.fight, self.me, self.fight.terms.goal
        if goal.kind is GoalKind.HOLD:
            return goals.zone(fight)
        if goal.kind is GoalKind.CATCH and me.id == goal.ward:
            return goals.zone(fight)
        if me.side != HEROES:
            return goals.zone(fight) if keeps_the_way_out(fight, me) else ()
        leaving = goal.kind is GoalKind.ESCAPE or goals.carries_prize(fight, me)
        if leaving and (barring := goals.barring_the_way(fight)):
            return tuple(one.at for one in barring)
        if goal.kind is GoalKind.CATCH:
            return (fight[goal.ward].at,)
        if goal.kind is GoalKind.ESCAPE:
            return goals.zone(fight)
        if goal.kind is GoalKind.FETCH:
            if goals.carries_prize(fight, me):
                return goals.zone(fight)
            prize = goals.prize_at(fight)
            holder = None if prize is None else fight.occupant(prize)
            if prize is not None and not (holder and goals.carries_prize(fight, holder)):
                runner = min(fight.on_side(me.side) or [me], key=lambda it: distance(it.at, prize))
                return (prize,) if runner is me else ()
        return ()

    @cached_property
    def stands(self) -> dict[Hex, int]:
        """Each hex that it would walk to, with the cost."""
        fight, me = self.fight, self.me
        budget = me.ap + me.agility
        if not budget or me.out or me.holds or why_not_now(fight, Walk(me.id)):
            return {me.at: 0}
        cost = walkable(fight, me, budget).cost
        if fight.props or fight.clouds:
            for at in obstacles(fight, me).intersection(cost) - {me.at}:
                del cost[at]
        return cost

    @cached_property
    def _company(self) -> list[Fighter]:
        me = self.me
        near = self.fight.near(self.origin, 8)
        return [one for one in near if one.side == me.side and one is not me]

    @cached_property
    def _anchor(self) -> tuple[Hex, float] | None:
        """The hex of the ward or leader that it stays near, and the cost of each hex too far."""
        fight, me, character = self.fight, self.me, self.mind.character
        ward = fight.terms.goal.ward
        if fight.terms.goal.kind is GoalKind.PROTECT and me.side == HEROES and me.id != ward:
            return fight[ward].at, PULL * character.duty
        leader = next((one for one in self._company if one.leader), None)
        return (leader.at, character.follows) if leader and character.follows else None

    @cached_property
    def _ends(self) -> tuple[Hex, ...]:
        mind = self.mind
        if self.errand:
            return self.errand
        if keys := [foe.at for foe in mind.foes if mind.is_key(foe)]:
            return tuple(keys)
        if mind.character.prey.strong and mind.foes:
            return (max(mind.foes, key=mind.appeal).at,)
        lurking = (one for one in self.fight.fighters if one.side != self.me.side and one.gone)
        return tuple(foe.at for foe in mind.foes) or tuple(one.at for one in lurking)

    @cached_property
    def _way(self) -> dict[Hex, int]:
        return costs_to(self.fight, self._ends, self.origin)

    def remaining(self, at: Hex) -> int:
        """How far it still has to go from a hex."""
        way = self._way
        if self.origin not in way:
            return min((distance(at, end) for end in self._ends), default=0)
        return way[at] if at in way else way[self.origin] + distance(at, self.origin)

    def barrier(self) -> Hex | None:
        """The first prop that shuts its way."""
        at, way, exits = self.origin, self._way, self.fight.board.exits
        for _ in range(self.me.ap + self.me.agility + 1):
            if not way.get(at):
                break
            at = min((to for to in exits[at] if to in way), key=way.__getitem__)
            if prop_blocks(self.fight, at):
                return at
        return None

    @cached_property
    def pull(self) -> float:
        """What each step toward the goal, or else the enemy, is worth."""
        mind, character = self.mind, self.mind.character
        if self.errand:
            holding = self.fight.terms.goal.kind is GoalKind.HOLD
            return (_HOLD_PULL if holding else _RACE_PULL) * character.duty
        alert = bool(mind.foes) and distance(self.origin, mind.foes[0].at) <= _ALERT_WITHIN
        waiting = self.fight.round <= character.waits and not alert
        return 0 if mind.beaten or waiting else PULL * mind.impatience

    def purpose(self) -> str:
        if self.mind.beaten:
            return "to get out of harm's way"
        return "to play for the goal" if self.errand else "to close with the enemy"

    def progress(self, at: Hex) -> float:
        """What the ground gained by going there is worth."""
        if not self.pull:
            return 0
        return self.pull * (self._short_now - self._short_by(at))

    @cached_property
    def _short_now(self) -> int:
        return self._short_by(self.origin)

    def _short_by(self, at: Hex) -> int:
        left, foes, spacing = self.remaining(at), self.mind.foes, self.mind.character.spacing
        if self.errand or not foes:
            return left
        keeps_off = left < spacing and clear_sight(self.fight, at, foes[0].at)
        return max(left, spacing if keeps_off else 1)

    def worth(self, at: Hex) -> float:
        """What standing on a hex is worth, leaving out any progress toward the enemy."""
        if at not in self._worth:
            self._worth[at] = self._judge(at)
        return self._worth[at]

    def gain(self, at: Hex) -> float:
        """What moving there is worth, with the goal counted but not the enemy's pull."""
        if at == self.origin:
            return 0
        return self.worth(at) - self.worth(self.origin) + (self.progress(at) if self.errand else 0)

    def _judge(self, at: Hex) -> float:
        fight, mind, character = self.fight, self.mind, self.mind.character
        gaps = [distance(at, foe.at) for foe in mind.foes]
        nearest = min(gaps, default=_SAFE_DISTANCE)
        danger = _CROWDED * max(0, gaps.count(1) + gaps.count(2) / 2 - 1)
        if nearest <= 2 and is_by_a_brink(fight, at):
            danger += _BRINK
        total = -danger * character.caution
        if fight.board.cells[at].water or at in fight.clouds:
            total -= _BAD_FOOTING
        if at in self.doomed:
            total -= _UNDER_A_BLOW
        if mind.beaten:
            total += _FLIGHT * min(nearest, _SAFE_DISTANCE)
        elif nearest < character.spacing:
            total -= PULL * (character.spacing - nearest)
        if mind.declared and at == mind.declared.at:
            total += _AS_SHOWN
        elif at in mind.claimed:
            total -= _CLAIMED
        if character.line:
            shoulders = sum(distance(at, one.at) == 1 for one in self._company)
            total += character.line * min(2, shoulders) / mind.impatience
        if self._anchor:
            total -= self._anchor[1] * max(0, distance(at, self._anchor[0]) - _ESCORT)
        if at in self.errand and fight.terms.goal.kind is GoalKind.HOLD:
            total += _ON_THE_ZONE * character.duty
        elif at in self.errand and keeps_the_way_out(fight, self.me):
            total += _AT_ITS_POST * character.duty
        return total

    def spots(self, reach: int, ap: int) -> list[Spot]:
        """The likeliest places to attack from with `ap` in hand, by a quick guess."""
        mind, me = self.mind, self.me
        budget = max(0, me.ap + me.agility - ap)
        near = [foe for foe in mind.foes if distance(me.at, foe.at) <= budget + reach]
        shown = [foe for foe in near if mind.declared and mind.declared.target == foe.id]
        guesses = self._spots_by(shown[0], reach, budget) if shown else []
        if not guesses:
            near.sort(key=lambda foe: -self._promise(foe))
            by_foe = filter(None, (self._spots_by(foe, reach, budget) for foe in near))
            guesses = [guess for kinds in islice(by_foe, mind.level.foes) for guess in kinds]
        guesses.sort(key=lambda guess: -guess[0])
        spots = [spot for _, spot in guesses]
        kept = spots[: mind.level.spots]
        if all(spot.steps for spot in kept):
            kept += [spot for spot in spots if not spot.steps][:1]
        return kept

    def backs_on_harm(self, foe: Fighter, at: Hex) -> bool:
        """Whether a shove from there would drive it into something. Only `hard` sees walls."""
        beyond = foe.at + STEP[direction_to(at, foe.at)]
        walled = self.mind.level.looks_ahead and not is_free(self.fight, beyond)
        return (walled and beyond != self.origin) or is_brink(self.fight, foe.at, beyond)

    def _promise(self, foe: Fighter) -> float:
        mind, me = self.mind, self.me
        held = foe.id in me.holds or me.id in foe.holds
        soft = 0.1 * len(foe.conditions) - 0.1 * foe.guard + 3 * held
        return mind.appeal(foe) + soft - 0.4 * distance(me.at, foe.at)

    def _spots_by(self, foe: Fighter, reach: int, budget: int) -> list[tuple[float, Spot]]:
        """The best of each kind: by range, by arc, and by whether there is a drop beyond."""
        fight, mind, me = self.fight, self.mind, self.me
        stands = self.stands if budget else {me.at: 0}
        places = [foe.at + step for step in disc(reach)] if reach < 3 else stands
        appeal, level = mind.appeal(foe), fight.board.elevation(foe.at)
        best: dict[tuple[int, Arc, bool, bool], tuple[float, Spot]] = {}
        for at in places:
            steps = stands.get(at, budget + 1)
            if steps > budget or (gap := distance(at, foe.at)) > reach:
                continue
            if reach < 3 and abs(fight.board.elevation(at) - level) > 1:
                continue
            arc = arc_of(foe.at, foe.facing, at)
            brink = gap == 1 and self.backs_on_harm(foe, at)
            bonus = self.gain(at) + appeal + mind.character.flank * _ARC_STEPS[arc]
            guess = bonus + _ARC_GUESS * _ARC_STEPS[arc] + _BRINK_GUESS * brink + 0.3 * (gap == 1)
            guess -= 0.3 * steps + 1.5 * (steps > me.agility)
            kind = min(gap, 3), arc, brink, not steps
            better = kind not in best or guess > best[kind][0]
            if better and (gap < 2 or clear_sight(fight, at, foe.at)):
                best[kind] = guess, Spot(at, steps, foe, bonus)
        return list(best.values())
