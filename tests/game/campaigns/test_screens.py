"""Playing a campaign through its screens."""

import pytest

from game.content.loader import load_library
from game.saves import slots
from game.scenes.campaign.offers import forecast
from game.scenes.campaign.scene import CampaignScene
from game.scenes.fight import thinker
from game.scenes.fight.briefing import brief
from game.scenes.fight.scene import FightScene
from rules.campaign.view import Offer
from rules.engine.events import Ended
from rules.engine.forecast import Chance, Forecast, Tally, Tone
from tests.support import campaigns
from tests.support.fights import AtOnce
from tests.support.palace import PALACE, PartyCampaign
from tests.support.screens import launched


@pytest.fixture
def ui(monkeypatch):
    monkeypatch.setattr(thinker, "worker", AtOnce)
    with launched() as ui:
        yield ui


def test_a_new_mask_joins_the_crew_and_continue_comes_back_to_it(ui):
    for target in ("Campaign", "make"):
        ui.click(target)
    ui.type("Wren")
    for target in ("done", "begin", "offer:arrival/1"):
        ui.click(target)
    assert [member.name for member in ui.scene.play.state.members] == [
        "Wren",
        "Red Sal",
        "Old Clockwork",
    ]
    assert "wren" in load_library().masks
    state = ui.scene.play.state
    for target in ("menu", "Quit to title", "Continue"):
        ui.click(target)
    assert ui.scene.play.state == state


def test_a_named_save_is_listed_and_loads(ui):
    ui.app.router.campaign(run := campaigns.at_market())
    ui.press("f5", "return")
    assert slots.named()[0].header.name == "The Red Market, day 1"
    ui.app.router.to_title()
    for target in ("Load", "load"):
        ui.click(target)
    assert ui.scene.play.state == run.play.state


def test_quitting_in_a_fight_comes_back_to_it_and_its_end_leads_on(ui):
    ui.app.router.campaign(campaigns.in_a_fight())
    ui.wait(0.2)
    ui.app.router.to_title()
    ui.click("Continue")
    assert isinstance(ui.scene, FightScene)
    ui.scene.match.state.result = Ended(0, "Settled")
    ui.scene.catch_up()
    ui.wait(0.2)
    ui.click("Go on")
    assert isinstance(ui.scene, CampaignScene)
    ui.click(f"offer:{ui.scene.page.offers[0].key}")
    assert ui.shows("The Lamplighter's Toll: done")
    assert ui.shows("Inspiration")
    ui.click("go-on")
    assert not ui.shows(": done")


def test_a_tile_is_previewed_and_gone_to_by_mouse_or_by_keys(ui):
    run = campaigns.on_the_way()
    run.play.state.crossing.patrols.clear()
    ui.app.router.campaign(run)
    ui.app.step()
    scene, runner = ui.scene, run.play.state.crossing.runners[0]
    step = next(one for one in scene.page.offers if len(one.path) == 1)
    point = tuple(map(round, scene.chart.centre(step.at) + ui.find("chart").rect.topleft))
    ui.hover(point)
    assert ui.shows(f"{step.label} {step.cost}")
    ui.click(point)
    assert runner.at == step.at
    ui.press("return", "down", "return")
    assert runner.at == scene.chart.toward(step.at, (0, 1)) != step.at


@pytest.mark.parametrize(
    ("fails", "words"),
    [(1 / 216, ">99% success · <1% fails"), (81 / 216, "62% success · 38% fails")],
)
def test_chances_are_rounded_as_in_a_fight(fails, words):
    chances = Chance("fails", fails, Tone.MISS), Chance("success", 1 - fails, Tone.HIT)
    odds = Forecast(chances=chances, tallies=(Tally("Sense", ()),))
    assert forecast(Offer(key="look", label="Look", act=print, odds=odds))[1].text == words


def test_a_betrayal_asks_first_and_the_player_picks_who_rolls(ui):
    campaign = PartyCampaign("deserter-face")
    ui.app.router.campaign(campaign.run)
    ui.click("offer:deserter-face/2")
    assert ui.shows("Betrays Corvane.") and campaign.scene == "deserter-face"
    ui.press("escape")
    campaign.go("drain")
    ui.app.router.campaign(campaign.run)
    ui.click("offer:drain/1")
    ui.click("offer:drain/1/1")
    assert campaign.party.cast["roller"] == "Bo"


def test_a_fight_is_handed_to_the_computer_taken_back_and_retreated_from(ui):
    campaign = PartyCampaign("garden-fight")
    campaign.fight()
    ui.app.router.campaign(campaign.run)
    ui.wait(0.2)
    for button, seat in (("Hand to the computer", "normal"), ("Take command again", None)):
        ui.scene.pause()
        ui.click(button)
        assert campaign.run.match.seats[0].ai == seat
    ui.scene.pause()
    ui.click("Retreat")
    ui.click("Retreat")
    assert isinstance(ui.scene, CampaignScene)
    assert (campaign.scene, campaign.run.match) == ("cells", None)


def test_an_ending_is_recorded_and_a_survivor_can_be_kept(ui):
    for ending, found in (("paid", 1), ("morning", 2)):
        run = campaigns.begun(PALACE)
        run.play.go(ending)
        ui.app.router.campaign(run)
        ui.click("go-on")
        assert ui.shows(f"Endings: {found} of 7")
    ui.click("keep:0")
    assert ui.shows("Kept as Ilyra")
    assert [one.name for one in run.support.recruits(load_library()).values()].count("Ilyra") == 2


def test_a_campaign_under_the_other_rules_says_so(ui):
    ui.click("Campaign")
    assert not ui.shows("Its fights use")
    ui.click("The Palace of Night")
    assert ui.shows("Its fights use the Broken World rules")


def test_a_fight_that_the_computer_loses_for_you_is_a_defeat(ui):
    ui.app.router.campaign(PartyCampaign("garden-fight").run)
    ui.click("hand-over")
    ui.scene.match.state.result = Ended(1, "Settled")
    ui.scene.catch_up()
    ui.wait(0.2)
    assert ui.shows("Defeat")


def test_the_briefing_gives_a_fights_countdown():
    campaign = PartyCampaign("vault-fight")
    fight, match = campaign.fight(), campaign.run.match
    shot = match.rules.snapshot(fight)
    assert "not won in 10 rounds" in brief(match, shot, 0).lose


def test_a_death_has_a_page_of_its_own_and_a_reserve_steps_in(ui):
    run = campaigns.begun(PALACE)
    play = run.play
    play.apply(["join:lamps"])
    play.move(play.state.members[-1], play.state.bench)
    name, wealth = play.company.active[0].name, play.amount("wealth")
    play.change_member(name, "dies", 1)
    ui.app.router.campaign(campaigns.reloaded(run))
    assert ui.shows(f"{name} is dead") and ui.app.scene.page.speech
    ui.click("offer:on")
    assert ui.shows("Twelve Lamps is sent for")
    assert ui.app.scene.play.amount("wealth") >= wealth


def test_a_card_says_how_strong_the_enemy_is(ui):
    ui.app.router.campaign(PartyCampaign("parkhassian").run)
    assert ui.shows("A fight, with enemies far stronger than you")


def test_the_opening_words_are_in_view_above_seven_choices_in_the_smallest_window():
    with launched() as ui:
        ui.resize((1280, 720))
        ui.app.router.campaign(run := campaigns.begun())
        ui.app.step()
        assert ui.find(f"text.{run.play.state.steps}").limit == 0
