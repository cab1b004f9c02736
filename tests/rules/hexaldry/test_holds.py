"""Taking, keeping, using and losing a hold."""

import pytest
from msgspec import structs

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes.nature import HUGE
from rules.hexaldry.items.handling import Draw
from rules.hexaldry.styles.knottying import CLAWS, JOINTLOCK, TIE_IN_A_KNOT, Claws
from rules.hexaldry.techniques.grapple import BreakFree, Grapple, LetGo, Wriggle
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import ApplyPressure, Dirtnap, Takedown, Throw
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, SE, SW, N, S, sheet

SAL, MOTH, PAL = range(3)


def hold(ring, strength=6, attacker=None, defender=None):
    attacker = structs.replace(attacker or sheet(), ap=15)
    ring.begin((attacker, 0, 0), (defender or sheet(), 1, N), (sheet(), 0, N + NW))
    ring.react(MOTH, None)
    ring.land(Grapple(SAL, MOTH), strength)
    return ring[SAL], ring[MOTH]


def strengths(ring):
    return [one.holds[MOTH].strength if one.holds else 0 for one in (ring[SAL], ring[PAL])]


@pytest.mark.parametrize(
    ("dice", "reaction", "strength"),
    [
        ({}, None, 5),
        ({"guard": PASS}, None, 1),
        ({"attack": FAIL}, None, 0),
        ({"reaction": PASS}, "parry", 0),
        ({"reaction": (3, 3, 4)}, "block", 3),
        ({"reaction": PASS}, "block", 1),
    ],
)
def test_a_hold_is_as_strong_as_what_gets_through_and_at_least_one(ring, dice, reaction, strength):
    sal, moth = ring.face_off(reaction=reaction)
    ring.land(Grapple(sal, moth), 5, **dice)
    assert [one.strength for one in ring[sal].holds.values()] == [strength] * bool(strength)
    assert [one.amount for one in ring.told("holds")] == [strength] * bool(strength)
    assert ring[moth][c.GRAPPLED] == strength // 2


def test_grappling_again_adds_to_the_hold_and_its_penalty_stops_at_six(ring):
    _, moth = hold(ring, 3, defender=sheet(grit=11))
    ring.land(Grapple(SAL, MOTH), 2)
    assert (strengths(ring), moth[c.GRAPPLED]) == ([5, 0], 5)
    ring.land(Grapple(SAL, MOTH), 2)
    assert (strengths(ring), moth[c.GRAPPLED]) == ([7, 0], 6)


def test_two_holds_add_up_and_the_stronger_is_fought_first(ring):
    _, moth = hold(ring, 3, defender=sheet(grit=13))
    ring.land(Grapple(PAL, MOTH), 6)
    assert moth[c.GRAPPLED] == 3
    ring.end_turn()
    ring.do(Wriggle(MOTH))
    assert (strengths(ring), moth[c.GRAPPLED]) == ([3, 5], 2)
    ring.load_dice(feat=[FAIL, PASS])
    ring.do(BreakFree(MOTH))
    assert (ring.against("Break free"), strengths(ring)) == (13 - 2, [3, 5])
    ring.do(BreakFree(MOTH))
    assert (strengths(ring), moth[c.GRAPPLED]) == ([3, 0], 1)
    assert [(one.who, one.other) for one in ring.told("is-free-of")] == [(MOTH, PAL)]


def test_the_weakest_hold_is_wriggled_out_of(ring):
    sal, _ = hold(ring, 2)
    ring.end_turn()
    ring.do(Wriggle(MOTH))
    assert sal.holds
    ring.do(Wriggle(MOTH))
    assert ring.refusal(Wriggle(MOTH)) == ring.refusal(BreakFree(MOTH)) == "Not held"


def test_a_hold_lasts_while_its_holder_stays_beside_them(ring):
    sal, moth = hold(ring)
    ring.do(Walk(SAL, NE))
    assert (MOTH in sal.holds, ring.told()) == (True, [])
    ring.do(LetGo(SAL, MOTH))
    assert (sal.holds, moth.conditions) == ({}, {})
    assert ring.refusal(LetGo(SAL, MOTH)) == "Not holding them"


def test_a_hold_ends_when_the_held_is_shoved_off(ring):
    sal, moth = hold(ring)
    ring.land(Shove(SAL, MOTH), 2, feat=PASS)
    assert (sal.holds, moth.conditions) == ({}, {})


@pytest.mark.parametrize(("striker", "fallen"), [(SAL, MOTH), (MOTH, SAL)])
def test_a_hold_ends_without_a_word_when_either_is_put_out(ring, striker, fallen):
    sal, moth = hold(ring, 2)
    ring.end_turn(striker)
    ring.react(fallen, None)
    ring[fallen].guard = 0
    ring.land(Punch(striker, fallen), 6, consequence=FAIL)
    assert (sal.holds, moth[c.GRAPPLED], ring.told("is-free-of")) == ({}, 0, [])


def test_a_grapple_needs_both_hands_and_a_punch_one_unless_they_are_holding_someone(ring):
    sal, moth = ring.face_off(sheet(hand=["knife"], belt=["mug"]))
    assert ring.refusal(Grapple(sal, moth)) == "Needs both hands free"
    assert ring.allows(Punch(sal, moth))
    ring.do(Draw(sal, item="mug"))
    assert ring.refusal(Punch(sal, moth)) == "No hand is free"
    hold(ring)
    assert ring.allows(Punch(SAL, MOTH))


@pytest.mark.parametrize("kind", [Takedown, ApplyPressure, Throw, Dirtnap, Claws])
def test_wrestling_works_only_on_whoever_is_held(ring, kind):
    sal, held, free = ring.begin((sheet(CLAWS), 0, 0), (sheet(), 1, N), (sheet(), 1, S))
    ring.land(Grapple(sal, held), reaction=FAIL)
    assert ring.refusal(kind(sal, free)) == "Grapple them first"


@pytest.mark.parametrize(
    ("turn", "resist", "at", "prone"), [(0, FAIL, N, 1), (-2, FAIL, NW, 1), (2, PASS, N, 0)]
)
def test_a_takedown_floors_them_where_chosen_unless_their_style_holds(
    ring, turn, resist, at, prone
):
    _, moth = hold(ring, 2, defender=sheet(style=13))
    ring.load_dice(resist=resist)
    ring.do(Takedown(SAL, MOTH, turn=turn))
    assert (ring.against("Takedown"), ring.against("Style")) == (12, 13 - 1)
    assert (moth.at, moth[c.PRONE]) == (at, prone)


def test_a_takedown_is_easier_by_a_leg_and_wasted_on_the_prone(ring):
    sal, moth = ring.face_off(sheet(JOINTLOCK))
    ring.land(Grapple(sal, moth).choose("lock", 2))
    assert ring.total(Takedown(sal, moth)) == 14
    ring.give(moth, c.PRONE)
    assert ring.refusal(Takedown(sal, moth)) == "Already on the ground"


@pytest.mark.parametrize(("dice", "damage"), [((5, 5, 4), 1), ((4, 4, 3), 3)])
def test_pressure_rolls_grit_if_that_is_better_and_deals_at_least_one(ring, dice, damage):
    _, moth = hold(ring, 2, sheet(grit=14))
    ring.load_dice(feat=dice, resist=FAIL)
    ring.do(ApplyPressure(SAL, MOTH))
    assert (ring.against("Apply Pressure"), ring.blow()) == (14, (damage, "Blunt"))
    assert moth.conditions == {"grappled": 1}
    ring.end_turn(2)
    assert ring.allows(ApplyPressure(SAL, MOTH))


@pytest.mark.parametrize(("theirs", "allowed"), [(2, True), (3, False)])
def test_pressure_needs_the_stronger_hold(ring, theirs, allowed):
    hold(ring, 3)
    ring.end_turn()
    ring.land(Grapple(MOTH, SAL), theirs, reaction=FAIL)
    ring.end_turn()
    assert ring.allows(ApplyPressure(SAL, MOTH)) == allowed


@pytest.mark.parametrize(
    ("kind", "turn", "dice", "at", "prone", "held"),
    [
        (Throw, 0, {}, 3 * N, 1, False),
        (Throw, 1, {}, N + 2 * NE, 1, False),
        (Throw, 2, {}, N + 2 * SE, 1, False),
        (Throw, -2, {}, N + 2 * SW, 1, False),
        (Throw, 0, {"guard": PASS}, 2 * N, 0, False),
        (Throw, 0, {"attack": FAIL}, N, 0, True),
        (Dirtnap, 2, {}, NE, 1, False),
        (Dirtnap, 2, {"guard": PASS}, N, 0, False),
        (Dirtnap, 2, {"attack": FAIL}, N, 0, True),
    ],
)
def test_where_a_throw_leaves_them_and_whether_it_lets_go(ring, kind, turn, dice, at, prone, held):
    sal, moth = hold(ring, 4)
    ring.land(kind(SAL, MOTH, turn=turn), 2, **dice)
    assert (moth.at, moth[c.PRONE], bool(sal.holds)) == (at, prone, held)
    assert not ring.rolls("Keep footing")


@pytest.mark.parametrize(
    ("kind", "turn", "guard", "at", "prone"),
    [
        (Throw, -1, FAIL, NW, 1),
        (Throw, 1, FAIL, NE, 1),
        (Throw, 0, PASS, N, 0),
        (Dirtnap, 0, FAIL, N, 1),
    ],
)
def test_a_throw_that_keeps_hold_floors_them_beside_the_thrower(ring, kind, turn, guard, at, prone):
    sal, moth = hold(ring, 2, sheet(TIE_IN_A_KNOT))
    assert not ring.allows(Punch(SAL, MOTH).choose("keep-hold", 1))
    ring.land(kind(SAL, MOTH, turn=turn).choose("keep-hold", 1), 2, guard=guard)
    assert (moth.at, moth[c.PRONE], MOTH in sal.holds) == (at, prone, True)


def test_excess_reach_hinders_both_in_a_grapple_and_nobody_else(ring):
    hold(ring, 1)
    assert [ring.total(attack(SAL, MOTH)) for attack in (Punch, Trick)] == [12, 12]
    assert [ring.total(Kick(*pair)) for pair in ((MOTH, SAL), (PAL, MOTH), (MOTH, PAL))] == [
        8,
        10,
        10,
    ]


@pytest.mark.parametrize(
    ("attack", "hindered"), [(Shove, 4), (Grapple, 4), (Throw, 4), (Dirtnap, 4), (Kick, 0)]
)
@pytest.mark.parametrize("huge_too", [False, True])
def test_only_the_huge_can_shove_throw_or_grapple_the_huge_with_ease(
    ring, attack, hindered, huge_too
):
    hold(ring, 2, sheet(*[HUGE] * huge_too), sheet(HUGE))
    assert ring.tally(attack(SAL, MOTH)).get("Huge", 0) == (0 if huge_too else -hindered)
