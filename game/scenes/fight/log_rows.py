"""One line of the log as it is painted: a face, its sentence, and its workings if unfolded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.scenes.fight.words import rule_tip
from game.view import shapes
from game.view.flourishes import die_colour
from game.view.narration import Line, Weight, Working
from game.widgets import Tip, Widget, images, text, theme
from game.widgets.painter import PaintedText, Painter
from game.widgets.theme import Colour, Style, colours, mix, px
from game.widgets.widget import Control
from rules.engine.events import Rolled

_FACE, _INDENT = 22, 34
_TEXT_WIDTH = 232  # what is left of the side panel by its margins, the face and the scroll bar
_AMOUNT_WIDTH = 34
_STEP, _DICE_STEP = 17, 23
_DIE, _DIE_STEP, _DICE_A_ROW = 19, 22, 10
_PLAIN = Style(theme.SANS, 12.5)


class _Text(NamedTuple):
    words: str
    style: Style = _PLAIN
    muted: bool = False
    amount: str = ""
    indent: int = 0
    roll: Rolled | None = None
    dice: range = range(0)
    """Which of the roll's dice to draw."""
    good_for: int | None = None

    @property
    def height(self) -> int:
        return _DICE_STEP if self.dice else _STEP


@dataclass(eq=False)
class LogRow:
    line: Line
    texts: tuple[_Text, ...]

    @property
    def height(self) -> int:
        return 8 + sum(each.height for each in self.texts)


@lru_cache(maxsize=4096)
def row_of(line: Line, unfolded: bool, scale: float) -> LogRow:
    strong = line.weight in (Weight.HEADING, Weight.MOMENT)
    muted = line.weight in (Weight.ROUTINE, Weight.MISS)
    texts = _wrapped(_Text(line.text, theme.SMALL_STRONG if strong else _PLAIN, muted))
    texts += _wrapped(_Text(line.why)) if line.why else []
    for working in line.workings if unfolded else ():
        texts += _working(working)
    return LogRow(line, tuple(texts))


def _wrapped(whole: _Text) -> list[_Text]:
    """The amount and the dice stay on the first of its rows."""
    room = _TEXT_WIDTH - whole.indent - _AMOUNT_WIDTH * bool(whole.amount)
    room -= _DIE_STEP * len(whole.dice)
    first, *rest = text.wrap(text.font(whole.style), whole.words, px(room)) or [""]
    later = whole._replace(amount="", dice=range(0))
    return [whole._replace(words=first), *(later._replace(words=part) for part in rest)]


def _working(working: Working) -> Iterator[_Text]:
    roll = working.roll
    indent = 10 if working.term else 0
    whole = _Text(working.words, _PLAIN, True, working.amount, indent, roll)
    whole = whole._replace(good_for=working.good_for)
    dice = range(len(roll.dice) if roll else 0)
    if len(dice) > _DICE_A_ROW // 2:
        for at in dice[::_DICE_A_ROW]:
            yield whole._replace(words="", dice=dice[at : at + _DICE_A_ROW])
        dice = range(0)
    yield from _wrapped(whole._replace(dice=dice))


def small_face(face: str) -> Surface:
    return images.picture(f"faces/{face}", (px(_FACE), px(_FACE)))


def tone(good_for: int | None, reader: int) -> Colour | None:
    """Colour follows what is good for whoever is reading."""
    return None if good_for is None else colours.good if good_for == reader else colours.bad


@dataclass(eq=False)
class LogEntry(Control):
    row: LogRow
    reader: int
    ruleset: str
    on_press: Callable[[], object] | None

    def __post_init__(self) -> None:
        self.focusable = self.on_press is not None

    def tooltip(self) -> Tip | None:
        return rule_tip(self.ruleset, getattr(self.row.line.lead, "name", ""))

    def takes_presses(self) -> bool:
        return self.on_press is not None

    def activate(self) -> None:
        if self.on_press:
            self.layer.call(self.on_press)

    def picture(self, width: int, hovered: bool = False) -> tuple[Surface, list[PaintedText]]:
        return _picture(self.row, self.reader, hovered, width, theme.scale, colours.ally)

    def paint(self, painter: Painter) -> None:
        rect = self.rect
        picture, written = self.picture(rect.width, self.hovered and self.takes_presses())
        painter.image(picture, rect.topleft)
        for each in written:
            place = each.rect.move(rect.topleft)
            painter.written.append(
                PaintedText(each.whole, each.shown, place, place.clip(painter.clip), self)
            )


@lru_cache(maxsize=64)
def _picture(
    row: LogRow, reader: int, hovered: bool, width: int, *theme_in_use: object
) -> tuple[Surface, list[PaintedText]]:
    """An entry is painted once, since every new line moves all the others up."""
    picture, line = Surface((width, px(row.height))), row.line
    painter = Painter(picture.get_rect())
    colour = None if line.weight is Weight.ROUTINE else tone(line.good_for, reader)
    lit = {Weight.MOMENT: 0.2, Weight.HEADING: 0.1}.get(line.weight, 0) + 0.1 * hovered
    picture.fill(mix(colours.panel, colour or colours.muted, lit))
    if colour:
        picture.fill(colour, (0, 0, px(3), picture.height))
    if line.who:
        painter.image(small_face(line.who.face), (px(7), px(2)))
    left, down = (8 if line.weight is Weight.HEADING else _INDENT), 4
    for each in row.texts:
        x = px(left + each.indent)
        _paint_text(painter, each, Rect(x, px(down), width - x - px(2), px(each.height)), reader)
        down += each.height
    picture.blits(painter.blits, doreturn=False)
    return picture, painter.written


def _paint_text(painter: Painter, each: _Text, room: Rect, reader: int) -> None:
    owner = Widget()
    ink = tone(each.good_for, reader) or (colours.muted if each.muted else colours.text)
    if roll := each.roll:
        for index in each.dice:
            die = shapes.die(roll.dice[index], px(_DIE), die_colour(roll, index))
            painter.image(die, (room.x, room.centery - die.height // 2))
            room.update(room.x + px(_DIE_STEP), room.y, room.width - px(_DIE_STEP), room.height)
    if each.amount:
        painter.text(owner, each.amount, each.style, colours.text, room, "right")
    painter.text(owner, each.words, each.style, ink, room)
