"""Widgets that show text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from pygame import Rect

from game.settings.keymap import Action
from game.widgets import text
from game.widgets.painter import Painter, TextAlign
from game.widgets.theme import BODY, CLEAR, SANS_BOLD, Colour, Style, colours, faded, px
from game.widgets.widget import Point, Size, Tip, Widget


@dataclass(eq=False)
class Label(Widget):
    """Text that ends in an ellipsis, with the whole as its tooltip, when it runs out of room."""

    text: str
    style: Style = BODY
    colour: Colour | None = None
    _: KW_ONLY
    align: TextAlign = "left"
    wrap: bool = False
    max_lines: int | None = None

    def _lines(self, room: int, most: int | None) -> Sequence[str]:
        if not self.wrap:
            return [self.text]
        lines = text.wrap(text.font(self.style), self.text, room)
        if most is None or len(lines) <= most:
            return lines
        return [*lines[: most - 1], " ".join(lines[most - 1 :])]

    def measure(self, room: int) -> Size:
        lines = self._lines(room, self.max_lines)
        face = text.font(self.style)
        widest = max(text.width(face, line) for line in lines)
        return widest, len(lines) * text.line_height(self.style)

    def paint(self, painter: Painter) -> None:
        step = text.line_height(self.style)
        fit = max(1, self.rect.height // step)
        lines = self._lines(self.rect.width, min(fit, self.max_lines or fit))
        top = self.rect.centery - len(lines) * step // 2
        for index, line in enumerate(lines):
            room = Rect(self.rect.x, top + index * step, self.rect.width, step)
            if room.top < painter.clip.bottom and room.bottom > painter.clip.top:
                painter.text(self, line, self.style, self.colour or colours.text, room, self.align)


@dataclass(eq=False)
class Entry(Widget):
    """A line of a table: a name that wraps, with a value at its right or a swatch at its left."""

    name: str
    value: str = ""
    style: Style = BODY
    colour: Colour | None = None
    _: KW_ONLY
    swatch: Colour | None = None

    def _lines(self, room: int) -> Sequence[str]:
        """A value that would crowd the name goes on a line of its own, which is left empty."""
        face = text.font(self.style)
        taken = text.width(face, self.value) + px(15 if self.swatch else 4)
        if taken > room / 2:
            return [*text.wrap(face, self.name, room), ""]
        return text.wrap(face, self.name, room - taken)

    def measure(self, room: int) -> Size:
        return room, len(self._lines(room)) * text.line_height(self.style)

    def paint(self, painter: Painter) -> None:
        colour, step = self.colour or colours.text, text.line_height(self.style)
        row = self.rect.move_to(height=step)
        if self.swatch:
            square = Rect(0, 0, px(9), px(9)).move_to(midleft=row.midleft)
            painter.box(square, self.swatch, radius=2)
            row.update(row.x + px(15), row.y, row.width - px(15), step)
        lines = self._lines(self.rect.width)
        for index, line in enumerate(lines):
            painter.text(self, line, self.style, colour, row.move(0, index * step))
        if self.value:
            row.y += 0 if lines[-1] else (len(lines) - 1) * step
            painter.text(self, self.value, self.style, colour, row, "right")


@dataclass(frozen=True)
class Span:
    """Part of a Paragraph. `link` is a reference id, unless the Paragraph has `on_link`."""

    text: str
    bold: bool = False
    colour: Colour | None = None
    link: str = ""
    tip: Tip | None = None


@dataclass
class _Run:
    """The part of a span that lies on one line."""

    index: int
    text: str
    style: Style
    rect: Rect


@dataclass(eq=False)
class Paragraph(Widget):
    """Wrapped text with bold, colours and links. Left and Right choose among the links."""

    spans: Sequence[Span | str]
    style: Style = BODY
    colour: Colour | None = None
    _: KW_ONLY
    on_link: Callable[[str], object] | None = None

    def __post_init__(self) -> None:
        given = [self.spans] if isinstance(self.spans, str) else self.spans
        self._spans = [Span(span) if isinstance(span, str) else span for span in given]
        self._links = [index for index, span in enumerate(self._spans) if span.link]
        self.focusable = self.focusable or bool(self._links)

    def takes_presses(self) -> bool:
        return bool(self._links)

    def _flow(self, room: int) -> list[_Run]:
        runs: list[_Run] = []
        x, y, step = 0, 0, text.line_height(self.style)
        for index, span in enumerate(self._spans):
            style = replace(self.style, face=SANS_BOLD) if span.bold else self.style
            face = text.font(style)
            for word in re.findall(r"\n| +|[^ \n]+", span.text):
                if word == "\n":
                    x, y = 0, y + step
                    continue
                for piece in text.pieces(face, word, room):
                    if x and x + text.width(face, piece) > room:
                        x, y = 0, y + step
                        if piece.isspace():
                            continue
                    if not (runs and runs[-1].index == index and runs[-1].rect.y == y):
                        runs.append(_Run(index, "", style, Rect(x, y, 0, step)))
                    run = runs[-1]
                    run.text += piece
                    run.rect.width = text.width(face, run.text)
                    x = run.rect.right
        return runs

    def measure(self, room: int) -> Size:
        rects = [run.rect for run in self._flow(room)]
        return (room if rects[-1].y else rects[-1].right, rects[-1].bottom) if rects else (0, 0)

    def arrange(self) -> None:
        self._runs = self._flow(self.rect.width)
        for run in self._runs:
            run.rect.move_ip(self.rect.topleft)

    @property
    def _chosen(self) -> int:
        return min(self.layer.memory.get(self.id, 0), len(self._links) - 1)

    def _span_at(self, at: Point) -> int | None:
        return next((run.index for run in self._runs if run.rect.collidepoint(at)), None)

    @property
    def _lit(self) -> int | None:
        """The span that is pointed at, or chosen with the keys."""
        if self._links and self.focused and self.layer.host.device != "mouse":
            return self._links[self._chosen]
        return self._span_at(self.layer.host.pointer) if self.hovered else None

    def tooltip(self) -> Tip | None:
        lit = self._lit
        return (None if lit is None else self._spans[lit].tip) or super().tooltip()

    def paint(self, painter: Painter) -> None:
        lit = self._lit
        for run in self._runs:
            span = self._spans[run.index]
            colour = span.colour or (colours.link if span.link else self.colour) or colours.text
            if span.link:
                glow = faded(colour, 0.25) if run.index == lit else CLEAR
                painter.box(run.rect.inflate(px(4), 0), glow, radius=4)
                underline = Rect(run.rect.x, run.rect.bottom - px(3), run.rect.width, px(1))
                painter.box(underline, faded(colour, 0.5), radius=0)
            painter.text(self, run.text, run.style, colour, run.rect)

    def _follow(self, index: int | None) -> None:
        if index is not None and (link := self._spans[index].link):
            self.layer.call(self.on_link or self.layer.host.open_reference, link)

    def on_click(self, at: Point) -> None:
        self._follow(self._span_at(at))

    def on_action(self, action: Action) -> bool:
        if self._links and action is Action.CONFIRM:
            self._follow(self._links[self._chosen])
            return True
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step and 0 <= self._chosen + step < len(self._links):
            self.layer.memory[self.id] = self._chosen + step
            return True
        return False
