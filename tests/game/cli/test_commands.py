import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli.simulate import Game, seeds_from, summarise
from game.disk.folders import MAPS
from game.saves import slots
from tests.support.matches import under_way

ROOT = Path(__file__).parents[3]
QUICK = ("simulate", "duel", "--ai", "easy,easy")
TIMINGS = ("cpu_seconds", "slowest_turn_seconds")
ODDS = ("odds", "--attacker", "boxer", "--defender", "boxer")


def run(*args, **env):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, check=True)


def untimed(report):
    return {key: value for key, value in report.items() if key not in TIMINGS}


def bare_map(folder, width, height):
    path = folder / "bare.tmx"
    path.write_text(
        f'<map orientation="hexagonal" width="{width}" height="{height}" tilewidth="32" '
        'tileheight="28" hexsidelength="16" staggeraxis="x" staggerindex="odd">'
        '<tileset firstgid="1" name="t" tilewidth="32" tileheight="28" tilecount="1" columns="1">'
        '<image source="gone.png" width="32" height="28"/></tileset>'
        f'<layer name="ground" width="{width}" height="{height}">'
        f'<data encoding="csv">{",".join("1" * width * height)}</data></layer></map>'
    )
    return path


def test_a_seed_repeats_in_other_processes_and_for_any_number_of_jobs(hexaldry):
    args = (*QUICK, "--games", 3, "--seed", 7)
    here = hexaldry.json(*args, "--jobs", 1)
    there = run("-m", "game", *args, "--jobs", 2, "--json", PYTHONHASHSEED="5")
    assert untimed(json.loads(there.stdout)) == untimed(here)
    assert not there.stderr
    assert sum(here["wins"]) + here["draws"] == here["games"] == 3
    assert all(key in here for key in TIMINGS)


def test_neighbouring_seeds_share_no_game():
    assert len({*seeds_from(1, 100), *seeds_from(2, 100)}) == 200


def test_the_summary():
    games = [Game((0, 0, 1, None)[n % 4], 1, n + 1, 10, 0.5, n / 100) for n in range(20)]
    assert summarise(games) == {
        "games": 20,
        "wins": [10, 5],
        "draws": 5,
        "opener_wins": 5,
        "rounds": {"median": 10.5, "p95": 19},
        "commands": 200,
        "cpu_seconds": 10,
        "slowest_turn_seconds": 0.19,
    }


def test_save_keeps_the_last_game_and_changes_no_result(hexaldry, tmp_path):
    path, args = tmp_path / "last game", (*QUICK, "--games", 1, "--fighters", "Glassfist,slicerat")
    report = hexaldry.json(*args, "--save", path)
    assert untimed(report) == untimed(hexaldry.json(*args))
    fight = slots.load(path).state
    assert [one.sheet.face for one in fight.fighters] == ["glassfist", "slicerat"]
    assert report["wins"][fight.result.winner] == 1
    assert hexaldry.json("check", path)["kind"] == "save"


def test_save_replaces_nothing_but_a_save(hexaldry, tmp_path):
    path = bare_map(tmp_path, 2, 2)
    assert "not be replaced" in hexaldry.error(*QUICK, "--save", path)
    assert path.read_text().startswith("<map")


def test_a_named_save_is_simulated_from_where_it_stands(hexaldry):
    match = under_way(commands=0)
    match.state.round = match.state.terms.round_limit
    slots.save(match, "Late On")
    report = hexaldry.json("simulate", "late on", "--games", 1)
    assert report["rounds"]["median"] >= match.state.round


def test_a_bare_map_plays_and_says_so(hexaldry, tmp_path):
    path = bare_map(tmp_path, 3, 2)
    report = hexaldry.json("check", path)
    assert report["hexes"] == 6
    assert "gone.png" in report["notices"][-1]
    assert hexaldry("simulate", path, "--games", 1, "--ai", "easy") == 0
    assert "open ground" in hexaldry.err
    assert "1 game," in hexaldry.out


def test_a_tiny_map_says_that_it_has_no_room(hexaldry, tmp_path):
    line = hexaldry.error("simulate", bare_map(tmp_path, 1, 2))
    assert "bare.tmx: the map has no room for a fight" in line


def test_list(hexaldry):
    names = hexaldry.json("list")
    assert {"alley", "palace-gate", "duel", "riot"} <= set(names["scenarios"])
    assert {"brawler", "sparring-partner"} <= set(names["fighters"])
    assert isinstance(names["campaigns"], list)


def test_check_a_mod(hexaldry, home):
    mod = home / "mods" / "mine"
    mod.mkdir(parents=True)
    shutil.copy(MAPS / "scenarios" / "duel.toml", mod / "bout.toml")
    assert hexaldry.json("check", mod)["scenarios"] == ["bout"]
    assert hexaldry.json("check", mod / "bout.toml")["kind"] == "scenario"
    (mod / "bout.toml").rename(mod / "duel.toml")
    assert hexaldry.json("check", mod)["scenarios"] == ["mine:duel"]
    (mod / "copies").mkdir()
    shutil.copy(mod / "duel.toml", mod / "copies")
    for path in (mod, mod / "duel.toml"):
        assert '"duel" is taken' in hexaldry.error("check", path)
    assert hexaldry("check", MAPS / "scenarios" / "duel.toml") == 0


@pytest.mark.parametrize(
    ("kind", "sound", "unsound"),
    [
        ("settings", "", '[keys]\npunch = "k"'),
        ("tutorial", 'finished = ["move"]', "finished = 7"),
    ],
)
def test_check_knows_settings_and_progress_by_name(hexaldry, tmp_path, kind, sound, unsound):
    path = tmp_path / f"{kind}.toml"
    path.write_text(f"version = 1\n{sound}")
    assert hexaldry.json("check", path)["kind"] == kind
    path.write_text(f"version = 1\n{unsound}")
    assert path.name in hexaldry.error("check", path)
    path.write_text(f"version = 2\n{sound}")
    assert "newer Hexaldry" in hexaldry.error("check", path)


def test_list_names_a_hero_that_it_skips(hexaldry, home):
    (home / "heroes").mkdir(parents=True)
    (home / "heroes" / "wren.toml").write_text("kind = ")
    [problem] = hexaldry.json("list")["problems"]
    assert "wren.toml" in problem


def test_a_damaged_save_names_the_last_good_one(hexaldry):
    slots.save(under_way(commands=0), "Mine")
    path = slots.save(under_way(commands=0), "Mine")
    path.write_bytes(b"")
    assert hexaldry.error("play", path).endswith(f"the last good save is {path}.bak")
    assert hexaldry("check", f"{path}.bak") == 0


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("play", "aley"), 'did you mean "alley"?'),
        (("play", "gone.tmx"), "gone.tmx: there is no such file"),
        (("check", "gone.toml"), "gone.toml: there is no such file"),
        (("check", "x" * 5000 + ".toml"), "x.toml: the"),
        (("check", ""), "no scenario, map, save or file"),
        (("simulate", MAPS), "this is a folder"),
        ((*QUICK, "--games", "0"), "--games: expected a whole number from 1"),
        ((*QUICK, "--ai", "easy,hrad"), 'did you mean "hard"?'),
        ((*QUICK, "--fighters", "boxer,brawlr"), 'did you mean "brawler"?'),
        ((*QUICK, "--fighters", "a,b,c"), "two sides"),
        ((*ODDS, "--technique", "kik"), 'did you mean "kick"?'),
        ((*ODDS, "--reaction", "doge"), 'did you mean "dodge"?'),
        (("odds",), "--attacker"),
    ],
)
def test_an_error_is_one_line(hexaldry, args, cause):
    assert cause in hexaldry.error(*args)


def test_an_unexpected_error_is_one_line_and_a_report(hexaldry, home, monkeypatch):
    monkeypatch.setattr("game.cli.listing.load_library", lambda: 1 / 0)
    line = hexaldry.error("list")
    [report] = (home / "crashes").iterdir()
    assert str(report) in line
    assert "Traceback" in report.read_text("utf-8")


def test_play_hands_the_fight_to_the_window(hexaldry, monkeypatch):
    calls = []
    monkeypatch.setattr("game.scenes.launch.run", lambda *args: calls.append(args))
    assert hexaldry() == hexaldry("play", "duel", "--seed", 3, "--ai", "hard,human") == 0
    title, (match, notices) = calls
    assert (title, notices, match.seed) == ((), (), 3)
    assert [seat.ai for seat in match.seats] == ["hard", None]


def test_simulating_needs_no_pygame_and_prints_on_any_console(tmp_path):
    path = bare_map(tmp_path, 3, 2).rename(tmp_path / "庭.tmx")
    script = "import sys; from game.cli.main import main; main(); print('pygame' in sys.modules)"
    done = run("-c", script, "simulate", path, "--games", 1, PYTHONIOENCODING="ascii")
    assert done.stdout.startswith(b"?: 1 game")
    assert done.stdout.split()[-1] == b"False"


def test_version(hexaldry, capsys):
    with pytest.raises(SystemExit):
        hexaldry("--version")
    assert capsys.readouterr().out == f"hexaldry {__version__}\n"


@pytest.mark.parametrize(
    ("duel", "pair"), [("duel", "brawler,boxer"), ("bw-duel", "master,night-guard")]
)
def test_even_the_odds_changes_only_the_weaker_duellist(hexaldry, tmp_path, duel, pair):
    openings = []
    for flags in ((), ("--even-the-odds",)):
        path = tmp_path / "duel.hexsave"
        args = "--fighters", pair, "--ai", "naive", "--games", 1, "--save", path
        hexaldry.json("simulate", duel, *args, *flags)
        openings.append(slots.load(path).opening)
    plain, evened = openings
    assert plain[0] == evened[0] and plain[1] != evened[1]
