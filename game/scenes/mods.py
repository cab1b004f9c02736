"""The Mods screen: what is installed, what is wrong with each, and which are on."""

from functools import partial
from pathlib import Path

from game.content import installing
from game.disk import mod_files
from game.disk.errors import FileError
from game.disk.folders import listing
from game.scenes.page import Item, Listing, Page, caption, prose, two_lines
from game.session.review import Review, offer, review_mod
from game.widgets import Button, Column, Label, Panel, Row, Scroll, Toggle, Widget, theme
from game.widgets.theme import Colour, colours

_LIST_WIDTH = 380
_MOST_LINES = 60
_TABLES = {
    "bw-heroes": "Heroes",
    "bw-foes": "Enemies in Broken World",
    "bw-encounters": "Encounters",
    "bw-gear": "Gear",
}
"""Those whose own names do not read well."""


class ModsScene(Page):
    """`archive` is a zip to install as it opens."""

    def __init__(self, archive: Path | None = None) -> None:
        self._archive = archive
        self.place = 0
        self._look_again()

    def _look_again(self) -> None:
        self.mods: tuple[Path, ...] = ()
        self.off: tuple[str, ...] = ()
        self.trouble = ""
        self.reviews: dict[Path, Review] = {}
        try:
            self.mods = listing(mod_files.mods_folder())
            self.off = mod_files.switched_off()
        except FileError as error:
            self.trouble = str(error)
        self.place = max(0, min(self.place, len(self.mods) - 1))

    def update(self, dt: float) -> None:
        """A review reads every map, so only one is made in a frame: the chosen mod's first."""
        if archive := self._archive:
            self._archive = None
            self._install(archive)
        waiting = (*self.mods[self.place : self.place + 1], *self.mods)
        if mod := next((one for one in waiting if one not in self.reviews), None):
            self.reviews[mod] = review_mod(mod)
            self.refresh()

    def on_drop(self, path: Path) -> bool:
        if is_zip := path.suffix.lower() == installing.SUFFIX:
            self._install(path)
        return is_zip

    def _install(self, archive: Path, *, replace: bool = False) -> None:
        try:
            mod = installing.install(archive, replace=replace)
        except installing.AlreadyInstalled as error:
            body = f"{error.cause}. The old one will be kept, in the folder replaced-mods."
            again = partial(self._install, archive, replace=True)
            self.ui.confirm("Replace this mod?", body, "Replace", again)
        except FileError as error:
            self.ui.alert("This mod cannot be installed", str(error))
        else:
            self._look_again()
            self.place = self.mods.index(mod) if mod in self.mods else 0
            self.refresh()
            self.show_selected("mods")
            self.app.notify(f"{_name(mod)} is installed.")

    def _is_on(self, mod: Path) -> bool:
        return not mod_files.is_off(mod, self.off)

    def _switch(self, mod: Path, on: bool) -> None:
        try:
            mod_files.switch(mod, on=on)
        except FileError as error:
            self.ui.alert("The change was not saved", str(error))
        # Other mods may build on this one.
        self._look_again()

    def build(self) -> Widget:
        lead = "Drop a mod's zip on this window to install it."
        again = Button("Check again", self._look_again, key="again", height=44)
        where = self.trouble or f"Mods are kept in {mod_files.mods_folder()}"
        note = Label(where, theme.SMALL, colours.bad if self.trouble else colours.muted)
        if not self.mods:
            words = "No mods are installed. A mod adds enemies, items, maps, fights and campaigns."
            empty = Label(words, colour=colours.muted, wrap=True, align="center")
            body = Panel(Column([empty], justify="center"), grow=1)
            return self.frame("Mods", lead, [body], [again], note)
        rows = [partial(self._item, place) for place in range(len(self.mods))]
        installed = Listing(rows, selected=self.place, key="mods", width=_LIST_WIDTH)
        details = self._details(self.mods[self.place])
        return self.frame("Mods", lead, [installed, details], [again], note)

    def _item(self, place: int) -> Item:
        mod = self.mods[place]
        on, review = self._is_on(mod), self.reviews.get(mod)
        ink = colours.faint if not on else colours.bad if review and review.faults else colours.good
        line = two_lines(_name(mod), _summary(review))
        line.grow = 1
        return Item(
            _name(mod),
            content=Row([line, Label("On" if on else "Off", theme.SMALL_STRONG, ink)]),
            padding=(12, 0),
            on_select=partial(setattr, self, "place", place),
            on_open=partial(self._switch, mod, not on),
        )

    def _details(self, mod: Path) -> Widget:
        switch = Toggle("", self._is_on(mod), partial(self._switch, mod), key="switch")
        title = Label(_name(mod), theme.TITLE, wrap=True, max_lines=2, grow=1)
        parts: list[Widget] = []
        if review := self.reviews.get(mod):
            parts += _lines("What is wrong", review.faults, mod, colours.bad)
            parts += _lines("Notices", review.notices, mod, colours.gold)
            for table, ids in review.added.items():
                if table != "groups":
                    names = Label(", ".join(ids), wrap=True)
                    parts += [Column([caption(_TABLES.get(table, table)), names], gap=2)]
        found = Scroll(Column(parts, gap=10), key=f"details.{self.place}", grow=1)
        return Panel(Column([Row([title, switch]), found], gap=12), padding=18, grow=1)


def _name(mod: Path) -> str:
    return mod.name.encode(errors="replace").decode()


def _summary(review: Review | None) -> str:
    if not review:
        return "Checking..."
    counts = ((len(review.faults), "fault"), (len(review.notices), "notice"))
    found = [f"{count} {noun}{'s' * (count > 1)}" for count, noun in counts if count]
    return ", ".join(found) or "Nothing is wrong"


def _lines(title: str, errors: list[FileError], mod: Path, colour: Colour) -> list[Widget]:
    """Each names its file from within the mod, since the whole path would bury the message."""
    lines: list[Widget] = [caption(title, colour)] if errors else []
    for error in errors[:_MOST_LINES]:
        file = Path(error.file)
        name = file.relative_to(mod) if mod in file.parents else Path(file.name)
        where = ": ".join(filter(None, (_name(name), error.place)))
        more = prose(offer(error).strip()) if error.choices else None
        cause = Label(error.cause.encode(errors="replace").decode(), wrap=True)
        lines.append(Column([prose(where, colour), cause, more], gap=0))
    if len(errors) > _MOST_LINES:
        lines.append(prose(f"And {len(errors) - _MOST_LINES} more: see `hexaldry check`."))
    return lines
