"""What a desktop can do to the game: other keyboards and scripts, full disks, dense screens."""

import errno
from pathlib import Path

import pygame
import pytest

from game.cli.main import main
from game.disk import atomic
from game.disk.errors import FileError
from game.saves import slots
from game.scenes import app as app_module
from game.scenes import launch
from game.scenes.app import App
from game.scenes.router import Screen
from game.scenes.routes import Routes
from game.scenes.title import TitleScene
from game.settings.keymap import Action, bindings
from game.settings.store import SettingsFile
from game.widgets import text, theme
from game.widgets.keys import action_of
from game.widgets.system_fonts import runs
from tests.support.campaigns import begun
from tests.support.driver import Driver
from tests.support.fights import settle, staged
from tests.support.gallery import Gallery


def key(printed, place, mod=0, typed=""):
    return pygame.Event(pygame.KEYDOWN, key=ord(printed), scancode=place, mod=mod, unicode=typed)


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (key("з", pygame.KSCAN_P), Action.PUNCH),
        (key("é", pygame.KSCAN_2), Action.STEP_2),
        (key("p", pygame.KSCAN_R), Action.PUNCH),
        (key("y", pygame.KSCAN_T), None),
        (key("9", pygame.KSCAN_9, pygame.KMOD_RALT | pygame.KMOD_LCTRL, "]"), Action.BOLSTER_UP),
        (key("1", pygame.KSCAN_1, pygame.KMOD_LSHIFT, "+"), Action.ZOOM_IN),
        (key("m", pygame.KSCAN_M, pygame.KMOD_LGUI), None),
        (key("\r", pygame.KSCAN_RETURN, pygame.KMOD_LALT), Action.FULL_SCREEN),
    ],
)
def test_a_key_means_what_is_printed_on_it_or_else_what_its_place_does(game, event, action):
    assert action_of(event, bindings({})) is action


def test_command_acts_as_ctrl(game):
    event = key("s", pygame.KSCAN_S, pygame.KMOD_LGUI)
    assert action_of(event, bindings({"save": "ctrl+s"})) is Action.SAVE


def test_an_input_methods_draft_is_shown_and_then_replaced():
    with Driver(Gallery()) as ui:
        ui.click("name")
        ui.post(pygame.TEXTEDITING, text="kage", start=0, length=4)
        assert ui.shows("kage") and ui.scene.name == ""
        ui.type("影")
        assert not ui.shows("kage") and ui.scene.name == "影"


def test_pasting_works_on_a_russian_layout_and_ignores_what_is_not_text(monkeypatch):
    paste = key("м", pygame.KSCAN_V, pygame.KMOD_LCTRL).dict
    with Driver(Gallery()) as ui:
        ui.click("name")
        for clipboard in (b"Zo\xeb", b"Sal"):
            monkeypatch.setattr(pygame.scrap, "get_text", clipboard.decode)
            ui.post(pygame.KEYDOWN, **paste)
        assert ui.scene.name == "Sal"


def test_letters_that_our_fonts_lack_are_drawn_in_the_systems(game):
    face = text.font(theme.BODY)
    parts = list(runs(face, "Zoë 影丸"))
    if len(parts) == 1:
        pytest.skip("no installed font has these letters")
    assert [(font is face, part) for font, part in parts] == [(True, "Zoë "), (False, "影丸")]
    one, other = (text.render(face, name, "#ffffff") for name in ("影", "丸"))
    assert one.get_buffer().raw != other.get_buffer().raw
    assert one.size == (text.width(face, "影"), face.get_height())


def test_the_window_opens_at_its_last_size():
    with Driver(TitleScene()) as ui:
        ui.resize((900, 600))
    with Driver(app=(app := App(Routes)), scene=TitleScene()):
        assert app.window.size == (900, 600)


def test_a_size_that_changes_and_changes_back_is_drawn_whole(game):
    game.app.router.fight(staged())
    settle(game)
    game.wait(3)
    game.app.surface.fill("magenta")
    game.post(pygame.WINDOWSIZECHANGED, x=1280, y=720)
    assert not pygame.mask.from_threshold(game.app.surface, "magenta", (1, 1, 1)).count()


def test_on_a_retina_screen_a_click_is_in_points(game, monkeypatch):
    monkeypatch.setattr(app_module, "pixels_per_point", lambda window: 2)
    x, y = game.find("Settings").rect.center
    game.click((x // 2, y // 2))
    assert type(game.scene).__name__ == "SettingsScene"


def test_two_running_copies_both_keep_their_changes(game):
    with Driver(TitleScene()) as other:
        game.app.change_settings(colour_blind=True)
        game.app.step()
        other.app.change_settings(music_volume=0)
    saved, _ = SettingsFile().load()
    assert saved.colour_blind and saved.music_volume == 0


def test_a_full_disk_is_shown_and_asked_about_until_saving_works(game, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "full")

    game.app.router.campaign(begun())
    with monkeypatch.context() as disk:
        disk.setattr(atomic, "_replace", full)
        game.app.router.to_title()
        game.wait(20)
        assert game.shows("Leave without saving?") and game.app.notices.sign == "Not saved"
        game.click("Stay")
        game.post(pygame.QUIT)
        assert game.app.running
        game.click("Stay")
    game.app.router.to_title()
    assert isinstance(game.scene, TitleScene) and slots.latest() and not game.app.notices.sign


def test_closing_the_window_on_a_half_made_mask_asks(game):
    game.app.router.open(Screen.MASKS)
    game.app.step()
    game.click("new")
    game.scene.result = lambda: "something else"
    game.post(pygame.QUIT)
    assert game.app.running and game.shows("has not been saved")
    game.click("Leave")
    assert not game.app.running


def test_bad_content_shows_its_message_and_continue_does_not_lead_back(game):
    game.app.router.campaign(session := begun())
    session.autosave()
    launch.recover(game.app, FileError("errand.toml", "the map has no prize"))
    game.app.step()
    assert game.shows("errand.toml: the map has no prize")
    assert slots.latest() is None and slots.autosaves()
    session.autosave()
    assert slots.latest()


def test_the_seed_can_be_copied(game):
    game.app.router.fight(staged(seed=4711))
    settle(game)
    game.scene.pause()
    game.app.step()
    game.click("Seed 4711 · copy")
    assert pygame.scrap.get_text() == "4711"


def test_a_save_waits_for_a_reader_to_let_go(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "in use")] * 3

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    atomic.write_atomically(tmp_path / "save", b"new")
    assert (tmp_path / "save").read_bytes() == b"new"


def test_a_file_alone_is_played(tmp_path, monkeypatch):
    slots.write(staged(), file := tmp_path / "my fight.hexsave")
    opened = []
    monkeypatch.setattr(launch, "run", lambda match, notices: opened.append(match.scenario))
    assert main([str(file)]) == 0 and opened == ["alley"]
