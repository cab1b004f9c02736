"""What each shared status does to a hero and to an enemy, and what it leaves alone."""

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import BendWill, PrySecrets
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.hero import Stat
from rules.engine.events import Changed
from tests.support.rounds import afflict, events, rolled, struck
from tests.support.yard import PARTIAL, RULES, SUCCESS

FLOURISH = (4, 2, 2)


def by_id(value):
    return getattr(value, "id", None)


@pytest.mark.parametrize(
    ("condition", "bonus", "own_dice", "enemys_dice"),
    [
        (s.BLINDED, -1, 3, 1),
        (s.IN_PAIN, -1, 3, 1),
        (s.SHAKEN, -1, 3, 1),
        (s.MAIMED, -1, 3, 1),
        (s.DEBILITATED, -2, 3, 2),
        (s.DISARMED, 0, 3, 1),
        (s.EMPOWERED, 0, 4, 3),
        (s.STRAINED[Stat.STRENGTH], -2, 3, 2),
        (s.INJURED[Stat.STRENGTH], -2, 3, 2),
        (s.INJURED[Stat.MIND], 0, 3, 2),
        (s.FOCUSED, 0, 3, 2),
        (DISTRACTED, 0, 3, 2),
    ],
    ids=by_id,
)
def test_two_stacks_of_a_status_on_rolls_and_dice(yard, condition, bonus, own_dice, enemys_dice):
    me, foe = yard.hero(), yard.foe()
    yard.end_round()
    afflict(me, condition, stacks=min(2, condition.most))
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == bonus
    assert yard.attack(me, foe, roll=(6, 6)) == own_dice
    afflict(foe, condition, stacks=min(2, condition.most))
    assert struck(yard, me) == enemys_dice


@pytest.mark.parametrize("condition", [s.FOCUSED, DISTRACTED], ids=by_id)
def test_a_mind_that_is_elsewhere_avoids_disaster_at_one_less(yard, condition):
    me, _ = yard.hero(), yard.foe()
    yard.end_round()
    afflict(me, condition, stacks=2)
    struck(yard, me)
    assert rolled(yard, "Avoid Disaster")[0].total == 1 + 2 - 1


@pytest.mark.parametrize(("damage", "focused"), [((1, 1), 1), ((1, 2), 0)])
def test_only_a_blow_that_hurts_breaks_focus(yard, damage, focused):
    me, foe = afflict(yard.hero(), s.FOCUSED), yard.foe()
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL, damage=[(2,), damage])
    assert me[s.FOCUSED] == focused


@pytest.mark.parametrize(
    ("conditions", "gear", "walk", "run"),
    [
        ((), (), 4, 8),
        ((s.CRIPPLED,), (), 2, 4),
        ((s.FLOORED,), (), 2, 4),
        ((s.FLOORED, s.CRIPPLED), (), 2, 4),
        ((s.PINNED,), (), 0, 0),
        ((), ("heavy-armor",), 3, 3),
        ((), ("great-weapon", "heavy-armor"), 3, 3),
    ],
)
def test_how_far_a_hero_walks_and_runs(yard, conditions, gear, walk, run):
    me, _ = afflict(yard.hero(gear=gear), *conditions), yard.foe(x=14)
    routes = RULES.routes(yard.fight, me.id).values()
    walks = [one for one in routes if not one.uses_action_points]
    farthest = [max((len(one.path) for one in each), default=0) for each in (walks, routes)]
    assert farthest == [walk, run]


def test_one_who_is_pinned_can_still_fight(yard):
    me, foe = afflict(yard.hero(), s.PINNED), yard.foe()
    assert RULES.why_no_route(yard.fight, me.id, hex_at(-1, 0)) == "Pinned"
    assert yard.attack(me, foe) == 3


@pytest.mark.parametrize(
    ("condition", "taken"),
    [(s.BLINDED, 0), (s.DEAFENED, 0), (s.STUNNED, 0), (DISTRACTED, 0), (s.CRIPPLED, 2)],
    ids=by_id,
)
def test_an_enemy_who_notices_nobody_does_not_strike_back(yard, condition, taken):
    me, foe = yard.hero(), afflict(yard.foe(), condition)
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert 5 - me.health == taken


def test_silence_forbids_only_what_is_spoken(yard):
    me, foe = afflict(yard.hero(), s.SILENCED), yard.foe(threat=1)
    foe.wounds -= 1
    assert (yard.why_not(BendWill(me.id, foe.id)), yard.attack(me, foe)) == ("Silenced", 3)


def test_hiding_outlasts_anything_but_an_attack_and_covers_that_too(yard):
    me, foe = afflict(yard.hero(x=-1), s.HIDDEN), yard.foe()
    yard.do(Walk(me.id, hex_at(0, 0)))
    yard.do(PrySecrets(me.id))
    assert me[s.HIDDEN]
    me.forward = ()
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert (me[s.HIDDEN], me.health) == (0, 5)


def test_a_grappled_enemy_deals_a_die_less(yard):
    me, foe = yard.hero(), yard.foe(dice=3)
    me.holding = foe.id
    assert struck(yard, me) == 2


@pytest.mark.parametrize(
    ("weapon", "condition", "most"),
    [
        ("claw", s.BLEEDING, 2),
        ("claw", s.IN_PAIN, 3),
        ("knife", s.BLINDED, 3),
        ("bow", s.CRIPPLED, 3),
        ("shortbow", s.PINNED, 3),
        ("great-bow", s.STUNNED, 3),
        ("great-bow", s.FLOORED, 1),
        ("cwellan", s.MAIMED, 1),
        ("club", s.DENTED, 3),
    ],
    ids=by_id,
)
def test_a_status_stacks_up_to_its_limit_and_each_stack_is_reported(yard, weapon, condition, most):
    me, foe = yard.hero(gear=[weapon, "arrows", "cwellan-disks"]), yard.foe(armor=9)
    changes = []
    for _ in range(4):
        foe.at = hex_at(1, 0)
        yard.attack(me, foe, weapon, SUCCESS, FLOURISH, shoot=weapon.endswith(("bow", "cwellan")))
        changes += [one for one in events(yard, Changed) if one.what == condition.id]
    assert [(one.amount, one.now, one.good, one.counted) for one in changes] == [
        (1, now + 1, False, most > 1) for now in range(most)
    ]


@pytest.mark.parametrize(("weapon", "holds"), [("great-bow", False), ("bow", True)])
def test_a_stun_ends_a_threat_and_a_crippling_does_not(yard, weapon, holds):
    me, foe = yard.hero(gear=[weapon, "arrows"]), afflict(yard.foe(), s.HUGE)
    yard.end_round()
    yard.attack(me, foe, weapon, damage=FLOURISH, shoot=True)
    assert bool(foe.threat) == holds


def test_the_fallen_gain_no_status(yard):
    me, foe = yard.hero(gear=["claw"]), yard.foe(wounds=1)
    yard.attack(me, foe, "claw", damage=FLOURISH)
    assert (bool(foe.out), foe.conditions) == (True, {})


@pytest.mark.parametrize("condition", [s.BLEEDING, s.POISONED, s.BURNING], ids=by_id)
def test_lingering_harm_comes_once_a_turn_however_many_stacks(yard, condition):
    me, foe = afflict(yard.hero(), condition, stacks=2), yard.foe(x=14)
    afflict(foe, condition, stacks=2)
    yard.end_round()
    assert (me.health, foe.health) == (4, 8)
    yard.end_round()
    yard.end_round()
    assert (me.health, foe.health) == (3, 7)
