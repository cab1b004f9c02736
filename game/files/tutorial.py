"""The tutorial's courses, and which lessons the player has finished. The title reads this."""

import json
from functools import cache
from itertools import count

from msgspec import Struct

from game.files.atomic import write_atomically
from game.files.errors import FileError
from game.files.folders import ASSETS, home
from game.files.typed import load_toml, read_toml

FOLDER = ASSETS / "tutorial"
VERSION = 1


class Course(Struct, frozen=True):
    title: str
    lessons: tuple[str, ...]
    then: str
    """The scenario that the last lesson leads to."""


class _CoursesFile(Struct):
    courses: tuple[Course, ...]


class _ProgressFile(Struct):
    version: int
    finished: tuple[str, ...]


@cache
def courses() -> tuple[Course, ...]:
    return load_toml(FOLDER / "courses.toml", _CoursesFile).courses


class Progress:
    """Trouble with the file never stops play, and nothing in it is ever written over unread."""

    def __init__(self) -> None:
        self.path = home() / "tutorial.toml"
        self.finished: set[str] = set()
        self.notice = ""
        """What to tell the player, if the file could not be used."""
        self._newer = self._damaged = False
        try:
            self._read()
        except (FileError, OSError) as error:
            cause = error.cause if isinstance(error, FileError) else error.strerror
            self._damaged = True
            self.notice = f"{self.path.name} could not be read ({cause}), so no lesson is ticked."

    def _read(self) -> None:
        if not self.path.exists():
            return
        version = read_toml(self.path).get("version")
        if isinstance(version, int) and version > VERSION:
            self._newer = True
            self.notice = f"{self.path.name} is from a newer Hexaldry, and is left as it is."
        else:
            self.finished = set(load_toml(self.path, _ProgressFile).finished)

    def left(self, course: Course) -> list[str]:
        return [id for id in course.lessons if id not in self.finished]

    def finish(self, id: str) -> None:
        """Raises FileError if the tick cannot be stored. It is still held here."""
        self.finished.add(id)
        if self._newer:
            return
        if self._damaged:
            self._set_aside()
        # JSON spells a list of strings as TOML does.
        ids = json.dumps(sorted(self.finished), ensure_ascii=False)
        write_atomically(self.path, f"version = {VERSION}\nfinished = {ids}\n".encode())

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"tutorial-damaged-{number}.toml") for number in count(1))
        try:
            self.path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise FileError(self.path, f"cannot be moved aside: {error.strerror}") from error
        self._damaged = False
