"""Starting and idling in a real window: `python -m tests.benchmarks.startup`.

It needs Linux, Xvfb and xdotool, and starts an X server of its own. The title counts as shown once
the server's own copy of the screen holds a picture.
"""

import mmap
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import monotonic, sleep

import numpy as np

WIDTH, HEIGHT = 1920, 1080
LAUNCHES = 7
SCENARIOS = ("alley", "riot")
SETTLE, IDLE, PATIENCE = 30, 15, 30  # seconds; the computer may have the first turn
BRIEFING = 5  # seconds until it is dismissed
MIN_COLOURS = 20  # along the middle row; an empty window has one or two
GAME = Path(sys.executable).with_name("hexaldry")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(folder):
    """Gives the game's environment, and a function that says whether a picture is on screen."""
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
            "HEXALDRY_HOME": f"{folder}/home",
        }
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        row = np.frombuffer(dump, np.uint32, WIDTH, len(dump) - 4 * WIDTH * HEIGHT // 2)
        yield environment, lambda: len(set(row.tolist())) >= MIN_COLOURS


def wait_until(ready):
    began = monotonic()
    while not ready():
        if monotonic() - began > PATIENCE:
            raise TimeoutError("the screen did not change")
        sleep(0.004)


def launch(environment, pictured):
    """Wall time, and CPU time, which other processes stretch far less."""
    wait_until(lambda: not pictured())
    began = monotonic()
    with running([GAME], env=environment, stdout=subprocess.DEVNULL) as game:
        wait_until(pictured)
        return monotonic() - began, cpu_seconds(game.pid)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mib(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def idle(environment, pictured, scenario):
    """The share of a core, and the memory, while the game waits for a person."""
    wait_until(lambda: not pictured())
    command = [GAME, "play", scenario, "--seed", "3"]
    with running(command, env=environment, stdout=subprocess.DEVNULL) as game:
        wait_until(pictured)
        sleep(BRIEFING)
        middle = str(WIDTH // 2), str(HEIGHT // 2)  # with no window manager, keys follow the mouse
        for command in (["mousemove", *middle], ["key", "Return"]):
            subprocess.run(["xdotool", *command], env=environment, check=True)
        sleep(SETTLE)
        before = cpu_seconds(game.pid)
        sleep(IDLE)
        return (cpu_seconds(game.pid) - before) / IDLE, resident_mib(game.pid)


def main():
    with tempfile.TemporaryDirectory() as folder, desktop(folder) as screen:
        times, costs = zip(*(launch(*screen) for _ in range(LAUNCHES)), strict=True)
        print(f"title: median {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")
        print(f"title: median {median(costs):.2f} s of CPU")
        for scenario in SCENARIOS:
            share, memory = idle(*screen, scenario)
            print(f"idle in {scenario}: {share:.1%} of a core, {memory:.0f} MiB")


if __name__ == "__main__":
    main()
