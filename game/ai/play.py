"""Playing a match out between computer players, with no window."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import process_time
from typing import Any

from msgspec import Struct

from game.ai.players import Player
from game.ai.runner import Runner
from game.match import Match
from rules.engine.commands import Command


class Outcome(Struct, frozen=True):
    winner: int | None
    opener: int
    rounds: int
    commands: int
    slowest_turn: float
    """The most CPU seconds that one side's turn took."""
    turns: tuple[tuple[int, float], ...]
    """The side and the CPU seconds of each turn."""
    counts: tuple[Counter[str], ...]
    """For each side, its commands by id, if they were asked for."""


def play(
    match: Match,
    *,
    frames: bool = False,
    count: bool = False,
    players: Sequence[Player[Any]] = (),
    watch: Callable[[int, Command], None] | None = None,
) -> Outcome:
    """Plays to the end. A person's seat plays `normal`.

    `frames` keeps what a replay needs, `players` stand in for the seats' levels, and `watch`
    is told each side and command.
    """
    runner, state = Runner(match, keep_frames=frames), match.state
    counts = tuple(Counter[str]() for _ in match.seats)
    turns, commands = [], 0
    while not state.result:
        side, began = state.side, process_time()
        while state.side == side and not state.result:
            done, _ = runner.run(runner.think(players[side] if players else None))
            commands += len(done)
            if count:
                counts[side].update(one.id for one in done)
            if watch:
                for one in done:
                    watch(side, one)
        turns.append((side, process_time() - began))
    slowest = max((seconds for _, seconds in turns), default=0)
    return Outcome(
        state.result.winner,
        state.opener,
        state.rounds_played,
        commands,
        slowest,
        tuple(turns),
        counts,
    )
