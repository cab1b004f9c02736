"""Making or changing a Mask, a step at a time. The rules of creation say what is allowed."""

from collections.abc import Callable

from msgspec import structs

from game.content.cards import Card
from game.content.loader import load_library
from game.rulesets.hexaldry.cards import card_of
from game.scenes.maker import Maker
from game.scenes.masks import steps
from game.scenes.masks.steps import STEPS
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.creation.validation import flaws


class MaskMakerScene(Maker[Character]):
    """Without `veteran`, the budget of Inspiration cannot be changed, and gear must be earned."""

    noun, ruleset_id = "Mask", "hexaldry"

    def __init__(
        self,
        character: Character | None = None,
        *,
        on_done: Callable[[Character], object],
        veteran: bool = True,
    ) -> None:
        self.library = load_library()
        self.character = character or Character()
        self.veteran = veteran
        available = {"veteran": veteran or self.character.inspiration, "gear": veteran}
        super().__init__([step for step in STEPS if available.get(step.id, True)], on_done)

    def set_character(self, character: Character) -> None:
        self.character = character

    def change(self, field: str, value: object) -> None:
        self.character = structs.replace(self.character, **{field: value})

    def result(self) -> Character:
        return self.character

    def card(self) -> Card:
        shown = structs.replace(self.character, name=self.character.name.strip() or "Nameless")
        return card_of(sheet_of(shown, self.library.items))

    def faults(self) -> list[str]:
        return flaws(self.character, self.library.items)

    def subject(self, key: str) -> str:
        return steps.subject(key)
