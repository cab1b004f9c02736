import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.props import FIRE, PROPS, clear_sight, cloud_at
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.scenery.doors import ForceDoor, JamDoor, OpenChest, OpenDoor, PickLock, ShutDoor
from rules.hexaldry.scenery.fixtures import OnProp
from rules.hexaldry.scenery.tipping import TipOver
from rules.hexaldry.scenery.traps import DisarmTrap
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.edges import DISTRACTED
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.skills.move import Vault
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet


def beside(ring, kind, *, foe_at=2 * N, **items):
    ring.props = {N: kind}
    return ring.face_off(sheet(**items), at=foe_at)


@pytest.mark.rule("skill-use.environmental-manipulation")
def test_tipped_crates_hurt_and_distract_those_beyond(ring):
    sal, moth = beside(ring, "crate")
    ring.do(TipOver(sal, N))
    assert (ring[moth][DISTRACTED], ring[moth].guard) == (1, 11)
    assert ring.fight.props == {N: "rubble"}


def test_a_barrel_rolls_until_it_bowls_someone_over(ring):
    sal, moth = beside(ring, "barrel", foe_at=4 * N)
    ring.load_dice(feat=FAIL)
    ring.do(TipOver(sal, N))
    assert ring[moth][c.PRONE]
    assert ring.fight.props == {3 * N: "rubble"}


def test_a_barrel_is_lost_in_water(ring):
    ring.terrain = {2 * N: Terrain(water=True)}
    sal, moth = beside(ring, "barrel", foe_at=3 * N)
    ring.do(TipOver(sal, N))
    assert (ring.fight.props, ring[moth].guard) == ({}, 12)


@pytest.mark.parametrize(("foe_at", "props"), [(2 * N, {N: "rubble"}), (3 * N, {2 * N: "table"})])
def test_a_table_drives_back_whoever_is_behind_it_or_else_moves(ring, foe_at, props):
    sal, moth = beside(ring, "table", foe_at=foe_at)
    ring.do(TipOver(sal, N))
    assert (ring[moth].at, ring.fight.props) == (3 * N, props)


def test_a_statue_is_hard_to_topple_and_flattens_two_hexes(ring):
    sal, moth = beside(ring, "statue", foe_at=3 * N)
    ring.load_dice(skill=PASS, guard=FAIL)
    ring.do(TipOver(sal, N))
    assert (ring.against("Tip over"), ring[moth].guard, ring[moth][c.PRONE]) == (7, 8, 1)


def test_a_brazier_spills_fire(ring):
    sal, moth = beside(ring, "brazier")
    ring.do(TipOver(sal, N))
    assert cloud_at(ring.fight, 2 * N) == FIRE
    assert ring[moth].guard < 12


def test_rubble_trips_a_runner_and_not_a_walker(ring):
    sal, _ = beside(ring, "rubble", foe_at=8 * S)
    ring.do(Walk(sal, 2 * N))
    assert not ring.rolls()
    ring.load_dice(feat=[PASS, FAIL])
    ring.do(Dash(sal, 0))
    assert (ring[sal].at, ring[sal][c.PRONE]) == (N, 1)


def test_a_door_opens_shuts_and_locks(ring):
    sal, _ = beside(ring, "door")
    assert not clear_sight(ring.fight, 0, 2 * N)
    ring.do(OpenDoor(sal, N))
    assert clear_sight(ring.fight, 0, 2 * N)
    ring.do(ShutDoor(sal, N))
    ring.do(JamDoor(sal, N))
    assert ring.fight.props[N] == "locked-door"
    assert "none in reach" in ring.refusal(OpenDoor(sal, N))


def test_a_door_cannot_be_shut_on_someone(ring):
    sal, _ = beside(ring, "door-open", foe_at=N)
    assert ring.refusal(ShutDoor(sal, N)) == "Someone is in the way"


@pytest.mark.rule("skill-use.understand-to-do-things")
def test_understanding_a_lock_opens_it(ring):
    sal, _ = beside(ring, "locked-door", hand=["lockpicks"], understand=13)
    ring.do(PickLock(sal, N))
    assert (ring.against("Pick lock"), ring.fight.props[N]) == (13, "door-open")


def test_a_forced_door_is_gone(ring):
    sal, _ = beside(ring, "locked-door", hand=["crowbar"])
    ring.do(ForceDoor(sal, N))
    assert (ring.against("Force door"), ring.fight.props) == (14, {})


def test_a_chest_gives_one_thing(ring):
    sal, _ = beside(ring, "chest")
    ring.load_dice(spare=4)
    ring.do(OpenChest(sal, N))
    assert [one.item.id for one in ring[sal].items] == ["smoke-pot"]
    assert ring.refusal(OpenChest(sal, N))


@pytest.mark.rule("skill-use.sense-traps", "rule.passive-skill-rolls")
@pytest.mark.parametrize(("dice", "props", "prone"), [(PASS, {N: "trap-found"}, 0), (FAIL, {}, 1)])
def test_sense_is_rolled_unasked_to_avoid_a_trap(ring, dice, props, prone):
    sal, _ = beside(ring, "trap", foe_at=8 * S)
    ring.load_dice(skill=dice)
    ring.do(Walk(sal, N))
    assert (ring.fight.props, ring[sal][c.PRONE], ring[sal].ap) == (props, prone, 6)


def test_no_forecast_gives_a_trap_away(ring):
    sal, _ = beside(ring, "trap", foe_at=8 * S)
    assert ring.forecast(Walk(sal, N)) == ring.forecast(Walk(sal, S))
    assert not HEXALDRY.snapshot(ring.fight).things


def test_whoever_is_shoved_onto_a_trap_springs_it(ring):
    ring.props = {2 * N: "trap"}
    sal, moth = ring.face_off()
    ring.do(Shove(sal, moth))
    assert (ring.fight.props, ring[moth][c.PRONE]) == ({}, 1)


def test_a_disarmed_trap_can_be_laid_again(ring):
    sal, _ = beside(ring, "trap-found")
    ring.do(DisarmTrap(sal, N))
    assert (ring.fight.props, ring[sal].items[0].item.use) == ({}, "trap")


def test_every_prop_that_a_map_can_place_has_an_action():
    acted_on = {kind for action in OnProp.__subclasses__() for kind in action.kinds}
    assert set(PROPS) - acted_on == {"trap", "rubble", "chest-open"}


def tip(ring, kind, *foes, effect=1):
    """Tips a prop on the hex N, with enemies on these hexes."""
    ring.props[N] = kind
    sal, *_ = ring.begin((sheet(influence=14), 0, 0), *((sheet(), 1, at) for at in (*foes, 8 * S)))
    margin = 3 * effect + 3 * (kind == "statue")
    ring.load_dice(skill=(2, 2, 14 - margin - 4) if margin > 3 else (3, 4, 4), feat=[PASS] * 3)
    ring.do(TipOver(sal, N))
    return [(ring[one.who].at, one.amount) for one in ring.told("guards-against")]


@pytest.mark.parametrize("effect", [1, 2])
def test_crates_fall_on_the_three_hexes_beyond(ring, effect):
    beyond = [2 * N, N + NE, N + NW]
    assert tip(ring, "crate", *beyond, NE, NW, effect=effect) == [(at, 1 + effect) for at in beyond]
    assert [one[DISTRACTED] for one in ring.fight.fighters[1:5]] == [effect] * 3 + [0]


@pytest.mark.parametrize(
    ("foe", "hurt", "props"),
    [
        (2 * N, True, {N: "rubble"}),
        (5 * N, True, {4 * N: "rubble"}),
        (6 * N, False, {5 * N: "barrel"}),
    ],
)
def test_a_barrel_rolls_four_hexes_and_breaks_on_whoever_it_meets(ring, foe, hurt, props):
    assert (tip(ring, "barrel", foe, effect=2), ring.fight.props) == ([(foe, 3 + 2)] * hurt, props)
    assert [roll.against for roll in ring.rolls("Keep footing")] == [10 - 2] * hurt


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("barrel", {2 * N: "chest"}, {N: "rubble", 2 * N: "chest"}),
        ("barrel", {3 * N: "chest"}, {2 * N: "barrel", 3 * N: "chest"}),
        ("barrel", {5 * N: "hay"}, {5 * N: "hay"}),
        ("table", {2 * N: "hay"}, {N: "rubble", 2 * N: "hay"}),
    ],
)
def test_a_tipped_prop_never_takes_the_place_of_another(ring, kind, before, after):
    ring.props = before
    tip(ring, kind)
    assert ring.fight.props == after


def test_a_table_drives_them_back_by_the_effect(ring):
    tip(ring, "table", 2 * N, effect=2)
    assert ring[1].at == 4 * N


@pytest.mark.parametrize(("wall", "hurt"), [(False, [(2 * N, 8), (3 * N, 8)]), (True, [])])
def test_a_statue_falls_two_hexes_unless_a_wall_stops_it(ring, wall, hurt):
    ring.terrain = {2 * N: Terrain(wall=wall)}
    foes = [3 * N, 4 * N] + [2 * N] * (not wall)
    assert (tip(ring, "statue", *foes), ring.fight.props) == (hurt, {N: "rubble"})


@pytest.mark.parametrize(("effect", "fires"), [(1, [2 * N, N + NE]), (2, [2 * N, N + NE, N + NW])])
def test_a_brazier_lights_one_hex_more_than_the_effect_and_leaves_smoke(ring, effect, fires):
    tip(ring, "brazier", effect=effect)
    clouds = {at: cloud.kind for at, cloud in ring.fight.clouds.items()}
    assert (clouds, ring.fight.props) == ({N: "smoke"} | dict.fromkeys(fires, FIRE), {})


@pytest.mark.parametrize(
    ("kind", "walked_onto", "seen_past", "vaulted"),
    [
        *(
            (kind, False, True, True)
            for kind in ("crate", "barrel", "table", "brazier", "chest", "chest-open")
        ),
        *((kind, False, False, False) for kind in ("statue", "door", "locked-door")),
        *(
            (kind, True, True, False)
            for kind in ("door-open", "hay", "rubble", "trap", "trap-found")
        ),
    ],
)
def test_how_each_prop_gets_in_the_way(ring, kind, walked_onto, seen_past, vaulted):
    sal, moth = beside(ring, kind, foe_at=3 * N)
    commands = Walk(sal, N), Taunt(sal, moth), Vault(sal, 2 * N)
    assert [ring.allows(one) for one in commands] == [walked_onto, seen_past, vaulted]


@pytest.mark.parametrize(("level", "reached"), [(1, True), (2, False)])
def test_a_prop_is_used_from_within_one_level(ring, level, reached):
    ring.terrain = {N: Terrain(elevation=level)}
    sal, _ = beside(ring, "door")
    assert ring.allows(OpenDoor(sal, N)) == reached


@pytest.mark.parametrize(
    ("face", "item"),
    [*enumerate(["bandages", "salts", "salve", "smoke-pot", "oil-flask", "caltrops"], 1)],
)
def test_a_die_says_what_a_chest_holds(ring, face, item):
    sal, _ = beside(ring, "chest")
    ring.load_dice(spare=face)
    ring.do(OpenChest(sal, N))
    assert (ring[sal].items[0].item.id, ring.fight.props) == (item, {N: "chest-open"})


def test_a_known_trap_deals_four_piercing_with_no_roll_to_avoid_it(ring):
    sal, _ = beside(ring, "trap-found")
    ring.do(Walk(sal, N))
    assert (ring.blow(), [roll.name for roll in ring.rolls()]) == ((4, "Piercing"), ["Guard"])
    assert (ring[sal].conditions, ring.fight.props) == ({"prone": 1}, {})
