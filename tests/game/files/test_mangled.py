"""Whatever is done to a file, it either plays or is refused with our own error."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec import structs

from game.files import envelope, saves
from game.files.errors import FileError
from game.files.folders import ASSETS
from game.files.library import read_file, stock_library
from game.files.match import Seat
from game.files.rulesets import RULESETS, support
from game.files.staging import stage
from game.files.typed import kind_of
from tests.support.matches import play_on, under_way

TRIES = 120
NUMBERS = (0, 1, 2, 3, 7, -1, -2, 50, 999, -999, 10**9, 10**30)
VALUES = (*NUMBERS, 0.5, None, True, "", "nonsense", [], [0], {}, {"0": 0})
TYPED = ('""', '"x"', "-1", "0", "1", "20", "1e99", "nan", "true", "[]", "{}", '["x"]', "07:32:00")


def exercise(match):
    """What the window and the computer would do with it."""
    rules = match.rules
    match.seats = tuple(Seat(seat.name, "random") for seat in match.seats)
    play_on(match, 6)
    for token in rules.snapshot(match.state).tokens:
        rules.inspect(match.state, token.id)
    for actor in rules.actors(match.state)[:1]:
        rules.offers(match.state, actor)


def mangle_tree(tree, dice):
    """Walks down at random, so that a large board does not draw all the fire."""
    key = dice.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    value = tree[key]
    if value and isinstance(value, dict | list) and dice.random() < 0.93:
        mangle_tree(value, dice)
    elif dice.random() < 0.15:
        del tree[key]
    elif isinstance(value, bool):
        tree[key] = not value
    else:
        tree[key] = dice.choice(NUMBERS if isinstance(value, int) else VALUES)


def mangle_text(text, dice):
    lines = text.splitlines()
    at = dice.randrange(len(lines))
    key, equals, value = lines[at].partition("=")
    words = re.findall(r'"[^"\n]*"|\d+', text)
    cut = dice.randrange(len(lines[at]) + 1)
    lines[at] = dice.choice(
        (
            "",
            dice.choice(lines),
            f"{key}{equals} {dice.choice(TYPED)}",
            key + equals + re.sub(r'"[^"]*"|\d+', lambda _: dice.choice(words), value, count=1),
            lines[at][:cut] + dice.choice("\"'[]{}=,.#\\\0é9-") + lines[at][cut + 1 :],
        )
    )
    return "\n".join(lines)


def attempt(open_and_play):
    try:
        open_and_play()
    except FileError as error:
        assert error.file and error.cause and "\n" not in str(error)
        return "refused"
    return "played"


def smallest_scenario(ruleset):
    scenarios = stock_library().scenarios
    own = [id for id, one in scenarios.items() if one.ruleset == ruleset]
    return min(own, key=lambda id: sum(len(side.fighters) for side in scenarios[id].sides))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_mangled_saves(tmp_path, ruleset, tries=TRIES, name=None):
    path = tmp_path / "mangled.hexsave"
    saves.write(under_way(name or smallest_scenario(ruleset), commands=25), path)
    header, body = envelope.unpack(path.read_bytes(), path)
    ends = Counter()
    for seed in range(tries):
        dice, payload = random.Random(seed), json.loads(body)
        mangle_tree(payload["state"] if seed % 3 else payload, dice)
        path.write_bytes(envelope.pack(header, payload, path))
        ends[attempt(lambda: exercise(saves.load(path)))] += 1
    assert ends["played"] and ends["refused"]


def test_a_changed_byte_never_changes_the_fight(tmp_path):
    match, path = under_way(), tmp_path / "mangled.hexsave"
    saves.write(match, path)
    whole, dice = path.read_bytes(), random.Random(1)

    def load():
        assert saves.load(path) == match

    for _ in range(TRIES):
        data = bytearray(whole)
        data[dice.randrange(dice.choice((150, len(data))))] = dice.randrange(256)
        path.write_bytes(data)
        attempt(load)


def one_of_each_kind():
    paths = [*sorted((ASSETS / "content").rglob("*.toml")), stock_library().scenarios["duel"].file]
    kinds = {"scenario", *(kind for id in RULESETS for kind in support(id).readers)}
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
