"""What the crew takes into a fight, what its enemies are made, and what it brings out."""

import pytest

from rules.board.hexes import distance
from rules.engine.commands import Refused
from rules.engine.events import Changed
from rules.hexaldry.campaign.calling import Call
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from tests.support.campaigns import QueuedDice, Table


def last_foe(table):
    return table.fight().fighters[-1]


def begin(fight):
    fight.terms = type(fight.terms)(opener=0, items=fight.terms.items)
    HEXALDRY.start(fight)


def called(table, contact, reaction):
    """The contact's skill fails, so the help is as strong as its Reaction alone makes it."""
    table.crew.goodwill[contact] = 0
    begin(fight := table.fight())
    fight.dice = QueuedDice(1, queue=[reaction, (6, 6, 6), (6, 6, 4)])
    table.events = HEXALDRY.do(fight, Call(0, contact=contact))
    return fight


@pytest.fixture(scope="module")
def plain_rat():
    return last_foe(Table()).sheet


@pytest.mark.parametrize(
    ("menace", "halves", "thirds"), [(1, 0, 0), (2, 1, 0), (3, 1, 1), (4, 2, 1)]
)
def test_each_portent_makes_every_enemy_stronger(table, plain_rat, menace, halves, thirds):
    table.play.change("menace", menace)
    rat = last_foe(table)
    stats = ("style", "guard", "damage", "ap", "health", "grit")
    gains = [getattr(rat.sheet, one) - getattr(plain_rat, one) for one in stats]
    assert gains == [menace, menace, halves, halves, thirds, thirds]
    assert rat.guard == rat.most_guard == rat.sheet.guard


@pytest.mark.parametrize(
    ("standing", "nerve", "terror", "yields"),
    [(-3, 0, 1, False), (-2, 0, 0, False), (2, -1, 0, False), (3, -1, 0, True)],
)
def test_what_a_name_does_to_the_rank_and_file(table, plain_rat, standing, nerve, terror, yields):
    table.crew.reputation = standing
    foes = table.fight().on_side(1)
    rat, boss = foes[-1], next(one for one in foes if not one.sheet.rank_and_file)
    assert (rat.sheet.psyche - plain_rat.psyche, rat.conditions.get("terror", 0)) == (nerve, terror)
    assert ("yielding" in rat.sheet.traits) == yields
    assert "terror" not in boss.conditions and "yielding" not in boss.sheet.traits


def test_a_call_counts_name_and_goodwill_and_a_weak_favour_reaches_one_mask(table):
    table.crew.reputation, table.crew.goodwill["outlander"] = 1, 2
    table.crew.favours["veterans-association"] = 2
    fight = table.fight()
    assert HEXALDRY.forecast(fight, Call(0, contact="outlander")).tallies[0].total == 13
    assert [one.most_guard for one in fight.on_side(0)] == [13, 12]


@pytest.mark.parametrize(
    ("contact", "condition"), [("animist-associate", "terror"), ("eightfingers", "bleed")]
)
def test_a_grudging_call_helps_a_little_against_one_enemy_and_costs_a_bit(
    table, contact, condition
):
    fight = called(table, contact, (3, 4, 4))
    assert [n for one in fight.on_side(1) if (n := one.conditions.get(condition))] == [1]
    table.settle(won=False)
    assert (table.crew.bits, table.crew.myths) == (49, 0)


def test_a_knock_out_leaves_a_hurt_and_every_second_one_a_scar(table):
    scars = []
    for _ in range(3):
        table.fight()[0].out = Out.KNOCKED_OUT
        table.settle()
        assert (sum(table.ann.hurts.values()), table.bo.hurts) == (1, {})
        scars.append(table.play.amount("scar"))
    assert scars == [0, 1, 1]


@pytest.mark.parametrize(
    ("won", "kept"), [(True, ["pistol", "tailored-coat"]), (False, ["tailored-coat"])]
)
def test_what_was_dropped_is_picked_up_by_the_winners_but_supplies_are_gone(table, won, kept):
    for id in ("pistol", "salve", "tailored-coat"):
        table.do("stalls", f"buy/{id}")
    table.fight()[0].items = ()
    table.settle(won)
    assert [one.item.id for one in table.ann.kit] == kept


def test_a_fight_leaves_at_most_two_stains(table):
    fight = table.fight()
    fight[0].this_fight["maskstains"] = 5
    table.settle()
    assert (table.ann.mask.stains, table.bo.mask.stains) == (2, 0)


@pytest.mark.parametrize(
    ("marks", "disgraced", "standing"),
    [(("the-eye-open",), 0, 2), ((), 1, 2), (("the-eye-open",), 1, -2)],
)
def test_a_name_is_lost_only_with_the_eye_and_only_a_good_one(table, marks, disgraced, standing):
    table.ann.mask.marks, table.crew.reputation = marks, standing
    table.fight()[0].conditions |= {"disgraced": 1} if disgraced else {}
    table.settle()
    assert (table.crew.reputation, bool(table.ann.mask.marks)) == (standing, not disgraced)


def test_nothing_else_can_be_done_in_a_fight_and_a_retreat_never_ends_the_story(table):
    table.crew.unforgiving = True
    table.fight()
    with pytest.raises(Refused, match="fight must be finished"):
        table.do("story", "fight")
    with pytest.raises(Refused, match="No fight has ended"):
        table.run.settle()
    table.run.retreat()
    assert (table.play.ending, table.crew.report.done, table.crew.myths) == ("", False, 0)


@pytest.mark.parametrize(
    ("contact", "side", "condition", "stacks"),
    [
        ("trade-correspondent", 1, "panic", [1]),
        ("expeditionary-veteran", 1, "understood", [1, 1]),
        ("expeditionary-veteran", 0, "foresight", [1]),
        ("eightfingers", 0, "cunning", [1]),
    ],
)
def test_how_many_a_call_of_strength_two_reaches(table, contact, side, condition, stacks):
    fight = called(table, contact, (3, 3, 4))
    assert [n for one in fight.on_side(side) if (n := one.conditions.get(condition))] == stacks


def test_a_weak_call_brings_one_thing_or_armour_to_the_caller_alone(table):
    assert [one.item.id for one in called(table, "the-red-markets", (3, 3, 4))[0].items] == [
        "salve"
    ]
    table.settle()
    armour = [one.armor for one in called(table, "legion-quartermaster", (3, 3, 4)).on_side(0)]
    assert armour == [1, 0]


@pytest.mark.parametrize(("reaction", "damage"), [((3, 4, 4), 4), ((3, 3, 4), 6)])
def test_the_knights_charge_deals_two_and_twice_the_strength(table, reaction, damage):
    called(table, "glass-knight", reaction)
    (loss,) = (one for one in table.events if isinstance(one, Changed) and one.what == "guard")
    assert dict(loss.modifiers)["Damage"] == damage


@pytest.mark.parametrize(("steps", "freed"), [(1, True), (2, False)])
def test_a_prisoner_can_do_nothing_until_a_friend_ends_a_turn_beside_it(table, steps, freed):
    fight = table.fight()
    ann, bo = fight.on_side(0)
    place = next(
        at for at in fight.board.exits if distance(at, ann.at) == steps and at not in fight.standing
    )
    fight.standing[place], bo.at = fight.standing.pop(bo.at), place
    bo.conditions["captive"] = 1
    begin(fight)
    assert all(one.reason for one in HEXALDRY.offers(fight, bo.id) if one.group == "attacks")
    HEXALDRY.do(fight, HEXALDRY.end_turn(fight))
    assert ("captive" not in bo.conditions, table.play.rules.rescued(fight)) == (freed, freed)
