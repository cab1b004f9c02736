"""A mod's names are its own. The mod here takes one of the game's ids for each thing it adds."""

import json
import shutil

import pytest

from game.cli.main import main
from game.content.loader import load_library, stock_library
from game.content.match_setup import fighter_cards
from game.disk.folders import ASSETS, MAPS
from game.saves import slots
from game.session.campaign import CampaignSession, load_session, open_campaign
from game.session.opening import open_fight
from tests.support.matches import play_on
from tests.support.samples import SAMPLES

OLD_MOD = SAMPLES / "version-1" / "mod"


def scenario(ours, theirs, more=""):
    sides = (f'[[sides]]\nname = "Side"\nfighters = ["{id}"]\n' for id in (ours, theirs))
    return f'kind = "scenario"\ntitle = "Theirs"\nmap = "alley"\n{more}\n' + "".join(sides)


def sample(name, *changes):
    text = (OLD_MOD / name).read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def hero(name):
    text = (ASSETS / "content" / "brokenworld" / "heroes" / "law.toml").read_text("utf-8")
    return text.replace(stock_library().shelf("bw-heroes")["law"].name, name, 1)


@pytest.fixture
def mod(home):
    folder = home / "mods" / "Docks"
    shutil.copytree(MAPS / "tiles", folder / "tiles")
    knife = '<object id="99" type="prop" x="640" y="495"><properties>'
    knife += '<property name="kind" value="knife"/></properties><point/></object></objectgroup>'
    map = (MAPS / "starter.tmx").read_text("utf-8").replace("</objectgroup>", knife, 1)
    files = {
        "alley.tmx": map,
        "items.toml": 'kind = "items"\nitems.knife = { name = "Gutter", weapon = {} }',
        "slicerat.toml": 'kind = "stat-block"\nname = "Wharf Rat"\nhand = ["knife"]',
        "brawler.toml": sample("bell.toml"),
        "alley.toml": scenario("brawler", "slicerat"),
        "red-market.toml": sample("errand.toml"),
        "story.toml": sample("story.toml", ('does = ["tide +2"]', 'does = ["item:knife"]')),
        "law.toml": hero("Harbour Law"),
        "torturer.toml": 'kind = "foe"\nname = "Bosun"',
        "gate-watch.toml": 'kind = "encounter"\nname = "Shift"\nreinforcements = ["torturer"]',
        "bw-quay.toml": scenario(
            "law", "torturer", 'ruleset = "brokenworld"\nencounter = "gate-watch"'
        ),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    assert load_library().problems == []
    return folder


def fight(name, *teams):
    return open_fight(name, load_library(), 1, teams=teams).match


def names(match):
    return [token.name for token in match.rules.snapshot(match.state).tokens]


def test_its_scenario_gets_its_own_fighters_map_and_items(mod):
    match = fight("docks:alley")
    assert names(match) == ["Harbour Bell", "Wharf Rat"]
    assert match.state.board != fight("alley").state.board
    assert [one.sheet.items[0].item.name for one in match.state.fighters] == ["Gutter"] * 2
    assert "Gutter" in [item.name for pile in match.state.floor.values() for item in pile]
    play_on(match, 4)
    assert slots.load(slots.save(match, "Docks")).state == match.state


def test_its_broken_world_scenario_gets_its_own_hero_enemy_and_encounter(mod):
    match = fight("docks:bw-quay")
    assert names(match) == ["Harbour Law", "Bosun"]
    assert [foe.name for foe in match.state.terms.encounter.reinforcements] == ["Bosun"]


def test_its_scenario_means_the_same_when_opened_as_a_file(mod, monkeypatch):
    monkeypatch.chdir(mod)
    assert names(fight("alley.toml")) == ["Harbour Bell", "Wharf Rat"]


def test_its_campaign_gets_its_own_party_fights_and_items(mod):
    run = open_campaign("docks:red-market", load_library(), 1)
    assert run.play.script.jobs["porter"].does == ("item:docks:knife",)
    run.play.go("brawl")
    match = run.staged(1)
    assert names(match)[0] == "Harbour Bell"
    assert sum(name.startswith("Wharf Rat") for name in names(match)) == 2
    assert match.state.board == fight("docks:alley").state.board


def test_the_games_own_content_is_as_it_was(mod):
    library = load_library()
    for name, table in stock_library().tables().items():
        assert {id: library.tables()[name][id] for id in table} == table
    for id in ("alley", "bw-gallery"):
        assert fight(id).state.fighters == open_fight(id, stock_library(), 1).match.state.fighters


def test_both_are_listed_and_can_be_picked(mod, capsys):
    assert main(["list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    both = {"scenarios": "alley", "campaigns": "red-market", "fighters": "brawler"}
    both |= {"heroes": "law", "enemies": "slicerat", "maps": "alley"}
    for heading, id in both.items():
        assert {id, f"docks:{id}"} <= set(listed[heading])
    assert {"brawler", "docks:brawler"} <= fighter_cards("hexaldry", load_library()).keys()
    picked = fight("docks:alley", ["brawler"], ["Docks:Brawler"])
    assert names(picked) == [stock_library().fighters["brawler"].name, "Harbour Bell"]
    assert main(["check", str(mod)]) == main(["check", str(mod / "alley.toml")]) == 0


def test_another_mod_gets_ours_unless_it_gives_the_full_id(mod):
    (mod.parent / "later.toml").write_text(scenario("brawler", "docks:slicerat"))
    assert names(fight("later")) == [stock_library().fighters["brawler"].name, "Wharf Rat"]


def test_the_full_id_works_where_the_short_one_is_free(home):
    shutil.copytree(OLD_MOD, home / "mods" / "docks")
    assert fight("docks:dock-fight").state == fight("dock-fight").state
    assert names(fight("alley", ["docks:bell"], ["bell"]))[0].startswith("Harbour Bell")


@pytest.mark.parametrize("text", ["guard =", 'kind = "stat-block"\ngaurd = 1'])
def test_ours_does_not_stand_in_for_its_broken_file(mod, text):
    (mod / "slicerat.toml").write_text(text)
    library = load_library()
    assert "docks:alley" not in library.scenarios
    assert any('no fighter "docks:slicerat"' in str(problem) for problem in library.problems)


def test_a_saved_campaign_stays_with_its_mod_when_its_id_is_taken(home):
    shutil.copytree(OLD_MOD, home / "mods" / "docks")
    path = slots.save(CampaignSession.begin("errand", load_library(), seed=1), "Errand")
    earlier = shutil.copytree(OLD_MOD, home / "mods" / "a-rival")
    (earlier / "story.toml").write_text(sample("story.toml", ("brawl", "scrap")))
    assert load_session(path, load_library()).play.script.id == "docks:errand"
