"""What a key press is called, on any keyboard layout."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase

import pygame

from game.settings.keymap import SECOND_KEYS, Action

# A Mac's Command key does what Ctrl does elsewhere.
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIERS = {"ctrl": COMMAND, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_SHIFT}
_ON_A_US_KEYBOARD = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""By scancode, which is a key's place on the keyboard whatever is printed on it."""


def _printed(event: pygame.Event) -> str:
    name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    return "return" if name == "enter" else name


def latin_name(event: pygame.Event) -> str:
    """The Latin letter on a key. For any other key, what a US keyboard has in its place."""
    name = _printed(event)
    is_latin = len(name) == 1 and name in ascii_lowercase
    return name if is_latin else _ON_A_US_KEYBOARD.get(getattr(event, "scancode", 0), name)


def chord(event: pygame.Event, name: str = "") -> str:
    """A key press as the settings name it, such as "shift+left"; "" for a modifier alone."""
    name = name or _printed(event) or latin_name(event)
    if not name or pygame.K_LCTRL <= event.key <= pygame.K_RGUI:
        return ""
    held = [modifier for modifier, mask in _MODIFIERS.items() if event.mod & mask]
    return "+".join([*held, name])


def action_of(event: pygame.Event, keys: Mapping[Action, str]) -> Action | None:
    actions = SECOND_KEYS | {key: action for action, key in keys.items()}
    return next((actions[name] for name in _readings(event) if name in actions), None)


def _readings(event: pygame.Event) -> Iterator[str]:
    """What a press may mean, likeliest first."""
    printed, placed = chord(event), chord(event, latin_name(event))
    yield printed
    # Some layouts need Shift or AltGr for a sign. Windows reports AltGr as Ctrl too.
    if event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE) or not event.mod & COMMAND:
        typed = getattr(event, "unicode", "")
        if typed in ("+", "=", "[", "]") and not event.mod & pygame.KMOD_LALT:
            yield typed
    yield from (printed.removeprefix("shift+"), placed, placed.removeprefix("shift+"))
