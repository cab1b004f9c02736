"""What every ruleset shares: batches, aims, bonus goals, causes, and odds in words."""

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.walking import Face, Walk
from rules.brokenworld.state import Out
from rules.brokenworld.turns import EndTurn
from rules.engine.bonus import Bonus, BonusKind
from rules.engine.commands import CommandBatch, Refused
from rules.engine.dice import Dice
from rules.engine.events import Changed
from rules.engine.forecast import Outcome, percent
from rules.engine.outcomes import purpose_of, risks_of
from tests.support.rounds import afflict, events
from tests.support.yard import RULES, Yard

NEAR, FAR = Walk(0, hex_at(2, 0)), Walk(0, hex_at(1, 0))
BLOW = SplitEarth(0, 1, weapon="empty-hand")


@pytest.fixture
def yard():
    yard = Yard()
    yard.hero(), yard.foe(x=3)
    return yard


@pytest.mark.parametrize(
    ("steps", "done"),
    [((NEAR, BLOW), 2), ((FAR, BLOW, Face(0, 1)), 1), ((EndTurn(), EndTurn()), 1)],
)
def test_a_batch_stops_at_a_step_that_is_refused_or_at_the_end_of_the_turn(yard, steps, done):
    assert RULES.carry_out(yard.fight, CommandBatch(0, commands=steps))[0] == list(steps[:done])


@pytest.mark.parametrize("steps", [(), (BLOW, NEAR)])
def test_a_batch_is_refused_if_it_cannot_begin(yard, steps):
    with pytest.raises(Refused):
        RULES.carry_out(yard.fight, CommandBatch(0, commands=steps))
    assert yard.fight[0].at == 0


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (BLOW.at(2), "There is no such fighter"),
        (BLOW.at(-1), "There is no such fighter"),
        (Walk(0, hex_at(15, 0)), "That is off the map"),
        (Face(0, 0), "Directions run from 1 to 6"),
        (Face(0, 7), "Directions run from 1 to 6"),
        (Face(0, 6), None),
    ],
)
def test_an_aim_must_be_at_something_that_exists(yard, command, reason):
    assert yard.why_not(command) == reason


def test_an_event_is_put_down_to_the_nearest_rule_that_brought_it_about(yard):
    me = afflict(yard.fight[0], s.HIDDEN, s.BLEEDING)
    yard.do(NEAR)
    yard.do(BLOW)
    assert [one.cause for one in events(yard, Changed)] == ["empty-hand", "hidden"]
    yard.do(EndTurn())
    assert [(one.what, one.cause) for one in events(yard, Changed) if one.who == me.id] == [
        ("health", "bleeding"),
        ("bleeding", ""),
    ]


@pytest.mark.parametrize(
    ("bonus", "wounds", "out", "met"),
    [
        (Bonus(BonusKind.SWIFT, 2), 4, None, True),
        (Bonus(BonusKind.SWIFT, 1), 4, None, False),
        (Bonus(BonusKind.THOROUGH, 1), 4, None, True),
        (Bonus(BonusKind.THOROUGH, 2), 4, Out.DEAD, False),
        (Bonus(BonusKind.STANDING), 1, Out.ESCAPED, True),
        (Bonus(BonusKind.STANDING), 1, Out.UNCONSCIOUS, False),
        (Bonus(BonusKind.STANDING, party=1), 1, Out.UNCONSCIOUS, True),
        (Bonus(BonusKind.FRESH), 3, None, True),
        (Bonus(BonusKind.FRESH), 2, None, False),
    ],
)
def test_a_bonus_goal_is_judged_on_those_who_began_the_fight(yard, bonus, wounds, out, met):
    second = yard.hero(x=-2, stats={"endurance": 1})
    opening = RULES.snapshot(yard.fight)
    yard.end_round()
    yard.hero(x=-4).out = yard.fight[1].out = Out.BEATEN
    second.stamina, second.wounds, second.out = 0, wounds, out
    assert bonus.is_met(opening, RULES.snapshot(yard.fight)) == met


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.004, "<1%"), (0.01, "1%"), (0.99, "99%"), (0.996, ">99%"), (1, "100%")],
)
def test_only_what_is_certain_reads_as_certain(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("text", "chance", "shown"),
    [
        ("out", 1, "out"),
        ("it is out", 0.5, "50% chance it is out"),
        ("it loses 2 Guard", 0.5, "50% chance it loses 2 Guard"),
        ("you get +0.5 AP on average", None, "you get +0.5 AP on average"),
    ],
)
def test_an_outcome_in_words(text, chance, shown):
    assert str(Outcome(0, "", text, chance, 0)) == shown


@pytest.mark.parametrize(
    ("chance", "unnamed", "purpose"),
    [(0.15, 0, "out"), (0.14, 0, "hurt"), (0.14, 4, "out"), (0.15, 6, None)],
)
def test_a_fair_chance_to_decide_the_fight_is_the_headline(chance, unnamed, purpose):
    outcomes = [Outcome(1, "hurt", "", 0.9, 2), Outcome(1, "out", "", chance, 3, decisive=True)]
    assert getattr(purpose_of(outcomes, unnamed), "what", None) == purpose


def test_the_two_gravest_risks_are_shown_unless_they_are_slight():
    bad = {
        "remote": (0.02, -9),
        "bruise": (0.03, -1),
        "drain": (None, -2),
        "gain": (0.9, 0),
        "nick": (0.5, -0.5),
    }
    outcomes = [Outcome(0, what, "", *odds) for what, odds in bad.items()]
    assert [one.what for one in risks_of(outcomes)] == ["drain", "bruise"]
    death = Outcome(0, "death", "", 0.01, -3, decisive=True)
    assert risks_of([death, outcomes[3]]) == (death,)


def test_dice_follow_knuths_mmix_generator():
    """Its first two states from 0. A shared seed must give the same fight in every version."""
    dice = Dice(0)
    draws = [(dice.below(1000), dice.state) for _ in range(2)]
    states = 1442695040888963407, 1876011003808476466
    assert draws == [(state * 1000 // 2**64, state) for state in states]
