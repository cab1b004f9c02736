"""The title screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game import __version__
from game.content.tutorial import Progress, courses
from game.disk.folders import home
from game.saves import slots
from game.scenes.router import Screen
from game.scenes.scene import Scene
from game.widgets import Button, Column, Icon, Label, Row, Spacer, Stack, Widget, images, theme
from game.widgets.theme import colours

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
    MenuEntry("Tutorial", "hint", Screen.TUTORIAL, "Learn to play in five short fights"),
    MenuEntry("Night Run", "dash", Screen.RUN, "Ten new fights, and a reward after each"),
    MenuEntry("Campaign", "flag", Screen.CAMPAIGN, "A crew, a city and a story"),
    MenuEntry("Skirmish", "punch", Screen.SKIRMISH, "One fight against the computer"),
    MenuEntry("Duel / hot-seat", "parry", Screen.DUEL, "Two people at one screen"),
    MenuEntry("Masks", "mask", Screen.MASKS, "Make a fighter of your own"),
    MenuEntry("Heroes", "glory", Screen.HEROES, "Make a hero for Broken World"),
]
OTHER_ENTRIES = [
    MenuEntry("Load", "save", Screen.LOAD, "Saves, autosaves and replays"),
    MenuEntry("Bestiary", "eye", Screen.BESTIARY, "The enemies that you have met"),
    MenuEntry("Reference", "book", Screen.REFERENCE, "Every rule, with search"),
    MenuEntry("Mods", "item", Screen.MODS, "What is installed, and what is on"),
    MenuEntry("Settings", "settings", Screen.SETTINGS),
]


class TitleScene(Scene):
    latest: slots.Entry | None = None
    _frames = 0
    _picture: pygame.Surface | None = None
    _steady_for = 0.0

    def on_enter(self) -> None:
        before, self.latest = self.latest, slots.latest()
        self.newcomer = bool(Progress().left(courses()[0]))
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
        large = [
            self._large_button(
                entry.name,
                entry.icon,
                entry.detail,
                partial(self._open, entry),
                suggested=not place,
            )
            for place, entry in enumerate(WAYS_TO_PLAY)
        ]
        if latest := self.latest:
            where = "" if latest.problem else f"{latest.header.stage} · "
            resume = partial(self.app.router.resume, latest.path)
            large.insert(
                0, self._large_button("Continue", "play", where + latest.header.title, resume)
            )
        small = [
            Button(
                entry.name,
                partial(self._open, entry),
                icon=entry.icon,
                kind="flat",
                tip=entry.detail,
            )
            for entry in OTHER_ENTRIES
        ]
        small.append(Button("Quit", self.app.quit, icon="door", kind="flat"))
        heading = [
            Label("Hexaldry", _NAME, colours.gold),
            Label("Put on a Mask. Take back the night.", theme.HEADING, colours.muted),
        ]
        menu = [
            Column(heading, gap=0, padding=(12, 0)),
            Spacer(height=14),
            Column(large, gap=4, width=420),
            Row(small, gap=2),
        ]
        credit = Label(f"{_CREDIT} · version {__version__}", theme.SMALL, colours.muted)
        return Stack(
            [
                Column(menu, gap=14, align="start", padding=(72, 40), anchor="midleft"),
                Row([credit], padding=(24, 14), anchor="bottomright"),
            ]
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
        suggested = suggested and self.newcomer
        words = [Label(name, theme.HEADING), Label(detail, theme.SMALL, colours.muted)]
        parts = [
            Icon(icon, 28, colours.gold),
            Column(words, gap=0, grow=1),
            Label("Start here", theme.SMALL_STRONG, colours.gold) if suggested else None,
        ]
        return Button(
            name, press, content=Row(parts, gap=14), kind="flat", key=name, selected=suggested
        )
