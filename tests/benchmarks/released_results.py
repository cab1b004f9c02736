"""Whether `simulate` still gives the results of release 1, as it must after a refactoring.

Run: python -m tests.benchmarks.released_results [alley red-market ...]

It prints each difference, and exits with 1 if there is any. A change to the rules, the computer
player or a scenario is expected to show here.
"""

import io
import json
import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from pathlib import Path

from game.cli.main import main as hexaldry

RELEASED = Path(__file__).parent.parent / "samples" / "version-1" / "simulate.json"
"""For each scenario and campaign, the reports of single games, less their timings."""


def simulate(name, seed):
    with redirect_stdout(io.StringIO()) as printed:
        status = hexaldry(["simulate", name, f"--seed={seed}", "--games=1", "--jobs=1", "--json"])
    if status:
        sys.exit(status)
    return json.loads(printed.getvalue())


def differences(name, released):
    """A report may gain keys, so only the released ones are compared."""
    seed = released["seed"]
    now = simulate(name, seed)
    return [
        f"{name}, seed {seed}: {key} was {value}, and is {now.get(key)}"
        for key, value in released.items()
        if now.get(key) != value
    ]


def main():
    released = json.loads(RELEASED.read_text("utf-8"))
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="scenarios and campaigns; all by default")
    names = parser.parse_args().names or list(released)
    if unknown := [name for name in names if name not in released]:
        parser.error(f"no results for {', '.join(unknown)}; choose from {', '.join(released)}")
    games = [(name, report) for name in names for report in released[name]]
    changed = 0
    for name, report in games:
        if lines := differences(name, report):
            changed += 1
            print(*lines, sep="\n", flush=True)
    print(f"{len(games) - changed} of {len(games)} games went as they did in release 1")
    sys.exit(1 if changed else 0)


if __name__ == "__main__":
    main()
