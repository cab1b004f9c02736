"""The edges of Power Through, Staunch and Guard up."""

import pytest

from rules.board.terrain import Terrain
from rules.engine.events import Motion, Moved
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.motion import PutOut
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from rules.hexaldry.styles.taking_arts import TAKING_ARTS
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import (
    VICTOR,
    Bandage,
    GuardUp,
    PhaseTwo,
    PowerThrough,
    RecoverFocus,
    SpendFocus,
    Staunch,
    TapIn,
)
from rules.hexaldry.techniques.walk import Face, Walk
from tests.support.ring import FAIL, NE, NW, PASS, SE, N, S, sheet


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


def fell(ring, attacker, target, **dice):
    ring[target].guard = 0
    ring.react(target, None)
    ring.land(Punch(attacker, target), 6, **{"consequence": (4, 4, 4)} | dice)


def test_power_through_offers_the_worst_trouble_first_and_tires_from_the_second_try(ring):
    sal, _ = ring.face_off(sheet(ap=9))
    for condition, stacks in ((c.PAIN, 2), (c.STAGGER, 1), (c.SHOCK, 4)):
        ring.give(sal, condition, stacks)
    offer = next(
        one for one in HEXALDRY.offers(ring.fight, sal) if one.command.id == "power-through"
    )
    assert offer.command.condition == "shock"
    assert ring.refusal(PowerThrough(sal, condition="wounds")) == "Ease cannot be wounds"
    ring.load_dice(will=[FAIL] * 3)
    for weary in range(3):
        ring.do(offer.command)
        assert ring[sal][c.WEARY] == weary


def test_staunching_all_of_it_costs_no_wound_and_no_roll(ring):
    me, _ = troubled(ring, c.BLEED, 1)
    ring.do(Staunch(me.id))
    ring.end_turn()
    assert (me.conditions, ring.told(), ring.rolls()) == ({"bleed": 1}, [], [])
    ring.end_turn(2)
    assert (me[c.WOUNDS], me.guard, ring.against("Health")) == (1, 5, 11)


def test_only_a_fighters_own_victims_restore_focus_and_only_for_one_turn(ring):
    foes = [(sheet(), 1, at) for at in (N, NE, 5 * S)]
    sal, pal, first, second, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, S), *foes)
    fell(ring, sal, first)
    fell(ring, sal, second)
    ring.end_turn(2)
    assert (ring[sal][VICTOR], ring[pal][VICTOR]) == (2, 0)
    assert ring.refusal(RecoverFocus(sal)) == "Focus is full"
    ring.do(SpendFocus(sal))
    ring.do(RecoverFocus(sal))
    assert (ring[sal].focus, ring[sal][VICTOR]) == (12, 1)
    ring.end_turn(2)
    assert not ring[sal][VICTOR]


FOE, DOWN, PAL = range(3)


def with_an_ally_down(ring, fallen=None, at=NE, **dice):
    ring.begin((sheet(), 0, 0), (fallen or sheet(), 1, N), (sheet(influence=14), 1, at))
    fell(ring, FOE, DOWN, **dice)
    ring.end_turn()
    return ring[DOWN]


@pytest.mark.parametrize(
    ("fallen", "at", "reason"),
    [
        (sheet(), NE, None),
        (sheet(), 3 * N, "Out of reach"),
        (sheet(rank_and_file=True), NE, "Choose a fallen ally"),
        (sheet(health=6), NE, "Choose a fallen ally"),
    ],
)
def test_only_a_tenacious_ally_who_lives_and_lies_beside_can_be_tapped_in(ring, fallen, at, reason):
    with_an_ally_down(ring, fallen, at)
    assert HEXALDRY.why_not(ring.fight, TapIn(PAL, DOWN)) == reason
    assert (TapIn in ring.menu(PAL), ring.targets(TapIn(PAL))) == (
        True,
        set() if reason else {DOWN},
    )
    ring.end_turn()
    assert ring.refusal(TapIn(FOE, DOWN)) == "Choose a fallen ally"


def test_whoever_is_tapped_in_has_a_reaction_no_panic_and_no_more_than_full_guard(ring):
    fallen = with_an_ally_down(ring, sheet(guard=8))
    fallen.guard = 3
    ring.give(DOWN, c.PANIC)
    ring.load_dice(skill=[FAIL, PASS])
    ring.do(TapIn(PAL, DOWN))
    assert (fallen.out, ring[PAL].ap) == (Out.KNOCKED_OUT, 5)
    ring.do(TapIn(PAL, DOWN, bolster=1))
    assert (ring.against("Tap In"), fallen.guard, fallen.agility) == (15, 8, 0)
    assert (fallen.ready, fallen.rp, fallen[c.PANIC], ring.fight.standing[N]) == (True, 1, 0, DOWN)
    assert not [event for event in ring.events if isinstance(event, Moved)]


@pytest.mark.parametrize(("ledge", "rises"), [(1, True), (2, False)])
def test_someone_stood_over_rises_on_a_free_hex_of_about_the_same_level(ring, ledge, rises):
    ring.terrain = dict.fromkeys((NW, N + NE, N + NW, NE), Terrain(wall=True))
    ring.terrain[2 * N] = Terrain(elevation=ledge)
    ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, SE))
    fell(ring, FOE, DOWN)
    ring.do(Walk(FOE, N))
    ring.end_turn()
    ring.do(Walk(PAL, 0))
    assert ring.allows(TapIn(PAL, DOWN)) == ring.allows(PhaseTwo(DOWN)) == rises
    if rises:
        assert Moved(DOWN, N, 2 * N, Motion.WALK) in ring.do(TapIn(PAL, DOWN))


@pytest.mark.parametrize(
    ("focus", "offered", "most"), [(16, 6, 12), (4, 4, 4), (1, 1, 1), (0, 1, 0)]
)
def test_phase_two_spends_from_one_focus_to_twelve(ring, focus, offered, most):
    fallen = with_an_ally_down(ring, sheet(focus=16))
    fallen.focus = focus
    assert [one.command for one in HEXALDRY.offers(ring.fight, DOWN)] == [
        PhaseTwo(DOWN, focus=offered)
    ]
    assert [n for n in range(15) if ring.allows(PhaseTwo(DOWN, focus=n))] == [*range(1, most + 1)]
    assert HEXALDRY.actors(ring.fight) == ([DOWN, PAL] if focus else [PAL])
    assert not ring.allows(PhaseTwo(DOWN, bolster=1)) and not ring.allows(Face(DOWN, 1))


@pytest.mark.parametrize(("dice", "wounds"), [((3, 3, 4), 2), (FAIL, 3)])
def test_phase_two_eases_one_trouble_and_regains_focus_for_each_enemy_down(ring, dice, wounds):
    sal, pal, moth, _ = ring.begin(
        *((sheet(), side, at) for side, at in ((0, 0), (0, NE), (1, N), (1, 4 * S)))
    )
    PutOut(ring[pal], Out.FLED).apply(ring.fight)
    fell(ring, sal, moth)
    for condition in (c.PAIN, c.WEARY):
        ring.give(moth, condition)
    ring.end_turn()
    ring.load_dice(will=dice)
    ring.do(PhaseTwo(moth, focus=5))
    assert (ring.against("Phase II"), ring[moth].focus) == (6 + 5 - 1, 12 - 5 + 1)
    assert (ring[moth][c.WOUNDS], ring[moth][c.PAIN], ring[moth][c.WEARY]) == (wounds, 1, 2)


def test_a_broken_mind_needs_a_friend_to_rise(ring):
    ring.begin((sheet(TAKING_ARTS), 0, 0), (sheet(psyche=11), 1, N), (sheet(), 1, NE))
    fell(ring, FOE, DOWN, consequence=FAIL)
    ring.end_turn()
    assert ring[DOWN].out is Out.BROKEN
    assert (ring.allows(PhaseTwo(DOWN)), ring.allows(TapIn(PAL, DOWN))) == (False, True)


def test_phase_two_can_wait_while_an_ally_stands_and_the_fallen_do_not_bleed(ring):
    fallen = with_an_ally_down(ring)
    ring.give(DOWN, c.BLEED)
    ring.end_turn(2)
    assert (fallen.ap, fallen.ready, fallen[c.WOUNDS]) == (0, False, 3)
    assert ring.allows(PhaseTwo(DOWN))
