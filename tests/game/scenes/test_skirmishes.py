"""Medals, the way from one skirmish to the next, generated fights, and the title's two rulesets."""

import pytest
from msgspec import structs

from game.ai.runner import record
from game.content.loader import load_library
from game.content.match_setup import stage
from game.saves.records import Records
from game.scenes.result import ResultScene
from game.session import skirmishes
from rules.engine.bonus import Bonus, BonusKind
from rules.engine.events import Ended
from tests.support.fights import staged
from tests.support.screens import launched


def ended(match, winner=0, round=3):
    record(match, [])
    match.state.result, match.state.round = Ended(winner, "Settled"), round
    record(match, [match.state.result])
    return match


def awarded(match):
    return skirmishes.award(match, skirmishes.as_designed(match, load_library()))


@pytest.mark.parametrize(
    ("level", "winner", "medals", "best"),
    [
        ("hard", 1, set(), None),
        ("random", 0, set(), None),
        ("easy", 0, {"won"}, None),
        ("normal", 0, {"won", "bonus"}, 3),
        ("hard", 0, {"won", "bonus", "hard"}, 3),
    ],
)
def test_medals_follow_whom_you_beat(level, winner, medals, best):
    standing = awarded(ended(staged(ai=(None, level)), winner))
    assert (standing.held, standing.new, standing.best) == (medals, medals, best)


def test_the_best_is_the_quickest_win():
    wins = [awarded(ended(staged(ai=(None, "normal")), round=n)) for n in (5, 6, 4)]
    assert [(one.best, one.new_best) for one in wins] == [(5, True), (5, False), (4, True)]


def test_swapped_fighters_and_watched_fights_earn_nothing():
    library = load_library()
    alley = library.scenarios["alley"]
    sides = alley.sides[0], structs.replace(alley.sides[1], fighters=("slicerat",))
    assert skirmishes.as_designed(staged(), library) == alley
    assert not skirmishes.as_designed(
        stage(structs.replace(alley, sides=sides), library, 1), library
    )
    assert not skirmishes.as_designed(staged(ai=("hard", "normal")), library)


def test_a_win_shows_its_medals_and_leads_to_the_next_fight(game):
    first, second, *_ = skirmishes.in_order(load_library(), "hexaldry")
    game.click("Skirmish")
    game.click("fight")
    fight = game.scene
    ended(fight.match)
    game.app.replace(ResultScene(fight.match, fight.view))
    game.app.step()
    assert game.shows("New: Win") and game.shows("New best") and not game.faults()
    assert skirmishes.standing(first, Records()).held == {"won", "bonus"}
    game.click("Next fight")
    assert game.scene.match.title == second.title


@pytest.mark.parametrize("rules", ["Hexaldry rules", "Broken World rules"])
@pytest.mark.parametrize("way", [("Skirmish",), ("Duel / hot-seat", "Co-op")])
def test_one_click_generates_a_fight_for_the_party_on_show(game, fights, rules, way):
    for target in (rules, *way):
        game.click(target)
    party = game.scene.draft.team(0)
    game.click("generate")
    assert game.scene.draft.team(0) == party
    game.click("fight")
    assert "generated-" in fights[0].map and fights[0].bonus


def test_a_stock_map_takes_the_place_of_a_generated_goal(game):
    for target in ("Skirmish", "custom", "generate", "map"):
        game.click(target)
    game.scene.chosen = "ring"
    game.click("choose")
    draft = game.scene.draft
    assert draft.scenario.goal.kind == "defeat" and not draft.preview.problem


def test_every_mode_opens_at_the_rules_chosen_on_the_title_which_are_remembered():
    with launched() as game:
        game.click("Broken World rules")
    with launched() as game:
        for mode in ("Tutorial", "Night Run", "Campaign", "Skirmish", "Duel / hot-seat"):
            game.click(mode)
            assert game.scene.ruleset_id == "brokenworld", mode
            game.click("back")


@pytest.mark.parametrize(
    ("bonus", "met"),
    [
        (Bonus(BonusKind.STANDING), True),
        (Bonus(BonusKind.FRESH), False),
        (Bonus(BonusKind.FRESH, party=1), True),
        (Bonus(BonusKind.SWIFT, 3), True),
        (Bonus(BonusKind.SWIFT, 2), False),
        (Bonus(BonusKind.THOROUGH, 1), False),
    ],
)
def test_a_bonus_goal_is_judged_on_how_the_fight_ended(bonus, met):
    match = staged()
    match.state.fighters[1].guard, match.state.round = 1, 3
    assert bonus.is_met(*map(match.rules.snapshot, (match.opening, match.state))) == met
