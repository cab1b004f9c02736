"""How a fight is won, lost or drawn, and what the goal line says on the way."""

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import goals
from rules.brokenworld.basic.handling import PickUp
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.campaign import captives
from rules.brokenworld.state import Out, Tracker
from rules.engine.events import Ended
from rules.engine.goals import Goal, GoalKind
from tests.support.rounds import afflict, landscape, struck, told
from tests.support.yard import MISS, PARTIAL, Yard


def staged(kind="defeat", tracker=Tracker.NONE, limit=60, **fields):
    """The marked hexes are at 3, 4 and 5. The one enemy is far off, and stays there."""
    goal = Goal(GoalKind(kind), "Do it", "marked", item="prize", **fields)
    yard = Yard(goal=goal, tracker=tracker, round_limit=limit)
    landscape(yard, marked=(3, 4, 5))
    return yard, yard.hero(), still(yard.foe(x=-12))


def still(foe):
    return afflict(foe, s.SENSELESS)


def rounds_until_it_ends(yard):
    for played in range(1, 10):
        yard.end_round()
        if yard.fight.result:
            return played
    return None


def line(yard):
    return goals.describe(yard.fight).removeprefix("Do it: ")


@pytest.mark.parametrize(
    ("ours", "theirs", "rounds"), [(0, 0, None), (1, 0, 2), (1, 1, None), (2, 1, 2), (0, 1, None)]
)
def test_ground_is_held_by_ending_rounds_with_more_on_it(ours, theirs, rounds):
    yard, *_ = staged("hold", count=2)
    for x in range(3, 3 + ours):
        yard.hero(x=x)
    if theirs:
        still(yard.foe(x=5))
    yard.end_round()
    assert line(yard) == f"{int(ours > theirs)} of 2 rounds; {ours} against {theirs} on it"
    assert len(told(yard, "ground-scored")) == (ours > theirs)
    assert rounds_until_it_ends(yard) == (rounds and rounds - 1)
    if rounds:
        assert (yard.fight.result, yard.fight.rounds_played) == (Ended(0, "ground-held"), 2)


def test_standing_on_the_marked_hexes_wins_no_other_goal():
    yard, me, _ = staged("defeat")
    yard.do(Walk(me.id, hex_at(3, 0)))
    assert yard.why_not(goals.Escape(me.id))
    assert (rounds_until_it_ends(yard), yard.fight.progress) == (None, 0)


def test_an_escape_is_free_and_is_won_when_enough_are_out():
    yard, me, _ = staged("escape", count=2)
    friend, _ = yard.hero(x=1), yard.hero(x=-1)
    assert line(yard) == "0 of 2 out; 2 hexes to go"
    assert yard.why_not(goals.Escape(me.id)) == "Must be on a marked hex"
    yard.do(Walk(me.id, hex_at(5, 0)))
    assert line(yard) == "0 of 2 out"
    yard.do(goals.Escape(me.id))
    assert (me.out, yard.fight.result) == (Out.ESCAPED, None)
    assert line(yard) == "1 of 2 out; 2 hexes to go"
    yard.do(Walk(friend.id, hex_at(3, 0)))
    yard.do(goals.Escape(friend.id))
    assert (yard.fight.result, yard.fight.rounds_played) == (Ended(0, "got-away"), 1)


def test_nobody_escapes_before_the_way_opens_or_from_a_hold():
    yard, me, foe = staged("escape", opens=3)
    yard.do(Walk(me.id, hex_at(3, 0)))
    for wait in ("2 rounds", "1 round"):
        reason = f"The way out opens in {wait}"
        assert (yard.why_not(goals.Escape(me.id)), goals.perils(yard.fight)) == (reason, [reason])
        yard.end_round()
    assert not yard.why_not(goals.Escape(me.id))
    foe.holding = me.id
    assert yard.why_not(goals.Escape(me.id)) == "Held in a grapple"


@pytest.mark.parametrize(("opens", "rounds"), [(0, 0), (1, 0), (3, 2)])
def test_the_prize_is_carried_to_the_marked_hexes_once_they_open(opens, rounds):
    yard, me, _ = staged("fetch", opens=opens)
    yard.hero(x=5)
    yard.fight.floor[hex_at(1, 0)] = ("prize",)
    assert line(yard) == "it is 1 hex away"
    yard.do(PickUp(me.id, item="prize"))
    assert (line(yard), yard.fight.result) == ("Hero 0 has it; 3 hexes to go", None)
    assert yard.why_not(Walk(me.id, hex_at(4, 0)))
    yard.do(Walk(me.id, hex_at(3, 0)))
    assert (0 if yard.fight.result else rounds_until_it_ends(yard)) == rounds
    assert yard.fight.result == Ended(0, "prize-away")


def test_a_bearer_who_falls_drops_the_prize():
    yard, me, _ = staged("fetch")
    me.gear = ("blade", "prize")
    yard.hero(x=9), yard.foe(dice=9)
    struck(yard, me, defy_fate=MISS)
    assert (me.gear, yard.fight.floor) == (("blade",), {me.at: ("prize",)})
    assert [one.things for one in told(yard, "drops-item")] == [("prize",)]


def test_a_ward_is_safe_after_its_rounds():
    yard, *_ = staged("protect", ward=2, count=3, limit=5)
    yard.foe(side=0, x=-2, rules=[s.HARMLESS], name="Ward")
    assert (line(yard), goals.perils(yard.fight)) == ("3 rounds to go", ["Lost if Ward falls"])
    assert (rounds_until_it_ends(yard), yard.fight.rounds_played) == (3, 3)
    assert (yard.fight.result, line(yard)) == (Ended(0, "ward-safe", ("Ward",)), "0 rounds to go")


def test_a_ward_who_falls_loses_the_fight():
    yard, *_ = staged("protect", ward=2, count=3)
    yard.foe(side=0, x=12, rules=[s.HARMLESS], name="Ward", wounds=1), yard.foe(x=13)
    assert (rounds_until_it_ends(yard), yard.fight.result) == (2, Ended(1, "ward-lost", ("Ward",)))


@pytest.mark.parametrize(
    ("terms", "warnings", "result"),
    [
        ({"deadline": 1}, ["Lost when this round ends"], Ended(1, "out-of-time")),
        (
            {"deadline": 2},
            ["Lost in 2 rounds", "Lost when this round ends"],
            Ended(1, "out-of-time"),
        ),
        ({"limit": 2}, ["A draw in 2 rounds", "A draw in 1 round"], Ended(None, "dawn")),
    ],
)
def test_time_runs_out_after_its_last_round(terms, warnings, result):
    yard, *_ = staged(**terms)
    for warning in warnings:
        assert (goals.perils(yard.fight), yard.fight.result) == ([warning], None)
        yard.end_round()
    assert (yard.fight.result, goals.perils(yard.fight)) == (result, [])


def test_a_draw_is_counted_down_from_ten_rounds_off():
    yard, *_ = staged(limit=11)
    assert goals.perils(yard.fight) == []
    yard.end_round()
    assert goals.perils(yard.fight) == ["A draw in 10 rounds"]


def test_servants_and_bystanders_do_not_keep_a_fight_going(yard):
    me, first, second = yard.hero(), yard.foe(wounds=1), yard.foe(x=-1, wounds=1)
    yard.foe(x=5).master = first.id
    yard.foe(x=6, rules=[s.HARMLESS])
    yard.attack(me, first)
    assert (goals.describe(yard.fight), yard.fight.result) == (
        "Beat the other side: 1 of 2 down",
        None,
    )
    yard.attack(me, second)
    assert yard.fight.result.winner == 0


@pytest.mark.parametrize(
    ("kind", "winner", "warnings"),
    [("hold", 1, ["Lost in 6 rounds"]), ("protect", 0, ["Lost if Hero 0 falls"])],
)
def test_an_objective_decides_the_climax(kind, winner, warnings):
    yard, *_ = staged(kind, Tracker.BATTLE, count=9, ward=0)
    assert goals.perils(yard.fight) == warnings
    assert (rounds_until_it_ends(yard), yard.fight.result) == (6, Ended(winner, "climax-passed"))


@pytest.mark.parametrize(
    ("ours", "theirs", "shares", "winner"),
    [(4, 7, "80%, Dummy 70%", 0), (4, 9, "80%, Dummy 90%", 1)],
)
def test_with_no_objective_the_greater_share_of_health_wins(ours, theirs, shares, winner):
    yard = Yard(tracker=Tracker.DUEL)
    me, foe = yard.hero(), still(yard.foe(stamina=1))
    me.wounds, foe.wounds = ours - 1, theirs - 1
    assert goals.describe(yard.fight) == f"Health: {me.name} {shares}"
    for when in (*(f"within {n} rounds" for n in (6, 5, 4, 3)), "in 2 rounds", "after this round"):
        assert goals.perils(yard.fight) == [f"Most Health wins {when}"]
        yard.end_round()
    assert yard.fight.result.winner == winner


def test_one_who_gave_ground_loses_a_duel_however_healthy():
    yard, me, foe = staged(tracker=Tracker.DUEL)
    foe.wounds = 1
    yard.do(Walk(me.id, hex_at(5, 0)))
    assert goals.perils(yard.fight) == ["Hero 0 gave ground, and loses within 6 rounds"]
    assert (rounds_until_it_ends(yard), yard.fight.result) == (6, Ended(1, "climax-stood-ground"))


@pytest.mark.parametrize(("tracker", "winner"), [(Tracker.DUEL, 0), (Tracker.BATTLE, None)])
def test_if_both_fall_in_a_duel_the_attacker_wins(tracker, winner):
    yard = Yard(tracker=tracker)
    me, foe = yard.hero(), yard.foe(wounds=1)
    me.stamina, me.wounds = 0, 1
    yard.load(defy_fate=MISS)
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert (bool(me.out and foe.out), yard.fight.result.winner) == (True, winner)


@pytest.mark.parametrize(("x", "guarded", "rescued"), [(1, True, 1), (2, True, 0), (2, False, 1)])
def test_a_prisoner_is_freed_by_a_hero_beside_it_or_by_the_fall_of_its_guards(x, guarded, rescued):
    yard, _, guard = staged()
    yard.foe(side=0, x=x, rules=[captives.CAPTIVE, s.HARMLESS])
    yard.foe(side=0, x=x + 1, rules=[s.HARMLESS])
    yard.end_round()
    guard.out = None if guarded else Out.BEATEN
    assert captives.rescued(yard.fight) == rescued
