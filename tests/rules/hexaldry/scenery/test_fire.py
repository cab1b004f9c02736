import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.props import FIRE, SMOKE, clear_sight, cloud_at
from rules.hexaldry.scenery.fire import BeatOut, DropAndRoll, Ignite, StartFire
from rules.hexaldry.state import Cloud
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, PASS, N, S, sheet

FAR = 8 * S


def test_a_fire_spreads_through_hay_and_leaves_smoke(ring):
    ring.props = {N: "hay", 2 * N: "hay"}
    sal, _ = ring.face_off(sheet(hand=["tinderbox"]), at=FAR)
    ring.do(StartFire(sal, N))
    ring.do(Walk(sal, 2 * S))
    ring.end_turn(2)
    assert cloud_at(ring.fight, 2 * N) == FIRE
    ring.end_turn(4)
    assert (cloud_at(ring.fight, N), N in ring.fight.props) == (SMOKE, False)
    ring.end_turn(6)
    assert (ring.fight.clouds, ring.fight.props) == ({}, {})


def test_water_does_not_burn(ring):
    ring.terrain = {S: Terrain(water=True)}
    ring.face_off()
    Ignite(S).apply(ring.fight)
    assert not ring.fight.clouds


@pytest.mark.rule("damage.fire")
@pytest.mark.parametrize(("dice", "stagger", "alight"), [(PASS, 1, 0), (FAIL, 2, 1)])
def test_fire_staggers_through_guard_and_catches_past_it(ring, dice, stagger, alight):
    sal, _ = ring.face_off(at=FAR)
    ring.fight.clouds[N] = Cloud(FIRE, 2)
    ring.load_dice(guard=dice, consequence=PASS)
    ring.do(Walk(sal, N))
    assert (ring[sal][c.STAGGER], ring[sal][c.ON_FIRE]) == (stagger, alight)


@pytest.mark.rule("condition.on-fire")
def test_being_on_fire_distracts_and_burns_each_turn(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.ON_FIRE)
    assert ring.total(Punch(sal, moth)) == 10
    ring.load_dice(guard=FAIL)
    ring.end_turn()
    assert (ring[sal].guard, ring[sal][c.STAGGER]) == (10, 1)


@pytest.mark.parametrize(("action", "prone"), [(DropAndRoll, 1), (BeatOut, 0)])
def test_flames_can_be_put_out(ring, action, prone):
    sal, _ = ring.face_off()
    ring.give(sal, c.ON_FIRE)
    ring.do(action(sal))
    assert (ring[sal][c.ON_FIRE], ring[sal][c.PRONE]) == (0, prone)


@pytest.mark.rule("damage.heat")
@pytest.mark.parametrize(("armor", "guard"), [(0, 9), (2, 11)])
def test_heat_4_is_grit_less_4_and_costs_the_margin_in_guard(ring, armor, guard):
    sal, _ = ring.face_off(sheet(armor=armor), at=FAR)
    ring.fight.clouds |= {N: Cloud(FIRE, 2), NE: Cloud(FIRE, 2)}
    ring.load_dice(feat=(3, 4, 4))
    ring.end_turn()
    assert (ring.against("Bear the heat"), ring[sal].guard) == (8 + armor, guard)


@pytest.mark.rule("condition.smoke")
@pytest.mark.parametrize(("dice", "attack"), [(PASS, 12), (FAIL, 10)])
def test_smoke_screens_and_chokes_unless_grit_holds(ring, dice, attack):
    sal, moth = ring.face_off()
    ring.fight.clouds[N] = Cloud(SMOKE, 2)
    assert not clear_sight(ring.fight, 0, 2 * N)
    ring.load_dice(feat=dice)
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == attack
