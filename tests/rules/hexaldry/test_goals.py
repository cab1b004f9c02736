import pytest

from rules.engine.goals import Goal, GoalKind
from rules.hexaldry.abilities.statuses import PINNED
from rules.hexaldry.conditions.kinds import PRONE
from rules.hexaldry.goals import Escape, describe, perils, prize_at
from rules.hexaldry.items.handling import PickUp
from rules.hexaldry.motion import PutOut
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import N, S, sheet

SAL, PAL, FOE, OTHER = range(4)


def begin(ring, kind, zone=(0,), **goal):
    ring.zones = {"there": zone}
    places = (0, 0), (0, S), (1, 4 * N), (1, 5 * N)
    ring.begin(*((sheet(), *place) for place in places), goal=Goal(kind, "Do it", "there", **goal))


def winner(ring):
    return ring.fight.result and ring.fight.result.winner


def test_ground_is_held_round_by_round(ring):
    begin(ring, GoalKind.HOLD, count=2)
    ring.end_turn(2)
    assert winner(ring) is None
    assert describe(ring.fight) == "Do it: 1 of 2 rounds; 1 against 0 on it"
    ring.end_turn(2)
    assert winner(ring) == 0


@pytest.mark.parametrize(
    ("kind", "goal", "line", "lost"),
    [
        (GoalKind.DEFEAT, {}, "0 of 2 down", []),
        (GoalKind.ESCAPE, {"count": 2}, "0 of 2 out; 7 hexes to go", []),
        (
            GoalKind.PROTECT,
            {"count": 4, "ward": PAL},
            "4 rounds to go",
            ["Lost if Fighter 2 falls"],
        ),
        (
            GoalKind.CATCH,
            {"ward": FOE},
            "4 hexes away",
            ["Lost if they get away: 3 hexes from the exit"],
        ),
    ],
)
def test_the_goal_line_says_how_near_winning_and_losing_are(ring, kind, goal, line, lost):
    begin(ring, kind, zone=(7 * N,), **goal)
    assert (describe(ring.fight), perils(ring.fight)) == (f"Do it: {line}", lost)


def test_the_last_rounds_before_a_draw_are_counted_down(ring):
    begin(ring, GoalKind.DEFEAT)
    ring.fight.round = ring.fight.terms.round_limit - 2
    assert perils(ring.fight) == ["A draw in 3 rounds"]


def test_contested_ground_does_not_count(ring):
    begin(ring, GoalKind.HOLD, zone=(0, 4 * N))
    ring.end_turn(4)
    assert (winner(ring), ring.fight.progress) == (None, 0)


def test_enough_must_escape_from_the_marked_hexes(ring):
    begin(ring, GoalKind.ESCAPE, count=2)
    assert ring.refusal(Escape(PAL)) == "Must be on a marked hex"
    ring.do(Escape(SAL))
    assert winner(ring) is None
    ring.do(Walk(PAL, 0))
    ring.do(Escape(PAL))
    assert winner(ring) == 0


def test_a_ward_who_lasts_wins_the_fight(ring):
    begin(ring, GoalKind.PROTECT, count=2, ward=PAL)
    ring.end_turn(3)
    assert winner(ring) is None
    ring.end_turn()
    assert winner(ring) == 0


@pytest.mark.parametrize(
    ("kind", "who", "how", "side"),
    [
        (GoalKind.PROTECT, PAL, Out.KNOCKED_OUT, 1),
        (GoalKind.CATCH, FOE, Out.KNOCKED_OUT, 0),
        (GoalKind.CATCH, FOE, Out.FLED, 1),
    ],
)
def test_the_fate_of_a_ward_or_a_quarry_ends_the_fight(ring, kind, who, how, side):
    begin(ring, kind, count=9, ward=who)
    PutOut(ring[who], how).apply(ring.fight)
    ring.end_turn()
    assert winner(ring) == side


def test_the_prize_must_be_carried_to_the_zone(ring):
    ring.props = {N: "prize"}
    begin(ring, GoalKind.FETCH, zone=(2 * N,), item="prize")
    ring.do(PickUp(SAL, N, item="prize"))
    assert (winner(ring), prize_at(ring.fight)) == (None, 0)
    ring.do(Walk(SAL, 2 * N))
    assert winner(ring) == 0


@pytest.mark.parametrize("how", [Out.KNOCKED_OUT, Out.FLED])
def test_the_prize_stays_on_the_board_when_its_bearer_goes(ring, how):
    ring.props = {N: "prize"}
    begin(ring, GoalKind.FETCH, zone=(3 * S,), item="prize")
    ring.do(PickUp(SAL, N, item="prize"))
    PutOut(ring[SAL], how).apply(ring.fight)
    assert [item.id for item in ring.fight.floor[0]] == ["prize"]


def test_nobody_leaves_until_the_enemy_in_the_way_out_is_down(ring):
    begin(ring, GoalKind.ESCAPE, zone=(0, 4 * N))
    assert ring.refusal(Escape(SAL)) == "Fighter 3 bars the way out"
    assert perils(ring.fight)[0] == "Fighter 3 bars the way out"
    ring.give(FOE, PRONE)
    ring.do(Escape(SAL))
    assert winner(ring) == 0


def test_whoever_escapes_sets_off_nothing_and_keeps_what_they_hold(ring):
    ring.zones = {"there": (0,)}
    entrants = (sheet(hand=["knife"]), 0, 0), (sheet(), 0, S), (sheet(), 1, 4 * N)
    ring.begin(*entrants, goal=Goal(GoalKind.ESCAPE, "Run", "there", count=2, opens=2))
    assert not ring.allows(Escape(SAL)) and Escape not in ring.menu(FOE)
    ring.end_turn(2)
    ring.give(SAL, PINNED)
    assert ring.refusal(Escape(SAL)) == "Held fast"
    ring.end_turn(4)
    ring[SAL].ap, ring[SAL].agility = 1, 0
    ring.do(Escape(SAL))
    assert (ring[SAL].out, ring.fight.floor, winner(ring)) == (Out.ESCAPED, {}, None)


def test_the_prize_is_not_away_before_the_way_opens_or_while_it_is_barred(ring):
    ring.props = {N: "prize"}
    begin(ring, GoalKind.FETCH, zone=(0, 4 * N), item="prize", opens=2)
    ring.do(PickUp(SAL, N, item="prize"))
    ring.end_turn()
    ring.do(Walk(FOE, 3 * N))
    assert winner(ring) is None
    ring.do(Walk(OTHER, 4 * N))
    ring.end_turn(2)
    assert winner(ring) is None
    ring.do(Walk(OTHER, 5 * N))
    assert winner(ring) == 0


def test_enemies_are_not_offered_the_prize(ring):
    ring.props = {3 * N: "prize", N: "prize"}
    begin(ring, GoalKind.FETCH, item="prize")
    assert (PickUp in ring.menu(SAL), PickUp in ring.menu(FOE)) == (True, False)


def test_beating_everyone_wins_whatever_the_goal(ring):
    begin(ring, GoalKind.ESCAPE)
    for foe in (FOE, OTHER):
        PutOut(ring[foe], Out.DEAD).apply(ring.fight)
    ring.do(Walk(SAL, N))
    assert winner(ring) == 0
