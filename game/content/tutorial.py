"""The tutorial's courses, and which lessons and tips the player has had. The title reads this."""

import json
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game.disk.atomic import set_aside, write_atomically
from game.disk.errors import FileError, NewerFormat
from game.disk.folders import ASSETS, home
from game.disk.typed import VERSION, load_toml

FOLDER = ASSETS / "tutorial"


class Course(Struct, frozen=True):
    title: str
    ruleset: str
    lessons: tuple[str, ...]
    then: str
    """The scenario that the last lesson leads to."""


class _CoursesFile(Struct):
    courses: tuple[Course, ...]


class _ProgressFile(Struct):
    version: int
    finished: tuple[str, ...]
    tips: tuple[str, ...] = ()


@cache
def courses() -> tuple[Course, ...]:
    # Our own file is clean UTF-8, so the title need not wait for the reader of typed files.
    return msgspec.toml.decode((FOLDER / "courses.toml").read_bytes(), type=_CoursesFile).courses


def course_for(ruleset_id: str) -> Course:
    return next((one for one in courses() if one.ruleset == ruleset_id), courses()[0])


def read_progress(path: Path) -> set[str]:
    return set(load_toml(path, _ProgressFile).finished)


class Progress:
    """Trouble with the file never stops play, and nothing in it is ever written over unread."""

    def __init__(self) -> None:
        self.path = home() / "tutorial.toml"
        self.finished: set[str] = set()
        self.tips: set[str] = set()
        self.notice = ""
        """What to tell the player, if the file could not be used."""
        self._newer = self._damaged = False
        try:
            if self.path.exists():
                stored = load_toml(self.path, _ProgressFile)
                self.finished, self.tips = set(stored.finished), set(stored.tips)
        except NewerFormat:
            self._newer = True
            self.notice = f"{self.path.name} is from a newer Hexaldry, and is left as it is."
        except (FileError, OSError) as error:
            cause = error.cause if isinstance(error, FileError) else error.strerror
            self._damaged = True
            self.notice = f"{self.path.name} could not be read ({cause}), so no lesson is ticked."

    def left(self, course: Course) -> list[str]:
        return [id for id in course.lessons if id not in self.finished]

    def finish(self, id: str) -> None:
        """Raises FileError if the tick cannot be stored. It is still held here."""
        self.finished.add(id)
        self._store()

    def remember_tip(self, id: str) -> None:
        """Raises FileError as `finish` does."""
        self.tips.add(id)
        self._store()

    def _store(self) -> None:
        if self._newer:
            return
        if self._damaged:
            set_aside(self.path)
            self._damaged = False
        # JSON spells a list of strings as TOML does.
        finished, tips = (
            json.dumps(sorted(ids), ensure_ascii=False) for ids in (self.finished, self.tips)
        )
        text = f"version = {VERSION}\nfinished = {finished}\ntips = {tips}\n"
        write_atomically(self.path, text.encode())
