"""What must hold of every campaign that ships, whoever adds it."""

import msgspec
import pytest

from game.ai.campaign import choose, open_offers
from game.content import reference
from game.content.campaigns import load_campaign
from game.content.loader import stock_library
from game.disk.folders import ASSETS
from rules.campaign import scenes
from rules.campaign.proofing import doubts
from rules.campaign.script import JOBS
from rules.campaign.stakes import outcomes
from rules.campaign.view import STORY, Pick
from rules.engine.commands import Refused
from tests.support.campaigns import begun, reloaded, settle
from tests.support.explorer import Explorer

STEPS_TO_A_RELOAD = 7
"""A reload checks the whole story again, which is too slow to do at every step."""

pytestmark = pytest.mark.parametrize("id", stock_library().campaigns)


def test_something_leads_to_every_scene_and_job_and_opens_every_gate(id):
    """By reading the script. `tests.benchmarks.reach` shows the same by playing, in minutes."""
    assert list(doubts(load_campaign(id, stock_library())[0].script)) == []


def test_every_scene_can_be_shown_and_every_outcome_leads_somewhere(id):
    play = begun(id).play
    start = msgspec.json.encode(play.state)
    for name, scene in play.script.scenes.items():
        for outcome in outcomes(scene):
            play.state = msgspec.json.decode(start, type=type(play.state))
            play.go(name)
            play.follow(outcome)
            page = scenes.page(play)
            assert page.offers or play.scene.ending or play.scene.pages, name
            assert "{" not in " ".join((*page.text, *(one.text for one in play.state.news))), name


def test_saving_and_reloading_along_the_way_changes_nothing(id):
    explorer = Explorer(id)
    run = explorer.begin(2)
    twin = reloaded(run)
    while not run.play.ending:
        if run.match:
            assert twin.match.state == run.match.state
            won = explorer.rng.random() < 0.8
            assert settle(twin, won) == settle(run, won)
        else:
            pick = explorer.pick(run.play)
            assert twin.do(pick) == run.do(pick)
        if run.play.state.steps % STEPS_TO_A_RELOAD == 0:
            twin = reloaded(twin)
        # Python lets True stand for 1, but a save that holds one would not open.
        json = msgspec.json.encode(run.play.state)
        assert msgspec.json.decode(json, type=type(run.play.state)) == run.play.state
        assert msgspec.json.encode(twin.play.state) == json


def test_looking_and_refused_commands_change_nothing_and_all_that_is_shown_exists(id):
    run = begun(id)
    play, ruleset = run.play, run.play.script.cover.ruleset
    while not play.ending:
        if run.match:
            settle(run)
            continue
        before = msgspec.json.encode(play.state)
        for _, offer in open_offers(play):
            assert not offer.art or (ASSETS / "art" / f"{offer.art}.svg").exists()
            assert not offer.entry or reference.entry(offer.entry, ruleset), offer.entry
            assert not offer.odds or sum(one.chance for one in offer.odds.chances) == pytest.approx(
                1
            )
        for who, page, key in (
            (0, STORY, "nonsense"),
            (0, "nowhere", "fight"),
            (9, STORY, "fight"),
        ):
            pick = Pick(who, page=page, key=key)
            with pytest.raises(Refused):
                run.do(pick)
        assert msgspec.json.encode(play.state) == before
        run.do(choose(play))


def test_no_scene_is_a_dead_end_or_lacks_its_face(id):
    for name, scene in load_campaign(id, stock_library())[0].script.scenes.items():
        assert not scene.face or (ASSETS / "art" / "faces" / f"{scene.face}.svg").exists(), name
        assert scene.choices or scene.fight or scene.ending or JOBS in scene.pages, name
