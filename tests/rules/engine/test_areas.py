"""The hexes that an ability covers, whom it touches there, and how often it can be used."""

from collections import Counter

import pytest
from msgspec import convert

from rules.board.hexes import STEP, disc, hex_at
from rules.board.terrain import Board, Terrain
from rules.engine.abilities import Ability
from rules.engine.ability_words import in_full
from rules.engine.areas import area, landing

EAST = STEP[3]


def ability(**fields):
    return convert({"name": "Move", "id": "move"} | fields, Ability)


def covered(aim, walls=(), **fields):
    board = Board(dict.fromkeys(disc(6), Terrain()) | dict.fromkeys(walls, Terrain(wall=True)))
    return area(board, ability(**{"blow": "blunt"} | fields), 0, aim)


@pytest.mark.parametrize("aim", [1, 2, 3])
@pytest.mark.parametrize(("walls", "length"), [((), 3), ((3 * EAST,), 2)])
def test_a_line_runs_its_whole_length_wherever_it_is_aimed_or_to_a_wall(aim, walls, length):
    assert covered(aim * EAST, walls, shape="line", range=3) == (EAST, 2 * EAST, 3 * EAST)[:length]


@pytest.mark.parametrize(("wall", "taken"), [(2, 3), (3, 2)])
def test_a_line_along_an_edge_takes_the_open_side(wall, taken):
    aim = STEP[2] + STEP[3]
    assert covered(aim, [STEP[wall]], shape="line", range=2) == (STEP[taken], aim)


def test_a_cone_spreads_45_degrees_to_each_side():
    second = {2 * EAST, EAST + STEP[2], EAST + STEP[4]}
    assert set(covered(EAST, shape="cone", range=2)) == {EAST, *second}
    assert len(covered(EAST, shape="cone", range=3)) == 1 + 3 + 5


def test_a_burst_is_round_its_aim_or_its_owner_and_walls_shelter():
    assert set(covered(3 * EAST, shape="burst", range=4)) == {3 * EAST + step for step in disc(1)}
    around = covered(EAST, [EAST], shape="burst", range=0, radius=2)
    assert set(around) == set(disc(2)) - {EAST, 2 * EAST}


def test_a_single_ability_is_on_its_aim_or_if_it_only_helps_on_its_owner():
    assert (covered(2 * EAST, range=3), covered(EAST, blow=None, heal=1)) == ((2 * EAST,), (0,))


@pytest.mark.parametrize(
    ("shape", "hexes", "taken", "lands"),
    [
        ("line", (1, 2, 3), (3,), 2),
        ("line", (1,), (1,), None),
        ("single", (3,), (), 3),
        ("single", (3,), (3,), 2),
        ("single", (1,), (0, 1), None),
    ],
)
def test_a_leap_lands_as_far_on_as_it_can_and_only_if_that_is_nearer(shape, hexes, taken, lands):
    hexes, taken = (tuple(hex_at(x, 0) for x in xs) for xs in (hexes, taken))
    found = landing(ability(shape=shape, leap=True), 0, hexes, lambda at: at not in taken)
    assert found == (lands and hex_at(lands, 0))


@pytest.mark.parametrize(
    ("fields", "touched"),
    [
        *(({harm: 1}, "enemy") for harm in ("push", "pull")),
        *(({harm: True}, "enemy") for harm in ("disarm", "leap")),
        ({"inflicts": ["hidden", "prone"]}, "enemy"),
        ({"ground": "smoke"}, "enemy"),
        ({"blow": "blunt", "wind-up": True}, "ally enemy"),
        ({"blow": "blunt", "affects": "allies"}, "owner ally"),
        ({"heal": 1}, "owner"),
        ({"heal": 1, "shape": "burst"}, "owner ally"),
        ({"cures": ["prone"], "shape": "burst"}, "owner ally"),
        ({"inflicts": ["empowered"], "shape": "burst"}, "owner ally"),
        ({"recovers": 1, "shape": "burst"}, "owner"),
    ],
)
def test_whom_an_ability_touches_follows_from_what_it_does(fields, touched):
    whom = {"owner": (True, True), "ally": (True, False), "enemy": (False, False)}
    move = ability(**fields)
    found = [who for who, (ally, owner) in whom.items() if move.touches(ally=ally, owner=owner)]
    assert (found, move.has_effect) == (touched.split(), True)


@pytest.mark.parametrize(
    ("fields", "damage", "dice"),
    [
        ({}, 0, 0),
        ({"dice": 2}, 4, 2),
        ({"damage": 3}, 3, 1),
        ({"damage": -3}, -3, -1),
        ({"damage": 0, "dice": 1}, 0, 1),
    ],
)
def test_a_die_in_one_ruleset_is_two_damage_in_the_other(fields, damage, dice):
    assert (ability(**fields).extra_damage, ability(**fields).extra_dice) == (damage, dice)


@pytest.mark.parametrize(
    ("fields", "rounds"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"uses": 2}, [1, 2]),
        ({"cooldown": 1}, [1, 3, 5]),
        ({"cooldown": 2}, [1, 4]),
        ({"bloodied": True}, [5, 6]),
    ],
)
def test_in_which_rounds_an_ability_can_be_used(fields, rounds):
    move, counts, used = ability(**fields), Counter(), []
    for round in range(1, 7):
        if not move.why_not_yet(counts, round, bloodied=round > 4):
            counts.update(move.counts_of_a_use(counts, round))
            used.append(round)
    assert used == rounds


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"blow": "sharp", "uses": 1}, "At arm's length. 1d6 sharp damage. Once a fight."),
        ({"push": 2, "range": 2, "cooldown": 1}, "Up to 2 hexes away. Pushes 2. Once in 2 rounds."),
        (
            {"heal": 1, "trigger": "turn-end", "uses": 2},
            "As its turn ends. Heals 1. 2 times a fight.",
        ),
        ({"disarm": True, "shape": "burst", "range": 0}, "1 hex all round, on enemies. Disarms."),
        ({"pull": 1, "shape": "line", "range": 3}, "A line 3 hexes long, on enemies. Pulls 1."),
    ],
)
def test_an_ability_is_put_into_words_from_its_data(fields, words):
    assert in_full(ability(**fields), "1d6") == words
