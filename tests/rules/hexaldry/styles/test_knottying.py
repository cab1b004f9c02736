import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.grips import free_hands
from rules.hexaldry.styles import knottying as k
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import ApplyPressure, Throw
from tests.support.ring import FAIL, NE, NW, PASS, N, sheet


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
