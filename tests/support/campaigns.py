"""Campaigns for tests: fights settled at a stroke, and a way to each kind of screen."""

from functools import cache
from pathlib import Path

import msgspec

from game.ai.campaign import choose
from game.files.campaign_runs import Run, StoredRun, restore_run
from game.files.library import stock_library
from rules.campaign.view import STORY, Pick
from rules.engine.events import Ended

RED_MARKET = "red-market"


def begun(id=RED_MARKET, seed=1, party=(), **terms):
    return Run.begin(id, stock_library(), seed, party, **terms)


def settle(run, won=True):
    """Stands in for playing the fight, which is laid out for real."""
    run.match.state.result = Ended(0 if won else 1, "Settled")
    return run.settle()


def reloaded(run):
    stored = msgspec.json.decode(msgspec.json.encode(run.payload()), type=StoredRun)
    return restore_run(stored, run.library, Path("twin"))


def pick(run, page, key, who=0):
    return run.do(Pick(page, key, who))


def at_market(**terms):
    run = begun(**terms)
    pick(run, STORY, "arrival/1")
    return run


@cache
def _played_until(sight):
    run = begun(seed=3, players=2)
    while not _ARRIVED[sight](run.play):
        settle(run) if run.match else run.do(choose(run.play))
    return run


def _at_the_hub(play):
    return play.state.day >= 5 and play.state.scene == play.script.cover.hub


_ARRIVED = {
    "opening": lambda play: True,
    "hub": _at_the_hub,
    "district": lambda play: play.state.day >= 5 and play.rules.busy(play),
    "choices": lambda play: play.state.scene == "walls" and not play.rules.busy(play),
    "before a fight": lambda play: play.scene.fight,
    "ending": lambda play: play.ending,
}
_TABS = ("jobs", "contacts", "stalls", "masks", "growth", "healing")
SIGHTS = (*_ARRIVED, *_TABS, "journal", "dossier")


def show(sight, ui):
    from game.scenes.campaign.scene import enter

    enter(ui.app, reloaded(_played_until(sight if sight in _ARRIVED else "hub")))
    ui.app.step()
    if sight not in _ARRIVED:
        ui.click("member:0" if sight == "dossier" else sight.capitalize())
