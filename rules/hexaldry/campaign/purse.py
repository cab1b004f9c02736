"""Spending Bits."""

from collections.abc import Callable
from typing import Any

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Shortfall
from rules.hexaldry.campaign.state import CrewCampaign


def bits(amount: int) -> str:
    return f"{amount} Bit{'s' * (abs(amount) != 1)}"


def earn(campaign: CrewCampaign, amount: int) -> None:
    """A negative amount is paid as far as the purse goes."""
    if amount := max(amount, -campaign.state.bits):
        campaign.state.bits += amount
        campaign.tell("+" * (amount > 0) + bits(amount), Mood.GOOD if amount > 0 else Mood.PLAIN)


def for_sale(
    campaign: CrewCampaign,
    price: int,
    act: Callable[[], object],
    reason: str | None = None,
    **shown: Any,
) -> Offer:
    def buy() -> None:
        earn(campaign, -price)
        act()

    short = Shortfall(f"Needs {bits(price)}") if price > campaign.state.bits else None
    shown.setdefault("cost", bits(price))
    return Offer(act=buy, reason=reason or short, **shown)
