import pytest
from msgspec import structs

from game.ai.play import play
from game.files.library import stock_library
from game.files.staging import stage


@pytest.mark.parametrize("hero", ["fury", "law", "refined"])
def test_a_lone_hero_settles_it_with_an_enemy_that_is_hard_to_hurt(hero):
    library = stock_library()
    scenario = library.scenarios["bw-gallery"]
    sides = tuple(
        structs.replace(side, fighters=(id,))
        for side, id in zip(scenario.sides, (hero, "pankriss"), strict=True)
    )
    scenario = structs.replace(scenario, sides=sides, encounter="")
    for seed in range(2):
        assert play(stage(scenario, library, seed, ("normal", "normal"))).rounds < 40
