"""Fronts as meters, which say what has come true and what happens next."""

from typing import Any

from rules.campaign import stakes
from rules.campaign.script import Front
from rules.campaign.story import Story
from rules.campaign.view import Clock
from rules.engine.display import Fact


def clocks(story: Story[Any]) -> list[Clock]:
    fronts = story.script.fronts.items()
    return [
        _clock(story, id, one) for id, one in fronts if story.amount(id) or story.holds(one.when)
    ]


def _clock(story: Story[Any], id: str, front: Front) -> Clock:
    past = [one for one in front.portents if story.state.marks.get(f"{id}:{one.at}")]
    ahead = sorted((one for one in front.portents if one not in past), key=lambda one: one.at)
    return Clock(
        front.name,
        story.amount(id),
        front.length,
        front.text,
        tuple(Fact(one.name, story.fill(one.text)) for one in past),
        tuple(one.at for one in ahead),
        f"At {ahead[0].at}: {stakes.of_portent(story, ahead[0])}" if ahead else "",
    )
