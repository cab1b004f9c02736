"""Making a character a step at a time: what the makers of Masks and of heroes share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.content.cards import Card
from game.disk.errors import FileError
from game.scenes.page import TAB_STEPS, Page, main_button, prose
from game.scenes.setup.cards import card_view
from game.widgets import Action, Button, Column, Label, Panel, Scroll, Tabs, Widget
from game.widgets.theme import colours

Made = TypeVar("Made")


class Step(NamedTuple):
    id: str
    name: str
    about: str
    build: Callable[[Any], list[Widget]]
    """Makes the step's panels. It is given the maker."""


class Maker(Page, Generic[Made]):
    """`on_done` is given a legal character, after this screen has closed.

    If it raises FileError, the screen opens again and says why.
    """

    noun: str
    ruleset_id: str

    def __init__(self, steps: Sequence[Step], on_done: Callable[[Made], object]) -> None:
        self.steps, self.on_done = steps, on_done
        self.step = steps[0]
        self.reading = ""
        """The id of the choice that is being explained."""
        self._unchanged = self.result()

    def result(self) -> Made:
        raise NotImplementedError

    def card(self) -> Card:
        raise NotImplementedError

    def faults(self) -> list[str]:
        raise NotImplementedError

    def subject(self, key: str) -> str:
        """The id of the choice to explain while the widget with this key is pointed at, or ""."""
        raise NotImplementedError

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
        if (subject := self.subject(pointed or "")) and subject != self.reading:
            self.reading = subject
            self.refresh()

    def on_action(self, action: Action) -> bool:
        if turns := action in TAB_STEPS and self.app.host.device == "gamepad":
            self.advance(TAB_STEPS[action])
        return turns

    def on_drop(self, path: Path) -> bool:
        self.app.notify(f"Finish this {self.noun}, or leave it, before opening a file.")
        return True

    def unsaved_work(self) -> str:
        changed = self.result() != self._unchanged
        return f"What you have chosen for this {self.noun} has not been saved." if changed else ""

    def back(self) -> None:
        if loss := self.unsaved_work():
            title = f"Leave this {self.noun}?"
            self.ui.confirm(title, loss, "Leave", self.app.pop, no="Keep working", danger=True)
        else:
            self.app.pop()

    def _finish(self) -> None:
        self.app.pop()
        try:
            self.on_done(self.result())
        except FileError as error:
            self.app.push(self)
            self.ui.alert(f"The {self.noun} was not saved", str(error))

    def build(self) -> Widget:
        tabs = Tabs({step: step.name for step in self.steps}, self.step, self.turn_to, key="step")
        card = card_view(self.card(), self.ruleset_id)
        broken = " ".join(f"{fault[:1].upper()}{fault[1:]}." for fault in self.faults())
        result = [Scroll(card, key="card", grow=1), prose(broken, colours.bad) if broken else None]
        body = [*self.step.build(self), Panel(Column(result), padding=14, width=390)]
        note = Label(self.step.about, colour=colours.muted, wrap=True, max_lines=2)
        last = self.step is self.steps[-1]
        onward = Button("Next →", self.advance, key="next", width=120, height=44)
        buttons = [None if last else onward, main_button("Done", self._finish, "done", broken)]
        return self.frame(f"Make a {self.noun}", tabs, body, buttons, note)
