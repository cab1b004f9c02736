"""The list of lessons, and the way from each to the next."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.lessons import script, stage_lesson
from game.content.loader import stock_library
from game.content.match_setup import stage
from game.content.tutorial import Course, Progress, course_for, courses
from game.disk.errors import FileError
from game.match import Match
from game.scenes.app import App
from game.scenes.fight.coach import ButtonSpec
from game.scenes.fight.scene import FightScene
from game.scenes.page import Item, Listing, Page, caption, main_button
from game.scenes.setup.preview import MapPreview
from game.scenes.tutorial.signs import PLAYER
from game.scenes.tutorial.tutor import Tutor
from game.tiled.load import cached_map
from game.widgets import Column, Label, Panel, Row, Widget, theme
from game.widgets.theme import colours


def new_seed() -> int:
    return secrets.randbits(31)


def _course_of(id: str) -> Course:
    return next(course for course in courses() if id in course.lessons)


class TutorialScene(Page):
    """It stays under the lessons' fights, so leaving one comes back here."""

    def __init__(self, ruleset_id: str = "hexaldry") -> None:
        self.progress, self._course = Progress(), course_for(ruleset_id)
        self._choose(self._first_unfinished())

    def _first_unfinished(self) -> str:
        left = (id for course in (self._course, *courses()) for id in self.progress.left(course))
        return next(left, self._course.lessons[0])

    def _choose(self, id: str) -> None:
        self.chosen = id
        self._preview = stage_lesson(id, seed=0)

    @property
    def ruleset_id(self) -> str:
        """Whose reference to open."""
        return self._preview.rules.id

    def on_enter(self) -> None:
        if self.progress.notice:
            self.app.notify(self.progress.notice)
            self.progress.notice = ""
        self.refresh()
        self.show_selected("lessons")

    # From lesson to lesson

    def begin(self, id: str) -> None:
        self._choose(id)
        match = stage_lesson(id, new_seed())
        skip, done = partial(self._skip, id), partial(self._done, id)
        tutor = Tutor(script(id), match, self.app.host, skip, done)
        finish = partial(self._finished, id)
        self._come_back()
        self.app.push(FightScene(match, coach=tutor, on_finish=finish, autosave=False))

    def _come_back(self) -> None:
        while self.app.scene is not self:
            self.app.pop()

    def _leave(self) -> None:
        self._choose(self._first_unfinished())
        self._come_back()

    def _skirmish(self, id: str) -> None:
        library = stock_library()
        match = stage(library.scenarios[id], library, new_seed(), (None, "easy"))
        self.app.router.to_title()
        self.app.router.fight(match)

    def _next_button(self, id: str) -> ButtonSpec:
        course = _course_of(id)
        if later := course.lessons[course.lessons.index(id) + 1 :]:
            return "Next lesson", partial(self.begin, later[0])
        return "A real fight", partial(self._skirmish, course.then)

    def _mark_done(self, id: str) -> None:
        try:
            self.progress.finish(id)
        except FileError as error:
            self.app.notify(f"Your progress could not be kept. {error}")

    def _skip(self, id: str) -> None:
        self._mark_done(id)
        self._next_button(id)[1]()

    def _done(self, id: str) -> Sequence[ButtonSpec]:
        self._mark_done(id)
        return [self._next_button(id), ("All lessons", self._leave)]

    def _finished(self, id: str, app: App, match: Match) -> Sequence[ButtonSpec]:
        leave = ("All lessons", self._leave)
        if match.state.result and match.state.result.winner == PLAYER:
            self._mark_done(id)
            return [self._next_button(id), ("Play it again", partial(self.begin, id)), leave]
        return [("Try again", partial(self.begin, id)), self._next_button(id), leave]

    # The screen

    def build(self) -> Widget:
        names: list[Course | str] = []
        for course in courses():
            names += [course, *course.lessons]
        rows = [one.title if isinstance(one, Course) else partial(self._item, one) for one in names]
        selected = names.index(self.chosen)
        listing = Listing(
            rows, selected=selected, row_height=52, takes_focus=False, key="lessons", width=380
        )
        begin = main_button("Begin", partial(self.begin, self.chosen), "begin")
        begin.autofocus = True
        lead = "Short fights, about a minute each. You need not have read any rules."
        return self.frame("Tutorial", lead, [listing, self._briefing()], [begin])

    def _item(self, id: str) -> Item:
        title, done = script(id).fight.title, id in self.progress.finished
        parts = [
            Label(str(_course_of(id).lessons.index(id) + 1), theme.HEADING, colours.gold, width=22),
            Label(title, theme.STRONG, grow=1),
            Label("✓ Done", theme.SMALL_STRONG, colours.good, key=f"done.{id}") if done else None,
        ]
        return Item(
            title,
            content=Row(parts),
            padding=(12, 0),
            on_select=partial(self._choose, id),
            on_open=partial(self.begin, id),
        )

    def _briefing(self) -> Widget:
        match, course = self._preview, _course_of(self.chosen)
        number = course.lessons.index(self.chosen) + 1
        parts = [
            caption(f"{course.title} · lesson {number} of {len(course.lessons)}"),
            Label(match.title, theme.TITLE),
            Label(match.blurb, colour=colours.muted, wrap=True),
            MapPreview(cached_map(Path(match.map)), match.rules.snapshot(match.state), grow=1),
        ]
        return Panel(Column(parts), grow=1)
