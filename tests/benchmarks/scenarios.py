"""How often the player's side wins Hexaldry's skirmishes.

Run: python -m tests.benchmarks.scenarios [--games 100] [--jobs N] [--only alley riot ...]
     [--parts each pooled rush]

`each` is `normal` against `normal`, with `--games` of every scenario. `pooled` compares levels,
with `--games` in all for each figure. `rush` plays only for the goal, against `hard`.
"""

from msgspec import structs

from game.ai.hexaldry.characters import PLAIN
from game.ai.hexaldry.player import Computer
from game.content.loader import stock_library
from rules.engine.goals import GoalKind
from rules.hexaldry.rating import rating
from tests.benchmarks.arena import Bout, arguments, cost, fights, percentile, rate, staged

AIMS = {"easy": 0.85, "fair": 0.6, "brutal": 0.35}
PAIRS = (
    ("naive", "normal"),
    ("easy", "normal"),
    ("normal", "normal"),
    ("normal", "easy"),
    ("normal", "hard"),
)
NOT_SKIRMISHES = ("duel", "riot")


class Rush(Computer):
    """It cares for nothing but the goal, and gains nothing by hurting anyone."""

    def __init__(self):
        super().__init__("normal")

    def _mind(self, fight, me):
        mind = super()._mind(fight, me)
        if not fight.urges:
            mind.character = structs.replace(PLAIN, offence=0, caution=0, duty=3)
        return mind


def won(results):
    return rate(sum(result.winner == 0 for result in results), len(results))


def each(args):
    for id in args.only:
        results = fights([Bout(id, args.seed + game) for game in range(args.games)], args.jobs)
        stated, rounds = stock_library().scenarios[id].difficulty, [it.rounds for it in results]
        ours, theirs = (
            sum(rating(one.sheet) for one in staged(id).opening.on_side(side)) for side in (0, 1)
        )
        print(
            f"{id:16} {stated:6} (aim {AIMS[stated]:.0%}) wins {won(results)}, "
            f"draws {sum(result.winner is None for result in results)}, "
            f"rounds {percentile(rounds, 0.5)} (most {max(rounds)}), "
            f"ratings {ours} against {theirs}; {cost(results)}",
            flush=True,
        )


def pooled(args):
    print("Aims: naive at most 20%; normal 15 points over easy; 25 points from easy foes to hard")
    ids = [id for id in args.only if id not in NOT_SKIRMISHES]
    for levels in PAIRS:
        bouts = [Bout(ids[game % len(ids)], args.seed + game, levels) for game in range(args.games)]
        results = fights(bouts, args.jobs)
        print(f"{levels[0]:6} against {levels[1]:6} {won(results)}; {cost(results)}", flush=True)


def rush(args):
    print("Aim: at most 60%")
    for id in args.only:
        if stock_library().scenarios[id].goal.kind in (GoalKind.DEFEAT, GoalKind.PROTECT):
            continue
        bouts = [Bout(id, args.seed + game, (Rush(), "hard")) for game in range(args.games)]
        results = fights(bouts, args.jobs)
        print(f"{id:16} a rush wins {won(results)}; {cost(results)}", flush=True)


def main():
    parts = {part.__name__: part for part in (each, pooled, rush)}
    ours = [id for id, one in stock_library().scenarios.items() if one.ruleset == "hexaldry"]
    args = arguments(__doc__, 100, only=ours, parts=["each"])
    for part in args.parts:
        parts[part](args)


if __name__ == "__main__":
    main()
