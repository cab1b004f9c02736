from math import atan2, degrees, dist

import pytest
from msgspec.structs import replace

from game.tiled.layout import FLAT, POINTY, Layout
from rules.board.hexes import DIRECTIONS, STEP

LAYOUTS = [
    replace(base, odd=odd, first=first, offset=(3.5, -9))
    for base in (FLAT, POINTY, Layout(True, True, 14, 12, 6), Layout(False, True, 61, 20, 10))
    for odd in (True, False)
    for first in ((0, 0), (-4000, 90000))
]


@pytest.mark.parametrize(
    ("base", "odd", "centres"),
    [
        (FLAT, True, [(64, 55), (160, 110), (64, 165)]),
        (FLAT, False, [(64, 110), (160, 55), (64, 220)]),
        (POINTY, True, [(55, 64), (165, 64), (110, 160)]),
        (POINTY, False, [(110, 64), (220, 64), (55, 160)]),
    ],
)
def test_cells_lie_where_tiled_puts_them(base, odd, centres):
    layout = replace(base, odd=odd)
    assert [layout.centre(layout.hex_of(*cell)) for cell in ((0, 0), (1, 0), (0, 1))] == centres


@pytest.mark.parametrize(("layout", "first"), [(FLAT, 0), (POINTY, 30)])
def test_directions_run_clockwise_from_north_or_north_east(layout, first):
    x, y = layout.centre(0)
    corners = layout.corners(0)
    for direction in DIRECTIONS:
        to_x, to_y = layout.centre(STEP[direction])
        bearing = degrees(atan2(to_x - x, y - to_y)) % 360
        assert bearing == pytest.approx(first + 60 * (direction - 1), abs=1)
        edge = {corners[direction - 1], corners[direction % 6]}
        assert edge < set(layout.corners(STEP[direction]))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_point_just_inside_any_corner_is_in_that_hex(layout):
    for col in range(-3, 4):
        for row in range(-3, 4):
            cell = (layout.first[0] + col, layout.first[1] + row)
            at = layout.hex_of(*cell)
            assert layout.cell_of(at) == cell
            x, y = layout.centre(at)
            for corner_x, corner_y in layout.corners(at):
                inside = (x + 0.98 * (corner_x - x), y + 0.98 * (corner_y - y))
                assert layout.hex_under(*inside) == at


def test_shifting_the_numbering_moves_no_cell():
    shifted = replace(POINTY, first=(-8, 20))
    assert shifted.centre(shifted.hex_of(-5, 23)) == POINTY.centre(POINTY.hex_of(-5, 23))


def test_a_far_off_point_does_not_wrap_round_onto_the_map():
    assert dist(FLAT.centre(FLAT.hex_under(64, 110 * 10_000)), (0, 0)) > 100_000
