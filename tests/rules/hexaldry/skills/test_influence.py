import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.skills.edges import COACHED, DISTRACTED, STEADIED
from rules.hexaldry.skills.influence import (
    Coach,
    Harass,
    Intimidate,
    Motivate,
    Rally,
    Steady,
    Taunt,
    Unsettle,
)
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, PASS, N, S, sheet

SAL, PAL, FOE = range(3)


@pytest.fixture
def trio(ring):
    """A PASS on Sal's Influence is made by 6, for an effect of 2."""
    ring.begin((sheet(influence=11), 0, S), (sheet(), 0, 0), (sheet(), 1, N))
    ring.load_dice(skill=PASS, resist=FAIL)
    return ring


@pytest.mark.rule("skill.influence", "skill-use.influence-effect", "rule.skill-roll")
@pytest.mark.parametrize(("dice", "effect"), [((3, 4, 4), 1), (PASS, 2), (FAIL, 0)])
def test_a_skill_costs_1_ap_and_its_effect_is_a_third_of_the_margin(trio, dice, effect):
    trio[PAL].guard = 5
    trio.load_dice(skill=dice)
    trio.do(Rally(SAL, PAL))
    assert (trio[PAL].guard, trio[SAL].ap) == (5 + effect, 5)


@pytest.mark.rule("skill-use.motivate")
def test_motivating_gives_motivation_and_eases_terror(trio):
    trio.give(PAL, c.TERROR, 3)
    trio.do(Motivate(SAL, PAL))
    assert (trio[PAL][c.MOTIVATION], trio[PAL][c.TERROR]) == (2, 1)


@pytest.mark.rule("skill-use.taunt")
def test_a_taunt_trades_cunning_for_aggression(trio):
    trio.give(FOE, c.CUNNING, 3)
    trio.do(Taunt(SAL, FOE))
    assert (trio[FOE][c.AGGRESSION], trio[FOE][c.CUNNING]) == (2, 1)


@pytest.mark.rule("skill-use.intimidate")
@pytest.mark.parametrize(("before", "after", "terror"), [(3, 1, 0), (1, 0, 1)])
def test_intimidating_takes_aggression_before_it_frightens(trio, before, after, terror):
    trio.give(FOE, c.AGGRESSION, before)
    trio.do(Intimidate(SAL, FOE))
    assert (trio[FOE][c.AGGRESSION], trio[FOE][c.TERROR]) == (after, terror)


@pytest.mark.rule("skill-use.raise-or-lower-guard")
def test_words_raise_a_friends_guard_and_lower_an_enemys(trio):
    trio[PAL].guard = 11
    trio.load_dice(skill=[PASS, PASS])
    trio.do(Rally(SAL, PAL))
    trio.do(Unsettle(SAL, FOE))
    assert (trio[PAL].guard, trio[FOE].guard) == (12, 10)


@pytest.mark.rule("skill-use.boost-defense-rolls")
def test_a_steadied_ally_reacts_better_until_their_next_turn(trio):
    trio.do(Steady(SAL, PAL))
    trio.end_turn()
    trio.do(Punch(FOE, PAL))
    assert trio.against("Parry") == 15


@pytest.mark.rule("skill-use.influence-style-use")
def test_coaching_helps_style_until_a_roll_succeeds(trio):
    trio.do(Coach(SAL, PAL))
    assert trio.total(Punch(PAL, FOE)) == 15
    trio.do(Punch(PAL, FOE))
    assert not trio[PAL][COACHED]


@pytest.mark.rule("skill-use.harass")
def test_harassing_reaches_the_mind_past_guard_and_parry(trio):
    trio.do(Harass(SAL, FOE))
    assert trio[FOE][c.BREAKS] == 1
    assert not trio.rolls("Guard")
    assert not trio.rolls("Parry")


def test_a_strong_mind_is_only_distracted_by_harassment(ring):
    sal, moth = ring.face_off(defender=sheet(psyche=14))
    ring.load_dice(resist=FAIL)
    ring.do(Harass(sal, moth))
    assert ring[moth].conditions == {DISTRACTED.id: 1}


def test_psyche_resists_hostile_words(trio):
    trio.load_dice(resist=PASS)
    trio.do(Taunt(SAL, FOE))
    assert not trio[FOE][c.AGGRESSION]


def test_each_listener_is_swayed_once_a_turn_and_nobody_sways_themselves(trio):
    trio.do(Steady(SAL, PAL))
    assert "already been swayed" in trio.refusal(Motivate(SAL, PAL))
    assert trio.refusal(Motivate(SAL, SAL)) == "Choose an ally"
    trio.end_turn(2)
    trio.do(Motivate(SAL, PAL))
    assert trio[PAL][c.MOTIVATION]


def test_a_taunted_enemy_has_eyes_only_for_the_taunter(trio):
    trio.load_dice(resist=FAIL)
    trio.do(Taunt(SAL, FOE))
    trio.end_turn()
    assert "Goaded" not in trio.tally(Punch(FOE, SAL))
    assert trio.tally(Punch(FOE, PAL))["Goaded"] == -2
    trio.end_turn(2)
    assert "Goaded" not in trio.tally(Punch(FOE, PAL))


@pytest.mark.rule("rule.style-as-a-skill")
def test_a_style_stands_in_for_the_one_skill_that_suits_it(ring):
    sal, moth = ring.face_off(sheet("vanadian-boxing", style=14))
    assert (ring.total(Taunt(sal, moth)), ring.total(Harass(sal, moth))) == (14, 10)


@pytest.mark.parametrize(
    ("dice", "effect"), [((2, 2, 2), 2), ((2, 3, 3), 2), ((3, 3, 3), 1), ((1, 2, 2), 3)]
)
def test_an_effect_rises_with_each_three_of_margin(ring, dice, effect):
    sal, moth = ring.face_off(sheet(influence=14))
    ring.load_dice(skill=dice, resist=FAIL)
    ring.do(Unsettle(sal, moth))
    assert (ring[moth].guard, ring.against("Psyche")) == (12 - effect, 12)


@pytest.mark.parametrize(("talk", "condition"), [(Steady, STEADIED), (Coach, COACHED)])
@pytest.mark.parametrize(("dice", "stacks"), [((4, 4, 4), 2), (PASS, 3)])
def test_advice_is_one_more_than_its_effect_up_to_three_and_is_not_resisted(
    ring, talk, condition, dice, stacks
):
    ring.begin((sheet(influence=14), 0, S), (sheet(), 0, 0), (sheet(), 1, N))
    ring.load_dice(skill=dice)
    ring.do(talk(SAL, PAL))
    assert (ring[PAL][condition], len(ring.rolls())) == (stacks, 1)


def test_coaching_outlasts_a_miss_and_a_success_at_anything_else(trio):
    trio.give(PAL, COACHED, 2)
    trio.land(Punch(PAL, FOE), attack=FAIL)
    trio.do(SizeUp(PAL, FOE))
    assert trio[PAL][COACHED] == 2


@pytest.mark.parametrize(
    ("talk", "listener", "holds", "guard", "reason"),
    [
        (Motivate, PAL, {c.MOTIVATION: 4}, 12, None),
        (Motivate, PAL, {c.MOTIVATION: 5}, 12, "They could not be keener"),
        (Motivate, PAL, {c.MOTIVATION: 5, c.TERROR: 1}, 12, None),
        (Rally, PAL, {}, 11, None),
        (Rally, PAL, {}, 12, "Their Guard is full"),
        (Coach, PAL, {COACHED: 1}, 12, "They have advice enough"),
        (Intimidate, FOE, {c.TERROR: 1}, 12, "They are already afraid"),
        (Intimidate, FOE, {c.TERROR: 1, c.AGGRESSION: 1}, 12, None),
        (Unsettle, FOE, {}, 0, "They have no Guard left"),
    ],
)
def test_words_that_could_do_nothing_are_refused(trio, talk, listener, holds, guard, reason):
    trio[listener].guard = guard
    for condition, stacks in holds.items():
        trio.give(listener, condition, stacks)
    assert HEXALDRY.why_not(trio.fight, talk(SAL, listener)) == reason


@pytest.mark.parametrize(
    ("aggression", "terror", "dealt"), [(0, 0, [2]), (1, 0, [1]), (2, 0, []), (1, 1, [])]
)
def test_a_threat_deals_what_is_left_of_it_to_the_unafraid(trio, aggression, terror, dealt):
    trio.give(FOE, c.AGGRESSION, aggression)
    trio.give(FOE, c.TERROR, terror)
    trio.do(Intimidate(SAL, FOE))
    assert [one.amount for one in trio.told("takes")] == dealt


@pytest.mark.parametrize(
    ("psyche", "dice", "conditions"),
    [
        (11, PASS, {"breaks": 3}),
        (12, PASS, {"breaks": 2}),
        (12, (4, 4, 4), {"breaks": 1}),
        (13, (4, 4, 4), {"distracted": 1}),
        (14, PASS, {"breaks": 1}),
        (14, (2, 2, 3), {"distracted": 2}),
    ],
)
def test_harassment_breaks_by_the_psyche_threshold_up_to_its_effect(ring, psyche, dice, conditions):
    sal, moth = ring.face_off(sheet(influence=14), sheet(psyche=psyche))
    ring.load_dice(skill=dice, resist=FAIL, consequence=PASS)
    ring.do(Harass(sal, moth))
    assert ring[moth].conditions == conditions


def test_words_that_fail_can_be_tried_again_and_each_side_has_its_own_say(trio):
    trio.load_dice(skill=[FAIL, PASS, PASS], resist=[FAIL, FAIL])
    trio.do(Steady(SAL, PAL))
    trio.do(Steady(SAL, PAL))
    trio.end_turn()
    trio.do(Taunt(FOE, PAL))
    assert trio[PAL].conditions == {"steadied": 3, "aggression": 1}


def test_the_goaded_react_worse_to_anyone_but_their_latest_taunter(trio):
    for taunter, other in ((PAL, SAL), (SAL, PAL), (PAL, SAL)):
        trio.load_dice(skill=PASS, resist=FAIL)
        trio.do(Taunt(taunter, FOE))
        assert [trio.total(Kick(one, FOE), "Their Parry") for one in (taunter, other)] == [12, 10]
        assert "Goaded" not in trio.tally(Kick(other, FOE), "Their Guard")
        trio.end_turn(2)
