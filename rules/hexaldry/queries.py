"""What the interface asks before it sends a command: what is on offer, from where, at what odds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec import structs

from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, disc, distance
from rules.engine.commands import Aim, Group, Offer
from rules.engine.effects import Effect
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Consequence, Displacement, Forecast, Stakes
from rules.engine.ruleset import Approach, Route
from rules.hexaldry.actions import ACTIONS, Action, forbidden, why_not, why_not_at, why_not_now
from rules.hexaldry.conditions.kinds import STAGGER
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.costs import MAJOR, Cost, shortfall
from rules.hexaldry.effects import Stake, stake_name
from rules.hexaldry.motion import StakesAndShoves
from rules.hexaldry.props import clear_sight, known_to
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.momentum import measure_run_up
from rules.hexaldry.techniques.walk import Walk, walkable

MELEE_REACH = 2
_FOLLOW_UPS = ("takedown", "throw", "dirtnap")
"""The actions that follow a grapple. Each gets a button for as long as it can be done."""
_QUICK_ORDER = (
    *("phase-ii", "escape", "stand-up", "bandage", "strike", "shoot", "punch", "kick"),
    *_FOLLOW_UPS,
    *("shove", "grapple", "trick", "guard-up"),
)
"""The ids of the actions that head the menu."""
_NOTICEABLE = 0.005
_MAX_LINES = 6


def menu(fight: Fight, me: Fighter) -> Iterable[Action]:
    """Every action that it has, not yet aimed."""
    for kind in ACTIONS.of(me):
        if kind.when_out == bool(me.out):
            yield from kind.variants(fight, me)


def legal_targets(fight: Fight, action: Action) -> Iterable[Action]:
    """An action that passes `why_not_now`, aimed at each target that it may be."""
    aimed = (action.at(target) for target in action.candidates(fight))
    return (one for one in aimed if not why_not_at(fight, one))


@contextmanager
def as_if_walked(fight: Fight, me: Fighter, at: Hex, steps: int) -> Iterator[None]:
    """Moves a fighter and pays for the steps, until the block ends. Use it only on a copy."""
    before = me.at, me.ap, me.agility
    cost = Cost(either=steps).settled(me)
    displaced = fight.standing.get(at)
    del fight.standing[me.at]
    fight.standing[at] = me.id
    me.at, me.ap, me.agility = at, me.ap - cost.ap, me.agility - cost.agility
    try:
        yield
    finally:
        del fight.standing[at]
        if displaced is not None:
            fight.standing[at] = displaced
        me.at, me.ap, me.agility = before
        fight.standing[me.at] = me.id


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


class _Positions:
    """The hexes that a fighter could act from."""

    def __init__(self, fight: Fight, me: Fighter) -> None:
        stuck = me.out or why_not_now(fight, Walk(me.id))
        self.walks = walkable(fight, me, 0 if stuck else me.ap + me.agility)
        self._cheapest_first = sorted(self.walks.came_from, key=self.walks.cost.__getitem__)
        self._near: dict[tuple[Hex, int], list[Hex]] = {}

    def near(self, at: Hex, reach: int) -> list[Hex]:
        """The ones within reach of a hex, cheapest first, leaving out where it stands now."""
        if (at, reach) not in self._near:
            found = [one for one in self._cheapest_first if distance(one, at) <= reach]
            self._near[at, reach] = found
        return self._near[at, reach]


def _places(fight: Fight, action: Action, stands: _Positions) -> Iterable[Hex]:
    """The hexes from which an action aimed at a fighter is allowed."""
    me = fight[action.actor]
    if not why_not(fight, action):
        yield me.at
    if action.stance or action.chained:
        return
    for at in stands.near(fight[action.target].at, action.reach(fight)):
        with as_if_walked(fight, me, at, stands.walks.cost[at]):
            # Most places fail on the cost, which is the quickest thing to ask.
            refused = shortfall(fight, me, action.cost(fight)) or why_not(fight, action)
        if not refused:
            yield at


def approaches(fight: Fight, action: Action, ap_first: bool = False) -> list[Approach]:
    """`ap_first` pays for the walk with AP, wherever that leaves enough for the action."""
    fight = fight.copy()
    me = fight[action.actor]
    if action.aim is not Aim.FIGHTER:
        return [] if why_not(fight, action) else [_approach(fight, action, None)]
    stands, found = _Positions(fight, me), []
    for at in _places(fight, action, stands):
        if at == me.at:
            found.append(_approach(fight, action, None))
        else:
            for swapped in (True, False) if ap_first else (False,):
                route = _route(fight, me, stands.walks.path(at), stands.walks.cost[at], swapped)
                arrived = _after(fight, me, route)
                if not shortfall(arrived, arrived[me.id], action.cost(arrived)):
                    break
            found.append(_approach(arrived, action, route))
        # Position matters to a blow; for anything else the nearest place will do.
        if not isinstance(action, Attack) or action.reach(fight) > MELEE_REACH:
            break
    return sorted(found, key=_preference)


def _approach(fight: Fight, action: Action, route: Route | None) -> Approach:
    """`fight` is as the route leaves it."""
    effects = list(action.all_effects(fight))
    odds = next(filter(None, (effect.glance(fight) for effect in effects)), Forecast())
    later = partial(_forecast, fight, action, effects)
    return Approach(fight[action.actor].at, route, _label(action, effects), odds, later)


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
    penalty = sum(n for _, n in strike.arc_modifiers(strike.target)) - sum(
        n for _, n in strike.defence_modifiers
    )
    return f"{strike.arc} {penalty}"


def offers(fight: Fight, me: Fighter) -> list[Offer]:
    fight = fight.copy()
    me = fight[me.id]
    stands = _Positions(fight, me)
    listed = [
        _offer(fight, action, stands) for action in menu(fight, me) if type(action) is not Walk
    ]
    groups, order = list(Group), _QUICK_ORDER

    def place(offer: Offer) -> tuple[int, int]:
        if offer.command.id in order:
            return -1, order.index(offer.command.id)
        return groups.index(offer.group), 0

    return sorted(listed, key=place)


def _offer(fight: Fight, action: Action, stands: _Positions) -> Offer:
    me = fight[action.actor]
    reason = why_not_now(fight, action)
    targets: list[int] = []
    if not reason:
        if action.aim is Aim.FIGHTER:
            side = me.side if action.friendly else 1 - me.side
            known = (one for one in fight.fighters if known_to(me.side, one) and not one.gone)
            others = (one.id for one in known if one.side == side or fight.urges)
            targets = [
                id for id in others if any(True for _ in _places(fight, action.at(id), stands))
            ]
        else:
            targets = [one.target for one in legal_targets(fight, action)]
    if not reason and not targets:
        reason = _why_no_target(fight, action)
    cost, icon, quick = str(action.base_cost(fight)), action.icon, action.quick
    quick |= action.id in _FOLLOW_UPS and not reason
    if isinstance(action, Ready):
        reaction = REACTIONS_BY_ID[action.kind]
        icon = "eye" if reaction.family is Cue.NONE else reaction.family.value
        cost, quick = str(reaction.rating(me)), reaction.quick
    return Offer(
        action,
        action.title(fight),
        action.entry,
        icon,
        action.group,
        action.aim,
        cost,
        () if action.aim is Aim.NOTHING else tuple(targets),
        reason,
        quick,
        action.in_force(fight),
    )


def _why_no_target(fight: Fight, action: Action) -> str:
    if action.aim is Aim.NOTHING:
        return why_not_at(fight, action) or ""
    if reason := shortfall(fight, fight[action.actor], action.base_cost(fight)):
        return reason
    aimed = [action.at(target) for target in action.candidates(fight)]
    for one in aimed:
        if not one.why_not_target(fight):
            return why_not_at(fight, one) or ""
    return action.no_target


def forecast(fight: Fight, action: Action) -> Forecast:
    return _forecast(fight, action, list(action.all_effects(fight)))


def _odds(fight: Fight, action: Action, effects: list[Effect[Fight]]) -> Forecast:
    rolled = (effect.forecast(fight) for effect in effects)
    result = next(filter(None, rolled), None) or Forecast()
    result.title = action.title(fight)
    result.cost = str(action.cost(fight).settled(fight[action.actor], action.ap_first))
    if action.aim is Aim.FIGHTER and not result.subtitle:
        result.subtitle = fight[action.target].name
    if (strikes := sum(isinstance(effect, Strike) for effect in effects)) > 1:
        result.subtitle += f"; the first of {strikes} strikes"
    return result


def _forecast(fight: Fight, action: Action, effects: list[Effect[Fight]]) -> Forecast:
    odds = _odds(fight, action, effects)
    strikes = [effect for effect in effects if isinstance(effect, Strike)]
    stakes = StakesAndShoves()
    for effect in effects:
        if not any(effect is later for later in strikes[1:]):
            effect.weigh(fight, 1.0, stakes)
    if strikes:
        strikes[0].weigh_ripostes(stakes)
    displacements = tuple(
        Displacement(who, to, chance)
        for (who, to), chance in stakes.driven.items()
        if chance >= _NOTICEABLE
    )
    return structs.replace(odds, effects=_describe(fight, stakes), displacements=displacements)


def _describe(fight: Fight, stakes: Stakes) -> tuple[Consequence, ...]:
    lines = []
    for (who, what), amount in sorted(stakes.items(), key=lambda item: item[0][1] != Stake.OUT):
        if abs(amount) < _NOTICEABLE or what == Stake.ADVANTAGE:
            continue
        condition, name = CONDITIONS.get(what), stake_name(what)
        held_or_not = condition.max_stacks == 1 if condition else what in _HELD_OR_NOT
        average = False
        if held_or_not:
            change = name if amount > 0 else _WITHOUT.get(what, f"no longer {name}")
            text = change if abs(amount) > 1 - _NOTICEABLE else f"{abs(amount):.0%} {change}"
        elif abs(amount - round(amount)) < 1e-9:
            text = f"{round(amount):+} {name}"
        elif abs(amount) >= 0.05:
            text, average = f"{amount:+.1f} {name}", True
        else:
            continue
        lines.append(Consequence(fight[who].name, text, average))
    return tuple(lines[:_MAX_LINES])


_HELD_OR_NOT = (Stake.OUT, Stake.REACTION, Stake.INJURY)
_WITHOUT: dict[str, str] = {Stake.OUT: "back in the fight", Stake.REACTION: "no Reaction"}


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
