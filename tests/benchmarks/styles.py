"""Duels at `normal`: each Style's mirror, and the table of Style against Style.

Run: python -m tests.benchmarks.styles [--games 200] [--jobs N] [--parts mirrors table even]

`--games` is for each mirror and each pairing. `even` is the table with "even the odds".
"""

from itertools import combinations

from tests.benchmarks.arena import STYLES, Bout, arguments, cost, fights, percentile, rate


def mirrors(args):
    print("Aims: median 4-12 rounds, 95th percentile at most 20, no draws, opener 40-60%")
    for style in args.styles:
        seeds = range(args.seed, args.seed + args.games)
        results = fights([Bout("duel", seed, fighters=(style, style)) for seed in seeds], args.jobs)
        rounds = [result.rounds for result in results]
        opener = rate(sum(result.winner == result.opener for result in results), args.games)
        print(
            f"{style:13} median {percentile(rounds, 0.5):2}, p95 {percentile(rounds, 0.95):2}, "
            f"draws {sum(result.winner is None for result in results)}, opener {opener}; "
            + cost(results),
            flush=True,
        )


def duels(pair, even, games, seed, jobs):
    bouts = [
        Bout("duel", seed + game // 2, fighters=pair[:: -1 if game % 2 else 1], even=even)
        for game in range(games)
    ]
    return fights(bouts, jobs)


def table(args, even=False):
    """How often the row beats the column, with sides swapped and a draw counted as half."""
    shares, played = {}, []
    for pair in combinations(args.styles, 2):
        results = duels(pair, even, args.games, args.seed, args.jobs)
        points = (0.5 if it.winner is None else it.winner == n % 2 for n, it in enumerate(results))
        shares[pair] = sum(points) / args.games
        shares[pair[::-1]] = 1 - shares[pair]
        played += results
    print(f"\n{'Odds evened' if even else 'As the book has them'} ({cost(played)})\n")
    print(f"| | {' | '.join(args.styles)} |\n|{' --- |' * (len(args.styles) + 1)}")
    for row in args.styles:
        cells = ("" if row == other else f"{shares[row, other]:.0%}" for other in args.styles)
        print(f"| {row} | {' | '.join(cells)} |", flush=True)
    if even:
        print(f"\nOutside 30-70%: {sum(share > 0.7 for share in shares.values())} pairings")


def main():
    parts = {"mirrors": mirrors, "table": table, "even": lambda args: table(args, even=True)}
    args = arguments(__doc__, 200, parts=list(parts), styles=list(STYLES))
    for part in args.parts:
        parts[part](args)


if __name__ == "__main__":
    main()
