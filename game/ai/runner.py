"""The steps of a match. The window, `simulate` and `game.api` all play through these."""

from typing import Any

from msgspec import structs

from game.ai.players import URGE_LEVEL, Player, player_for, thinking_dice
from game.match import Frame, Match
from rules.engine import codec
from rules.engine.commands import Command
from rules.engine.dice import Dice
from rules.engine.display import Snapshot
from rules.engine.events import Event
from rules.engine.ruleset import State


class Runner:
    def __init__(self, match: Match, *, keep_frames: bool = True, begun: bool = False) -> None:
        """Starts the match, unless it has frames or is said to have `begun`.

        Without `keep_frames` play is quicker and goes just the same, but leaves no replay.
        """
        self.match = match
        self.unrecorded = 0
        """The steps that have left no frame."""
        self._keep_frames = keep_frames
        match.rules.seat(match.state, [seat.ai for seat in match.seats])
        if not (match.frames or begun):
            # One frame shows the fight as it was laid out, and one the start of its first turn.
            self._record([])
            self._record(match.rules.start(match.state))

    def run(self, command: Command) -> tuple[list[Command], list[Event]]:
        """One step: see `Ruleset.carry_out`. Raises Refused, and changes nothing, if it must."""
        done, events = self.match.rules.carry_out(self.match.state, command)
        self._record(events, command)
        return done, events

    def think(self, player: Player[Any] | None = None) -> Command:
        """The next command of that player, or of the seat's own. It changes nothing."""
        rules, state = self.match.rules, self.match.state
        player = player or player_for(rules, self.match.seats[state.side].ai or URGE_LEVEL)
        return player.move(rules, state, self.thinking_dice())

    def opponent_of(self, side: int) -> Player[Any]:
        """Who plays against that side. The computer stands in for a person."""
        return player_for(self.match.rules, self.match.seats[1 - side].ai or URGE_LEVEL)

    def seen_by(self, side: int) -> State:
        """A copy of the fight to think with."""
        seen: State = self.match.rules.seen_by(self.match.state, side, self.thinking_dice())
        return seen

    def thinking_dice(self) -> Dice:
        return thinking_dice(self.match.seed, len(self.match.frames) + self.unrecorded)

    def _record(self, events: list[Event], command: Command | None = None) -> None:
        if self._keep_frames:
            record(self.match, events, codec.encode(command) if command else "")
        else:
            self.unrecorded += 1


def record(match: Match, events: list[Event], command: str = "") -> Frame:
    """Adds a frame that shows the match as it is now."""
    snapshot = match.rules.snapshot(match.state)
    if match.frames:
        snapshot = _sharing(snapshot, match.frames[-1].snapshot)
    frame = Frame(tuple(events), snapshot, command)
    match.frames.append(frame)
    return frame


def _sharing(snapshot: Snapshot, last: Snapshot) -> Snapshot:
    """Reuses what has not changed, so that a long fight's frames stay small."""
    known = {token.id: token for token in last.tokens}
    tokens = tuple(known[t.id] if known.get(t.id) == t else t for t in snapshot.tokens)
    things = last.things if last.things == snapshot.things else snapshot.things
    return structs.replace(snapshot, tokens=tokens, things=things)
