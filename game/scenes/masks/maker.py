"""Making or changing a Mask, a step at a time. The rules of creation say what is allowed."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from game.files.errors import FileError
from game.files.hexaldry_cards import card_of
from game.files.library import load_library
from game.scenes.masks import steps
from game.scenes.masks.steps import STEPS, Step
from game.scenes.page import Page, main_button, prose
from game.scenes.setup.cards import card_view
from game.widgets import Action, Button, Column, Label, Panel, Scroll, Tabs, Widget
from game.widgets.theme import colours
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.flaws import flaws
from rules.hexaldry.creation.sheets import sheet_of

_TURNS = {Action.NEXT_FIGHTER: -1, Action.NEXT_TARGET: 1}  # a gamepad's shoulders


class MakerScene(Page):
    """`on_done` is given a legal character, after this screen has closed.

    If it raises FileError, the screen opens again and says why. Without `veteran`, the budget of
    Inspiration is the character's own and cannot be changed, and gear must be earned.
    """

    def __init__(
        self,
        character: Character | None = None,
        *,
        on_done: Callable[[Character], object],
        veteran: bool = True,
    ) -> None:
        self.library = load_library()
        self.character = self._at_first = character or Character()
        self.on_done = on_done
        self.veteran = veteran
        open_to_it = {"Veteran": veteran or self.character.inspiration, "Gear": veteran}
        self.steps = [step for step in STEPS if open_to_it.get(step.name, True)]
        self.step = self.steps[0]
        self.reading = ""
        """The choice that is being explained."""

    def become(self, character: Character) -> None:
        self.character = character

    def change(self, field: str, value: object) -> None:
        self.character = structs.replace(self.character, **{field: value})

    def turn_to(self, step: Step) -> None:
        self.step, self.reading = step, ""

    def advance(self, by: int = 1) -> None:
        self.turn_to(self.steps[(self.steps.index(self.step) + by) % len(self.steps)])
        self.refresh()
        self.ui.top.focus_first()

    def update(self, dt: float) -> None:
        """Whichever choice is pointed at is explained, before it is chosen."""
        layer = self.ui.base
        pointed = layer.hover if self.app.host.device == "mouse" else layer.focus
        if (id := steps.subject(pointed or "")) and id != self.reading:
            self.reading = id
            self.refresh()

    def on_action(self, action: Action) -> bool:
        if turns := action in _TURNS and self.app.host.device == "gamepad":
            self.advance(_TURNS[action])
        return turns

    def on_drop(self, path: Path) -> bool:
        self.app.notify("Finish this Mask, or leave it, before opening a file.")
        return True

    def back(self) -> None:
        if self.character == self._at_first:
            self.app.pop()
        else:
            body = "What you have chosen here has not been saved."
            self.ui.confirm(
                "Leave this Mask?", body, "Leave", self.app.pop, no="Keep working", danger=True
            )

    def _finish(self) -> None:
        self.app.pop()
        try:
            self.on_done(self.character)
        except FileError as error:
            self.app.push(self)
            self.ui.alert("The Mask was not saved", str(error))

    def build(self) -> Widget:
        tabs = Tabs({step: step.name for step in self.steps}, self.step, self.turn_to, key="step")
        shown = structs.replace(self.character, name=self.character.name.strip() or "Nameless")
        card = card_view(card_of(sheet_of(shown, self.library.items)), "hexaldry")
        broken = " ".join(f"{flaw}." for flaw in flaws(self.character, self.library.items))
        result = [Scroll(card, key="card", grow=1), prose(broken, colours.bad) if broken else None]
        body = [*self.step.build(self), Panel(Column(result), padding=14, width=390)]
        note = Label(self.step.about, colour=colours.muted, wrap=True, max_lines=2)
        last = self.step is self.steps[-1]
        onward = Button("Next →", self.advance, key="next", width=120, height=44)
        buttons = [None if last else onward, main_button("Done", self._finish, "done", broken)]
        return self.frame("Make a Mask", tabs, body, buttons, note)
