"""The crew's Reputation, and what it does to rolls and prices."""

from rules.campaign.state import Mood
from rules.hexaldry.campaign.state import Crew, CrewCampaign
from rules.hexaldry.masks.record import MASKS

MAX_REPUTATION = 5
FEARED, LOVED = -3, 3
PERCENT_A_POINT = 5
PERCENT_A_MARKUP = 15


def of(crew: Crew) -> int:
    return crew.reputation + max(MASKS[member.mask.base].reputation for member in crew.members)


def trust(standing: int) -> int:
    """What it adds to Influence, and takes from an enemy's Psyche while it is good."""
    return int(standing / 2)


def fear(standing: int) -> int:
    return max(0, -standing)


def change(campaign: CrewCampaign, by: int) -> None:
    crew = campaign.state
    if by < 0 and crew.reputation <= FEARED:
        by += 1
        campaign.tell("People have come to expect it of you.")
    was, crew.reputation = (
        crew.reputation,
        max(-MAX_REPUTATION, min(crew.reputation + by, MAX_REPUTATION)),
    )
    if crew.reputation != was:
        campaign.tell(f"Reputation {crew.reputation - was:+}", Mood.GOOD if by > 0 else Mood.BAD)


def price(crew: Crew, listed: int) -> int:
    percent = 100 - PERCENT_A_POINT * of(crew) + PERCENT_A_MARKUP * crew.streets.get("markup", 0)
    return max(1, (listed * percent + 50) // 100)
