"""Watching a fight again: play, step and scrub."""

from collections.abc import Callable
from functools import partial

from game.match import Replay
from game.scenes.fight.banner import banner
from game.scenes.fight.board_scene import BoardScene
from game.scenes.fight.inspector import summary_panel
from game.scenes.timeline import Timeline, landmarks
from game.widgets import Action, Button, Column, Label, Memo, Panel, Row, Widget, theme
from rules.engine.events import TurnBegan

_BRIEF_HEIGHT = 190
_SPEEDS = (1.0, 2.0, 4.0, 0.5)


class ReplayScene(BoardScene):
    def __init__(self, replay: Replay, start: int = 1) -> None:
        seen = replay.frames[:start]
        super().__init__(replay.map, replay.board, replay.seats, seen, replay.ruleset)
        self.replay = replay
        self.place = len(seen) - 1
        """The frame that is showing, or being played."""
        self.playing = True
        self.speed = 1.0
        self._landmarks = landmarks(replay.frames, self.stage.home)
        self._last = len(replay.frames) - 1
        self._turns = [
            index
            for index, frame in enumerate(replay.frames)
            if any(isinstance(event, TurnBegan) for event in frame.events)
        ]

    @property
    def pace(self) -> float:
        return self.speed

    def change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def advance(self) -> None:
        if self.playing and not self.playback.busy:
            self._play_next()

    def _play_next(self) -> None:
        if self.place < self._last:
            self.place += 1
            self.playback.add(self.replay.frames[self.place])
        else:
            self.playing = False
        self.refresh()

    def toggle(self) -> None:
        if not self.playing and self.place == self._last:
            self.seek(0)
        self.playing = not self.playing

    def step(self) -> None:
        self.playing = False
        self.playback.skip()
        self._play_next()

    def seek(self, place: float) -> None:
        self.playing = False
        self.place = max(0, min(self._last, round(place)))
        self.show(self.replay.frames[: self.place + 1])

    def _step_back(self) -> None:
        self.seek(self.place - 1)

    def _turn(self, way: int) -> None:
        beyond = [index for index in self._turns[::way] if (index - self.place) * way > 0]
        self.seek(beyond[0] if beyond else self._last * (way > 0))

    def on_action(self, action: Action) -> bool:
        moves: dict[Action, Callable[[], None]] = {
            Action.LEFT: self._step_back,
            Action.RIGHT: self.step,
            Action.UP: partial(self._turn, -1),
            Action.DOWN: partial(self._turn, 1),
            Action.CONFIRM: self.toggle,
            Action.END_TURN: self.toggle,
        }
        if action not in moves:
            return super().on_action(action)
        moves[action]()
        self.refresh()
        return True

    def build(self) -> Widget:
        stage, shot = self.stage, self.stage.snapshot
        leave = Button("Back", self.back, icon="back", kind="flat", key="back")
        top = Memo(
            (shot.round, shot.side, shot.goal, shot.warning),
            partial(banner, self.replay.title, stage, stage.sides[shot.side], leave),
        )
        pointed = stage.token_at(self.cursor)
        about = (
            Column([summary_panel(pointed, stage, self.ruleset)], height=_BRIEF_HEIGHT)
            if pointed
            else None
        )
        side = Column([about, Label("Log", theme.HEADING), self.log.widget()], gap=4)
        controls = Memo((self.place, self.playing, self.speed), self._controls, key="controls")
        return self.lay_out(top, Column([controls], padding=8), side)

    def _controls(self) -> Widget:
        icon, label = ("pause", "Pause") if self.playing else ("play", "Play")
        parts = [
            Button("", self._step_back, icon="step-back", key="step-back", tip="Back (Left)"),
            Button(label, self.toggle, icon=icon, kind="primary", key="play", width=104),
            Button("", self.step, icon="step-forward", key="step", tip="Forward (Right)"),
            Timeline(
                self.place,
                self.seek,
                high=self._last,
                step=1,
                landmarks=self._landmarks,
                key="scrub",
                grow=1,
                tip="Numbers are rounds, and crosses are falls. Up and Down go a whole turn.",
            ),
            Button(f"Speed {self.speed:g}×", self.change_speed, key="speed", width=112),
        ]
        return Panel(Row(parts), padding=(14, 10))
