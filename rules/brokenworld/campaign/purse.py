"""Wealth. Each hero has its own, and the party pools it to pay."""

from rules.brokenworld.campaign.state import Party, PartyCampaign
from rules.brokenworld.hero import Kind
from rules.campaign.state import Mood
from rules.campaign.view import Shortfall

MAX_WEALTH = 9999


def wealth(party: Party) -> int:
    return sum(member.hero.wealth for member in party.members)


def earn(campaign: PartyCampaign, amount: int) -> None:
    """The poorest is paid first. For a negative amount, the richest pays first."""
    members, before = campaign.state.members, wealth(campaign.state)
    for _ in range(abs(amount) if members else 0):
        member = (min if amount > 0 else max)(members, key=lambda one: one.hero.wealth)
        member.update(
            wealth=max(0, min(MAX_WEALTH, member.hero.wealth + (1 if amount > 0 else -1)))
        )
    if change := wealth(campaign.state) - before:
        campaign.tell(f"Wealth {change:+}", Mood.GOOD if change > 0 else Mood.PLAIN)


def price(party: Party, listed: int) -> int:
    """The listed price, less a merchant follower's discount."""
    dealers = (
        member.hero.expertise for member in party.members if member.hero.follower(Kind.MERCHANT)
    )
    return max(min(listed, 1), listed - max(dealers, default=0))


def why_not_afford(party: Party, cost: int) -> str | None:
    return Shortfall(f"Needs {cost} wealth") if wealth(party) < cost else None
