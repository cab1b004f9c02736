import json
import subprocess
import sys

import pytest

from game.api import Fight
from game.cli.main import main
from game.content.match_setup import site_of
from game.saves import slots
from game.tiled.generate import THEMES, generate, map_id, path_of
from game.tiled.load import check_images, load_map
from tests.support.generated import faults


@pytest.mark.parametrize("theme", THEMES)
def test_maps_are_fit_to_fight_on_and_differ(theme):
    maps = [load_map(path_of(map_id(theme, seed))) for seed in range(4)]
    assert [faults(one) for one in maps] == [[]] * 4
    assert len({tuple(one.board.cells.values()) for one in maps}) == 4
    assert check_images(maps[0]) == ()


def test_a_seed_gives_the_same_file_in_another_process():
    script = "import sys; from game.tiled.generate import *\n"
    script += "for theme in THEMES: sys.stdout.buffer.write(generate(theme, 11))"
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert there == b"".join(generate(theme, 11) for theme in THEMES)


def test_a_saved_fight_finds_its_generated_scenery_again(tmp_path):
    Fight.start("generated-quay-7").save(tmp_path / "fight.hexsave")
    match = slots.load(tmp_path / "fight.hexsave")
    assert match.map == "generated-quay-7"
    assert site_of(match.map, match.state.board).title == match.title != ""


def test_the_command_writes_a_map_that_passes_check(tmp_path, capsys):
    file = str(tmp_path / "new" / "yard.tmx")
    assert main(["generate", file, "--seed", "-3", "--theme", "Quay", "--json"]) == 0
    id = json.loads(capsys.readouterr().out)["id"]
    assert main(["check", file, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["notices"] == []
    assert load_map(tmp_path / "new/yard.tmx").board == load_map(path_of(id)).board


@pytest.mark.parametrize("edited", ["yard.tmx", "tiles/city.tsx"])
def test_the_command_replaces_nothing(tmp_path, capsys, edited):
    (tmp_path / "tiles").mkdir()
    (tmp_path / edited).write_text("mine")
    assert main(["generate", str(tmp_path / "yard.tmx")]) == 1
    assert edited.rpartition("/")[2] in capsys.readouterr().err
    assert [one.read_text() for one in tmp_path.rglob("*.*") if one.is_file()] == ["mine"]
