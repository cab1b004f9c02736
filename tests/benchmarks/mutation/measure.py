"""Draws mutants and judges them. It runs in the copy, once games and tests have been traced."""

import json
import random
import sys
from collections import Counter
from itertools import accumulate
from pathlib import Path

import pytest
from coverage import CoverageData

from tests.benchmarks.mutation.games import DIFFERS, GAMES, RECORD
from tests.benchmarks.mutation.mutants import mutate
from tests.benchmarks.mutation.tracing import TESTS
from tests.benchmarks.mutation.trials import Forked, Fresh

GAMES_TRIED = 4
TEST_SECONDS = 12  # for one mutant, as timed while tracing; the quickest tests go first
COUNTED = ("caught", "caught crash", "missed")


def runners(file):
    """For each path and line, the games or tests that run it. "" stands for importing."""
    data = CoverageData(file)
    data.read()
    return {path: data.contexts_by_lineno(path) for path in sorted(data.measured_files())}


def those_running(lines, line):
    """What is set on import, such as a move's cost, may matter to anything that uses its file."""
    named = [one for one in lines.get(line, ()) if one]
    return sorted(named or {one for ones in lines.values() for one in ones if one})


def judge(trial, games, tests):
    played = trial.play(games)
    if played == 0:
        return "same"
    tested = trial.test(tests) if tests else pytest.ExitCode.OK
    if tested == pytest.ExitCode.TESTS_FAILED:
        return "caught" if played == DIFFERS else "caught crash"
    # Tests that run out of time have caught nothing. Any other status means that none could start.
    return "void" if tested > 0 else "missed"


class Measure:
    """A pytest plugin, which takes over once the tests are collected."""

    def __init__(self, count, seed):
        self.count, self.lots = count, random.Random(seed)
        self.games, self.tests = runners("games.coverage"), runners("tests.coverage")
        self.seconds = json.loads(Path("tests.json").read_text())

    def pytest_runtestloop(self, session):
        self.items = {one.nodeid: one for one in session.items if one.nodeid in self.seconds}
        Forked.get_ready()
        self.try_unchanged()
        places = [(path, line) for path, lines in self.games.items() for line in sorted(lines)]
        tally = Counter()
        while sum(tally[verdict] for verdict in COUNTED) < self.count:
            if verdict := self.try_one(*self.lots.choice(places)):
                tally[verdict] += 1
        print(f"Caught {self.count - tally['missed']} of {self.count}: {dict(tally)}")
        return True

    def try_unchanged(self):
        path = Path("rules/engine/ruleset.py").resolve()
        games, tests = [f"{kind} 1" for kind in GAMES], self.quickest(list(self.items)[::20])
        for way in (Forked, Fresh):
            trial = way(path, path.read_text("utf-8"))
            if trial.play(games) or trial.test(tests):
                pytest.exit(f"{way.__name__}: games or tests fail with no mutant in place", 1)

    def try_one(self, name, line):
        path = Path(name)
        mutant = mutate(path.read_text("utf-8"), line, self.lots)
        if mutant is None:
            return None
        games = those_running(self.games[name], line) or list(json.loads(RECORD.read_text()))
        games = self.lots.sample(games, min(GAMES_TRIED, len(games)))
        tests = self.quickest(those_running(self.tests.get(name, {}), line) or self.items)
        way = Forked if mutant.in_function and any(self.games[name][line]) else Fresh
        verdict = judge(way(path, mutant.source), games, tests)
        changed = mutant.source.splitlines()[line - 1].strip()
        print(f"{verdict}: {path.relative_to(Path.cwd())}:{line}: {changed}", flush=True)
        return verdict

    def quickest(self, ids):
        ids = sorted((id for id in ids if id in self.items), key=self.seconds.get)
        spent = dict(zip(ids, accumulate(map(self.seconds.get, ids)), strict=True))
        # In the order of collection, so that a file's fixtures are set up once.
        return [one for id, one in self.items.items() if id in spent and spent[id] <= TEST_SECONDS]


if __name__ == "__main__":
    plugin = Measure(*map(int, sys.argv[1:]))
    sys.exit(pytest.main(["-qs", "--tb=no", "--assert=plain", *TESTS], plugins=[plugin]))
