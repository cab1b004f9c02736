"""The fight screen: it lays out the panels, and takes the input."""

import pygame

from game.content.bestiary import MET
from game.match import Frame
from game.saves.records import Records
from game.scenes.fight import controls, layout
from game.scenes.fight.coach import ringed_button
from game.scenes.fight.order_scene import OrderScene
from game.view.marks import Marks
from game.widgets import Action, Widget
from game.widgets.keys import chord
from rules.board.hexes import Hex


class FightScene(OrderScene):
    _faces_met: frozenset[str] = frozenset()

    def on_shown(self, frame: Frame) -> None:
        """The bestiary notes each enemy as soon as a person has seen it."""
        super().on_shown(frame)
        seats = self.match.seats
        seen = {one.face for one in frame.snapshot.tokens if seats[one.side].ai and not one.hidden}
        if seen - self._faces_met and not all(seat.ai for seat in seats):
            self._faces_met |= seen
            self.app.autosave(lambda: Records().add(MET, seen))

    def build(self) -> Widget:
        return layout.build(self)

    def marks(self) -> Marks:
        return layout.marks(self)

    def point(self, at: Hex | None) -> None:
        if self.orders and at != self.orders.pointing:
            self.orders.point(at)
            self._look_out()  # now, so that the panels are built once in this frame
            self.refresh()
        if at != self.cursor:
            self.refusal = ""
            if not (self.orders or self.stage.token_at(at) or self.stage.token_at(self.cursor)):
                self.cursor = at  # with no orders to give, empty ground changes nothing on screen
        super().point(at)

    @property
    def _own_animation_playing(self) -> bool:
        """Whether the player's turn is showing, and only an animation stands in the way."""
        state = self.match.state
        theirs = self.stage.snapshot.side == state.side and state.side in self.stage.viewers
        return theirs and not (
            self._awaiting_person or state.result or self.controller.computer_to_play
        )

    def intercept(self, event: pygame.Event) -> bool:
        """A press during the player's own animation ends it, and then does its work."""
        key = event.type == pygame.KEYDOWN and chord(event)
        pressed = key or event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        wheel = getattr(event, "button", 0) > pygame.BUTTON_RIGHT and hasattr(event, "pos")
        if pressed and self.refusal:
            self.refusal = ""
            self.refresh()
        if pressed and not wheel and self._own_animation_playing and not self.ui.modal:
            self.catch_up()
        return super().intercept(event)

    def on_click(self, at: Hex, button: int) -> None:
        orders, pointed = self.orders, self.stage.token_at(at)
        if button == pygame.BUTTON_RIGHT:
            if orders and orders.armed:
                orders.disarm()
            elif orders and self._awaiting_person and orders.name_at(at):
                self.open_card(at)
            elif not self.close_browser() and pointed:
                self.inspect(pointed)
        elif button == pygame.BUTTON_LEFT and orders and self._awaiting_person:
            controls.click(self, orders, at)
        elif button == pygame.BUTTON_LEFT:
            self.skip_computer_turn()

    def on_action(self, action: Action) -> bool:
        if super().on_action(action):
            return True
        if self._own_animation_playing:
            self.catch_up()
        if self.orders and controls.act(self, self.orders, action):
            pass
        elif action in (Action.BACK, Action.MENU):
            self.pause()
        elif action is Action.SWITCH and not self.ui.focused and (ringed := ringed_button(self.ui)):
            self.ui.focus(ringed.key)
        elif action is Action.SAVE:
            self.save()
        elif action is Action.CONFIRM:
            self.skip_computer_turn()
        else:
            return False
        self.refresh()
        return True
