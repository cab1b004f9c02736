"""Making or changing a hero, a step at a time. Whatever is changed, the rest is kept legal."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import structs

from game.files.brokenworld_cards import hero_card
from game.files.errors import FileError
from game.scenes.heroes import parts
from game.scenes.heroes.steps import STEPS, Step
from game.scenes.page import Page, main_button, prose
from game.scenes.setup.cards import card_view
from game.widgets import Action, Button, Column, Label, Panel, Scroll, Tabs, Widget
from game.widgets.theme import colours
from rules.brokenworld import catalogue, choices
from rules.brokenworld.choices import Choice
from rules.brokenworld.creation import SIMPLE_FLAWS, default_hero, problems
from rules.brokenworld.hero import Hero

_TURNS = {Action.NEXT_FIGHTER: -1, Action.NEXT_TARGET: 1}  # a gamepad's shoulders
_FIRST_SHEET = "fated"


class HeroMakerScene(Page):
    """`on_done` is given a legal hero, after this screen has closed.

    If it raises FileError, the screen opens again and says why. Without `veteran`, the level stays.
    """

    def __init__(
        self, hero: Hero | None = None, *, on_done: Callable[[Hero], object], veteran: bool = True
    ) -> None:
        catalogue.load()
        hero = hero or structs.replace(default_hero(_FIRST_SHEET), name="", flaw=SIMPLE_FLAWS[0])
        self.on_done, self.veteran = on_done, veteran
        self.base = choices.bare(hero)
        """What is set directly. `hero` is this with every choice `made`."""
        self.hero, self.made = choices.complete(self.base, {}, hero)
        self._bought = choices.bought(hero, self.hero)
        self._settle()
        self._at_first = self.hero
        self.step = STEPS[0]
        self.reading = ""
        """The key of the option that is being explained."""
        self.opened = ""
        """The key of the choice whose options are listed."""

    def _settle(self, answers: dict[str, str] | None = None) -> None:
        kept = {choice.key: option for choice, option in self.made.items()}
        hero, self.made = choices.complete(self.base, kept | (answers or {}))
        self.hero = structs.replace(hero, gear=(*hero.gear, *self._bought))

    def change(self, field: str, value: Any) -> None:
        self.base = structs.replace(self.base, **{field: value})
        self._settle()

    def open(self, choice: Choice) -> None:
        self.opened = choice.key

    def choose(self, choice: Choice, option: str) -> None:
        self.opened = ""
        self._settle({choice.key: option})

    def take_up(self, playsheet: str) -> None:
        """What belongs to the person stays; what belongs to the playsheet starts again."""
        if playsheet != self.base.playsheet:
            personal = ("name", "level", "burning_will", "flaw", "flaw_uses", "experience")
            kept = {field: getattr(self.base, field) for field in personal}
            self.base = structs.replace(choices.bare(default_hero(playsheet)), **kept)
            self.made, self._bought = {}, ()
            self._settle()

    def turn_to(self, step: Step) -> None:
        self.step, self.reading, self.opened = step, "", ""

    def advance(self, by: int = 1) -> None:
        self.turn_to(STEPS[(STEPS.index(self.step) + by) % len(STEPS)])
        self.refresh()
        self.ui.top.focus_first()

    def update(self, dt: float) -> None:
        """Whichever option is pointed at is explained, before it is chosen."""
        layer = self.ui.base
        pointed = (layer.hover if self.app.host.device == "mouse" else layer.focus) or ""
        if pointed.startswith(parts.OPTION) and pointed != self.reading:
            self.reading = pointed
            self.refresh()

    def on_action(self, action: Action) -> bool:
        if turns := action in _TURNS and self.app.host.device == "gamepad":
            self.advance(_TURNS[action])
        return turns

    def on_drop(self, path: Path) -> bool:
        self.app.notify("Finish this hero, or leave it, before opening a file.")
        return True

    def back(self) -> None:
        if self.hero == self._at_first:
            self.app.pop()
        else:
            body = "What you have chosen here has not been saved."
            self.ui.confirm(
                "Leave this hero?", body, "Leave", self.app.pop, no="Keep working", danger=True
            )

    def _finish(self) -> None:
        self.app.pop()
        try:
            self.on_done(structs.replace(self.hero, name=self.hero.name.strip()))
        except FileError as error:
            self.app.push(self)
            self.ui.alert("The hero was not saved", str(error))

    def build(self) -> Widget:
        tabs = Tabs({step: step.name for step in STEPS}, self.step, self.turn_to, key="step")
        shown = structs.replace(self.hero, name=self.hero.name.strip() or "Nameless")
        card = card_view(hero_card(shown), parts.RULESET)
        broken = " ".join(f"{text[:1].upper()}{text[1:]}." for _, text in problems(self.hero))
        result = [Scroll(card, key="card", grow=1), prose(broken, colours.bad) if broken else None]
        body = [*self.step.build(self), Panel(Column(result), padding=14, width=390)]
        note = Label(self.step.about, colour=colours.muted, wrap=True, max_lines=2)
        last = self.step is STEPS[-1]
        onward = Button("Next →", self.advance, key="next", width=120, height=44)
        buttons = [None if last else onward, main_button("Done", self._finish, "done", broken)]
        return self.frame("Make a hero", tabs, body, buttons, note)
