"""What the fight screen draws."""

import random
import re
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

import game.scenes.fight
from game.content.loader import load_library
from game.scenes.fight.scene import FightScene
from game.scenes.fight.words import percents
from tests.support.driver import SIZES
from tests.support.fights import arena, bout, end_turn, settle, spot, staged
from tests.support.ring import N
from tests.support.screens import LONG_NAME


@pytest.mark.parametrize("size", SIZES)
def test_no_text_is_clipped_or_overlaps(play, size):
    sheets = load_library().sheets
    hero, foe = (replace(sheets[id], name=LONG_NAME) for id in ("boxer", "night-guard"))
    ui = play(arena((hero, 0, 0), (foe, 1, 2 * N)), size)

    def check():
        assert not ui.faults()

    ui.hover(spot(ui, 2 * N))
    check()
    for key in ("k", "m", "i"):
        ui.press(key)
        check()
        ui.press("escape")
    ui.press("k", "return")
    settle(ui)
    check()


def drawn(ui):
    ui.scene.draw(ui.app.surface)
    ui.scene.ui.draw(ui.app.surface)
    return pygame.image.tobytes(ui.app.surface, "RGB")


def drawn_afresh(ui):
    interface = ui.scene.ui
    interface.base.memos.clear()
    interface.base.refresh()
    interface.compositor.invalidate()
    return drawn(ui)


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(play):
    ui, rng = play(staged()), random.Random(4)
    scene = ui.scene
    for step in range(40):
        if step < 25:
            ui.hover((rng.randrange(1280), rng.randrange(720)))
            ui.press(rng.choice(["k", "escape", "z", "3", "l", "tab", "n"]))
        elif step == 25:
            scene.ui.close()
            scene.send(scene.match.rules.end_turn(scene.match.state))
        ui.app.step(0.2)
        ui.app.step(0.2)
        scene.refresh()
        assert drawn(ui) == drawn_afresh(ui)


@pytest.mark.parametrize("scenario", ["alley", "riot"])
def test_panning_gives_the_same_picture_as_drawing_it_all(play, scenario):
    ui, rng = play(staged(scenario)), random.Random(6)
    scene = ui.scene
    scene.view.zoom(1.7)
    ui.wait(0.3)
    ui.hover(spot(ui, scene.orders.foes()[0].at))
    scene.mouse_leads = False
    for step in range(16):
        if step == 8:
            scene.send(scene.match.rules.end_turn(scene.match.state))
        for _ in range(4):
            scene.camera.pan(pygame.Vector2(rng.uniform(-90, 90), rng.uniform(-60, 60)))
            scene.redraw()
            ui.app.step(0.1)
        assert drawn(ui) == drawn_afresh(ui)


@pytest.mark.parametrize("button", ["fighter.0", "threat"])
def test_a_fighter_passes_under_the_buttons_that_lie_on_the_board(play, button):
    ui = play(bout())
    camera, stage = ui.scene.camera, ui.scene.stage
    way = (ui.find(button).rect.center - camera.on_screen(N)) / camera.scale
    for share in (0.9, 1, 0.95, 0):
        stage.puppets[1].place = stage.place(N) + way * share
        assert drawn(ui) == drawn_afresh(ui)


def test_random_input_never_breaks_the_screen(play):
    ui, rng = play(staged(seed=5)), random.Random(5)
    end_turn(ui)
    scene = ui.scene
    for _ in range(60):
        if ui.scene is not scene:
            ui.app.reset(scene := FightScene(staged(seed=rng.randrange(99))))
        ui.fumble(rng)
    for _ in range(3):
        scene.ui.close()
    if ui.scene is scene:
        settle(ui)
        assert scene.orders or scene.match.state.result


def test_shown_chances_add_up_and_never_round_to_a_certainty():
    assert percents([1 / 3, 1 / 3, 1 / 3]) == ["33%", "34%", "33%"]
    assert percents([1 / 216, 215 / 216]) == ["<1%", ">99%"]
    assert percents([1.0]) == ["100%"]


def test_the_screen_names_no_ruleset():
    folder = Path(game.scenes.fight.__file__).parent
    for path in (*folder.glob("*.py"), *(folder.parents[1] / "view").glob("*.py")):
        assert not re.search("hexaldry|brokenworld", path.read_text("utf-8")), path.name


def test_a_shove_shows_where_it_may_leave_its_target(play):
    ui = play(bout())
    ui.press("s")
    ends = ui.scene.orders.plan.forecast.displacements
    captions = {one.at: one.text for one in ui.scene.marks().captions}
    assert 2 * N in captions
    assert all(captions[one.to].startswith(f"{one.chance:.0%} ") for one in ends)
    assert sum(captions[one.to].endswith("chance it is driven here") for one in ends) == 1


def test_a_focus_ring_leaves_no_trail_on_a_panning_board(play):
    ui = play(staged())
    ui.press("tab")
    scene = ui.scene
    for step, key in enumerate([one.id for one in scene.ui.base.focusables()]):
        scene.ui.focus(key)
        drawn(ui)
        for way in (9, 9, -9 * (step % 2 + 1)):
            scene.camera.pan(pygame.Vector2(way, way) * (-1) ** step)
            picture = drawn(ui)
        assert picture == drawn_afresh(ui), key
