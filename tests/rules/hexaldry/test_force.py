"""Being driven about: how far, into what, and what stops it."""

import pytest

from rules.board.terrain import Terrain
from rules.engine.events import Motion, Moved
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove, Tackle
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, PASS, N, S, sheet

WALL, WATER = Terrain(wall=True), Terrain(water=True)


def shove(ring, die, defender=None, **dice):
    sal, moth = ring.face_off(defender=defender)
    ring.land(Shove(sal, moth), die, **{"feat": PASS} | dice)
    return ring[moth]


@pytest.mark.parametrize(
    ("grit", "force", "hexes"),
    [(12, 1, 1), (12, 3, 1), (12, 4, 2), (11, 6, 3), (13, 5, 1), (13, 6, 2)],
)
def test_force_moves_a_hex_for_each_threshold_from_one_to_three(ring, grit, force, hexes):
    moth = shove(ring, force, sheet(grit=grit))
    assert (moth.at, moth.guard, moth.conditions) == ((1 + hexes) * N, 11, {})
    assert ring.against("Keep footing") == 10 - hexes
    assert ring.told()[1:] == []


@pytest.mark.parametrize("stop", [WALL, Terrain(cover=True), Terrain(elevation=1)])
@pytest.mark.parametrize(("room", "damage"), [(0, 6), (2, 2)])
def test_a_wall_a_counter_or_a_rise_deals_two_for_each_hex_not_travelled(ring, stop, room, damage):
    ring.terrain = {(2 + room) * N: stop}
    moth = shove(ring, 6)
    slam, hurt = ring.told()[1:]
    assert (moth.at, slam.what) == ((1 + room) * N, "slams-into-something-hard")
    assert (hurt.amount, hurt.other, ring.against("Keep footing")) == (damage, 0, 7)


@pytest.mark.parametrize(("height", "end", "dice"), [(1, 4, 0), (2, 2, 1), (4, 2, 3), (6, 2, 3)])
def test_a_drop_of_two_levels_ends_the_shove_and_deals_up_to_three_dice(ring, height, end, dice):
    ring.terrain = dict.fromkeys((0, N), Terrain(elevation=height)) | {5 * N: WALL}
    moth = shove(ring, 6, spare=[2] * 5)
    assert (moth.at, len(ring.rolls("Keep footing"))) == (end * N, 1)
    assert [(one.what, one.amount) for one in ring.told()[1:]] == (
        [("falls-levels", height), ("guards-against", 2 * dice)] if dice else []
    )
    assert ring.against("Keep footing") == (10 if dice else 7)


def test_a_fall_is_measured_from_the_last_hex_before_it(ring):
    ring.terrain = dict.fromkeys((0, N), Terrain(elevation=3)) | {2 * N: Terrain(elevation=2)}
    assert shove(ring, 6).at == 3 * N
    assert [one.what for one in ring.told()[1:]] == ["falls-levels", "guards-against"]


def test_a_slope_of_single_levels_is_no_fall(ring):
    levels = {0: 3, N: 3, 2 * N: 2, 3 * N: 1}
    ring.terrain = {at: Terrain(elevation=level) for at, level in levels.items()}
    assert (shove(ring, 6).at, ring.told()[1:], ring.against("Keep footing")) == (4 * N, [], 7)


def test_water_ends_a_shove_and_puts_out_flames(ring):
    ring.terrain = dict.fromkeys((2 * N, 3 * N), WATER)
    sal, moth = ring.face_off(guard=10)
    ring.give(moth, c.ON_FIRE)
    ring.land(Shove(sal, moth), 6)
    assert (ring[moth].at, ring[moth].guard, ring[moth].conditions) == (2 * N, 4, {"prone": 1})
    assert [one.what for one in ring.told()[1:]] == ["goes-into-the-water"]


def test_wading_in_or_being_shoved_along_in_water_costs_no_guard(ring):
    ring.terrain = dict.fromkeys((S, N, 2 * N), WATER)
    moth = shove(ring, 2)
    ring.do(Walk(0, S))
    assert (moth.at, moth.guard, moth.conditions) == (2 * N, 11, {})
    assert (ring[0].guard, ring[0].agility, ring[0].conditions) == (12, 0, {})


@pytest.mark.parametrize(
    ("reaction", "dice", "at", "guard"),
    [
        (None, {"attack": FAIL}, N, 12),
        (None, {"guard": PASS}, 2 * N, 11),
        ("parry", {"reaction": PASS}, 2 * N, 12),
    ],
)
def test_a_shove_that_is_met_only_gives_ground(ring, reaction, dice, at, guard):
    sal, moth = ring.face_off(reaction=reaction)
    ring.land(Shove(sal, moth), 6, **dice)
    assert (ring[moth].at, ring[moth].guard, ring.rolls("Keep footing")) == (at, guard, [])


def test_a_dodged_shove_pushes_nobody(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring.land(Shove(sal, moth), 6, reaction=PASS)
    assert [event.motion for event in ring.events if isinstance(event, Moved)] == [Motion.DODGE]


def test_great_force_does_not_sweep_a_parry_aside(ring):
    sal, moth = ring.face_off(defender=sheet(style=5), reaction="parry")
    ring.land(Shove(sal, moth), 6)
    assert ring.rolls("Parry")


def test_the_prone_neither_shove_nor_roll_to_keep_their_feet(ring):
    sal, moth = ring.face_off()
    ring.give(moth, c.PRONE)
    ring.land(Shove(sal, moth), 2)
    assert (ring[moth].at, ring.rolls("Keep footing")) == (2 * N, [])
    ring.end_turn()
    assert ring.refusal(Shove(moth, sal)) == "Needs planted feet"


@pytest.mark.parametrize(("reaction", "at", "prone"), [("dodge", 0, 1), ("block", N, 0)])
def test_a_tackle_takes_the_hex_unless_it_is_avoided(ring, reaction, at, prone):
    sal, moth = ring.face_off(sheet(grit=13), reaction=reaction)
    assert ring.tally(Tackle(sal, moth), "Force") == {"Tackle": 3}
    ring.land(Tackle(sal, moth), reaction=PASS)
    assert (ring[sal].at, ring[sal][c.PRONE]) == (at, prone)


def test_a_tackle_cannot_take_a_hex_that_is_not_given_up(ring):
    ring.terrain = {2 * N: WALL}
    sal, moth = ring.face_off()
    ring.land(Tackle(sal, moth))
    assert (ring[sal].at, ring[moth].at) == (0, N)


def test_whoever_is_knocked_out_is_driven_no_further(ring):
    sal, moth = ring.face_off(guard=0)
    ring.land(Punch(sal, moth).choose("drive-back", 2), 6, consequence=FAIL)
    assert (ring[moth].at, ring.rolls("Keep footing")) == (N, [])
