import pytest

from rules.engine.events import Acted
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.offers import menu
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.influence import Steady, Taunt
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.styles import taking_arts as t
from rules.hexaldry.styles.glassfist import Crystalize
from rules.hexaldry.styles.shatterhands import SHATTERHANDS, CentreSelf
from rules.hexaldry.styles.taking_arts import TAKING_ARTS, HoldThis
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from rules.hexaldry.techniques.walk import Face
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet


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


def test_a_thiefs_weapon_works_as_usual_and_a_punch_that_costs_no_guard_takes_none(ring):
    sal, moth = ring.face_off(sheet(TAKING_ARTS, hand=["cudgel"]))
    ring[sal].guard = 5
    ring.land(Wield(sal, moth), 2)
    assert (ring.blow(), ring[sal].guard, ring[moth].conditions) == (
        (3, "Blunt"),
        6,
        {"stagger": 1},
    )
    ring.land(Punch(sal, moth), 2)
    assert (ring.blow(), ring[sal].guard) == ((1, "Disorient"), 6)


@pytest.mark.parametrize(("dice", "stolen"), [({"guard": PASS}, ["rope"]), ({"attack": FAIL}, [])])
def test_the_chosen_item_is_lifted_by_any_blow_that_lands(ring, dice, stolen):
    sal, moth = ring.face_off(sheet(t.POCKETPILFER), sheet(hand=["knife"], belt=["rope"]))
    ring.land(Punch(sal, moth).choose("pocketpilfer", 2), **dice)
    assert [one.item.id for one in ring[sal].items] == stolen


def test_a_follow_up_steals_the_only_item_once_and_then_takes_no_penalty_for_it(ring):
    sal, moth = ring.face_off(sheet(t.POCKETPILFER), sheet(belt=["rope"]))
    ring.land(FollowUp(sal, moth).choose("pocketpilfer", 1), attack=[PASS] * 2)
    assert ([roll.against for roll in ring.rolls("Follow Up")], len(ring[sal].items)) == ([7, 9], 1)


@pytest.mark.parametrize(
    ("dice", "mine", "theirs"), [((2, 2, 2), 1, 2), ((2, 2, 1), 1, 1), (FAIL, 0, 2)]
)
def test_mine_now_takes_the_chosen_boon_at_a_margin_of_three_on_the_first_strike(
    ring, dice, mine, theirs
):
    sal, moth = ring.face_off(sheet(t.MINE_NOW))
    ring.give(moth, c.GLORY)
    ring.give(moth, c.MOTIVATION, 2)
    ring.land(FollowUp(sal, moth).choose("mine-now", 2), attack=[dice, PASS], guard=PASS)
    assert (ring.against("Follow Up"), ring[sal][c.MOTIVATION], ring[moth][c.MOTIVATION]) == (
        8,
        mine,
        theirs,
    )


def test_a_stance_is_copied_once_a_turn_and_only_if_it_was_taken(ring):
    sal, moth = ring.face_off(sheet(t.MINE_NOW), sheet(SHATTERHANDS), opener=1)
    attack = Punch(sal, moth).choose("mine-now", 1)
    ring.do(Face(moth, 4))
    ring.end_turn()
    assert not ring.allows(attack)
    ring.end_turn()
    ring.do(CentreSelf(moth))
    ring.end_turn()
    ring[sal].focus = 5
    for _ in range(2):
        ring.land(attack, 2, reaction=FAIL, guard=PASS)
    assert (ring[sal].focus, ring[sal].agility) == (6, 3)


@pytest.mark.parametrize(
    ("held", "dice", "mine", "theirs"), [(3, (3, 3, 4), 3, 1), (3, PASS, 2, 2), (1, PASS, 0, 1)]
)
def test_a_trouble_is_shared_by_the_margin_and_no_more_than_is_held(ring, held, dice, mine, theirs):
    sal, moth = ring.face_off(sheet(TAKING_ARTS))
    assert ring.refusal(t.HereTakeThis(sal, moth)) == "You have no trouble to share"
    ring.give(sal, c.BLEED, held)
    (share,) = (one for one in menu(ring.fight, ring[sal]) if isinstance(one, t.HereTakeThis))
    ring.load_dice(skill=dice, resist=FAIL)
    ring.do(share.at(moth))
    assert (ring[sal][c.BLEED], ring[moth][c.BLEED], ring.against("Psyche")) == (mine, theirs, 12)


def test_the_least_missed_thing_is_pressed_on_them_first_and_needs_room(ring):
    sal, moth = ring.face_off(
        sheet(TAKING_ARTS, hand=["knife"], belt=["chair"]), sheet(hand=["mug"])
    )
    assert ring.refusal(HoldThis(sal, moth)) == "Their hands are full"
    ring.load_dice(resist=FAIL)
    ring.do(HoldThis(sal, moth, pick=1))
    assert [item.id for item in ring[moth].in_hand] == ["mug", "knife"]


def test_the_tongue_never_lowers_influence_nor_helps_a_friend_or_another_skill(ring):
    for influence in (10, 14):
        ring.begin(
            (sheet(TAKING_ARTS, influence=influence), 0, 0), (sheet(), 0, S), (sheet(), 1, N)
        )
        totals = [ring.total(one) for one in (Taunt(0, 2), Steady(0, 1), SizeUp(0, 2))]
        assert totals == [max(12, influence), influence, 10]


def test_a_loan_is_repaid_once_and_then_another_can_be_had(ring):
    sal, _ = ring.face_off(sheet(t.MUG_THE_FUTURE))
    ring.do(t.MugTheFuture(sal))
    for agility in (2, 3):
        ring.end_turn(2)
        assert (ring[sal].agility, ring.allows(t.MugTheFuture(sal))) == (agility, agility == 3)


@pytest.mark.parametrize(("chosen", "after"), [("", (6, 3, 2)), ("glory", (6, 2, 1))])
def test_interest_goes_on_the_first_trouble_that_can_grow_or_on_what_is_chosen(ring, chosen, after):
    sal, moth = ring.face_off(sheet(t.INTEREST_RATES))
    ring[moth].conditions |= {"fracture": 6, "pain": 2, "glory": 2}
    assert not ring.allows(t.InterestRates(sal, moth, condition="fracture"))
    ring.load_dice(resist=FAIL)
    ring.do(t.InterestRates(sal, moth, condition=chosen))
    assert tuple(ring[moth].conditions.values()) == after


def test_a_puppet_steps_one_hex_for_one_ap_or_strikes_one_ally_beside_it(ring):
    others = (sheet(), 1, N), (sheet(), 1, 3 * N), (sheet(), 1, NE), (sheet(), 1, NW)
    sal, puppet, _, first, _ = ring.begin((sheet(t.DISCOUNT), 0, 0), *others)
    ring.load_dice(resist=[FAIL, FAIL])
    events = ring.do(t.FiveFingerDiscount(sal, puppet))
    assert [one.target for one in events if isinstance(one, Acted)] == [puppet, first]
    ring.do(t.FiveFingerDiscount(sal, puppet, order=2))
    assert (ring[puppet].at, ring[puppet][t.CONTROL]) == (N + NE, 3 + 1)


@pytest.mark.parametrize(("face", "bonus"), [(1, 1), (2, 1), (3, 2), (6, 3)])
def test_a_trinket_is_half_a_die_and_is_kept_until_a_blow_lands(ring, face, bonus):
    sal, moth = ring.face_off(sheet(t.DEEP_POCKETS))
    ring.load_dice(spare=face)
    ring.do(t.DeepPockets(sal))
    ring.land(Punch(sal, moth), attack=FAIL)
    assert (ring[sal][t.TRINKET], ring.refusal(t.DeepPockets(sal))) == (
        bonus,
        "Use the last one first",
    )
