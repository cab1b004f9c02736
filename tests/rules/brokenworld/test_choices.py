import random

import pytest
from msgspec import structs

from rules.brokenworld import catalogue
from rules.brokenworld.choices import bare, complete
from rules.brokenworld.creation import default_hero, problems
from rules.brokenworld.records import PLAYSHEETS

catalogue.load()


@pytest.mark.parametrize("sheet", sorted(PLAYSHEETS))
def test_whatever_is_chosen_the_hero_is_legal_and_can_be_opened_again(sheet):
    rng = random.Random(sheet)
    for level in (1, 3, 6, 10):
        race = rng.choice(list(PLAYSHEETS[sheet].races))
        start, answers = bare(structs.replace(default_hero(sheet, race), level=level)), {}
        for _ in range(12):
            hero, made = complete(start, answers)
            assert list(problems(hero)) == []
            again = complete(bare(hero), {}, hero)[0]
            assert structs.replace(again, gear=hero.gear) == hero
            assert sorted(again.gear) == sorted(hero.gear)
            choice = rng.choice(list(made))
            answers[choice.key] = rng.choice(choice.options)


def test_an_art_may_rest_on_a_chosen_proficiency():
    start = bare(structs.replace(default_hero("fury"), level=2))
    hero = complete(start, {"proficiency-0": "stave", "move-2": "pilgrim-fist"})[0]
    assert hero.moves == complete(bare(hero), {}, hero)[0].moves == ("pilgrim-fist",)
