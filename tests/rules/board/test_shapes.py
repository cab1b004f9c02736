import pytest

from rules.board.hexes import STEP, between, disc, distance, within


@pytest.mark.parametrize(("radius", "hexes"), [(0, 1), (1, 7), (2, 19), (11, 397)])
def test_a_disc_holds_every_hex_within_its_radius_nearest_first(radius, hexes):
    lengths = [distance(0, at) for at in disc(radius)]
    assert (len(within(radius)), lengths[-1], lengths) == (hexes, radius, sorted(lengths))


def test_a_line_crosses_one_hex_a_step_and_is_the_same_both_ways():
    for far in disc(5)[1:]:
        steps = between(0, far)
        assert len(steps) == distance(0, far) - 1
        for n, step in enumerate(steps, 1):
            assert {(distance(0, at), distance(at, far)) for at in step} == {
                (n, len(steps) + 1 - n)
            }
        assert steps == between(far, 0)[::-1]


def test_a_line_along_an_edge_touches_both_sides():
    assert [set(step) for step in between(0, STEP[1] + STEP[2])] == [{STEP[1], STEP[2]}]
