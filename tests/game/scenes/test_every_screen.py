"""What must hold on every screen in tests/support/screens.py."""

import os
import random

import pytest

from game.scenes.fight import thinker
from game.scenes.title import TitleScene
from game.settings.keymap import ARROWS
from game.widgets.widget import Control
from tests.support.driver import SIZES
from tests.support.fights import AtOnce
from tests.support.screens import LONG_NAME, SCREENS, furnish, launched, visit

FUMBLES_A_SCREEN = int(os.environ.get("HEXALDRY_FUMBLES", "30"))
MAX_PRESSES = 30


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr(thinker, "worker", AtOnce)
    furnish()
    with launched() as ui:
        yield ui


def test_the_long_name_is_as_long_as_a_name_can_be():
    assert len(LONG_NAME) == 40


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_legible_and_can_be_steered_and_left(game, screen):
    """One visit serves all three, as getting to a screen is most of the work."""
    visit(game, screen)
    size = game.app.surface.size
    check_that_no_text_is_clipped_or_overlaps(game)
    game.lay_out(size)
    check_that_the_arrows_alone_reach_every_control(game)
    check_that_random_input_finds_no_crash_or_dead_end(game, screen)


def check_that_no_text_is_clipped_or_overlaps(game):
    for size in SIZES:
        game.lay_out(size)
        assert game.faults() == [], size


def check_that_the_arrows_alone_reach_every_control(game):
    """A gamepad has no Tab key."""
    layer = game.scene.ui.top
    layer.focus_first()
    in_view = {w.id for w, _ in layer.painter.painted if isinstance(w, Control) and w.focusable}
    reached, frontier = {layer.focus}, [layer.focus]
    while frontier and not in_view <= reached:
        start = frontier.pop(0)
        for step in ARROWS.values():
            layer.set_focus(layer.find(start))
            for _ in range(MAX_PRESSES):  # an arrow scrolls to the end before it moves on
                layer.move_focus(*step)
                if layer.focus != start or not step[1]:
                    break
            if layer.focus not in reached:
                reached.add(layer.focus)
                frontier.append(layer.focus)
    assert in_view - reached == set()


def check_that_random_input_finds_no_crash_or_dead_end(game, screen):
    rng = random.Random(screen)
    depth = len(game.app.scenes)
    for _ in range(FUMBLES_A_SCREEN):
        game.fumble(rng)
        if len(game.app.scenes) < depth:
            visit(game, screen)
    for _ in range(MAX_PRESSES):
        if isinstance(game.scene, TitleScene) and not game.scene.ui.modal:
            return
        leave(game)
    pytest.fail(f"no way back from {game.texts()}")


def leave(ui):
    """One step toward the title, as a player would take it."""
    labels = [getattr(widget, "label", "") for widget in ui.scene.ui.top.focusables()]
    if way := next((each for each in ("Leave", "Quit to title") if each in labels), None):
        ui.click(way)
    else:
        ui.press("escape")
