"""`hexaldry simulate`: the computer plays both sides, many times over."""

import math
import statistics
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from msgspec import structs

from game.ai.play import play
from game.cli.arguments import refuse_a_handicap
from game.cli.jobs import over_seeds
from game.cli.output import complain, say, say_json, say_table
from game.content.loader import load_library
from game.content.match_setup import rematch
from game.disk.errors import FileError
from game.disk.limits import read_bytes
from game.match import Match
from game.saves import slots
from game.session.campaign import is_campaign
from game.session.opening import is_stored, open_fight
from rules.engine.dice import Dice

_USUAL_SEED = 1
_USUAL_AI = ("normal", "normal")


class Game(NamedTuple):
    """All that the report needs of anything that is played to an end."""

    winner: int | None
    opener: int
    rounds: int
    commands: int
    cpu_seconds: float
    slowest_turn: float


def run(args: Namespace) -> None:
    seed = _USUAL_SEED if args.seed is None else args.seed
    library, ai = load_library(), args.ai or _USUAL_AI
    keep = None if args.save is None else _free_to_write(Path(args.save))
    if is_campaign(args.name, library):
        from game.cli import simulate_campaign

        refuse_a_handicap(args)
        simulate_campaign.run(args, library, seed, ai, keep)
        return
    opened = open_fight(args.name, library, seed, ai, args.fighters, even=args.even_the_odds)
    for notice in opened.notices:
        complain(f"{args.name}: {notice}")
    match, seeds = opened.match, seeds_from(seed, args.games)
    last = _dealt(match, seeds.pop()) if keep else None
    games = over_seeds(partial(_play_seed, match), seeds, args.jobs)
    if last:
        games.append(_played(last, frames=True))
    report = summarise(games) | {"seed": seed, "sides": [seat.name for seat in match.seats]}
    if args.json:
        say_json(report | {"notices": opened.notices})
    else:
        _tell(match, report)
    if keep and last:
        (slots.write_replay if keep.suffix == slots.REPLAY_SUFFIX else slots.write)(last, keep)


def seeds_from(seed: int, count: int) -> list[int]:
    """The first is the seed itself. Runs with neighbouring seeds share no game."""
    dice = Dice.seeded(seed)
    return [seed, *(dice.below(2**31) << 31 | dice.below(2**31) for _ in range(count - 1))]


def spread(rounds: Iterable[int]) -> dict[str, float]:
    ranked = sorted(rounds) or [0]
    return {
        "median": statistics.median(ranked),
        "p95": ranked[math.ceil(len(ranked) * 95 / 100) - 1],
    }


def summarise(games: list[Game]) -> dict[str, Any]:
    winners = [game.winner for game in games]
    return {
        "games": len(games),
        "wins": [winners.count(side) for side in (0, 1)],
        "draws": winners.count(None),
        "opener_wins": sum(game.winner == game.opener for game in games),
        "rounds": spread(game.rounds for game in games),
        "commands": sum(game.commands for game in games),
        "cpu_seconds": round(sum(game.cpu_seconds for game in games), 4),
        "slowest_turn_seconds": round(max(game.slowest_turn for game in games), 4),
    }


def _dealt(match: Match, seed: int) -> Match:
    """A copy with its own dice. A saved fight goes on from where it stands, unless it is over."""
    if not match.frames or match.state.result:
        return rematch(match, seed)
    state = match.state.copy()
    state.dice = Dice.seeded(seed)
    return structs.replace(match, seed=seed, state=state, frames=match.frames.copy())


def _play_seed(match: Match, seed: int) -> Game:
    return _played(_dealt(match, seed))


def _played(match: Match, *, frames: bool = False) -> Game:
    began = process_time()
    end = play(match, frames=frames)
    seconds = process_time() - began
    return Game(end.winner, end.opener, end.rounds, end.commands, seconds, end.slowest_turn)


def _free_to_write(path: Path) -> Path:
    """A slip of the hand must not replace a map or a scenario with a save."""
    try:
        empty = not read_bytes(path, 1, whole=False)
    except FileError:
        return path
    if not (empty or is_stored(path)):
        raise FileError(path, "this file is not a save, so it will not be replaced")
    return path


def _tell(match: Match, report: dict[str, Any]) -> None:
    games, rounds = report["games"], report["rounds"]
    say(f"{match.title}: {games:,} game{'s' * (games != 1)}, seed {report['seed']}")
    counts = [
        (f"{seat.name} ({seat.ai}) won", wins)
        for seat, wins in zip(match.seats, report["wins"], strict=True)
    ]
    counts += [("Drawn", report["draws"]), ("The side that opened won", report["opener_wins"])]
    say_table((label, f"{count:>6,}", f"{count / games:>4.0%}") for label, count in counts)
    say(f"Rounds: median {rounds['median']:g}, 95th percentile {rounds['p95']}.")
    say(
        f"{report['commands']:,} commands in {report['cpu_seconds']:.2f} CPU seconds; "
        f"the slowest turn took {report['slowest_turn_seconds']:.2f}."
    )
