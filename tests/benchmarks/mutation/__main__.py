"""How many small changes to `rules` the tests catch, of those that change play.

Run: python -m tests.benchmarks.mutation [--count 200] [--seed 1] [--work FOLDER]

It needs `pip install cosmic-ray==8.9.0 coverage==7.18.1`. Mutants are made in a copy of the
checkout. One changes play if a seeded random game that runs its line goes differently, or crashes.
It is caught if a test that runs its line then fails. With `--work`, the copy and its map of which
test runs which line are kept for another run.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from coverage import CoverageData

from tests.benchmarks.mutation.mutants import mutate

ROOT = Path(__file__).parents[3]
TESTS = (
    "tests/rules",
    "tests/game/campaigns/test_story_format.py",
    "tests/game/content/test_foes.py",
)
GAMES_TRIED = 4
PATIENCE = 600  # seconds; a mutant can loop for ever


def python(work, *arguments):
    environment = os.environ | {"PYTHONPATH": str(work), "PYTHONHASHSEED": "0"}
    command = [sys.executable, "-m", *arguments]
    options = {"capture_output": True, "text": True, "timeout": PATIENCE}
    return subprocess.run(command, cwd=work, env=environment, **options)


def prepare(work):
    """Copies the checkout, and notes the lines that each game and each test runs."""
    shutil.copytree(ROOT, work, ignore=shutil.ignore_patterns(".*", "build", "dist"))
    for module in ("games", "tracing"):
        command = [sys.executable, "-m", f"{__package__}.{module}", *TESTS * (module == "tracing")]
        subprocess.run(command, cwd=work, env=os.environ | {"PYTHONPATH": str(work)}, check=True)


def runners(file):
    """For each path and line, the games or tests that run it. "" stands for importing."""
    data = CoverageData(file)
    data.read()
    return {path: data.contexts_by_lineno(path) for path in sorted(data.measured_files())}


def those_running(lines, line):
    """What is set on import, such as a move's cost, may matter to anything that uses its file."""
    named = [one for one in lines.get(line, ()) if one]
    return sorted(named or {one for ones in lines.values() for one in ones if one})


def judge(work, games, tests):
    """Whether the mutant now in `work` is "same", "caught", "caught crash" or "missed"."""
    try:
        played = python(work, f"{__package__}.games", *games)
        if played.stdout.strip() == "same":
            return "same"
        (work / "chosen.txt").write_text("\n".join(tests))
        tested = tests and python(work, "pytest", "-xq", "-p", "no:cacheprovider", "@chosen.txt")
    except subprocess.TimeoutExpired:
        return "endless"
    if not tested or tested.returncode == 0:
        return "missed"
    return "caught crash" if played.returncode else "caught"


def write(path, text):
    path.write_text(text, encoding="utf-8")
    # Python would trust its cache of a file that changed within the second and kept its size.
    for cached in path.parent.glob(f"__pycache__/{path.stem}.*"):
        cached.unlink()


def measure(work, count, lots):
    games, tests = runners(work / "games.coverage"), runners(work / "tests.coverage")
    seconds = json.loads((work / "tests.json").read_text())
    places = [(path, line) for path, lines in games.items() for line in sorted(lines)]
    tally = Counter()
    while tally["caught"] + tally["caught crash"] + tally["missed"] < count:
        name, line = lots.choice(places)
        path, playing = Path(name), those_running(games[name], line)
        source = path.read_text("utf-8")
        mutant = mutate(source, line, lots)
        if mutant is None:
            continue
        playing = playing or list(json.loads((work / "games.json").read_text()))
        passing = [
            id for id in those_running(tests.get(name, {}), line) or seconds if id in seconds
        ]
        write(path, mutant)
        try:
            tried = lots.sample(playing, min(GAMES_TRIED, len(playing)))
            verdict = judge(work, tried, sorted(passing, key=seconds.get))
        finally:
            write(path, source)
        tally[verdict] += 1
        changed = mutant.splitlines()[line - 1].strip()
        print(f"{verdict}: {path.relative_to(work)}:{line}: {changed}", flush=True)
    print(f"Caught {count - tally['missed']} of {count}: {dict(tally)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = (args.work or Path(scratch) / "copy").resolve()
        if not work.exists():
            prepare(work)
        measure(work, args.count, random.Random(args.seed))


if __name__ == "__main__":
    main()
