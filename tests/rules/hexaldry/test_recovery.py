"""The edges of Power Through, Staunch and Guard up."""

import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.techniques.recovery import Bandage, GuardUp, PowerThrough, Staunch
from tests.support.ring import FAIL, PASS, sheet


def troubled(ring, condition, stacks):
    sal, _ = ring.face_off(sheet(focus=12))
    ring.give(sal, condition, stacks)
    ring[sal].guard = 5
    return ring[sal], PowerThrough(sal, condition=condition.id)


@pytest.mark.parametrize(
    ("dice", "eased", "guard"), [((4, 4, 4), 1, 5), ((3, 3, 2), 4, 5), ((3, 2, 2), 5, 6)]
)
def test_powering_through_eases_by_the_margin_and_five_restores_guard(ring, dice, eased, guard):
    me, command = troubled(ring, c.SHOCK, 6)
    ring.load_dice(will=dice)
    ring.do(command)
    assert (ring.against("Power Through"), 6 - me[c.SHOCK], me.guard) == (12, eased, guard)


@pytest.mark.parametrize(("condition", "drained"), [(c.TERROR, 1), (c.BREAKS, 1), (c.PAIN, 0)])
def test_failing_drains_only_when_the_trouble_is_of_the_mind(ring, condition, drained):
    me, command = troubled(ring, condition, 1)
    ring.load_dice(will=FAIL)
    ring.do(command)
    assert (me[condition], me[c.DRAINED]) == (1, drained)


def test_eased_wounds_leave_bruises_and_then_there_is_nothing_to_ease(ring):
    me, command = troubled(ring, c.WOUNDS, 2)
    ring.load_dice(will=PASS)
    ring.do(command)
    assert (me[c.WOUNDS], me[c.BRUISES], me[c.WEARY]) == (0, 2, 0)
    assert ring.refusal(command) == "Nothing to Power Through"


def test_each_stack_of_bleed_is_staunched_once_and_a_bandage_ends_them_all(ring):
    me, _ = troubled(ring, c.BLEED, 2)
    ring.do(Staunch(me.id))
    ring.do(Staunch(me.id))
    assert ring.refusal(Staunch(me.id)) == "It is all staunched this turn"
    ring.do(Bandage(me.id))
    assert (me[c.BLEED], me.ap) == (0, 1)


def test_guard_up_stops_at_full(ring):
    sal, _ = ring.face_off()
    ring[sal].guard -= 1
    ring.do(GuardUp(sal))
    assert ring.refusal(GuardUp(sal)) == "Guard is full"
