"""What widgets need from the application: sound, key bindings, the screen and the pointer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pygame import Rect

from game.settings.keymap import Action, bindings

_KEY_NAMES = {"return": "Enter", "escape": "Esc"}


def key_label(key: str) -> str:
    return _KEY_NAMES.get(key, key.title())


@dataclass
class Host:
    play: Callable[[str], object]  # a sound, by name
    open_reference: Callable[[str], object]
    keys: dict[Action, str] = field(default_factory=lambda: bindings({}))
    screen: Rect = field(default_factory=Rect)
    pointer: tuple[int, int] = (-1, -1)
    device: Literal["mouse", "keyboard", "gamepad"] = "mouse"  # whichever was used last
    composing: str = ""  # by an input method

    def key_name(self, action: Action) -> str:
        """What to press for an action, on the device in the player's hands."""
        return action.pad if self.device == "gamepad" else key_label(self.keys[action])
