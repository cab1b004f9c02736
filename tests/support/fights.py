"""Plays the fight screen through the driver."""

from concurrent.futures import Executor, Future

from game.files.library import load_library
from game.files.staging import stage


class AtOnce(Executor):
    """Stands in for the thinking thread, so that a test repeats exactly."""

    def submit(self, call, /, *args):
        future = Future()
        future.set_result(call(*args))
        return future


def staged(scenario="alley", seed=1, ai=(None, "easy")):
    library = load_library()
    return stage(library.scenarios[scenario], library, seed, ai)


def settle(ui):
    """Skips ahead until a person is to act, a pop-up is open, or the fight is over."""
    scene = ui.scene
    for _ in range(5000):
        if ui.scene is not scene or scene.ui.modal or (scene.orders and not scene.playback.busy):
            scene.stage.clear()
            ui.app.step(1)
            return
        scene.hurry()
        scene.update(0)
    raise AssertionError("the fight is stuck")


def spot(ui, at):
    """A hex's place on the screen, once the camera has been brought to it."""
    camera = ui.scene.camera
    camera.show(at, at_once=True)
    return camera.rect_of(at).center
