"""Playing a campaign out with no window, by what its offers say that they are worth."""

from collections.abc import Callable, Iterator
from typing import Any

from game.ai.play import Outcome, play
from game.ai.players import thinking_dice
from game.match import Match
from game.session.campaign import CampaignSession
from rules.campaign.play import Play
from rules.campaign.script import JOBS
from rules.campaign.view import STORY, Offer, Pick

MAX_STEPS = 5000
_WEIGHT_A_WORTH = 1000
"""The dice draw whole numbers, so an offer's worth is scaled up."""


class DeadEnd(Exception):
    """A campaign that has not ended, and cannot go on."""


def open_offers(story: Play[Any]) -> Iterator[tuple[Pick, Offer]]:
    for tab in story.tabs():
        for who in range(story.amount("party") if tab.personal else 1):
            for offer in story.page(tab.id, who).offers:
                if not offer.reason:
                    yield Pick(who, page=tab.id, key=offer.key), offer


def choose(story: Play[Any], level: str = "normal") -> Pick:
    """Heals, shops and trains first. Then it draws a choice or a job, so that seeds differ."""
    offers = list(open_offers(story))
    if not offers:
        raise DeadEnd(f'nothing can be done in the scene "{story.state.scene}"')
    dice = thinking_dice(story.state.seed, story.state.steps)
    onward = [pair for pair in offers if pair[0].page in (STORY, JOBS)]
    if story.rules.in_interlude(story):
        return max(onward, key=lambda pair: pair[1].worth)[0]
    chores = [pair for pair in offers if pair[0].page not in (STORY, JOBS) and pair[1].worth > 0]
    if not onward or (chores and level != "random"):
        return max(chores or offers, key=lambda pair: pair[1].worth)[0]
    scale = 0 if level == "random" else _WEIGHT_A_WORTH
    weights = [1 + round(offer.worth * scale) for _, offer in onward]
    drawn = dice.below(sum(weights))
    for (pick, _), weight in zip(onward, weights, strict=True):
        if (drawn := drawn - weight) < 0:
            return pick
    raise AssertionError


def play_campaign(run: CampaignSession, fight: Callable[[Match], Outcome] = play) -> list[Outcome]:
    """Plays to an ending, and gives how each fight went."""
    fights = []
    while not run.play.ending:
        if run.play.state.steps > MAX_STEPS:
            where = run.play.state.scene
            raise DeadEnd(f'the story goes round in circles near "{where}", or has no way on')
        if run.match:
            fights.append(fight(run.match))
            run.settle()
        else:
            run.do(choose(run.play, run.ai[0] or "normal"))
    return fights
