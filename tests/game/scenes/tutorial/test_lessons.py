"""Every lesson, through the real screens. HEXALDRY_LESSON_SEEDS=30 tries more dice."""

import os
import random

import pytest
from msgspec.structs import replace

from game.content import reference
from game.content.lessons import script
from game.content.loader import load_library
from game.content.tutorial import Progress, courses
from game.scenes.fight import thinker
from game.scenes.result import ResultScene
from game.scenes.tutorial import scene as tutorial
from game.scenes.tutorial.wording import worded
from game.settings.keymap import Action
from rules.engine.events import Acted, Cue, Rolled, Told
from tests.support.fights import AtOnce, end_turn, happened, settle, spot
from tests.support.lessons import begin, blunder, follow, obey

LESSONS = [id for course in courses() for id in course.lessons]
SEEDS = range(int(os.environ.get("HEXALDRY_LESSON_SEEDS", "2")))


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """Sets the seed of the next lesson."""
    monkeypatch.setattr(thinker, "worker", AtOnce)

    def load(seed):
        monkeypatch.setattr(tutorial, "new_seed", lambda: seed)

    load(0)
    return load


@pytest.mark.parametrize("id", LESSONS)
def test_doing_as_told_wins_the_lesson(game, dice, id):
    for seed in SEEDS:
        dice(seed)
        game.app.router.to_title()
        tutor = begin(game, id)
        shown = follow(game, most=50)
        assert shown[0] == script(id).steps[0].title, seed
        assert tutor.match.state.result.winner == 0, seed
        assert id in Progress().finished


@pytest.mark.parametrize("id", LESSONS)
def test_after_any_blunders_doing_as_told_still_ends_the_lesson(game, dice, id):
    for seed in SEEDS[1:]:
        dice(seed)
        game.app.router.to_title()
        begin(game, id)
        scene = game.scene
        blunder(game, random.Random(f"{id} {seed}"), presses=14)
        if game.scene is scene:
            follow(game)
        assert isinstance(game.scene, ResultScene), seed


@pytest.mark.parametrize("id", LESSONS)
def test_every_step_fits_and_reads_on_every_device(game, id):
    tutor = begin(game, id)
    ruleset = tutor.match.rules.id
    for place, step in enumerate(tutor.script.steps):
        for device in ("mouse", "keyboard", "gamepad"):
            tutor.place, game.app.host.device = place, device
            lesson = game.scene.lesson
            assert lesson.title == step.title
            links = [span.link for span in (*lesson.text, *lesson.task) if span.link]
            assert all(reference.entry(link, ruleset) for link in links), links
        game.scene.refresh()  # the gamepad's words are the longest
        game.app.step()
        assert game.faults() == []
        assert game.find("lesson").rect.contains(game.find("task").rect)
    for text in (tutor.script.recap, *(aside.text for aside in tutor.script.asides)):
        links = [span.link for span in worded(text, game.app.host, ruleset) if span.link]
        assert links and all(reference.entry(link, ruleset) for link in links), links
    *earlier, last = tutor.script.steps
    assert all(step.until for step in earlier) and not (last.until or last.only_if)


def test_the_words_name_the_players_own_key_or_button(game):
    game.app.change_settings(keys={"undo": "q"})
    begin(game, "move")
    game.click("Skip step")
    assert game.shows("Choose Undo (Q).")
    game.pad("D-pad up")
    assert game.shows("Choose Undo (L3).")


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_first_lesson_can_be_played_without_a_mouse(game, device):
    buttons = {action.default_key: action.pad for action in Action}

    def press(*keys):
        game.press(*keys) if device == "keyboard" else game.pad(*map(buttons.get, keys))

    press("return", "return")
    settle(game)
    scene = game.scene
    for _ in range(30):
        if game.scene is not scene:
            break
        lesson, cell = scene.lesson, scene.camera.layout.cell_of
        if lesson.widget and not scene.orders.armed:
            press("f6", "return")
        else:
            (x, y), (to_x, to_y) = cell(scene.cursor), cell(lesson.hexes[0])
            across = ["right"] * (to_x - x) + ["left"] * (x - to_x)
            press(*across, *["down"] * (to_y - y), *["up"] * (y - to_y), "return")
        if game.scene is scene:
            settle(game)
    assert game.shows("Victory")


def test_a_rule_name_opens_the_reference_of_the_lessons_ruleset(game):
    begin(game, "bw-moves")
    written = game.scene.ui.base.painter.written
    game.click(next(line for line in written if line.whole == "walk").rect.center)
    assert (game.scene.entry.id, game.scene.entry.ruleset) == ("walk", "brokenworld")


def test_with_nothing_left_to_spend_it_says_to_end_the_turn(game):
    begin(game, "strike")
    for _ in range(2):
        game.scene.choose(game.scene.orders.offers[0])
        game.scene.confirm()
        settle(game)
    game.click("Skip step")
    assert game.scene.lesson.title == "Kick" and game.shows("Not enough is left")
    end_turn(game)
    assert game.scene.lesson.widget == "offer.kick"


def test_what_has_been_done_out_of_order_is_not_asked_for(game):
    begin(game, "react")
    game.click("offer.reaction:block")
    settle(game)
    game.click("end-turn")
    settle(game)
    assert game.scene.lesson.title == "See it coming"


def test_one_who_has_fallen_is_chosen_before_being_told_to_stand(game):
    tutor = begin(game, "flank")
    while not tutor.at_last_step:
        tutor.skip()
    tutor.match.state[1].conditions["prone"] = 1
    end_turn(game)
    obey(game)
    obey(game)
    assert happened(tutor.match, Acted)[-1] == Acted(1, "stand-up", "Stand up")


def test_letting_go_brings_back_the_step_that_took_hold(game):
    begin(game, "grapple")
    while game.scene.lesson.title != "Throw":
        obey(game)
    game.click("more")
    game.click("offer.let-go")
    game.scene.confirm()
    settle(game)
    assert game.scene.lesson.title == "Take hold"


def test_an_earlier_step_can_be_read_again_without_losing_the_place(game):
    begin(game, "move")
    game.click(spot(game, game.scene.lesson.hexes[0]))
    settle(game)
    game.click("Read last")
    assert game.scene.lesson.title == "Walk"
    game.click("Next")
    assert game.scene.lesson.title == "Take it back"


def test_the_mask_takes_over_in_the_last_lesson(game):
    tutor = begin(game, "grapple")
    follow(game)
    assert any(told.cue is Cue.URGE for told in happened(tutor.match, Told))
    assert {"Seethe", "Lash Out"} & {acted.name for acted in happened(tutor.match, Acted)}


def test_the_power_lesson_has_a_power_die_rolled(game):
    tutor = begin(game, "bw-power")
    follow(game)
    assert len(happened(tutor.match, Rolled)[0].dice) == 3


def test_the_result_gives_the_point_of_the_lesson_and_a_tick(game):
    tutor = begin(game, "react")
    scene = game.scene
    tutor.place = len(tutor.script.steps) - 1
    follow(game)
    assert game.scene is not scene and game.shows("answers every attack")
    game.click("All lessons")
    assert game.find("done.react") and game.scene.chosen == "move"


def test_each_lesson_leads_to_the_next_and_the_last_to_the_alley(game):
    assert game.find("Tutorial").selected and game.shows("Start here")
    game.click("Tutorial")
    game.click("begin")
    settle(game)
    follow(game)
    game.click("Next lesson")
    for id in courses()[0].lessons[1:]:
        assert game.scene.match.scenario == id
        while not game.scene.coach.at_last_step:
            game.click("Skip step")
        game.click("Skip lesson")
    assert (game.scene.match.scenario, game.scene.coach) == ("alley", None)
    game.app.router.to_title()
    game.app.step()
    assert not game.shows("Start here")


def test_a_lesson_that_is_not_won_gets_no_tick_and_another_try(game):
    tutor = begin(game, "strike")
    state = tutor.match.state
    state.terms = replace(state.terms, round_limit=1)
    end_turn(game)
    assert game.focus == "Try again" and not Progress().finished


def test_the_tutorials_content_is_in_no_list():
    tables = load_library().tables()
    own = {"dummy", "pupil-sal", "novice", "jetty", *LESSONS}
    assert not own & {id for table in tables.values() for id in table}
