"""Plays the fight screen through the driver."""

from concurrent.futures import Executor, Future

from game.ai.runner import record
from game.content.loader import load_library
from game.content.match_setup import stage
from game.match import Match, Seat
from rules.hexaldry.ruleset import HEXALDRY
from tests.support.ring import N, Ring, sheet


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
    if scene.ui.find("briefing"):
        ui.press("return")
    for _ in range(5000):
        if ui.scene is not scene or scene.ui.modal or (scene.orders and not scene.playback.busy):
            scene.stage.clear()
            ui.app.step(1)
            return
        scene.skip_computer_turn()
        scene.update(0)
    raise AssertionError("the fight is stuck")


def spot(ui, at):
    """A hex's place on the screen, once the camera has been brought to it."""
    camera = ui.scene.camera
    camera.show(at, at_once=True)
    return camera.rect_of(at).center


def arena(*entrants, ai=(None, "easy"), prepare=lambda ring: None):
    """A match on open ground between (sheet, side, hex), at side 0's first turn."""
    ring = Ring()
    ring.begin(*entrants)
    prepare(ring)
    match = Match(
        title="Arena",
        map="arena",
        rules=HEXALDRY,
        seats=(Seat("Masks", ai[0]), Seat("Rats", ai[1])),
        seed=1,
        opening=ring.fight.copy(),
        state=ring.fight,
    )
    record(match, [])
    record(match, ring.events)
    return match


def bout(at=N, **options):
    """Sal, on hex 0, against a Rat."""
    return arena((sheet(name="Sal"), 0, 0), (sheet(name="Rat"), 1, at), **options)


def end_turn(ui):
    ui.press("space")
    if ui.scene.ui.modal and ui.shows("End the turn?"):
        ui.press("return")
    if hasattr(ui.scene, "orders"):
        settle(ui)


def happened(match, kind):
    return [event for frame in match.frames for event in frame.events if isinstance(event, kind)]
