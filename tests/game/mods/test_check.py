"""What `check` finds in a mod, and what the window does with the same faults."""

import pytest

from game.content.loader import load_library
from game.disk.folders import ASSETS
from game.saves import slots
from game.session.campaign import CampaignSession
from game.session.review import review_mod
from rules.campaign.view import STORY
from rules.hexaldry.campaign import market
from tests.support import campaigns
from tests.support.mods import edit

MASK = """kind = "mask"
name = "Harbour Bell"
style = "vanadian-boxing"
mask = "plain"
array-bonus = "health"
skills = ["sense", "move"]
"""
NO_PRIZE = ('scenario = "eel-traps"', 'map = "quay"\naim = { kind = "fetch", zone = "exit" }')
ONE_TRY = (', to = "scuffle" }', " }\nonce = true\nmod = -20")


def test_one_run_names_every_fault_and_offers_values(marsh, hexaldry):
    edit(marsh / "items.toml", "price = 3", 'prise = 3\nhands = "many"')
    (marsh / "crab.toml").write_text('kind = "stat-block"\nname = "C"\nrole = "x"\nbelt = ["y"]')
    edit(marsh / "story.toml", 'each = ["poacher"] }', 'map = "mars", each = ["pocher"] }')
    edit(marsh / "story.toml", 'scene = "camp"', 'scene = "kamp"')
    edit(marsh / "story.toml", '"tide +4"', '"tied +4"')
    assert hexaldry("check", marsh) == 1
    for word in ("prise", '"many"', '"x"', '"y"', '"mars"', '"pocher"', '"kamp"', '"tied"'):
        assert sum(word in line for line in hexaldry.err.splitlines()) == 1, word
    assert "one of assassin, bodyguard" in hexaldry.err


@pytest.mark.parametrize(
    ("file", "change", "place", "cause"),
    [
        ("story", ONE_TRY, "scenes.camp", "dead end"),
        ("story", ('["path", ', "["), "scenes.traps", 'nothing ever opens the gate "path"'),
        ("story", ('["done:witch"]', '["tide >= 5"]'), "scenes.inn", "nothing ever opens"),
        ("story", ('to = "scuffle"', 'to = "failed"'), "scenes.scuffle", "nothing leads"),
        ("story", ('"jobs", ', ""), "jobs.witch", "never offered"),
        ("story", ("at = 4", "at = 5"), "fronts.tide", "never comes true"),
        ("story", ('"dawn"', '"dwan"'), "scenes.dry", 'did you mean "dawn"'),
        ("story", ('"old-man"', '"nobody"'), "people.keeper", "no picture"),
        ("eel-traps", ("map =", 'tracker = "duel"\nmap ='), "tracker", "ignored by Hexaldry"),
        ("eel-traps", ("map =", 'encounter = "x"\nmap ='), "encounter", "ignored by Hexaldry"),
        ("eel-traps", ("{ text", "{ count = 3, text"), "goal.count", "ignored by a goal"),
    ],
)
def test_what_still_plays_gets_a_notice(marsh, file, change, place, cause):
    edit(marsh / f"{file}.toml", *change)
    review = review_mod(marsh)
    assert review.faults == []
    assert [one for one in review.notices if one.place.endswith(place) and cause in one.cause]


def test_a_typo_is_not_buried_by_the_files_that_need_its_own(marsh):
    edit(marsh / "eel-witch.toml", "wind-up", "windup")
    first, *rest = review_mod(marsh).faults
    assert 'did you mean "wind-up"' in first.cause
    assert rest and all(one.cause.startswith("skipped until ") for one in rest)


def test_a_fault_in_a_story_names_its_chapter(marsh):
    edit(marsh / "story.toml", 'to = "dry"', 'to = "dyr"')
    assert [(one.file, one.place) for one in review_mod(marsh).faults] == [
        (marsh / "story.toml", "scenes.inn")
    ]


def test_a_job_that_waits_for_itself_gets_a_notice(marsh):
    job = '[jobs.loop]\ntitle = "A"\ntext = "B"\nscene = "camp"\npay = 1\nwhen = ["done:loop"]\n'
    with (marsh / "story.toml").open("a") as story:
        story.write(job)
    assert [(one.place, one.cause) for one in review_mod(marsh).notices] == [
        ("jobs.loop", 'nothing ever opens the gate "done:loop"')
    ]


def test_a_consumable_is_sold_as_one_and_says_what_it_does(marsh):
    jar = load_library().items["eel-jar"]
    assert market.shelf(jar) == market.SUPPLIES
    assert "1d6 shock damage, leaves them off balance" in market.describe(jar)


def test_a_story_with_no_reachable_ending_gets_a_notice(marsh):
    edit(marsh / "story.toml", 'to = "drowned"', 'to = "inn"')
    edit(marsh / "story.toml", 'to = "dry"', 'to = "camp"')
    assert "no ending can be reached from here" in [one.cause for one in review_mod(marsh).notices]


@pytest.mark.parametrize("id", list(load_library().campaigns))
def test_our_own_campaigns_pass_without_a_notice(hexaldry, id):
    assert hexaldry.json("check", id)["notices"] == []


def at(scene):
    run = CampaignSession.begin("high-water", load_library(), 1)
    run.play.go(scene)
    return run


def test_a_fight_that_cannot_be_laid_out_is_named_by_check_and_the_window(marsh, hexaldry, ui):
    edit(marsh / "story.toml", *NO_PRIZE)
    message = 'scenes.traps: there is no item on the map called "prize"'
    assert message in hexaldry.error("check", marsh)

    ui.app.router.campaign(at("traps"))
    ui.wait(0.1)
    assert ui.shows(message)
    for target in ("Stay", "offer:fight"):
        ui.click(target)
    for target in ("Quit to title", "Continue"):
        ui.click(target)
    ui.wait(0.1)
    assert ui.shows(message)

    ui.click("Quit to title")
    edit(marsh / "story.toml", *reversed(NO_PRIZE))
    for target in ("Continue", "offer:fight"):
        ui.click(target)
    assert ui.scene.match.title == "The traps"


def test_a_dead_end_is_named_in_the_window_and_has_a_way_out(marsh, ui):
    edit(marsh / "story.toml", *ONE_TRY)
    campaigns.pick(run := at("camp"), STORY, "camp/1")
    ui.app.router.campaign(run)
    ui.wait(0.1)
    assert ui.shows("scenes.camp: none of its choices is open")
    ui.click("Quit to title")
    assert len(ui.app.scenes) == 1
    assert slots.latest()


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("story", ('scene = "camp"', 'scene = "kamp"'), 'there is no scene "kamp"'),
        ("story", ("[marks]", "[marks"), "story.toml"),
    ],
)
def test_a_broken_story_is_explained_when_it_is_begun(marsh, ui, file, change, message):
    edit(marsh / f"{file}.toml", *change)
    for target in ("Campaign", "High Water", "begin"):
        ui.click(target)
    assert ui.shows(message)


@pytest.mark.parametrize("change", [('"boxer"', '"boxr"'), ("title", 'ruleset = "chess"\ntitle')])
def test_a_campaign_that_could_not_even_be_offered_is_skipped(marsh, change):
    edit(marsh / "high-water.toml", *change)
    library = load_library()
    assert "high-water" not in library.campaigns
    assert len(library.problems) == 1


def test_a_mods_mask_joins_a_party_and_a_fight(marsh, hexaldry):
    (marsh / "bell.toml").write_text(MASK)
    edit(marsh / "high-water.toml", '"brawler"', '"bell"')
    assert at("inn").play.state.members[0].name == "Harbour Bell"
    for name, fighters in (("duel", "bell,boxer"), ("high-water", "boxer+bell")):
        quickly = ("--games", 1, "--jobs", 1, "--ai", "easy")
        assert hexaldry.json("simulate", name, "--fighters", fighters, *quickly)["games"] == 1


def test_a_hero_is_named_by_its_file(hexaldry, tmp_path):
    hero = tmp_path / "mine.toml"
    hero.write_bytes((ASSETS / "content/brokenworld/heroes/law.toml").read_bytes())
    played = hexaldry.json("simulate", "bw-duel", "--fighters", f"{hero},fury", "--games", 1)
    assert played["games"] == 1


def test_a_move_that_does_nothing_is_told_what_it_lacks(hexaldry, tmp_path):
    (foe := tmp_path / "eel.toml").write_text('kind = "foe"\nname = "Eel"\n[[moves]]\nname = "Nip"')
    assert "does not say what it does: give it a `blow`" in hexaldry.error("check", foe)


def scenario(path, ours, theirs, top):
    sides = (f'[[sides]]\nname = "Side"\nfighters = {ids}\n' for ids in (ours, theirs))
    path.write_text(f'kind = "scenario"\ntitle = "Trial"\n{top}\n{"".join(sides)}')
    return path


def test_a_fight_of_one_round_is_drawn_after_one(hexaldry, tmp_path):
    file = scenario(tmp_path / "one.toml", ["boxer"], ["boxer"], 'map = "quay"\nround-limit = 1')
    played = hexaldry.json("simulate", file, "--games", 1)
    assert (played["draws"], played["rounds"]["median"]) == (1, 1)


@pytest.mark.parametrize(("ruleset", "hero"), [("hexaldry", "boxer"), ("brokenworld", "fury")])
def test_fifty_may_fight_on_a_side(hexaldry, tmp_path, ruleset, hero):
    top, file = f'map = "market"\nruleset = "{ruleset}"', tmp_path / "big.toml"
    assert hexaldry.json("check", scenario(file, [hero] * 50, ["night-guard"] * 50, top))
    scenario(file, [hero], ["night-guard"] * 51, top)
    assert "the limit is 50" in hexaldry.error("check", file)


def test_many_campaigns_are_offered_in_a_list(marsh, ui):
    cover = (marsh / "high-water.toml").read_text()
    for number in range(11):
        (marsh / f"{number}.toml").write_text(
            cover.replace("High Water", f"The Long Tale {number}")
        )
    for target in ("Campaign", "campaign", "The Long Tale 2"):
        ui.click(target)
    assert ui.scene.campaign.title == "The Long Tale 2"
    assert ui.faults() == []


def test_a_mods_map_is_not_read_until_it_is_played(marsh, hexaldry):
    (marsh / "fen.tmx").write_text("<map")
    edit(marsh / "eel-traps.toml", '"quay"', '"fen"')
    assert load_library().problems == []
    assert "fen.tmx" in hexaldry.error("simulate", "eel-traps")
