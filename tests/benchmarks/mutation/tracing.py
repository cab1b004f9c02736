"""Runs the rules' tests, and notes the lines of `rules` that each runs and how long it takes."""

import json
from pathlib import Path
from time import process_time

import pytest
from coverage import Coverage

TESTS = (
    "tests/rules",
    "tests/game/campaigns/test_story_format.py",
    "tests/game/content/test_foes.py",
)


class Tracer:
    def __init__(self):
        self.lines, self.seconds = Coverage("tests.coverage", source=["rules"]), {}

    def pytest_runtest_logstart(self, nodeid):
        self.lines.switch_context(nodeid)
        self.began = process_time()

    def pytest_runtest_logreport(self, report):
        # A test that fails already would seem to catch every mutant.
        if report.when == "call" and report.passed:
            self.seconds[report.nodeid] = process_time() - self.began


if __name__ == "__main__":
    tracer = Tracer()
    with tracer.lines.collect():
        pytest.main(["-q", *TESTS], plugins=[tracer])
    tracer.lines.save()
    Path("tests.json").write_text(json.dumps(tracer.seconds))
