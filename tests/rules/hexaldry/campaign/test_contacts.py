import pytest

from rules.campaign.view import STORY
from rules.hexaldry.campaign import warm_up
from rules.hexaldry.campaign.calling import Call
from rules.hexaldry.campaign.contacts import CONTACTS
from rules.hexaldry.campaign.crossing import patrol_kinds
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from tests.support.campaigns import QueuedDice, begun, pick

MARKETS = "the-red-markets"
WARM, NEUTRAL, GRUDGING, COLD, PASS, FAIL = 6, 10, 11, 14, 6, 15


def favour(table, id, reaction=WARM, skill=PASS):
    table.crew.goodwill.setdefault(id, 0)
    table.load(reaction, skill)
    table.do("contacts", f"ask/{id}")


def started(table):
    fight = table.fight()
    fight.terms = type(fight.terms)(opener=0, items=fight.terms.items)
    HEXALDRY.start(fight)
    return fight


def call(table, id, before=lambda fight: None):
    """At strength 5."""
    table.crew.goodwill.setdefault(id, 0)
    fight = started(table)
    before(fight)
    fight.dice = QueuedDice(1, queue=[(1, 2, 2), (1, 2, 2)])
    HEXALDRY.do(fight, Call(0, contact=id))
    return fight


def stacks(fight, side, condition):
    return sorted(
        (one.conditions.get(condition, 0) for one in fight.fighters if one.side == side),
        reverse=True,
    )


@pytest.mark.rule("contact-rule.starting-contact", "contact-rule.contacts")
def test_a_crew_knows_the_markets_and_picks_one_more_and_can_meet_the_rest(table):
    run = begun()
    assert len(run.play.page().offers) == 7
    pick(run, STORY, "arrival/5")
    assert list(run.play.state.goodwill) == [MARKETS, "outlander"]
    assert not table.offer("contacts", "ask/outlander")
    table.do("contacts", "meet/outlander")
    assert table.offer("contacts", "ask/outlander")
    assert len(CONTACTS) == 9


@pytest.mark.rule("contact-rule.reaction", "contact-rule.skill")
@pytest.mark.parametrize(
    ("reaction", "skill", "strength", "bits", "goodwill"),
    [
        (WARM, PASS, 5, 50, 0),
        (WARM, 8, 3, 50, 0),
        (NEUTRAL, FAIL, 2, 50, 0),
        (GRUDGING, FAIL, 1, 49, 0),
        (COLD, PASS, 0, 50, -1),
    ],
)
def test_the_two_rolls_set_the_help_and_its_cost(table, reaction, skill, strength, bits, goodwill):
    favour(table, MARKETS, reaction, skill)
    crew = table.crew
    assert (crew.favours.get(MARKETS, 0), crew.bits, crew.goodwill[MARKETS]) == (
        strength,
        bits,
        goodwill,
    )


def test_the_odds_of_a_reaction_are_exact(table):
    chances = table.offer("contacts", f"ask/{MARKETS}").odds.chances
    assert [round(216 * one.chance) for one in chances] == [35, 73, 88, 20]


@pytest.mark.rule("contact-rule.sweeten-the-pot")
def test_a_bit_turns_a_grudging_answer_neutral(table):
    table.do("contacts", "sweeten")
    favour(table, MARKETS, GRUDGING, FAIL)
    assert (table.crew.favours[MARKETS], table.crew.bits, table.crew.sweetener) == (2, 49, 0)


def test_the_open_eye_is_never_snubbed(table):
    table.bo.mask.marks = ("the-eye-open",)
    favour(table, MARKETS, COLD, FAIL)
    assert table.crew.favours[MARKETS] == 2


@pytest.mark.rule("contact-rule.warm-up", "contact-rule.fire-off-a-contact")
def test_a_call_is_a_major_action_once_a_fight_and_two_better_if_prepared(table):
    favour(table, MARKETS)
    fight = started(table)
    calls = [Call(0, contact=id) for id in table.crew.goodwill]
    assert [HEXALDRY.forecast(fight, one).tallies[0].total for one in calls] == [12, 10]
    ap = fight[0].ap
    HEXALDRY.do(fight, calls[0])
    assert fight[0].ap == ap - 3
    assert HEXALDRY.why_not(fight, calls[1]) == "Once a fight"
    assert "called once" in HEXALDRY.why_not(fight, Call(1, contact=MARKETS))


def test_a_cold_call_costs_balance_now_and_goodwill_later(table):
    fight = started(table)
    fight.dice = QueuedDice(1, queue=[(5, 5, 5)])
    HEXALDRY.do(fight, Call(0, contact=MARKETS))
    assert fight[0][c.OFF_BALANCE]
    table.settle()
    assert table.crew.goodwill[MARKETS] == -1


@pytest.mark.rule("contact.red-markets", "item-rule.sourcing-tools", "item-rule.expendable")
def test_the_markets_lend_tools_for_one_job_and_drop_supplies(table):
    favour(table, MARKETS, NEUTRAL, FAIL)
    assert table.play.holds(["tool:locks", "tool:climbing"])
    fight = call(table, MARKETS)
    assert [one.item.id for one in fight[0].items] == [
        "good-lockpicks",
        "salve",
        "smoke-pot",
        "oil-flask",
    ]
    table.settle()
    assert table.play.holds(["not tool:locks", "not tool:climbing"])


@pytest.mark.rule("contact.legion-quartermaster")
def test_the_quartermaster_lends_armour_and_drops_more(table):
    favour(table, "legion-quartermaster", NEUTRAL, FAIL)
    assert [one.armor for one in call(table, "legion-quartermaster").on_side(0)] == [2, 1]


@pytest.mark.rule("contact.vanadian-trade-correspondent")
def test_the_correspondent_raises_the_fee_and_bribes_hirelings(table):
    favour(table, "trade-correspondent")
    assert stacks(call(table, "trade-correspondent"), 1, "panic")[:4] == [1, 1, 1, 0]
    pay = table.crew.job.pay
    table.settle()
    assert table.crew.bits == 50 + pay + 10


@pytest.mark.rule("contact.animist-associate")
def test_the_animist_sells_foresight_and_terror(table):
    favour(table, "animist-associate", NEUTRAL, FAIL)
    fight = call(table, "animist-associate")
    assert (stacks(fight, 0, "foresight"), stacks(fight, 1, "terror")[:2]) == ([1, 0], [3, 0])


@pytest.mark.rule("contact.kalcimiri-glass-knight")
def test_the_knight_drills_the_crew_and_charges(table):
    favour(table, "glass-knight")
    assert stacks(table.fight(), 0, "motivation") == [3, 3]
    table.settle()
    foes = [one for one in call(table, "glass-knight").fighters if one.side]
    assert sum(one.guard < one.most_guard for one in foes) == 1


@pytest.mark.rule("contact.outlander")
def test_the_outlander_draws_off_a_patrol_and_distracts_everyone(table):
    patrols = len(patrol_kinds(table.play))
    favour(table, "outlander", NEUTRAL, FAIL)
    assert len(table.set_out().patrols) == patrols - 1
    assert set(stacks(call(table, "outlander"), 1, "distracted")) == {3}


@pytest.mark.rule("contact.vanadian-expeditionary-veteran")
def test_the_veteran_betters_skill_rolls_and_reads_the_enemy(table):
    favour(table, "expeditionary-veteran")
    assert table.play.rules.odds(table.play, "sense", []).tallies[0].total == 13
    fight = call(table, "expeditionary-veteran")
    assert (fight[0][c.FORESIGHT], stacks(fight, 1, "understood")[:4]) == (1, [1] * 4)


@pytest.mark.rule("contact.veterans-association")
def test_the_association_mends_and_brings_stretchers(table):
    table.bo.hurts = {"hurt-leg": 1}
    favour(table, "veterans-association", NEUTRAL, FAIL)
    assert not table.bo.hurts

    def batter(fight):
        fight[1].guard, fight[1].conditions["bleed"] = 2, 1

    fight = call(table, "veterans-association", batter)
    assert (fight[0].most_guard, fight[1].guard, fight[1][c.BLEED]) == (13, 7, 0)


@pytest.mark.rule("contact.eightfingers")
def test_eightfingers_costs_eleven_rolls_at_fourteen_and_has_a_knife(table):
    table.do("contacts", "meet/eightfingers")
    favour(table, "eightfingers", GRUDGING, 14)
    fight = call(table, "eightfingers")
    assert table.crew.bits == 50 - 11 - 1
    assert (stacks(fight, 0, "cunning"), stacks(fight, 1, "bleed")[0]) == ([5, 2], 1)


def test_asking_two_days_running_is_harder(table):
    def reaction():
        return table.offer("contacts", "ask/the-red-markets").odds.tallies[0].total

    rested = reaction()
    table.do("contacts", "ask/the-red-markets")
    table.crew.day += 1
    assert reaction() == rested - 3
    table.crew.day += 1
    assert reaction() == rested


def test_a_good_turn_buys_goodwill_and_takes_the_place_of_a_favour(table):
    table.do("contacts", "good-turn/the-red-markets")
    assert (table.crew.goodwill["the-red-markets"], table.crew.bits) == (1, 48)
    assert warm_up.favours_left(table.crew) == 1
