"""Campaigns for tests: fights settled at a stroke, and a way to each kind of screen."""

from functools import cache
from pathlib import Path

import msgspec

from game.ai.campaign import choose, open_offers
from game.content.loader import stock_library
from game.session.campaign import CampaignSession, StoredCampaign, restore_session
from rules.campaign import jobs
from rules.campaign.view import STORY, Pick
from rules.engine.dice import Dice
from rules.engine.events import Ended
from rules.hexaldry.creation.character import Character

RED_MARKET = "red-market"


def begun(id=RED_MARKET, seed=1, party=(), **terms):
    return CampaignSession.begin(id, stock_library(), seed, party, **terms)


def settle(run, won=True):
    """Stands in for playing the fight, which is laid out for real."""
    run.match.state.result = Ended(0 if won else 1, "Settled")
    return run.settle()


def wander(run, dice, steps):
    """What the screens would ask of it, and a few of the things that they offer."""
    for _ in range(steps):
        if run.match:
            settle(run, dice.random() < 0.5)
        for who in range(run.play.amount("party")):
            run.support.member_card(run.play, who)
        if offers := list(open_offers(run.play)):
            run.do(dice.choice(offers)[0])


def reloaded(run):
    stored = msgspec.json.decode(msgspec.json.encode(run.payload()), type=StoredCampaign)
    return restore_session(stored, run.library, Path("twin"))


def pick(run, page, key, who=0):
    return run.do(Pick(who, page=page, key=key))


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
    "district": lambda play: play.state.day >= 5 and play.rules.in_interlude(play),
    "choices": lambda play: play.state.scene == "walls" and not play.rules.in_interlude(play),
    "before a fight": lambda play: play.scene.fight,
    "report": lambda play: play.state.day >= 3 and play.state.report,
    "ending": lambda play: play.ending,
}
_TABS = ("jobs", "contacts", "stalls", "masks", "growth", "healing")
SIGHTS = (*_ARRIVED, *_TABS, "journal", "dossier", "who rolls", "summary")
_FROM = {"who rolls": "choices", "summary": "ending"}


def show(sight, ui):
    start = sight if sight in _ARRIVED else _FROM.get(sight, "hub")
    ui.app.router.campaign(reloaded(_played_until(start)))
    ui.app.step()
    if sight == "summary" or (ui.scene.report and sight != "report"):
        ui.click("go-on")
    if sight == "who rolls":
        offers = ui.scene.page.offers
        ui.click(next(f"offer:{one.key}" for one in offers if one.rollers and not one.reason))
    elif start == "hub" != sight:
        ui.click("member:0" if sight == "dossier" else sight.capitalize())


def on_the_way(job="lamplighter", **terms):
    run = at_market(**terms)
    jobs.take(run.play, jobs.posting(run.play, job))
    return run


def in_a_fight():
    run = on_the_way()
    run.play.state.crossing = None
    pick(run, STORY, "lamplighter/1")
    pick(run, STORY, "fight")
    return run


def at_first_fight(id):
    """The first that the computer's choices lead to."""
    run = begun(id)
    while not run.match:
        run.do(choose(run.play))
    return run


class QueuedDice(Dice):
    """Gives the rolls that were queued, and then 3, 3 and 4."""

    queue: list = []

    def roll(self, count, purpose):
        return self.queue.pop(0) if self.queue else (3, 3, 4)[:count]


class Table:
    """A crew of plain Masks at the Red Market, with Bits to spend and dice to load."""

    def __init__(self):
        party = [Character(name=name) for name in ("Ann", "Bo")]
        self.run = at_market(party=party)
        self.play, self.crew = self.run.play, self.run.play.state
        quiet = msgspec.structs.replace(self.play.script.cover, events=0)
        self.play.script = msgspec.structs.replace(self.play.script, cover=quiet)
        self.crew.dice, self.crew.bits = QueuedDice(1), 50
        self.ann, self.bo = self.crew.members

    def load(self, *totals):
        """Each is a total, or the dice themselves."""
        split = lambda n: (n // 3, (n + 1) // 3, (n + 2) // 3)  # noqa: E731
        self.crew.dice.queue += [split(one) if isinstance(one, int) else one for one in totals]

    def offer(self, page, key, who=0):
        return next((one for one in self.play.page(page, who).offers if one.key == key), None)

    def do(self, page, key, who=0):
        return pick(self.run, page, key, who)

    def set_out(self, job="lamplighter"):
        jobs.take(self.play, jobs.posting(self.play, job))
        return self.crew.crossing

    def fight(self):
        """Ann and Bo against the lamplighter's Slicerats, laid out."""
        if not self.crew.job:
            self.set_out()
        self.crew.crossing = None
        self.play.go("lamplighter-fight")
        self.do(STORY, "fight")
        return self.run.match.state

    def settle(self, won=True):
        """A win goes straight on to the pay, with no tip."""
        lines = [*settle(self.run, won)]
        if self.crew.scene == "lamplighter-round":
            self.play.go("done")
        return lines
