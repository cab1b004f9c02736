import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.grips import free_hands
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.styles import boxing as b
from rules.hexaldry.styles.boxing import BOXING
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick, RoundHouse
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, PASS, S, sheet


@pytest.mark.rule("style.vanadian-boxing", "trait.wind-up")
def test_winding_up_trades_hit_for_damage(ring):
    sal, moth = ring.face_off(sheet(BOXING), guard=0)
    ring.load_dice(attack=(3, 3, 3), consequence=PASS)
    ring.do(Punch(sal, moth).choose("wind-up", 3))
    assert (ring.against("Punch"), ring[moth][c.WOUNDS]) == (9, 3)


@pytest.mark.rule("style-rule.no-kicks")
def test_boxers_do_not_kick(ring):
    sal, moth = ring.face_off(sheet(BOXING))
    assert ring.refusal(Kick(sal, moth)) == "Boxers do not kick"


@pytest.mark.rule("trait.hard-style")
def test_a_block_overflows_onto_the_attacker(ring):
    sal, moth = ring.face_off(defender=sheet(BOXING), reaction="block")
    ring[sal].guard = 0
    ring.load_dice(reaction=PASS)
    ring.do(Punch(sal, moth))
    assert ring[sal][c.WOUNDS] == (7 - 3) // 2


@pytest.mark.rule("trait.i-didnt-hear-no-bell", "trait.sting-like-a")
def test_penalties_are_ignored_or_turned_into_damage_but_not_both(ring):
    sal, moth = ring.face_off(sheet(BOXING))
    ring.give(sal, c.STAGGER, 2)
    punch = Punch(sal, moth)
    ring.do(b.Sting(sal))
    assert (ring.total(punch), ring.total(punch, "Blunt")) == (10, 2)
    ring.do(b.NoBell(sal))
    assert (ring.total(punch), ring.total(punch, "Blunt"), ring[sal].ap) == (12, 0, 4)


@pytest.mark.rule("trait.sheer-bloody-determination")
def test_determination_trades_the_rp_for_three_ap_once(ring):
    sal, _ = ring.face_off(sheet(BOXING))
    ring.do(b.Determination(sal))
    assert (ring[sal].ap, ring[sal].ready) == (9, False)
    assert ring.refusal(Ready(sal, kind="block")) == "The RP is spent"
    assert ring.refusal(b.Determination(sal)) == "Once a turn"


@pytest.mark.rule("trait.just-stand-there")
def test_standing_there_buys_guard_with_ap(ring):
    sal, _ = ring.face_off(sheet(BOXING, b.STAND_THERE))
    ring[sal].guard = 4
    ring.refusal(b.CoverUp(sal))
    ring.do(b.StandThere(sal))
    ring.do(b.CoverUp(sal))
    assert (ring[sal].guard, ring[sal].ap) == (6, 5)
    ring.refusal(Walk(sal, S))


@pytest.mark.rule("trait.born-to-block")
def test_determination_leaves_a_block_rolled_on_guard(ring):
    sal, moth = ring.face_off(sheet(BOXING, b.BORN_TO_BLOCK))
    ring[sal].guard = 9
    ring.do(b.Determination(sal))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Born to Block") == 9
    ring.end_turn()
    assert ring[sal].reaction.kind == "block"


@pytest.mark.rule("trait.the-clincher", "style-rule.uppercut")
def test_a_clinch_takes_one_hand_and_sets_up_an_uppercut(ring):
    sal, moth = ring.face_off(sheet(BOXING, b.CLINCHER))
    ring.load_dice(attack=(6, 2, 2), guard=FAIL)
    ring.do(b.Clinch(sal, moth))
    assert (ring[sal].holds[moth].strength, free_hands(ring[sal])) == (3, 1)
    uppercut = Punch(sal, moth).choose("wind-up", 1)
    assert (ring.total(uppercut, "Blunt"), uppercut.check(ring.fight).crit) == (2, 1)


@pytest.mark.rule("trait.hardest-style")
def test_guard_buys_one_attack_a_turn_and_winding_up_adds_crit(ring):
    sal, moth = ring.face_off(sheet(BOXING, b.HARDEST_STYLE))
    ring.load_dice(attack=(2, 2, 2))
    ring.do(b.HardestPunch(sal, moth).choose("wind-up", 2))
    assert (ring[sal].guard, ring[sal].ap, ring.rolls()[0].critical) == (6, 6, True)
    assert ring.refusal(b.HardestPunch(sal, moth)) == "Once a turn"


@pytest.mark.parametrize(
    ("reaction", "die", "back"), [("block", 3, [4]), ("block", 6, [1]), ("parry", 3, [])]
)
def test_only_a_blocks_spare_margin_comes_back(ring, reaction, die, back):
    sal, moth = ring.face_off(defender=sheet(BOXING), reaction=reaction)
    ring.land(Punch(sal, moth), die, attack=(die, 3, 3), reaction=PASS, guard=PASS)
    assert [one.amount for one in ring.told() if one.who == sal] == back


def test_a_mood_needs_a_penalty_and_is_taken_once_and_stinging_helps_only_a_blow(ring):
    sal, moth = ring.face_off(sheet(BOXING))
    assert ring.refusal(b.Sting(sal)) == "No physical penalty to work with"
    ring.give(sal, c.PRONE)
    ring.give(sal, c.HURT_RIBS)
    ring.do(b.Sting(sal))
    assert ring.refusal(b.Sting(sal)) == "Already Stinging"
    assert (ring.total(Punch(sal, moth), "Blunt"), ring.total(Grapple(sal, moth), "Grab")) == (3, 0)


def test_determination_needs_an_rp_and_a_boxer_no_round_house(ring):
    sal, _ = ring.face_off(sheet(BOXING, rp=0))
    assert ring.refusal(b.Determination(sal)) == "The RP is spent"
    assert ring.refusal(RoundHouse(sal)) == "Boxers do not kick"


def test_covering_up_stops_at_full_guard(ring):
    sal, _ = ring.face_off(sheet(BOXING, b.STAND_THERE))
    ring[sal].guard = 11
    ring.do(b.StandThere(sal))
    ring.do(b.CoverUp(sal))
    assert (ring[sal].guard, ring.refusal(b.CoverUp(sal))) == (12, "Guard is full")


def test_one_born_to_block_keeps_any_other_reaction_that_was_chosen(ring):
    sal, moth = ring.face_off(sheet(BOXING, b.BORN_TO_BLOCK))
    ring.do(Ready(sal, kind="dodge"))
    ring.do(Punch(sal, moth))
    ring.end_turn(2)
    assert ring[sal].reaction.kind == "dodge"


def test_an_uppercut_needs_both_a_hold_and_a_wind_up(ring):
    sal, moth = ring.face_off(sheet(BOXING, b.CLINCHER, hand=["mug"]))
    assert ring.tally(Punch(sal, moth).choose("wind-up", 1), "Blunt") == {"Wind Up": 1}
    ring.do(b.Clinch(sal, moth))
    assert ring.tally(Punch(sal, moth), "Blunt") == {}
