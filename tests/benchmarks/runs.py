"""Plays many runs: `python -m tests.benchmarks.runs night-run --seeds 100`.

It prints the share that were won, where the fights went wrong, and what was offered as rewards.
Ctrl-C reports on the runs so far.
"""

import argparse
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from statistics import median
from time import process_time

from game.ai.campaign import choose
from game.ai.play import play
from game.content.loader import stock_library
from game.session.campaign import CampaignSession
from rules.brokenworld.records import PLAYSHEETS
from rules.campaign.run.night import Boon
from rules.hexaldry.masks.record import MARKS
from rules.hexaldry.styles.record import STYLES

OFTEN = 15
"""A reward that was in fewer hands than this is not judged."""


class Tally:
    def __init__(self):
        self.fights = defaultdict(list)
        """Whether each was won and its rounds, under every heading that it belongs to."""
        self.offered, self.best = Counter(), Counter()
        self.endings, self.levels = Counter(), Counter()
        self.seconds = 0

    def add(self, other):
        for heading, fights in other.fights.items():
            self.fights[heading] += fights
        for name in ("offered", "best", "endings", "levels"):
            getattr(self, name).update(getattr(other, name))
        self.seconds += other.seconds

    def play(self, session):
        night = session.play
        while not night.ending:
            if session.match:
                self._fight(session)
            else:
                self._hand(night.page().offers if night.run.dues else ())
                session.do(choose(night, session.ai[0]))
        self.endings[night.ending] += 1
        if night.ending == night.course.won and night.script.cover.ruleset == "brokenworld":
            self.levels.update(one.hero.level for one in night.party)

    def _fight(self, session):
        (bout, risk, _), step = session.play.road, session.play.run.step
        end = play(session.match)
        headings = ["all", f"step {step + 1:02}", f"risk {risk.name}", f"gang {bout.against}"]
        headings += [f"goal {bout.errand.kind}", f"twist {bout.twist and bout.twist.id}"]
        headings += [f"rank {bout.rank}"]
        for heading in headings:
            self.fights[heading].append((end.winner == 0, end.rounds))
        session.settle()

    def _hand(self, offers):
        """The best pick is the one that raises its taker's rating most. All who tie count."""
        boons = [one for one in offers if isinstance(one, Boon)]
        most = max((one.worth for one in boons), default=0)
        self.offered.update(one.reward for one in boons)
        self.best.update(one.reward for one in boons if one.worth == most)


def growth_of(cover):
    """The advanced techniques and Marks, or the advanced moves, that a run could offer."""
    if cover.ruleset == "brokenworld":
        ids = {move.id for sheet in PLAYSHEETS.values() for move in sheet.advanced}
    else:
        ids = {*MARKS, *(one.id for style in STYLES.values() for one in style.advanced)}
    return ids - set(cover.run.left_out)


def report(tally, cover):
    runs = tally.endings.total()
    print(f"{tally.endings[cover.run.won]} of {runs} won:", dict(tally.endings))
    for heading, fights in sorted(tally.fights.items()):
        wins, rounds = zip(*fights, strict=True)
        print(
            f"  {heading:30} {sum(wins):4} of {len(wins):4} won, median {median(rounds):g} rounds"
        )
    growth = growth_of(cover)
    missed = sorted(growth - set(tally.offered))
    print(f"{len(growth) - len(missed)} of {len(growth)} were offered; not", *missed)
    often = {id: count for id, count in tally.offered.items() if count >= OFTEN}
    print(f"Of {len(often)} rewards that were in {OFTEN} hands or more,")
    print("  always the best:", *(id for id, count in often.items() if tally.best[id] == count))
    print("  never the best:", *(id for id in often if not tally.best[id]))
    if tally.levels:
        print("Winning heroes by level:", dict(sorted(tally.levels.items())))
    print(f"{tally.seconds:.0f} CPU seconds")


def played(args, seed):
    library, tally, began = stock_library(), Tally(), process_time()
    recruits = library.campaigns[args.run].run.recruits
    turns, first = divmod(seed, len(recruits))
    others = recruits[first + 1 :] + recruits[:first]
    party = [recruits[first], others[turns % len(others)]] * args.any_party
    ai = args.ai, "normal"
    tally.play(CampaignSession.begin(args.run, library, seed, party, ai, tier=args.tier))
    tally.seconds = process_time() - began
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--ai", default="normal", help="who plays the party")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--tier", type=int, default=1)
    parser.add_argument("--any-party", action="store_true", help="every pair of recruits in turn")
    args = parser.parse_args()

    tally, seeds = Tally(), range(args.first, args.first + args.seeds)
    with Pool(args.jobs, signal, (SIGINT, SIG_IGN)) as pool, suppress(KeyboardInterrupt):
        for seed, one in zip(seeds, pool.imap(partial(played, args), seeds), strict=True):
            tally.add(one)
            print(f"Seed {seed}:", *one.endings, f"in fight {len(one.fights['all'])}", flush=True)
    report(tally, stock_library().campaigns[args.run])


if __name__ == "__main__":
    main()
