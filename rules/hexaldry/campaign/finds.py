"""Things to find in the district. They lie off the straight way, so each is a detour to weigh."""

from typing import NamedTuple

from rules.board.hexes import Hex
from rules.campaign import stakes
from rules.campaign.script import Outcome
from rules.hexaldry.campaign.state import CrewCampaign


class Find(NamedTuple):
    name: str
    art: str
    outcome: Outcome


FINDS = {
    "purse": Find(
        "A dropped purse",
        "props/prize",
        Outcome(say="Its owner is asleep in a fountain.", does=("bits +3",)),
    ),
    "tale": Find(
        "A storyteller",
        "faces/old-man",
        Outcome(say="He has one about a Mask that you had not heard.", does=("myths +1",)),
    ),
    "lookout": Find(
        "A lookout",
        "faces/urchin",
        Outcome(say="She knows which way they are facing.", surprised=2),
    ),
    "bonesetter": Find(
        "A bonesetter's pupil",
        "faces/doctor",
        Outcome(say="He needs the practice.", does=("mending +1",)),
    ),
    "informer": Find(
        "An informer",
        "faces/hooded",
        Outcome(say="He is on his way to tell, and goes home instead.", does=("any-front -1",)),
    ),
    "cart": Find(
        "An overturned cart",
        "faces/old-woman",
        Outcome(say="You lift it off her, in front of everybody.", does=("reputation +1",)),
    ),
}
"""By saved id."""


def promise(campaign: CrewCampaign, id: str) -> str:
    outcome = FINDS[id].outcome
    gains = [one.text for one in stakes.of_effects(campaign, outcome.does)]
    return ", ".join(gains + ["You surprise the enemy"] * bool(outcome.surprised))


def pick_up(campaign: CrewCampaign, at: Hex) -> None:
    crossing = campaign.state.crossing
    assert crossing
    if id := crossing.finds.pop(at, None):
        campaign.tell(f"{FINDS[id].name}.")
        campaign.follow(FINDS[id].outcome)
