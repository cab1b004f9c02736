"""What `hard` adds: the worth of what an action sets up, measured by forecasting what follows.

A condition's listed worth is a guess for an average moment. Here each one at stake is put on
the board for a moment, and the side's next blows and the enemy's reply are forecast again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.mind import Mind, is_passing
from game.ai.hexaldry.plans import Plan, Rate, standing_at
from game.ai.hexaldry.threats import blows_of, harm_from
from rules.hexaldry.conditions.record import CONDITIONS, Lasts
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.state import Fighter

_PLANS = 12
_NOTICEABLE = 0.1
_TRUST = 0.25
"""The share of a passing condition's listed worth that is kept, for uses that go unmeasured."""
_PARTNERS = 2


@contextmanager
def _holding(who: Fighter, what: str, stacks: int) -> Iterator[None]:
    before = who.conditions, who.ready
    if what == Stake.REACTION:
        who.ready = stacks > 0
    else:
        held = who.conditions | {what: who.conditions.get(what, 0) + stacks}
        who.conditions = {id: n for id, n in held.items() if n > 0}
    try:
        yield
    finally:
        who.conditions, who.ready = before


class _Exchange:
    """My next blow, my allies' and the enemy's reply, as things stand and as they might."""

    def __init__(self, mind: Mind, foe: Fighter) -> None:
        self.mind, self.foe = mind, foe
        fight, me = mind.fight, mind.me
        near = (one for one in fight.near(foe.at, 4) if one.side == me.side and one is not me)
        self.partners = [one for one in near if one.ap >= MAJOR.ap][:_PARTNERS]
        self.now = self._measure()
        self._changes: dict[tuple[int, str, int], tuple[float, float, float]] = {}

    def _blow(self, by: Fighter) -> float:
        mind = self.mind
        blows = blows_of(mind.fight, by, self.foe)
        return max((mind.value(blow.stakes(mind.fight)) for blow in blows), default=0)

    def _measure(self) -> tuple[float, float, float]:
        mind = self.mind
        reply = max(
            (harm_from(mind, it) for it in blows_of(mind.fight, self.foe, mind.me)), default=0
        )
        return self._blow(mind.me), max(map(self._blow, self.partners), default=0), -reply

    def change(self, who: Fighter, what: str, stacks: int) -> tuple[float, float, float]:
        key = who.id, what, stacks
        if key not in self._changes:
            with _holding(who, what, stacks):
                mine, theirs, reply = self._measure()
            self._changes[key] = mine - self.now[0], theirs - self.now[1], reply - self.now[2]
        return self._changes[key]


def weigh_openings(mind: Mind, ranked: list[Plan], spot: Spot, rate: Rate) -> None:
    """Sets the `opening` of the best plans, and of any that leaves a passing condition."""
    assert spot.foe
    with standing_at(mind, spot):
        exchange = _Exchange(mind, spot.foe)
        for place, plan in enumerate(ranked):
            if place < _PLANS or any(is_passing(what) for _, what in plan.stakes):
                plan.opening = _opening(mind, exchange, plan, rate)


def _opening(mind: Mind, exchange: _Exchange, plan: Plan, rate: Rate) -> float:
    total, me, foe = 0.0, mind.me, exchange.foe
    follow_ups = plan.ap // rate.ap
    for (id, what), amount in plan.stakes.items():
        if id not in (me.id, foe.id) or abs(amount) < _NOTICEABLE:
            continue
        if what == Stake.REACTION and id == me.id and amount < 0:
            reply = exchange.change(me, what, -1)[2] * (foe.sheet.ap // MAJOR.ap)
            total += -amount * (reply + mind.worth[what] * mind.care(id))
        if what not in CONDITIONS:
            continue
        passing = is_passing(what)
        if not (passing or follow_ups or exchange.partners):
            continue
        stacks = min(CONDITIONS[what].most, max(1, round(1.5 * abs(amount))))
        mine, theirs, reply = exchange.change(
            mind.fight[id], what, stacks if amount > 0 else -stacks
        )
        gain = mine * min(1, follow_ups) if follow_ups else theirs
        if passing and mine + theirs + reply:
            # What ends with my turn is gone before the reply, and so is what ends as theirs starts.
            outlasts = (CONDITIONS[what].lasts is Lasts.TO_TURN_END) == (id == foe.id)
            gain += reply * outlasts
            listed = amount * mind.worth[what] * mind.care(id)
            listed -= mind.wasted({(id, what): amount}, followed=plan.ap >= MAJOR.ap)
            total -= (1 - _TRUST) * listed
        total += gain * min(1, abs(amount) / stacks)
    return total
