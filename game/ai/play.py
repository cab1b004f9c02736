"""Playing a match out between computer players, with no window."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import process_time
from typing import Any

from msgspec import Struct, structs

from game.ai.players import URGE_LEVEL, Player, carry_out, player_for, thinking_dice
from game.match import Frame, Match
from rules.engine.commands import Command
from rules.engine.display import Snapshot
from rules.engine.events import Event

_OPENING_FRAMES = 2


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
    """For each side, its commands by name, if they were asked for."""


def play(
    match: Match,
    *,
    frames: bool = False,
    count: bool = False,
    players: Sequence[Player[Any]] = (),
    watch: Callable[[int, Command], None] | None = None,
) -> Outcome:
    """Plays to the end, choosing just as the controller would. A person's seat plays `normal`.

    `frames` keeps what a replay needs, `players` stand in for the seats' levels, and `watch`
    is told each side and command.
    """
    rules, state = match.rules, match.state
    players = players or [player_for(rules, seat.ai or URGE_LEVEL) for seat in match.seats]
    step = len(match.frames) or _OPENING_FRAMES
    if not match.frames:
        if frames:
            record(match, [])
        events = rules.start(state)
        if frames:
            record(match, events)

    counts = tuple(Counter[str]() for _ in match.seats)
    turns, commands = [], 0
    while not state.result:
        side, began = state.side, process_time()
        while state.side == side and not state.result:
            command = players[side].move(rules, state, thinking_dice(match.seed, step))
            done, events = carry_out(rules, state, command)
            step += 1
            commands += len(done)
            if frames:
                record(match, events)
            if count:
                counts[side].update(getattr(one, "name", "End turn") for one in done)
            if watch:
                for one in done:
                    watch(side, one)
        turns.append((side, process_time() - began))
    slowest = max((seconds for _, seconds in turns), default=0)
    return Outcome(
        state.result.winner, state.opener, state.round, commands, slowest, tuple(turns), counts
    )


def record(match: Match, events: list[Event]) -> Frame:
    """Adds a frame that shows the match as it is now."""
    snapshot = match.rules.snapshot(match.state)
    if match.frames:
        snapshot = _sharing(snapshot, match.frames[-1].snapshot)
    frame = Frame(tuple(events), snapshot)
    match.frames.append(frame)
    return frame


def _sharing(snapshot: Snapshot, last: Snapshot) -> Snapshot:
    """Reuses what has not changed, so that a long fight's frames stay small."""
    known = {token.id: token for token in last.tokens}
    tokens = tuple(known[t.id] if known.get(t.id) == t else t for t in snapshot.tokens)
    things = last.things if last.things == snapshot.things else snapshot.things
    return structs.replace(snapshot, tokens=tokens, things=things)
