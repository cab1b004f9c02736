"""Making a recruit for a Broken World campaign. The hero is kept with the player's others too."""

from collections.abc import Callable

from game.rulesets.brokenworld.heroes import save_hero
from game.scenes.heroes.maker import HeroMakerScene
from game.scenes.scene import Scene
from rules.brokenworld.hero import Hero

LABEL = "Make a hero"


def maker(on_done: Callable[[Hero], object]) -> Scene:
    def keep(hero: Hero) -> None:
        save_hero(hero)
        on_done(hero)

    return HeroMakerScene(on_done=keep, veteran=False)
