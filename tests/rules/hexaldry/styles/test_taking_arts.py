import pytest

from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.styles import taking_arts as t
from rules.hexaldry.styles.glassfist import Crystalize
from rules.hexaldry.styles.taking_arts import TAKING_ARTS, HoldThis
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, NE, PASS, N, sheet


@pytest.mark.rule(
    "style.vulpes-taking-arts",
    "style-rule.half-dmg-disorient-base",
    "style-rule.disorient-past-guard",
)
def test_a_punch_is_half_a_die_of_disorient_that_skips_guard(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS), sheet(psyche=11))
    ring.load_dice(attack=(6, 2, 2), consequence=PASS)
    ring.do(Punch(sal, moth))
    assert (ring[moth].guard, ring[moth][c.BREAKS], ring.rolls("Guard")) == (12, 3, [])


@pytest.mark.rule("style-rule.actions-are-tricks")
def test_a_punch_that_lands_is_also_a_trick_on_guard(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    ring.do(Punch(sal, moth))
    assert ring.total(Kick(sal, moth), "Their Guard") == 11


@pytest.mark.rule("trait.guardtaker")
def test_guard_that_they_lose_is_a_point_for_you(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    ring[sal].guard = 5
    ring.do(Kick(sal, moth))
    assert (ring[sal].guard, ring[moth].guard) == (6, 11)


@pytest.mark.rule("trait.pocketpilfer")
@pytest.mark.parametrize(("slot", "penalty"), [("belt", 2), ("hand", 4), ("neck", 6)])
def test_an_attack_can_lift_an_item(ring, slot, penalty):
    sal, moth = ring.face_off(sheet(TAKING_ARTS), sheet(**{slot: ["knife"]}))
    ring.load_dice(attack=PASS)
    ring.do(Punch(sal, moth).choose("pocketpilfer", 1))
    assert (ring.against("Punch"), ring[moth].items) == (12 - penalty, ())
    assert [carried.item.id for carried in ring[sal].items] == ["knife"]


@pytest.mark.rule("trait.mine-now")
@pytest.mark.parametrize(("dice", "theirs"), [((3, 3, 4), 2), ((3, 3, 2), 1)])
def test_an_advantage_is_copied_and_a_good_margin_takes_it(ring, dice, theirs):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    ring.give(moth, c.GLORY, 2)
    ring.load_dice(attack=dice)
    ring.do(Punch(sal, moth).choose("mine-now", 1))
    assert (ring[sal][c.GLORY], ring[moth][c.GLORY]) == (1, theirs)


@pytest.mark.rule("trait.here-take-this")
def test_a_trouble_can_be_shared(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    ring.give(sal, c.STAGGER, 2)
    ring.load_dice(skill=(3, 3, 3), resist=FAIL)
    ring.do(t.HereTakeThis(sal, moth, condition="stagger"))
    assert (ring[sal][c.STAGGER], ring[moth][c.STAGGER]) == (1, 1)


@pytest.mark.rule("trait.tricksters-tongue")
def test_style_stands_in_for_influence_on_an_enemy(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    assert gather(ring.fight, ring[sal], Stat.INFLUENCE, other=ring[moth]).target == 12
    assert gather(ring.fight, ring[sal], Stat.INFLUENCE).target == 10


@pytest.mark.rule("trait.mug-the-future")
def test_borrowed_ap_is_repaid_in_stun_and_has_limits(ring):
    sal, _ = ring.face_off(sheet(TAKING_ARTS, t.MUG_THE_FUTURE))
    for _ in range(3):
        ring.do(t.MugTheFuture(sal))
    assert (ring[sal].ap, ring.refusal(t.MugTheFuture(sal))) == (9, "At most 3 a turn")
    ring.end_turn(2)
    assert ring[sal].agility == 0
    assert ring.refusal(t.MugTheFuture(sal)) == "Still repaying the last loan"


@pytest.mark.rule("trait.interest-rates")
@pytest.mark.parametrize(("condition", "after"), [(c.STAGGER, 5), (c.AGGRESSION, 1)])
def test_a_trouble_grows_or_an_advantage_shrinks(ring, condition, after):
    sal, moth = ring.face_off(sheet(TAKING_ARTS, t.INTEREST_RATES))
    ring.refusal(t.InterestRates(sal, moth))
    ring.give(moth, condition, 3)
    ring.load_dice(skill=PASS)
    ring.do(t.InterestRates(sal, moth))
    assert ring[moth][condition] == after


@pytest.mark.rule("trait.five-finger-discount", "condition.control")
def test_control_spends_their_ap_on_striking_an_ally(ring):
    thief = (sheet(TAKING_ARTS, t.DISCOUNT), 0, 0)
    sal, puppet, ally = ring.begin(thief, (sheet(), 1, N), (sheet(), 1, NE))
    ring.react(ally, None)
    ring.load_dice(resist=FAIL)
    ring.do(t.FiveFingerDiscount(sal, puppet))
    assert (ring.against("Five Finger Discount"), ring[ally].guard) == (10, 11)
    ring.end_turn()
    assert ring[puppet].ap == 3


@pytest.mark.rule("trait.landgrab")
def test_a_dash_comes_with_a_free_trick(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS, t.LANDGRAB), at=N * 4)
    ring.refusal(t.Landgrab(sal, moth))
    ring.load_dice(feat=PASS, resist=FAIL)
    ring.do(Dash(sal, N * 2))
    ring.do(t.Landgrab(sal, moth))
    assert (ring[sal].ap, ring.total(Kick(sal, moth), "Their Guard")) == (6, 10)
    ring.refusal(t.Landgrab(sal, moth))


@pytest.mark.rule("trait.deep-pocket-vulpes")
def test_a_trinket_adds_up_to_three_to_one_blow(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS, t.DEEP_POCKETS), guard=0)
    ring.load_dice(spare=5, consequence=PASS)
    ring.do(t.DeepPockets(sal))
    ring.do(Kick(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[sal][t.TRINKET]) == ((3 + 2 + 3) // 2, 0)


@pytest.mark.rule("trait.mine-now")
def test_mine_now_copies_the_stance_of_their_last_turn(ring):
    sal, moth = ring.face_off(sheet("vulpes-taking-arts"), sheet("kalcmiri-glassfist"), opener=1)
    ring.do(Crystalize(moth))
    ring.end_turn()
    ring.react(moth, None)
    ring.do(Punch(sal, moth).choose("mine-now", 1))
    assert (ring[sal].guard, ring[sal].agility) == (18, 0)


@pytest.mark.rule("trait.here-take-this")
def test_a_thing_pressed_into_their_hand_fills_it(ring):
    sal, moth = ring.face_off(sheet("vulpes-taking-arts", pocket=["brick"]))
    ring.load_dice(resist=FAIL)
    ring.do(HoldThis(sal, moth))
    assert (ring[sal].items, [item.id for item in ring[moth].in_hand]) == ((), ["brick"])
    assert ring[moth][c.OFF_BALANCE]
