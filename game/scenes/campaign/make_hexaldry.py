"""Making a recruit for a Hexaldry campaign. The Mask is kept with the player's others too."""

from collections.abc import Callable

from game.rulesets.hexaldry.masks import save_mask
from game.scenes.masks.maker import MakerScene
from game.scenes.scene import Scene
from rules.hexaldry.creation.character import Character

LABEL = "Make a Mask"


def maker(on_done: Callable[[Character], object]) -> Scene:
    def keep(character: Character) -> None:
        save_mask(character)
        on_done(character)

    return MakerScene(on_done=keep, veteran=False)
