"""Commands a CPU-second in random play of `alley`, beside catanatron's actions in the same run.

Run: python -m tests.benchmarks.random_play [--games 300] [--jobs N] [--catanatron PYTHON]

PYTHON is an interpreter with catanatron==3.2.1 installed, which is no dependency of the game.
"""

import subprocess
from concurrent.futures import ProcessPoolExecutor
from time import process_time

from game.ai.play import play
from game.ai.players import player_for
from game.content.match_setup import rematch
from tests.benchmarks.arena import arguments, staged

CATAN = """
import sys, time
from catanatron import Color, Game, RandomPlayer
actions, seed, began = 0, 1, time.process_time()
while time.process_time() - began < float(sys.argv[1]):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    actions, seed = actions + len(game.state.actions), seed + 1
print(actions / (time.process_time() - began))
"""


def played(seeds):
    match = staged("alley")
    games = [rematch(match, seed) for seed in seeds]
    began = process_time()
    players = [player_for(match.rules, "random")] * 2
    return sum(play(game, players=players).commands for game in games), process_time() - began


def main():
    args = arguments(__doc__, 300, catanatron=[])
    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        shares = list(pool.map(played, [seeds[job :: args.jobs] for job in range(args.jobs)]))
    commands, seconds = map(sum, zip(*shares, strict=True))
    print(f"alley: {commands / seconds:,.0f} commands a CPU-second ({commands:,} commands)")
    for python in args.catanatron:
        theirs = float(subprocess.check_output([python, "-c", CATAN, str(min(10, seconds))]))
        print(f"catanatron: {theirs:,.0f} actions a CPU-second")
        print(f"ratio: {commands / seconds / theirs:.2f}")


if __name__ == "__main__":
    main()
