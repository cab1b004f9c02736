import pytest

from rules.board.hexes import distance
from rules.brokenworld import goals, trackers
from rules.brokenworld.state import Tracker
from rules.engine.foes import Tag
from tests.support.yard import MISS, PARTIAL, Yard


def pair(tracker, **fields):
    yard = Yard(tracker=tracker)
    return yard, yard.hero(), yard.foe(**fields)


@pytest.mark.parametrize(
    "tracker",
    [
        pytest.param(
            Tracker.BATTLE,
            marks=pytest.mark.rule(
                "tracker.battle",
                "tracker.skirmishing",
                "tracker.pitched-battle",
                "tracker.battle-climax",
            ),
        ),
        pytest.param(
            Tracker.DUEL,
            marks=pytest.mark.rule(
                "tracker.duel",
                "tracker.testing-strength",
                "tracker.open-duel",
                "tracker.duel-climax",
            ),
        ),
    ],
)
def test_six_segments(tracker):
    yard, me, foe = pair(tracker, stamina=9)
    dealt = []
    while not yard.fight.result:
        dealt.append(yard.attack(me, foe))
        yard.end_round()
    assert (dealt, foe.out, yard.fight.result.winner) == ([1, 1, 3, 3, 3, 3], None, 0)


@pytest.mark.rule("move.into-the-fray")
def test_into_the_fray():
    yard, me, foe = pair(Tracker.BATTLE, tags=(Tag.GROUP,))
    yard.do(trackers.IntoTheFray(me.id))
    assert (yard.attack(me, foe, roll=PARTIAL), me.health) == (3, 1)


@pytest.mark.rule("move.hold-position")
def test_hold_position():
    yard, me, _ = pair(Tracker.BATTLE)
    yard.do(trackers.HoldPosition(me.id))
    yard.end_round()
    yard.end_round(avoid_disaster=MISS)
    assert me.health == 4 and me[trackers.HOLDING]
    yard.end_round()
    assert not me[trackers.HOLDING]


@pytest.mark.rule("move.lead-by-example")
def test_lead_by_example():
    yard, me, foe = pair(Tracker.BATTLE)
    leader = yard.hero(x=-2)
    yard.do(trackers.LeadByExample(leader.id, me.id))
    assert yard.attack(me, foe) == 4


@pytest.mark.rule("move.scene-change")
def test_scene_change_is_made_once():
    yard, me, _ = pair(Tracker.DUEL)
    yard.do(trackers.SceneChange(me.id))
    yard.refresh(me)
    assert me.at != 0 and me.forward and yard.why_not(trackers.SceneChange(me.id))


@pytest.mark.rule("move.make-ploy")
def test_a_ploy_costs_the_next_segment():
    yard, me, foe = pair(Tracker.DUEL)
    yard.do(trackers.MakePloy(me.id, foe.id))
    yard.end_round()
    assert not foe.threat
    yard.end_round()
    assert foe.threat


@pytest.mark.rule("move.dominance")
def test_dominance_brings_the_climax():
    yard, me, foe = pair(Tracker.DUEL)
    yard.do(trackers.Dominance(me.id))
    yard.end_round()
    assert (yard.fight.segment, yard.attack(me, foe, roll=PARTIAL), me.health) == (6, 5, 1)


@pytest.mark.parametrize("tracker", [Tracker.BATTLE, Tracker.DUEL])
def test_a_climax_with_nothing_between_the_sides_goes_to_sudden_death(tracker):
    yard = Yard(tracker=tracker)
    me, foe = yard.hero(), yard.foe()
    for _ in range(trackers.CLIMAX + 1):
        yard.end_round()
    assert not yard.fight.result and "Sudden death" in goals.perils(yard.fight)[0]
    yard.attack(me, foe)
    assert not foe.out and yard.fight.result.winner == me.side


def test_a_tie_that_is_never_broken_is_drawn_at_the_round_limit():
    yard = Yard(tracker=Tracker.DUEL, round_limit=8)
    yard.hero(), yard.foe()
    for _ in range(8):
        yard.end_round()
    assert yard.fight.result.winner is None


@pytest.mark.parametrize(
    ("tracker", "segment", "die", "power"),
    [
        (Tracker.DUEL, 2, 2, 1),
        (Tracker.DUEL, 2, 1, 0),
        (Tracker.DUEL, 3, 2, 0),
        (Tracker.BATTLE, 2, 2, 0),
    ],
)
def test_blood_drawn_while_testing_strength_earns_a_power_die(tracker, segment, die, power):
    yard = Yard(tracker=tracker)
    yard.fight.segment = segment
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    yard.attack(me, rival, damage=(die,))
    assert (me.power, rival.power) == (power, 0)


@pytest.mark.rule("move.hold-position")
def test_a_position_that_cannot_be_held_costs_ground_and_nothing_more():
    yard, me, _ = pair(Tracker.BATTLE)
    at, health = me.at, me.health
    yard.do(trackers.HoldPosition(me.id), hold_position=MISS)
    assert (distance(at, me.at), me.health, me[trackers.HOLDING]) == (2, health, 0)
    assert (yard.fight.made, yard.fight.segment) == ({}, trackers.OPEN)


@pytest.mark.rule("move.lead-by-example")
def test_an_example_is_followed_for_two_segments():
    yard, me, foe = pair(Tracker.BATTLE, stamina=20)
    yard.do(trackers.LeadByExample(yard.hero(x=-2).id, me.id))
    dealt = []
    for _ in range(3):
        dealt.append(yard.attack(me, foe))
        yard.end_round()
    assert dealt == [4, 4, 3]
