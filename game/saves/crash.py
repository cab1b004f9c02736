"""What is kept when the game meets an error that it did not expect."""

import os
import platform
import re
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game import __version__
from game.disk.atomic import write_atomically
from game.disk.errors import FileError
from game.disk.folders import home
from game.match import Match
from game.saves import slots

_FRAMES_REPORTED = 5
_SOURCE_FILE = re.compile(r'(?<=File ")[^"\n]+')
_FOLDERS = re.compile(r'(?<![\w.])(?:[A-Za-z]:|~)?[\\/]+(?:[^\s\\/"][^\\/"\n]*[\\/]+)+')
"""An absolute path of any system, up to the name of its file."""


class Rescue(Struct, frozen=True):
    """Where things were put. None for what could not be written."""

    report: Path | None
    save: Path | None

    def __str__(self) -> str:
        told = [f"A report is in {self.report}" if self.report else "No report could be written"]
        if self.save:
            told.append(f"the fight is saved in {self.save}")
        return ", and ".join(told)


def rescue(error: BaseException, match: Match | None = None) -> Rescue:
    """Writes a report and an emergency save, and never raises. The autosaves are left alone."""
    now = time.localtime()
    save = None
    # The match may be what is broken, in any way at all.
    with suppress(Exception):
        if match:
            path = slots.save(match, time.strftime("Emergency save %Y-%m-%d %H:%M:%S", now))
            if not match.owner:
                slots.load(path)
            save = path
    name = time.strftime("hexaldry-crash-%Y%m%d-%H%M%S.txt", now)
    text = _without_folders(_report(error, match)).encode(errors="backslashreplace")
    for folder in (_crashes_folder, _spare_folder):
        with suppress(FileError, OSError):
            report = folder() / name
            write_atomically(report, text)
            return Rescue(report, save)
    return Rescue(None, save)


def _crashes_folder() -> Path:
    return home() / "crashes"


def _spare_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="hexaldry-"))


def _without_folders(text: str) -> str:
    """A report is for passing on, and the names of folders often hold the user's own."""
    text = _SOURCE_FILE.sub(lambda found: _as_imported(Path(found[0])), text)
    user = os.path.expanduser("~")  # noqa: PTH111 (it never raises)
    if Path(user).name:
        # An error's message quotes a path with its backslashes doubled.
        for spelling in (user, repr(user)[1:-1]):
            text = re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", "~", text)
    return _FOLDERS.sub(".../", text)


def _as_imported(source: Path) -> str:
    """Such as "game/saves/crash.py"."""
    roots = (*map(Path, sys.path), Path(__file__).parents[2])
    within = [source.relative_to(root) for root in roots if source.is_relative_to(root)]
    names = [one.as_posix() for one in within if not one.is_absolute()]
    return min(names, key=len, default=source.name)


def _report(error: BaseException, match: Match | None) -> str:
    lines = [f"Hexaldry {__version__}, Python {platform.python_version()}, {platform.platform()}"]
    lines += ["", "".join(traceback.format_exception(error))]
    if match:
        lines.append(f"{match.title}: map {match.map}, seed {match.seed}, {match.seats}")
        lines += ["", "Commands:", *(frame.command for frame in match.frames if frame.command)]
        recent = match.frames[-_FRAMES_REPORTED:]
        lines += ["", "Last events:", *(repr(event) for frame in recent for event in frame.events)]
    return "\n".join(lines) + "\n"
