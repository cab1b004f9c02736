"""What the interface asks before it sends a command: where a hero can go, and strike from."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from rules.board.hexes import Hex, disc, distance
from rules.brokenworld.actions import ACTIONS, Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.basic.walking import Walk, Walks, arrival
from rules.brokenworld.conditions import rooted
from rules.brokenworld.forecasts import chances_of, forecast
from rules.brokenworld.gm.tactics import ATTACK, move_of, reach_of
from rules.brokenworld.ground import aware, in_range, walkable
from rules.brokenworld.legality import why_not, why_not_at, why_not_now
from rules.brokenworld.numbers import pace, weapons
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import LARGE
from rules.engine.commands import Aim
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach, Route


def menu(fight: Fight, me: Fighter) -> Iterable[Action]:
    """Every action that it has, not yet aimed."""
    for kind in ACTIONS.of(me):
        yield from kind.variants(fight, me)


def legal_targets(fight: Fight, action: Action) -> Iterable[Action]:
    """An action that passes `why_not_now`, aimed at each target that it may be."""
    aimed = (action.at(target) for target in action.candidates(fight))
    return (one for one in aimed if not why_not_at(fight, one))


@contextmanager
def supposing(me: Fighter, at: Hex, steps: int) -> Iterator[None]:
    """For a moment, as if it had walked there. Only for a copy of the fight."""
    before = me.at, me.steps
    me.at, me.steps = at, me.steps + steps
    try:
        yield
    finally:
        me.at, me.steps = before


def walks_of(fight: Fight, me: Fighter) -> Walks | None:
    """Where it can walk, or None if it may not."""
    return None if why_not_now(fight, Walk(me.id)) else Walks(fight, me)


def _route(me: Fighter, walks: Walks, to: Hex) -> Route:
    path, steps, price = walks.found.path(to), walks.found.cost[to], walks.price(to)
    cost = f"your action ({price.lower()})" if price else f"{steps} step{'s' * (steps > 1)}"
    return Route(Walk(me.id, to), path, arrival(me, path), cost, bool(price))


def routes(fight: Fight, me: Fighter) -> dict[Hex, Route]:
    walks = walks_of(fight, me)
    return {to: _route(me, walks, to) for to in walks.stops} if walks else {}


def stands(me: Fighter, walks: Walks | None) -> dict[Hex, int]:
    """The hexes that it can walk to and still make a move, with the steps to each."""
    free = (
        [(walks.found.cost[at], at) for at in walks.stops if not walks.price(at)] if walks else []
    )
    return {me.at: 0} | {at: steps for steps, at in sorted(free)}


def places(fight: Fight, action: Action, stands: dict[Hex, int]) -> Iterable[Hex]:
    """The hexes from which an action that is aimed at a fighter is allowed."""
    me, target, reach = fight[action.actor], fight[action.target], action.reach(fight)
    for at, steps in stands.items():
        if distance(at, target.at) <= reach:
            with supposing(me, at, steps):
                allowed = not why_not(fight, action)
            if allowed:
                yield at


def approaches(fight: Fight, action: Action) -> list[Approach]:
    fight = fight.copy()
    me = fight[action.actor]
    if action.aim is not Aim.FIGHTER:
        allowed = not why_not(fight, action)
        return [Approach(me.at, None, "", forecast(fight, action))] if allowed else []
    if why_not_now(fight, action) or not 0 <= action.target < len(fight.fighters):
        return []
    walks, found, target = walks_of(fight, me), [], fight[action.target]
    near = stands(me, walks)
    for at in places(fight, action, near):
        route = _route(me, walks, at) if walks and at != me.at else None
        with supposing(me, at, near[at]):
            behind = isinstance(action, Attack) and not aware(fight, target, me)
            roll = action.roll(fight)
        odds = Forecast(chances=chances_of(roll) if roll else ())
        later = partial(_forecast_from, fight, action, at, near[at])
        found.append(Approach(at, route, "unseen" * behind, odds, later))
        # Position matters to a close blow; for anything else the nearest place will do.
        if not isinstance(action, Attack) or action.reach(fight) > LARGE:
            break
    return sorted(found, key=lambda one: not one.label)


def _forecast_from(fight: Fight, action: Action, at: Hex, steps: int) -> Forecast:
    with supposing(fight[action.actor], at, steps):
        return forecast(fight, action)


def _reach(fight: Fight, who: Fighter) -> int:
    if who.foe:
        return reach_of(move_of(who, ATTACK))
    return max(max(one.reach, one.shot) for one in weapons(fight, who))


def _struck_from(fight: Fight, origin: Hex, reach: int) -> list[Hex]:
    around = (origin + step for step in disc(reach)[1:])
    return [at for at in around if at in fight.board.exits and in_range(fight, origin, at, reach)]


def reach(fight: Fight, who: Fighter) -> list[Hex]:
    if who.threat and who.threat.hexes:
        return list(who.threat.hexes)
    far = who.threat.reach if who.threat else _reach(fight, who)
    return [] if who.out else _struck_from(fight, who.at, far)


def threat(fight: Fight, who: Fighter) -> set[Hex]:
    """A shown threat is all that can land this round; a rival hero can walk first."""
    if who.out or who.foe:
        return set(reach(fight, who)) if who.threat else set()
    origins = walkable(fight, who, 0 if rooted(who) else pace(fight, who)).cost
    return {at for origin in origins for at in _struck_from(fight, origin, _reach(fight, who))}
