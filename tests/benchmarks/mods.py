"""What 30 installed map mods cost in CPU time: `python -m tests.benchmarks.mods`.

It needs Linux and Xvfb. Runs with and without them take turns, so that both meet the same machine.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median

from game.disk.folders import MAPS
from tests.benchmarks.startup import GAME, desktop, launch

MODS, RUNS = 30, 9


def install_maps(home):
    scenario = (MAPS / "scenarios" / "riot.toml").read_text("utf-8")
    for number in range(MODS):
        mod = home / "mods" / f"mod-{number}"
        shutil.copytree(MAPS / "tiles", mod / "tiles")
        shutil.copy(MAPS / "market.tmx", mod / "market.tmx")
        (mod / f"fight-{number}.toml").write_text(scenario, "utf-8")


def odds(environment, pictured):
    began = getrusage(RUSAGE_CHILDREN)
    command = [GAME, "odds", "--attacker", "boxer", "--defender", "brawler"]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    ended = getrusage(RUSAGE_CHILDREN)
    return ended.ru_utime + ended.ru_stime - began.ru_utime - began.ru_stime


def title(environment, pictured):
    return launch(environment, pictured)[1]


def main():
    with tempfile.TemporaryDirectory() as folder, desktop(folder) as (bare, pictured):
        install_maps(home := Path(folder, "modded"))
        homes = bare, bare | {"HEXALDRY_HOME": str(home)}
        for name, timed in (("odds", odds), ("title", title)):
            pairs = [[timed(one, pictured) for one in homes] for _ in range(RUNS)]
            without, modded = map(median, zip(*pairs, strict=True))
            ratio = median(second / first for first, second in pairs)
            print(f"{name}: {without:.2f} s, or {modded:.2f} s with mods: {ratio:.2f} times")


if __name__ == "__main__":
    main()
