"""Wealth. Each hero has its own, and the party pools it to pay."""

from rules.brokenworld.campaign.state import Party, Saga
from rules.brokenworld.hero import Kind
from rules.campaign.state import Mood

MOST_WEALTH = 9999


def wealth(party: Party) -> int:
    return sum(mate.hero.wealth for mate in party.mates)


def earn(saga: Saga, amount: int) -> None:
    """The poorest is paid first. For a negative amount, the richest pays first."""
    mates, before = saga.state.mates, wealth(saga.state)
    for _ in range(abs(amount) if mates else 0):
        mate = (min if amount > 0 else max)(mates, key=lambda one: one.hero.wealth)
        mate.update(wealth=max(0, min(MOST_WEALTH, mate.hero.wealth + (1 if amount > 0 else -1))))
    if change := wealth(saga.state) - before:
        saga.tell(f"Wealth {change:+}", Mood.GOOD if change > 0 else Mood.PLAIN)


def price(party: Party, listed: int) -> int:
    """After a merchant has had a word."""
    dealers = (mate.hero.expertise for mate in party.mates if mate.hero.follower(Kind.MERCHANT))
    return max(min(listed, 1), listed - max(dealers, default=0))


def short_of(party: Party, cost: int) -> str | None:
    return f"Needs {cost} wealth" if wealth(party) < cost else None
