import pytest
from msgspec import structs

from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import fighter_cards, stage
from game.controller import Controller
from game.disk.errors import FileError
from game.rulesets.brokenworld.content import fighters
from game.rulesets.brokenworld.heroes import load_hero, save_hero
from game.saves import slots
from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Bond

SCENARIOS = [id for id, one in stock_library().scenarios.items() if one.ruleset == "brokenworld"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXALDRY_HOME", str(tmp_path))


def test_a_saved_hero_comes_back_and_can_be_picked():
    hero = default_hero("fury", moves=["limitless", "impatience"])
    hero = structs.replace(hero, name='Åsa "Ash"', bonds=(Bond("Karsk", -1, "Too soft"),))
    assert load_hero(save_hero(hero)) == hero
    assert hero in fighters(stock_library()).values()
    assert any(
        card.name == hero.name for card in fighter_cards("brokenworld", stock_library()).values()
    )
    with pytest.raises(FileError, match="already"):
        save_hero(hero)


def test_an_illegal_hero_names_its_line():
    path = save_hero(default_hero("fury"))
    path.write_text(path.read_text().replace("strength = 2", "strength = 3"))
    with pytest.raises(FileError, match=r"the-fury.toml: line \d+, stats: give the five stats"):
        load_hero(path)


@pytest.mark.parametrize("id", SCENARIOS)
def test_a_skirmish_saves_loads_and_plays_to_its_end(id):
    library = stock_library()
    controller = Controller(stage(library.scenarios[id], library, 1, ("random", "random")))
    assert controller.hint(controller.rules.actors(controller.state)[0]).text
    for _ in range(12):
        if not controller.state.result:
            assert all(intent.detail for intent in controller.intents())
            controller.send(controller.think())
    match = slots.load(slots.save(controller.match, "test"))
    assert match.state == controller.state
    match.state.terms = structs.replace(match.state.terms, round_limit=8)
    assert play(match).rounds <= 9


@pytest.mark.rule("encounter.stakes")
def test_an_encounter_sets_out_its_stakes():
    library = stock_library()
    controller = Controller(stage(library.scenarios["bw-gallery"], library, 1))
    fight, events = controller.state, controller.match.frames[-1].events
    assert (fight.terms.encounter.stakes,) in [getattr(event, "things", None) for event in events]
