import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.techniques.grapple import BreakFree, Grapple, Wriggle
from rules.hexaldry.techniques.kick import Kick, RoundHouse, SnapKick
from rules.hexaldry.techniques.locations import LOCATIONS
from rules.hexaldry.techniques.punch import FollowUp, Punch
from rules.hexaldry.techniques.shove import Shove, Tackle
from rules.hexaldry.techniques.throw import ApplyPressure, Dirtnap, Takedown, Throw
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import CRIT, FAIL, NE, NW, PASS, N, S, sheet

SIX = (6, 1, 1)


@pytest.mark.rule("technique.follow-up")
@pytest.mark.parametrize(("strikes", "target"), [(2, 9), (3, 6)])
def test_a_follow_up_is_several_worse_strikes_for_one_action(ring, strikes, target):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[PASS] * 3, guard=[PASS] * 3)
    ring.do(FollowUp(sal, moth, strikes=strikes))
    assert (ring.against("Follow Up"), ring[moth].guard, ring[sal].ap) == (target, 12 - strikes, 3)
    ring.give(sal, c.STAGGER)
    assert ring.refusal(FollowUp(sal, moth)) == "Not while Staggered"


@pytest.mark.rule("technique.kick")
def test_a_kick_is_harder_hits_harder_and_a_miss_may_fall(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[(4, 2, 2), FAIL], guard=FAIL, feat=FAIL)
    ring.do(Kick(sal, moth))
    assert (ring.against("Kick"), ring[moth].guard) == (10, 9)
    ring.do(Kick(sal, moth))
    assert ring[sal][c.PRONE]


@pytest.mark.rule("rule.kick-momentum-and-height")
def test_a_run_up_and_height_each_add_to_a_kick(ring):
    ring.terrain = {at: Terrain(elevation=1) for at in (0, N, N * 2, N * 3)}
    sal, moth = ring.face_off(at=N * 4)
    ring.do(Walk(sal, N * 3))
    assert ring.tally(Kick(sal, moth), "Blunt") == {"Kick": 2, "High ground": 1, "Momentum": 1}


@pytest.mark.rule("technique.snap-kick")
def test_a_snap_kick_follows_a_punch_for_two_ap_and_no_bolster(ring):
    sal, moth = ring.face_off()
    ring.refusal(SnapKick(sal, moth))
    ring.do(Punch(sal, moth))
    ring.refusal(SnapKick(sal, moth, bolster=1))
    ring.do(SnapKick(sal, moth))
    assert (ring[sal].ap, ring[moth].guard) == (1, 10)


def test_a_snap_kick_also_follows_a_block(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.do(Punch(sal, moth))
    ring.end_turn()
    ring.do(SnapKick(moth, sal))
    assert ring[moth].ap == 4


@pytest.mark.rule("technique.round-house-kick")
def test_a_round_house_doubles_the_next_kick_and_lowers_defences(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[(3, 2, 2), (3, 3, 4)], guard=FAIL)
    ring.do(RoundHouse(sal))
    ring.do(Kick(sal, moth))
    assert (ring.against("Guard"), ring[moth].guard) == (12 - 3, 12 - 5)


@pytest.mark.rule("technique.shove", "damage.force")
@pytest.mark.parametrize(("guard", "hexes"), [(FAIL, 3), (PASS, 1)])
def test_a_shove_moves_a_hex_for_each_grit_threshold(ring, guard, hexes):
    sal, moth = ring.face_off()
    ring.load_dice(attack=SIX, guard=guard)
    ring.do(Shove(sal, moth))
    assert ring[moth].at == N * (1 + hexes)
    assert ring[moth][c.PRONE] == (guard == FAIL)
    assert guard == PASS or ring.against("Keep footing") == 10 - hexes
    assert not ring[moth][c.STAGGER] + ring[moth][c.WOUNDS]


@pytest.mark.rule("rule.collisions")
def test_each_hex_not_travelled_hurts_both_parties(ring):
    sal, moth, behind = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, N * 3))
    ring.react(moth, None)
    ring[moth].guard = ring[behind].guard = 0
    ring.load_dice(attack=SIX)
    ring.do(Shove(sal, moth))
    assert (ring[moth].at, ring[behind].at) == (N * 2, N * 3)
    assert (ring[moth][c.WOUNDS], ring[behind][c.WOUNDS]) == (2, 2)


def test_a_shove_off_a_ledge_is_a_fall(ring):
    ring.terrain = dict.fromkeys((0, N), Terrain(elevation=3))
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(spare=[4, 2], consequence=PASS, feat=FAIL)
    ring.do(Shove(sal, moth))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N * 2, 3, 1)


def test_a_shove_into_water_halves_guard(ring):
    ring.terrain = {N * 2: Terrain(water=True)}
    sal, moth = ring.face_off(guard=11)
    ring.do(Shove(sal, moth))
    assert (ring[moth].guard, ring[moth][c.PRONE]) == (5, 1)


@pytest.mark.rule("technique.tackle")
def test_a_tackle_adds_grit_and_takes_the_hex_or_ends_on_the_floor(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=(2, 4, 4), guard=FAIL)
    ring.do(Tackle(sal, moth))
    assert (ring[sal].at, ring[moth].at) == (N, N * 3)
    sal, moth = ring.face_off()
    ring.load_dice(attack=FAIL)
    ring.do(Tackle(sal, moth))
    assert (ring[sal].at, ring[sal][c.PRONE]) == (0, 1)


@pytest.mark.rule("technique.trick")
def test_a_trick_lowers_the_next_roll_of_a_stat_by_its_margin(ring):
    sal, moth = ring.face_off()
    ring.load_dice(skill=(3, 3, 2), resist=FAIL)
    ring.do(Trick(sal, moth))
    ring.load_dice(guard=PASS)
    ring.do(Punch(sal, moth))
    assert (ring.against("Guard"), ring.total(Punch(sal, moth), "Their Guard")) == (8, 11)


def test_of_two_tricks_on_one_stat_only_the_stronger_counts(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.load_dice(reaction=[CRIT, CRIT])
    ring.do(Punch(sal, moth))
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Guard") == 12 - 3


def grapple(ring, attacker=None):
    sal, moth = ring.face_off(attacker or sheet(ap=12))
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Grapple(sal, moth))
    return sal, moth


@pytest.mark.rule("technique.grapple", "condition.grappled")
def test_a_hold_pins_and_hinders_by_its_strength_over_grit(ring):
    sal, moth = grapple(ring)
    ring.end_turn()
    assert (ring[sal].holds[moth].strength, ring.total(Punch(moth, sal))) == (6, 9)
    assert ring.refusal(Walk(moth, N * 2)) == "Held in a grapple"
    assert ring.total(Punch(moth, sal), "Their Parry") == 10


@pytest.mark.rule("technique.break-free")
def test_agility_loosens_a_hold_and_a_roll_breaks_it(ring):
    sal, moth = grapple(ring)
    ring.end_turn()
    ring.do(Wriggle(moth))
    assert (ring[sal].holds[moth].strength, ring[moth][c.GRAPPLED]) == (5, 2)
    ring.do(BreakFree(moth))
    assert (ring[sal].holds, ring[moth][c.GRAPPLED]) == ({}, 0)


def test_walking_off_lets_go(ring):
    sal, moth = grapple(ring)
    ring.do(Walk(sal, S))
    assert not ring[moth][c.GRAPPLED]


@pytest.mark.rule("reach.excess-reach")
def test_a_kick_is_awkward_in_a_grapple(ring):
    sal, moth = grapple(ring)
    assert ring.total(Kick(sal, moth)) == 12 - 2 - 2


@pytest.mark.rule("technique.takedown", "condition.floored")
def test_a_takedown_follows_a_grapple_and_floors_them_beside_you(ring):
    sal, moth = grapple(ring)
    ring.do(Takedown(sal, moth, turn=2))
    assert (ring[moth].at, ring[moth][c.PRONE], ring[sal].ap) == (NE, 1, 8)
    assert ring.refusal(Takedown(sal, moth)) == "Must follow a Grapple"


@pytest.mark.rule("technique.apply-pressure")
def test_pressure_deals_its_margin_once_a_turn(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(feat=(3, 3, 2))
    ring.do(ApplyPressure(sal, moth))
    assert ring[moth][c.WOUNDS] == 2
    assert ring.refusal(ApplyPressure(sal, moth)) == "Once a turn on each target"


@pytest.mark.rule("technique.throw")
def test_a_throw_deals_at_least_the_holds_penalty_and_hurls_them_prone(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(attack=(1, 4, 4))
    ring.do(Throw(sal, moth, turn=-1))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N + NW * 3, 1, 1)
    assert not ring[sal].holds


@pytest.mark.rule("technique.dirtnap")
def test_a_dirtnap_turns_the_throws_hexes_into_damage(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(consequence=PASS)
    ring.do(Dirtnap(sal, moth))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N, (3 + 3) // 2, 1)


def aimed(sal, moth, place):
    return Punch(sal, moth).choose("hit-location", list(LOCATIONS).index(place) + 1)


@pytest.mark.rule("rule.hit-locations")
@pytest.mark.parametrize(
    ("place", "penalty", "injury"),
    [
        pytest.param("arm", 2, c.HURT_ARM, marks=pytest.mark.rule("location.limbs")),
        ("leg", 2, c.HURT_LEG),
        pytest.param("hand", 4, c.HURT_HAND, marks=pytest.mark.rule("location.hands-and-feet")),
        ("foot", 4, c.HURT_LEG),
        pytest.param("fingers", 6, c.HURT_HAND, marks=pytest.mark.rule("location.extremities")),
        pytest.param("head", 8, c.HURT_HEAD, marks=pytest.mark.rule("location.head")),
        pytest.param("eye", 10, c.HURT_EYE, marks=pytest.mark.rule("location.eye")),
    ],
)
def test_an_aimed_blow_that_tells_injures_the_place(ring, place, penalty, injury):
    sal, moth = ring.face_off(sheet(style=18))
    ring.load_dice(attack=SIX, guard=FAIL, consequence=PASS)
    ring.do(aimed(sal, moth, place))
    assert (ring.against("Punch"), ring[moth][injury]) == (18 - penalty, 1)


@pytest.mark.rule("rule.location-effects")
def test_a_small_place_wounds_easily_but_only_once(ring):
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(attack=[(1, 3, 3), SIX], consequence=[PASS, PASS])
    for wounds in (1, 2):
        ring.do(aimed(sal, moth, "hand"))
        assert ring[moth][c.WOUNDS] == wounds
    ring.end_turn()
    assert ring.refusal(Grapple(moth, sal)) == "Needs both hands free"


@pytest.mark.rule("technique.improvise")
def test_riders_are_bought_with_a_penalty_and_add_up(ring):
    sal, moth = ring.face_off()
    attack = Punch(sal, moth).choose("drive-back", 2).choose("upset", 1).choose("damage-type", 1)
    ring.load_dice(attack=(4, 1, 1), guard=FAIL, feat=PASS)
    ring.do(attack)
    assert (ring.against("Punch"), ring[moth].at) == (12 - 2 - 1 - 1, N * 3)
    assert ring[moth].conditions == {"stun": 2, "off-balance": 1}


def test_a_sweep_is_one_roll_against_the_hexes_on_either_side(ring):
    sal, *foes = ring.begin((sheet(), 0, 0), *((sheet(), 1, at) for at in (N, NE, S)))
    for foe in foes:
        ring.react(foe, None)
    ring.load_dice(attack=[PASS, FAIL])
    ring.do(Punch(sal, foes[0]).choose("sweep", 1))
    assert [ring[foe].guard for foe in foes] == [11, 11, 12]


@pytest.mark.rule("technique.broad-swings")
def test_a_broad_swing_lands_easily_but_is_easy_to_stop(ring):
    sal, moth = ring.face_off(reaction="block")
    swing = Punch(sal, moth).choose("broad-swing", 1)
    assert (ring.total(swing), ring.total(swing, "Their Block")) == (16, 16)
    ring.refusal(swing.choose("upset", 1))
    ring.refusal(FollowUp(sal, moth).choose("broad-swing", 1))
    ring.react(moth, "parry")
    ring.load_dice(attack=PASS, reaction=(4, 4, 4))
    ring.do(swing)
    assert ring[moth].guard == 12


@pytest.mark.rule("technique.trick")
def test_tricks_on_one_stat_do_not_pile_up_and_fade_after_the_targets_turn(ring):
    sal, moth = ring.face_off()
    ring.load_dice(skill=[(3, 3, 4)] * 2, resist=[FAIL] * 2)
    for _ in range(2):
        ring.do(Trick(sal, moth, stat="style"))
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 12 - 2
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 12
