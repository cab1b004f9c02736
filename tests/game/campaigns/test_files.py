"""Campaigns as files: saves, mods and the command line."""

import json

import pytest

from game.cli.main import main
from game.content.loader import load_library, stock_library
from game.disk.errors import FileError
from game.saves import slots
from game.session.campaign import CampaignSession, load_session
from rules.campaign.view import STORY, Pick
from rules.engine import codec
from tests.support.campaigns import (
    at_first_fight,
    at_market,
    begun,
    in_a_fight,
    pick,
    reloaded,
    settle,
)
from tests.support.matches import play_on, under_way
from tests.support.samples import SAMPLES

COVER = """
kind = "campaign"
title = "Errand"
chapters = ["story.toml"]
start = "door"
hub = "door"
doom = "rain"
party = ["brawler", "boxer"]
"""
STORY_FILE = """
kind = "chapter"
[marks]
wet = "Wet"
[facts.drink]
tea = { name = "tea" }
[scenes.door]
title = "The door"
text = "{drink} is waiting."
choices = [{ label = "Knock", does = ["wet +1"], to = "brawl" }]
[scenes.brawl]
title = "A brawl"
text = "One rat."
fight = { scenario = "alley", foes = ["slicerat"] }
won = { to = "home" }
lost = { to = "rain" }
[scenes.home]
title = "Home"
text = "Warm."
ending = "won"
[scenes.rain]
title = "Rain"
text = "Cold."
ending = "lost"
"""
JOB_WITH_NO_FACT = (
    'jobs.fetch = { title = "A", text = "B", scene = "door", pay = 1, draws = ["Drink 2"] }\n'
)
LONG_DETOUR = (
    "".join(
        f'[scenes.s{n}]\ntitle = "A"\ntext = "B"\nending = "won"\n'
        f'detours = [{{ when = [], to = "s{n + 1}" }}]\n'
        for n in range(40)
    )
    + '[scenes.s40]\ntitle = "A"\ntext = "B"\nending = "won"\n'
)


def install(home, old="", new=""):
    mod = home / "mods" / "errand"
    mod.mkdir(parents=True)
    (mod / "errand.toml").write_text(COVER.replace(old, new) if old else COVER)
    (mod / "story.toml").write_text(STORY_FILE.replace(old, new) if old else STORY_FILE)
    return load_library(thorough=True)


def test_a_mod_adds_a_campaign(home):
    run = CampaignSession.begin("errand", install(home), seed=1)
    assert run.play.page().text == ("Tea is waiting.",)
    pick(run, STORY, "door/1")
    pick(run, STORY, "fight")
    settle(run, won=False)
    assert run.play.ending == "rain"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('to = "brawl"', 'to = " Brawl"'),
        ("[scenes.brawl]", "[Scenes.BRAWL]"),
        ('wet = "Wet"', 'Wet = "Wet"'),
        ("wet +1", "Wet+1"),
        ("wet +1", "WET  + 1"),
        ('label = "Knock",', 'label = "Knock", when = ["Not  Wet>=1"],'),
        ("{drink}", "{ Drink.Name }"),
        ("[facts.drink]", "[facts.Drink]"),
        ('"alley", foes = ["slicerat"]', '"Alley", foes = ["Slicerat"]'),
        ('doom = "rain"', 'doom = "Rain"'),
    ],
)
def test_letter_case_and_spacing_make_no_difference(home, old, new):
    assert old in COVER + STORY_FILE
    run = CampaignSession.begin("errand", install(home, old, new), seed=1)
    assert run.play.page().text == ("Tea is waiting.",)
    pick(run, STORY, "door/1")
    assert (run.play.state.scene, run.play.amount("wet")) == ("brawl", 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('to = "brawl"', 'to = "bawl"', 'no scene "bawl"'),
        ("wet +1", "damp +1", 'nothing is called "damp"'),
        ("{drink} is", "{Drink2} is", "is not a fact"),
        ("wet +1", "wet plus one", "is no effect"),
        ("{drink} is", "{drink.price} is", "is not a fact"),
        ('["slicerat"]', '["slicecat"]', 'no fighter "slicecat"'),
        ('label = "Knock",', 'label = "Knock", roll = "luck",', "cannot be rolled"),
        ('lost = { to = "rain" }', "", 'needs "won" and "lost"'),
        ('text = "One rat."', 'text = ""\ndetours = [{ when = [], to = "brawl" }]', "circle"),
        ('["story.toml"]', '["../story.toml"]', "must be in the campaign's folder"),
        ('doom = "rain"', 'doom = "door"', "must be an ending"),
        ("[marks]", JOB_WITH_NO_FACT + "[marks]", 'no fact "drink-2"'),
        pytest.param("[marks]", LONG_DETOUR + "[marks]", "over 32 scenes", id="long detour"),
    ],
)
def test_a_faulty_campaign_is_skipped_with_its_cause(home, old, new, cause):
    library = install(home, old, new)
    assert "errand" not in library.campaigns
    [problem] = library.problems
    assert cause in str(problem)
    assert "errand.toml" in str(problem)


def test_a_scene_that_is_given_twice_in_two_spellings_is_refused(home):
    library = install(home, "[scenes.home]", "[Scenes.Door]")
    assert "errand" not in library.campaigns
    assert all("given twice" in str(problem) for problem in library.problems) and library.problems


def test_simulate_plays_a_campaign_and_keeps_the_last(home, capsys, tmp_path):
    install(home)
    kept = tmp_path / "last.hexsave"
    assert not main(
        ["simulate", "errand", "--games", "2", "--jobs", "1", "--json", "--save", str(kept)]
    )
    report = json.loads(capsys.readouterr().out)
    assert report["endings"] == {"home": report["wins"][0], "rain": report["wins"][1]}
    assert (report["games"], report["fights"], sum(report["wins"])) == (2, 2, 2)
    assert load_session(kept, load_library()).play.ending
    assert not main(["check", str(kept)])


def test_a_save_made_in_a_fight_holds_the_campaign_and_the_fight():
    run = in_a_fight()
    play_on(run.match, 3)
    twin = load_session(slots.save(run.match, "Mid-fight"), stock_library())
    assert (twin.play.state, twin.match.state) == (run.play.state, run.match.state)
    assert twin.match.owner is twin


@pytest.mark.parametrize("id", stock_library().campaigns)
def test_the_picks_in_a_save_lead_to_the_same_place_again(id):
    run, again = at_first_fight(id), begun(id)
    for text in reloaded(run).commands:
        again.do(codec.decode(text, [Pick]))
    assert (again.play.state, again.match.state) == (run.play.state, run.match.state)


def test_skirmishes_never_crowd_out_a_campaigns_autosave():
    path = at_market().autosave()
    for seed in range(slots.FIGHTS_AUTOSAVED + 1):
        match = under_way("duel", commands=0)
        match.seed = seed
        slots.autosave(match)
    assert path.exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda crew: setattr(crew, "scene", "nowhere"),
        lambda crew: setattr(crew, "fight_seed", 1),
        lambda crew: setattr(crew, "players", 0),
        lambda crew: crew.facts.clear(),
        lambda crew: crew.members.clear(),
        lambda crew: crew.goodwill.update(nobody=1),
        lambda crew: crew.members[0].hurts.update(sniffles=1),
        lambda crew: setattr(crew.members[0].mask, "base", "paper-bag"),
        lambda crew: crew.routes.update(quay=(123456,)),
    ],
)
def test_a_save_that_makes_no_sense_is_refused(spoil):
    run = at_market()
    spoil(run.play.state)
    with pytest.raises(FileError, match="damaged"):
        reloaded(run)


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("*/campaigns/*-in-a-fight.hexsave")), ids=lambda path: path.stem
)
def test_a_campaign_that_an_earlier_release_saved_plays_on(path):
    run = load_session(path, stock_library())
    play_on(run.match, 2)
    scene = run.play.state.scene
    assert settle(run)
    assert run.play.state.scene != scene
