"""What `hard` adds: the worth of what an action sets up, measured by forecasting what follows.

A condition's listed worth is a guess for an average moment. Here each one at stake is put on
the board for a moment, and the side's next blows and the enemy's reply are forecast again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.mind import Mind, is_passing
from game.ai.hexaldry.plans import Plan, Rate, credit_after, standing_at
from game.ai.hexaldry.threats import attacks_on, blows_of, harm_from, worst_attack
from rules.board.hexes import Hex, distance
from rules.hexaldry.conditions.kinds import PRONE
from rules.hexaldry.conditions.record import CONDITIONS, Lasts
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.state import Fighter
from rules.hexaldry.techniques.attack import Attack

_PLANS = 6
_NOTICEABLE = 0.1
_TRUST = 0.25
"""The share of a passing condition's listed worth that is kept, for uses that go unmeasured."""
_PARTNERS_WITHIN = 4


@contextmanager
def holding(who: Fighter, what: str, stacks: int) -> Iterator[None]:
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


class Lookahead:
    """My next blow, or an ally's, and the enemy's reply, as things stand and as they might."""

    def __init__(self, mind: Mind, foe: Fighter, rate: Rate) -> None:
        self.mind, self.foe, self.rate = mind, foe, rate
        me, near = mind.me, mind.fight.near(foe.at, _PARTNERS_WITHIN)
        allies = (one for one in near if one.side == me.side and one is not me)
        ready = (one for one in allies if one.ap >= MAJOR.ap)
        self.partner = min(ready, key=lambda one: distance(one.at, foe.at), default=None)
        self._best: dict[tuple[Hex, int], tuple[Attack | None, float]] = {}
        self._measured: dict[tuple[Hex, int, int, str, int], float] = {}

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
            who, listed = mind.fight[id], amount * mind.worth[what] * mind.care(id)
            if what == Stake.REACTION and who is me and amount < 0:
                attacks = max(1, attacks_on(foe, me.at))
                total += -amount * attacks * self._change(foe, me, what, -1) - listed
            if what not in CONDITIONS:
                continue
            # An average of one stack is more often none or two than it is one.
            stacks = min(CONDITIONS[what].max_stacks, max(1, round(1.5 * abs(amount))))
            share, stacks = min(1, abs(amount) / stacks), stacks if amount > 0 else -stacks
            next_up = me if followed else self.partner if who is foe else None
            gain = self._change(next_up, who, what, stacks) if next_up else 0
            if next_up is me and who is foe and not is_passing(what):
                gain *= (plan.ap + credit_after(mind, plan)) // self.rate.ap
                if what == PRONE.id:
                    # The blows that it helps have now been measured, and are not counted twice.
                    total -= mind.wasted({(id, what): amount}, followed=False)
            # The listed worth of a lasting condition already speaks for the turns to come.
            if is_passing(what):
                # What ends with my turn is gone before the reply, as is what ends as theirs starts.
                if (CONDITIONS[what].lasts is Lasts.TO_TURN_END) == (who is foe):
                    gain += self._change(foe, who, what, stacks)
                if gain or who is foe:
                    wasted = mind.wasted({(id, what): amount}, followed=followed)
                    total -= (1 - _TRUST) * (listed - wasted)
            total += gain * share
        return total

    def _change(self, by: Fighter, who: Fighter, what: str, stacks: int) -> float:
        """How much better for me the next blow `by` someone is, if `who` gains the stacks."""
        mind = self.mind
        key = mind.me.at, by.id, who.id, what, stacks
        if key not in self._measured:
            blow, before = self._best_blow(by)
            with holding(who, what, stacks):
                blows = [blow] if blow else []
                if by is who is mind.me:
                    # What it readies may suit another blow than the present best.
                    blows = blows_of(mind.fight, by, self.foe)
                self._measured[key] = max(map(self._worth, blows), default=before) - before
        return self._measured[key]

    def _best_blow(self, by: Fighter) -> tuple[Attack | None, float]:
        mind = self.mind
        if by is self.foe:
            reply, harm = worst_attack(mind, by)
            return reply, -harm
        key = mind.me.at, by.id
        if key not in self._best:
            worths = ((it, self._worth(it)) for it in blows_of(mind.fight, by, self.foe))
            self._best[key] = max(worths, key=lambda pair: pair[1], default=(None, 0))
        return self._best[key]

    def _worth(self, blow: Attack) -> float:
        if blow.actor == self.foe.id:
            return -harm_from(self.mind, blow, ripostes=False)
        return self.mind.value(blow.stakes(self.mind.fight))
