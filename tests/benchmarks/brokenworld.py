"""Broken World's figures: the ladder of levels, one-note strategies, duels, and commands used."""

import random
from collections import Counter
from itertools import combinations, permutations
from statistics import median

from msgspec import structs

from game.ai.brokenworld.player import Computer
from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import rematch, stage
from rules.brokenworld import choices, queries
from rules.brokenworld.creation import default_hero
from rules.brokenworld.fighters import hero_fighter
from rules.brokenworld.legality import why_not_now
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.turns import heroes_of
from rules.engine.commands import CommandBatch
from rules.engine.goals import GoalKind
from tests.benchmarks.arena import arguments, rate
from tests.benchmarks.brokenworld_tricks import HitAndRun, Rush

LIBRARY = stock_library()
SKIRMISHES = ("bw-palace-gate", "bw-vault", "bw-gallery", "bw-quay")
LADDER = (
    "naive/normal",
    "easy/normal",
    "normal/normal",
    "hard/normal",
    "normal/easy",
    "normal/hard",
)
OFTEN = 0.05
"""The share of the fights in which a command must be legal, to count as often legal."""


def games(scenario, levels, seeds, players=()):
    match = stage(scenario, LIBRARY, 0, levels)
    return [play(rematch(match, seed), players=players) for seed in seeds]


def wins(outcomes, side=0):
    return sum(one.winner == side for one in outcomes)


def ladder(count, seed):
    """The party's level against the GM's, with the games shared out among the skirmishes."""
    seeds = range(seed, seed + count // len(SKIRMISHES))
    for pairing in LADDER:
        levels = tuple(pairing.split("/"))
        played = {id: games(LIBRARY.scenarios[id], levels, seeds) for id in SKIRMISHES}
        pooled = [one for outcomes in played.values() for one in outcomes]
        print(f"{pairing:14} {rate(wins(pooled), len(pooled))}")
        for id, outcomes in played.items():
            rounds = median(one.rounds for one in outcomes)
            print(f"  {id:15} {rate(wins(outcomes), len(outcomes))}, median {rounds:g} rounds")


def rush(count, seed):
    """Where the goal is to beat the enemy, a rush is a charge at the nearest."""
    for id in SKIRMISHES:
        scenario, players = LIBRARY.scenarios[id], (Rush(), Computer("hard"))
        outcomes = games(scenario, ("normal", "hard"), range(seed, seed + count), players)
        goal = GoalKind(scenario.goal.kind).value
        print(f"rush, {id:15} ({goal}) {rate(wins(outcomes), count)}")


def duel(count, seed):
    scenario, levels = LIBRARY.scenarios["bw-duel"], ("normal", "normal")
    outcomes = games(scenario, levels, range(seed, seed + count))
    rounds = median(one.rounds for one in outcomes)
    print(f"bw-duel: median {rounds:g} rounds, the first side wins {rate(wins(outcomes), count)}")
    for side in (0, 1):
        players = [Computer("normal"), Computer("normal")]
        players[side] = HitAndRun()
        outcomes = games(scenario, levels, range(seed, seed + count), players)
        name = scenario.sides[side].fighters[0]
        print(f"hit-and-run as {name}: {rate(wins(outcomes, side), count)}")


def round_robin(count, seed, *, even):
    """Every pair of ready-made heroes duels from both sides, for about `count` duels a hero."""
    scenario, each = LIBRARY.scenarios["bw-duel"], max(1, count // (2 * len(PLAYSHEETS) - 2))
    ids, won, played = sorted(PLAYSHEETS), Counter(), []
    for first, second in permutations(ids, 2):
        teams = zip(scenario.sides, (first, second), strict=True)
        sides = tuple(structs.replace(team, fighters=(id,)) for team, id in teams)
        bout = structs.replace(scenario, sides=sides, even_the_odds=even)
        start = seed + len(played)
        outcomes = games(bout, ("normal", "normal"), range(start, start + each))
        won[first, second] += wins(outcomes, 0)
        won[second, first] += wins(outcomes, 1)
        played += outcomes
    for id in ids:
        total = sum(won[id, other] for other in ids)
        print(f"  {id:8} {rate(total, 2 * each * (len(ids) - 1))}")
    shares = {pair: won[pair] / (2 * each) for pair in combinations(ids, 2)}
    uneven = [f"{a}/{b} {share:.0%}" for (a, b), share in shares.items() if not 0.3 <= share <= 0.7]
    print(f"pairs outside 30-70%, at {2 * each} duels each:", ", ".join(uneven) or "none")
    rounds = median(one.rounds for one in played)
    print(f"median {rounds:g} rounds, the opener wins {rate(wins(played), len(played))}")


def heroes(count, seed):
    print("duels won:")
    round_robin(count, seed, even=False)


def even(count, seed):
    print('duels won with "even the odds":')
    round_robin(count, seed, even=True)


class Tally(Computer):
    """Notes the commands and riders that were legal where a hero stood, and those that it took."""

    def __init__(self, level):
        super().__init__(level)
        self.legal, self.used = set(), set()

    def choose(self, fight):
        for me in () if fight.gm else heroes_of(fight, fight.side):
            for action in queries.menu(fight, me):
                targets = () if why_not_now(fight, action) else queries.legal_targets(fight, action)
                if aimed := next(iter(targets), None):
                    self.legal |= {aimed.id, *(f"+{one.key}" for one in aimed.options(fight))}
        chosen = super().choose(fight)
        last = chosen.commands[-1] if isinstance(chosen, CommandBatch) else chosen
        self.used.add(last.id)
        if hasattr(last, "extras"):
            plain = type(last)(last.actor)
            changed = (
                key for key in last.__struct_fields__ if getattr(last, key) != getattr(plain, key)
            )
            self.used |= {f"+{key}" for key in (*changed, *dict(last.extras))}
        return chosen


def any_hero(sheet, dice):
    """Of any race and of level 1 to 10, with every choice made at random."""
    hero = default_hero(sheet, dice.choice(list(PLAYSHEETS[sheet].races)))
    hero = structs.replace(choices.bare(hero), level=dice.choice([1, dice.randint(2, 10)]))
    while choice := choices.next_choice(hero):
        hero = choices.answer(hero, choice, dice.choice(choice.options))
    return choices.complete(hero, {})[0]


def mixed_fight(game, seed):
    """Random heroes take the ready-made ones' places, in every scenario by turns."""
    ids, dice = (*SKIRMISHES, "bw-duel"), random.Random(seed + game)
    scenario = LIBRARY.scenarios[ids[game % len(ids)]]
    match = stage(scenario, LIBRARY, seed + game, ("normal", "normal"))
    fighters, sheets = match.state.fighters, dice.sample(sorted(PLAYSHEETS), 3)
    for old in [one for one in fighters if one.hero]:
        new = hero_fighter(any_hero(sheets.pop(), dice), old.id, old.side, old.at, old.facing)
        new.base += tuple(id for id in old.base if id in ("battle", "duel"))
        fighters[old.id] = new
    tally = Tally(("normal", "hard")[game // len(ids) % 2])
    play(match, players=(tally, tally))
    return tally


def usage(count, seed):
    legal, used = Counter(), Counter()
    for game in range(count):
        tally = mixed_fight(game, seed)
        legal.update(tally.legal)
        used.update(tally.used)
    often = [id for id in sorted(legal) if legal[id] >= OFTEN * count]
    unused = [f"{id} (legal in {legal[id]})" for id in often if not used[id]]
    share = 1 - len(unused) / len(often)
    print(f"uses {len(often) - len(unused)} of {len(often)} often legal: {share:.0%}")
    print("never used:", ", ".join(unused))
    print("seldom legal, and unused:", ", ".join(sorted(legal.keys() - used.keys() - {*often})))


PARTS = {part.__name__: part for part in (ladder, rush, duel, heroes, even, usage)}

if __name__ == "__main__":
    asked = arguments(__doc__, 200, parts=list(PARTS))
    for name in asked.parts:
        PARTS[name](asked.games, asked.seed)
