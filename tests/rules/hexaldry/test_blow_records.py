"""What the log says of a blow: the sentence, the sum of its damage and the sum of Guard lost."""

import pytest

from rules.engine.events import Acted, Changed, Cue, Faced, Motion, WentOut
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import SpendMotivation
from rules.hexaldry.masks.bases import RED_DROPLET
from rules.hexaldry.reactions.ready import BolsterReaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.styles.taking_arts import TAKING_ARTS
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED, Trick
from rules.hexaldry.techniques.walk import Face, StandUp
from tests.support.ring import CRIT, FAIL, NE, PASS, SW, sheet


def changes(ring, what):
    return [event for event in ring.events if isinstance(event, Changed) and event.what == what]


def sums(event):
    return dict(event.modifiers)


def strike(ring, die, *, hand=(), aggression=0, guard=12, roll=FAIL, **defender):
    sal, moth = ring.face_off(sheet(hand=hand), sheet(**defender), guard=guard)
    if aggression:
        ring.give(sal, c.AGGRESSION, aggression)
    ring.land((Wield if hand else Punch)(sal, moth), die, guard=roll)
    return ring.told()[0]


@pytest.mark.parametrize(
    ("die", "scene", "sentence", "number"),
    [
        (4, {"roll": PASS}, "guards-against", 0),
        (4, {}, "takes-halved", 0),
        (4, {"armor": 1}, "takes-armoured-halved", 1),
        (4, {"hand": ["cudgel"]}, "takes", 0),
        (4, {"hand": ["knife"], "armor": 1}, "takes-armoured", 1),
        (4, {"guard": 2, "armor": 0}, "takes-blowing-through", 2),
        (4, {"guard": 0}, "takes-unguarded", 0),
        (4, {"guard": 0, "armor": 1}, "takes-armoured-unguarded", 1),
        (2, {"armor": 2}, "takes-nothing-armoured", 2),
    ],
)
def test_the_sentence_says_why_the_harm_is_what_it_is(ring, die, scene, sentence, number):
    told = strike(ring, die, **scene)
    assert (told.who, told.other, told.what, told.things[1]) == (1, 0, sentence, str(number))
    assert told.cue is (Cue.GUARD if sentence == "guards-against" else Cue.HIT)


@pytest.mark.parametrize(
    ("die", "scene", "terms"),
    [
        (5, {}, {"Damage": 5, "Unarmed, so halved": -3}),
        (5, {"armor": 1}, {"Damage": 5, "Armour": -1, "Unarmed, so halved": -2}),
        (1, {}, {"Damage": 1, "Unarmed, so halved": -1, "A failed Guard costs at least 1": 1}),
        (2, {"armor": 3}, {"Damage": 2, "Armour": -2, "A failed Guard costs at least 1": 1}),
        (4, {"hand": ["cudgel"]}, {"Damage": 5}),
        (4, {"hand": ["knife"], "aggression": 2}, {"Damage": 4, "Attacker's Aggression": 2}),
        (4, {"hand": ["cudgel"], "guard": 3}, {"Damage": 5, "No more Guard to lose": -2}),
        (4, {"roll": PASS}, {"Guard holds, which costs": 1}),
        (6, {"guard": 3}, {"Blown through: all of it": 3}),
    ],
)
def test_the_guard_lost_is_the_sum_of_its_terms(ring, die, scene, terms):
    strike(ring, die, **scene)
    (loss,) = changes(ring, "guard")
    assert (sums(loss), loss.amount, loss.good) == (terms, -sum(terms.values()), False)
    assert loss.now == ring[1].guard == scene.get("guard", 12) + loss.amount


@pytest.mark.parametrize(("attack", "kind"), [(Shove, "Force"), (Grapple, "Grab")])
@pytest.mark.parametrize("aggression", [0, 4])
def test_a_shove_or_a_grab_costs_one_guard_and_any_aggression(ring, attack, kind, aggression):
    sal, moth = ring.face_off(sheet(damage=2), sheet(armor=2))
    ring.give(sal, c.AGGRESSION, aggression)
    ring.land(attack(sal, moth), 3)
    (loss,) = changes(ring, "guard")
    assert (ring.told()[0].what, ring.blow(), loss.amount) == ("takes", (3, kind), -1 - aggression)
    assert sums(loss)[f"{kind} costs"] == 1


@pytest.mark.parametrize(
    ("attacker", "holds", "dice", "terms"),
    [
        (sheet(), {}, (4, 2, 2), {"Damage die": 4}),
        (sheet(damage=2), {}, (4, 2, 2), {"Damage die": 4, "Damage": 2}),
        (sheet(damage=-3), {}, (2, 2, 2), {"Damage die": 2, "Damage": -3, "Least damage": 2}),
        (sheet(), {}, (1, 1, 2), {"Damage die": 1, "Critical: counts as 6": 5}),
        (sheet(SHATTERHANDS), {}, (4, 2, 3), {"Damage die": 4, "Margin": 3}),
        (sheet(TAKING_ARTS), {}, (5, 2, 2), {"Damage die": 5, "Times 0.5": -3}),
        (sheet(), {c.AGGRESSION: 3}, (1, 2, 2), {"Damage die": 1, "Least damage": 2}),
        (sheet(), {c.CUNNING: 2}, (5, 2, 2), {"Damage die": 5, "Cunning": -2}),
        (sheet(), {c.CUNNING: 4}, (3, 2, 2), {"Damage die": 3, "Cunning": -2}),
        (sheet(), {c.FRENZY: 1}, (2, 2, 2), {"Damage die": 2, "Frenzy: rolled 3": 3}),
        (sheet(RED_DROPLET), {}, (1, 2, 2), {"Damage die": 1, "Red Rivers: rolled 3": 2}),
    ],
)
def test_the_damage_is_the_sum_of_its_terms(ring, attacker, holds, dice, terms):
    sal, moth = ring.face_off(attacker)
    for condition, stacks in holds.items():
        ring.give(sal, condition, stacks)
    ring.load_dice(attack=dice)
    ring.do(Punch(sal, moth))
    assert (sums(ring.told()[0]), ring.blow()[0]) == (terms, sum(terms.values()))


@pytest.mark.parametrize(
    ("block", "said", "terms"),
    [
        ((4, 3, 3), ["blocks", "takes-halved"], {"Damage die": 5, "Block": -2}),
        ((2, 2, 1), ["blocks", "takes-nothing"], {"Damage die": 5, "Block": -5}),
        ((4, 4, 5), ["takes-halved"], {"Damage die": 5}),
    ],
)
def test_a_block_is_told_and_taken_off_the_sum(ring, block, said, terms):
    sal, moth = ring.face_off(reaction="block")
    ring.land(Punch(sal, moth), 5, reaction=block)
    assert ([one.what for one in ring.told()], sums(ring.told()[-1])) == (said, terms)


@pytest.mark.parametrize(
    ("attack", "parry", "bonus", "said", "amount"),
    [
        (FAIL, PASS, 0, "misses", 0),
        ((3, 3, 3), (3, 3, 3), 0, "parries", 0),
        ((3, 3, 3), (3, 3, 4), 0, "is-too-slow", 3),
        ((3, 3, 3), FAIL, 0, "guards-against", 3),
        ((3, 3, 3), PASS, 10, "is-overpowered", 13),
        (CRIT, PASS, 0, "takes-halved", 6),
    ],
)
def test_the_log_says_what_came_of_a_parry(ring, attack, parry, bonus, said, amount):
    sal, moth = ring.face_off(sheet(damage=bonus), reaction="parry")
    ring.load_dice(attack=attack, reaction=parry)
    ring.do(Punch(sal, moth))
    assert (ring.told()[0].what, ring.told()[0].amount) == (said, amount)
    assert not ring[sal][c.OFF_BALANCE]


@pytest.mark.parametrize(
    ("reaction", "dice", "verdict", "won", "ways", "to_match"),
    [
        ("parry", (3, 3, 3), "wins-contest", True, 81, ("3",)),
        ("parry", (3, 3, 4), "loses-contest", False, 81, ("3",)),
        ("parry", (4, 4, 5), "failed-by", False, 81, ("3",)),
        ("block", (3, 3, 4), "made-by", True, 160, ()),
    ],
)
def test_a_contest_is_logged_with_the_margin_to_match_and_the_chance_of_that(
    ring, reaction, dice, verdict, won, ways, to_match
):
    sal, moth = ring.face_off(reaction=reaction)
    ring.load_dice(attack=(3, 3, 3), reaction=dice)
    ring.do(Punch(sal, moth))
    roll = ring.rolls()[1]
    assert (roll.verdict, roll.success, roll.things) == (verdict, won, to_match)
    assert roll.chance == pytest.approx(ways / 216)


@pytest.mark.parametrize(
    ("resist", "resisted"), [((3, 3, 3), True), ((3, 3, 4), False), (FAIL, False)]
)
def test_a_contest_that_is_lost_is_told_as_resisted(ring, resist, resisted):
    sal, moth = ring.face_off()
    ring.load_dice(skill=(3, 3, 3), resist=resist)
    ring.do(Trick(sal, moth))
    assert [one.who for one in ring.told("resists")] == [moth] * resisted
    assert ring[moth][TRICKED[Stat.GUARD]] == (0 if resisted else 3)


def test_a_critical_holds_a_contest_against_any_margin(ring):
    sal, moth = ring.face_off(sheet(style=14), sheet(style=5), reaction="parry")
    ring.load_dice(attack=PASS, reaction=(1, 1, 2))
    ring.do(Punch(sal, moth))
    assert (ring.rolls("Parry")[0].margin, ring[moth].guard) == (1, 12)


def test_a_change_says_whether_it_is_good_and_whether_it_is_counted(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.PRONE)
    ring.give(sal, c.MOTIVATION, 2)
    seen = []
    for command in (StandUp(sal), SpendMotivation(sal), BolsterReaction(sal), Taunt(sal, moth)):
        ring.load_dice(resist=FAIL)
        events = [one for one in ring.do(command) if isinstance(one, Changed)]
        seen += [(one.what, one.amount, one.now, one.good, one.counted) for one in events]
    assert seen == [
        ("prone", -1, 0, True, False),
        ("motivation", -1, 1, False, True),
        ("agility", 1, 1, True, True),
        ("bolstered", 1, 1, True, True),
        ("aggression", 1, 1, True, True),
    ]


@pytest.mark.parametrize(
    ("attacker", "defender", "guard", "how", "why", "stacks"),
    [
        (sheet(), sheet(), 0, "knocked-out", "failed-health", 3),
        (sheet(), sheet(rank_and_file=True), 0, "knocked-out", "rank-and-file", 3),
        (sheet(), sheet(grit=11), 12, "knocked-out", "failed-grit", 3),
        (sheet(TAKING_ARTS), sheet(psyche=11), 12, "broken", "failed-psyche", 3),
        (sheet(TAKING_ARTS), sheet(psyche=11, rank_and_file=True), 9, "broken", "failed-psyche", 3),
        (sheet(damage=5), sheet(health=11), 0, "dead", "too-many-wounds", 11),
    ],
)
def test_the_log_says_who_put_a_fighter_out_and_why(
    ring, attacker, defender, guard, how, why, stacks
):
    sal, moth = ring.face_off(attacker, defender, guard=guard)
    ring.land(Punch(sal, moth), 6, consequence=FAIL)
    (out,) = [event for event in ring.events if isinstance(event, WentOut)]
    assert (out.who, out.other, out.how, out.why, out.amount) == (moth, sal, how, why, stacks)
    assert (ring[moth].ap, ring[moth].rp, ring[moth].ready) == (0, 0, False)


def test_a_consequence_roll_names_each_penalty(ring):
    sal, moth = ring.face_off(sheet(style=16), guard=0)
    ring.give(moth, c.WOUNDS, 2)
    ring.give(moth, c.PRONE)
    ring.land(Punch(sal, moth).choose("hit-location", 3), 4)
    assert sums(ring.rolls("Health")[0]) == {"Health": 12, "Wounds": -3, "Hit location": -1}


def test_an_attack_turns_its_maker_only_if_the_target_is_not_in_front(ring):
    sal, ahead, behind = ring.begin((sheet(), 0, 0, 1), (sheet(), 1, NE), (sheet(), 1, SW))
    for target, turns in ((ahead, []), (behind, [Faced(sal, 5)])):
        events = ring.do(Punch(sal, target))
        assert [one for one in events if isinstance(one, Faced)] == turns
        assert events[len(turns)] == Acted(sal, "punch", "Punch", Motion.PUNCH, target)
    assert ring.do(Face(sal, 5)) == []
