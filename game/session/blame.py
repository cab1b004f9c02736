"""Pointing a mod's author at the file to mend."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content.campaigns import chapter_with
from game.content.library import Library
from game.disk.errors import FileError
from game.disk.text import to_id
from game.disk.typed import kind_of, read_toml

_SHELVES = ("items", "gear", "props")
"""Kinds of file that hold many ids, in a table of the same name."""
_FIRST_QUOTED_ID = re.compile(r'[^"]*"(?:[^":]*:)?([^"]*)"')


def at_their_sources(faults: list[FileError], library: Library) -> list[FileError]:
    """Each in the file where it is written. What only follows from another's fault is said once."""
    broken = {id: file for file in {Path(one.file) for one in faults} for id in _ids_in(file)}
    found: dict[str, FileError] = {}
    for fault in faults:
        named = _FIRST_QUOTED_ID.match(fault.cause)
        if (source := broken.get(named[1]) if named else None) and source != Path(fault.file):
            fault = FileError(fault.file, f"skipped until {source.name} is mended")
        else:
            fault.file = chapter_with(fault.place, Path(fault.file), library) or fault.file
        found.setdefault(str(fault), fault)
    return list(found.values())


def _ids_in(file: Path) -> Iterator[str]:
    yield to_id(file.stem)
    with suppress(FileError):
        if (kind := kind_of(file)) in _SHELVES:
            table = read_toml(file).get(kind)
            yield from map(to_id, table) if isinstance(table, dict) else ()
