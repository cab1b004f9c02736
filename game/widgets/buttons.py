"""Buttons, and the controls made of them."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Generic, Literal, TypeVar

from pygame import Rect

from game.widgets import theme
from game.widgets.labels import Label
from game.widgets.layout import Column, Padded, Padding, Row, Spacer, Stack
from game.widgets.painter import Painter
from game.widgets.pictures import Icon
from game.widgets.theme import CLEAR, CONTROL_HEIGHT, Colour, Style, colours, faded, mix, px
from game.widgets.widget import Composite, Control, Size, Widget

T = TypeVar("T")
Kind = Literal["plain", "primary", "danger", "flat", "tab"]


@dataclass(eq=False)
class Button(Control, Padded):
    """`hotkey` shows its key and presses it. A `tile` stacks icon, label and `sub`.

    `content` replaces all of those, to make a card or a list row that can be pressed.
    """

    label: str = ""
    on_press: Callable[[], object] | None = None
    _: KW_ONLY
    icon: str = ""
    sub: str = ""
    kind: Kind = "plain"
    selected: bool = False
    accent: Colour | None = None
    style: Style = theme.STRONG
    tile: bool = False
    align: Literal["left", "center"] = "center"
    content: Widget | None = None
    padding: Padding = (12, 6)
    least_height: float = CONTROL_HEIGHT

    def __post_init__(self) -> None:
        if self.padding == Button.padding and not self.content and (self.tile or not self.label):
            self.padding = 4

    @property
    def _bold_fill(self) -> Colour | None:
        fills = {"primary": colours.gold, "danger": mix(colours.enemy, colours.night, 0.15)}
        return None if self.disabled else fills.get(self.kind)

    def _inks(self) -> tuple[Colour, Colour, Colour]:
        """The colours of the label, the line beneath it and the key."""
        if self.disabled:
            return (colours.faint,) * 3
        if self._bold_fill:
            return (colours.night if self.kind == "primary" else colours.blunt,) * 3
        resting = self.kind == "tab" and not self.selected
        return (
            colours.muted if resting else colours.text,
            self.accent or colours.gold,
            colours.muted,
        )

    def parts(self) -> list[Widget | None]:
        if self.content:
            return [self.content]
        ink, sub_ink, key_ink = self._inks()
        align = "center" if self.tile else self.align
        icon = Icon(self.icon, 24 if self.tile else 20, ink) if self.icon else None
        label = Label(self.label, self.style, ink, align=align) if self.label else None
        sub = Label(self.sub, theme.SMALL, sub_ink, align=align) if self.sub else None
        key = self.layer.host.key_name(self.hotkey) if self.hotkey else ""
        hint = Label(key, theme.TINY, key_ink, anchor="topleft") if key else None
        if self.tile:
            # A long key name would run into the middle, so it goes underneath.
            below, corner = (hint, None) if len(key) > 2 else (None, hint)
            face = Column([icon, label, sub, below], gap=0, align="center", justify="center")
            return [Stack([face, Stack([corner], padding=(2, 0))])]
        words = Column([label, sub], gap=0, grow=int(align == "left")) if label or sub else None
        return [Row([icon, words, hint], justify="center")]

    def measure(self, room: int) -> Size:
        width, height = super().measure(room)
        return max(width, px(CONTROL_HEIGHT)), max(height, px(self.least_height))

    def paint(self, painter: Painter) -> None:
        accent = self.accent or colours.gold
        bare = self.kind in ("flat", "tab")
        fill = self._bold_fill or (colours.panel if self.disabled else colours.raised)
        edge = None if bare or self._bold_fill else colours.line
        marked = self.selected and self.kind != "tab"
        if marked:
            fill, edge = mix(colours.panel, accent, 0.2), accent
        if self.hovered and not self.disabled:
            held = self.layer.pressed == self.id
            fill = mix(fill, colours.night, 0.3) if held else mix(fill, colours.blunt, 0.1)
            edge = edge and mix(edge, colours.text, 0.3)
        elif bare and not marked:
            fill = CLEAR
        painter.box(self.rect, fill, edge, line=1.6 if marked else 1)
        if self.selected and self.kind == "tab":
            underline = Rect(self.rect.x, self.rect.bottom - px(3), self.rect.width, px(3))
            painter.box(underline, accent, radius=1)
        super().paint(painter)

    def activate(self) -> None:
        if self.on_press:
            self.layer.call(self.on_press)


@dataclass(eq=False)
class Toggle(Control):
    label: str
    value: bool
    on_change: Callable[[bool], object]

    def parts(self) -> list[Widget | None]:
        ink = colours.faint if self.disabled else colours.text
        self._track = Spacer(width=42, height=22)
        label = Label(self.label, colour=ink) if self.label else None
        state = Label("On" if self.value else "Off", theme.SMALL, colours.muted, width=26)
        return [Row([self._track, state, label], height=CONTROL_HEIGHT, padding=(4, 0))]

    def paint(self, painter: Painter) -> None:
        track = self._track.rect
        fill = colours.gold if self.value else colours.line
        fill = faded(fill, 0.4) if self.disabled else mix(fill, colours.blunt, 0.15 * self.hovered)
        painter.box(track, fill, radius=11)
        knob = Rect(track.topleft, (track.height, track.height))
        if self.value:
            knob.right = track.right
        ink = colours.night if self.value else colours.muted
        painter.box(knob.inflate(-2 * px(3), -2 * px(3)), ink, radius=11)
        super().paint(painter)

    def activate(self) -> None:
        self.layer.call(self.on_change, not self.value)


def _between_buttons(
    owner: Widget, shown: str, signs: str, moves: list[Callable[[], object] | str]
) -> Widget:
    """A value with a button on each side. A string in place of a callback says why not."""
    less, more = (
        Button(
            sign,
            None if isinstance(move, str) else move,
            disabled=move if isinstance(move, str) else "",
            key=f"{owner.id}.{name}",
            width=CONTROL_HEIGHT,
            padding=0,
        )
        for sign, move, name in zip(signs, moves, ("less", "more"), strict=True)
    )
    value = Label(shown, theme.STRONG, align="center", grow=1)
    return Row([less, Row([value], grow=1, padding=(6, 0)), more], gap=2)


@dataclass(eq=False)
class Choice(Composite, Generic[T]):
    """One of `options`, which maps values to labels: all in a row, or as a `cycler`.

    Its buttons have the keys KEY.0, KEY.1 and so on, or KEY.less and KEY.more.
    """

    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    _: KW_ONLY
    cycler: bool = False
    disabled: str = ""

    def segments(self, kind: Kind, grow: float) -> list[Button]:
        return [
            Button(
                label,
                partial(self.on_change, option),
                key=f"{self.id}.{index}",
                kind=kind,
                selected=option == self.value,
                disabled=self.disabled,
                grow=grow,
            )
            for index, (option, label) in enumerate(self.options.items())
        ]

    def compose(self) -> Widget:
        if not self.cycler or not self.options:
            return Row(self.segments("plain", grow=1), gap=4)
        values = list(self.options)
        at = values.index(self.value) if self.value in values else 0
        moves = [
            self.disabled or partial(self.on_change, values[(at + step) % len(values)])
            for step in (-1, 1)
        ]
        return _between_buttons(self, self.options.get(self.value, ""), "←→", [*moves])


class Tabs(Choice[T]):
    """A row of tabs. The screen builds the page for the chosen one."""

    def compose(self) -> Widget:
        return Row(self.segments("tab", grow=0), gap=4)


@dataclass(eq=False)
class Stepper(Composite):
    """A whole number. Its buttons have the keys KEY.less and KEY.more."""

    value: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    low: int = 0
    high: int = 99
    step: int = 1
    show: Callable[[int], str] = str
    at_low: str = "This is the least."
    at_high: str = "This is the most."

    def compose(self) -> Widget:
        down = partial(self.on_change, max(self.low, self.value - self.step))
        up = partial(self.on_change, min(self.high, self.value + self.step))
        return _between_buttons(
            self,
            self.show(self.value),
            "−+",
            [
                down if self.value > self.low else self.at_low,
                up if self.value < self.high else self.at_high,
            ],
        )
