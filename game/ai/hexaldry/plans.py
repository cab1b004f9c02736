"""A plan is a walk and an action. Its score counts what the points left over could still buy."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from msgspec import Struct

from game.ai.hexaldry import holds
from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.mind import Mind
from rules.board.hexes import Hex, distance
from rules.engine.commands import Command, CommandBatch
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.conditions.advantages import SPENT
from rules.hexaldry.costs import MAJOR, Cost, shortfall
from rules.hexaldry.damage import FORCE
from rules.hexaldry.effects import Stake
from rules.hexaldry.positions import as_if_walked
from rules.hexaldry.state import Fighter
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.walk import Walk

_MAX_REPEATS = 3
_OWN_RIDER_BONUS = 0.2
_CHASE = 0.5


class Plan(Struct, eq=False):
    spot: Spot
    action: Action
    stakes: Stakes
    cost: Cost
    """The cost of the action without the walk, shared out between AP and Agility."""
    value: float
    """What its stakes are worth, less the price of any cost but AP and Agility."""
    taste: float
    """What the fighter's character adds: see `Mind.taste`."""
    ap: int
    agility: int
    """What is left afterwards."""
    times: int = 1
    opening: float = 0
    """What looking ahead adds."""
    why: str = ""
    """The reason for it, where its stakes do not show one."""
    then: tuple[Command, ...] = ()
    bought: int = 0
    """The AP that Focus must buy first."""

    def commands(self) -> Iterator[Command]:
        yield from [SpendFocus(self.action.actor)] * self.bought
        if self.spot.steps:
            yield Walk(self.action.actor, self.spot.at)
        for _ in range(self.times):
            yield self.action
        yield from self.then

    def batch(self) -> Command:
        """All of `commands`, as one."""
        commands = tuple(self.commands())
        return CommandBatch(self.action.actor, commands=commands) if commands[1:] else commands[0]


class Rate(Struct):
    """What AP are worth just now: the best plain attack gives `value` for `ap` of them."""

    value: float = 0
    ap: int = 3
    places: dict[Hex, float] = {}
    """For `hard`: the value from each hex that it has looked at."""
    at: Hex | None = None
    """The best of those."""


def standing_at(mind: Mind, spot: Spot) -> AbstractContextManager[None]:
    return as_if_walked(mind.fight, mind.me, spot.at, spot.steps) if spot.steps else nullcontext()


def appraise(mind: Mind, spot: Spot, action: Action, taste: float | None = None) -> Plan | None:
    """Makes a plan of an action. Call it while `standing_at` the spot. None if unaffordable."""
    fight, me = mind.fight, mind.me
    cost = action.cost(fight)
    if shortfall(fight, me, cost):
        return None
    cost = cost.settled(me, action.ap_first)
    stakes = action.stakes(fight)
    value = mind.value(stakes) - mind.price(cost)
    if mind.character.riders and isinstance(action, Attack):
        value += mind.character.riders * len(action.riders)
    ap = max(0, me.ap - cost.ap + round(stakes.get((me.id, Stake.AP), 0)))
    agility = max(0, me.agility - cost.agility + round(stakes.get((me.id, Stake.AGILITY), 0)))
    followed = ap + mind.credit >= MAJOR.ap
    value -= mind.wasted(stakes, followed=followed)
    if isinstance(action, Attack):
        value += _aftermath(mind, action, stakes, ap)
    if taste is None:
        taste = mind.taste(action)
        if isinstance(action, Attack) and mind.level.tunes == 1 and mind.has_own_rider(action):
            # Only one action will have its options tried, and this one has more to gain by it.
            taste += _OWN_RIDER_BONUS * max(0, value)
    return Plan(spot, action, stakes, cost, value, taste, ap, agility)


@contextmanager
def having_bought(me: Fighter, ap: int) -> Iterator[None]:
    me.ap += ap
    try:
        yield
    finally:
        me.ap -= ap


def on_credit(mind: Mind, spot: Spot, action: Action) -> Plan | None:
    """Appraises an action whose missing AP would be bought with Focus. None if they cannot be."""
    short = action.cost(mind.fight).ap - mind.me.ap
    if not 0 < short <= mind.focus_for_ap:
        return None
    with having_bought(mind.me, short):
        plan = appraise(mind, spot, action)
    if plan:
        plan.bought = short
        plan.value -= short * mind.worth[Stake.FOCUS]
    return plan


def _aftermath(mind: Mind, attack: Attack, stakes: Stakes, ap: int) -> float:
    """What an attack gains by holding the enemy, or loses by pushing it out of reach."""
    if isinstance(attack, Grapple) and (mind.minds_holds or mind.has_own_rider(attack)):
        return holds.follow_up(mind, attack, ap)
    if mind.level.looks_ahead and (lost := holds.lost_by(mind, attack)):
        return -lost
    if attack.kind is FORCE and ap + mind.credit >= MAJOR.ap:
        return -_CHASE * min(1, -stakes.get((attack.target, Stake.GUARD), 0))
    return 0


def leftover(mind: Mind, rate: Rate, ap: int, agility: int, credit: int = 0) -> float:
    """The most that these points, and any AP on credit, could still buy this turn."""
    uses, odd = divmod(ap, rate.ap)
    best = mind.spare(ap, agility)
    if uses:
        best = max(best, uses * rate.value + mind.spare(odd, agility))
    if (short := rate.ap - odd) <= credit:
        bought = (uses + 1) * rate.value - short * mind.worth[Stake.FOCUS]
        best = max(best, bought + mind.spare(0, agility))
    return best


def score(mind: Mind, plan: Plan, rate: Rate) -> float:
    worth = plan.times * plan.value + plan.taste + plan.opening + plan.spot.bonus
    ap, agility, credit = plan.ap, plan.agility, credit_after(mind, plan)
    if rate.at is None or plan.spot.foe is None or plan.spot.at == rate.at:
        return worth + leftover(mind, rate, ap, agility, credit)
    # The best blows are struck from elsewhere, so it must walk there or make do.
    steps = distance(plan.spot.at, rate.at)
    best = leftover(mind, Rate(rate.places.get(plan.spot.at, 0), rate.ap), ap, agility, credit)
    if steps <= ap + agility:
        ap -= max(0, steps - agility)
        best = max(best, leftover(mind, rate, ap, max(0, agility - steps), credit))
    return worth + best


def credit_after(mind: Mind, plan: Plan) -> int:
    ends_the_turn = (mind.me.id, SPENT.id) in plan.stakes
    return 0 if ends_the_turn else max(0, mind.credit - plan.bought - plan.times * plan.cost.focus)


def repeat_to_afford(mind: Mind, plan: Plan, rate: Rate) -> None:
    """Repeats an action that buys AP, as often as it takes to pay for one more use of them."""
    me, action = mind.me, plan.action
    gain = plan.ap - me.ap
    times = -(-(rate.ap - me.ap % rate.ap) // gain)
    allowed = min(_MAX_REPEATS, action.per_turn - me.this_turn.get(action.id, 0))
    if 1 < times <= allowed and plan.cost.focus * times <= max(0, me.focus - mind.reserve):
        plan.times, plan.ap = times, me.ap + gain * times


def is_legal(mind: Mind, plan: Plan) -> bool:
    spot = plan.spot
    if spot.steps and why_not(mind.fight, Walk(mind.me.id, spot.at)):
        return False
    with having_bought(mind.me, plan.bought), standing_at(mind, spot):
        return not why_not(mind.fight, plan.action)
