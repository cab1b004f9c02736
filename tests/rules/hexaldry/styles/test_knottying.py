import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.grips import free_hands
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.state import Hold
from rules.hexaldry.styles import knottying as k
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import ApplyPressure, Throw
from rules.hexaldry.techniques.trick import Trick
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet


def hold(ring, *traits, grapple=Grapple, **riders):
    """A hold of strength 8, as in the book's example."""
    sal, moth = ring.face_off(sheet(KNOTTYING, *traits, ap=12))
    command = grapple(sal, moth)
    for rider, level in riders.items():
        command = command.choose(rider, level)
    ring.load_dice(attack=(4, 2, 2), guard=FAIL)
    ring.do(command)
    return sal, moth


@pytest.mark.rule("style.pytheri-naval-knottying", "trait.painpoints")
def test_its_punches_stun(ring):
    sal, moth = ring.face_off(sheet(KNOTTYING), guard=0)
    ring.do(Punch(sal, moth))
    assert ring[moth].conditions == {"stun": 3}


@pytest.mark.rule("trait.jointlock")
def test_its_holds_are_doubled(ring):
    sal, moth = hold(ring)
    assert (ring[sal].holds[moth].strength, ring[moth][c.GRAPPLED]) == (8, 4)


@pytest.mark.rule("trait.tie-in-a-knot")
def test_the_holds_penalty_is_a_bonus_to_follow_ups(ring):
    sal, moth = hold(ring)
    assert (ring.total(Throw(sal, moth)), ring.total(ApplyPressure(sal, moth))) == (16, 16)


@pytest.mark.rule("style-rule.close-quarters-grappling")
def test_being_held_is_no_hindrance_against_the_holder(ring):
    sal, moth = ring.face_off(defender=sheet(KNOTTYING))
    ring.load_dice(attack=(6, 2, 2), guard=FAIL)
    ring.do(Grapple(sal, moth))
    assert (ring[moth][c.GRAPPLED], ring.total(Grapple(moth, sal))) == (3, 12)


@pytest.mark.rule("style-rule.grapple-a-body-part")
def test_pressure_on_a_locked_arm_injures_it(ring):
    sal, moth = hold(ring, lock=1)
    assert ring.against("Grapple") == 11
    ring.do(ApplyPressure(sal, moth))
    assert ring[moth][c.HURT_ARM] == 1


@pytest.mark.rule("style-rule.keep-the-grapple-on-a-throw")
def test_a_short_throw_can_keep_the_hold(ring):
    sal, moth = hold(ring)
    ring.load_dice(attack=(1, 4, 4), consequence=(1, 2, 3))
    ring.do(Throw(sal, moth).choose("keep-hold", 1))
    assert (ring[moth].at, ring[moth][c.PRONE], moth in ring[sal].holds) == (NE, 1, True)


@pytest.mark.rule("style-rule.grapple-bonus-to-shove", "style-rule.stunning-shove")
def test_a_shove_adds_the_holds_penalty_and_stuns(ring):
    sal, moth = hold(ring)
    ring.load_dice(attack=(2, 4, 4))
    ring.do(Shove(sal, moth))
    assert (ring[moth].at, ring[moth][c.STUN]) == (N * 4, 3)


@pytest.mark.rule("trait.twister")
def test_agility_moves_the_held_or_loosens_a_hold_by_two(ring):
    sal, moth = hold(ring)
    ring.do(k.Twister(sal, NW))
    assert (ring[moth].at, ring[sal].agility, moth in ring[sal].holds) == (NW, 2, True)
    sal, moth = ring.face_off(defender=sheet(KNOTTYING))
    ring.load_dice(guard=FAIL)
    ring.do(Grapple(sal, moth))
    ring.end_turn()
    ring.do(k.TwistFree(moth))
    assert ring[sal].holds[moth].strength == 1


@pytest.mark.rule("trait.fingerlock")
def test_a_fingerlock_holds_one_in_each_hand(ring):
    tyer = (sheet(KNOTTYING, k.FINGERLOCK), 0, 0)
    sal, *foes = ring.begin(tyer, (sheet(), 1, N), (sheet(), 1, NE))
    for foe in foes:
        ring.react(foe, None)
        ring.do(k.Fingerlock(sal, foe))
    assert list(ring[sal].holds) == foes


@pytest.mark.rule("trait.leglock")
def test_a_leglock_adds_a_die_and_leaves_the_hands_free(ring):
    sal, moth = hold(ring, k.LEGLOCK, grapple=k.Leglock)
    assert (ring[sal].holds[moth].strength, free_hands(ring[sal])) == (2 * (4 + 3), 2)


@pytest.mark.rule("trait.handcatch", "reaction.handcatch")
def test_a_handcatch_blocks_and_takes_the_arm(ring):
    sal, moth = ring.face_off(None, sheet(KNOTTYING, k.HANDCATCH), reaction="handcatch", guard=0)
    ring.do(Punch(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[moth].holds[sal].part) == (0, "arm")


@pytest.mark.rule("trait.claws-that-catch")
def test_one_ap_tightens_a_hold(ring):
    sal, moth = hold(ring, k.CLAWS)
    ring.do(k.Claws(sal, moth))
    assert (ring[sal].holds[moth].strength, ring[sal].ap) == (9, 8)


@pytest.mark.rule("technique.throw")
def test_the_books_example_of_a_throw_from_a_hold_of_eight(ring):
    sal, moth = hold(ring)
    ring[moth].guard = 0
    ring.load_dice(attack=(1, 5, 5), consequence=PASS)
    ring.do(Throw(sal, moth))
    assert ring[moth][c.WOUNDS] == 4 // 2


def test_close_quarters_and_the_knot_help_only_attacks_and_feats_against_that_one(ring):
    sal, held, other = ring.begin((sheet(KNOTTYING), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.land(Grapple(sal, held), 2, reaction=FAIL)
    ring.give(sal, c.HURT_EYE)
    ring.give(sal, SMOKED)
    assert [ring.total(Punch(sal, one)) for one in (held, other)] == [12 + 2, 12 - 4]
    assert ring.total(Trick(sal, held)) == 12 - 2
    assert ring.tally(Punch(held, sal), "Their Guard") == {"Guard": 12}


@pytest.mark.parametrize(
    ("attack", "blow", "stun"),
    [(Kick, (5, "Blunt"), 0), (Wield, (4, "Blunt"), 0), (Shove, (3, "Force"), 1)],
)
def test_kicks_and_weapons_do_not_stun_and_a_shove_stuns_by_half(ring, attack, blow, stun):
    sal, moth = ring.face_off(sheet(KNOTTYING, hand=["cudgel"]))
    ring.land(attack(sal, moth), 3)
    assert (ring.blow(), ring[moth][c.STUN]) == (blow, stun)


@pytest.mark.parametrize(
    ("level", "penalty", "injury"), [(2, 1, c.HURT_LEG), (3, 3, c.HURT_HAND), (4, 4, c.HURT_HEAD)]
)
def test_each_lock_costs_half_its_place_and_pressure_injures_it(ring, level, penalty, injury):
    sal, moth = hold(ring, lock=level)
    assert ring.against("Grapple") == 12 - penalty
    ring.do(ApplyPressure(sal, moth))
    assert ring[moth][injury] == 1


def test_a_twist_goes_to_a_free_hex_no_higher_and_out_of_reach_lets_go(ring):
    ring.terrain, ring.props = {NE: Terrain(elevation=1)}, {N + NE: "crate"}
    sal, moth = hold(ring)
    assert ring.targets(k.Twister(sal)) == {NW, N + NW, 2 * N}
    assert not ring.allows(k.Twister(sal, S))
    ring.do(k.Twister(sal, 2 * N))
    assert (ring[moth].at, ring[sal].holds, ring[moth].conditions) == (2 * N, {}, {})


def test_legs_hold_only_one_and_leave_the_hands_to_hold_another(ring):
    tyer = sheet(k.LEGLOCK, ap=12), 0, 0
    sal, first, second = ring.begin(tyer, (sheet(), 1, N), (sheet(), 1, NE))
    ring.land(Grapple(sal, second), reaction=FAIL)
    ring.land(k.Leglock(sal, first), reaction=FAIL)
    assert ring.refusal(k.Leglock(sal, second)) == "Your legs are busy"
    assert ring.allows(k.Leglock(sal, first)) and len(ring[sal].holds) == 2


@pytest.mark.parametrize(
    ("attack", "hand", "holds"), [(Kick, ["mug"], [Hold(4, 1, "leg")]), (Punch, ["chair"], [])]
)
def test_a_handcatch_takes_one_free_hand_and_does_not_catch_twice(ring, attack, hand, holds):
    sal, moth = ring.face_off(None, sheet(k.HANDCATCH, hand=hand), reaction="handcatch")
    ring.land(attack(sal, moth), guard=PASS)
    assert [*ring[moth].holds.values()] == holds
    ring.land(Punch(sal, moth), guard=PASS)
    assert not ring.rolls("Catch")
