"""Opening the game's window."""

import os
from contextlib import suppress

import msgspec
import pygame

from game.disk.atomic import write_atomically
from game.disk.errors import FileError
from game.disk.folders import home
from game.disk.limits import read_bytes
from game.widgets import images
from game.widgets.devices import REPEAT_DELAY, REPEAT_INTERVAL

_SMALLEST = (640, 360)
_SIZE_FILE = "window.json"
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    # Without this, Windows stretches a blurred picture on a dense display.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hexaldry")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
    try:
        pygame.display.init()
        # With no display SDL falls back, unasked, to a window that nobody can see.
        asked = os.environ.get("SDL_VIDEODRIVER")
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not asked:
            raise pygame.error("none was found; start the game from a desktop")
        size = size or _last_size() or _comfortable_size()
        window = pygame.Window("Hexaldry", size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise FileError("display", f"cannot open a window: {error}") from None
    window.minimum_size = _SMALLEST
    window.set_icon(images.picture("icon", (64, 64)))
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(round(REPEAT_DELAY * 1000), round(REPEAT_INTERVAL * 1000))
    pygame.key.stop_text_input()
    return window


def pixels_per_point(window: pygame.Window) -> float:
    """2 on a Retina screen, where the system gives sizes and the mouse's place in points."""
    return window.get_surface().width / window.size[0]


def remember_size(size: tuple[int, int]) -> None:
    with suppress(FileError):  # it is only a convenience
        write_atomically(home() / _SIZE_FILE, msgspec.json.encode(size))


def _last_size() -> tuple[int, int] | None:
    """Cut down to the screen, which may be smaller than last time."""
    try:
        size = msgspec.json.decode(read_bytes(home() / _SIZE_FILE), type=tuple[int, int])
    except (FileError, msgspec.DecodeError, UnicodeError):
        return None
    limits = zip(size, _SMALLEST, pygame.display.get_desktop_sizes()[0], strict=True)
    width, height = (max(least, min(along, most)) for along, least, most in limits)
    return width, height


def _comfortable_size() -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    widest = min(across, down * 16 // 9)
    width = min(widest, max(1280, widest * 5 // 6))
    return width, width * 9 // 16
