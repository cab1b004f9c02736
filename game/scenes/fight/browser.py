"""What the player is choosing from: the card for one hex, or the list of all commands."""

from game.scenes.fight import action_card, command_list
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.shortlist import Shortlist
from rules.board.hexes import Hex


class Browser:
    """Like `Orders`, it is made afresh whenever the fight changes."""

    def __init__(self, orders: Orders) -> None:
        self._orders = orders
        self._shortlists: dict[Hex, Shortlist] = {}
        self.opened: Hex | None = None
        """The hex whose card is open to choose from, or that the full list is about."""
        self.search: str | None = None
        """What has been typed in the full list; None while that is shut."""

    @property
    def listing(self) -> bool:
        return self.search is not None

    @property
    def shortlist(self) -> Shortlist | None:
        """For the open card, or else for whatever is pointed at."""
        orders = self._orders
        at = orders.pointing if self.opened is None else self.opened
        if at is None or orders.armed or self.listing or not orders.name_at(at):
            return None
        if at not in self._shortlists:
            self._shortlists[at] = Shortlist(orders, at)
        return self._shortlists[at]

    def open_card(self, at: Hex) -> Shortlist | None:
        self._orders.disarm()
        self.opened, self.search = at, None
        if shortlist := self.shortlist:
            shortlist.work(to_the_end=True)
        return shortlist

    def open_list(self) -> None:
        """Its odds are for the open card's hex, or for whatever is pointed at."""
        self._orders.disarm()
        self.opened = self._orders.pointing if self.opened is None else self.opened
        self.search = ""

    def set_search(self, words: str) -> None:
        self.search = words

    def close(self) -> bool:
        """Says whether anything was open."""
        was_open = self.listing or self.opened is not None
        self.opened = self.search = self._orders.preview = None
        return was_open

    def update(self, row: str | None, busy: bool) -> bool:
        """Call this each frame with the key under the pointer. It says if there is more to show.

        A `busy` frame has panels to draw already, and is given no forecasts to work out.
        """
        shortlist, orders = self.shortlist, self._orders
        if shortlist and not shortlist.done:
            if not busy:
                shortlist.work()
            return shortlist.done
        before, orders.preview = orders.preview, self._plan_of(row)
        return before != orders.preview

    def _plan_of(self, row: str | None) -> Plan | None:
        orders = self._orders
        if self.listing:
            usable = (one for one in orders.offers if not one.reason)
            offer = next((one for one in usable if command_list.row_key(one) == row), None)
            return orders.plan_at(offer, self.opened) if offer else None
        if self.opened is not None and (shortlist := self.shortlist):
            return next((one for one in shortlist.best if action_card.row_key(one) == row), None)
        return None
