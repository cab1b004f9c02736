"""What the benchmarks of the computer player share: staging fights and playing many of them."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from time import process_time
from typing import NamedTuple

from msgspec import structs

from game.ai.play import play
from game.ai.players import player_for
from game.content.loader import stock_library
from game.content.match_setup import rematch, stage
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.techniques.attack import Attack

STYLES = ("brawler", "shatterhands", "knot-tyer", "legionlock", "taking-arts", "boxer", "glassfist")


class Bout(NamedTuple):
    scenario: str
    seed: int
    levels: tuple = ("normal", "normal")
    """Each is a level's name, or a Player."""
    fighters: tuple = ()
    even: bool = False


class Result(NamedTuple):
    winner: int | None
    opener: int
    rounds: int
    turns: tuple
    cpu: float
    used: tuple
    """For each side, how often it used each (group, name, whether it is an attack)."""


def arguments(doc, games, **more):
    parser = argparse.ArgumentParser(description=doc)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    for name, default in more.items():
        parser.add_argument(f"--{name}", nargs="+", default=default)
    return parser.parse_args()


@cache
def staged(id, fighters=(), even=False):
    library = stock_library()
    scenario = library.scenarios[id]
    if fighters:
        pairs = zip(scenario.sides, fighters, strict=True)
        sides = tuple(structs.replace(side, fighters=(one,)) for side, one in pairs)
        scenario = structs.replace(scenario, sides=sides)
    if even:
        scenario = structs.replace(scenario, even_the_odds=True)
    return stage(scenario, library, 0, ("normal", "normal"))


def fight(bout):
    match = rematch(staged(bout.scenario, bout.fighters, bout.even), bout.seed)
    players = [player_for(match.rules, it) if isinstance(it, str) else it for it in bout.levels]
    used = Counter(), Counter()

    def watch(side, command):
        if hasattr(command, "group"):
            name = command.kind if isinstance(command, Ready) else command.name
            used[side][command.group.value, name, isinstance(command, Attack)] += 1

    began = process_time()
    outcome = play(match, players=players, watch=watch)
    cpu = process_time() - began
    return Result(outcome.winner, outcome.opener, outcome.rounds, outcome.turns, cpu, used)


def fights(bouts, jobs):
    """The results come in order, and are the same for any number of jobs."""
    if jobs == 1:
        return [fight(bout) for bout in bouts]
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(fight, bouts, chunksize=4))


def mirrors(first, second, games, seed, jobs):
    """Mirror duels over all the Styles. `first` plays side `game % 2`, each seed from both."""
    bouts = []
    for game in range(games):
        style = STYLES[game // 2 % len(STYLES)]
        levels = (second, first) if game % 2 else (first, second)
        bouts.append(Bout("duel", seed + game // 2, levels, (style, style)))
    return fights(bouts, jobs)


def wins_of_first(results):
    return sum(result.winner == game % 2 for game, result in enumerate(results))


def rate(wins, games):
    """With its standard error."""
    share = wins / games
    return f"{share:4.0%} ±{100 * sqrt(share * (1 - share) / games):2.0f}"


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def cost(results):
    return f"{len(results)} games, {sum(result.cpu for result in results):.0f} CPU-seconds"
