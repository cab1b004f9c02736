"""What the interface asks before it sends a command: what is on offer, from where, at what odds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.board.hexes import Hex, disc, distance
from rules.brokenworld.actions import ACTIONS, Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.basic.walking import Walk, Walks, arrival
from rules.brokenworld.blows import DamageRoll, defence_against
from rules.brokenworld.conditions import rooted
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Stake
from rules.brokenworld.feats import Feat
from rules.brokenworld.gm.tactics import ATTACK, move_of, reach_of
from rules.brokenworld.ground import aware, in_range, walkable
from rules.brokenworld.legality import why_not, why_not_at, why_not_now
from rules.brokenworld.numbers import pace, weapons
from rules.brokenworld.records import CONDITIONS
from rules.brokenworld.rolls import Band, Result, Roll
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import LARGE, Tag
from rules.engine.commands import Aim, Group, Offer
from rules.engine.forecast import Chance, Consequence, Forecast, Stakes, Tally, Tone
from rules.engine.ruleset import Approach, Route

_NOTICEABLE = 0.005
_MAX_LINES = 7
_BANDS = (("Miss", Tone.MISS), ("7-9", Tone.GUARDED), ("10+", Tone.HIT))
_SHOWN_TAGS = (Tag.AREA, Tag.DESTRUCTIVE, Tag.FORCEFUL, Tag.MESSY)
_SHOWN_STAKES: dict[str, str] = {
    Stake.OUT: "out",
    Stake.HELD: "grappled",
    Stake.OBJECT: "object broken",
}
_GROUPS = list(Group)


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


def cost_of(fight: Fight, action: Action) -> str:
    power = action.power_cost() + bool(action.channel)
    move = "Action" if action.uses_move(fight) else "Free"
    return f"{move}, {power} power" if power else move


def offers(fight: Fight, actor: int) -> list[Offer]:
    fight = fight.copy()
    me, found = fight[actor], []
    near = stands(me, walks_of(fight, me)) if me.hero else {}
    for action in menu(fight, me):
        reason, targets = why_not_now(fight, action), list[int]()
        if not reason and action.aim is Aim.FIGHTER:
            aimed = map(action.at, action.candidates(fight))
            targets = [one.target for one in aimed if any(True for _ in places(fight, one, near))]
        elif not reason and action.aim is not Aim.NOTHING:
            targets = [one.target for one in legal_targets(fight, action)]
        if not reason:
            bare = action.aim is Aim.NOTHING
            reason = why_not_at(fight, action) if bare else None if targets else action.no_target
        found.append(
            Offer(
                action,
                action.title(fight),
                action.entry,
                action.picture(fight),
                action.group,
                action.aim,
                cost_of(fight, action),
                tuple(targets),
                reason,
                action.quick,
                action.in_force(fight),
            )
        )
    return sorted(found, key=lambda offer: _GROUPS.index(offer.group))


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
            found.append(Approach(at, route, "unseen" * behind, forecast(fight, action)))
        # Position matters to a close blow; for anything else the nearest place will do.
        if not isinstance(action, Attack) or action.reach(fight) > LARGE:
            break
    return sorted(found, key=lambda one: not one.label)


def chances_of(roll: Roll) -> tuple[Chance, ...]:
    return tuple(
        Chance(label, roll.chance(band), tone, works=band is Band.PARTIAL)
        for band, (label, tone) in zip(Band, _BANDS, strict=True)
    )


def forecast(fight: Fight, action: Action) -> Forecast:
    fight = fight.copy()
    action = action.at(action.target)
    found = Forecast(action.title(fight), cost_of(fight, action), summary=action.summary)
    lines = []
    if roll := action.roll(fight):
        dice = "best 2 of 3d6" if roll.channel else "2d6"
        move = f"{roll.name}, clumsy" if roll.clumsy else roll.name
        found.subtitle = "" if move == found.title else move
        found.chances = chances_of(roll)
        found.tallies = (Tally("Roll", tuple(roll.modifiers), dice),)
        for band in reversed(Band) if isinstance(action, Feat) else ():
            if isinstance(action, Feat) and roll.chance(band) and (gm := action.answer(roll, band)):
                lines.append(Consequence(_BANDS[band][0], gm.text))
    if isinstance(action, Attack):
        blow = action.blow(fight, Result(Band.SUCCESS))
        taken = defence_against(blow, blow.target).reductions(Deal(blow).hit(DamageRoll()))
        words = [f"{blow.count}d6 damage", *(tag for tag in _SHOWN_TAGS if tag in blow.tags)]
        found.summary = ", ".join(words + [f"pierce {blow.pierce}"] * (blow.pierce > 0))
        found.tallies += (Tally("Damage dice", tuple(blow.dice)),)
        found.tallies += (Tally("Stopped", tuple(taken)),) if taken else ()
    found.effects = (*lines, *describe(fight, action.stakes(fight), action))[:_MAX_LINES]
    return found


def describe(fight: Fight, stakes: Stakes, action: Action) -> list[Consequence]:
    """A line for each fighter, the target's first. Damage is an average; the rest are chances."""
    first = action.target if action.aim is Aim.FIGHTER else action.actor
    lines = []
    for id in sorted(
        {id for id, _ in stakes}, key=lambda id: (id != first, id != action.actor, id)
    ):
        mine = {what: amount for (who, what), amount in stakes.items() if who == id}
        health = mine.pop(Stake.STAMINA, 0) + mine.pop(Stake.WOUNDS, 0)
        parts = []
        if abs(health) > 0.05:
            parts.append(f"{abs(health):.1f} {'damage' if health < 0 else 'healed'}")
        for what, amount in sorted(mine.items(), key=lambda pair: pair[0] != Stake.OUT):
            if what in _SHOWN_STAKES and amount > _NOTICEABLE:
                parts.append(f"{amount:.0%} {_SHOWN_STAKES[what]}")
            elif what in CONDITIONS and amount > 0.05 and (id == first or amount > 0.5):
                name = CONDITIONS[what].name
                parts.append(f"{amount:.0%} {name}" if amount < 0.995 else name)
        if parts:
            lines.append(Consequence(fight[id].name, ", ".join(parts)))
    return lines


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
