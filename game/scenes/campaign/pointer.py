"""What the player is pointing at on a chart, and the offer that goes with it."""

from dataclasses import dataclass

from rules.board.hexes import Hex
from rules.campaign.view import Ink, Offer, Page


@dataclass
class Pointer:
    at: Hex | None = None
    offer: Offer | None = None
    picking: bool = False
    """Whether the arrows move the cursor on the chart, and not the focus."""

    def point(self, page: Page, at: Hex | None) -> None:
        self.at = at
        offers = (one for one in page.offers if at is not None and one.at == at)
        # Usable offers come first, and among them one that is also listed beside the chart.
        self.offer = min(offers, key=lambda one: (bool(one.reason), not one.group), default=None)

    def carry_over(self, page: Page) -> None:
        """Stays where it is on a new page, if that has a chart."""
        self.picking &= bool(page.chart)
        self.point(page, self.at if page.chart else None)

    def switch_picking(self, page: Page) -> None:
        self.picking = not self.picking
        self.point(page, active_member_hex(page) if self.picking else None)

    def follow_card(self, page: Page, key: str, *, placed_only: bool) -> bool:
        """Points at the offer whose card has this key, and says whether that is a change."""
        offer = next((one for one in page.offers if f"offer:{one.key}" == key), None)
        if placed_only and offer and offer.at is None:
            offer = None
        before, self.offer = self.offer, offer
        return self.offer is not before


def active_member_hex(page: Page) -> Hex | None:
    """Where the member whose turn it is stands on the chart."""
    pins = page.chart.pins if page.chart else ()
    party = [pin.at for pin in pins if pin.ink is Ink.ALLY and not pin.labelled]
    return party[page.who] if page.who is not None and page.who < len(party) else None
