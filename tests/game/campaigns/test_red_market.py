"""What The Red Market's story promises, and the scenes that ordinary runs seldom meet."""

import pytest

from game.ai.campaign import choose
from rules.campaign.view import STORY
from tests.support.campaigns import at_market, on_the_way, pick


@pytest.mark.parametrize(("fact", "scene"), [("treasure", "vault-fight"), ("secret", "dark-fight")])
def test_each_treasure_and_secret_has_its_own_map_and_enemies(fact, scene):
    play, battles = at_market().play, []
    play.go(scene)
    for variant in play.script.facts[fact]:
        play.state.facts[fact] = variant
        battles.append(play.battle())
    assert len({one.map for one in battles}) == len({one.foes for one in battles}) == len(battles)


def test_no_two_people_share_a_face():
    faces = [one.face for one in at_market().play.script.people.values()]
    assert len(set(faces)) == len(faces)


def test_no_passer_by_wears_the_face_of_somebody_with_a_name():
    script = at_market().play.script
    named = {one.face for one in script.people.values()} - set(script.people)
    drawn = {id for scene in script.scenes.values() for id in scene.figures}
    assert not named & drawn


@pytest.mark.parametrize("scene", ["assize-fight", "aunt-fight", "clerk-fight", "witness-fight"])
def test_whoever_must_be_kept_standing_has_their_own_name_and_face(scene):
    run = at_market()
    run.play.go(scene)
    pick(run, STORY, "fight")
    fight = run.match.state
    ward = fight[fight.terms.goal.ward].sheet
    assert (ward.name, ward.face) in {(p.name, p.face) for p in run.play.script.people.values()}


@pytest.mark.parametrize("scene", ["treasure", "reckoning"])
def test_the_heir_is_in_the_picture_and_leaves_the_same_ways_open(scene):
    play = at_market().play
    play.state.facts["treasure"] = "child"
    play.go(scene)
    assert ("child", False) in play.page(STORY, 0).figures
    assert [one.to for one in play.scene.choices] == [
        one.to for one in play.script.scenes[scene].choices
    ]


def test_a_crew_that_fails_to_reach_the_palace_is_not_sent_back_to_the_board():
    play = on_the_way("palace").play
    play.go("failed")
    play.state.events_due, play.state.waiting = 0, []
    play.go("hub")
    assert play.state.scene == "too-late"


def test_a_death_is_followed_by_a_wake():
    run = on_the_way()
    run.play.state.crossing = None
    run.play.change_member("Red Sal", "dies", 1)
    run.do(choose(run.play))
    run.play.go("done")
    assert run.play.state.scene == "wake"


def test_a_bribe_that_was_kept_is_collected():
    run = at_market()
    run.play.go("prizefight")
    pick(run, STORY, "prizefight/2")
    assert run.play.holds(run.play.script.scenes["groat-calls"].event.when)
    run.play.go("groat-calls")
    pick(run, STORY, "groat-calls/3")
    pick(run, STORY, "fight")
    assert run.match
