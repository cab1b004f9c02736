"""What `hard` adds: the worth of what an action sets up, measured by forecasting what follows.

A condition's listed worth is a guess for an average moment. Here each one at stake is put on
the board for a moment, and the side's next blows and the enemy's reply are forecast again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.mind import Mind, is_passing
from game.ai.hexaldry.plans import Plan, Rate, credit_after, standing_at
from game.ai.hexaldry.threats import attacks_on, blows_of, harm_from
from rules.board.hexes import Hex
from rules.hexaldry.conditions.record import CONDITIONS, Lasts
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.state import Fighter

_PLANS = 8
_NOTICEABLE = 0.1
_TRUST = 0.25
"""The share of a passing condition's listed worth that is kept, for uses that go unmeasured."""
_PARTNERS, _PARTNERS_WITHIN = 2, 4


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


class Exchange(NamedTuple):
    """What the next attacks are worth to me."""

    mine: float
    allies: float
    reply: float


class Lookahead:
    """My next blow, my allies' and the enemy's reply, as things stand and as they might."""

    def __init__(self, mind: Mind, foe: Fighter, rate: Rate) -> None:
        self.mind, self.foe, self.rate = mind, foe, rate
        me, near = mind.me, mind.fight.near(foe.at, _PARTNERS_WITHIN)
        allies = (one for one in near if one.side == me.side and one is not me)
        self.partners = [one for one in allies if one.ap >= MAJOR.ap][:_PARTNERS]
        self._measured: dict[tuple[Hex, int, str, int], Exchange] = {}

    def weigh(self, ranked: list[Plan], spot: Spot) -> None:
        """Sets the `opening` of the best plans, and of any that leaves a passing condition."""
        with standing_at(self.mind, spot):
            for place, plan in enumerate(ranked):
                if place < _PLANS or any(is_passing(what) for _, what in plan.stakes):
                    plan.opening = self.opening(plan)

    def opening(self, plan: Plan) -> float:
        mind, me, foe, total = self.mind, self.mind.me, self.foe, 0.0
        followed = plan.ap + credit_after(mind, plan) >= self.rate.ap
        for (id, what), amount in plan.stakes.items():
            if id not in (me.id, foe.id) or abs(amount) < _NOTICEABLE:
                continue
            listed = amount * mind.worth[what] * mind.care(id)
            if what == Stake.REACTION and id == me.id and amount < 0:
                attacks = max(1, attacks_on(foe, me.at))
                total += -amount * attacks * self._change(me, what, -1).reply - listed
            passing = is_passing(what)
            if what not in CONDITIONS or not (passing or followed or self.partners):
                continue
            # An average of one stack is more often none or two than it is one.
            stacks = min(CONDITIONS[what].most, max(1, round(1.5 * abs(amount))))
            change = self._change(mind.fight[id], what, stacks if amount > 0 else -stacks)
            gain = change.mine if followed else change.allies
            if passing and any(change):
                # What ends with my turn is gone before the reply, as is what ends as theirs starts.
                outlasts = (CONDITIONS[what].lasts is Lasts.TO_TURN_END) == (id == foe.id)
                gain += change.reply * outlasts
                total -= (1 - _TRUST) * (
                    listed - mind.wasted({(id, what): amount}, followed=followed)
                )
            total += gain * min(1, abs(amount) / stacks)
        return total

    def _change(self, who: Fighter, what: str, stacks: int) -> Exchange:
        now, then = self._measure(self.foe, "", 0), self._measure(who, what, stacks)
        return Exchange(then.mine - now.mine, then.allies - now.allies, then.reply - now.reply)

    def _measure(self, who: Fighter, what: str, stacks: int) -> Exchange:
        mind = self.mind
        key = mind.me.at, who.id, what, stacks
        if key not in self._measured:
            with _holding(who, what, stacks):
                replies = (harm_from(mind, it) for it in blows_of(mind.fight, self.foe, mind.me))
                self._measured[key] = Exchange(
                    self._blow(mind.me),
                    max(map(self._blow, self.partners), default=0),
                    -max(replies, default=0) if not what or _bears_on_reply(what) else 0,
                )
        return self._measured[key]

    def _blow(self, by: Fighter) -> float:
        mind = self.mind
        blows = blows_of(mind.fight, by, self.foe)
        return max((mind.value(blow.stakes(mind.fight)) for blow in blows), default=0)


def _bears_on_reply(what: str) -> bool:
    """For a lasting condition, its listed worth already speaks for the turns to come."""
    return what == Stake.REACTION or is_passing(what)
