"""What the fight screen's frames cost, in CPU time: `python -m tests.benchmarks.frames`.

It plays `riot` at 1920x1080 with no display, so the copy to the screen is not counted.
The computer's thinking, which has its own thread, is not counted either.
"""

import os
import tempfile
from statistics import median
from time import sleep, thread_time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game.cli.memory import give_back_large_blocks, make_full_collections_rare
from game.controller import Controller
from game.scenes.fight.scene import FightScene
from tests.support.driver import Driver
from tests.support.fights import settle, spot, staged

SIZE = (1920, 1080)


def timed(call, *args, **kwargs):
    began = thread_time()
    call(*args, **kwargs)
    return (thread_time() - began) * 1000


def report(name, times):
    times = sorted(times)
    worst = times[int(len(times) * 0.99)]
    print(f"{name:16} median {median(times):5.2f} ms   p99 {worst:5.2f} ms   of {len(times)}")


def melee():
    """Played by the computer until the two sides have met."""
    controller = Controller(staged("riot", ai=("easy", "easy")))
    while controller.state.round < 2 or controller.state.side:
        controller.send(controller.think())
    match = controller.match
    match.seats = staged("riot").seats
    return match


def hovering(ui):
    """The odds from every place that a blow can come from, and then the frame that shows them.

    The frames after it rank the other commands, and the last of those shows their card.
    """
    scene, forecasts, frames, later = ui.scene, [], [], []
    for actor in scene.match.rules.actors(scene.match.state):
        scene.select(actor)
        for foe in scene.orders.foes():
            if scene.orders.plain_attacks(foe.at):
                ui.hover(spot(ui, scene.orders.me.at))
                scene.orders.point(foe.at)
                forecasts.append(timed(getattr, scene.orders, "plan"))
                frames.append(timed(ui.hover, spot(ui, foe.at)))
                while not scene.browser.shortlist.done:
                    later.append(timed(ui.app.step))
    return forecasts, frames, later


def panning(ui):
    x, y = ui.scene.camera.window.center
    ui.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    times = []
    for frame in range(600):
        step = 9 if frame // 40 % 2 else -9
        rise = 5 if frame // 25 % 2 else -5
        x, y = x + step, y + rise
        motion = {"pos": (x, y), "rel": (step, rise), "buttons": (0, 1, 0)}
        times.append(timed(ui.post, pygame.MOUSEMOTION, **motion))
    ui.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    return times


def animating(ui):
    """Every frame of the computer's turn: those that only animate, and those that apply a command.

    The last frame, which lists the next fighter's offers, is among the second kind.
    """
    scene, animated, applied = ui.scene, [], []
    scene.send(scene.match.rules.end_turn(scene.match.state))
    while ui.scene is scene and not scene.orders:
        frames, shown = len(scene.match.frames), scene.playback.busy or scene.view.animating
        cost = timed(ui.app.step)
        if len(scene.match.frames) > frames or scene.orders:
            applied.append(cost)
        elif shown:
            animated.append(cost)
        if not scene.playback.busy:
            sleep(1 / 60)  # the computer is thinking
    return animated, applied


def choosing(ui):
    """The frame that lists a fighter's offers, when another fighter is chosen."""
    scene = ui.scene
    actors = scene.match.rules.actors(scene.match.state)
    return [timed(scene.select, actor) + timed(ui.app.step) for actor in actors]


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXALDRY_HOME"] = home
        with Driver(FightScene(melee(), autosave=False), SIZE) as ui:
            settle(ui)
            ui.wait(30)
            forecasts, frames, later = hovering(ui)
            report("panning", panning(ui))
            report("listing offers", choosing(ui))
            animated, applied = animating(ui)
            report("animating", animated)
            report("command applied", applied)
            report("both of those", animated + applied)
            ui.wait(5)
            report("idle", [timed(ui.app.step) for _ in range(300)])
            more_forecasts, more_frames, more_later = hovering(ui)  # a turn later
            report("hover forecast", forecasts + more_forecasts)
            report("hover frame", frames + more_frames)
            report("frames after it", later + more_later)


if __name__ == "__main__":
    make_full_collections_rare()
    give_back_large_blocks()
    main()
