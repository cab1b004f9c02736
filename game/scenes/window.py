"""Opening the game's window."""

import os

import pygame

from game.disk.errors import FileError
from game.widgets import images
from game.widgets.devices import REPEAT_DELAY, REPEAT_INTERVAL

_SMALLEST = (640, 360)
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    # Without this, Windows stretches a blurred picture on a dense display.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hexaldry")
    try:
        pygame.display.init()
        # With no display SDL falls back, unasked, to a window that nobody can see.
        asked = os.environ.get("SDL_VIDEODRIVER")
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not asked:
            raise pygame.error("none was found; start the game from a desktop")
        window = pygame.Window("Hexaldry", size or _comfortable_size(), resizable=True)
        window.get_surface()
    except pygame.error as error:
        raise FileError("display", f"cannot open a window: {error}") from None
    window.minimum_size = _SMALLEST
    window.set_icon(images.picture("icon", (64, 64)))
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(round(REPEAT_DELAY * 1000), round(REPEAT_INTERVAL * 1000))
    pygame.key.stop_text_input()
    return window


def _comfortable_size() -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    widest = min(across, down * 16 // 9)
    width = min(widest, max(1280, widest * 5 // 6))
    return width, width * 9 // 16
