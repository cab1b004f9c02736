import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import SpendMotivation
from rules.hexaldry.styles import glassfist as g
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.techniques.punch import FollowUp, Punch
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
