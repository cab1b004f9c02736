"""Saving a campaign under a name."""

from collections.abc import Callable
from functools import partial

from game.saves import slots
from game.widgets import Button, Dialog, TextField, Widget
from game.widgets.interface import Interface


class SaveDialog:
    def __init__(self, ui: Interface, name: str, save: Callable[[str], object]) -> None:
        self.ui, self.name, self._save = ui, name, save

    def open(self) -> None:
        self.ui.open(self._build)

    def _build(self) -> Widget:
        rename = partial(setattr, self, "name")
        field = TextField(
            self.name,
            rename,
            max_length=slots.LONGEST_NAME,
            on_submit=self._ask,
            key="name",
            autofocus=True,
        )
        unnamed = "" if self.name.strip() else "Type a name."
        save = Button("Save", self._ask, kind="primary", key="save", disabled=unnamed)
        return Dialog("Save the campaign", [field], [Button("Cancel", self.ui.close), save])

    def _ask(self) -> None:
        if self.name.strip():
            self.ui.close()
            self._save(self.name)
