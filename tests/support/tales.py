"""A small campaign written in a test, and played by picking its offers."""

import msgspec
from msgspec import structs

from game.content.loader import stock_library
from rules.brokenworld.campaign.ruleset import HeroRules
from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Stat
from rules.campaign.play import Play
from rules.campaign.script import Choice, Script
from rules.campaign.view import STORY, Pick
from rules.engine.hooks import slug
from rules.hexaldry.campaign.ruleset import CrewRules
from rules.hexaldry.creation.character import Character
from tests.support.campaigns import QueuedDice
from tests.support.yard import LoadedDice


def scene(*choices, **fields):
    return {"title": "A scene", "text": "", "choices": [choice(**one) for one in choices]} | fields


def choice(**fields):
    return {"label": "Go"} | fields


def job(**fields):
    return {"title": "A job", "text": "", "scene": "work", "pay": 0} | fields


def front(length=6, *portents, **fields):
    named = [{"name": f"Portent {one['at']}", "text": "It comes."} | one for one in portents]
    return {"name": "Rats", "text": "", "length": length, "portents": named} | fields


def stakes(offer):
    return {one.heading: [stake.text for stake in one.stakes] for one in offer.prospects}


class Tale:
    """Plain Masks, at "home" with every page open. A job leads to "work", and defeat to "end".

    Keywords are the sections of a chapter, and `cover` the keys of the campaign's own file.
    """

    def __init__(self, *, names=("Ann", "Bo"), seed=1, players=1, cover=(), scenes=(), **sections):
        rules, recruits = self.party_of(names)
        home = scene(pages=["jobs", "crew", *(tab.id for tab in rules.tabs)])
        header = {"title": "A Tale", "chapters": [""], "party": [""], "fewest": 1, "most": 3}
        script = {
            "id": "tale",
            "cover": header | {"start": "home", "hub": "home", "doom": "end"} | dict(cover),
            "scenes": {"home": home, "work": scene(), "end": scene(ending="lost")} | dict(scenes),
            "people": {"wick": {"name": "Wick", "face": "shade", "fighter": "spare"}},
            **{part: {} for part in ("marks", "facts", "jobs", "fronts")},
        }
        script = msgspec.convert(script | sections, Script)
        self.play = Play.begin(script, rules, recruits, seed, players=players)
        self.state, self.amount = self.play.state, self.play.amount
        self.ann, self.bo, *_ = *self.state.members, None
        self.state.dice = self.loaded(self.state.dice.state)

    def party_of(self, names):
        rules = CrewRules(stock_library().items, None, {"spare": Character()})
        return rules, [Character(name=name) for name in names]

    def loaded(self, state):
        return QueuedDice(state)

    def load(self, *totals):
        """Each is a total of 3d6, or the dice themselves."""
        for n in totals:
            self.state.dice.queue += [(n // 3, (n + 1) // 3, (n + 2) // 3) if type(n) is int else n]

    def offer(self, key, page=STORY, who=0):
        return next((one for one in self.play.page(page, who).offers if one.key == key), None)

    def keys(self, page=STORY, who=0):
        return [one.key for one in self.play.page(page, who).offers]

    def do(self, key, page=STORY, who=0):
        """Gives the text of each line that is told."""
        return [line.text for line in self.play.do(Pick(who, page=page, key=key))]

    def written(self, *does, **fields):
        """Writes one more choice into the scene, and gives its offer."""
        script, id = self.play.script, self.state.scene
        new = msgspec.convert(choice(does=does, **fields), Choice)
        longer = structs.replace(self.play.scene, choices=(*self.play.scene.choices, new))
        self.play.script = structs.replace(script, scenes=script.scenes | {id: longer})
        return self.offer(f"{id}/{len(longer.choices)}")

    def choose(self, *does, **fields):
        return self.do(self.written(*does, **fields).key)

    def modifiers(self, roll, **fields):
        return dict(self.written(roll=roll, fail={}, **fields).odds.tallies[0].modifiers)

    @property
    def names(self):
        """Of those who go on jobs, and of those on the bench."""
        company = self.play.company
        return [one.name for one in company.active], [one.name for one in company.bench]

    @property
    def moods(self):
        return [line.mood.value for line in self.state.news]


class HeroTale(Tale):
    """The same, with Furies who have stats of 0, 10 wealth and no gear. Every roll is an 11."""

    def party_of(self, names):
        blank = {"stats": dict.fromkeys(Stat, 0), "wealth": 10, "gear": (), "flaw": "Anger"}
        fury = structs.replace(default_hero("fury"), **blank)
        return HeroRules({"spare": fury}), [structs.replace(fury, name=name) for name in names]

    def loaded(self, state):
        dice = LoadedDice(state)
        dice.loads = {}
        return dice

    def load(self, **rolls):
        self.state.dice.loads |= {slug(purpose): [faces] for purpose, faces in rolls.items()}

    def pass_on_bonds(self):
        while self.state.questions:
            self.do("pass")
