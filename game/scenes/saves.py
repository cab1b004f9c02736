"""Saving a fight under a name, and loading saves and replays."""

import time
from collections.abc import Callable
from functools import partial

from game.content.match_setup import site_of
from game.disk.errors import FileError, NewerFormat
from game.match import Match, Replay, SaveOwner
from game.saves import slots
from game.saves.slots import Entry
from game.scenes.page import Item, Listing, Page, main_button, prose, two_lines
from game.scenes.scene import Scene
from game.scenes.setup.preview import MapPreview
from game.tiled.loaded_map import LoadedMap
from game.widgets import Button, Column, Label, Panel, Row, Tabs, TextField, Widget, theme
from game.widgets.theme import colours

_LIST_WIDTH = 460
_TAB_NAMES = {"saves": "Saves", "autosaves": "Autosaves", "replays": "Replays"}
_EMPTY = {
    "saves": "Nothing is saved yet. Save from the menu of a fight or a campaign.",
    "autosaves": "A fight saves itself every turn, until it ends.",
    "replays": "Every fight that you finish is kept here to watch.",
}


def _name(entry: Entry) -> str:
    return entry.header.name or entry.header.title


def _detail(entry: Entry) -> str:
    header = entry.header
    if entry.problem:
        return header.title
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(header.when)).lstrip("0")
    return f"{header.outcome or header.stage} · {when}"


def _item(entry: Entry, on_select: Callable[[], object], on_open: Callable[[], object]) -> Item:
    content = two_lines(_name(entry), _detail(entry))
    return Item(
        _name(entry), content=content, padding=(12, 0), on_select=on_select, on_open=on_open
    )


def _empty_panel(words: str, width: float | None = None) -> Widget:
    label = Label(words, colour=colours.muted, wrap=True, align="center")
    return Panel(Column([label], justify="center"), width=width, grow=0 if width else 1)


def save_as(
    scene: Scene, game: Match | SaveOwner, name: str, then: Callable[[], object] = lambda: None
) -> None:
    """Asks before it replaces a save, and says how it went."""

    def write() -> None:
        try:
            slots.save(game, name)
        except FileError as error:
            what = "fight" if isinstance(game, Match) else "campaign"
            scene.ui.alert(f"The {what} was not saved", f"{error}\n\nYou can still play on.")
        else:
            then()
            scene.app.notify(f"Saved as {name.strip()}.")

    if slots.slot_path(name) in (entry.path for entry in slots.named()):
        body = f"There is already a save called {name.strip()}."
        scene.ui.confirm("Replace this save?", body, "Replace", write, danger=True)
    else:
        write()


class SaveScene(Page):
    def __init__(self, match: Match) -> None:
        self.match = match
        self.name = f"{match.title}, round {match.state.round}"
        self.slots = slots.named()
        self.site = site_of(match.map, match.state.board)

    def _ask(self) -> None:
        if self.name.strip():
            save_as(self, self.match, self.name, then=self.app.pop)

    def build(self) -> Widget:
        rename = partial(setattr, self, "name")
        field = TextField(
            self.name,
            rename,
            placeholder="Name this save",
            max_length=slots.LONGEST_NAME,
            on_submit=self._ask,
            key="name",
            autofocus=True,
        )
        paths = [entry.path for entry in self.slots]
        path = slots.slot_path(self.name)
        listing = Listing(
            [partial(_item, one, partial(rename, _name(one)), self._ask) for one in self.slots],
            selected=paths.index(path) if path in paths else -1,
            takes_focus=False,
            key="slots",
            width=_LIST_WIDTH,
        )
        snapshot = self.match.rules.snapshot(self.match.state)
        form = Column([field, MapPreview(self.site, snapshot, grow=1)], gap=12)
        body = [
            listing if paths else _empty_panel("No saves yet.", _LIST_WIDTH),
            Panel(form, grow=1),
        ]
        save = main_button("Save", self._ask, "save", "" if self.name.strip() else "Type a name.")
        return self.frame("Save", "Type a name, or pick a save to replace.", body, [save])


class LoadScene(Page):
    def __init__(self) -> None:
        self._read_folders()
        self.tab = next((id for id, found in self.tabs.items() if found), "saves")
        self.place = 0
        self._opened: tuple[Entry, tuple[Replay, LoadedMap] | FileError] | None = None

    def _read_folders(self) -> None:
        self.tabs = {
            "saves": slots.named(),
            "autosaves": slots.autosaves(),
            "replays": slots.replays(),
        }

    def _turn_to(self, tab: str) -> None:
        self.tab, self.place = tab, 0

    @property
    def entry(self) -> Entry:
        return self.tabs[self.tab][self.place]

    def _open(self) -> None:
        watching = self.entry.header.kind == slots.REPLAY
        router = self.app.router
        (router.watch_file if watching else router.resume)(self.entry.path)

    def _ask_to_delete(self) -> None:
        body = f"{_name(self.entry)} will be gone for good."
        self.ui.confirm("Delete this file?", body, "Delete", self._delete, danger=True)

    def _delete(self) -> None:
        try:
            slots.delete(self.entry.path)
        except FileError as error:
            self.ui.alert("The file was not deleted", str(error))
        self._read_folders()
        self.place = max(0, min(self.place, len(self.tabs[self.tab]) - 1))

    def _contents(self) -> tuple[Replay, LoadedMap] | FileError:
        if not self._opened or self._opened[0] is not self.entry:
            try:
                replay = slots.load_replay(self.entry.path)
                self._opened = self.entry, (replay, site_of(replay.map, replay.board))
            except FileError as error:
                self._opened = self.entry, error
        return self._opened[1]

    def build(self) -> Widget:
        names = {id: f"{_TAB_NAMES[id]} ({len(found)})" for id, found in self.tabs.items()}
        tabs = Tabs(names, self.tab, self._turn_to, key="shelf")
        if not (entries := self.tabs[self.tab]):
            return self.frame("Load", tabs, [_empty_panel(_EMPTY[self.tab])])
        rows = [
            partial(_item, entry, partial(setattr, self, "place", place), self._open)
            for place, entry in enumerate(entries)
        ]
        listing = Listing(rows, selected=self.place, key=self.tab, width=_LIST_WIDTH)
        contents, entry = self._contents(), self.entry
        newer = "This is from a newer Hexaldry." if isinstance(contents, NewerFormat) else ""
        buttons = [Button("Delete", self._ask_to_delete, key="delete", height=44)]
        if entry.header.kind == slots.SAVE and not isinstance(contents, FileError):
            watch = partial(self.app.router.watch_file, entry.path)
            buttons.append(Button("Watch so far", watch, key="watch", height=44))
        verb = "Watch" if entry.header.kind == slots.REPLAY else "Load"
        buttons.append(main_button(verb, self._open, "load", newer))
        return self.frame("Load", tabs, [listing, self._details(contents)], buttons)

    def _details(self, contents: tuple[Replay, LoadedMap] | FileError) -> Widget:
        parts: list[Widget] = [Label(self.entry.header.title, theme.TITLE, wrap=True, max_lines=2)]
        if self.entry.header.kind == slots.CAMPAIGN:
            parts.append(prose(f"A campaign. {_detail(self.entry)}"))
        elif isinstance(contents, FileError):
            parts.append(prose(str(contents), colours.bad))
        else:
            replay, site = contents
            seats = (f"{seat.name} ({seat.ai or 'a person'})" for seat in replay.seats)
            parts.append(Row([prose(" against ".join(seats))]))
            parts.append(MapPreview(site, replay.frames[-1].snapshot, grow=1))
        return Panel(Column(parts), grow=1)
