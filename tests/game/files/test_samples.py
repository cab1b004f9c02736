"""Files that earlier releases wrote must open for ever. See tests/support/samples.py."""

import pytest

from game.files import envelope, saves
from game.files.brokenworld_heroes import load_hero
from game.files.library import stock_library
from game.files.masks import load_mask
from game.files.settings import SettingsFile
from game.files.tutorial import Progress
from rules.engine.events import Ended
from tests.support.matches import play_on
from tests.support.samples import COMMANDS, HERO, LESSON, MASK, SAMPLES, SETTINGS

VERSIONS = [SAMPLES / f"version-{number}" for number in range(1, envelope.VERSION + 1)]
pytestmark = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)


def test_saves_open_and_play_on(folder):
    paths = list(folder.glob("*.hexsave"))
    assert paths
    for path in paths:
        match = saves.load(path)
        assert (match.rules.id, len(match.frames)) == (path.stem, COMMANDS + 2)
        assert len(play_on(match, 10).frames) > COMMANDS + 2


def test_a_replay_opens(folder):
    replay = saves.load_replay(folder / "duel.hexreplay")
    assert len(replay.frames[0].snapshot.tokens) == 2
    assert any(isinstance(event, Ended) for event in replay.frames[-1].events)


def test_a_mask_opens(folder):
    assert load_mask(folder / "mask.toml", stock_library().items) == MASK


def test_a_hero_opens(folder):
    assert load_hero(folder / "hero.toml") == HERO


def test_settings_open(folder, home):
    home.mkdir()
    (home / "settings.toml").write_bytes((folder / "settings.toml").read_bytes())
    assert SettingsFile().load() == (SETTINGS, "")


def test_tutorial_progress_opens(folder, home):
    home.mkdir()
    (home / "tutorial.toml").write_bytes((folder / "tutorial.toml").read_bytes())
    assert Progress().finished == {LESSON}
