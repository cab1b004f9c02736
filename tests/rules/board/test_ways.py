"""Directions, the cost of a way, what is a brink, and where fire or smoke lies at the start."""

from itertools import combinations

import pytest

from rules.board.drifts import drifts
from rules.board.facing import Arc, arc_of
from rules.board.hexes import STEP, direction_to, disc, distance, hex_at, neighbours, turned
from rules.board.paths import routes, walks_from
from rules.board.sight import in_sight
from rules.board.terrain import Board, Placed, Start, Terrain


def lane(*cells):
    return Board({at: Terrain(**fields) for at, fields in enumerate(cells)})


def high(*levels):
    return lane(*({"elevation": level} for level in levels))


def test_directions_go_round_and_a_tie_goes_to_the_lower():
    assert [turned(1, n) for n in (-1, 0, 1, 3, 6)] == [6, 1, 2, 4, 1]
    assert all(STEP[way] == -STEP[turned(way, 3)] for way in STEP)
    assert all(STEP[way] == STEP[turned(way, 1)] + STEP[turned(way, -1)] for way in STEP)
    assert [direction_to(0, STEP[way] + STEP[turned(way, 1)]) for way in STEP] == [1, 2, 3, 4, 5, 1]


@pytest.mark.parametrize("facing", STEP)
def test_of_the_twelve_hexes_two_away_one_is_at_the_back_and_four_on_the_flanks(facing):
    arcs = [arc_of(0, facing, at) for at in disc(2)[7:]]
    assert [arcs.count(arc) for arc in Arc] == [7, 4, 1]


@pytest.mark.parametrize(
    ("board", "costs"),
    [
        (high(0, 1, 1, 0, 2), [0, 2, 3, 4]),
        (high(2, 0), [0]),
        (lane({}, {"rough": True, "elevation": 1}, {"rough": True, "water": True}), [0, 3, 6]),
        (lane({}, {}, {"wall": True}, {}), [0, 1]),
    ],
)
def test_a_climb_costs_one_more_a_descent_nothing_and_two_levels_cannot_be_walked(board, costs):
    assert list(routes(board, [0], 99).cost.values()) == costs


@pytest.mark.parametrize(
    ("budget", "reached"), [(0, [0]), (1, [0, 1]), (2, [0, 1]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])]
)
def test_a_walk_reaches_what_its_budget_pays_for_in_full(budget, reached):
    board = lane({}, {}, {"rough": True}, {}, {})
    assert list(routes(board, [0], budget).cost) == reached


def test_a_way_is_from_the_nearest_origin_and_round_water_if_that_is_cheaper():
    assert routes(lane(*[{}] * 6), [0, 5], 9).path(3) == (4, 3)
    board = Board(dict.fromkeys(disc(3), Terrain()) | {STEP[1]: Terrain(water=True)})
    found = routes(board, [0], 9)
    assert (found.cost[2 * STEP[1]], STEP[1] in found.path(2 * STEP[1])) == (3, False)


def test_a_remembered_walk_still_heeds_its_budget_and_what_is_in_the_way():
    board = lane(*[{}] * 5)
    asked = ((3, ()), (2, ()), (3, (2,)), (3, ()))
    assert [len(walks_from(board, 0, *one).cost) for one in asked] == [4, 3, 2, 4]


def test_a_brink_is_a_drop_of_two_levels_or_the_edge_of_water():
    assert high(0, 2, 1).brinks == {0: [], 1: [0], 2: []}
    assert lane({}, {"water": True}, {"water": True}).brinks == {0: [1], 1: [], 2: []}


@pytest.mark.parametrize(
    ("levels", "clear"), [((0, 1, 1), True), ((1, 2, 1), False), ((2, 2, 0), True)]
)
def test_sight_is_from_the_higher_end_and_the_same_both_ways(levels, clear):
    assert in_sight(high(*levels), 0, 2) == in_sight(high(*levels), 2, 0) == clear


def test_nothing_is_seen_across_a_gap_in_the_map():
    assert not in_sight(Board(dict.fromkeys((0, 2), Terrain())), 0, 2)


def test_drifts_are_four_patches_apart_between_the_sides_on_dry_open_ground():
    starts = Start(hex_at(-4, 0), 0), Start(hex_at(4, 0), 1)
    cells = dict.fromkeys(disc(6), Terrain()) | {0: Terrain(water=True)}
    board = Board(cells, starts, tuple(Placed("crate", at) for at in neighbours(0)[:3]))
    narrow, wide = (drifts(board, wide=one) for one in (False, True))
    assert (len(narrow), len(wide), wide[:4]) == (4, 12, narrow)
    assert min(distance(*pair) for pair in combinations(narrow, 2)) == 3
    assert min(distance(at, start.at) for at in wide for start in starts) >= 2
    assert distance(0, narrow[0]) == 1 and not {0, *neighbours(0)[:3]} & set(wide)
