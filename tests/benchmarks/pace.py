"""How long the enemy's turns take to watch: `python -m tests.benchmarks.pace [SCENARIO]`.

It counts the frames that the fight screen plays at normal speed, so the machine's speed does not
matter, and the computer's thinking is not counted. The `easy` computer gives the player's orders.
"""

import os
import sys
import tempfile
from statistics import median

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from game.controller import Controller
from game.scenes.fight.scene import FightScene
from rules.engine.events import TurnBegan
from tests.support.driver import Driver
from tests.support.fights import staged

SEEDS = range(1, 9)
TICK = 1 / 60


def enemy_turns(scenario, seed):
    """The seconds that each takes."""
    controller = Controller(staged(scenario, seed, ai=("easy", "normal")))
    while not controller.state.result:
        controller.send(controller.think())
    frames = controller.match.frames
    with Driver(FightScene(staged(scenario, seed), autosave=False)) as ui:
        scene, seconds = ui.scene, 0
        scene.show(frames[:1])
        for frame in frames[1:]:
            enemy_began = any(isinstance(one, TurnBegan) and one.side for one in frame.events)
            enemy = scene.stage.snapshot.side or enemy_began
            scene.playback.add(frame)
            while scene.playback.busy:
                scene.playback.update(TICK * scene.pace)
                scene.view.update(TICK, scene.pace)
                seconds += TICK * bool(enemy)
            if seconds and not frame.snapshot.side:
                yield seconds
                seconds = 0


def main(scenario="palace-gate"):
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXALDRY_HOME"] = home
        turns = sorted(one for seed in SEEDS for one in enemy_turns(scenario, seed))
    ninth_tenth = turns[int(len(turns) * 0.9)]
    print(f"{scenario}: {len(turns)} turns, median {median(turns):.1f} s,", end=" ")
    print(f"90th percentile {ninth_tenth:.1f} s, longest {turns[-1]:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
