"""CPU time for each command of `riot` at `normal`, beside another checkout's.

Run: python -m tests.benchmarks.riot_pace [--games 4] [--seed N] [--beside FOLDER]

Both run at once, so that they share the machine's load. FOLDER may hold the first release.
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.arena import arguments

TIMER = """
import sys, time, numpy
from game.ai.play import play
try:
    from game.cli.memory import make_full_collections_rare
    from game.content.loader import stock_library
    from game.content.match_setup import stage
    make_full_collections_rare()
except ImportError:  # the first release
    from game.files.library import stock_library
    from game.files.staging import stage
library, seeds = stock_library(), range(int(sys.argv[1]), int(sys.argv[2]))
matches = [stage(library.scenarios["riot"], library, seed, ("normal",) * 2) for seed in seeds]
began = time.process_time()
commands = sum(play(match).commands for match in matches)
print(1000 * (time.process_time() - began) / commands)
"""


def start(folder, args):
    command = [sys.executable, "-B", "-c", TIMER, str(args.seed), str(args.seed + args.games)]
    environment = os.environ | {"PYTHONPATH": str(Path(folder).resolve())}
    return subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE)


def main():
    args = arguments(__doc__, 4, beside=[])
    runs = [start(folder, args) for folder in (Path(__file__).parents[2], *args.beside)]
    ours, *others = (float(run.communicate()[0]) for run in runs)
    print(f"{ours:.2f} ms a command")
    for theirs in others:
        print(f"beside {theirs:.2f} ms: {ours / theirs:.2f} times the cost (aim: at most 0.75)")


if __name__ == "__main__":
    main()
