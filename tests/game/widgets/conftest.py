import pytest

from game.scenes.scene import Scene
from tests.support.driver import Driver
from tests.support.gallery import Gallery


@pytest.fixture
def ui():
    with Driver(Gallery()) as driver:
        yield driver


@pytest.fixture
def show(ui):
    """Put a tree of widgets on the screen."""

    def show(tree):
        scene = Scene()
        scene.build = lambda: tree
        ui.app.replace(scene)
        ui.app.step()
        return ui

    return show
