"""What a scene's effects do to each hero, and what sitting out a job does."""

import pytest

from rules.brokenworld.campaign.members import profile
from rules.brokenworld.hero import FLAW_BOXES, MAX_POWER
from rules.brokenworld.records import PLAYSHEETS
from rules.campaign.state import Mood


@pytest.mark.parametrize(
    ("name", "most", "mood"),
    [
        ("wounds", PLAYSHEETS["fury"].wounds - 1, Mood.BAD),
        ("flaw", FLAW_BOXES, Mood.BAD),
        ("power", MAX_POWER, Mood.GOOD),
        ("experience", 99, Mood.GOOD),
    ],
)
def test_a_heros_counters_move_within_their_limits(campaign, name, most, mood):
    amounts = []
    for by in (-99, 1, -2, 99):
        campaign.play.change_member("Ann", name, by)
        amounts.append(profile(campaign.ann).amounts[name])
    assert (amounts, campaign.party.news[-1].mood) == ([0, 1, 0, most], mood)


def test_a_hero_who_sits_out_a_job_mends_one_wound(campaign):
    campaign.bo.wear(wounds=2)
    campaign.play.move(campaign.bo, campaign.party.bench)
    campaign.play.rules.after_job(campaign.play, True)
    assert campaign.bo.hero.wear.wounds == 1
