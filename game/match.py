"""One fight as the application holds it: all that a save or a replay needs."""

from typing import Any, Protocol

from msgspec import Struct

from game.saves.envelope import Header
from rules.board.terrain import Board
from rules.engine.display import Snapshot
from rules.engine.events import Event
from rules.engine.ruleset import Ruleset, State
from rules.saved import Saved

AI_LEVELS = ("random", "naive", "easy", "normal", "hard")


class Seat(Saved, frozen=True):
    """Who plays a side."""

    name: str
    ai: str | None = None
    """One of AI_LEVELS, or None for a person."""


class Frame(Struct, frozen=True):
    """What one command did, and how the fight looked afterwards."""

    events: tuple[Event, ...]
    snapshot: Snapshot
    command: str = ""
    """The command as JSON text. Empty for the two opening frames, and in files of version 1."""


class SaveOwner(Protocol):
    """Something larger, such as a campaign, that is saved in place of one of its fights."""

    @property
    def key(self) -> object: ...

    def header(self, name: str = "") -> Header: ...

    def payload(self) -> object: ...


class Match(Struct, kw_only=True):
    title: str
    blurb: str = ""
    scenario: str = ""
    """The id of the scenario that it came from, if any."""
    map: str
    """A stock map's id, or the path of another. Only the picture comes from it."""
    rules: Ruleset[Any]
    seats: tuple[Seat, ...]
    seed: int
    opening: State
    """As it was laid out, before any roll: a rematch starts here."""
    state: State
    frames: list[Frame] = []
    """Empty until the fight starts. Then the first is the opening, with no events."""
    owner: SaveOwner | None = None


class Replay(Struct, frozen=True, kw_only=True):
    """A fight to watch. It holds no state of the rules, so a change to them cannot break it."""

    title: str
    blurb: str
    map: str
    ruleset: str
    """An id, for the reference's sake."""
    board: Board
    seats: tuple[Seat, ...]
    frames: list[Frame]


def replay_of(match: Match) -> Replay:
    return Replay(
        title=match.title,
        blurb=match.blurb,
        map=match.map,
        ruleset=match.rules.id,
        board=match.state.board,
        seats=match.seats,
        frames=match.frames,
    )
