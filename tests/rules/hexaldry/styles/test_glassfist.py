import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import SpendMotivation
from rules.hexaldry.styles import glassfist as g
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from tests.support.ring import CRIT, FAIL, PASS, sheet


@pytest.mark.rule("style.kalcmiri-glassfist", "trait.jagged-edge")
def test_guard_buys_crit_rating_for_one_roll(ring):
    sal, moth = ring.face_off(sheet(GLASSFIST))
    ring.load_dice(attack=[(2, 2, 2), (2, 2, 2)])
    ring.do(FollowUp(sal, moth).choose("jagged-edge", 2))
    assert [roll.critical for roll in ring.rolls("Follow Up")] == [True, False]
    assert ring[sal].guard == 10


def test_six_guard_buys_three_ap_once_a_turn(ring):
    sal, _ = ring.face_off(sheet(GLASSFIST))
    ring.do(g.JaggedBurst(sal))
    assert (ring[sal].guard, ring[sal].ap, ring.refusal(g.JaggedBurst(sal))) == (
        6,
        9,
        "Once a turn",
    )


@pytest.mark.rule("trait.hairline-fracture")
def test_a_blow_can_fracture_instead(ring):
    sal, moth = ring.face_off(sheet(GLASSFIST))
    ring.load_dice(attack=(4, 3, 3), guard=FAIL)
    ring.do(Punch(sal, moth).choose("hairline-fracture", 1))
    assert ring[moth].conditions == {"fracture": 2}


@pytest.mark.rule("trait.crystalize")
def test_crystalize_turns_agility_into_guard_past_the_sheets_value_for_a_turn(ring):
    sal, _ = ring.face_off(sheet(GLASSFIST))
    ring.do(g.Crystalize(sal))
    assert (ring[sal].guard, ring[sal].agility) == (18, 0)
    ring.end_turn(2)
    assert ring[sal].guard == 12


def test_motivation_cannot_be_crystalized(ring):
    sal, _ = ring.face_off(sheet(GLASSFIST))
    ring.give(sal, c.MOTIVATION)
    ring.do(SpendMotivation(sal))
    assert ring.refusal(g.Crystalize(sal)) == "A stance must open the turn"


@pytest.mark.rule("trait.sharp-edge", "condition.edge")
@pytest.mark.parametrize(
    ("dice", "bleed", "edge"), [((2, 4, 4), 1, 0), ((3, 4, 4), 0, 0), (FAIL, 0, 2), (CRIT, 0, 2)]
)
def test_the_books_example_of_two_edge(ring, dice, bleed, edge):
    sal, moth = ring.face_off(sheet(GLASSFIST), guard=0)
    ring.do(g.SharpEdge(sal))
    ring.do(g.SharpEdge(sal))
    ring.load_dice(attack=dice, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert (ring[moth][c.BLEED], ring[sal][g.EDGE], ring[sal].agility) == (bleed, edge, 1)


@pytest.mark.parametrize(("agility", "guard"), [(1, 14), (0, None)])
def test_crystalize_needs_some_agility(ring, agility, guard):
    sal, _ = ring.face_off(sheet(GLASSFIST, agility=agility))
    assert ring.allows(g.Crystalize(sal)) == bool(guard)
    if guard:
        ring.do(g.Crystalize(sal))
        assert ring[sal].guard == guard


def test_edge_stops_at_six_and_is_neither_used_nor_spent_by_a_weapon(ring):
    sal, moth = ring.face_off(sheet(GLASSFIST, agility=7, hand=["cudgel"]))
    for _ in range(6):
        ring.do(g.SharpEdge(sal))
    assert ring.refusal(g.SharpEdge(sal)) == "A die has no higher face"
    ring.land(Wield(sal, moth), 6, guard=PASS)
    assert (ring.blow(), ring[sal][g.EDGE]) == ((7, "Blunt"), 6)
    ring.land(Punch(sal, moth), 6, guard=PASS)
    assert (ring.blow(), ring[sal][g.EDGE]) == ((6, "Sharp"), 0)


@pytest.mark.parametrize(("dice", "critical"), [((2, 2, 1), True), ((2, 2, 2), False)])
def test_one_guard_widens_a_critical_by_one(ring, dice, critical):
    sal, moth = ring.face_off(sheet(GLASSFIST))
    ring.land(Punch(sal, moth).choose("jagged-edge", 1), attack=dice)
    assert (ring.rolls()[0].critical, ring[sal].guard) == (critical, 11)
