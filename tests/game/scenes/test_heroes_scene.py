import pytest
from msgspec import structs

from game.content import reference
from game.content.loader import load_library
from game.content.match_setup import fighter_cards
from game.rulesets.brokenworld.heroes import list_heroes, save_hero
from game.scenes.heroes.maker import HeroMakerScene
from rules.brokenworld import catalogue, outfitting
from rules.brokenworld.choices import bare, complete
from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import PLAYSHEETS
from tests.support.screens import launched

catalogue.load()


def click(ui, *targets):
    for target in targets:
        ui.click(target)


def test_a_hero_is_made_saved_and_offered_for_skirmishes():
    ui = launched()
    click(ui, "Broken World rules", "Heroes", "new", "option:fury", "next", "name")
    ui.type("Wren")
    click(ui, "Pride", "next", "option:devil", "next", "mind.3", "next", "level.more")
    click(ui, "option:move-2:impatience", "next", "option:proficiency-0:blade")
    click(ui, "option:proficiency-0:spear", "step.7", "bond:0")
    ui.type("Karsk")
    ui.click("done")
    (hero,) = list_heroes()[0].values()
    assert (hero.name, hero.race, hero.flaw, hero.moves) == (
        "Wren",
        Race.DEVIL,
        "Pride",
        ("impatience",),
    )
    assert (hero.stats[Stat.MIND], hero.stats[Stat.STRENGTH], hero.bond_with("Karsk")) == (2, 0, 1)
    assert "spear" in hero.gear
    assert fighter_cards("brokenworld", load_library())["wren"].hero


def test_renaming_a_hero_keeps_all_else_and_leaves_one_file():
    plain = default_hero("fury")
    hero = structs.replace(plain, name="Wren", gear=(*plain.gear, "fine-claw"), experience=4)
    save_hero(hero)
    ui = launched()
    click(ui, "Broken World rules", "Heroes", "Edit", "step.1", "name")
    ui.type("na")
    ui.click("done")
    (now,) = list_heroes()[0].values()
    assert "na" in now.name
    assert structs.replace(now, name="Wren", gear=hero.gear, flourishes=hero.flourishes) == hero
    assert sorted(now.flourishes) == sorted(hero.flourishes)
    assert sorted(now.gear) == sorted(hero.gear)


def test_wealth_buys_gear_with_its_ammunition_and_no_more():
    save_hero(structs.replace(default_hero("law"), name="Wren", wealth=3))
    ui = launched()
    click(ui, "Broken World rules", "Heroes", "Edit", "step.6", "option:buy:blade")
    maker = ui.app.scenes[-1]
    assert "blade" in maker.hero.gear and maker.hero.wealth == 1
    ui.click("option:buy:light-armor")
    assert "light-armor" not in maker.hero.gear
    click(ui, "option:buy:blade", "option:buy:light-armor", "done")
    (now,) = list_heroes()[0].values()
    assert now.wealth == 0 and "light-armor" in now.gear and "blade" not in now.gear
    archer = structs.replace(default_hero("hunter"), gear=())
    assert outfitting.bundle(archer, "crossbow") == ("crossbow", "bolts")
    assert outfitting.cost(archer, "crossbow") == 4 and "needle" not in outfitting.for_sale(archer)


def test_gear_that_was_never_paid_for_is_not_refunded():
    plain = default_hero("fury")
    save_hero(structs.replace(plain, name="Wren", gear=(*plain.gear, "fine-claw")))
    ui = launched()
    click(ui, "Broken World rules", "Heroes", "Edit", "step.6", "option:buy:fine-claw", "done")
    (now,) = list_heroes()[0].values()
    assert now.wealth == plain.wealth and "fine-claw" not in now.gear


def test_a_name_that_is_taken_loses_nothing():
    save_hero(structs.replace(default_hero("fury"), name="Wren"))
    ui = launched()
    click(ui, "Broken World rules", "Heroes", "new", "next", "name")
    ui.type("Wren")
    ui.click("done")
    assert isinstance(ui.app.scenes[-1], HeroMakerScene)
    assert [one.playsheet for one in list_heroes()[0].values()] == ["fury"]


@pytest.mark.parametrize("sheet", sorted(PLAYSHEETS))
def test_every_option_is_explained(sheet):
    made = complete(bare(structs.replace(default_hero(sheet), level=10)), {})[1]
    ids = {choice.entry(option) for choice in made for option in choice.options}
    assert [id for id in sorted(ids) if not reference.entry(id, "brokenworld")] == []


def test_a_new_recruit_takes_the_place_of_its_own_playsheet_and_two_cannot_set_out():
    ui = launched()
    click(ui, "Campaign", "The Palace of Night", "make", "option:fury", "next", "name")
    ui.type("Wren")
    ui.click("done")
    muster = ui.app.scenes[-1]
    assert muster.party[1:] == ["fated", "hunter"]
    ui.click("recruit:fury")
    assert ui.app.scenes[-1].ui.find("begin").disabled == "A party has only one of The Fury."


def test_a_saved_hero_fights_a_duel():
    save_hero(structs.replace(default_hero("law"), name="Wren"))
    ui = launched()
    click(ui, "Duel / hot-seat", "Broken World", "fighter:0:0", "Wren", "choose", "fight")
    assert ui.app.scenes[-1].match.state[0].name == "Wren"
