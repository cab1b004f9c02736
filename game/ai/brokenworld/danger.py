"""A fighter's danger from the GM, whose threats are all shown, so that every roll can be counted.

Each threat is landed on every state that those before it can leave. Only when those grow too
many is a fair sample of them kept, and the figure called an estimate.
"""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import accumulate
from typing import TypeAlias

from msgspec import structs

from game.ai.brokenworld.branches import branches
from game.ai.danger import Danger, Incoming
from rules.brokenworld import turns
from rules.brokenworld.effects import Stake
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.gm.encounters import scenery_falls
from rules.brokenworld.gm.tactics import avoided_by, move_of, tactic
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.ground import FALLING, threats_on
from rules.brokenworld.state import Fight, Fighter
from rules.engine.dice import Dice
from rules.engine.effects import Effect, perform, weigh
from rules.engine.forecast import Stakes, Tally

Step: TypeAlias = Callable[[Fight], list[Effect[Fight]]]
States: TypeAlias = list[tuple[Fight, float]]

_MAX_BRANCHES = 400
"""The most times that one threat is played out, so as to count every roll."""
_SAMPLE = 90
"""How many states are kept, when there are too many."""


def danger_of(fight: Fight, me: Fighter) -> Danger:
    *earlier, last = _steps(fight, me)
    states, exact = _after_its_turn(_narrowed(fight, me), me), True
    for step in earlier:
        play = partial(_play, step)
        counted = _after(states, play) if exact else None
        states, exact = counted or _sampled(states, play), bool(counted)
    exact &= len(states) <= _SAMPLE
    out = loss = 0.0
    for state, chance in states if exact else _merged(_picked(states)):
        stakes: Stakes = {}
        then = state[me.id]
        weigh(state, () if then.out else last(state), 1, stakes)
        out += chance * (1 if then.out else min(1, stakes.get((me.id, Stake.OUT), 0)))
        change = sum(stakes.get((me.id, what), 0) for what in (Stake.STAMINA, Stake.WOUNDS))
        loss += chance * (me.health - then.health - change)
    return Danger(
        out=out,
        loss=max(0, loss),
        attacks=tuple(_incoming(fight, foe, me) for foe in threats_on(fight, me)),
        exact=exact,
        notes=(*_escapes(fight, me), *dict.fromkeys(_other_troubles(fight, me))),
    )


def _narrowed(fight: Fight, me: Fighter) -> Fight:
    """A copy in which threats to an area fall on this fighter alone."""
    twin = fight.copy()
    twin.dice = Dice.seeded(me.id)
    for foe in threats_on(twin, twin[me.id]):
        if foe.threat and foe.threat.hexes:
            foe.threat = structs.replace(foe.threat, hexes=(me.at,))
    return twin


def _after_its_turn(fight: Fight, me: Fighter) -> States:
    """Bleeding, poison and the like come first."""
    if fight.gm or not me.hero:
        return [(fight, 1)]
    return _merged(branches(fight, lambda twin: turns.finish_turn(twin, twin[me.id])))


def _steps(fight: Fight, me: Fighter) -> list[Step]:
    """The threats on it, and its followers' on those who make them, in the order that they land."""
    foes = threats_on(fight, me)
    rescuers = (one for foe in foes for one in threats_on(fight, foe) if one.id < foe.id)
    landing = sorted({one.id for one in (*foes, *rescuers)})
    steps: list[Step] = [partial(_land, id) for id in landing]
    if _under_falling_scenery(fight, me) or not steps:
        steps.append(partial(_scenery, me.id))
    return steps


def _land(who: int, fight: Fight) -> list[Effect[Fight]]:
    return [Land(fight[who])]


def _under_falling_scenery(fight: Fight, me: Fighter) -> bool:
    return fight.clouds.get(me.at, ("", 0))[0] == FALLING


def _scenery(who: int, fight: Fight) -> list[Effect[Fight]]:
    return [scenery_falls(fight, fight[who])] if _under_falling_scenery(fight, fight[who]) else []


def _play(step: Step, fight: Fight) -> None:
    perform(fight, step(fight))


def _after(states: States, play: Callable[[Fight], object]) -> States | None:
    """Every state that can follow. None if there are too many to try."""
    found: States = []
    for done, (state, chance) in enumerate(states, 1):
        found += [(twin, chance * share) for twin, share in branches(state, play)]
        if len(states) > 1 and len(found) / done * len(states) > _MAX_BRANCHES:
            return None
    return _merged(found)


def _sampled(states: States, play: Callable[[Fight], object]) -> States:
    twins = [(state.copy(), chance) for state, chance in _picked(states)]
    for number, (twin, _) in enumerate(twins):
        twin.dice = Dice.seeded(twin.dice.state + twin.round * _SAMPLE + number)
        play(twin)
    return twins


def _merged(states: Iterable[tuple[Fight, float]]) -> States:
    merged: dict[Hashable, tuple[Fight, float]] = {}
    for state, chance in states:
        first, total = merged.get(key := _position(state), (state, 0))
        merged[key] = first, total + chance
    return list(merged.values())


def _position(fight: Fight) -> Hashable:
    """All that a blow can change and that a later one can depend on."""
    return tuple(fight.made.items()), *(
        one.out
        or (
            (one.at, one.stamina, one.wounds, one.power, one.holding),
            (one.threat, one.gear, one.forward),
            *(tuple(counts.items()) for counts in (one.conditions, one.used, one.this_turn)),
        )
        for one in fight.fighters
    )


def _picked(states: States) -> States:
    """A sample, taken at even steps through the chances from the worst hurt to the least."""
    ranked = sorted(states, key=lambda one: sum(it.health for it in one[0].standing()))
    passed = list(accumulate(chance for _, chance in ranked))
    places = (bisect(passed, (step + 0.5) / _SAMPLE) for step in range(_SAMPLE))
    return [(ranked[place][0], 1 / _SAMPLE) for place in places]


def _incoming(fight: Fight, foe: Fighter, me: Fighter) -> Incoming:
    assert foe.threat
    move = move_of(foe, foe.threat.move)
    if not me.hero:
        return Incoming(foe.id, move.name)
    roll = avoid_disaster(fight, me, avoided_by(move), lambda result: (), foe).roll
    dice = "best 2 of 3d6" if roll.channel else "2d6"
    return Incoming(
        foe.id, move.name, Tally(roll.name, tuple(roll.modifiers), dice, entry=roll.move)
    )


def _escapes(fight: Fight, me: Fighter) -> Iterator[str]:
    landing = {one.id for one in threats_on(fight, me)}
    aimed = (one for one in fight.enemies(me) if one.threat and one.threat.target == me.id)
    if escaped := [one.name for one in aimed if one.id not in landing]:
        yield f"This hex escapes {' and '.join(escaped)}."


def _other_troubles(fight: Fight, me: Fighter) -> Iterator[str]:
    """What is coming besides damage, such as being pinned by Surround."""
    for foe in threats_on(fight, me):
        assert foe.threat
        move = move_of(foe, foe.threat.move)
        if effect := tactic(move).text:
            yield f"Unless avoided, {move.name} {effect}."
    if _under_falling_scenery(fight, me):
        yield "Scenery will fall on this hex."
