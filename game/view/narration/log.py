"""The lines of a fight so far. Each appears once its last event has been played."""

from collections import deque
from collections.abc import Sequence
from itertools import chain

from game.match import Frame
from game.view import wording
from game.view.narration.cast import Cast
from game.view.narration.line import Line, Weight
from game.view.narration.passages import Passage, is_threat, passages
from game.view.narration.sentences import line_of
from game.view.narration.workings import workings
from rules.engine.display import Snapshot
from rules.engine.events import Ended, Event, TurnBegan


class Log:
    def __init__(self, sides: Sequence[str], ruleset: str, player: int | None = None) -> None:
        self.lines: list[Line] = []
        self.edits = 0
        self._sides, self._ruleset, self._player = sides, ruleset, player
        self._starts: list[int] = []  # each frame's first line
        self._waiting: deque[Line] = deque()
        self._played = 0  # events of the present frame

    @property
    def frames(self) -> int:
        return len(self._starts)

    def rewind(self, frames: int) -> None:
        if frames < self.frames:
            del self.lines[self._starts[frames] :], self._starts[frames:]
            self._waiting.clear()
            self.edits += 1

    def follow(self, frames: Sequence[Frame]) -> None:
        """Tell exactly these frames, keeping what is told already."""
        self.rewind(len(frames))
        for index in range(self.frames, len(frames)):
            self.begin(frames[max(0, index - 1)].snapshot, frames[index])
            for event in frames[index].events:
                self.add(event)

    def begin(self, before: Snapshot, frame: Frame) -> None:
        cast = Cast(before, frame.snapshot, self._ruleset)
        found = passages(frame.events, before, frame.snapshot)
        self._waiting = deque()
        for passage in found:
            self._waiting.append(self._line(passage, cast))
        self._starts.append(len(self.lines))
        self._played = 0

    def add(self, event: Event) -> None:
        """The frame's next event is being played."""
        self._played += 1
        while self._waiting and self._waiting[0].events.stop <= self._played:
            self.lines.append(self._waiting.popleft())
            self.edits += 1

    def _line(self, passage: Passage, cast: Cast) -> Line:
        match lead := passage.events[0]:
            case TurnBegan():
                line = Line(f"Round {lead.round} · {self._sides[lead.side]}", Weight.HEADING, lead)
            case Ended():
                words = wording.ending(lead, lost=wording.is_defeat(lead, self._player))
                line = Line(words, Weight.HEADING, lead, good_for=lead.winner)
            case _:
                line = line_of(passage, cast, chain(self.lines, self._waiting))
                bare = passage.only_walks or is_threat(lead)
                line.workings += () if bare else tuple(workings(passage, cast))
        line.secret, line.frame = passage.secret, self.frames
        line.events = range(passage.places[0], passage.places[-1] + 1)
        return line
