"""The Settings screen. Every change takes effect at once."""

from collections.abc import Callable
from functools import partial

import pygame

from game.scenes.page import Page
from game.settings.keymap import FIXED_KEYS, REBINDABLE, rebound
from game.view import sound
from game.widgets import (
    Action,
    Button,
    Choice,
    Column,
    Dialog,
    Divider,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Slider,
    Spacer,
    Stack,
    Stepper,
    Tabs,
    Toggle,
    Widget,
    theme,
)
from game.widgets.host import key_label
from game.widgets.keys import chord
from game.widgets.theme import colours

_PAGE_NAMES = {"general": "General", "keys": "Keys", "gamepad": "Gamepad"}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}
_CONTROL_WIDTH = 340


def _setting(name: str, explanation: str, control: Widget) -> Widget:
    words = [Label(name, theme.STRONG), Label(explanation, theme.SMALL, colours.muted, wrap=True)]
    control.width = control.width or _CONTROL_WIDTH
    return Row([Column(words, gap=0, grow=1), control], gap=24, padding=(0, 3))


class SettingsScene(Page):
    def __init__(self) -> None:
        self.page = "general"
        self.rebinding: Action | None = None

    def build(self) -> Widget:
        pages = {"general": self._general, "keys": self._keys, "gamepad": self._gamepad}
        tabs = Tabs(_PAGE_NAMES, self.page, partial(setattr, self, "page"), key="page")
        reset = Button(
            "Reset keys",
            self._ask_to_reset,
            disabled="" if self.app.settings.keys else "Every key is at its default.",
        )
        done = Button("Done", self.app.pop, kind="primary", width=140, key="done")
        body = [
            Row([Label("Settings", theme.TITLE, grow=1), tabs]),
            Divider(),
            Scroll(pages[self.page](), key=self.page, grow=1),
            Row([reset if self.page == "keys" else None, Spacer(), done]),
        ]
        panel = Panel(Column(body, gap=12), width=900, height=660, padding=28, anchor="center")
        return Stack([panel])

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _toggle(self, name: str) -> Widget:
        return Toggle("", getattr(self.app.settings, name), self._setter(name), key=name)

    def _volume(self, name: str, sample: str = "") -> Widget:
        def change(volume: float) -> None:
            self._setter(name)(volume)
            if sample:
                sound.play(sample)

        volume = getattr(self.app.settings, name)
        figure = Label(f"{volume:.0%}", theme.STRONG, align="right", width=48)
        return Row([Slider(volume, change, key=name, grow=1), figure])

    def _general(self) -> Widget:
        settings = self.app.settings
        scale = Stepper(
            round(settings.interface_scale * 100),
            lambda percent: self.app.change_settings(interface_scale=percent / 100),
            low=75,
            high=125,
            step=5,
            show="{}%".format,
            key="interface_scale",
        )
        speed = Choice(
            _SPEEDS, settings.animation_speed, self._setter("animation_speed"), key="speed"
        )
        rows = [
            ("Full screen", "Fill the display.", self._toggle("full_screen")),
            ("Interface scale", "Text and buttons grow as far as the window has room.", scale),
            (
                "Colour-blind palette",
                "Blue against orange, in place of red and green.",
                self._toggle("colour_blind"),
            ),
            ("Animation speed", "How fast moves and blows play out.", speed),
            ("Reduced motion", "No shaking, lunging or drifting.", self._toggle("reduced_motion")),
            ("Tips", "Explain a rule the first time that it matters.", self._toggle("tips")),
            ("Effects", "Blows, dice and buttons.", self._volume("effects_volume", "block")),
            ("Music", "A quiet tune for each part of the game.", self._volume("music_volume")),
            ("Ambience", "The city at night.", self._volume("ambience_volume")),
        ]
        return Column([_setting(*row) for row in rows], gap=16, padding=(0, 8))

    def _keys(self) -> Widget:
        def row(action: Action) -> Widget:
            changed = action.id in self.app.settings.keys
            name = key_label(self.app.host.keys[action])
            button = Button(
                name, partial(self._ask_for_key, action), key=action.id, width=130, selected=changed
            )
            return Row([Label(action.label, grow=1), button], padding=(12, 0))

        return Grid([row(action) for action in REBINDABLE], gap=6, padding=(0, 4))

    def _gamepad(self) -> Widget:
        rows = [
            Row(
                [Label(action.label, grow=1), Label(action.pad, theme.STRONG, colours.gold)],
                padding=(12, 4),
            )
            for action in Action
            if action.pad
        ]
        note = "Plug in a gamepad at any time. The left stick does the same as the D-pad."
        return Column([Label(note, colour=colours.muted, wrap=True), Grid(rows)], padding=(0, 8))

    def _ask_for_key(self, action: Action) -> None:
        self.rebinding = action
        body = "Press the new key. If another action has it, the two swap."
        self.ui.open(
            lambda: Dialog(action.label, body, [Button("Cancel", self.ui.close)]),
            on_close=partial(setattr, self, "rebinding", None),
        )

    def intercept(self, event: pygame.Event) -> bool:
        if not self.rebinding or event.type != pygame.KEYDOWN:
            return False
        key = chord(event)
        if key in ("escape", "return"):
            return False
        if key in FIXED_KEYS:
            self.app.notify(f"{key_label(key)} is kept for moving through menus.")
        elif key:
            self._bind(self.rebinding, key)
        return True

    def _bind(self, action: Action, key: str) -> None:
        keys = self.app.host.keys
        for other in REBINDABLE:
            if other is not action and keys[other] == key:
                self.app.notify(f"{other.label} is now {key_label(keys[action])}.")
        self.app.change_settings(keys=rebound(self.app.settings.keys, action, key))
        self.ui.close()

    def _ask_to_reset(self) -> None:
        reset = partial(self.app.change_settings, keys={})
        self.ui.confirm("Reset keys?", "Every key goes back to its default.", "Reset", reset)
