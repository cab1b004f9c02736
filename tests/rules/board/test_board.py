from hypothesis import given
from hypothesis import strategies as st

from rules.board.facing import Arc, arc_of
from rules.board.hexes import STEP, axial, direction_to, disc, distance, hex_at
from rules.board.paths import routes
from rules.board.sight import in_sight
from rules.board.terrain import Board, Terrain

WALL = Terrain(wall=True)


def board(changes=None):
    return Board(dict.fromkeys(disc(4), Terrain()) | (changes or {}))


@given(st.integers(-2400, 2400), st.integers(-2400, 2400))
def test_a_hex_unpacks_to_its_coordinates(q, r):
    assert axial(hex_at(q, r)) == (q, r)


def test_each_step_is_one_hex_in_its_own_direction():
    assert [(distance(0, step), direction_to(0, step)) for step in STEP.values()] == [
        (1, direction) for direction in STEP
    ]


def test_facing_4_has_front_345_flanks_2_and_6_and_back_1():
    assert [arc_of(0, 4, step).value for step in STEP.values()] == [
        "back", "flank", "front", "front", "front", "flank",
    ]  # fmt: skip


def test_a_border_between_arcs_favours_the_defender():
    assert arc_of(0, 4, STEP[2] + STEP[3]) is Arc.FRONT
    assert arc_of(0, 4, STEP[1] + STEP[2]) is Arc.FLANK
    assert arc_of(0, 4, 2 * STEP[1] + STEP[2]) is Arc.BACK


def test_sight_along_an_edge_is_clear_if_either_side_is():
    far = STEP[1] + STEP[2]
    assert in_sight(board({STEP[1]: WALL}), 0, far)
    assert not in_sight(board({STEP[1]: WALL, STEP[2]: WALL}), 0, far)


def test_high_ground_and_screens_block_sight_but_low_cover_does_not():
    far = 2 * STEP[1]
    assert in_sight(board({STEP[1]: Terrain(cover=True)}), 0, far)
    assert not in_sight(board({STEP[1]: Terrain(elevation=1)}), 0, far)
    assert in_sight(board({STEP[1]: Terrain(elevation=1), 0: Terrain(elevation=1)}), 0, far)
    assert not in_sight(board(), 0, far, screens={STEP[1]})


def test_paths_pay_for_rough_ground_water_and_climbing():
    ground = board({
        STEP[1]: Terrain(rough=True),
        STEP[2]: Terrain(water=True),
        STEP[3]: Terrain(elevation=1),
        STEP[4]: Terrain(elevation=3),
        STEP[5]: Terrain(cover=True),
    })  # fmt: skip
    cost = routes(ground, [0], 9).cost
    assert [cost.get(step) for step in STEP.values()] == [2, 3, 2, None, None, 1]


def test_a_path_goes_around_what_is_blocked():
    path = routes(board(), [0], 9, blocked={STEP[1]}).path(2 * STEP[1])
    assert len(path) == 3
    assert STEP[1] not in path
