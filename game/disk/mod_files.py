"""What is in the mods folder: each mod's name, its files and its pictures, and which are off."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.disk import limits
from game.disk.atomic import set_aside, write_atomically
from game.disk.errors import FileError, NewerFormat
from game.disk.folders import home, is_hidden, listing
from game.disk.text import tidy, to_id
from game.disk.typed import load_toml

SEPARATOR = ":"
"""Between a mod's name and one of its own ids."""
PICTURE_SUFFIXES = (".svg", ".png")

_visited: dict[str, Path] = {}
"""Where each mod that has been read lies. One that is played from its folder is not installed."""


def mods_folder() -> Path:
    return home() / "mods"


def name_of(mod: Path) -> str:
    """It has only letters that are safe in a command line and in a campaign's gates."""
    folder = mod.name if os.path.isdir(mod) else mod.stem  # noqa: PTH112 (it never raises)
    return "-".join(re.findall("[a-z0-9]+", folder.casefold())) or "mod"


def files_in(mod: Path) -> list[Path]:
    """The files in a folder, at any depth; or a loose file, which is a mod by itself."""
    return sorted(folder / name for folder, names in _walk(mod) for name in names)


def stamp_of(mod: Path) -> tuple[object, ...]:
    """A value that changes whenever one of a mod's files does.

    It is taken for every mod at every start, so it keeps to strings, which are quicker than paths.
    """
    with suppress(FileError, OSError):
        paths = (f"{folder}/{name}" for folder, names in _walk(mod) for name in names)
        stats = ((path, os.stat(path)) for path in paths)  # noqa: PTH116
        return tuple((path, stat.st_mtime_ns, stat.st_size) for path, stat in stats)
    return ()


def _walk(mod: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder of a mod, with the names of its files. Past a limit it raises FileError."""

    def unreadable(error: OSError) -> None:
        raise FileError(error.filename, f"the folder cannot be read ({error.strerror})")

    if not os.path.isdir(mod):  # noqa: PTH112
        yield mod.parent, [mod.name]
        return
    seen = 0
    for folder, folders, names in os.walk(mod, onerror=unreadable):
        folders[:] = [name for name in folders if not is_hidden(name)]
        seen += len(folders) + len(names)
        limits.check(seen, limits.MAX_MOD_FILES, "files", mod)
        here = Path(folder)
        limits.check(len(here.parts) - len(mod.parts), limits.MAX_NESTING, "levels", mod)
        yield here, [name for name in names if not is_hidden(name)]


def pictures_among(files: list[Path]) -> dict[str, Path]:
    """By id, which is a file's name. Of two with one id, the first is used."""
    pictures = (path for path in reversed(files) if path.suffix.lower() in PICTURE_SUFFIXES)
    return {to_id(path.stem): path for path in pictures}


def visit(name: str, mod: Path) -> None:
    _visited[name] = mod


def find_picture(full_id: str) -> Path | None:
    """The file of a picture such as "docks:witch". The id may come from a save: it is no path."""
    name, _, id = full_id.partition(SEPARATOR)
    with suppress(FileError):
        installed = [mod for mod in listing(mods_folder()) if name_of(mod) == name]
        for mod in filter(None, (_visited.get(name), *installed)):
            if path := pictures_among(files_in(mod)).get(id):
                return path
    return None


class Switches(Struct):
    version: Literal[1] = 1
    off: tuple[str, ...] = ()
    """As the mods folder lists them."""


def _switches_file() -> Path:
    return home() / "mods.toml"


def read_switches(path: Path) -> Switches:
    return load_toml(path, Switches)


def switched_off() -> tuple[str, ...]:
    """Raises FileError if the list cannot be read."""
    path = _switches_file()
    return read_switches(path).off if os.path.exists(path) else ()  # noqa: PTH110


def is_off(mod: Path, off: tuple[str, ...]) -> bool:
    return _spelling(mod.name) in map(_spelling, off)


def switch(mod: Path, *, on: bool) -> None:
    """A list that cannot be read is set aside, unless a later release wrote it."""
    try:
        off = switched_off()
    except NewerFormat:
        raise
    except FileError:
        set_aside(_switches_file())
        off = ()
    kept = [name for name in off if not is_off(mod, (name,))] + [_spelling(mod.name)] * (not on)
    # JSON's strings are TOML's too.
    text = f"version = 1\noff = {json.dumps(sorted(kept), ensure_ascii=False)}\n"
    write_atomically(_switches_file(), text.encode())


def _spelling(name: str) -> str:
    """A name on disk may hold bytes that are not text, and a typed one may differ in case."""
    return tidy(name.encode(errors="replace").decode()).casefold()
