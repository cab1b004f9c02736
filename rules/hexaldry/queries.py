"""What the interface asks of the board: where a fighter can go, strike from, and reach."""

from collections.abc import Iterable
from functools import partial

from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, disc
from rules.engine.commands import Aim
from rules.engine.effects import Effect
from rules.engine.events import Motion
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach, Route
from rules.hexaldry.actions import Action, forbidden, why_not_at, why_not_now
from rules.hexaldry.conditions.kinds import STAGGER
from rules.hexaldry.costs import MAJOR, Cost, shortfall
from rules.hexaldry.forecasts import forecast_of
from rules.hexaldry.offers import menu
from rules.hexaldry.positions import Positions
from rules.hexaldry.props import PROPS, clear_sight, known_to, prop_blocks
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.momentum import measure_run_up
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.walk import Walk, obstacles, walkable

MELEE_REACH = 2


def legal_targets(fight: Fight, action: Action) -> Iterable[Action]:
    """An action that passes `why_not_now`, aimed at each target that it may be."""
    aimed = (action.at(target) for target in action.candidates(fight))
    return (one for one in aimed if not why_not_at(fight, one))


def routes(fight: Fight, me: Fighter, ap_first: bool = False) -> dict[Hex, Route]:
    if why_not_now(fight, Walk(me.id)):
        return {}
    found = walkable(fight, me, me.ap + me.agility)
    return {
        to: _route(fight, me, found.path(to), found.cost[to], ap_first) for to in found.came_from
    }


def _route(fight: Fight, me: Fighter, path: tuple[Hex, ...], steps: int, ap_first: bool) -> Route:
    walk = Walk(me.id, path[-1], ap_first=ap_first)
    cost = Cost(either=steps).settled(me, ap_first)
    return Route(walk, path, walk.arrival(fight, path), str(cost), cost.ap > 0)


def why_no_route(fight: Fight, me: Fighter, to: Hex) -> str:
    if reason := why_not_now(fight, Walk(me.id)):
        return reason
    if not fight.board.walkable(to):
        return "Nobody can stand there"
    if (other := fight.occupant(to)) and known_to(me.side, other):
        return f"{other.name} is standing there"
    if prop_blocks(fight, to):
        return f"The {PROPS[fight.props[to]].name.lower()} is in the way"
    if not me.ap + me.agility:
        return f"{me.name} has no AP or Agility left to walk with"
    if to in obstacles(fight, me):
        return "A walk goes round traps and fire: to enter one, step in from beside it"
    heedless = fight.copy()
    heedless.clouds = {}
    heedless.props = {at: kind for at, kind in fight.props.items() if PROPS[kind].blocks}
    if to in walkable(heedless, me, me.ap + me.agility).cost:
        return "The only way there is through a trap or fire: cross it a step at a time"
    return "There is no way there this turn"


def approaches(fight: Fight, action: Action, ap_first: bool = False) -> list[Approach]:
    """`ap_first` pays for the walk with AP, wherever that leaves enough for the action.

    Focus is spent only if there is no way without it.
    """
    if why_not_now(fight, action) or action.no_such_target(fight.board, fight.fighters):
        return []
    fight = fight.copy()
    me = fight[action.actor]
    stands, found = Positions(fight, me), list[Approach]()
    if action.aim is not Aim.FIGHTER:
        focus = stands.focus_for(action)
        return [] if focus is None else [_approach(fight, action, None, focus)]
    for at, focus in stands.places(action):
        if found and focus > len(found[0].first):
            break
        if at == me.at:
            found.append(_approach(fight, action, None, focus))
        else:
            for swapped in (True, False) if ap_first else (False,):
                route = _route(fight, me, stands.walks.path(at), stands.walks.cost[at], swapped)
                arrived = _after(fight, me, route)
                if not shortfall(arrived, arrived[me.id], action.cost(arrived)):
                    break
            found.append(_approach(arrived, action, route, focus))
        # Position matters to a blow; for anything else the nearest place will do.
        if not isinstance(action, Attack) or action.reach(fight) > MELEE_REACH:
            break
    return sorted(found, key=_preference)


def _approach(fight: Fight, action: Action, route: Route | None, focus: int) -> Approach:
    """`fight` is as the route leaves it."""
    if focus:
        fight = fight.copy_to_move(fight[action.actor])
        fight[action.actor].ap += focus
        fight[action.actor].focus -= focus
    effects = list(action.all_effects(fight))
    return Approach(
        fight[action.actor].at,
        route,
        _label(action, effects),
        next(filter(None, (effect.glance(fight) for effect in effects)), Forecast()),
        partial(forecast_of, fight, action, effects),
        first=(SpendFocus(action.actor),) * focus,
        top_up=f"{focus} Focus" if focus else "",
    )


def _after(fight: Fight, me: Fighter, route: Route) -> Fight:
    """The fight once a walk is over, if nothing cuts it short."""
    after = fight.copy_to_move(me)
    twin = after[me.id]
    assert isinstance(route.command, Walk)
    cost = route.command.cost(after).settled(twin, route.command.ap_first)
    twin.ap, twin.agility = twin.ap - cost.ap, twin.agility - cost.agility
    del after.standing[twin.at]
    for to in route.path:
        origin, twin.at = twin.at, to
        measure_run_up(after, twin, origin, Motion.WALK)
    after.standing[twin.at] = twin.id
    twin.facing, twin.last = route.facing, Walk.id
    return after


def _preference(approach: Approach) -> tuple[bool, bool, float]:
    """Standing still, then walks that leave the AP alone, then the best chance."""
    chances = approach.odds.chances
    route = approach.route
    return (
        bool(route),
        bool(route and route.uses_action_points),
        -round(chances[-1].chance, 2) if chances else 0,
    )


def _label(action: Action, effects: list[Effect[Fight]]) -> str:
    strike = next((effect for effect in effects if isinstance(effect, Strike)), None)
    if not isinstance(action, Attack) or not strike or strike.arc is Arc.FRONT:
        return ""
    return str(strike.arc)


def _melee_reach(fight: Fight, me: Fighter) -> int:
    attacks = (one for one in menu(fight, me) if isinstance(one, Attack) and one.quick)
    usable = (one for one in attacks if not one.unable(fight) and not forbidden(fight, one))
    return max((one.reach(fight) for one in usable), default=1)


def reach(fight: Fight, me: Fighter) -> list[Hex]:
    if me.out:
        return []
    around = (me.at + step for step in disc(_melee_reach(fight, me))[1:])
    ahead = (at for at in around if arc_of(me.at, me.facing, at) is Arc.FRONT)
    return [at for at in ahead if fight.board.walkable(at) and clear_sight(fight, me.at, at)]


def threat(fight: Fight, me: Fighter) -> set[Hex]:
    """Where it could land one attack, after walking with everything else that it has."""
    if me.out:
        return set()
    budget = max(0, me.sheet.agility - me[STAGGER]) + max(0, me.sheet.ap - MAJOR.ap)
    stands = [me.at] if fight.holders_of(me) else walkable(fight, me, budget).cost
    steps, exits = disc(_melee_reach(fight, me)), fight.board.exits
    threatened: set[Hex] = set()
    for at in stands:
        new = (at + step for step in steps if at + step in exits and at + step not in threatened)
        threatened.update([to for to in new if clear_sight(fight, at, to)])
    return threatened
