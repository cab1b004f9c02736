"""The pause menu of a campaign, and saving it under a name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.files import saves
from game.files.errors import FileError
from game.scenes import opening
from game.scenes.settings import SettingsScene
from game.widgets import Button, Column, Dialog, Label, Panel, TextField, Widget, theme
from game.widgets.theme import colours

if TYPE_CHECKING:
    from game.scenes.campaign.scene import CampaignScene


def pause(scene: CampaignScene) -> None:
    app, ui = scene.app, scene.ui
    ways: dict[str, Callable[[], object]] = {
        "Resume": lambda: None,
        "Save": SaveDialog(scene).open,
        "Reference": partial(app.open_reference, ""),
        "Settings": lambda: app.push(SettingsScene()),
        "Quit to title": partial(opening.to_title, app),
    }

    def build() -> Widget:
        buttons = [
            Button(label, ui.closing(press), kind="plain" if index else "primary", height=42)
            for index, (label, press) in enumerate(ways.items())
        ]
        kept = Label(
            "The campaign saves itself at every step.", theme.SMALL, colours.muted, align="center"
        )
        return Panel(
            Column([Label("Paused", theme.TITLE, align="center"), *buttons, kept]),
            width=340,
            padding=24,
        )

    ui.open(build)


class SaveDialog:
    def __init__(self, scene: CampaignScene) -> None:
        self.scene, self.ui = scene, scene.ui
        self.name = f"{scene.play.script.cover.title}, day {scene.play.state.day}"

    def open(self) -> None:
        self.ui.open(self._build)

    def _build(self) -> Widget:
        rename = partial(setattr, self, "name")
        field = TextField(
            self.name,
            rename,
            max_length=saves.LONGEST_NAME,
            on_submit=self._ask,
            key="name",
            autofocus=True,
        )
        unnamed = "" if self.name.strip() else "Type a name."
        save = Button("Save", self._ask, kind="primary", key="save", disabled=unnamed)
        return Dialog("Save the campaign", [field], [Button("Cancel", self.ui.close), save])

    def _ask(self) -> None:
        if not self.name.strip():
            return
        self.ui.close()
        if saves.slot_path(self.name) in (entry.path for entry in saves.slots()):
            body = f"There is already a save called {self.name.strip()}."
            self.ui.confirm("Replace this save?", body, "Replace", self._save, danger=True)
        else:
            self._save()

    def _save(self) -> None:
        try:
            saves.save(self.scene.run, self.name)
        except FileError as error:
            self.ui.alert("The campaign was not saved", f"{error}\n\nYou can still play on.")
        else:
            self.scene.app.notify(f"Saved as {self.name.strip()}.")
