"""What the steps of making a hero are built from: a list of options, and what explains one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content import reference
from game.scenes.page import caption, face, in_brief, spans
from game.widgets import Button, Column, Label, Panel, Paragraph, Pips, Row, Scroll, Widget, theme
from game.widgets.theme import colours

RULESET = "brokenworld"
OPTION = "option:"
"""How the key of an option's button begins."""
_LIST_WIDTH = 370


class Option(NamedTuple):
    id: str
    name: str
    chosen: bool
    press: Callable[[], object]
    entries: tuple[str, ...]
    """In the reference: the first is told in full, and the rest in brief."""
    note: str = ""
    art: str = ""
    lead: str = ""
    why_not: str = ""


def heading(text: str) -> Widget:
    return Row([caption(text, colours.gold)], padding=(10, 4))


def picker(rows: Sequence[Option | Widget], reading: str, key: str) -> list[Widget]:
    """Two panels: the rows, and whichever option is being read or else is chosen."""
    options = [row for row in rows if isinstance(row, Option)]
    first = next((one for one in options if one.chosen), options[0])
    read = next((one for one in options if OPTION + one.id == reading), first)
    listed = [_button(row, row is first) if isinstance(row, Option) else row for row in rows]
    listing = Panel(Scroll(Column(listed, gap=3), key=key), padding=12, width=_LIST_WIDTH)
    return [listing, explanation(read.name, read.entries, read.art, read.lead)]


def _button(option: Option, first: bool) -> Widget:
    parts = [
        face(option.art, 36) if option.art else None,
        Label(option.name, theme.STRONG, wrap=True, max_lines=2, grow=1),
        Label(option.note, theme.SMALL, colours.muted) if option.note else None,
        Pips(int(option.chosen), 1, colours.gold if option.chosen else colours.faint),
    ]
    return Button(
        option.name,
        option.press,
        content=Row(parts, height=44),
        padding=(10, 0),
        kind="flat",
        selected=option.chosen,
        key=OPTION + option.id,
        autofocus=first,
        disabled=option.why_not,
    )


def explanation(name: str, ids: Sequence[str], art: str = "", lead: str = "") -> Widget:
    title = Label(name, theme.TITLE, wrap=True, grow=1)
    parts: list[Widget | None] = [
        Row([face(art, 96) if art else None, title], gap=14),
        Label(lead, colour=colours.gold, wrap=True) if lead else None,
    ]
    if entries := [entry for id in ids if (entry := reference.entry(id, RULESET))]:
        main, *more = entries
        parts += [Paragraph(spans(each)) for each in main.paragraphs]
        named = dict.fromkeys([*more, *reference.links(main)])
        parts.append(in_brief([each for each in named if each is not main]))
    return Panel(Scroll(Column(parts, gap=10), key=f"about:{name}"), padding=18, grow=1)
