"""The pause menu of a fight or a campaign."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.scenes.router import Screen
from game.scenes.scene import Scene
from game.widgets import Button, Column, Label, Panel, Widget, theme
from game.widgets.theme import colours


def open_pause(
    scene: Scene,
    save: Callable[[], object],
    *,
    seed: int,
    lead: str = "",
    note: str = "",
    extra: Mapping[str, Callable[[], object]] | None = None,
) -> None:
    """`extra` entries, by label, come after Resume."""
    app, ui = scene.app, scene.ui
    entries: dict[str, Callable[[], object]] = {
        "Resume": lambda: None,
        **(extra or {}),
        "Save": save,
        "Reference": app.router.reference,
        "Settings": partial(app.router.open, Screen.SETTINGS),
        "Quit to title": app.router.to_title,
    }

    def copy_seed() -> None:
        pygame.scrap.put_text(str(seed))
        app.notify("The seed is copied.")

    def build() -> Widget:
        buttons = [
            Button(label, ui.closing(press), kind="plain" if index else "primary", height=42)
            for index, (label, press) in enumerate(entries.items())
        ]
        saving = not app.notices.sign
        parts = [
            Label("Paused", theme.TITLE, align="center"),
            Label(lead, theme.SMALL, align="center", wrap=True) if lead else None,
            *buttons,
            Button(f"Seed {seed} · copy", copy_seed, kind="flat", style=theme.SMALL, key="seed"),
            Label(note, theme.SMALL, colours.muted, align="center") if saving and note else None,
        ]
        return Panel(Column(parts), width=340, padding=24)

    ui.open(build)
