"""Files that earlier releases wrote must open for ever. See tests/support/samples.py."""

import json
import re
import shutil
from random import Random

import pytest
from msgspec import structs

from game.cli.main import main
from game.content.loader import add_mod, stock_library
from game.content.match_setup import stage
from game.content.registry import RULESETS, plugin
from game.content.tutorial import Progress
from game.disk.typed import kind_of
from game.rulesets.brokenworld.heroes import load_hero
from game.rulesets.hexaldry.masks import load_mask
from game.saves import envelope, slots
from game.saves.records import Records
from game.session.campaign import CampaignSession, load_session
from game.settings.store import SettingsFile
from rules.brokenworld.records import PLAYSHEETS
from rules.engine.events import Ended
from rules.hexaldry.styles.record import STYLES
from tests.support import summaries
from tests.support.campaigns import wander
from tests.support.matches import play_on
from tests.support.samples import COMMANDS, HERO, LESSON, MASK, SAMPLES, SETTINGS, write

VERSIONS = sorted(SAMPLES.glob("version-*"))
FEW = 4
RELEASED_STYLES = {
    "kalcmiri-glassfist",
    "legionlock",
    "pytheri-naval-knot-tying",
    "rikovian-shatterhands",
    "streetstyle-brawl",
    "vanadian-boxing",
    "vulpes-taking-arts",
}
RELEASED_PLAYSHEETS = {
    "beggar",
    "boss",
    "fated",
    "fury",
    "hunger",
    "hunter",
    "law",
    "master",
    "refined",
}


@pytest.fixture(params=VERSIONS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def summary_beside(path):
    return json.loads(path.with_suffix(".summary.json").read_text("utf-8"))


def stored_in(folder):
    return sorted(folder.rglob("*.hexsave")) + sorted(folder.rglob("*.hexreplay"))


STORED = stored_in(SAMPLES)


def each(kind):
    paths = [path for path in STORED if summary_beside(path)["kind"] == kind]
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.stem}"
    )


def assert_plays_on(match):
    """Each fighter can be inspected, and an unfinished fight takes a few more commands."""
    frames = len(match.frames)
    for token in match.rules.snapshot(match.state).tokens:
        assert match.rules.inspect(match.state, token.id)
    if not match.state.result:
        assert len(play_on(match, FEW).frames) > frames


@each("fight")
def test_a_fight_opens_whole_and_plays_on(path):
    match = slots.load(path)
    assert summaries.of_match(match) == summary_beside(path)
    assert_plays_on(match)


@each("fight")
def test_a_fight_stays_whole_when_it_is_saved_again(path):
    again = slots.save(slots.load(path), "Again")
    assert summaries.of_match(slots.load(again)) == summary_beside(path)


@each("replay")
def test_a_replay_opens_whole(path):
    assert summaries.of_replay(slots.load_replay(path)) == summary_beside(path)


@each("campaign")
@pytest.mark.parametrize("story", ["installed", "uninstalled"])
def test_a_campaign_opens_whole_and_plays_on(path, story, tmp_path):
    library = stock_library()
    if story != "installed":
        library = structs.replace(library, campaigns={})
    session = load_session(path, library)
    assert summaries.of_campaign(session) == summary_beside(path)

    session.write(again := tmp_path / path.name)
    assert summaries.of_campaign(load_session(again, library)) == summary_beside(path)

    if session.match:
        assert_plays_on(session.match)
    if not session.play.ending:
        steps = session.play.state.steps
        wander(session, Random(1), FEW)
        assert session.play.state.steps > steps


def test_no_sample_holds_a_path_of_the_machine_that_wrote_it():
    for path in STORED:
        _, payload = envelope.unpack(path.read_bytes(), path)
        for found in re.findall(rb'"(?:map|file)":"(/[^"]*)', payload):
            assert found.startswith(b"/home/player/"), path.name


def test_the_fights_of_version_1_hold_all_that_it_had():
    """Later versions add to the rules, so the counts here are those of version 1."""
    fights = [summary_beside(path) for path in (SAMPLES / "version-1").glob("fights/*.hexsave")]

    def fighters(ruleset):
        return [one for each in fights if each["ruleset"] == ruleset for one in each["fighters"]]

    def conditions(ruleset):
        return {id for one in fighters(ruleset) for id in one.get("conditions", ())}

    def ways_out(ruleset):
        return {one["out"] for one in fighters(ruleset) if "out" in one}

    assert STYLES.keys() >= RELEASED_STYLES and PLAYSHEETS.keys() >= RELEASED_PLAYSHEETS
    masks, heroes = fighters("hexaldry"), fighters("brokenworld")
    assert {trait for one in masks for trait in one["sheet"].get("traits", ())} >= RELEASED_STYLES
    assert {one["hero"]["playsheet"] for one in heroes if "hero" in one} == RELEASED_PLAYSHEETS
    assert (len(conditions("hexaldry")), len(conditions("brokenworld"))) == (86, 102)
    assert (len(ways_out("hexaldry")), len(ways_out("brokenworld"))) == (5, 7)
    assert {"holds", "prepared", "maskstains"} <= set().union(*masks)
    assert {"holding", "serves", "threat", "standing_orders", "links"} <= set().union(*heroes)
    assert {"urges", "clouds", "floor", "cracks", "doom", "result"} <= set().union(*fights)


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


def test_new_samples_are_written_with_their_summaries(tmp_path):
    write(tmp_path)
    kinds = {summary_beside(path)["kind"] for path in stored_in(tmp_path)}
    assert kinds == {"fight", "replay", "campaign"}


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


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.hexrecords")), ids=lambda p: p.parent.name)
def test_records_open(path, home):
    home.mkdir(exist_ok=True)
    shutil.copy(path, home)
    assert (Records().found("sample"), Records().best("sample")) == ({"found"}, 7)


def test_a_mod_with_every_kind_of_file_plays(folder):
    kinds = {kind for id in RULESETS for kind in plugin(id).readers}
    kinds |= {"scenario", "campaign", "chapter"}
    assert set(map(kind_of, (folder / "mod").iterdir())) >= kinds - {"gear"}  # new since version 1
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
def test_check_refuses_each_kind_and_names_the_cause_first(folder, tmp_path, capsys, line, cause):
    for sample in (folder / "mod").iterdir():
        path = tmp_path / sample.name
        path.write_text(re.sub(r"version = \d+", line, sample.read_text("utf-8")), "utf-8")
        assert main(["check", str(path)]) == 1
        error = capsys.readouterr().err.splitlines()[0]
        assert sample.name in error and cause in error
