"""A player who wants to see the whole of a campaign."""

import random

from game.ai.campaign import MAX_STEPS, choose
from game.content.campaigns import campaign_support, load_campaign
from game.content.loader import stock_library
from rules.campaign.script import JOBS
from rules.campaign.view import STORY, Pick
from tests.support.campaigns import begun, settle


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
