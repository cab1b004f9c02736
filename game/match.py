"""One fight as the application holds it: all that a save or a replay needs."""

from typing import Annotated, Any, Literal, Protocol, TypeAlias

from msgspec import Meta, Struct, structs

from game.saves.envelope import Header
from rules.board.terrain import Board
from rules.engine.bonus import Bonus
from rules.engine.display import Snapshot
from rules.engine.events import Ended, Event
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


_Wins: TypeAlias = Annotated[int, Meta(ge=0, le=3)]
_Team: TypeAlias = Annotated[tuple[str, ...], Meta(min_length=1)]


class Series(Saved, frozen=True):
    """A hot-seat match of several bouts, as it stood when one of them began."""

    best_of: Literal[3, 5]
    wins: tuple[_Wins, _Wins]
    teams: tuple[_Team, _Team]
    """The fighters' ids. With the two switches, they are where the next bout's set-up starts."""
    crowd: bool
    even: bool

    @property
    def winner(self) -> int | None:
        return next((side for side in (0, 1) if 2 * self.wins[side] > self.best_of), None)

    def after(self, result: Ended | None) -> "Series":
        """A drawn bout counts for nobody, and is fought again."""
        winner = result.winner if result else None
        first, second = self.wins
        return structs.replace(self, wins=(first + (winner == 0), second + (winner == 1)))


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
    series: Series | None = None
    bonus: Bonus | None = None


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
