"""A campaign's save plays on when its files are edited or gone."""

import json
import random
import shutil
from collections import Counter

import msgspec
import pytest
from msgspec import structs

from game.ai.campaign import choose
from game.content.library import Library
from game.content.loader import load_library, stock_library
from game.disk.errors import FileError
from game.disk.folders import MAPS
from game.saves import envelope, slots
from game.session.campaign import CampaignSession, StoredCampaign, load_session, restore_session
from rules.campaign.view import STORY
from tests.support.campaigns import begun, on_the_way, pick, settle, wander
from tests.support.mangling import attempt, mangle_tree
from tests.support.matches import play_on
from tests.support.samples import SAMPLES
from tests.support.screens import launched

OWN_FIGHT = 'fight = { scenario = "dock-fight", map = "yard", foes = ["dock-hand"] }'


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def uninstalled():
    return structs.replace(stock_library(), campaigns={})


@pytest.fixture
def mod(home):
    """The sample mod, with a fight that takes its scenario, its map and its enemy from it."""
    mod = shutil.copytree(SAMPLES / "version-1" / "mod", home / "mods" / "docks")
    shutil.copytree(MAPS / "tiles", mod / "tiles")
    shutil.copy(MAPS / "starter.tmx", mod / "yard.tmx")
    stock = 'fight = { scenario = "alley", foes = ["slicerat-boss"], each = ["slicerat"] }'
    edit(mod / "story.toml", stock, OWN_FIGHT)
    return mod


@pytest.fixture
def run(mod):
    run = CampaignSession.begin("errand", load_library(), seed=1)
    run.play.go("brawl")
    return run


@pytest.mark.parametrize(
    "spoil",
    [
        shutil.rmtree,
        lambda mod: edit(mod / "story.toml", "brawl", "scrap"),
        lambda mod: (mod / "yard.tmx").unlink(),
        lambda mod: (mod / "dock-hand.toml").write_text("guard ="),
    ],
    ids=["mod gone", "scene renamed", "map gone", "enemy broken"],
)
def test_it_stages_the_same_fight_and_saves_again(mod, run, spoil):
    path = slots.save(run, "Docks")
    spoil(mod)
    twin = load_session(slots.save(load_session(path, load_library()), "Again"), load_library())
    for one in (run, twin):
        pick(one, STORY, "fight")
    assert twin.match.state == run.match.state
    play_on(twin.match, 3)
    settle(twin)
    assert twin.play.ending == "home"


def test_a_correction_to_the_story_reaches_an_older_save(mod, run):
    path = slots.save(run, "Docks")
    edit(mod / "story.toml", "only dozing", "wide awake")
    assert load_session(path, load_library()).play.page().text == ("They were wide awake.",)


def test_a_fight_whose_map_lacks_its_zone_is_found_on_reading(mod):
    edit(mod / "story.toml", '"dock-fight", map = "yard"', '"over-the-roofs", map = "ring"')
    [problem] = load_library(thorough=True).problems
    assert "scenes.brawl" in str(problem) and "zone" in str(problem)


@pytest.mark.parametrize("gone", [False, True])
def test_the_window_shows_the_next_fight_on_a_mods_own_map(mod, run, gone):
    path = slots.save(run, "Docks")
    if gone:
        shutil.rmtree(mod)
    with launched() as ui:
        ui.app.router.campaign(load_session(path, load_library()))
        ui.app.step()
        site = ui.scene.site(ui.scene.session.battleground())
        assert site.board == run.battleground().board
        assert (site.path == mod / "yard.tmx") is not gone
        assert ui.shows("AGAINST YOU: 1")


def test_the_window_shows_a_district_that_is_gone():
    run = load_session(slots.save(on_the_way(), "Streets"), uninstalled())
    with launched() as ui:
        ui.app.router.campaign(run)
        ui.app.step()
        assert ui.find("chart") and ui.scene.chart.site.board == run.bundle.district


@pytest.mark.parametrize("id", stock_library().campaigns)
def test_a_stock_campaign_plays_the_same_from_its_copy_alone(id):
    run = begun(id)
    twin = load_session(slots.save(run, "Start"), Library())
    while not run.play.ending:
        if run.match:
            assert twin.match.state == run.match.state
        step = None if run.match else choose(run.play)
        for one in (run, twin):
            one.do(step) if step else settle(one)
        assert twin.play.state == run.play.state


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("*/campaigns/*-in-a-fight.hexsave")), ids=lambda path: path.stem
)
def test_the_copy_that_an_earlier_release_saved_plays_on(path):
    run = load_session(path, uninstalled())
    steps = run.play.state.steps
    wander(run, random.Random(1), 5)
    assert run.play.state.steps > steps


@pytest.mark.parametrize("id", stock_library().campaigns)
def test_mangled_copies(id, tries=30):
    path, saved, dice = f"{id}.hexsave", msgspec.json.encode(begun(id).payload()), random.Random()

    def open_and_play(payload):
        stored = envelope.decode(json.dumps(payload).encode(), StoredCampaign, path)
        run = restore_session(stored, uninstalled(), path)
        wander(run, dice, 3)
        for scene in [id for id, scene in run.play.script.scenes.items() if scene.fight]:
            run.play.state.scene = scene
            run.staged(0)

    ends = Counter()
    for seed in range(tries):
        dice.seed(seed)
        payload = json.loads(saved)
        mangle_tree(payload["bundle"], dice)
        ends[attempt(open_and_play, payload)] += 1
    assert ends["played"] and ends["refused"]


def test_a_copy_with_an_empty_zone_is_refused():
    payload = json.loads(msgspec.json.encode(begun().payload()))
    payload["bundle"]["bundle"]["district"]["zones"]["home"] = []
    stored = msgspec.json.decode(json.dumps(payload), type=StoredCampaign)
    with pytest.raises(FileError, match="out of shape"):
        restore_session(stored, uninstalled(), "crew.hexsave")
