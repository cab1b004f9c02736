import pytest

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.reactions.prepared import Prepare, Trigger
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.sheet import Stat
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import FollowUp, Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import CRIT, FAIL, NE, NW, PASS, N, S, sheet

WALL = Terrain(wall=True)
BEHIND = (N * 2, N + NE, N + NW)


def rolled(ring):
    return [(roll.who, roll.name) for roll in ring.rolls()]


@pytest.mark.rule("reaction.parry")
@pytest.mark.parametrize(("dice", "guard"), [((4, 3, 3), 12), ((4, 4, 3), 11)])
def test_a_parry_must_match_the_attacks_margin(ring, dice, guard):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(reaction=dice)
    ring.do(Punch(sal, moth))
    assert ring[moth].guard == guard


@pytest.mark.rule("reaction-rule.parry-takes-a-hand")
def test_parries_past_the_free_hands_grow_harder(ring):
    sal, moth = ring.face_off(sheet(ap=12), reaction="parry")
    targets = []
    for _ in range(4):
        ring.do(Punch(sal, moth))
        targets.append(ring.against("Parry"))
    assert targets == [12, 12, 10, 8]


@pytest.mark.rule("reaction-rule.damage-in-excess-of-parry-skill")
@pytest.mark.parametrize(("bonus", "parries"), [(9, 1), (10, 0)])
def test_damage_above_the_parry_sweeps_it_aside(ring, bonus, parries):
    sal, moth = ring.face_off(sheet(damage=bonus), reaction="parry")
    ring.do(Punch(sal, moth))
    assert len(ring.rolls("Parry")) == parries


@pytest.mark.rule("reaction-rule.critical-parry")
def test_a_critical_parry_counters_but_a_counter_earns_none(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(reaction=[CRIT, CRIT])
    ring.do(Punch(sal, moth))
    assert rolled(ring) == [(sal, "Punch"), (moth, "Parry"), (moth, "Punch"), (sal, "Parry")]


@pytest.mark.rule("reaction-rule.parry-for-someone-else")
def test_a_parry_can_cover_an_ally(ring):
    sal, ward, moth = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.react(ward, None)
    ring.react(moth, "parry", ally=ward)
    ring.do(Punch(sal, ward))
    assert (rolled(ring)[1], ring[ward].guard) == ((moth, "Parry"), 12)


@pytest.mark.rule("reaction.block")
def test_a_block_takes_its_margin_off_on_the_better_of_style_and_grit(ring):
    sal, moth = ring.face_off(defender=sheet(grit=14), reaction="block", guard=0)
    ring.load_dice(attack=(6, 2, 2))
    ring.do(Punch(sal, moth))
    assert (ring.against("Block"), ring[moth][c.WOUNDS]) == (14, 1)


@pytest.mark.rule("reaction-rule.block-against-heavy-force")
@pytest.mark.parametrize("reaction", ["block", "parry"])
def test_a_shove_moves_its_target_through_a_block_or_parry(ring, reaction):
    sal, moth = ring.face_off(reaction=reaction)
    ring.load_dice(reaction=PASS)
    ring.do(Shove(sal, moth))
    assert ring[moth].at == N * 2


@pytest.mark.rule("reaction-rule.critical-block")
def test_a_critical_block_tricks_the_attackers_guard(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.load_dice(reaction=CRIT)
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Guard") == 9
    ring.end_turn(2)
    assert ring.total(Punch(moth, sal), "Their Guard") == 12


@pytest.mark.rule("reaction.dodge", "reaction-rule.repeated-dodges")
def test_a_dodge_steps_away_and_each_one_is_harder(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring.do(Punch(sal, moth))
    assert (ring.against("Dodge"), ring[moth].at, ring[moth].guard) == (12, N * 2, 12)
    assert ring.total(Kick(sal, moth), "Their Dodge") == 11


@pytest.mark.rule("reaction-rule.crowded-dodge")
@pytest.mark.parametrize(("walls", "target"), [(1, 11), (2, 10), (3, 6)])
def test_each_blocked_hex_behind_hampers_a_dodge(ring, walls, target):
    ring.terrain = dict.fromkeys(BEHIND[:walls], WALL)
    sal, moth = ring.face_off(reaction="dodge")
    assert ring.total(Punch(sal, moth), "Their Dodge") == target


@pytest.mark.rule("reaction-rule.dodge-direction")
def test_a_dodge_goes_the_way_that_was_chosen(ring):
    sal, moth = ring.face_off()
    ring.react(moth, "dodge", direction=2)
    ring.do(Punch(sal, moth))
    assert ring[moth].at == N + NE


@pytest.mark.rule("reaction-rule.sense-a-dodge-hazard")
@pytest.mark.parametrize(("sense", "at"), [(PASS, N), (FAIL, N * 2)])
def test_sense_keeps_a_dodge_out_of_the_water(ring, sense, at):
    ring.terrain = dict.fromkeys(BEHIND, WALL) | {N * 2: Terrain(water=True)}
    sal, moth = ring.face_off(reaction="dodge")
    ring.load_dice(reaction=PASS, skill=sense)
    ring.do(Punch(sal, moth))
    assert ring[moth].at == at


@pytest.mark.rule("reaction-rule.critical-dodge")
def test_a_critical_dodge_trips_the_attacker(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring.load_dice(reaction=CRIT)
    ring.do(Punch(sal, moth))
    assert ring[sal][c.PRONE]


@pytest.mark.rule("reaction-rule.dodged-attacks-carry-on", "reach.overshoot")
@pytest.mark.parametrize(("technique", "guard"), [(Kick, 11), (Punch, 12)])
def test_a_dodged_attack_carries_on_as_far_as_its_reach(ring, technique, guard):
    sal, moth, behind = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, N * 2))
    ring.react(moth, "dodge")
    ring.react(behind, None)
    ring.load_dice(attack=[(3, 3, 4), PASS], reaction=PASS)
    ring.do(technique(sal, moth))
    assert ring[behind].guard == guard


@pytest.mark.rule("technique.dodge-step")
@pytest.mark.parametrize(("move", "target"), [(PASS, 14), ((4, 4, 5), 9)])
def test_a_dodge_step_rolls_move_first_and_can_go_forward(ring, move, target):
    sal, moth = ring.face_off()
    ring.react(moth, "dodge-step", direction=3)
    ring.load_dice(feat=move, reaction=PASS)
    ring.do(Punch(sal, moth))
    assert (ring.against("Dodge-Step"), ring[moth].at) == (target, NE)


@pytest.mark.rule("technique.phantom-dodge")
def test_a_phantom_dodge_hurts_by_a_die_capped_by_its_margin(ring):
    sal, moth = ring.face_off(reaction="phantom-dodge")
    ring[sal].guard = 0
    ring.load_dice(reaction=(3, 2, 2), spare=6)
    ring.do(Punch(sal, moth))
    assert (ring.against("Phantom Dodge"), ring[sal][c.WOUNDS]) == (11, 2)


@pytest.mark.rule("technique.leg-catch")
def test_a_leg_catch_takes_hold_of_a_kick_only(ring):
    sal, moth = ring.face_off(at=N * 2, reaction="leg-catch")
    assert ring.total(Punch(sal, moth), "Their Leg-Catch") == 12
    ring.do(Kick(sal, moth))
    assert (ring.against("Leg-Catch"), ring[sal].at, ring[moth].holds[sal].part) == (10, N, "leg")


@pytest.mark.rule("overwatch.permanently-overwatching")
def test_overwatch_strikes_each_comer_once_and_worse_each_time(ring):
    moth, sal, rat = ring.begin(
        (sheet(reaction=12), 0, 0), (sheet(), 1, N * 2), (sheet(), 1, S * 2)
    )
    ring.do(Ready(moth, kind="overwatch"))
    ring.end_turn()
    ring.do(Walk(sal, N))
    assert (rolled(ring)[:2], ring.against("Punch")) == (
        [(moth, "Initiative"), (moth, "Punch")],
        12,
    )
    ring.do(Walk(rat, S))
    assert ring.against("Punch") == 10
    ring.do(FollowUp(sal, moth))
    assert moth not in [roll.who for roll in ring.rolls() if roll.name != "Guard"]


@pytest.mark.rule("reaction.special-reactions")
def test_a_special_reaction_acts_in_the_place_of_a_defence(ring):
    sal, moth = ring.face_off(defender=sheet(reaction=12), reaction="fall-back")
    assert [tally.title for tally in ring.forecast(Punch(sal, moth)).tallies][1] == "Their Guard"
    ring.do(Punch(sal, moth))
    assert (distance(0, ring[moth].at), ring[moth].guard, ring[sal].ap) == (4, 12, 3)


def test_an_overwatch_attack_sets_off_no_other(ring):
    sal, moth = ring.face_off(
        sheet(reaction=12), sheet(reaction=12), at=N * 2, reaction="overwatch"
    )
    ring.do(Ready(sal, kind="overwatch"))
    ring.do(Walk(sal, N))
    assert [roll.who for roll in ring.rolls("Punch")] == [moth]


@pytest.mark.rule("overwatch.prepared-actions")
def test_a_prepared_attack_is_paid_now_and_meets_an_approach(ring):
    sal, moth = ring.face_off(sheet(reaction=12), at=N * 3)
    ring.do(Prepare(sal))
    assert ring[sal].ap == 3
    ring.end_turn()
    ring.load_dice(reaction=FAIL)
    ring.do(Walk(moth, N))
    assert (ring[moth].guard, ring[sal].prepared) == (11, None)


@pytest.mark.rule("overwatch.reaction-roll-for-initiative")
@pytest.mark.parametrize(("dice", "first"), [(PASS, 0), (FAIL, 1)])
def test_a_lost_initiative_puts_the_prepared_attack_second(ring, dice, first):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.ATTACKED))
    ring.end_turn()
    ring.load_dice(feat=dice)
    ring.do(Punch(moth, sal))
    assert [roll.who for roll in ring.rolls("Punch")] == [first, 1 - first]


@pytest.mark.rule("overwatch.overwatch-an-attack")
def test_an_attack_can_wait_for_a_successful_defence(ring):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.DEFENDED))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert rolled(ring)[:3] == [(moth, "Punch"), (sal, "Parry"), (sal, "Punch")]


def test_the_books_example_of_stepping_round_after_a_defence(ring):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.DEFENDED, response="slip-behind-them"))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    ring.end_turn()
    assert ring.tally(Punch(sal, moth), "Their Guard")["Back"] == -4


@pytest.mark.rule("overwatch.spoilers")
def test_a_spoiler_costs_one_ap_and_lowers_the_attack(ring):
    sal, moth = ring.face_off(sheet(influence=12))
    ring.do(Prepare(sal, trigger=Trigger.ATTACKED, response="spoil-their-attack"))
    assert ring[sal].ap == 5
    ring.end_turn()
    ring.load_dice(feat=PASS, skill=PASS, resist=FAIL)
    ring.do(Punch(moth, sal))
    assert (ring.against("Punch"), ring[moth][TRICKED[Stat.STYLE]]) == (10, 0)


def test_a_prepared_action_that_nothing_sets_off_is_wasted(ring):
    sal, _ = ring.face_off(at=N * 3)
    ring.do(Prepare(sal))
    ring.end_turn(2)
    assert ring[sal].prepared is None
