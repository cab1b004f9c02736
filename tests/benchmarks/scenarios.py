"""How often a `normal` player wins each scenario of Hexaldry against `normal`.

Run: python -m tests.benchmarks.scenarios [--games 100] [--jobs N] [--only alley riot ...]
"""

from game.content.loader import stock_library
from tests.benchmarks.arena import Bout, arguments, cost, fights, percentile, rate

AIMS = {"easy": 0.85, "fair": 0.6, "brutal": 0.35}


def main():
    scenarios = stock_library().scenarios
    ours = [id for id, one in scenarios.items() if one.ruleset == "hexaldry"]
    args = arguments(__doc__, 100, only=ours)
    for id in args.only:
        results = fights([Bout(id, args.seed + game) for game in range(args.games)], args.jobs)
        won = rate(sum(result.winner == 0 for result in results), args.games)
        stated, rounds = scenarios[id].difficulty, [result.rounds for result in results]
        print(
            f"{id:16} {stated:6} (aim {AIMS[stated]:.0%}) wins {won}, "
            f"draws {sum(result.winner is None for result in results)}, "
            f"rounds {percentile(rounds, 0.5)} (most {max(rounds)}); {cost(results)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
