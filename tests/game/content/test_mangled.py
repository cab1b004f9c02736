"""Whatever is done to a file, it either plays or is refused with our own error."""

import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
from msgspec import structs

from game.content.loader import add_mod, read_file, stock_library
from game.content.match_setup import stage
from game.content.registry import RULESETS, plugin
from game.content.tutorial import read_progress
from game.disk.folders import ASSETS
from game.disk.typed import kind_of
from game.match import Seat
from game.saves import envelope, slots
from game.settings.store import read_settings
from tests.support.mangling import attempt, mangle_text, mangle_tree
from tests.support.matches import play_on, under_way
from tests.support.samples import SAMPLES

TRIES = 120


def exercise(match):
    """What the window and the computer would do with it."""
    rules = match.rules
    match.seats = tuple(Seat(seat.name, "random") for seat in match.seats)
    play_on(match, 6)
    for token in rules.snapshot(match.state).tokens:
        rules.inspect(match.state, token.id)
    for actor in rules.actors(match.state)[:1]:
        rules.offers(match.state, actor)


def smallest_scenario(ruleset):
    scenarios = stock_library().scenarios
    own = [id for id, one in scenarios.items() if one.ruleset == ruleset]
    return min(own, key=lambda id: sum(len(side.fighters) for side in scenarios[id].sides))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_mangled_saves(tmp_path, ruleset, tries=TRIES, name=None):
    path = tmp_path / "mangled.hexsave"
    slots.write(under_way(name or smallest_scenario(ruleset), commands=25), path)
    header, body = envelope.unpack(path.read_bytes(), path)
    ends = Counter()
    for seed in range(tries):
        dice, payload = random.Random(seed), json.loads(body)
        mangle_tree(payload["state"] if seed % 3 else payload, dice)
        path.write_bytes(envelope.pack(header, payload, path))
        ends[attempt(lambda: exercise(slots.load(path)))] += 1
    assert ends["played"] and ends["refused"]


def test_a_changed_byte_never_changes_the_fight(tmp_path):
    match, path = under_way(), tmp_path / "mangled.hexsave"
    slots.write(match, path)
    whole, dice = path.read_bytes(), random.Random(1)

    def load():
        assert slots.load(path) == match

    for _ in range(TRIES):
        data = bytearray(whole)
        data[dice.randrange(dice.choice((150, len(data))))] = dice.randrange(256)
        path.write_bytes(data)
        attempt(load)


def one_of_each_kind():
    paths = [*sorted((ASSETS / "content").rglob("*.toml")), stock_library().scenarios["duel"].file]
    kinds = {"scenario", *(kind for id in RULESETS for kind in plugin(id).readers)}
    found = {kind_of(Path(path), required=False): Path(path) for path in paths}
    return {kind: path for kind, path in found.items() if kind in kinds}


@pytest.mark.parametrize("kind", sorted(one_of_each_kind()))
def test_mangled_content(tmp_path, kind, tries=TRIES // 3):
    text, path = one_of_each_kind()[kind].read_text(encoding="utf-8"), tmp_path / "mangled.toml"
    # New ids, as a mod may not replace the game's own.
    text = text.replace("[items.", "[items.new-")
    board = under_way(commands=0).state.board

    def read_and_play():
        library = stock_library().copy()
        read_file(path, library)
        duel = library.scenarios["duel"]
        if "mangled" in library.scenarios:
            exercise(stage(library.scenarios["mangled"], library, 1))
        elif "mangled" in library.sheets:
            sides = (structs.replace(duel.sides[0], fighters=("mangled",)), duel.sides[1])
            exercise(stage(structs.replace(duel, sides=sides), library, 1, board=board))

    ends = Counter()
    for seed in range(tries):
        path.write_text(mangle_text(text, random.Random(seed)), encoding="utf-8")
        ends[attempt(read_and_play)] += 1
    assert ends["played"] and ends["refused"]


@pytest.mark.parametrize("name", ["pilot", "stevedore", "whistle", "last-boat"])
def test_mangled_broken_world_content(tmp_path, name, tries=TRIES // 8):
    mod = shutil.copytree(SAMPLES / "version-1" / "mod", tmp_path / "mod")
    for unrelated in ("errand", "story", "dock-fight"):
        (mod / f"{unrelated}.toml").unlink()
    path = mod / f"{name}.toml"
    text = path.read_text("utf-8")

    def read_and_play():
        library = stock_library().copy()
        add_mod(mod, library)
        for problem in library.problems:
            raise problem
        exercise(stage(library.scenarios["last-boat"], library, 1))

    ends = Counter()
    for seed in range(tries):
        path.write_text(mangle_text(text, random.Random(seed)), "utf-8")
        ends[attempt(read_and_play)] += 1
    assert ends["played"] and ends["refused"]


@pytest.mark.parametrize(
    ("name", "read"), [("settings", read_settings), ("tutorial", read_progress)]
)
def test_mangled_settings_and_progress(tmp_path, name, read):
    path = tmp_path / f"{name}.toml"
    text, ends = (SAMPLES / "version-1" / path.name).read_text("utf-8"), Counter()
    for seed in range(TRIES):
        path.write_text(mangle_text(text, random.Random(seed)), "utf-8")
        ends[attempt(read, path)] += 1
    assert ends["played"] and ends["refused"]
