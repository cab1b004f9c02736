"""Standing orders: the computer answers them for the threats that are about to land."""

from game.ai.brokenworld.values import Outlook
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.ground import threats_on
from rules.brokenworld.records import ORDERS
from rules.brokenworld.state import Fight, Fighter

_WORTH_CHANGING = 0.1


def better_order(fight: Fight, me: Fighter) -> GiveOrder | None:
    """The one change that would most soften what is coming, if any would. It needs a copy."""
    if not threats_on(fight, me):
        return None
    standing, best = me.orders, None
    to_beat = _coming(fight, me) + _WORTH_CHANGING
    for order in ORDERS.of(me):
        for answer in order.answers:
            if answer != standing.get(order.id, order.answers[0]):
                me.orders = standing | {order.id: answer}
                if (worth := _coming(fight, me)) > to_beat:
                    to_beat, best = worth, GiveOrder(me.id, order=order.id, answer=answer)
    me.orders = standing
    return best


def _coming(fight: Fight, me: Fighter) -> float:
    return sum(Outlook(fight, me.side).harm.values())
