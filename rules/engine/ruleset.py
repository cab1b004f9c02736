"""All that the controller and the window know of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Self, TypeVar

from msgspec import Struct

from rules.board.hexes import Direction, Hex
from rules.board.terrain import Board
from rules.engine.commands import Command, Offer, Option
from rules.engine.dice import Dice
from rules.engine.display import Section, Snapshot
from rules.engine.events import Ended, Event
from rules.engine.forecast import Forecast
from rules.saved import Saved


class State(Saved, kw_only=True):
    """Plain data, dice included. A ruleset adds its own fields."""

    board: Board
    dice: Dice
    side: int = 0
    opener: int = 0
    round: int = 1
    result: Ended | None = None

    def copy(self) -> Self:
        raise NotImplementedError


class Route(Struct, frozen=True):
    """A walk, as it is previewed."""

    command: Command
    path: tuple[Hex, ...]
    facing: Direction
    cost: str
    uses_action_points: bool
    """Whether it eats into what could have paid for an action."""


@dataclass(frozen=True)
class Approach:
    """One way to deliver a command: from where, after which walk, and with what chances."""

    at: Hex
    route: Route | None
    label: str
    """What the position is worth, such as "flank -2"."""
    odds: Forecast
    """It may hold no more than the chances."""
    complete: Callable[[], Forecast] | None = field(default=None, compare=False)
    """Gives the whole forecast. That is slow, and wanted only for the way that is taken."""

    @cached_property
    def forecast(self) -> Forecast:
        return self.complete() if self.complete else self.odds


S = TypeVar("S", bound=State)


class Ruleset(ABC, Generic[S]):
    id: str
    state_type: type[S]

    @abstractmethod
    def start(self, state: S) -> list[Event]:
        """Begins the first turn of a fight that has only been laid out."""

    @abstractmethod
    def do(self, state: S, command: Command) -> list[Event]:
        """Carries a command out, or raises Refused and changes nothing."""

    @abstractmethod
    def why_not(self, state: S, command: Command) -> str | None: ...

    @abstractmethod
    def actors(self, state: S) -> list[int]:
        """The fighters that may be given a command now."""

    @abstractmethod
    def compelled(self, state: S) -> str | None:
        """The name of the urge that is in charge, when the computer must play the next command."""

    @abstractmethod
    def offers(self, state: S, actor: int) -> list[Offer]: ...

    @abstractmethod
    def options(self, state: S, command: Command) -> list[Option]: ...

    @abstractmethod
    def forecast(self, state: S, command: Command) -> Forecast:
        """For a command that is allowed as things stand."""

    @abstractmethod
    def routes(self, state: S, actor: int, *, swap: bool = False) -> dict[Hex, Route]:
        """Everywhere it can walk. `swap` pays from the other pool first."""

    @abstractmethod
    def approaches(self, state: S, command: Command, *, swap: bool = False) -> list[Approach]:
        """The places from which a command can reach its target this turn, best first."""

    @abstractmethod
    def face(self, actor: int, facing: Direction) -> Command: ...

    @abstractmethod
    def end_turn(self, state: S) -> Command: ...

    @abstractmethod
    def end_turn_warnings(self, state: S) -> list[str]:
        """What a player may regret on ending the turn now."""

    @abstractmethod
    def reach(self, state: S, who: int) -> list[Hex]:
        """The hexes that it can strike as it stands."""

    @abstractmethod
    def threat(self, state: S, who: int) -> set[Hex]:
        """The hexes that it could strike on its next turn."""

    @abstractmethod
    def snapshot(self, state: S) -> Snapshot: ...

    @abstractmethod
    def inspect(self, state: S, who: int) -> list[Section]: ...

    @abstractmethod
    def seen_by(self, state: S, side: int, dice: Dice) -> S:
        """A copy to think with: other dice, and nothing that the side cannot see."""

    def flaws(self, state: S) -> str | None:
        """What makes a state from outside unfit to play on, if anything. Extend this."""
        winner = state.result.winner if state.result else None
        if not {state.side, state.opener, winner or 0} <= {0, 1}:
            return "there is no such side"
        return None if 1 <= state.round < 10_000 else "there is no such round"
