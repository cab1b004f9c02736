"""The coach of one lesson: which step the player is at, and what to say about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.content.lessons import Script, Sign, Step
from game.match import Frame, Match
from game.scenes.fight.coach import ButtonSpec, Lesson
from game.scenes.tutorial.signs import PLAYER, holds
from game.scenes.tutorial.wording import worded
from game.widgets import Span
from game.widgets.host import Host
from game.widgets.theme import colours
from rules.board.hexes import Hex
from rules.engine.events import Ended, Event

_SPENT = "Not enough is left this turn. Choose End turn ({end_turn})."
_TOO_FAR = "It is too far for this turn. Walk nearer, or choose End turn ({end_turn})."
_GONE = "That cannot be done now, so skip this step."
_BUTTONS = "{switch} goes to the buttons, and back."


class Detour(NamedTuple):
    """What must be done before the step can be."""

    text: str
    ring: str
    actor: int | None = None


class Tutor:
    def __init__(
        self, script: Script, match: Match, host: Host, skip_lesson: Callable[[], object]
    ) -> None:
        self.script, self.match, self.host = script, match, host
        self.place = 0
        self._skip_lesson = skip_lesson
        self._shot = match.rules.snapshot(match.state)
        self._frames = 0
        self._trail: list[int] = []  # the steps that have been shown and left
        self._looking_back = 0
        self._skipped: set[int] = set()
        self._over = False
        self._detour: Detour | None = None
        self._said: tuple[object, Lesson] | None = None

    @property
    def step(self) -> Step:
        return self.script.steps[self.place]

    @property
    def at_last_step(self) -> bool:
        return self.place == len(self.script.steps) - 1

    # Following the fight

    def see(self, match: Match, frame: Frame) -> None:
        self._shot, self._frames = frame.snapshot, len(match.frames)
        self._over |= any(isinstance(event, Ended) for event in frame.events)
        # The first turn's beginning is none of the player's doing.
        opening = frame is match.frames[1]
        self._judge(() if opening else frame.events)

    def _holds(self, sign: Sign, events: Sequence[Event] = (), undid: bool = False) -> bool:
        return holds(sign, self.match.state.board, self._shot, events, undid)

    def _judge(self, events: Sequence[Event] = (), undid: bool = False) -> None:
        step = self.step
        if self._is_obsolete(step) or any(self._holds(sign, events, undid) for sign in step.until):
            self._move_on()
        elif step.needs and not self._holds(step.needs) and self._trail[-1] not in self._skipped:
            self.place, self._looking_back = self._trail.pop(), 0
        self._detour = self._find_detour()

    def _is_obsolete(self, step: Step) -> bool:
        """Whether the step is about a fighter who is already out."""
        named = (who for who in (step.light, step.actor) if who is not None)
        return not self.at_last_step and any(self._shot.tokens[who].out for who in named)

    def _move_on(self) -> None:
        self._trail.append(self.place)
        self._looking_back = 0
        self.place += 1
        while self._can_be_skipped(self.step):
            self.place += 1

    def _can_be_skipped(self, step: Step) -> bool:
        done_already = any(self._holds(sign) for sign in step.until)
        unfitting = step.only_if is not None and not self._holds(step.only_if)
        return done_already or unfitting or self._is_obsolete(step)

    def _find_detour(self) -> Detour | None:
        rules, state, step = self.match.rules, self.match.state, self.step
        if state.result or state.side != PLAYER or rules.compelled(state):
            return None
        actors = [who for who in rules.actors(state) if step.actor in (None, who)]
        offers = [offer for who in actors for offer in rules.offers(state, who)]
        usable = {offer.id: offer.command.actor for offer in offers if not offer.reason}
        for aside in self.script.asides:
            if aside.uses in usable and self._holds(aside.when):
                return Detour(aside.text, f"offer.{aside.uses}", usable[aside.uses])
        if step.zone and not step.uses:
            walks = {at for who in actors for at in rules.routes(state, who)}
            if not walks.intersection(state.board.zones[step.zone]):
                return Detour(_TOO_FAR, "end-turn")
        if step.uses and usable.keys().isdisjoint(step.uses):
            lost = step.needs and not self._holds(step.needs)
            known = any(offer.id in step.uses for offer in offers)
            return Detour(_SPENT, "end-turn") if known and not lost else Detour(_GONE, "lesson.0")
        return None

    # The player's buttons

    def skip(self) -> None:
        if self.at_last_step:
            self._skip_lesson()
            return
        self._skipped.add(self.place)
        self._move_on()
        self._detour = self._find_detour()

    def _look(self, back: int) -> None:
        self._looking_back += back

    # What to show

    def lesson(self, match: Match) -> Lesson:
        if len(match.frames) < self._frames:
            self._shot, self._frames = match.frames[-1].snapshot, len(match.frames)
            self._judge(undid=True)
        state = self.place, self._looking_back, self._over, self._detour, self._shot
        inputs = state, self.host.device, dict(self.host.keys), colours.gold
        if not self._said or self._said[0] != inputs:
            self._said = inputs, self._compose()
        return self._said[1]

    def _words(self, text: str) -> list[Span]:
        return worded(text, self.host, self.match.rules.id)

    def _compose(self) -> Lesson:
        if self._over:
            return Lesson("Remember", self._words(self.script.recap))
        place = self._trail[-self._looking_back] if self._looking_back else self.place
        step = self.script.steps[place]
        caption = f"Step {place + 1} of {len(self.script.steps)}"
        plain = Lesson(step.title, self._words(step.text), caption=caption, buttons=self._buttons())
        if self._looking_back:
            return plain
        task = self._detour.text if self._detour else step.task
        keys = f"{step.by_keys} {_BUTTONS}".strip() if self.host.device != "mouse" else ""
        ring = step.ring or (f"offer.{step.uses[0]}" if step.uses else "")
        return replace(
            plain,
            task=self._words(task),
            footnote=self._words(keys),
            widget=self._detour.ring if self._detour else ring,
            hexes=self._lit(step),
            actor=(self._detour or step).actor,
            option=step.option,
        )

    def _lit(self, step: Step) -> tuple[Hex, ...]:
        if step.light is not None:
            return (self._shot.tokens[step.light].at,)
        return self.match.state.board.zones[step.zone] if step.zone else ()

    def _buttons(self) -> list[ButtonSpec]:
        onward: ButtonSpec = ("Skip lesson" if self.at_last_step else "Skip step", self.skip)
        ways = [("Next", partial(self._look, -1)) if self._looking_back else onward]
        if self._looking_back < len(self._trail):
            ways.append(("Read last", partial(self._look, 1)))
        return ways
