"""What floats over a screen: dialogs, menus and tooltips."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from game.settings.keymap import Action
from game.widgets import theme
from game.widgets.buttons import Button
from game.widgets.labels import Label
from game.widgets.layout import Column, Panel, Row
from game.widgets.pictures import Icon
from game.widgets.scroll import Scroll
from game.widgets.theme import colours
from game.widgets.widget import Composite, Tip, Widget


@dataclass(eq=False)
class Dialog(Composite):
    """A title, a body that scrolls if it must, and a row of buttons."""

    title: str
    body: str | Sequence[Widget | None]
    buttons: Sequence[Widget | None] = ()
    _: KW_ONLY
    width: float | None = 480

    def compose(self) -> Widget:
        body = Label(self.body, wrap=True) if isinstance(self.body, str) else Column(self.body)
        title = Label(self.title, theme.HEADING, wrap=True, max_lines=2)
        buttons = Row(self.buttons, justify="end") if self.buttons else None
        return Panel(Column([title, Scroll(body), buttons], gap=16), padding=24)


@dataclass(frozen=True)
class MenuItem:
    label: str
    on_press: Callable[[], object]
    _: KW_ONLY
    icon: str = ""
    detail: str = ""
    disabled: str = ""
    tip: Tip | str | None = None
    hotkey: Action | None = None


def menu(items: Sequence[MenuItem | str], choose: Callable[[MenuItem], object]) -> Widget:
    """A string among the items is the heading of a group."""

    def row(item: MenuItem | str) -> Widget:
        if isinstance(item, str):
            return Row([Label(item, theme.SMALL_STRONG, colours.muted)], padding=(12, 4))
        ink, accent = (colours.faint,) * 2 if item.disabled else (colours.text, colours.gold)
        content = [
            Icon(item.icon, colour=ink) if item.icon else None,
            Label(item.label, colour=ink, grow=1),
            Label(item.detail, theme.SMALL, accent),
        ]
        return Button(
            item.label,
            lambda: choose(item),
            content=Row(content),
            kind="flat",
            disabled=item.disabled,
            tip=item.tip,
            hotkey=item.hotkey,
        )

    return Panel(Scroll(Column([row(item) for item in items], gap=0)), padding=6, width=320)


def tooltip(tip: Tip, reference_key: str) -> Widget:
    footer = f"{reference_key}: read the rule" if tip.reference else ""
    lines = [
        Label(words, style, colour, wrap=True, max_lines=most)
        for words, style, colour, most in (
            (tip.title, theme.STRONG, colours.text, 4),
            (tip.body, theme.SMALL, colours.text, 22),
            (tip.warning, theme.SMALL_STRONG, colours.bad, 4),
            (footer, theme.SMALL, colours.link, 1),
        )
        if words
    ]
    return Panel(
        Column(lines, gap=4), padding=(12, 8), fill=colours.night, edge=colours.faint, radius=7
    )
