import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.consumables import Lob
from rules.hexaldry.props import FIRE, SMOKE, clear_sight, cloud_at
from rules.hexaldry.scenery.fire import BeatOut, DropAndRoll, Ignite, StartFire
from rules.hexaldry.state import Cloud
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, PASS, SW, N, S, sheet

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


def light(ring, *hexes, rounds=2):
    ring.fight.clouds |= dict.fromkeys(hexes, Cloud(FIRE, rounds))


@pytest.mark.parametrize(("prop", "burns"), [("hay", 3), ("rubble", 2)])
def test_fuel_burns_three_rounds_and_bare_ground_two_and_smoke_lasts_two_more(ring, prop, burns):
    ring.props = {3 * N: prop}
    sal, _ = ring.face_off(sheet(belt=["oil-flask"]), at=FAR)
    ring.do(Lob(sal, 3 * N, item="oil-flask"))
    seen = []
    for _ in range(burns + 3):
        seen.append(cloud_at(ring.fight, 3 * N))
        ring.end_turn(2)
    assert seen == [FIRE] * burns + [SMOKE, SMOKE, ""]
    assert bool(ring.fight.props) == (prop == "rubble")


@pytest.mark.parametrize(
    ("prop", "catches"),
    [("hay", 6), ("crate", 4), ("barrel", 3), ("table", 3), ("door", 2), ("locked-door", 2),
     ("door-open", 2), ("statue", 0), ("chest", 0)],
)  # fmt: skip
def test_fire_spreads_one_hex_a_round_more_readily_to_some_props(ring, prop, catches):
    ring.props = {4 * N: prop, 5 * N: "hay"}
    for face in {max(1, catches), min(6, catches + 1)}:
        ring.face_off(at=FAR)
        light(ring, 3 * N)
        ring.load_dice(spare=face)
        ring.end_turn(2)
        assert [*ring.fight.clouds] == [3 * N] + [4 * N] * (face <= catches)


def test_smoke_spreads_no_fire_and_neither_fills_a_wall_nor_smothers_flames(ring):
    ring.props, ring.terrain = {5 * N: "hay"}, {2 * N + NE: Terrain(wall=True)}
    sal, _ = ring.face_off(sheet(belt=["smoke-pot"]), at=FAR)
    light(ring, 2 * N)
    ring.do(Lob(sal, 3 * N, item="smoke-pot"))
    assert (cloud_at(ring.fight, 2 * N), len(ring.fight.clouds)) == (FIRE, 6)
    assert clear_sight(ring.fight, 0, 3 * N)
    ring.end_turn(2)
    assert (cloud_at(ring.fight, 5 * N), ring.rolls()) == ("", [])


def test_flames_deal_four_on_lighting_and_on_staying_and_lighting_them_again_does_nothing(ring):
    sal, moth = ring.face_off(sheet(belt=["oil-flask"] * 2))
    ring.do(Lob(sal, N, item="oil-flask"))
    assert (ring.blow(), ring.told("guards-against")[0].other) == ((4, "Fire"), sal)
    ring.do(Lob(sal, N, item="oil-flask"))
    assert not ring.told()
    ring.end_turn(2)
    assert (ring.blow(), ring.told("is-in-the-flames")[0].who) == ((4, "Fire"), moth)


@pytest.mark.parametrize(
    ("fire", "ground", "armor", "target"),
    [
        (N, Terrain(), 0, [10]),
        (N, Terrain(), 3, [12]),
        (2 * N, Terrain(), 0, []),
        (N, Terrain(water=True), 0, []),
    ],
)
def test_heat_reaches_one_hex_and_not_into_water(ring, fire, ground, armor, target):
    ring.terrain = {0: ground}
    sal, _ = ring.face_off(sheet(armor=armor), at=FAR)
    light(ring, fire)
    ring.end_turn()
    assert ([roll.against for roll in ring.rolls()], ring[sal].guard) == (target, 12)


@pytest.mark.parametrize(("prop", "clouds"), [("hay", [0]), ("rubble", [])])
def test_someone_on_fire_takes_two_and_lights_the_hay_under_them(ring, prop, clouds):
    ring.props = {0: prop}
    sal, _ = ring.face_off(at=FAR)
    ring.give(sal, c.ON_FIRE)
    ring.end_turn()
    assert (ring.blow(), [*ring.fight.clouds]) == ((2, "Fire"), clouds)


def test_a_fire_is_hard_to_start_without_a_tool_and_not_on_what_is_wet_alight_or_stone(ring):
    ring.props = {N: "hay", NE: "hay", S: "statue", SW: "crate"}
    ring.terrain = {NE: Terrain(water=True)}
    sal, _ = ring.face_off(at=FAR)
    light(ring, SW)
    assert (ring.targets(StartFire(sal)), ring.total(StartFire(sal, N))) == ({N}, 6)
    light(ring, N, NE)
    assert StartFire not in ring.menu(sal)
