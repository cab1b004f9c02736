"""Which of a fighter's commands deserve announcing, because they have just become possible."""

from game.scenes.fight.orders import Orders
from rules.engine.commands import Offer, Standing


class Novelties:
    def __init__(self) -> None:
        self._first_seen: dict[tuple[int, str], int] = {}  # a round, by fighter and offer
        self._met: set[int] = set()

    def of(self, orders: Orders) -> list[Offer]:
        """A passing chance is always announced; a fighter's own move, in its first round of use."""
        who, round = orders.me.id, orders.state.round
        usable = [one for one in orders.offers if not one.reason]
        for offer in usable:
            # What could be done from the start is no news.
            self._first_seen.setdefault((who, offer.id), round if who in self._met else 0)
        self._met.add(who)
        timely = [one for one in usable if one.standing is Standing.TIMELY]
        own = [one for one in usable if one.standing is Standing.OWN]
        return timely + [one for one in own if self._first_seen[who, one.id] == round]
