"""Plays the game from the checkout in a real window, one click or key at a time."""

import json
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.window.desktop import PATIENCE, running, wait_for

ROOT = Path(__file__).parents[2]


class Player:
    def __init__(self, desktop, process, report):
        self.desktop, self.process, self._report = desktop, process, report
        self._sent = 0

    def look(self):
        assert self.process.poll() is None, "the game has closed"
        return json.loads(self._report.read_text()) if self._report.exists() else {}

    def wait(self, place=None, **wanted):
        """What is on the screen, once it has the place to click and these values."""

        def arrived():
            seen = self.look()
            assert "OK" not in seen.get("places", ()), f"an alert: {' '.join(seen['text'])}"
            there = place is None or place in seen.get("places", ())
            caught_up = seen.get("released") == self._sent
            return caught_up and there and wanted.items() <= seen.items() and seen

        return wait_for(arrived, lambda: f"{place or ''} {wanted} in {self.look()}")

    def click(self, place):
        self.desktop.click(self.wait(place)["places"][place])
        self._sent += 1
        return self.wait()

    def press(self, key):
        self.wait()
        self.desktop.press(key)
        self._sent += 1
        return self.wait()

    def quit(self):
        """From the title."""
        self.desktop.click(self.wait("Quit")["places"]["Quit"])
        assert self.process.wait(PATIENCE) == 0


@contextmanager
def playing(desktop, *arguments):
    environment = os.environ | {
        "DISPLAY": desktop.display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb has no graphics card
    }
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "seen.json"
        command = [sys.executable, "-m", "tests.window.watched", report, *arguments]
        with running(command, cwd=ROOT, env=environment) as process:
            yield Player(desktop, process, report)
