import pytest

from game.scenes.routes import Routes
from tests.support.screens import launched


@pytest.fixture
def game():
    """The game at its title, for a new player."""
    with launched() as ui:
        yield ui


@pytest.fixture
def fights(monkeypatch):
    """The matches that the menus open, in place of the fight screen."""
    opened = []
    monkeypatch.setattr(Routes, "fight", lambda router, match, **how: opened.append(match))
    return opened
