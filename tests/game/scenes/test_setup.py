import pygame
import pytest

from game.content.loader import load_library
from game.content.registry import RULESETS
from game.controller import Controller
from game.disk.folders import MAPS
from game.saves import slots
from game.scenes.fight.scene import FightScene
from game.scenes.setup.custom import CustomScene
from game.scenes.setup.skirmish import SkirmishScene
from game.scenes.setup.strength import with_gifts
from game.widgets import Paragraph
from rules.engine.events import Ended


def faces(match, side):
    return [one.face for one in match.rules.snapshot(match.state).tokens if one.side == side]


def swap(ui, slot, fighter):
    ui.click(slot)
    ui.click(f"fighter:{fighter}")
    if ui.shows("Choose a fighter"):
        ui.click("choose")


def test_two_clicks_start_a_skirmish_against_the_computer(game, fights):
    game.click("Skirmish")
    game.click("fight")
    assert [seat.ai for seat in fights[0].seats] == [None, "normal"]


def test_every_scenario_is_listed_legibly_and_can_be_started(game, fights):
    game.click("Skirmish")
    scenarios = load_library().scenarios
    for group, listed in game.scene.groups.items():
        if len(game.scene.groups) > 1:
            game.click(RULESETS[group].name)
        game.click(listed[0].title)
        for scenario in listed:
            assert game.shows(scenario.goal.text) and game.faults() == []
            assert not game.find("fight").disabled
            game.scene.start()
            game.press("down")
    assert {match.scenario for match in fights} == set(scenarios)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_fighter_has_a_legible_card_that_says_how_it_plays(game, ruleset):
    game.app.push(CustomScene(ruleset_id=ruleset))
    game.click("add:0")
    cards = game.scene.draft.cards
    assert [id for id, card in cards.items() if not card.how] == []
    for game.scene.chosen in cards:
        game.scene.refresh()
        assert game.faults() == []


def test_fighters_and_players_can_be_changed(game, fights):
    game.app.push(SkirmishScene(load_library().scenarios["alley"]))
    swap(game, "fighter:0:1", "glassfist")
    for seat, player in (("seat:0", "Computer: hard"), ("seat:1", "Person")):
        game.click(seat)
        game.click(player)
    game.click("fight")
    game.click("reset")
    game.click("fight")
    changed, reset = fights
    assert faces(changed, 0)[1] == "glassfist" != faces(reset, 0)[1]
    assert [seat.ai for seat in changed.seats] == ["hard", None]
    assert changed.seed != reset.seed


def test_a_custom_skirmish_takes_its_map_fighters_and_enemies(game, fights):
    game.click("Skirmish")
    game.click("custom")
    game.click("remove:0:0")
    swap(game, "fighter:0:0", "legionlock")
    swap(game, "add:1", "night-guard")
    game.click("map")
    game.click("Quay")
    game.click("choose")
    game.click("fight")
    [match] = fights
    assert (match.map, faces(match, 0)) == ("quay", ["legionlock"])
    assert faces(match, 1)[-1] == "night-guard"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_hot_seat_has_duels_teams_and_co_op(game, fights, ruleset):
    game.click("Duel / hot-seat")
    game.click(RULESETS[ruleset].name)
    for format in ("format.0", "format.1", "format.2"):
        game.click(format)
        game.click("fight")
    assert [[seat.ai for seat in match.seats] for match in fights] == [
        [None, None],
        [None, None],
        [None, "normal"],
    ]
    assert [len(faces(match, 0)) for match in fights] == [1, 3, 2]
    assert {match.rules.id for match in fights} == {ruleset}


def test_evening_the_odds_helps_the_weaker_style(game, fights):
    game.click("Duel / hot-seat")
    swap(game, "fighter:0:0", "brawler")
    swap(game, "fighter:1:0", "legionlock")
    game.click("fight")
    game.click("even")
    game.click("fight")
    evened, plain = (match.state[1].sheet for match in fights)
    assert plain == load_library().fighters["legionlock"] != evened


def test_a_map_with_no_room_says_so_and_does_not_start(game, fights):
    game.click("Duel / hot-seat")
    game.scene.draft.change_side(0, fighters=("brawler",) * 50)
    game.scene.draft.change_side(1, fighters=("brawler",) * 50)
    game.scene.refresh()
    game.click("fight")
    assert game.shows("no room") and not fights


def test_a_duel_is_set_up_by_gamepad_alone(game, fights):
    game.scene.ui.focus("Duel / hot-seat")
    game.pad("A", "A")
    before = game.scene.chosen
    game.pad("D-pad right")
    picked = game.scene.chosen
    game.pad("A", "Start")
    assert picked != before
    assert faces(fights[0], 0) == [load_library().fighters[picked].face]


def test_a_dropped_map_or_scenario_is_played(game, fights, tmp_path):
    scenario = tmp_path / "my fight.toml"
    scenario.write_text(
        'kind = "scenario"\ntitle = "Mine"\nmap = "ring"\n'
        'sides = [{ name = "A", fighters = ["boxer"] }, { name = "B", fighters = ["boxer"] }]'
    )
    for path in (MAPS / "vault.tmx", scenario):
        game.post(pygame.DROPFILE, file=str(path))
        game.click("fight")
    assert (fights[0].map, fights[1].title) == ("vault", "Mine")


@pytest.mark.parametrize(
    ("scenario", "fighter", "verdict"),
    [("alley", "slicerat", "harder than"), ("bw-duel", "night-guard", "harder than")],
)
def test_a_changed_party_is_compared_with_the_scenario(game, scenario, fighter, verdict):
    game.app.push(SkirmishScene(load_library().scenarios[scenario]))
    assert not game.shows("Designed for")
    swap(game, "fighter:0:0", fighter)
    assert game.shows("Designed for") and game.shows(verdict) and game.faults() == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_best_of_three_keeps_its_score_through_saves_new_maps_and_new_fighters(
    game, fights, ruleset
):
    game.click("Duel / hot-seat")
    game.click(RULESETS[ruleset].name)
    game.click("Best of 3")
    assert game.faults() == []
    game.click("fight")
    for winner, score in ((0, "1 – 0"), (None, "1 – 0"), (1, "1 – 1"), (1, "1 – 2")):
        Controller(fights[-1])
        match = slots.load(slots.save(fights[-1], "Bout"))
        match.state.result = Ended(winner, "dawn")
        game.app.push(FightScene(match))
        game.wait(0.1)
        assert game.shows(score)
        if score != "1 – 2":
            game.click("Next bout")
            assert game.shows(score) and game.faults() == []
            swap(game, "fighter:1:0", game.scene.draft.team(0)[0])
            game.click("fight")
            assert fights[-1].map.startswith("generated-")
            assert faces(fights[-1], 0) == faces(fights[-1], 1)
    assert [one.title for one in fights[-3:]] == [
        "Bout 2 · Player One leads 1–0",
        "Bout 2 · Player One leads 1–0",
        "Bout 3 · Level at 1–1",
    ]
    assert game.shows("Player Two wins the match")
    game.click("New match")
    assert game.shows("0 – 0")


def test_an_evened_duellists_card_has_the_numbers_that_it_will_fight_with(game, fights):
    game.click("Duel / hot-seat")
    weak, strong = (game.scene.draft.card(game.scene.draft.team(side)[0]) for side in (1, 0))
    assert game.shows(f"Rating {weak.rating}, raised to match {strong.rating}")
    shown = with_gifts(weak, game.scene.draft.head_start(1), "hexaldry")
    game.click("fight")
    sheet = fights[0].state[1].sheet
    assert shown != weak
    assert all(int(fact.value) == getattr(sheet, fact.entry) for fact in shown.numbers)


def test_a_heros_head_start_shows_in_its_stamina(game):
    game.click("Duel / hot-seat")
    game.click("Broken World")
    swap(game, "fighter:1:0", "beggar")
    gifts = {fact.entry: (was, fact.value) for fact, was in game.scene.draft.head_start(1)}
    was, now = map(int, gifts["stamina"])
    assert now > was and game.shows(f"Stamina {was} → {now}")


def test_without_a_head_start_set_up_names_the_stronger_duellist(game):
    game.click("Duel / hot-seat")
    game.click("Even the odds")
    assert game.find("strength:0").text.endswith("far the stronger side")
    assert "stronger" not in game.find("strength:1").text


@pytest.mark.parametrize(("enemy", "looks"), [("slicerat", "easy"), ("pankriss", "brutal")])
def test_a_custom_skirmish_says_how_hard_its_enemies_look(game, enemy, looks):
    game.app.push(CustomScene())
    game.scene.draft.change_side(1, fighters=(enemy,) * 2)
    game.scene.refresh()
    game.wait(0.1)
    assert game.shows(f"looks {looks} for this party")


def test_each_name_in_a_cards_lists_is_explained_when_it_is_pointed_at(game):
    game.click("Duel / hot-seat")
    traits = next(one for one in game.scene.ui.base.root.walk() if "Knuckledancer" in words_of(one))
    runs = {run.text.strip(): run.rect for run in traits._runs}
    for name in ("Knuckledancer", "Tenacious"):
        game.hover(runs[name].center)
        game.wait(0.5)
        assert game.scene.ui.tip.title == name


def words_of(widget):
    return [span.text for span in widget.spans] if isinstance(widget, Paragraph) else []
