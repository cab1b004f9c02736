"""The log, and the recap that stands in its place as a player's turn opens."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.scenes.fight.log_rows import LogEntry, LogRow, row_of
from game.view.narration import Line, Log, Weight
from game.view.narration.digest import merged, recap
from game.view.stage import Stage
from game.widgets import Action, Button, Label, ListView, Memo, Row, Widget, theme
from game.widgets.interface import Interface
from game.widgets.theme import colours

_Item: TypeAlias = LogRow | Line
"""A row, or the line that a "Watch again" button is for."""

_AHEAD = 3  # rows that are painted before they show
_BUTTON_HEIGHT = 26


class LogPanel:
    def __init__(self, log: Log, stage: Stage, ruleset: str) -> None:
        self.log, self.stage, self.ruleset = log, stage, ruleset
        self.tall = False
        """Whether it has the whole side panel, and shows the whole fight."""
        self.on_watch: Callable[[Line], object] | None = None
        """Plays a line again. Without it, as in a replay, there is no recap either."""
        self.on_unfold: Callable[[], object] = lambda: None
        self._unfolded: frozenset[Line] = frozenset()
        self._items: list[_Item] = []
        self._shown = self._items
        self._recapping = False
        self._blow_in_view: LogRow | None = None  # the line that a lesson may point to
        self._listed_for: tuple[int, object] | None = None
        self._view: ListView | None = None

    @property
    def title(self) -> str:
        if self._listed_for is None or self._listed_for[1] != self._settings:
            self.catch_up()
        if self.tall:
            return "The whole fight"
        return "Their last turn" if self._recapping else "What happened"

    def heading(self) -> Widget:
        grow = Button(
            "Less" if self.tall else "Full log",
            self._resize,
            kind="flat",
            style=theme.SMALL,
            hotkey=Action.LOG,
            key="log-size",
            height=28,
            padding=(8, 0),
        )
        return Row([Label(self.title, theme.HEADING, grow=1), grow])

    def widget(self) -> Widget:
        if self._listed_for is None or self._listed_for[1] != self._settings:
            self.catch_up()
        return Memo(self._shown, self._list, grow=1, key="log")

    def catch_up(self) -> None:
        self._relist()
        self._shown = self._items

    def keep_up(self, ui: Interface) -> None:
        """Paints a new line on one frame and shows it on the next, to spread the cost."""
        if self._shown is not self._items:
            self._shown = self._items
            if isinstance(memo := ui.base.find("log"), Memo):
                memo.rebuild(self._shown)
        elif self._listed_for and self._listed_for[0] != self.log.edits:
            title = self.title
            self._relist()
            if self._view and self._view.children:
                for item in self._items[-_AHEAD:]:
                    if isinstance(item, LogRow):
                        self._entry(item).picture(self._view.children[0].rect.width)
            if title != self.title:
                ui.base.refresh()

    def scroll(self, ui: Interface, pages: int) -> None:
        if isinstance(lines := ui.find("lines"), ListView):
            lines.scroll_by(round(pages * 0.85 * lines.rect.height))

    @property
    def _settings(self) -> object:
        return theme.scale, self._unfolded, self.tall, self.stage.viewers

    @property
    def _reader(self) -> int:
        viewers = self.stage.viewers
        return next(iter(viewers)) if len(viewers) == 1 else self.stage.home

    def _lines(self) -> list[Line]:
        readable = {None, *self.stage.viewers}
        lines = [line for line in self.log.lines if line.secret in readable]
        wanted = self.on_watch and not self.tall and len(self.stage.viewers) == 1
        past, since = (wanted and recap(lines, self._reader)) or ([], lines)
        # The recap leads until the player does something of note.
        self._recapping = bool(past) and all(
            line.weight in (Weight.HEADING, Weight.ROUTINE) for line in since
        )
        return past if self._recapping else [*past, *merged(since)]

    def _relist(self) -> None:
        if self._listed_for and self._listed_for[0] != self.log.edits:
            self._forget_scrolling()
        self._listed_for = self.log.edits, self._settings
        self._items = []
        for line in self._lines():
            unfolded = line in self._unfolded
            self._items.append(row_of(line, unfolded, theme.scale))
            if unfolded and self.on_watch and line.events:
                self._items.append(line)
        rows = [one for one in self._items if isinstance(one, LogRow) and one.line.workings]
        blows = [one for one in rows if one.line.weight is not Weight.ROUTINE] or rows
        self._blow_in_view = blows[0 if self._recapping else -1] if blows else None

    def _list(self) -> Widget:
        items = self._shown
        self._view = ListView(
            len(items),
            lambda index: self._item(items[index]),
            row_height=[one.height if isinstance(one, LogRow) else _BUTTON_HEIGHT for one in items],
            follow_end=not self._recapping,
            gap=2,
            key="lines",
        )
        return self._view

    def _item(self, item: _Item) -> Widget:
        if isinstance(item, LogRow):
            return self._entry(item)
        assert self.on_watch
        words = Label("▶ Watch again", theme.SMALL_STRONG, colours.link)
        watch, key = partial(self.on_watch, item), f"watch.{id(item)}"
        return Button("Watch again", watch, content=words, kind="flat", padding=(8, 0), key=key)

    def _entry(self, row: LogRow) -> LogEntry:
        line = row.line
        opens = line.workings or (self.on_watch and line.weight is not Weight.HEADING)
        press = partial(self._unfold, line) if opens else None
        key = "line.blow" if row is self._blow_in_view else f"line.{id(line)}"
        return LogEntry(row, self._reader, self.ruleset, press, key=key)

    def _forget_scrolling(self) -> None:
        """So that it goes back to the newest line."""
        if self._view:
            self._view.layer.memory.pop("lines", None)

    def _resize(self) -> None:
        self.tall = not self.tall
        self._forget_scrolling()

    def _unfold(self, line: Line) -> None:
        self._unfolded ^= {line}
        self.on_unfold()
        if self._view:  # the line stays where it was pressed, and its workings open beneath
            self._view.layer.memory["lines"] = self._view.offset
