"""Plays each Broken World skirmish: `python -m tests.benchmarks.brokenworld [GAMES] [LEVEL...]`."""

import sys
from statistics import median
from time import process_time

from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import rematch, stage


def main(games, levels):
    library = stock_library()
    for id, scenario in library.scenarios.items():
        for level in levels if scenario.ruleset == "brokenworld" else ():
            match, began = stage(scenario, library, 0, (level, "normal")), process_time()
            played = [play(rematch(match, seed)) for seed in range(games)]
            print(
                f"{id:16} {level:7} won {sum(one.winner == 0 for one in played)}/{games},",
                f"drawn {sum(one.winner is None for one in played)},",
                f"median {median(one.rounds for one in played)} rounds,",
                f"{(process_time() - began) / games:.2f} s a game,",
                f"slowest turn {max(one.slowest_turn for one in played):.2f} s",
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20, sys.argv[2:] or ["normal"])
