"""Plays frames out over time: where each token is, and what floats above it."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from game.match import Frame
from game.view.beats import Script
from game.view.narration import Log, secret_of
from game.view.stage import Stage
from rules.engine.display import Snapshot
from rules.engine.events import Acted, Event

_RERUN_PAUSE = 0.45  # seconds to take in the board, before and after frames are played again


class Playback:
    def __init__(self, stage: Stage, log: Log, on_shown: Callable[[Frame], object]) -> None:
        """`on_shown` is called as each frame finishes, whether it was played or skipped."""
        self.stage = stage
        self.log = log
        self._on_shown = on_shown
        self._queue: deque[Frame] = deque()
        self._script: Iterator[float] | None = None
        self._wait = 0.0
        self._logging = False  # the log holds part of a frame

    @property
    def busy(self) -> bool:
        return bool(self._script or self._queue)

    def add(self, frame: Frame) -> None:
        self._queue.append(frame)

    def jump(self, frames: list[Frame]) -> None:
        """Show the last of a fight's frames at once, as after a load, an undo or a seek."""
        self._queue.clear()
        if self._logging:
            self.log.rewind(self.log.frames - 1)
        self._script, self._wait, self._logging = None, 0, False
        self.log.follow(frames)
        self.stage.clear()
        self.stage.show(frames[-1].snapshot, at_once=True)

    def rerun(self, before: Snapshot, frames: Sequence[Frame]) -> None:
        """Play frames again from `before`, and come back. The log and `on_shown` hear nothing."""
        self.skip()
        self._script = self._rerun(before, frames, self.stage.snapshot)

    def skip(self) -> None:
        if self.busy:
            self.stage.silent = True
            self.update(float("inf"))
            self.stage.silent = False
            self.stage.settle()

    def update(self, dt: float) -> None:
        self._wait -= dt
        while self.busy and self._wait <= 0:
            self._script = self._script or self._play(self._queue.popleft())
            seconds = next(self._script, None)
            if seconds is None:
                self._script = None
            self._wait += seconds or 0
        if not self.busy:
            self._wait = 0

    def _play(self, frame: Frame) -> Iterator[float]:
        before = self.stage.snapshot
        self.log.begin(before, frame)
        self._logging = True
        yield from play_frame(self.stage, frame, self.log.add)
        self._logging = False
        self._on_shown(frame)

    def _rerun(self, before: Snapshot, frames: Sequence[Frame], now: Snapshot) -> Iterator[float]:
        self.stage.clear()
        self.stage.show(before, at_once=True)
        yield _RERUN_PAUSE
        for frame in frames:
            yield from play_frame(self.stage, frame)
        yield _RERUN_PAUSE
        self.stage.show(now, at_once=True)


def play_frame(
    stage: Stage, frame: Frame, on_event: Callable[[Event], object] = lambda event: None
) -> Iterator[float]:
    """Take the stage through a frame, yielding the seconds to wait between its steps."""
    before, script = stage.snapshot, Script(stage, frame)
    for index, event in enumerate(frame.events):
        on_event(event)
        secret = secret_of(event, before, frame.snapshot)
        if secret is None:
            _reveal(event, stage, frame.snapshot)
        if secret is None or secret in stage.viewers:
            yield from script.beats(index)
    yield from script.close()
    stage.show(frame.snapshot)


def _reveal(event: Event, stage: Stage, after: Snapshot) -> None:
    """Show a hidden fighter as it acts, if the action ends its hiding."""
    was = stage.tokens.get(event.who) if isinstance(event, Acted) else None
    if was and not stage.visible(was):
        for now in after.tokens:
            if now.id == was.id and not now.hidden:
                stage.change(now.id, hidden=False, at=now.at, facing=now.facing)
                stage.puppets[now.id].place = stage.place(now.at)
