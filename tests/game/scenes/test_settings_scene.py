import random

import pytest

from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.settings.store import SettingsFile
from game.widgets import Action, theme
from tests.support.driver import SIZES, Driver


@pytest.fixture
def ui():
    with Driver(SettingsScene()) as driver:
        yield driver


@pytest.mark.parametrize("size", SIZES)
def test_every_page_is_readable(ui, size):
    ui.app.change_settings(interface_scale=1.25)
    ui.resize(size)
    for page in ("General", "Keys", "Gamepad"):
        ui.click(page)
        assert ui.faults() == []


def test_changes_by_keyboard_apply_at_once_and_persist(ui):
    ui.press("down", "down", "return", "down", "return", "down", "down", "return")
    ui.press("down", "down", "left")  # past the tips
    saved, _ = SettingsFile().load()
    assert saved == ui.app.settings
    assert saved.interface_scale != 1 and saved.reduced_motion and saved.effects_volume == 0.65
    assert theme.colours == theme.COLOUR_BLIND


def test_rebinding_swaps_on_a_conflict_and_can_be_reset(ui):
    ui.click("Keys")
    ui.click("punch")
    ui.press("tab", "k")
    assert (ui.app.host.keys[Action.PUNCH], ui.app.host.keys[Action.KICK]) == ("k", "p")
    assert "Kick is now P." in ui.app.notices.showing
    ui.click("Reset keys")
    ui.click("Reset")
    assert ui.app.settings.keys == {}


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(ui, home):
    home.write_text("a file in the way")
    ui.click("reduced_motion")
    assert ui.app.settings.reduced_motion
    assert "cannot be written" in next(iter(ui.app.notices.showing))


def test_a_damaged_file_is_reported_at_start(home):
    home.mkdir()
    (home / "settings.toml").write_text("[[[")
    with Driver(Scene()) as ui:
        assert "defaults are in use" in next(iter(ui.app.notices.showing))


def test_random_input_never_spoils_the_settings_file(ui):
    rng = random.Random(2)
    for _ in range(300):
        ui.fumble(rng)
    assert SettingsFile().load() == (ui.app.settings, "")
