"""A private X server, with a real pointer and keyboard."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np

SIZE = (1280, 720)
PATIENCE = 120  # seconds; only a failing test ever waits this long


def wait_for(look, what):
    """Polls `look` until it gives something true. `what` may be a function, called on failure."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what() if callable(what) else what}"
        time.sleep(0.05)
    return found


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop:
    def __init__(self, display, folder):
        self.display = display
        self._frame_buffer = folder / "Xvfb_screen0"

    def _xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self.display}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=PATIENCE)

    def point(self, at):
        self._xdotool("mousemove", *at)

    def click(self, at):
        self._xdotool("mousemove", *at, "click", 1)

    def press(self, key):
        self._xdotool("key", key)

    def colours(self):
        """How many different ones are on the screen."""
        pixels = np.fromfile(self._frame_buffer, np.uint32)[-SIZE[0] * SIZE[1] :]
        return len(np.unique(pixels[::7]))


@contextmanager
def open_desktop(folder):
    """Xvfb picks a free display itself, and names it once it is ready."""
    screen = ["-screen", "0", "{}x{}x24".format(*SIZE), "-fbdir", folder]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield Desktop(f":{number}", folder)
