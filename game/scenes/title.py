"""The title screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game import __version__
from game.content.registry import RULESETS, known_or_first, ruleset_names
from game.content.tutorial import Progress, course_for
from game.disk.folders import home
from game.saves import slots
from game.scenes.router import Screen
from game.scenes.scene import Scene
from game.widgets import (
    Button,
    Column,
    Divider,
    Icon,
    Label,
    Panel,
    Row,
    Spacer,
    Stack,
    Tabs,
    Widget,
    images,
    theme,
)
from game.widgets.theme import colours, faded

_NAME = theme.Style(theme.SERIF, 80, 1.1)
_QUICK_PICTURE = pygame.Rect(0, 0, 1920, 1200)
_SHARPEN_AFTER = 0.3  # seconds
_CREDIT = "An unofficial adaptation of the tabletop games Hexaldry and Broken World"


class MenuEntry(NamedTuple):
    name: str
    icon: str
    screen: Screen
    detail: str = ""


# The first way to play is the one that a new player is pointed to.
WAYS_TO_PLAY = [
    MenuEntry("Tutorial", "hint", Screen.TUTORIAL, "Learn {rules} in a few short fights"),
    MenuEntry("Night Run", "dash", Screen.RUN, "Ten new fights, and a reward after each"),
    MenuEntry("Campaign", "flag", Screen.CAMPAIGN, "A crew, a city and a story"),
    MenuEntry("Skirmish", "punch", Screen.SKIRMISH, "One fight against the computer"),
    MenuEntry("Duel / hot-seat", "parry", Screen.DUEL, "Two people at one screen"),
]
MAKERS = {
    "hexaldry": MenuEntry("Masks", "mask", Screen.MASKS, "Make a fighter of your own"),
    "brokenworld": MenuEntry("Heroes", "glory", Screen.HEROES, "Make a hero of your own"),
}
BOOKS = [
    MenuEntry("Bestiary", "eye", Screen.BESTIARY, "The enemies that you have met"),
    MenuEntry("Reference", "book", Screen.REFERENCE, "Every rule, with search"),
]
HOUSEKEEPING = [
    MenuEntry("Load", "save", Screen.LOAD, "Saves, autosaves and replays"),
    MenuEntry("Mods", "item", Screen.MODS, "What is installed, and what is on"),
    MenuEntry("Settings", "settings", Screen.SETTINGS),
]


class TitleScene(Scene):
    latest: slots.Entry | None = None
    _latest_rules: str | None = None
    _frames = 0
    _picture: pygame.Surface | None = None
    _steady_for = 0.0

    @property
    def ruleset_id(self) -> str:
        return known_or_first(self.app.settings.ruleset)

    def on_enter(self) -> None:
        before, self.latest = self.latest, slots.latest()
        self._latest_rules = (
            ruleset_names().get(slots.ruleset_of(self.latest)) if self.latest else None
        )
        self.progress = Progress()
        self.refresh()
        if self.latest != before:
            self.ui.top.focus_first()

    def on_resize(self) -> None:
        self._steady_for = 0

    def update(self, dt: float) -> None:
        self._frames += 1
        if self._frames == 2:
            self._report_mods()
        self._steady_for += dt
        size = self.app.surface.size
        if self._picture and self._picture.size != size and self._steady_for > _SHARPEN_AFTER:
            self._picture = images.picture("title", size, cover=True)
            self.redraw()

    def _report_mods(self) -> None:
        """Mods are read once the title is showing, and only if there are any."""
        if (home() / "mods").is_dir():
            from game.content.loader import load_library

            if problems := load_library().problems:
                first, more = Path(problems[0].file).name, len(problems) - 1
                files = f"{first} and {more} more were" if more else f"{first} was"
                self.app.notify(f"{files} skipped. Mods says why.")

    def draw(self, surface: pygame.Surface) -> None:
        """The picture is slow to draw, so it is stretched until the window's size has settled."""
        if not self._picture:
            quick = surface.get_rect().fit(_QUICK_PICTURE.clip(surface.get_rect()))
            self._picture = images.picture("title", quick.size, cover=True)
        if self._picture.size == surface.size:
            surface.blit(self._picture)
        else:
            surface.blit(pygame.transform.scale(self._picture, surface.size))

    def build(self) -> Widget:
        heading = [
            Label("Hexaldry", _NAME, colours.gold),
            Label("Put on a Mask. Take back the night.", theme.HEADING, colours.muted),
        ]
        menu = [Column(heading, gap=0, padding=(12, 0)), self._continue(), self._ways_to_play()]
        leave = Button("Quit", self.app.quit, icon="door", kind="flat")
        credit = Label(f"{_CREDIT} · version {__version__}", theme.SMALL, colours.muted)
        housekeeping = [*map(self._small_button, HOUSEKEEPING), leave]
        corner = [Row(housekeeping, gap=2), Row([credit], padding=(12, 0))]
        return Stack(
            [
                Column(menu, gap=12, padding=(60, 8), width=560, anchor="midleft"),
                Column(corner, gap=6, align="end", padding=(12, 14), anchor="bottomright"),
            ]
        )

    def _continue(self) -> Widget:
        if not (latest := self.latest):
            return Spacer(height=8)
        where = "" if latest.problem else f"{latest.header.stage} · "
        resume = partial(self.app.router.resume, latest.path)
        rules = f"{self._latest_rules} rules · " if self._latest_rules else ""
        button = self._large_button("Continue", "play", rules + where + latest.header.title, resume)
        button.autofocus = True
        return Column([button], padding=(10, 0))

    def _ways_to_play(self) -> Widget:
        """All that is in this panel is by the rules that are chosen at its top."""
        id, rules = self.ruleset_id, RULESETS[self.ruleset_id]
        ways = [
            self._large_button(
                entry.name,
                entry.icon,
                entry.detail.format(rules=rules.name),
                partial(self._open, entry),
                suggested=not place,
            )
            for place, entry in enumerate(WAYS_TO_PLAY)
        ]
        ways[0].autofocus = not self.latest
        names = {id: f"{name} rules" for id, name in ruleset_names().items()}
        small = [self._small_button(entry) for entry in (MAKERS.get(id), *BOOKS) if entry]
        parts = [
            Row([Tabs(names, id, self._use_rules, key="rules")], justify="center"),
            Label(rules.about, theme.SMALL, colours.muted, align="center", wrap=True),
            Column(ways, gap=0),
            Divider(),
            Row(small, gap=2, justify="center"),
        ]
        return Panel(Column(parts, gap=6), padding=10, fill=faded(colours.night, 0.72))

    def _use_rules(self, id: str) -> None:
        self.app.change_settings(ruleset=id)

    def _small_button(self, entry: MenuEntry) -> Button:
        press = partial(self._open, entry)
        return Button(
            entry.name, press, icon=entry.icon, kind="flat", tip=entry.detail, key=entry.name
        )

    def _open(self, entry: MenuEntry) -> None:
        self.app.router.open(entry.screen)

    def _large_button(
        self,
        name: str,
        icon: str,
        detail: str,
        press: Callable[[], object],
        suggested: bool = False,
    ) -> Button:
        suggested = suggested and bool(self.progress.left(course_for(self.ruleset_id)))
        words = [Label(name, theme.HEADING), Label(detail, theme.SMALL, colours.muted)]
        parts = [
            Icon(icon, 28, colours.gold),
            Column(words, gap=0, grow=1),
            Label("Start here", theme.SMALL_STRONG, colours.gold) if suggested else None,
        ]
        return Button(
            name, press, content=Row(parts, gap=14), kind="flat", key=name, selected=suggested
        )
