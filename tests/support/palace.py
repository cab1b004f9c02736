"""A Broken World party between fights, with dice that can be loaded."""

from functools import cache
from unittest.mock import patch

from msgspec import structs

from game.content.campaigns import load_campaign
from game.content.loader import stock_library
from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Cost, Follower, Kind, Stat
from rules.campaign.view import STORY
from rules.engine.hooks import slug
from tests.support.campaigns import begun, pick, settle
from tests.support.yard import LoadedDice

PALACE = "bw-palace-of-night"
FRONTS = ("alarm", "creditor", "trade", "river")
SIGHTS = ("hub", "Camp", "Market", "Services", "Followers", "level", "epilogue")


@cache
def _palace():
    """Reading and checking it takes longer than most tests do."""
    return load_campaign(PALACE, stock_library())


class PartyCampaign:
    """Ann and Bo, two Furies with stats of 0 and 10 wealth each, in the River District.

    Unless it is loaded, every roll is an 11. No event breaks in.
    """

    def __init__(self, scene="river-district", seed=1, **terms):
        fury = structs.replace(default_hero("fury"), wealth=10, flaw="Anger")
        party = [structs.replace(fury, name=name) for name in ("Ann", "Bo")]
        with patch("game.session.campaign.load_campaign", return_value=_palace()):
            self.run = begun(PALACE, seed, party, **terms)
        self.play, self.party = self.run.play, self.run.play.state
        script = self.play.script
        self.play.script = structs.replace(script, cover=structs.replace(script.cover, events=0))
        self.party.dice = LoadedDice(seed)
        self.party.dice.loads = {}
        self.ann, self.bo = self.party.members
        for member in self.party.members:
            member.update(stats=dict.fromkeys(Stat, 0))
        self.go(scene)

    def go(self, scene, *marks):
        self.play.apply(marks)
        self.play.go(scene)
        self.party.questions.clear()

    def load(self, **rolls):
        for purpose, faces in rolls.items():
            self.party.dice.loads[slug(purpose)] = list(faces) if type(faces) is list else [faces]

    def offer(self, words, page=STORY, who=0):
        """The one with that key, or else the first whose label has those words."""
        offers = self.play.page(page, who).offers
        keyed = [one for one in offers if one.key == words]
        return next(iter(keyed + [one for one in offers if words in one.label]), None)

    def do(self, words, page=STORY, who=0, **rolls):
        self.load(**rolls)
        return pick(self.run, page, self.offer(words, page, who).key, who)

    def bonus(self, words, page=STORY, who=0):
        return self.offer(words, page, who).odds.tallies[0].total

    def follower(self, kind, **fields):
        self.ann.update(followers=(Follower(name="Pell", kind=Kind(kind), **fields),))

    def fight(self, scene=None):
        if scene:
            self.go(scene)
        self.do("fight")
        return self.run.match.state

    def settle(self, won=True):
        return settle(self.run, won)

    def end_session(self):
        self.play.change("end-of-session", 1)
        self.party.questions.clear()

    @property
    def pell(self):
        return next(iter(self.ann.hero.followers), None)

    @property
    def wealth(self):
        return self.play.amount("wealth")

    @property
    def trouble(self):
        return sum(map(self.play.amount, FRONTS))

    @property
    def scene(self):
        return self.party.scene

    @property
    def text(self):
        return " ".join(self.play.page().text)

    @property
    def foes(self):
        return self.play.battle().foes


def show(sight, ui):

    campaign = PartyCampaign("morning" if sight == "epilogue" else "river-district")
    campaign.follower("thief", costs=(Cost.MONEY,), demand=True)
    campaign.ann.update(experience=8)
    campaign.bo.wear(wounds=2)
    if sight == "level":
        campaign.do("train:0", "camp")
    ui.app.router.campaign(campaign.run)
    ui.app.step()
    if sight.istitle():
        ui.click(sight)
