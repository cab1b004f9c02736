"""The flow of a fight: who acts next, the hand-over, the computer's turn, saving and the end."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self

from game.controller import Controller
from game.disk.errors import FileError
from game.match import Frame, Match
from game.saves import slots
from game.scenes.fight.board_scene import BoardScene
from game.scenes.fight.briefing import brief, briefing_card
from game.scenes.fight.coach import Coach, Lesson, OnFinish
from game.scenes.fight.thinker import BackgroundTask
from game.scenes.fight.tips import Tips, tip_card
from game.scenes.result import ResultScene
from game.view.narration import Line
from game.view.narration.rewatch import excerpt
from game.view.stage import Announcement
from game.widgets import Column, Row, Widget
from rules.engine.commands import Command, Refused

_PACE_PER_FIGHTER, _MAX_PACE = 0.1, 1.8


class TurnScene(BoardScene):
    """Plays a match up to each point at which a person must decide."""

    def __init__(
        self, match: Match, coach: Coach | None, on_finish: OnFinish | None, autosave: bool
    ) -> None:
        fresh = not match.frames
        self.match, self.coach, self.on_finish = match, coach, on_finish
        self.autosaves = autosave
        self._save_due = fresh
        self.controller = Controller(match, lambda _: setattr(self, "_save_due", True))
        seen = match.frames[:1] if fresh else match.frames
        super().__init__(match.map, match.state.board, match.seats, seen, match.rules.id)
        for frame in match.frames[len(seen) :]:
            self.playback.add(frame)
        people = frozenset(side for side, seat in enumerate(match.seats) if not seat.ai)
        if people:
            self.stage.viewers = frozenset() if self.controller.hot_seat else people
        self._move_task = BackgroundTask[Command]()
        self._skipping = self._just_shown = False
        self._awaiting_person = False  # a person has been asked what to do, and has not yet said
        self._was_waiting_for: tuple[str, bool] | None = None
        self._fresh, self._briefing_due = fresh, False
        self.tips: Tips | None = None
        self.log.on_watch = self.watch_again
        if coach:
            self.log.on_unfold = coach.see_unfolded
            self.camera.fits_whole = True

    def with_guidance(self) -> Self:
        """For a real fight: it opens with a briefing, and explains rules as they come up."""
        if not all(seat.ai for seat in self.match.seats):
            self._briefing_due, self.tips = self._fresh, Tips(self.ruleset)
        return self

    def on_enter(self) -> None:
        super().on_enter()
        if self._briefing_due:
            self._briefing_due = False
            self.open_briefing()

    def open_briefing(self) -> None:
        said = brief(self.match, self.match.frames[0].snapshot, self.stage.home)
        self.ui.open(partial(briefing_card, self.match, said, self.ui.close))

    def watch_again(self, line: Line) -> None:
        if self._awaiting_person:
            self.playback.skip()
            before, frame = excerpt(line, self.match.frames)
            self.playback.rerun(before, [frame])

    @property
    def _tip_waits(self) -> bool:
        """A great moment's ribbon is wide enough to run under a tip."""
        ribbons = (one for one in self.stage.flourishes if isinstance(one, Announcement))
        return bool(self.tips and self.tips.showing) and any(one.face for one in ribbons)

    def panel_inputs(self) -> object:
        return super().panel_inputs(), self._tip_waits

    def over_board(self) -> Widget | None:
        if not (self.tips and self.tips.showing) or self._tip_waits:
            return None
        self.tips.unseen = False
        card = tip_card(self.tips.showing, self.ruleset, self.tips.dismiss)
        return Row([Column([card])], padding=8, justify="end", align="start")

    def _show_a_tip(self) -> None:
        if self.tips and self.app.settings.tips:
            with suppress(FileError):  # all that is lost is that it will be shown again
                self.tips.show_next()

    def offer_tip(self, id: str) -> None:
        """Shows it now, unless it has been seen or another is up."""
        if self.tips and not self.tips.showing:
            self.tips.bring_up(id)
            self._show_a_tip()

    def on_turn_ready(self, person: bool) -> None:
        """The board has caught up with the fight, and a person or the computer is to act."""

    def hand_over(self, on_close: Callable[[], object]) -> None:
        raise NotImplementedError

    @property
    def lesson(self) -> Lesson | None:
        return self.coach.lesson(self.match) if self.coach else None

    @property
    def waiting_for(self) -> tuple[str, bool]:
        """What to say while no person is to act, and whether an urge is the reason."""
        state, rules = self.match.state, self.match.rules
        if (urge := rules.compelled(state)) and (actors := rules.actors(state)):
            return f"{urge} has taken hold of {self.stage.tokens[actors[0]].name}", True
        if state.result and not self.match.seats[self.stage.snapshot.side].ai:
            return "The fight is ending", False
        return f"{self.stage.sides[self.stage.snapshot.side]} to play", False

    @property
    def pace(self) -> float:
        """How much faster animations play: the more fighters the computer moves, the faster."""
        shot = self.stage.snapshot
        if not self.match.seats[shot.side].ai:
            return 1
        fighters = sum(token.side == shot.side and not token.out for token in shot.tokens)
        return min(_MAX_PACE, 1 + fighters * _PACE_PER_FIGHTER)

    def on_shown(self, frame: Frame) -> None:
        if self.coach:
            self.coach.see(self.match, frame)
        if self.tips:
            self.tips.see(frame, self.stage.viewers)
        self._just_shown = True
        # Most of the computer's moves change no panel, and `panel_inputs` finds those that do.
        waiting = self.waiting_for if self.controller.computer_to_play else None
        if self.coach or not waiting or waiting != self._was_waiting_for:
            super().on_shown(frame)
        self._was_waiting_for = waiting

    def play(self, command: Command) -> None:
        """Raises Refused if the rules, or the lesson, do not allow it."""
        by_person = not self.controller.computer_to_play
        if self.coach and by_person and (objection := self.coach.objection(command)):
            raise Refused(objection)
        self.playback.add(self.controller.send(command))
        if self.tips and self._awaiting_person and not self.tips.unseen:
            self.tips.dismiss()
        self._awaiting_person = False
        if self.match.state.result:
            self.app.autosave(lambda: slots.finish(self.match))

    def skip_computer_turn(self) -> None:
        """Plays the rest of the computer's turn without animations."""
        self._skipping = True
        self.catch_up()

    def catch_up(self) -> None:
        self.playback.skip()
        self._advance()

    def rewind(self) -> None:
        self.show(self.match.frames)
        self._awaiting_person = False
        self._advance()

    def advance(self) -> None:
        # A person's panels are slow to build, so they wait for the frame after an animation's last.
        waits = self._just_shown and not self.controller.computer_to_play
        self._just_shown = False
        if not (self.ui.modal or self.playback.busy or waits):
            self._advance()

    def _advance(self) -> None:
        controller, state = self.controller, self.match.state
        if state.result:
            self._finish()
        elif controller.hot_seat and self.stage.viewers != {state.side}:
            self._change_seats()
        elif controller.computer_to_play:
            self._play_computer()
        elif not self._awaiting_person:
            self._awaiting_person, self._skipping = True, False
            self._autosave()
            self._show_a_tip()
            self.on_turn_ready(person=True)

    def _change_seats(self) -> None:
        def sit_down() -> None:
            self.stage.viewers = frozenset({self.match.state.side})
            self._advance()

        self._autosave()
        self.on_turn_ready(person=False)
        self.stage.viewers = frozenset()
        self.stage.clear()
        self.hand_over(sit_down)

    def _play_computer(self) -> None:
        if not self._move_task.pending:
            self._autosave()
            self.on_turn_ready(person=False)
            self._move_task.ask(self.controller, Controller.think)
        if command := self._move_task.answer():
            self.play(command)
            if self._skipping:
                self.playback.skip()
                # When the computer plays both sides, skipping stops at the end of the turn.
                self._skipping = not (self._save_due and len(self.stage.viewers) > 1)
                if self.controller.computer_to_play and not self._save_due:
                    self._move_task.ask(self.controller, Controller.think)

    def _finish(self) -> None:
        if self.app.scene is self:
            self.app.replace(ResultScene(self.match, self.view, self.on_finish, self.lesson))

    def on_quit(self) -> None:
        self._save_due = not self.match.state.result
        self._autosave()

    def _autosave(self) -> None:
        if self._save_due and self.autosaves:
            self.app.autosave(lambda: slots.autosave(self.match))
        self._save_due = False
