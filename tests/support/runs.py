"""Runs for tests: fights settled at a stroke, and a way to each kind of screen."""

from functools import cache

from game.ai.campaign import choose
from rules.campaign.run.roads import BOSS
from tests.support.campaigns import begun, reloaded, settle

RUNS = ("night-run", "bw-night-run")


def until(run, arrived):
    """Wins every fight on the way."""
    while not arrived(run.play):
        settle(run) if run.match else run.do(choose(run.play))
    return run


def at_rest(night):
    return night.state.taken and not (night.run.dues or night.road)


def in_a_boss_fight(night):
    return night.road and night.road.risk is BOSS


ARRIVED = {
    "opening": lambda night: True,
    "roads": at_rest,
    "rewards": lambda night: night.run.dues,
    "haven": lambda night: night.place[1].kind == "haven",
    "boss": lambda night: night.place[1].kind == "boss" and at_rest(night),
    "treasure": lambda night: night.run.dues and night.run.dues[0].deck == "treasure",
    "late roads": lambda night: night.run.step == 9 and at_rest(night),
    "ending": lambda night: night.ending,
}


@cache
def _played_until(id, sight):
    """Each sight goes on from the one before."""
    place = list(ARRIVED).index(sight)
    run = reloaded(_played_until(id, list(ARRIVED)[place - 1])) if place else begun(id, seed=3)
    return until(run, ARRIVED[sight])


def at(id, sight):
    return reloaded(_played_until(id, sight))


def show(id, sight, ui):
    ui.app.router.campaign(at(id, sight))
    ui.app.step()
