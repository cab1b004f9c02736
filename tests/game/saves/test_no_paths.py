"""What the game writes can be passed on: it names no folder of the player's machine."""

import json
import shutil

import pytest
import zstandard

from game.content.lessons import stage_lesson
from game.content.loader import load_library
from game.content.match_setup import site_of
from game.content.tutorial import courses
from game.disk.folders import MAPS
from game.saves import crash, envelope, slots
from game.session.campaign import CampaignSession, load_session
from game.tiled.plain import STOCK_TILESET
from rules.campaign.view import STORY
from tests.support.campaigns import pick
from tests.support.matches import play_on, under_way
from tests.support.samples import SAMPLES

USER = "Ada O'Quill"


def written(path):
    header, body = envelope.unpack(path.read_bytes(), path)
    return f"{header} {body.decode()}"


def picture_of(fight):
    return site_of(fight.map, getattr(fight, "state", fight).board).path


def own_map(folder, stock="starter"):
    shutil.copytree(MAPS / "tiles", folder / "tiles")
    return shutil.copy(MAPS / f"{stock}.tmx", folder / "yard.tmx")


def rewrite(path, old, new):
    line, _, packed = path.read_bytes().partition(b"\n")
    body = zstandard.decompress(packed).decode()
    assert old in body
    path.write_bytes(line + b"\n" + zstandard.compress(body.replace(old, new).encode()))


@pytest.fixture
def map(tmp_path):
    return own_map(tmp_path / USER)


@pytest.mark.parametrize(
    ("write", "read"), [(slots.autosave, slots.load), (slots.finish, slots.load_replay)]
)
def test_a_players_map_has_its_picture_here_and_plain_tiles_elsewhere(
    map, tmp_path, monkeypatch, write, read
):
    path = write(under_way(map))
    assert USER not in written(path) and tmp_path.name not in written(path)
    assert picture_of(read(path)) == map
    monkeypatch.setenv("HEXALDRY_HOME", str(tmp_path / "another machine"))
    assert picture_of(read(path)) == STOCK_TILESET


def test_two_maps_of_one_name_keep_their_own_pictures(map, tmp_path):
    maps = [map, own_map(tmp_path / "other", "ring")]
    saves = [slots.save(under_way(one), one.parent.name) for one in maps]
    assert [picture_of(slots.load(path)) for path in saves] == maps


def test_a_lessons_replay_has_its_picture_on_any_machine(tmp_path, monkeypatch):
    match = play_on(stage_lesson(courses()[0].lessons[0], 1), 0)
    path = slots.finish(match)
    assert MAPS.parent.as_posix() not in written(path)
    monkeypatch.setenv("HEXALDRY_HOME", str(tmp_path / "another machine"))
    assert picture_of(slots.load_replay(path)).parent == MAPS / "tutorial"


def test_a_mods_campaign_names_no_folder_even_when_saved_from_its_copy(home, tmp_path):
    mod = shutil.copytree(SAMPLES / "version-1" / "mod", home / "mods" / USER)
    map = own_map(mod)
    for name, old, new in (
        ("story.toml", 'scenario = "alley"', 'scenario = "dock-fight"'),
        ("dock-fight.toml", 'map = "', 'map = "yard.tmx" # '),
    ):
        (mod / name).write_text((mod / name).read_text("utf-8").replace(old, new), "utf-8")
    run = CampaignSession.begin("errand", load_library(), seed=1)
    run.play.go("brawl")
    pick(run, STORY, "fight")
    first = slots.save(run, "First")
    (mod / "story.toml").unlink()
    again = slots.save(load_session(first, load_library()), "Again")
    for path in (first, again):
        assert USER not in written(path) and tmp_path.name not in written(path)
        twin = load_session(path, load_library())
        assert picture_of(twin.match) == picture_of(twin.staged(1)) == map


@pytest.mark.parametrize("folder", ["", f"C:\\Users\\{USER}\\", f"//server/{USER}/"])
def test_a_path_in_a_released_save_opens_and_is_not_written_back(map, home, folder):
    path = slots.save(under_way(map), "Old")
    (home / "known-maps.json").unlink()
    rewrite(path, '"yard.tmx"', json.dumps(f"{folder}yard.tmx" if folder else str(map)))
    again = slots.save(slots.load(path), "Again")
    assert USER not in written(again)
    assert picture_of(slots.load(again)) == (STOCK_TILESET if folder else map)


@pytest.mark.parametrize("rubbish", [b"", b"{}", b"[1, null]", b"\xff\xfe["])
def test_a_damaged_list_of_maps_stops_no_save(map, home, rubbish):
    home.mkdir()
    (home / "known-maps.json").write_bytes(rubbish)
    assert picture_of(slots.load(slots.save(under_way(map), "Yard"))) == map


def test_a_crash_report_names_files_but_not_their_folders(map, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(map.parent))
    try:
        slots.load(map.parent / "gone.hexsave")
    except Exception as error:
        error.add_note(f"in {map.parent}, or /media/{USER}/stick/a.tmx")
        error.add_note(repr(f"C:\\Users\\{USER}\\Maps\\b.tmx"))
        error.add_note("1 / 2 / 3")
        report = crash.rescue(error, under_way(map)).report.read_text("utf-8")
    for private in ("Ada", "Quill", tmp_path.name, str(MAPS.parent)):
        assert private not in report
    for useful in ('"game/saves/slots.py"', "gone.hexsave", "a.tmx", "b.tmx", "1 / 2 / 3"):
        assert useful in report
