"""How a saved file names a map, and how that map's picture is found again.

A save may be passed on, so it holds only the name of a map's file. The folders that such maps were
in are listed in the player's own folder. That list is a convenience: without it, the board is drawn
in plain tiles, so trouble with it never stops a save.
"""

import json
from contextlib import suppress
from pathlib import Path

from game.disk.atomic import write_atomically
from game.disk.errors import FileError
from game.disk.folders import MAPS, home
from game.disk.limits import read_bytes

MAPS_REMEMBERED = 200


def portable_name(map: str) -> str:
    """A stock map's id as it is, or a file's name without its folder."""
    # A save may come from any system, so either kind of slash may part its folders.
    return storable(map.replace("\\", "/").rpartition("/")[2])


def storable(file_name: str) -> str:
    """A name on disk may hold bytes that are not text."""
    return file_name.encode(errors="replace").decode()


def remember(map: str) -> str:
    """Notes where a map's file is, and gives the name to save it under."""
    if _is_local_path(map) and not Path(map).is_relative_to(MAPS):
        known = _known()
        if known[:1] != [map]:
            newest_first = [map, *(one for one in known if one != map)][:MAPS_REMEMBERED]
            with suppress(FileError):
                write_atomically(_index(), json.dumps(newest_first, indent=0).encode())
    return portable_name(map)


def files_named(map: str) -> list[Path]:
    """Where a match's map may be on this machine, likeliest first. Some may be other maps."""
    name = portable_name(map)
    if not Path(name).suffix:
        return [MAPS / f"{name}.tmx"]
    paths = dict.fromkeys(one for one in (map, *_known()) if portable_name(one) == name)
    return [*(Path(one) for one in paths if _is_local_path(one)), MAPS / "tutorial" / name]


def on_a_network(path: str) -> bool:
    """Windows would sign in to whatever host a stranger's file names."""
    return path.replace("\\", "/").startswith("//")


def _is_local_path(map: str) -> bool:
    return Path(map).is_absolute() and not on_a_network(map)


def _index() -> Path:
    return home() / "known-maps.json"


def _known() -> list[str]:
    # Not msgspec, which refuses the escapes that stand for a name's undecodable bytes.
    with suppress(FileError, ValueError, RecursionError):
        if isinstance(listed := json.loads(read_bytes(_index())), list):
            return [one for one in listed if isinstance(one, str)]
    return []
