"""Making or changing a hero, a step at a time. Whatever is changed, the rest is kept legal."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from game.content.cards import Card
from game.rulesets.brokenworld.cards import hero_card
from game.scenes.heroes import parts
from game.scenes.heroes.steps import STEPS
from game.scenes.maker import Maker, Step
from rules.brokenworld import catalogue, choices, outfitting
from rules.brokenworld.choices import Choice
from rules.brokenworld.creation import SIMPLE_FLAWS, default_hero, problems
from rules.brokenworld.hero import Hero
from rules.brokenworld.records import PLAYSHEETS

_FIRST_SHEET = "fated"


class HeroMakerScene(Maker[Hero]):
    """Without `veteran`, the level cannot be raised."""

    noun, ruleset_id = "hero", parts.RULESET

    def __init__(
        self, hero: Hero | None = None, *, on_done: Callable[[Hero], object], veteran: bool = True
    ) -> None:
        catalogue.load()
        hero = hero or structs.replace(default_hero(_FIRST_SHEET), name="", flaw=SIMPLE_FLAWS[0])
        self.veteran = veteran
        self.base = choices.bare(hero)
        """The fields that the player sets directly. `hero` adds the choices in `made` to it."""
        self.hero, self.made = choices.complete(self.base, {}, hero)
        self.bought = choices.bought(hero, self.hero)
        """The gear that it has beyond what its playsheet gives."""
        self._purse = max(hero.wealth, PLAYSHEETS[hero.playsheet].wealth)
        self._complete_choices()
        super().__init__(STEPS, on_done)
        self.opened = ""
        """The key of the choice whose options are listed."""

    def _complete_choices(self, answers: dict[str, str] | None = None) -> None:
        kept = {choice.key: option for choice, option in self.made.items()}
        hero, self.made = choices.complete(self.base, kept | (answers or {}))
        self.hero = structs.replace(hero, gear=(*hero.gear, *self.bought))

    def change(self, field: str, value: Any) -> None:
        self.base = structs.replace(self.base, **{field: value})
        self._complete_choices()

    def open(self, choice: Choice) -> None:
        self.opened = choice.key

    def choose(self, choice: Choice, option: str) -> None:
        self.opened = ""
        self._complete_choices({choice.key: option})

    def buy(self, id: str) -> None:
        left = self.base.wealth - outfitting.cost(self.hero, id)
        self.bought += outfitting.bundle(self.hero, id)
        self.change("wealth", left)

    def give_back(self, id: str) -> None:
        place = self.bought.index(id)
        self.bought = self.bought[:place] + self.bought[place + 1 :]
        self.change("wealth", outfitting.wealth_after_refund(self.base, id, self._purse))

    def choose_playsheet(self, playsheet: str) -> None:
        """What belongs to the person stays; what belongs to the playsheet starts again."""
        if playsheet != self.base.playsheet:
            personal = ("name", "level", "burning_will", "flaw", "flaw_uses", "experience")
            kept = {field: getattr(self.base, field) for field in personal}
            self.base = structs.replace(choices.bare(default_hero(playsheet)), **kept)
            self.made, self.bought, self._purse = {}, (), self.base.wealth
            self._complete_choices()

    def turn_to(self, step: Step) -> None:
        super().turn_to(step)
        self.opened = ""

    def result(self) -> Hero:
        return structs.replace(self.hero, name=self.hero.name.strip())

    def card(self) -> Card:
        return hero_card(structs.replace(self.hero, name=self.hero.name.strip() or "Nameless"))

    def faults(self) -> list[str]:
        return [problem.text for problem in problems(self.hero)]

    def subject(self, key: str) -> str:
        return key if key.startswith(parts.OPTION) else ""
