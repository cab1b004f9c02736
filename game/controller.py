"""The turn controller: what the window needs of a match beyond its steps, such as undo."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from game.ai.danger import Danger
from game.ai.players import Foresight, Hint, Intent, Player, player_for
from game.ai.runner import Runner
from game.match import Frame, Match
from rules.board.hexes import Hex
from rules.engine.commands import Command, Refused
from rules.engine.display import Snapshot
from rules.engine.events import Cue, Event, Told, TurnBegan
from rules.engine.ruleset import State


class Controller:
    def __init__(self, match: Match, on_turn: Callable[[Match], None] | None = None) -> None:
        """Starts the match if it has not begun. `on_turn` is called as each turn begins."""
        self.match = match
        self.rules = match.rules
        self._on_turn = on_turn
        self._undo: list[State] = []
        self._no_undo = "Nothing to undo"
        begun = bool(match.frames)
        self._runner = Runner(match)
        if not begun:
            self._report(match.frames[-1])

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def snapshot(self) -> Snapshot:
        return self.match.frames[-1].snapshot

    @property
    def computer_to_play(self) -> bool:
        state = self.state
        by_computer = self.match.seats[state.side].ai or self.rules.compelled(state)
        return state.result is None and bool(by_computer)

    @property
    def hot_seat(self) -> bool:
        return all(seat.ai is None for seat in self.match.seats)

    def send(self, command: Command) -> Frame:
        """Raises Refused, and changes nothing, if the rules do not allow it."""
        before = None if self.computer_to_play else self.state.copy()
        _, events = self._runner.run(command)
        if before is None or (reason := _why_final(before, self.state, events)):
            self._undo.clear()
            self._no_undo = reason if before else "Nothing to undo"
        else:
            self._undo.append(before)
        return self._report(self.match.frames[-1])

    def why_no_undo(self) -> str | None:
        return None if self._undo else self._no_undo

    def undo(self) -> None:
        if reason := self.why_no_undo():
            raise Refused(reason)
        self.match.state = self._undo.pop()
        self.match.frames.pop()

    def think(self) -> Command:
        """The computer's next command. It changes nothing, so it may run on another thread."""
        return self._runner.think()

    def hint(self, actor: int) -> Hint:
        return player_for(self.rules, "hard").hint(self.seen(), actor)

    def intents(self) -> list[Intent]:
        """What each enemy of the side to play looks set to do next."""
        return self.opponent.intents(self.seen())

    def foresee(self, who: int | None, steps: Iterable[Command] = ()) -> Foresight:
        """What is coming to a fighter, or to all on the side to play, after those commands.

        Against a person it is the worst that could come, with only the intents that are no secret.
        """
        rules, state = self.rules, self.seen()
        for step in steps:
            if not rules.why_not(state, step):
                rules.do(state, step)
        tokens = rules.snapshot(state).tokens
        team = [one.id for one in tokens if one.side == state.side and not one.out]
        asked = [id for id in team if who in (None, id)]
        if state.result:
            return Foresight([], dict.fromkeys(asked, Danger(exact=True)))
        seen = self.opponent.foresee(rules, state, asked, worst=self.hot_seat)
        shown = [one for one in seen.intents if tokens[one.who].read or not self.hot_seat]
        return Foresight(shown, seen.dangers)

    def exposure(self, who: int, hexes: Collection[Hex]) -> dict[Hex, int]:
        """How many enemies could strike a fighter on each of those hexes."""
        return self.opponent.exposure(self.rules, self.seen(), who, hexes)

    @property
    def opponent(self) -> Player[Any]:
        """Who plays against the side to play."""
        return self._runner.opponent_of(self.state.side)

    def seen(self) -> State:
        """A copy of the fight, as the side to play sees it."""
        return self._runner.seen_by(self.state.side)

    def _report(self, frame: Frame) -> Frame:
        if self._on_turn and any(isinstance(event, TurnBegan) for event in frame.events):
            self._on_turn(self.match)
        return frame


def _why_final(before: State, after: State, events: list[Event]) -> str:
    """Why a command cannot be taken back, if it cannot."""
    if after.result or any(isinstance(event, TurnBegan) for event in events):
        return "Nothing to undo"
    if after.dice.rolls != before.dice.rolls:
        return "Dice have been rolled"
    if any(isinstance(event, Told) and event.cue is Cue.REVEAL for event in events):
        return "Something hidden has been revealed"
    return ""
