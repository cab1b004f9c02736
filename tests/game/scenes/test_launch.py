import subprocess
import sys

import pygame
import pytest

from game.cli.main import main
from game.saves import slots
from game.scenes import launch
from game.scenes.app import App
from game.scenes.replay import ReplayScene
from game.scenes.saves import SaveScene
from game.scenes.title import TitleScene
from tests.support.screens import launched, started


def test_the_title_loads_no_rules_maps_or_other_screens():
    script = (
        "import sys; from game.scenes import launch; app = launch.App(launch.Routes);"
        "app.push(launch.TitleScene()); app.step(); app.step(); app.step(); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = {"rules.hexaldry.state", "pytmx", "game.content.loader", "game.scenes.page"}
    heavy |= {"charset_normalizer", "imagesize", "tomli_w"}
    assert "game.scenes.title" in run.stdout and not heavy & set(run.stdout.split())


def test_a_new_player_is_shown_where_to_start(game):
    assert game.shows("Start here") and not game.shows("Continue")


def test_continue_opens_the_last_autosave(fights):
    slots.autosave(started(seed=7))
    with launched() as game:
        assert game.focus == "Continue"
        game.press("return")
    assert fights[0].seed == 7


def test_quit(game):
    game.click("Quit")
    assert not game.app.running


def test_a_broken_mod_is_named_on_the_title(home):
    (home / "mods" / "mine").mkdir(parents=True)
    (home / "mods" / "mine" / "ogre.toml").write_text("kind = ")
    with launched() as game:
        game.wait(0.2)
        assert "ogre.toml was skipped. Mods says why." in game.app.notices.showing
        game.click("Mods")
        game.wait(0.2)
        assert "1 fault" in game.texts()


def test_an_unexpected_error_keeps_the_fight_and_says_where(game, home):
    game.app.on_crash = lambda error: launch.recover(game.app, error)
    game.app.push(SaveScene(started(seed=7)))
    game.scene.update = lambda dt: 1 / 0
    game.wait(0.1)
    [report], [save] = (home / "crashes").iterdir(), slots.named()
    told = "".join(game.texts())
    assert report.name in told and save.path.name in told
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert slots.load(save.path).seed == 7 and isinstance(game.scene, TitleScene)


@pytest.mark.parametrize("name", ["a.png", "a.tmx", "a.toml", "a.hexsave", "a.hexreplay"])
def test_a_dropped_file_that_cannot_be_used_is_named(game, tmp_path, name):
    (tmp_path / name).write_text("nonsense")
    game.post(pygame.DROPFILE, file=str(tmp_path / name))
    assert game.shows("cannot be opened") and name in "".join(game.texts())


def test_play_opens_a_replay_file(monkeypatch):
    shown = []
    monkeypatch.setattr(App, "run", lambda app: (shown.append(app.scene), app.close()))
    main(["play", str(slots.finish(started()))])
    assert isinstance(shown[0], ReplayScene)
