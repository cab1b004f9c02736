"""What the menu screens share: a backdrop, a heading, a list and a row of buttons."""

import time
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

import pygame

from game.content import reference
from game.scenes.scene import Scene
from game.settings.keymap import ARROWS
from game.widgets import (
    Action,
    Button,
    Column,
    Composite,
    Divider,
    Label,
    ListView,
    Panel,
    Paragraph,
    Picture,
    Row,
    Span,
    Stack,
    Tip,
    Widget,
    images,
    theme,
)
from game.widgets.theme import Colour, colours

TAB_STEPS = {Action.NEXT_FIGHTER: -1, Action.NEXT_TARGET: 1}
"""Which way each of a gamepad's shoulder buttons moves along a row of tabs."""

_LARGEST = (1500, 900)
_BACKDROP = (480, 270)
_CAPTION_HEIGHT = 30
_DOUBLE_CLICK = 400  # milliseconds


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The title picture, dim and out of focus."""
    small = pygame.transform.box_blur(images.picture("title", _BACKDROP, cover=True), 3)
    small.fill((105, 100, 125), special_flags=pygame.BLEND_RGB_MULT)
    small.fill((30, 24, 44), special_flags=pygame.BLEND_RGB_MIN)  # the moon would glare
    small.fill((8, 8, 14), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, size)


class Page(Scene):
    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(_backdrop(surface.size))

    def frame(
        self,
        title: str,
        lead: str | Widget,
        body: Sequence[Widget | None],
        buttons: Sequence[Widget | None] = (),
        note: Widget | None = None,
    ) -> Widget:
        """Three rows: the title beside `lead`; the `body` panels; Back, a `note` and `buttons`."""
        if isinstance(lead, str):
            lead = Label(lead, colour=colours.muted, wrap=True, max_lines=2)
        middle = note or Label("")
        lead.grow = middle.grow = 1
        back = Button("Back", self.back, icon="back", key="back", width=120, height=42)
        rows = [
            Row([Label(title, theme.TITLE, colours.gold), lead], gap=24, height=44),
            Row(body, gap=12, align="stretch", grow=1),
            Row([back, middle, *buttons], gap=10, height=44),
        ]
        width, height = _LARGEST
        return Stack(
            [Column(rows, gap=10, padding=(24, 14), width=width, height=height, anchor="center")]
        )

    def on_action(self, action: Action) -> bool:
        """Within a list, the selection follows the arrows."""
        if action not in ARROWS or not isinstance(before := self.ui.focused, Item):
            return False
        self.ui.navigate(action)
        after = self.ui.focused
        if isinstance(after, Item) and after.group == before.group and after.id != before.id:
            after.layer.call(after.on_select)
        return True

    def show_selected(self, key: str) -> None:
        """Scroll a Listing to its selected item."""
        if isinstance(listing := self.ui.find(key), Listing):
            listing.reveal_selected()


@dataclass(eq=False, kw_only=True)
class Item(Button):
    """One of a list. A press selects it. A double click, or Confirm again, calls `on_open`."""

    on_select: Callable[[], object]
    on_open: Callable[[], object] | None = None
    group: str = ""

    def activate(self) -> None:
        now, memory = round(time.monotonic() * 1000), self.layer.memory
        double = now - memory.get(self.id, 0) < _DOUBLE_CLICK
        memory[self.id] = now
        opening = self.selected and (double or self.layer.host.device != "mouse")
        self.layer.call(self.on_open if opening and self.on_open else self.on_select)


@dataclass(eq=False)
class Listing(Composite):
    """A scrolling panel of `rows`: the caption of a group, or a function that makes an Item."""

    rows: Sequence[str | Callable[[], Item]]
    _: KW_ONLY
    selected: int = 0
    row_height: float = 68
    takes_focus: bool = True
    """Whether the screen opens with the focus here."""

    def compose(self) -> Widget:
        heights = [self._height(index) for index in range(len(self.rows))]
        self._view = ListView(len(self.rows), self._row, row_height=heights, gap=2)
        return Panel(self._view, padding=10)

    def _height(self, index: int) -> float:
        return _CAPTION_HEIGHT if isinstance(self.rows[index], str) else self.row_height

    def _row(self, index: int) -> Widget:
        row = self.rows[index]
        if isinstance(row, str):
            return Row([caption(row)], padding=(10, 0))
        item = row()
        item.kind, item.group, item.align = "flat", self.id, "left"
        item.selected = index == self.selected
        item.autofocus = item.selected and self.takes_focus
        return item

    def reveal_selected(self) -> None:
        if 0 <= self.selected < len(self.rows):
            self._view.reveal_row(self.selected)


def caption(text: str, colour: Colour | None = None) -> Label:
    return Label(text.upper(), theme.TINY, colour or colours.muted)


def prose(text: str, colour: Colour | None = None) -> Label:
    """Small wrapped text that explains something."""
    return Label(text, theme.SMALL, colour or colours.muted, wrap=True)


def face(art: str, side: float) -> Picture:
    return Picture(f"faces/{art}", width=side, height=side)


def two_lines(name: str, detail: str, art: str = "") -> Row:
    """A name over a detail, beside a face."""
    below = Label(detail, theme.SMALL, colours.muted) if detail else None
    words = Column([Label(name, theme.STRONG, wrap=True, max_lines=2), below], gap=0, grow=1)
    return Row([face(art, 48) if art else None, words], gap=10)


class _MainButton(Button):
    """On a gamepad, Start presses it from anywhere on the screen."""

    def parts(self) -> list[Widget | None]:
        self.hotkey = Action.MENU if self.layer.host.device == "gamepad" else None
        return super().parts()


def main_button(label: str, on_press: Callable[[], object], key: str, disabled: str = "") -> Button:
    return _MainButton(
        label,
        on_press,
        kind="primary",
        style=theme.HEADING,
        key=key,
        disabled=disabled,
        width=190,
        height=44,
    )


def spans(pieces: Sequence[reference.Piece]) -> list[Span]:
    return [Span(piece.text, piece.bold, link=piece.link) for piece in pieces]


def in_brief(entries: Sequence[reference.Entry]) -> Widget | None:
    """The first sentence of each reference entry, which often saves following a link."""
    lines = [
        Paragraph([Span(each.name, True, colours.text), f"  {each.summary}"], colour=colours.muted)
        for each in entries
    ]
    return Column([Divider(), caption("In brief"), *lines], padding=(0, 8)) if lines else None


def rule_tip(id: str, ruleset_id: str = "hexaldry") -> Tip | None:
    entry = reference.entry(id, ruleset_id)
    return Tip(entry.name, entry.summary, id) if entry else None
