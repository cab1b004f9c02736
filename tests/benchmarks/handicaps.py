"""Measures the handicaps behind "even the odds", and prints them for rules/hexaldry/handicaps.py.

Run: python -m tests.benchmarks.handicaps [--games 200] [--jobs N] [--styles A B ...]

For each pairing it pays the loser more Inspiration until it wins about half. It uses other seeds
than the table in tests.benchmarks.styles, so that the table is a fair test of the result.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from math import log

from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import rematch
from rules.hexaldry.handicaps import inspired, style_of
from tests.benchmarks.arena import STYLES, arguments, staged

FIRST_SEED = 100_000
CLOSE_ENOUGH = 0.08
LOG_ODDS_A_POINT = 0.35
"""Roughly what one Inspiration is worth. It only sets the size of the search's steps."""
MAX_STEPS = 4


def share_won(pair, points, games, seed):
    """By the first of the pair. Negative points are paid to the second."""
    won = 0
    for game in range(games):
        first = game % 2
        match = rematch(staged("duel", pair[:: -1 if first else 1]), seed + game // 2)
        paid = match.state[first if points > 0 else 1 - first]
        paid.sheet = inspired(paid.sheet, abs(points))
        paid.guard = paid.most_guard = paid.sheet.guard
        winner = play(match).winner
        won += 0.5 if winner is None else winner == first
    return won / games


def search(pair, games, seed):
    points, tried = 0, {}
    while points not in tried and len(tried) < MAX_STEPS:
        share = tried[points] = share_won(pair, points, games, seed + 1000 * len(tried))
        if abs(share - 0.5) > CLOSE_ENOUGH:
            share = min(max(share, 0.05), 0.95)
            step = round(log((1 - share) / share) / LOG_ODDS_A_POINT)
            # After overshooting, try between the two rather than go back.
            points += int(step / 2) if points + step in tried else step
    return min(tried, key=lambda points: abs(tried[points] - 0.5)), tried


def main():
    args = arguments(__doc__, 200, styles=list(STYLES))
    fighters, pairs = stock_library().fighters, list(combinations(args.styles, 2))
    with ProcessPoolExecutor(args.jobs) as pool:
        found = pool.map(partial(search, games=args.games, seed=FIRST_SEED + args.seed), pairs)
        for pair, (points, tried) in zip(pairs, found, strict=True):
            styles = tuple(style_of(fighters[id]) for id in pair[:: -1 if points < 0 else 1])
            shares = ", ".join(f"{n:+}: {share:.0%}" for n, share in tried.items())
            print(f"{styles}: {abs(points)},  # {pair[0]} won {shares}", flush=True)


if __name__ == "__main__":
    main()
