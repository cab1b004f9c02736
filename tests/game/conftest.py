import json

import pytest

from game.cli.main import main


class Hexaldry:
    """The command, run in this process."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *args):
        status = main([str(arg) for arg in args])
        self.out, self.err = self._capsys.readouterr()
        return status

    def json(self, *args):
        assert self(*args, "--json") == 0, self.err
        return json.loads(self.out)

    def error(self, *args):
        """Asserts that it fails as it should, and gives its one line."""
        assert self(*args) != 0
        assert not self.out
        [line] = self.err.splitlines()
        return line


@pytest.fixture
def hexaldry(capsys):
    return Hexaldry(capsys)
