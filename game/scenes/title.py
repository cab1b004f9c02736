"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game import __version__
from game.content.tutorial import Progress, courses
from game.disk.folders import home
from game.saves import slots
from game.scenes import opening
from game.scenes.scene import Scene
from game.widgets import Button, Column, Icon, Label, Row, Spacer, Stack, Widget, images, theme
from game.widgets.theme import colours

_NAME = theme.Style(theme.SERIF, 80, 1.1)
_QUICK_PICTURE = pygame.Rect(0, 0, 1920, 1200)
_SHARPEN_AFTER = 0.3  # seconds
_CREDIT = "An unofficial adaptation of the tabletop games Hexaldry and Broken World"


# Each imports its screen only when it is chosen, so that the title appears at once.
def _tutorial() -> Scene:
    from game.scenes.tutorial.scene import TutorialScene

    return TutorialScene()


def _skirmish() -> Scene:
    from game.scenes.setup.skirmish import SkirmishScene

    return SkirmishScene()


def _campaign() -> Scene:
    from game.scenes.campaign.party_select import MusterScene

    return MusterScene()


def _duel() -> Scene:
    from game.scenes.setup.custom import DuelScene

    return DuelScene()


def _masks() -> Scene:
    from game.scenes.masks.gallery import MasksScene

    return MasksScene()


def _heroes() -> Scene:
    from game.scenes.heroes.gallery import HeroesScene

    return HeroesScene()


def _load() -> Scene:
    from game.scenes.saves import LoadScene

    return LoadScene()


def _reference() -> Scene:
    from game.scenes.reference import ReferenceScene

    return ReferenceScene()


def _settings() -> Scene:
    from game.scenes.settings import SettingsScene

    return SettingsScene()


class Door(NamedTuple):
    name: str
    icon: str
    scene: Callable[[], Scene]
    detail: str = ""


# The first way to play is the one that a new player is pointed to.
WAYS_TO_PLAY = [
    Door("Tutorial", "hint", _tutorial, "Learn to play in five short fights"),
    Door("Campaign", "flag", _campaign, "A crew, a city and a story"),
    Door("Skirmish", "punch", _skirmish, "One fight against the computer"),
    Door("Duel / hot-seat", "parry", _duel, "Two people at one screen"),
    Door("Masks", "mask", _masks, "Make a fighter of your own"),
    Door("Heroes", "glory", _heroes, "Make a hero for Broken World"),
]
OTHER_DOORS = [
    Door("Load", "save", _load, "Saves, autosaves and replays"),
    Door("Reference", "book", _reference, "Every rule, with search"),
    Door("Settings", "settings", _settings),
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
                self.ui.alert("Some files were skipped", "\n\n".join(map(str, problems)))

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
        ways = [
            self._way(door.name, door.icon, door.detail, partial(self._open, door), nudge=not place)
            for place, door in enumerate(WAYS_TO_PLAY)
        ]
        if latest := self.latest:
            where = "" if latest.problem else f"{latest.header.stage} · "
            resume = partial(opening.resume, self.app, latest.path)
            ways.insert(0, self._way("Continue", "play", where + latest.header.title, resume))
        small = [
            Button(
                door.name, partial(self._open, door), icon=door.icon, kind="flat", tip=door.detail
            )
            for door in OTHER_DOORS
        ]
        small.append(Button("Quit", self.app.quit, icon="door", kind="flat"))
        heading = [
            Label("Hexaldry", _NAME, colours.gold),
            Label("Put on a Mask. Take back the night.", theme.HEADING, colours.muted),
        ]
        menu = [
            Column(heading, gap=0, padding=(12, 0)),
            Spacer(height=14),
            Column(ways, gap=4, width=420),
            Row(small, gap=2),
        ]
        credit = Label(f"{_CREDIT} · version {__version__}", theme.SMALL, colours.muted)
        return Stack(
            [
                Column(menu, gap=14, align="start", padding=(72, 40), anchor="midleft"),
                Row([credit], padding=(24, 14), anchor="bottomright"),
            ]
        )

    def _open(self, door: Door) -> None:
        self.app.push(door.scene())

    def _way(
        self, name: str, icon: str, detail: str, press: Callable[[], object], nudge: bool = False
    ) -> Button:
        nudge = nudge and self.newcomer
        words = [Label(name, theme.HEADING), Label(detail, theme.SMALL, colours.muted)]
        parts = [
            Icon(icon, 28, colours.gold),
            Column(words, gap=0, grow=1),
            Label("Start here", theme.SMALL_STRONG, colours.gold) if nudge else None,
        ]
        return Button(
            name, press, content=Row(parts, gap=14), kind="flat", key=name, selected=nudge
        )
