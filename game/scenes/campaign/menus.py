"""The pause menu of a campaign, and saving it under a name."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.saves import slots
from game.scenes.pause import open_pause
from game.scenes.saves import save_as
from game.widgets import Button, Dialog, TextField, Widget

if TYPE_CHECKING:
    from game.scenes.campaign.scene import CampaignScene


def pause(scene: CampaignScene) -> None:
    open_pause(scene, SaveDialog(scene).open, note="The campaign saves itself at every step.")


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
            save_as(self.scene, self.scene.run, self.name)
