"""How many small changes to `rules` the tests catch, of those that change play.

Run: python -m tests.benchmarks.mutation [--count 200] [--seed 1] [--work FOLDER]

It needs Linux and `pip install cosmic-ray==8.9.0 coverage==7.18.1`. Mutants are made in a copy of
the checkout. With `--work`, the copy and its map of which test runs which line are kept for
another run. docs/building.md has the method.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[3]


def run(work, module, *arguments):
    # Games are compared between processes, so sets must keep one order.
    settings = {"PYTHONPATH": str(work), "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", f"{__package__}.{module}", *map(str, arguments)]
    subprocess.run(command, cwd=work, env=os.environ | settings, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = (args.work or Path(scratch) / "copy").resolve()
        if not work.exists():
            shutil.copytree(ROOT, work, ignore=shutil.ignore_patterns(".*", "build", "dist"))
        for module, record in (("games", "games.json"), ("tracing", "tests.json")):
            if not (work / record).exists():
                run(work, module)
        run(work, "measure", args.count, args.seed)


if __name__ == "__main__":
    main()
