"""Files that earlier releases wrote must open for ever. See tests/support/samples.py."""

import re

import pytest

from game.cli.main import main
from game.content.loader import add_mod, stock_library
from game.content.match_setup import stage
from game.content.registry import RULESETS, plugin
from game.content.tutorial import Progress
from game.disk.typed import kind_of
from game.rulesets.brokenworld.heroes import load_hero
from game.rulesets.hexaldry.masks import load_mask
from game.saves import slots
from game.session.campaign import CampaignSession
from game.settings.store import SettingsFile
from rules.engine.events import Ended
from tests.support.matches import play_on
from tests.support.samples import COMMANDS, HERO, LESSON, MASK, SAMPLES, SETTINGS

VERSIONS = sorted(SAMPLES.glob("version-*"))
pytestmark = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)


def test_saves_open_and_play_on(folder):
    paths = list(folder.glob("*.hexsave"))
    assert paths
    for path in paths:
        match = slots.load(path)
        assert (match.rules.id, len(match.frames)) == (path.stem, COMMANDS + 2)
        assert len(play_on(match, 10).frames) > COMMANDS + 2


def test_a_replay_opens(folder):
    replay = slots.load_replay(folder / "duel.hexreplay")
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


def test_a_mod_with_every_kind_of_file_plays(folder):
    kinds = {kind for id in RULESETS for kind in plugin(id).readers}
    kinds |= {"scenario", "campaign", "chapter"}
    assert set(map(kind_of, (folder / "mod").iterdir())) == kinds
    library = stock_library().copy()
    add_mod(folder / "mod", library)
    assert not library.problems
    for id in ("dock-fight", "last-boat"):
        assert play_on(stage(library.scenarios[id], library, 1), 4).frames
    assert CampaignSession.begin("errand", library, 1).play.state.scene == "door"


@pytest.mark.parametrize(
    ("line", "cause"),
    [("version = 99", "newer Hexaldry"), ("verison = 1", 'did you mean "version"?')],
)
def test_check_refuses_each_kind_in_one_line(folder, tmp_path, capsys, line, cause):
    for sample in (folder / "mod").iterdir():
        path = tmp_path / sample.name
        path.write_text(re.sub(r"version = \d+", line, sample.read_text("utf-8")), "utf-8")
        assert main(["check", str(path)]) == 1
        [error] = capsys.readouterr().err.splitlines()
        assert sample.name in error and cause in error
