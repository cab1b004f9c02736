from contextlib import ExitStack

import pytest

from game.scenes.fight import thinker
from game.scenes.fight.scene import FightScene
from tests.support.driver import SIZES, Driver
from tests.support.fights import AtOnce, settle


@pytest.fixture
def play(monkeypatch):
    """Opens a match, and gives the driver once a person is to act."""
    monkeypatch.setattr(thinker, "worker", AtOnce)
    with ExitStack() as windows:

        def open_fight(match, size=SIZES[0], **hooks):
            ui = windows.enter_context(Driver(FightScene(match, **hooks), size))
            settle(ui)
            return ui

        yield open_fight
