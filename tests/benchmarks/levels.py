"""Each level against the one below, in mirror duels, and what `hard` does in them.

Run: python -m tests.benchmarks.levels [--games 400] [--jobs N] [--levels easy normal hard]
"""

from collections import Counter

from tests.benchmarks.arena import arguments, cost, mirrors, rate, wins_of_first

AIMS = {"easy": 0.9, "normal": 0.7, "hard": 0.65}
BELOW = {"easy": "random", "normal": "easy", "hard": "normal"}


def variety(results):
    used = sum((result.used[game % 2] for game, result in enumerate(results)), Counter())
    attacks = Counter({name: n for (_, name, attack), n in used.items() if attack})
    name, most = attacks.most_common(1)[0]
    print(f"\nhard's commonest attack: {name}, {most / attacks.total():.0%}")
    for group in sorted({group for group, _, _ in used}):
        names = (f"{name} {n}" for (its, name, _), n in used.most_common() if its == group)
        print(f"{group}: {', '.join(names)}")


def main():
    args = arguments(__doc__, 400, levels=list(AIMS))
    for level in args.levels:
        below = BELOW[level]
        results = mirrors(level, below, args.games, args.seed, args.jobs)
        won = rate(wins_of_first(results), args.games)
        print(f"{level} beats {below}: {won} (aim {AIMS[level]:.0%}; {cost(results)})", flush=True)
        if level == "hard":
            variety(results)


if __name__ == "__main__":
    main()
