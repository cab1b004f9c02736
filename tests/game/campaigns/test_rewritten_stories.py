"""A saved campaign plays on to an ending, whatever has been done to its story since."""

import shutil

import msgspec
import pytest
from msgspec import structs

from game.ai.campaign import choose
from game.content.campaigns import add_campaign, load_campaign
from game.content.library import Library
from game.content.loader import load_library, stock_library
from game.disk.folders import ASSETS
from game.rulesets.brokenworld.content import ENCOUNTERS, FOES
from game.saves import slots
from game.session.campaign import CampaignSession, load_session
from rules.campaign.script import Battle, Chapter
from rules.campaign.view import STORY
from tests.support.campaigns import on_the_way, pick, settle
from tests.support.samples import SAMPLES

RELEASED = sorted(SAMPLES.glob("*/campaigns/*.hexsave"))
A_FIGHT = {"hexaldry": "alley", "brokenworld": "bw-duel"}
COVER = """
kind = "campaign"
title = "Errand"
chapters = ["story.toml"]
start = "door"
hub = "hall"
doom = "rain"
party = ["brawler", "boxer"]
"""
CHAPTER = """
kind = "chapter"
[marks]
wet = "Wet"
key = ""
[facts.drink]
tea = { name = "tea" }
[scenes.door]
title = "The door"
text = "Shut."
choices = [{ label = "Knock", does = ["wet"], to = "hall" }]
[scenes.hall]
title = "The hall"
text = "There is {drink}."
choices = [
  { label = "Rob the till", once = true, does = ["bits +5"] },
  { label = "Go on", to = "brawl" },
]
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
ROB, GO_ON = (line + "\n" for line in CHAPTER.splitlines() if line.startswith("  {"))


def with_everything_renamed(ruleset):
    """A library with none of the maps, scenarios, enemies and items that a released story names."""
    stock, library = stock_library(), stock_library().copy()
    scenario = stock.scenarios[A_FIGHT[ruleset]]
    library.campaigns = {}
    library.maps = {"new-map": stock.maps[scenario.map]}
    library.scenarios = {"new-fight": structs.replace(scenario, map="new-map", encounter="")}
    library.enemies = {"new-foe": stock.enemies["slicerat"]}
    library.shelves |= {FOES: {"new-foe": next(iter(stock.shelf(FOES).values()))}}
    library.shelves |= {ENCOUNTERS: {}}
    library.items = {f"new-{id}": one for id, one in stock.items.items()}
    return library


def install_rewritten(script, folder):
    """Scenes keep their ids, so a saved place seems to fit. Every job and fight is another."""
    new_fight = Battle(scenario="new-fight", foes=("new-foe",))
    scenes = {
        id: structs.replace(
            one, map="", does=("day",), choices=one.choices[::-1], fight=one.fight and new_fight
        )
        for id, one in reversed(script.scenes.items())
    }
    jobs = {id: structs.replace(one, scene=script.cover.doom) for id, one in script.jobs.items()}
    kept = {one: getattr(script, one) for one in Chapter.__struct_fields__ if hasattr(script, one)}
    text = msgspec.toml.encode(Chapter(**kept | {"scenes": scenes, "jobs": jobs}))
    if script.cover.ruleset == "hexaldry" and not script.cover.run:
        text = text.replace(b"item:", b"item:new-")
    (folder / "all.toml").write_bytes(b'kind = "chapter"\n' + text)
    cover = structs.replace(script.cover, chapters=("all.toml",), map="", file="")
    (path := folder / f"{script.id}.toml").write_bytes(msgspec.toml.encode(cover))
    library = with_everything_renamed(script.cover.ruleset)
    if script.cover.run:
        # A run's cover names its enemies and items, and is not rewritten here.
        library = structs.replace(stock_library().copy(), campaigns={})
    add_campaign(path, library)
    return library


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_save_plays_to_an_ending_after_its_story_is_rewritten(path, tmp_path):
    saved = load_session(path, Library()).play.script
    library = install_rewritten(saved, tmp_path)
    assert load_campaign(saved.id, library)[0].script.scenes != saved.scenes

    run = load_session(slots.save(load_session(path, library), "Again"), library)
    assert (run.play.script.scenes, run.play.script.jobs) == (saved.scenes, saved.jobs)
    while not run.play.ending:
        settle(run) if run.match else run.do(choose(run.play))
        assert run.play.state.steps < 2000
    assert saved.scenes[run.play.ending].ending


@pytest.fixture
def reopened(home):
    """Saves in the hall with the till robbed, edits the story, and opens the save."""
    (mod := home / "mods" / "errand").mkdir(parents=True)
    (mod / "errand.toml").write_text(COVER)
    (mod / "story.toml").write_text(CHAPTER)
    run = CampaignSession.begin("errand", load_library(), seed=1)
    pick(run, STORY, "door/1")
    pick(run, STORY, "hall/1")
    path = slots.save(run, "Hall")

    def after(*edits):
        text = CHAPTER
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (mod / "story.toml").unlink()
        (mod / "edited.toml").write_text(text)
        (mod / "errand.toml").write_text(COVER.replace("story.toml", "edited.toml"))
        library = load_library()
        assert not library.problems
        return load_session(path, library)

    return after


@pytest.mark.parametrize(
    "edits",
    [
        [(ROB + GO_ON, GO_ON + ROB)],
        [(ROB, "")],
        [('["wet"]', '["wet", "key"]'), ('"Go on",', '"Go on", when = ["key"],')],
        [("wet", "damp")],
        [("brawl", "scrap")],
        [("tea = ", "coffee = ")],
    ],
    ids=["reordered", "removed", "gate on an earlier scene", "mark", "scene", "fact"],
)
def test_a_change_of_plot_leaves_a_save_on_its_own_story(reopened, edits):
    run = reopened(("The hall", "The lobby"), *edits)
    page = run.play.page()
    assert (page.title, [one.label for one in page.offers]) == ("The hall", ["Go on"])
    pick(run, STORY, "hall/2")
    pick(run, STORY, "fight")
    settle(run)
    assert run.play.ending == "home"


def test_new_words_and_a_new_fight_reach_a_save(reopened):
    run = reopened(
        ("The hall", "The lobby"),
        ('"Go on"', '"Press on"'),
        ('name = "tea"', 'name = "hot tea"'),
        ('"Wet"', '"Soaked"'),
        ('["slicerat"]', '["slicerat", "slicerat"]'),
    )
    page = run.play.page()
    assert (page.title, page.text) == ("The lobby", ("There is hot tea.",))
    assert ([one.label for one in page.offers], run.play.label("wet")) == (["Press on"], "Soaked")
    pick(run, STORY, "hall/2")
    assert run.play.battle().foes == ("slicerat", "slicerat")


def test_a_crew_in_the_streets_keeps_its_district_when_the_map_is_redrawn(tmp_path):
    run = on_the_way()
    path, library = slots.save(run, "Streets"), structs.replace(stock_library(), campaigns={})
    folder = shutil.copytree(ASSETS / "campaigns", tmp_path / "campaigns")
    map = folder / run.play.script.cover.map
    map.write_text(map.read_text("utf-8").replace('"avenue"', '"lane"'), "utf-8")
    add_campaign(folder / "red-market.toml", library)
    assert load_campaign("red-market", library)[0].district != run.bundle.district
    assert load_session(path, library).bundle.district == run.bundle.district
