"""What the log is told of a roll, and how far stacks can rise."""

import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Gain
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import CRIT, FAIL, FUMBLE, PASS


def test_a_roll_is_logged_with_its_dice_total_target_and_margin(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=(2, 3, 4), guard=FAIL, consequence=PASS)
    ring.do(Punch(sal, moth))
    punch, guard = ring.rolls()[:2]
    assert (punch.who, punch.dice, punch.total, punch.against) == (sal, (2, 3, 4), 9, 12)
    assert (punch.margin, punch.success, punch.critical) == (3, True, False)
    assert (guard.who, guard.total, guard.success) == (moth, 16, False)


def test_only_an_attacks_first_die_is_shown_as_damage(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(reaction=FAIL)
    ring.do(Punch(sal, moth))
    assert [roll.damage_die for roll in ring.rolls()[:3]] == [True, False, False]


def test_stacks_stop_at_their_limit_and_at_none(ring):
    sal, _ = ring.face_off()
    held = []
    for amount in (3, 3, 1, -2, -9):
        Gain(ring[sal], c.CUNNING, amount).apply(ring.fight)
        held.append(ring[sal][c.CUNNING])
    assert held == [3, 5, 5, 3, 0]
    assert c.CUNNING.id not in ring[sal].conditions


@pytest.mark.parametrize(
    ("dice", "verdict", "margin"),
    [
        ((3, 3, 3), "made-by", 3),
        ((4, 4, 4), "just-made", 0),
        ((5, 5, 4), "failed-by", 2),
        (CRIT, "critical-success", 9),
        (FUMBLE, "critical-failure", 6),
    ],
)
def test_the_log_says_how_a_roll_went(ring, dice, verdict, margin):
    sal, moth = ring.face_off()
    ring.load_dice(attack=dice)
    ring.do(Punch(sal, moth))
    roll = ring.rolls("Punch")[0]
    assert (roll.verdict, roll.margin, roll.critical) == (verdict, margin, dice in (CRIT, FUMBLE))
