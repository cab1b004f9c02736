"""The limits that close exploits. Those of one Style or Mask are tested with it."""

import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Gain
from rules.hexaldry.reactions.ready import BolsterReaction
from rules.hexaldry.techniques.punch import FollowUp, Punch
from rules.hexaldry.techniques.recovery import SpendFocus
from tests.support.ring import sheet


def test_nothing_can_be_tried_against_less_than_three(ring):
    sal, moth = ring.face_off(sheet(style=8))
    assert ring.refusal(FollowUp(sal, moth, strikes=3)) == "Too hard: the roll would be against 2"


def test_a_follow_up_stops_at_three_strikes(ring):
    sal, moth = ring.face_off(sheet(style=30))
    assert ring.refusal(FollowUp(sal, moth, strikes=4)) == "Strikes cannot be 4"


def test_a_bolster_stops_at_three_and_never_makes_a_critical(ring):
    sal, moth = ring.face_off(sheet(agility=12))
    assert ring.refusal(Punch(sal, moth, bolster=4)) == "Bolster is at most +3"
    ring.load_dice(attack=(1, 2, 2))
    ring.do(Punch(sal, moth, bolster=3))
    assert (ring.against("Punch"), ring.rolls("Punch")[0].critical) == (15, False)
    for _ in range(3):
        ring.do(BolsterReaction(sal))
    assert ring.refusal(BolsterReaction(sal)) == "Bolster is at most +3"


def test_crit_rating_stops_at_four(ring):
    sal, moth = ring.face_off()
    check = Punch(sal, moth).check(ring.fight)
    check.crit = 9
    ring.load_dice(attack=[(3, 3, 2)])
    assert (check.odds.crit, check.roll().critical) == (4, True)


def test_focus_buys_three_ap_a_turn_and_none_for_rank_and_file(ring):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True))
    for _ in range(3):
        ring.do(SpendFocus(sal))
    assert ring.refusal(SpendFocus(sal)) == "At most 3 a turn"
    ring.end_turn()
    ring.refusal(SpendFocus(moth))


@pytest.mark.parametrize("condition", [c.CUNNING, c.MOTIVATION])
def test_cunning_and_motivation_stop_at_five(ring, condition):
    sal, _ = ring.face_off()
    Gain(ring[sal], condition, 9).apply(ring.fight)
    assert ring[sal][condition] == 5


def test_the_crowds_aggression_cannot_be_dropped(ring):
    sal, _ = ring.face_off(crowd=True)
    ring.end_turn(2)
    Gain(ring[sal], c.AGGRESSION, -1).apply(ring.fight)
    assert ring[sal][c.AGGRESSION] == 1
