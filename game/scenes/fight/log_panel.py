"""The log: every die that was rolled, and on a press, every modifier behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from game.scenes.fight.words import percent, rule_tip, sum_of
from game.view import shapes, wording
from game.view.flourishes import die_colour
from game.view.narration import Line, Log, signed
from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import Action, Button, Label, ListView, Memo, Row, Tip, Widget, text, theme
from game.widgets.interface import Interface
from game.widgets.painter import PaintedText, Painter
from game.widgets.theme import Colour, Style, colours, mix, px
from game.widgets.widget import Control

_TEXT_WIDTH = 256  # what is left of the side panel by its margins, the stripe and the scroll bar
_STEP = 17
_DICE_STEP = 23
_DIE = 19
_DICE_A_ROW = 11
_AHEAD = 3  # lines that are painted before they show
_PLAIN = Style(theme.SANS, 12.5)


class _Text(NamedTuple):
    words: str
    style: Style
    muted: bool = False
    amount: str = ""
    dice: tuple[int, ...] = ()

    @property
    def height(self) -> int:
        return _DICE_STEP if self.dice else _STEP


@dataclass(eq=False)
class _Row:
    line: Line
    texts: tuple[_Text, ...]
    height: int
    times: int
    """How many times running the same thing has been said. Only the last of them is shown."""


def _repeats(line: Line, last: Line) -> bool:
    alike = (line.text, line.notes, line.secret) == (last.text, last.notes, last.secret)
    return alike and not (line.roll or line.modifiers or last.roll or last.modifiers)


def _texts(line: Line, times: int, unfolded: bool) -> list[_Text]:
    def wrapped(words: str, style: Style, muted: bool, room: int = _TEXT_WIDTH) -> list[_Text]:
        return [_Text(part, style, muted) for part in text.wrap(text.font(style), words, px(room))]

    major = line.heading or line.roll is not None
    words = f"{line.text} ×{times}" if times > 1 else line.text
    texts = wrapped(words, theme.SMALL_STRONG if major else _PLAIN, False)
    if roll := line.roll:
        beside = _TEXT_WIDTH - 22 * len(roll.dice) - 4
        if beside >= _TEXT_WIDTH / 2:
            first, *rest = wrapped(wording.verdict(roll), _PLAIN, True, beside)
            texts += [_Text(first.words, _PLAIN, dice=roll.dice), *rest]
        else:
            starts = range(0, len(roll.dice), _DICE_A_ROW)
            texts += [_Text("", _PLAIN, dice=roll.dice[at : at + _DICE_A_ROW]) for at in starts]
            texts += wrapped(wording.verdict(roll), _PLAIN, False)
    if unfolded:
        texts += [_Text(name, _PLAIN, True, signed(amount)) for name, amount in line.modifiers]
        texts.append(_Text("Total", _PLAIN, amount=str(sum(n for _, n in line.modifiers))))
        if line.roll:
            texts.append(_Text("Its chance was", _PLAIN, amount=percent(line.roll.chance)))
    for note in line.notes:
        texts += wrapped(note, _PLAIN, True)
    return texts


@dataclass(eq=False)
class _Entry(Control):
    line: Line
    row: _Row
    colour: Colour
    on_press: Callable[[], object]
    ruleset: str

    def tooltip(self) -> Tip | None:
        name, modifiers = getattr(self.line.cause, "name", ""), self.line.modifiers
        if modifiers:
            return rule_tip(self.ruleset, name, title=name, body=sum_of(modifiers))
        return rule_tip(self.ruleset, name)

    def takes_presses(self) -> bool:
        return bool(self.line.modifiers)

    def activate(self) -> None:
        if self.line.modifiers:
            self.layer.call(self.on_press)

    def picture(self, width: int, hovered: bool = False) -> tuple[Surface, list[PaintedText]]:
        lit = self.line.heading or hovered
        return _picture(self.row, self.colour, lit, width, theme.scale, colours.ally)

    def paint(self, painter: Painter) -> None:
        rect = self.rect
        picture, written = self.picture(rect.width, self.hovered)
        painter.image(picture, rect.topleft)
        for each in written:
            place = each.rect.move(rect.topleft)
            painter.written.append(
                PaintedText(each.whole, each.shown, place, place.clip(painter.clip), self)
            )


@lru_cache(maxsize=64)
def _picture(
    row: _Row, colour: Colour, lit: bool, width: int, *theme_in_use: object
) -> tuple[Surface, list[PaintedText]]:
    """An entry is painted once, since every new line moves all the others up."""
    picture, roll = Surface((width, px(row.height))), row.line.roll
    rect, owner = picture.get_rect(), Widget()
    painter = Painter(rect)
    picture.fill(mix(colours.panel, colour, 0.16 * lit))
    picture.fill(colour, (0, 0, px(3), rect.height))
    down = 2
    for each in row.texts:
        room = Rect(px(10), px(down), rect.width - px(12), px(each.height))
        ink = colours.muted if each.muted else colours.text
        down += each.height
        if each.dice and roll:
            for index, face in enumerate(each.dice):
                die = shapes.die(face, px(_DIE), die_colour(roll, index))
                painter.image(die, (room.x, room.centery - die.height // 2))
                room.update(room.x + px(22), room.y, room.width - px(22), room.height)
            room.x += px(2)
            ink = colours.good if roll.success else colours.bad
        if each.amount:
            painter.text(owner, each.amount, each.style, ink, room, "right")
            room = room.inflate(-px(52), 0).move_to(x=room.x + px(8))
        painter.text(owner, each.words, each.style, ink, room)
    picture.blits(painter.blits, doreturn=False)
    return picture, painter.written


class LogPanel:
    def __init__(self, log: Log, stage: Stage, ruleset: str) -> None:
        self.log, self.stage, self.ruleset = log, stage, ruleset
        self.tall = False
        """Whether it has the whole side panel."""
        self._unfolded: frozenset[Line] = frozenset()
        self._rows: list[_Row] = []
        self._shown = self._rows
        self._edits = log.edits  # as of the rows
        self._measured_for: object = None
        self._view: ListView | None = None

    def heading(self) -> Widget:
        grow = Button(
            "Less" if self.tall else "More",
            lambda: setattr(self, "tall", not self.tall),
            kind="flat",
            style=theme.SMALL,
            hotkey=Action.LOG,
            key="log-size",
            height=28,
            padding=(8, 0),
        )
        return Row([Label("Log", theme.HEADING, grow=1), grow])

    def catch_up(self) -> None:
        self._measure()
        self._shown = self._rows

    def keep_up(self, ui: Interface) -> None:
        """Paints a new line on one frame and shows it on the next, to spread the cost."""
        if self._shown is not self._rows:
            self._shown = self._rows
            if isinstance(memo := ui.base.find("log"), Memo):
                memo.rebuild(self._inputs)
        elif self._edits != self.log.edits:
            self._measure()
            if self._view and self._view.children:
                for row in self._rows[-_AHEAD:]:
                    self._entry(row).picture(self._view.children[0].rect.width)

    def widget(self) -> Widget:
        if self._measured_for != (theme.scale, self._unfolded):
            self.catch_up()
        return Memo(self._inputs, self._list, grow=1, key="log")

    @property
    def _inputs(self) -> object:
        return self._shown, self.stage.viewers

    def scroll(self, ui: Interface, pages: int) -> None:
        if isinstance(lines := ui.find("lines"), ListView):
            lines.scroll_by(round(pages * 0.85 * lines.rect.height))

    def _measure(self) -> None:
        """Only the last line of a log can change, so the rows of the others are kept."""
        lines, rows = self.log.lines, self._rows.copy()
        self._rows, self._edits = rows, self.log.edits
        if self._measured_for != (theme.scale, self._unfolded):
            self._measured_for = theme.scale, self._unfolded
            rows.clear()
        last = rows[-1] if rows else None
        del rows[max(0, min(len(rows), len(lines)) - 1) :]
        while rows and rows[-1].line is not lines[len(rows) - 1]:
            rows.pop()
        for line in lines[len(rows) :]:
            times = rows[-1].times + 1 if rows and _repeats(line, rows[-1].line) else 1
            texts = tuple(_texts(line, times, line in self._unfolded))
            if last and last.line is line and (last.texts, last.times) == (texts, times):
                rows.append(last)  # and so its picture is kept
            else:
                rows.append(_Row(line, texts, 4 + sum(each.height for each in texts), times))

    def _list(self) -> Widget:
        rows, readable = self._shown, {None, *self.stage.viewers}
        shown = [
            row
            for row, following in zip_longest(rows, rows[1:])
            if row.line.secret in readable and not (following and following.times > 1)
        ]
        self._view = ListView(
            len(shown),
            lambda index: self._entry(shown[index]),
            row_height=[row.height for row in shown],
            follow_end=True,
            key="lines",
        )
        return self._view

    def _entry(self, row: _Row) -> _Entry:
        line = row.line
        colour = colours.faint if line.side is None else side_colour(line.side != self.stage.home)
        return _Entry(line, row, colour, partial(self._unfold, line), self.ruleset)

    def _unfold(self, line: Line) -> None:
        self._unfolded ^= {line}
