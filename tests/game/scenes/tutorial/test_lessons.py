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
from game.scenes.fight.coach import ringed_button
from game.scenes.tutorial import scene as tutorial
from game.scenes.tutorial.wording import worded
from game.settings.keymap import Action
from rules.engine.events import Acted, Cue, Rolled, Told
from tests.support.fights import AtOnce, end_turn, happened, settle, spot
from tests.support.lessons import begin, blunder, follow, obey

LESSONS = [id for course in courses() for id in course.lessons]
SEEDS = range(int(os.environ.get("HEXALDRY_LESSON_SEEDS", "1")))


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """Sets the seed of the next lesson."""
    monkeypatch.setattr(thinker, "worker", AtOnce)

    def load(seed):
        monkeypatch.setattr(tutorial, "new_seed", lambda: seed)

    load(0)
    return load


def task(game):
    return "".join(span.text for span in game.scene.lesson.task)


def follow_to(game, title):
    while game.scene.lesson.title != title:
        obey(game)


@pytest.mark.parametrize("id", LESSONS)
def test_doing_as_told_shows_every_step_and_earns_a_tick(game, dice, id):
    for seed in SEEDS:
        dice(seed)
        game.app.router.to_title()
        begin(game, id)
        assert follow(game, most=50) == [step.title for step in script(id).steps], seed
        assert id in Progress().finished


@pytest.mark.parametrize("id", LESSONS)
def test_no_blunder_keeps_a_lesson_from_its_end(game, dice, id):
    for seed in SEEDS:
        dice(seed + 100)
        game.app.router.to_title()
        tutor, rng = begin(game, id), random.Random(f"{id} {seed}")

        def fumble(ui, rng=rng):
            blunder(ui, rng) if rng.random() < 0.3 else obey(ui)

        follow(game, do=fumble)
        assert tutor.done, seed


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
    assert all(step.until for step in tutor.script.steps[:-1])


def test_the_words_name_the_players_own_key_or_button(game):
    game.app.change_settings(keys={"end_turn": "q"})
    begin(game, "bw-threats")
    assert "End turn (Q)" in task(game)
    game.pad("D-pad up")
    assert "End turn (Y)" in task(game)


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
        if ringed := ringed_button(scene.ui):
            press(*["f6"] * (scene.ui.focused is not ringed), "return")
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
    game.click(next(line for line in written if line.whole.startswith("2d6")).rect.center)
    assert (game.scene.entry.id, game.scene.entry.ruleset) == ("rolling-a-move", "brokenworld")


def test_with_nothing_left_to_spend_it_says_to_end_the_turn(game):
    begin(game, "bw-power")
    follow_to(game, "Health")
    assert "Not enough is left" in task(game)
    obey(game)
    assert "Old Soldier" in task(game)


def test_a_lesson_opens_with_few_controls_and_refuses_what_it_has_not_asked_for(game):
    tutor = begin(game, "move")
    assert not any(map(game.scene.ui.find, ("more", "end-turn", "offer.punch")))
    start, routes = tutor.match.state[0].at, game.scene.orders.routes
    game.click(spot(game, next(at for at in routes if at not in game.scene.lesson.hexes)))
    assert game.shows("Not yet") and tutor.match.state[0].at == start


def test_one_who_has_fallen_is_told_to_stand_first(game):
    tutor = begin(game, "flank")
    tutor.match.state[1].conditions["prone"] = 1
    shot = tutor.match.rules.snapshot(tutor.match.state)
    tutor.see(tutor.match, replace(tutor.match.frames[-1], snapshot=shot))
    assert "Stand up" in task(game)


def test_losing_the_hold_brings_back_the_step_that_took_it(game):
    tutor = begin(game, "grapple")
    follow_to(game, "Throw")
    let_go = next(one for one in game.scene.orders.offers if one.id == "let-go")
    command = let_go.command.at(let_go.targets[0]) if let_go.targets else let_go.command
    tutor.see(tutor.match, game.scene.controller.send(command))
    assert game.scene.lesson.title == "Take hold"


def test_an_earlier_step_can_be_read_again_without_losing_the_place(game):
    begin(game, "move")
    game.click(spot(game, game.scene.lesson.hexes[0]))
    settle(game)
    game.click("Read last")
    assert game.scene.lesson.title == "Walk"
    game.click("Next")
    assert game.scene.lesson.title == "Point at things"


def test_the_mask_takes_over_in_the_last_lesson(game):
    tutor = begin(game, "grapple")
    follow(game)
    assert any(told.cue is Cue.URGE for told in happened(tutor.match, Told))
    assert {"Seethe", "Lash Out"} & {acted.name for acted in happened(tutor.match, Acted)}


def test_the_power_lesson_has_a_power_die_rolled(game):
    tutor = begin(game, "bw-power")
    follow(game)
    assert len(happened(tutor.match, Rolled)[0].dice) == 3


def test_a_finished_lesson_gives_its_point_and_a_tick(game):
    begin(game, "recover")
    follow(game)
    assert game.shows("Remember")
    game.click("All lessons")
    assert game.find("done.recover") and game.scene.chosen == "move"


def test_each_lesson_leads_to_the_next_and_the_last_to_the_alley(game):
    assert game.find("Tutorial").selected and game.shows("Start here")
    game.click("Tutorial")
    game.click("begin")
    settle(game)
    follow(game)
    game.click("Next lesson")
    for id in courses()[0].lessons[1:]:
        assert game.scene.match.scenario == id
        game.click("Skip lesson")
    assert (game.scene.match.scenario, game.scene.coach) == ("alley", None)
    game.app.router.to_title()
    game.app.step()
    assert not game.shows("Start here")


def test_a_lesson_that_is_not_won_gets_no_tick_and_another_try(game):
    tutor = begin(game, "bw-threats")
    state = tutor.match.state
    state.terms = replace(state.terms, round_limit=1)
    end_turn(game)
    assert game.focus == "Try again" and not Progress().finished


def test_the_tutorials_content_is_in_no_list():
    tables = load_library().tables()
    own = {"dummy", "pupil-sal", "novice", "jetty", *LESSONS}
    assert not own & {id for table in tables.values() for id in table}
