"""CPU seconds for a side's whole turn, and how they grow with the size of the fight.

Run: python -m tests.benchmarks.speed [--games 20] [--jobs N]
"""

from time import process_time

from msgspec import structs

from game.ai.play import play
from game.cli.memory import make_full_collections_rare
from game.content.match_setup import rematch
from rules.board.hexes import axial, hex_at
from rules.board.terrain import Board
from rules.hexaldry.setup import Entrant, arrange
from tests.benchmarks.arena import Bout, arguments, fights, mirrors, percentile, staged

TIMES = 10
ROUNDS = 2


def report(label, results, aim):
    turns = [seconds for result in results for _, seconds in result.turns]
    print(
        f"{label:12} median {percentile(turns, 0.5):.3f}, p95 {percentile(turns, 0.95):.3f}, "
        f"slowest {max(turns):.3f} (aim {aim}; {len(turns)} turns)",
        flush=True,
    )


def tiled(match, times):
    """The riot's map and crowd, repeated side by side in one fight, cut short after two rounds."""
    fight = match.opening
    columns = [axial(at)[0] for at in fight.board.cells]
    width = max(columns) - min(columns) + 2 - (max(columns) - min(columns)) % 2
    shifts = [hex_at(width * n, -width * n // 2) for n in range(times)]
    board = Board(
        {at + shift: cell for shift in shifts for at, cell in fight.board.cells.items()},
        props=tuple(
            structs.replace(prop, at=prop.at + shift)
            for shift in shifts
            for prop in fight.board.props
        ),
    )
    entrants = [
        Entrant(one.sheet, one.side, one.at + shift, one.facing, one.leader)
        for shift in shifts
        for one in fight.fighters
    ]
    terms = structs.replace(fight.terms, round_limit=ROUNDS)
    return structs.replace(match, opening=arrange(board, entrants, terms, fight.dice))


def per_fighter(times, seeds):
    """CPU seconds for each fighter's turn."""
    match, turns, began = tiled(staged("riot"), times), set(), process_time()
    for seed in seeds:
        game = rematch(match, seed)

        def watch(side, command, seed=seed, state=game.state):
            turns.add((seed, state.round, command.actor))

        play(game, watch=watch)
    size = f"{len(match.opening.fighters)} fighters on {len(match.opening.board.cells)} hexes"
    seconds = (process_time() - began) / len(turns)
    print(f"{size}: {1000 * seconds:.1f} ms for each fighter's turn", flush=True)
    return seconds


def main():
    args = arguments(__doc__, 20)
    seeds = range(args.seed, args.seed + args.games)
    for level, aim in (("normal", 0.3), ("hard", 1.5)):
        bouts = [Bout("riot", seed, (level, level)) for seed in seeds]
        report(f"riot {level}", fights(bouts, args.jobs), aim)
    report("duel hard", mirrors("hard", "hard", args.games, args.seed, args.jobs), 0.2)
    # Fresh seeds, so that neither size finds its forecasts already cached.
    fresh = range(seeds.stop, seeds.stop + 2 * args.games)
    small = per_fighter(1, fresh[: args.games])
    large = per_fighter(TIMES, fresh[args.games :: TIMES])
    print(f"{TIMES} times the fight: {large / small:.1f} times the cost a fighter")


if __name__ == "__main__":
    make_full_collections_rare()
    main()
