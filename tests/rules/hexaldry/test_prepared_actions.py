"""What sets off a prepared action, what does not, and each response."""

import pytest

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.hexaldry.reactions.prepared import Prepare, Trigger
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, SE, N, S, sheet


def lying_in_wait(ring, **choices):
    sal, moth = ring.face_off(at=3 * N)
    ring.do(Prepare(sal, **choices))
    ring.end_turn()
    ring.load_dice(feat=PASS, guard=FAIL, resist=FAIL)
    return sal, moth


def test_it_waits_until_the_enemy_is_within_reach(ring):
    sal, moth = lying_in_wait(ring)
    ring.do(Walk(moth, 2 * N))
    assert not ring.rolls()
    ring.do(Walk(moth, N))
    assert [roll.who for roll in ring.rolls("Punch")] == [sal]


def test_an_ally_does_not_set_it_off(ring):
    sal, friend, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, 2 * S), (sheet(), 1, 6 * N))
    ring.do(Prepare(sal))
    ring.do(Walk(friend, SE))
    assert ring[sal].prepared and not ring.rolls()


@pytest.mark.parametrize("trigger", [Trigger.ATTACKED, Trigger.DEFENDED])
def test_an_approach_does_not_set_off_another_trigger(ring, trigger):
    sal, moth = lying_in_wait(ring, trigger=trigger)
    ring.do(Walk(moth, N))
    assert (ring.rolls(), ring[sal].prepared.trigger) == ([], trigger)


def test_a_failed_reaction_does_not_set_off_a_counter(ring):
    sal, moth = lying_in_wait(ring, trigger=Trigger.DEFENDED)
    ring.do(Walk(moth, N))
    ring.load_dice(reaction=FAIL, guard=PASS)
    ring.do(Punch(moth, sal))
    assert [roll.who for roll in ring.rolls("Punch")] == [moth]


def test_a_prepared_shove_meets_the_enemy(ring):
    sal, moth = lying_in_wait(ring, response="shove")
    ring.do(Walk(moth, N))
    assert [roll.who for roll in ring.rolls("Shove")] == [sal]


def test_falling_back_opens_the_gap_again(ring):
    sal, moth = lying_in_wait(ring, response="fall-back")
    ring.do(Walk(moth, N))
    assert distance(ring[sal].at, ring[moth].at) > 1


def test_only_one_action_is_prepared_at_a_time(ring):
    sal, _ = ring.face_off()
    ring.do(Prepare(sal))
    assert ring.refusal(Prepare(sal, response="shove")) == "Already prepared"


@pytest.mark.parametrize(("response", "at"), [("attack", 2 * N), ("shove", N)])
def test_a_prepared_spear_meets_them_at_its_reach_and_a_shove_at_arms_length(ring, response, at):
    sal, moth = ring.face_off(sheet(hand=["spear"], reaction=12), at=3 * N)
    ring.do(Prepare(sal, response=response))
    ring.end_turn()
    for step in (2 * N, N):
        ring.do(Walk(moth, step))
        assert len(ring.told("was-ready-for-that")) == (step == at)


@pytest.mark.parametrize(
    ("walls", "at", "facing"), [([], 2 * N, 4), ([2 * N], N + NW, 3), ([2 * N, N + NW], N + NE, 5)]
)
def test_slipping_behind_takes_the_back_or_else_a_flank(ring, walls, at, facing):
    ring.terrain = dict.fromkeys(walls, Terrain(wall=True))
    sal, moth = lying_in_wait(ring, response="slip-behind-them", trigger=Trigger.ATTACKED)
    ring[moth].at, ring.fight.standing = N, {0: sal, N: moth}
    ring.do(Punch(moth, sal))
    assert (ring[sal].at, ring[sal].facing) == (at, facing)


def test_the_held_cannot_slip_behind(ring):
    sal, moth = lying_in_wait(ring, response="slip-behind-them", trigger=Trigger.DEFENDED)
    ring.do(Walk(moth, N))
    ring.land(Grapple(moth, sal), 1, reaction=FAIL)
    ring.load_dice(reaction=PASS)
    ring.do(Punch(moth, sal))
    assert (ring[sal].at, ring[sal].prepared) == (0, None)


def test_an_approach_that_wins_the_initiative_is_answered_only_after_its_attack(ring):
    sal, moth = lying_in_wait(ring)
    ring.load_dice(feat=FAIL)
    ring.do(Walk(moth, N))
    ring.do(SizeUp(moth, sal))
    assert ring[sal].prepared
    ring.do(Punch(moth, sal))
    assert ([roll.who for roll in ring.rolls("Punch")], ring[sal].prepared) == ([moth, sal], None)
