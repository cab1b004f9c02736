"""The coach of one lesson: which step the player is at, and what to say about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.content.lessons import Script, Sign, Step
from game.match import Frame, Match
from game.scenes.fight.coach import ButtonSpec, Lesson
from game.scenes.tutorial.signs import PLAYER, News, holds
from game.scenes.tutorial.tasks import fulfils, task_of
from game.scenes.tutorial.wording import worded
from game.widgets import Span
from game.widgets.host import Host
from game.widgets.theme import colours
from rules.engine.commands import Command, CommandBatch
from rules.engine.events import Ended

_NOT_YET = "Not yet: the lesson's card says what to do"
_RINGED = "{switch} goes to what is ringed, and back."
_NO_NEWS = News()


class _Passed(NamedTuple):
    place: int
    frames: int
    """How long the fight was when that step was done. An undo to before then brings it back."""


class Tutor:
    def __init__(
        self,
        script: Script,
        match: Match,
        host: Host,
        on_skip: Callable[[], object],
        on_done: Callable[[], Sequence[ButtonSpec]],
    ) -> None:
        """`on_done` is called when the last step is done, and gives the ways on from there."""
        self.script, self.match, self.host = script, match, host
        self.place = 0
        self._on_skip, self._on_done = on_skip, on_done
        self._ways_on: Sequence[ButtonSpec] = ()
        self._shot = match.rules.snapshot(match.state)
        self._frames = 0
        self._trail: list[_Passed] = []
        self._looking_back = 0
        self._fight_over = False
        self._task = task_of(self.step, script, match, self._shot)
        self._said: tuple[object, Lesson] | None = None

    @property
    def step(self) -> Step:
        return self.script.steps[self.place]

    @property
    def done(self) -> bool:
        return self._fight_over or bool(self._ways_on)

    # Following the fight

    def see(self, match: Match, frame: Frame) -> None:
        self._shot, self._frames = frame.snapshot, len(match.frames)
        self._fight_over |= any(isinstance(event, Ended) for event in frame.events)
        # The first turn's beginning is none of the player's doing.
        opening = frame is match.frames[1]
        self._judge(News(() if opening else frame.events))

    def see_unfolded(self) -> None:
        self._judge(News(unfolded=True))

    def objection(self, command: Command) -> str:
        if self.done:
            return ""
        if not fulfils(command, self._task, self.match):
            return _NOT_YET
        last = command.commands[-1] if isinstance(command, CommandBatch) else command
        if self.step.option and last != self.match.rules.end_turn(self.match.state):
            for option in self.match.rules.options(self.match.state, last):
                if option.key == self.step.option and option.value == option.choices[0][0]:
                    return f"This step is about {option.name}: choose the attack, and switch it on."
        return ""

    def _holds(self, sign: Sign, news: News = _NO_NEWS) -> bool:
        return holds(sign, self.match.state.board, self._shot, news, self.step.actor)

    def _is_met(self, news: News) -> bool:
        target = None if self.step.light is None else self._shot.tokens[self.step.light]
        felled = bool(target and target.out and target.side != PLAYER)
        return felled or any(self._holds(sign, news) for sign in self.step.until)

    def _judge(self, news: News) -> None:
        while not self.done and self._is_met(news):
            self._move_on()
            news = _NO_NEWS
        if not self.done and self.step.needs and not self._holds(self.step.needs):
            self._go_back()
        self._task = task_of(self.step, self.script, self.match, self._shot)

    def _move_on(self) -> None:
        self._looking_back = 0
        if self.place + 1 < len(self.script.steps):
            self._trail.append(_Passed(self.place, self._frames))
            self.place += 1
        else:
            self._ways_on = self._on_done()

    def _go_back(self) -> None:
        self.place, self._looking_back = self._trail.pop().place, 0

    def _follow_undo(self) -> None:
        frames = self.match.frames
        self._shot, self._frames = frames[-1].snapshot, len(frames)
        while self._trail and self._trail[-1].frames > self._frames:
            self._go_back()
        self._judge(_NO_NEWS)

    # What to show

    def lesson(self, match: Match) -> Lesson:
        if len(match.frames) < self._frames:
            self._follow_undo()
        state = self.place, self._looking_back, self._fight_over, self.done, self._task
        inputs = state, self.host.device, dict(self.host.keys), colours.gold
        if not self._said or self._said[0] != inputs:
            words = self._closing_words() if self.done else self._compose()
            self._said = inputs, replace(words, aim=self._aim)
        return self._said[1]

    @property
    def _aim(self) -> str:
        """A count of fallen enemies would mislead, since no lesson asks for them all."""
        goal = self.script.fight.goal
        return "" if goal.zone else goal.text

    def _words(self, text: str) -> list[Span]:
        return worded(text, self.host, self.match.rules.id)

    def _closing_words(self) -> Lesson:
        words = Lesson("Remember", self._words(self.script.recap), caption="Lesson done")
        if self._fight_over:  # the result screen shows the words, and has the buttons
            return replace(words, controls=frozenset())
        return replace(words, widget="lesson.0", buttons=self._ways_on)

    def _compose(self) -> Lesson:
        place = self._trail[-self._looking_back].place if self._looking_back else self.place
        step, task = self.script.steps[place], self._task
        plain = Lesson(
            step.title,
            self._words(step.text),
            caption=f"Step {place + 1} of {len(self.script.steps)}",
            buttons=self._buttons(),
            controls=frozenset((*self.step.shows, *(f"offer.{id}" for id in task.uses))),
        )
        if self._looking_back:
            return plain
        by_keys = [step.by_keys, _RINGED if task.ring else ""] * (self.host.device != "mouse")
        return replace(
            plain,
            task=self._words(task.text),
            footnote=self._words(" ".join(filter(None, by_keys))),
            widget=task.ring,
            hexes=task.hexes,
            actor=task.actor,
            option=step.option,
        )

    def _buttons(self) -> list[ButtonSpec]:
        ways: list[ButtonSpec] = [
            ("Next", partial(self._look, -1))
            if self._looking_back
            else ("Skip lesson", self._on_skip)
        ]
        if self._looking_back < len(self._trail):
            ways.append(("Read last", partial(self._look, 1)))
        return ways

    def _look(self, back: int) -> None:
        self._looking_back += back
