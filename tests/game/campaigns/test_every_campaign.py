"""What must hold of every campaign that ships, whoever adds it."""

import random

import msgspec
import pytest

from game.ai.campaign import MAX_STEPS, choose, open_offers
from game.content import reference
from game.content.campaigns import campaign_support, load_campaign
from game.content.loader import stock_library
from game.disk.folders import ASSETS
from rules.campaign.script import JOBS
from rules.campaign.view import STORY, Pick
from rules.engine.commands import Refused
from tests.support.campaigns import begun, reloaded, settle

MAX_TELLINGS = 300

pytestmark = pytest.mark.parametrize("id", stock_library().campaigns)


class Explorer:
    """Plays by the rules, but goes for what it has not seen, and shops for what it was refused."""

    def __init__(self, id):
        self.id, self.script = id, load_campaign(id, stock_library())[0].script
        scenes = self.script.scenes
        self.unseen = {*scenes, *(f"job {job}" for job in self.script.jobs)}
        self.unseen |= {f"{id}/{n}" for id in scenes for n in range(1, len(scenes[id].choices) + 1)}
        self.lacking = {}

    def begin(self, seed):
        self.rng, cover = random.Random(seed), self.script.cover
        recruits = list(campaign_support(cover).recruits(stock_library()))
        party = self.rng.sample(recruits, self.rng.randint(cover.fewest, cover.most))
        return begun(self.id, seed, party, unforgiving=seed == 1)

    def tell(self, seed):
        run = self.begin(seed)
        self.unseen.discard(run.play.state.scene)
        while not run.play.ending:
            assert run.play.state.steps < MAX_STEPS
            settle(run, self.rng.random() < 0.7) if run.match else run.do(self.pick(run.play))
            self.unseen -= {run.play.state.scene, *run.play.state.taken}

    def pick(self, play):
        rng, tabs = self.rng, play.tabs()
        if play.rules.in_interlude(play):
            return choose(play)
        chores = [tab for tab in tabs if tab.id not in (STORY, JOBS)]
        if chores and rng.random() < 0.6:
            tab, who = rng.choice(chores), rng.randrange(play.amount("party"))
            offers = [one for one in play.page(tab.id, who).offers if not one.reason]
            wants = " ".join(why for key, why in self.lacking.items() if key in self.unseen)
            wanted = [one for one in offers if one.label in wants and not one.warning]
            if wanted or (offers and rng.random() < 0.4):
                return Pick(who, page=tab.id, key=rng.choice(wanted or offers).key)
        ways = [(STORY, one) for one in play.page().offers]
        self.lacking |= {one.key: one.reason for _, one in ways if one.reason}
        ways += [(JOBS, one) for one in play.page(JOBS).offers] if JOBS in play.scene.pages else []
        ways = [Pick(0, page=page, key=one.key) for page, one in ways if not one.reason]
        pick = rng.choice([one for one in ways if one.key in self.unseen] or ways or [choose(play)])
        if play.state.job:
            self.unseen.discard(f"job {play.state.job.job}")
        return pick


def test_every_scene_choice_and_job_can_be_reached(id):
    explorer = Explorer(id)
    for seed in range(MAX_TELLINGS):
        if explorer.unseen:
            explorer.tell(seed)
    assert explorer.unseen == set()


def test_saving_and_reloading_at_every_step_changes_nothing(id):
    explorer = Explorer(id)
    for seed in (2, 3):
        run = explorer.begin(seed)
        twin = reloaded(run)
        while not run.play.ending:
            if run.match:
                assert twin.match.state == run.match.state
                won = explorer.rng.random() < 0.8
                assert settle(twin, won) == settle(run, won)
            else:
                pick = explorer.pick(run.play)
                assert twin.do(pick) == run.do(pick)
            twin = reloaded(twin)
            # Python lets True stand for 1, but a save that holds one would not open.
            json = msgspec.json.encode(run.play.state)
            assert msgspec.json.decode(json, type=type(run.play.state)) == run.play.state
            assert msgspec.json.encode(twin.play.state) == json


def test_looking_and_refused_commands_change_nothing_and_all_that_is_shown_exists(id):
    run = begun(id)
    play, ruleset = run.play, run.play.script.cover.ruleset
    while not play.ending:
        if run.match:
            settle(run)
            continue
        before = msgspec.json.encode(play.state)
        for _, offer in open_offers(play):
            assert not offer.art or (ASSETS / "art" / f"{offer.art}.svg").exists()
            assert not offer.entry or reference.entry(offer.entry, ruleset), offer.entry
            assert not offer.odds or sum(one.chance for one in offer.odds.chances) == pytest.approx(
                1
            )
        for who, page, key in (
            (0, STORY, "nonsense"),
            (0, "nowhere", "fight"),
            (9, STORY, "fight"),
        ):
            pick = Pick(who, page=page, key=key)
            with pytest.raises(Refused):
                run.do(pick)
        assert msgspec.json.encode(play.state) == before
        run.do(choose(play))


def test_no_scene_is_a_dead_end_or_lacks_its_face(id):
    for name, scene in load_campaign(id, stock_library())[0].script.scenes.items():
        assert not scene.face or (ASSETS / "art" / "faces" / f"{scene.face}.svg").exists(), name
        assert scene.choices or scene.fight or scene.ending or JOBS in scene.pages, name
