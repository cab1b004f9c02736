"""All that the controller and the window know of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct

from rules.board.hexes import DIRECTIONS, Direction, Hex
from rules.board.terrain import Board
from rules.engine.briefing import Briefing
from rules.engine.commands import Aim, Command, CommandBatch, Offer, Option, Refused
from rules.engine.dice import Dice
from rules.engine.display import Section, Snapshot
from rules.engine.events import Cue, Ended, Event, Told
from rules.engine.forecast import Forecast
from rules.saved import Saved


class Someone(Protocol):
    """A fighter, in any ruleset."""

    @property
    def id(self) -> int: ...


_BETWEEN_ROUNDS = ("dawn", "ward-safe", "ground-held")


class State(Saved, kw_only=True):
    """Plain data, dice included. A ruleset adds its own fields."""

    board: Board
    dice: Dice
    side: int = 0
    opener: int = 0
    round: int = 1
    result: Ended | None = None
    log: list[Event] = []
    """The events of the command being carried out; empty between commands."""

    @property
    def rounds_played(self) -> int:
        """`round`, less the one that a fight never begins if it ends between two."""
        between = self.result is not None and self.result.reason in _BETWEEN_ROUNDS
        return max(1, self.round - between)

    def copy(self) -> Self:
        """A twin that shares nothing changeable, with an empty log."""
        raise NotImplementedError

    def tell(
        self,
        who: Someone | None,
        what: str,
        cue: Cue = Cue.NONE,
        *,
        other: Someone | None = None,
        amount: int = 0,
        things: tuple[str, ...] = (),
        cause: str = "",
    ) -> None:
        """Logs a `Told` event. `what` is the id of a sentence in assets/text."""
        ids = [None if one is None else one.id for one in (who, other)]
        self.log.append(
            Told(ids[0], what, cue, other=ids[1], amount=amount, things=things, cause=cause)
        )

    def take_events(self) -> list[Event]:
        """Empties the log, and gives what it held."""
        events, self.log = self.log, []
        return events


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
    first: tuple[Command, ...] = ()
    """What is done between the walk and the command, to afford it."""
    top_up: str = ""
    """What that costs, such as "2 Focus"."""

    @cached_property
    def forecast(self) -> Forecast:
        return self.complete() if self.complete else self.odds


S = TypeVar("S", bound=State)


class Ruleset(ABC, Generic[S]):
    """One game's rules. It keeps nothing itself: all of a fight is in the state.

    Only `seat`, `start` and `do` change a state. Every other method leaves it and its dice as
    it found them, and gives the same answer for equal states. A fighter's id is the `id` of its
    token, and never changes. Text that a method returns is for showing, never for comparing.
    """

    id: str
    """Saves and scenarios name the ruleset by it."""
    state_type: type[S]
    """A save's state is decoded as this."""

    # Playing.

    def seat(self, state: S, levels: Sequence[str | None]) -> None:
        """Notes each side's computer level, or None for a person, before play starts or resumes.

        It is for rules that run some fighters themselves, as Broken World's GM does.
        """

    def playable(self, state: S, side: int) -> bool:
        """Whether a person in that side's seat would have anyone to command."""
        return True

    @abstractmethod
    def start(self, state: S) -> list[Event]:
        """Begins the first turn of a fight that has only been laid out. It is called once."""

    @abstractmethod
    def do(self, state: S, command: Command) -> list[Event]:
        """Carries a command out, and gives what happened, in order.

        It raises Refused, and changes nothing, exactly when `why_not` has a reason. A new turn
        is announced by `TurnBegan`; the end by `Ended`, which is also kept as `state.result`.
        """

    @abstractmethod
    def why_not(self, state: S, command: Command) -> str | None:
        """The reason, in a player's words, that `do` would refuse; None if it would not.

        It answers for any command of `command_types`, whatever its fields hold.
        """

    def carry_out(self, state: S, command: Command) -> tuple[list[Command], list[Event]]:
        """`do`, for a command or a batch. Gives the commands that were done, and their events.

        A batch is refused if its first step is. After that, a surprise only cuts it short.
        """
        if not isinstance(command, CommandBatch):
            return [command], self.do(state, command)
        if not command.commands:
            raise Refused("The batch is empty")
        turn = state.side, self.compelled(state)
        done: list[Command] = []
        events: list[Event] = []
        for step in command.commands:
            if done and ((state.side, self.compelled(state)) != turn or self.why_not(state, step)):
                break
            events += self.do(state, step)
            done.append(step)
        return done, events

    # What may be done.

    @abstractmethod
    def command_types(self) -> list[type[Command]]:
        """Every kind of command that `do` takes. No two have the same id."""

    @abstractmethod
    def actors(self, state: S) -> list[int]:
        """The fighters that may be given a command now. With none, only `end_turn` may be."""

    @abstractmethod
    def compelled(self, state: S) -> str | None:
        """When the computer must play the next command, the name of whatever is in charge.

        That is a Mask's urge, or the GM. None when the side to play chooses for itself.
        """

    @abstractmethod
    def offers(self, state: S, actor: int) -> list[Offer]:
        """The menu of one of `actors`, with what it cannot do at present and the reason.

        Walking and turning are not in it: see `routes` and `face`. An offer's command has its
        usual options and is not aimed; `command.at(target)` aims it at one of `targets`, which
        may take a walk or a top-up first: see `approaches`.
        """

    def legal(self, state: S) -> list[Command]:
        """Every command that `do` would take now, each once and with its usual options.

        The order is fixed, and ending the turn comes first. It is empty only once the fight is
        over. `options` gives the variations of each.
        """
        if state.result:
            return []
        found = [self.end_turn(state)]
        for actor in self.actors(state):
            for offer in self.offers(state, actor):
                if offer.reason is None:
                    aimed = [offer.command.at(target) for target in offer.targets]
                    found += [offer.command] if offer.aim is Aim.NOTHING else aimed
            found += [route.command for route in self.routes(state, actor).values()]
            found += [self.face(actor, facing) for facing in DIRECTIONS]
        return [one for one in dict.fromkeys(found) if not self.why_not(state, one)]

    @abstractmethod
    def options(self, state: S, command: Command) -> list[Option]:
        """The choices within an offer's command, as it is set now; there may be none.

        `command.choose(key, value)` takes one. That can bring further options, and can make the
        command unaffordable, so ask this and `why_not` again.
        """

    @abstractmethod
    def forecast(self, state: S, command: Command) -> Forecast:
        """What an offer's command is likely to do. `why_not` must have passed it.

        Its chances are the ones that `do` rolls, and it names nobody whom the actor cannot see.
        """

    @abstractmethod
    def routes(self, state: S, actor: int, *, swap: bool = False) -> dict[Hex, Route]:
        """The best walk to each hex that the actor can get to now.

        `swap` pays from the other pool first, in a ruleset that has two.
        """

    def why_no_route(self, state: S, actor: int, to: Hex) -> str:
        """Why a hex is not among `routes`, in a player's words."""
        return "There is no way there this turn"

    @abstractmethod
    def approaches(self, state: S, command: Command, *, swap: bool = False) -> list[Approach]:
        """The places from which an aimed command can reach its target this turn, best first.

        One with no route is where the actor stands. It is empty if there is no way.
        """

    @abstractmethod
    def face(self, actor: int, facing: Direction) -> Command:
        """The command to turn on the spot. It may not be allowed."""

    @abstractmethod
    def end_turn(self, state: S) -> Command:
        """The command that passes play on. It is allowed until the fight is over."""

    @abstractmethod
    def end_turn_warnings(self, state: S) -> list[str]:
        """What a player may regret on ending the turn now, a sentence each."""

    # What is shown.

    @abstractmethod
    def reach(self, state: S, who: int) -> list[Hex]:
        """The hexes that a fighter of either side can strike as it stands."""

    @abstractmethod
    def threat(self, state: S, who: int) -> set[Hex]:
        """The hexes that a fighter of either side could strike on its next turn."""

    @abstractmethod
    def snapshot(self, state: S) -> Snapshot:
        """All that the board shows, sharing nothing changeable with the state.

        It has a token for every fighter, in order of id. Hidden ones are marked, not left out.
        """

    @abstractmethod
    def inspect(self, state: S, who: int) -> list[Section]:
        """A fighter's sheet, as things stand."""

    def briefing(self, state: S) -> Briefing:
        """What to say before the first move of a fight that has only been laid out."""
        return Briefing()

    @abstractmethod
    def seen_by(self, state: S, side: int, dice: Dice) -> S:
        """A copy to think with: those dice, and nothing that the side cannot see."""

    def validate(self, state: S) -> str | None:
        """What makes a state from a file unfit to play on, if anything. Extend this.

        Its types have been checked. If this passes, no other method may crash on it.
        """
        winner = state.result.winner if state.result else None
        if not {state.side, state.opener, winner or 0} <= {0, 1}:
            return "there is no such side"
        return None if 1 <= state.round < 10_000 else "there is no such round"
