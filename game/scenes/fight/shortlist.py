"""The best few things that a fighter could do to whatever is on one hex."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from game.scenes.fight.orders import Orders, Plan
from rules.board.hexes import Hex, neighbours
from rules.engine.commands import Aim, Group, Offer, Standing

_MOST = 5
_PER_FRAME = 2  # forecasts


class Shortlist:
    """Forecasts are slow, so they are made a few to a frame: see `work`."""

    def __init__(self, orders: Orders, at: Hex) -> None:
        self.orders, self.at = orders, at
        self.plans: list[Plan] = []
        self.done = False
        self._pending = self._candidates()

    def work(self, *, to_the_end: bool = False) -> None:
        batch = list(islice(self._pending, None if to_the_end else _PER_FRAME))
        self.plans += [plan for plan in batch if plan and plan.forecast]
        self.done = to_the_end or len(batch) < _PER_FRAME

    @cached_property
    def best(self) -> list[Plan]:
        """What a plain click does comes first, with its variants. The rest differ in outcome."""
        assert self.done
        usual = self.orders.usual_offer(self.at)

        def rank(plan: Plan) -> tuple[bool, bool, float]:
            assert plan.offer and plan.forecast
            purpose, worth = plan.forecast.purpose, plan.forecast.worth
            special = plan.offer.standing in (Standing.TIMELY, Standing.OWN)
            notable = worth > 0 and (special or bool(purpose and purpose.decisive))
            return plan.offer is not usual, not notable, -worth

        chosen: dict[object, Plan] = {}
        for plan in sorted(self.plans, key=rank):
            assert plan.offer and plan.forecast
            purpose = plan.forecast.purpose
            # A better way to what the plain click is for still earns its place.
            kind = purpose.what if purpose and plan.offer is not usual else plan.offer.id
            listed = any(one.offer and one.offer.id == plan.offer.id for one in chosen.values())
            if not listed:
                chosen.setdefault(kind, plan)
        best = list(chosen.values())
        if best and best[0].offer is usual:
            best[1:1] = self.orders.variants(best[0])
        return best[:_MOST]

    def _candidates(self) -> Iterator[Plan | None]:
        """None stands for work that gave no plan."""
        orders, at = self.orders, self.at
        if at == orders.me.at:
            yield from (orders.plan_at(one, None) for one in orders.offers if _on_oneself(one))
        aimed = [one for one in orders.aimed_at(at) if one.group is not Group.MOVE]
        yield from (orders.plan_at(one, at) for one in aimed)
        if not aimed and not orders.token_at(at):
            yield from self._after_a_walk()

    def _after_a_walk(self) -> Iterator[Plan | None]:
        """What could be done to a thing from each side. The side decides which way it falls."""
        orders, rules = self.orders, self.orders.rules
        beside = filter(None, map(orders.routes.get, neighbours(self.at)))
        for route in sorted(beside, key=lambda one: (bool(orders.warning(one)), len(one.path))):
            there = orders.seen()
            if rules.why_not(there, route.command):
                continue
            rules.do(there, route.command)
            if there.result or orders.me.id not in rules.actors(there):
                continue
            yield from [None] * (_PER_FRAME - 1)
            for offer in rules.offers(there, orders.me.id):
                if (
                    offer.aim is Aim.HEX
                    and self.at in offer.targets
                    and offer.group is not Group.MOVE
                ):
                    command = offer.command.at(self.at)
                    for way in rules.approaches(there, command)[:1]:
                        after = way.first, way.top_up, orders.warning(route)
                        yield Plan(command, offer, route, way.forecast, (), "", *after)


def _on_oneself(offer: Offer) -> bool:
    return offer.aim is Aim.NOTHING and not offer.reason and offer.standing is not Standing.SETTING
