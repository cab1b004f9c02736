"""Controls for a number on a scale and for a line of text."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame
from pygame import Rect

from game.settings.keymap import Action
from game.widgets import text
from game.widgets.buttons import Button
from game.widgets.keys import COMMAND, latin_name
from game.widgets.labels import Label
from game.widgets.layout import Grid
from game.widgets.painter import Painter
from game.widgets.popups import Dialog
from game.widgets.theme import BODY, CONTROL_HEIGHT, HEADING, colours, mix, px
from game.widgets.widget import Control, Point, Size, Widget


@dataclass(eq=False)
class Slider(Control):
    value: float
    on_change: Callable[[float], object]
    _: KW_ONLY
    low: float = 0
    high: float = 1
    step: float = 0.05

    def measure(self, room: int) -> Size:
        return px(160), px(CONTROL_HEIGHT)

    @property
    def _track(self) -> Rect:
        width = max(1, self.rect.width - px(24))
        return Rect(self.rect.x + px(12), self.rect.centery - px(6) // 2, width, px(6))

    def paint(self, painter: Painter) -> None:
        track = self._track
        share = pygame.math.clamp((self.value - self.low) / (self.high - self.low or 1), 0, 1)
        filled = Rect(track.topleft, (round(track.width * share), track.height))
        painter.box(track, colours.line, radius=3)
        painter.box(filled, colours.faint if self.disabled else colours.gold, radius=3)
        knob = Rect(0, 0, px(18), px(18)).move_to(center=filled.midright)
        painter.box(knob, colours.blunt if self.hovered else colours.text, radius=9)

    def _set(self, value: float) -> None:
        snapped = self.low + round((value - self.low) / self.step) * self.step
        snapped = round(min(self.high, max(self.low, snapped)), 6)
        if snapped != self.value and not self.disabled:
            self.layer.call(self.on_change, snapped)

    def on_drag(self, at: Point, first: bool) -> None:
        self._set(self.low + (at[0] - self._track.x) / self._track.width * (self.high - self.low))

    def on_action(self, action: Action) -> bool:
        if direction := {Action.LEFT: -1, Action.RIGHT: 1}.get(action):
            self._set(self.value + direction * self.step)
        return bool(direction)


@dataclass(eq=False)
class TextField(Control):
    """One line of text. On a gamepad, confirming opens a keyboard on screen."""

    value: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    placeholder: str = ""
    max_length: int = 40
    on_submit: Callable[[], object] | None = None

    def measure(self, room: int) -> Size:
        return px(220), px(CONTROL_HEIGHT)

    @property
    def _caret(self) -> int:
        # Counted from the end, so that it starts there and stays there when the value is replaced.
        return max(0, len(self.value) - self.layer.memory.get(self.id, 0))

    @property
    def _draft(self) -> str:
        """What an input method is still composing. It is shown, but is not yet in the value."""
        return text.printable(self.layer.host.composing)[: self.max_length] if self.focused else ""

    def _move_caret(self, index: int) -> None:
        self.layer.memory[self.id] = max(0, min(len(self.value), len(self.value) - index))

    def _view(self) -> tuple[Rect, int]:
        """Where the text goes, and the first character shown, chosen to keep the caret in view."""
        room = self.rect.inflate(-px(20), 0)
        before = self.value[: self._caret] + self._draft if self.focused else ""
        fits = text.fitting(text.font(BODY), before[::-1], room.width - px(20))
        return room, min(self._caret, len(before) - fits)

    def paint(self, painter: Painter) -> None:
        edge = colours.gold if self.focused else mix(colours.line, colours.text, 0.3 * self.hovered)
        painter.box(self.rect, colours.night, edge)
        room, first = self._view()
        before, draft = self.value[first : self._caret], self._draft
        shown = before + draft + self.value[self._caret :]
        ink = colours.text if shown and not self.disabled else colours.faint
        painter.text(self, shown or self.placeholder, BODY, ink, room)
        if self.focused:
            start, x = (
                room.x + text.width(text.font(BODY), one) for one in (before, before + draft)
            )
            if draft:
                painter.box(Rect(start, room.centery + px(9), x - start, px(1)), ink, radius=0)
            painter.box(Rect(x, room.centery - px(9), px(1.5), px(18)), colours.gold, radius=0)

    def _replace(self, start: int, end: int, new: str = "") -> None:
        if not self.disabled:
            self._move_caret(end)
            self.layer.call(self.on_change, self.value[:start] + new + self.value[end:])

    def insert(self, typed: str) -> None:
        room = max(0, self.max_length - len(self.value))
        self._replace(self._caret, self._caret, text.printable(typed)[:room])

    def on_key(self, event: pygame.Event) -> bool:
        """Edit, and say whether the key belongs to typing rather than to a hotkey."""
        caret, command = self._caret, event.mod & COMMAND
        if event.key == pygame.K_BACKSPACE:
            self._replace(0 if command else max(0, caret - 1), caret)
        elif event.key == pygame.K_DELETE:
            self._replace(caret, caret + 1)
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self._move_caret(0 if event.key == pygame.K_HOME else len(self.value))
        elif command and latin_name(event) == "v":
            # Another program may have left bytes there that are not text.
            with suppress(UnicodeError, pygame.error):
                self.insert(pygame.scrap.get_text())
        else:
            return event.key == pygame.K_SPACE or len(latin_name(event)) == 1
        return True

    def on_click(self, at: Point) -> None:
        room, first = self._view()
        offset = at[0] - room.x + px(4)
        self._move_caret(first + text.fitting(text.font(BODY), self.value[first:], offset))

    def on_action(self, action: Action) -> bool:
        gamepad = self.layer.host.device == "gamepad"
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step and not gamepad and 0 <= self._caret + step <= len(self.value):
            self._move_caret(self._caret + step)
        elif action is not Action.CONFIRM:
            return False
        elif gamepad and not self.disabled:
            self.layer.interface.open(_Keyboard(self).build)
        elif self.on_submit:
            self.layer.call(self.on_submit)
        else:
            self.layer.cycle_focus(1)
        return True


class _Keyboard:
    """A dialog of letters, for typing with a gamepad."""

    LETTERS = "abcdefghijklmnopqrstuvwxyz-'.,1234567890"

    def __init__(self, field: TextField) -> None:
        self.field = field
        self.value = field.value
        self.capitals = not field.value

    def _set(self, value: str) -> None:
        self.value = value[: self.field.max_length]
        self.capitals = not value or value.endswith(" ")
        self.field.on_change(self.value)

    def build(self) -> Widget:
        keys = [
            Button(letter, partial(self._set, self.value + letter), padding=0)
            for letter in (self.LETTERS.upper() if self.capitals else self.LETTERS)
        ]
        typed = Label(self.value + "_", HEADING, colours.gold, wrap=True, max_lines=3)
        shift = partial(setattr, self, "capitals", not self.capitals)
        buttons = [
            Button("Shift", shift, selected=self.capitals, hotkey=Action.NEXT_FIGHTER),
            Button("Space", partial(self._set, self.value + " "), hotkey=Action.END_TURN),
            Button("Delete", partial(self._set, self.value[:-1]), hotkey=Action.MORE),
            Button("Done", self.field.layer.interface.close, kind="primary", hotkey=Action.MENU),
        ]
        body = [typed, Grid(keys, columns=10, gap=4)]
        return Dialog(self.field.placeholder or "Type", body, buttons, width=540)
