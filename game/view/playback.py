"""Plays frames out over time: where each token is, and what floats above it."""

from collections import deque
from collections.abc import Callable, Iterator

from game.match import Frame
from game.view.beats import Beat, perform
from game.view.narration import Log, secret_of
from game.view.stage import Stage
from rules.engine.display import Snapshot
from rules.engine.events import Acted, Event


class Playback:
    def __init__(self, stage: Stage, log: Log, on_shown: Callable[[Frame], object]) -> None:
        """`on_shown` is called as each frame finishes, whether it was played or skipped."""
        self.stage = stage
        self.log = log
        self._on_shown = on_shown
        self._queue: deque[Frame] = deque()
        self._script: Iterator[Beat] | None = None
        self._beat = Beat(0)
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._script or self._queue)

    def add(self, frame: Frame) -> None:
        self._queue.append(frame)

    def jump(self, frames: list[Frame]) -> None:
        """Show the last of a fight's frames at once, as after a load, an undo or a seek."""
        self._queue.clear()
        if self._script:
            self.log.rewind(self.log.frames - 1)
        self._script, self._beat, self._elapsed = None, Beat(0), 0
        self.log.follow(frames)
        self.stage.clear()
        self.stage.show(frames[-1].snapshot, at_once=True)

    def skip(self) -> None:
        if self.busy:
            self.stage.silent = True
            self.update(float("inf"))
            self.stage.silent = False

    def update(self, dt: float) -> None:
        self._elapsed += dt
        while self.busy and self._elapsed >= self._beat.seconds:
            self._beat.pose(1)
            self._elapsed -= self._beat.seconds
            self._script = self._script or self._play(self._queue.popleft())
            if not (beat := next(self._script, None)):
                self._script = None
            self._beat = beat or Beat(0)
        if self.busy:
            self._beat.pose(self._elapsed / self._beat.seconds)
        else:
            self._elapsed = 0

    def _play(self, frame: Frame) -> Iterator[Beat]:
        stage = self.stage
        before: Snapshot = stage.snapshot
        self.log.begin(before, frame)
        for event in frame.events:
            self.log.add(event)
            secret = secret_of(event, before, frame.snapshot)
            if secret is None:
                _reveal(event, stage, frame.snapshot)
            if secret is None or secret in stage.viewers:
                yield from perform(event, stage, frame.snapshot)
        stage.show(frame.snapshot)
        self._on_shown(frame)


def _reveal(event: Event, stage: Stage, after: Snapshot) -> None:
    """Show a hidden fighter as it acts, if the action ends its hiding."""
    was = stage.tokens.get(event.who) if isinstance(event, Acted) else None
    if was and not stage.visible(was):
        for now in after.tokens:
            if now.id == was.id and not now.hidden:
                stage.change(now.id, hidden=False, at=now.at, facing=now.facing)
