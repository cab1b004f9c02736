import re

import pygame

from game.saves import slots
from game.scenes.routes import Routes
from game.scenes.saves import SaveScene
from tests.support.screens import LONG_NAME, started


def save_as(ui, match, name):
    ui.app.push(SaveScene(match))
    ui.press("ctrl+backspace")
    ui.type(name)
    ui.press("return")


def test_a_named_save_is_loaded_again(game, fights):
    match = started()
    save_as(game, match, LONG_NAME)
    game.click("Load")
    assert game.shows(LONG_NAME)
    game.click("load")
    assert fights[0].state == match.state


def test_replacing_a_save_asks_first(game):
    path = slots.save(started(seed=1), "Mine")
    save_as(game, started(seed=2), "Mine")
    game.click("no")
    assert slots.load(path).seed == 1
    game.click("save")
    game.click("yes")
    assert slots.load(path).seed == 2


def test_a_save_that_cannot_be_written_is_reported(game, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the way")
    save_as(game, started(), "Mine")
    assert game.shows("The fight was not saved")


def test_a_damaged_save_offers_the_last_good_one(game, fights):
    slots.save(started(seed=1), "Mine")
    path = slots.save(started(seed=2), "Mine")
    path.write_bytes(path.read_bytes()[:-20])
    game.click("Load")
    game.click("load")
    assert game.shows("last good save") and not fights
    game.click("yes")
    assert fights[0].seed == 1


def test_a_newer_save_is_refused_and_left_alone(game, fights):
    path = slots.save(started(), "Mine")
    newer = re.sub(rb'"version":\d+', b'"version":999', path.read_bytes(), count=1)
    path.write_bytes(newer)
    game.click("Load")
    assert game.find("load").disabled
    game.post(pygame.DROPFILE, file=str(path))
    assert game.shows("left as it is") and not fights
    assert path.read_bytes() == newer


def test_a_save_is_deleted(game):
    slots.save(started(), "Mine")
    for target in ("Load", "delete", "yes"):
        game.click(target)
    assert not slots.named() and game.shows("Nothing is saved yet")


def test_a_replay_is_watched_from_the_list_or_by_dropping_it(game, monkeypatch):
    watched = []
    monkeypatch.setattr(Routes, "watch", lambda router, replay: watched.append(replay.frames))
    match = started()
    path = slots.finish(match)
    game.click("Load")
    game.click("load")
    game.post(pygame.DROPFILE, file=str(path))
    assert watched == [match.frames] * 2
