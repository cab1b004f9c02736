"""Where the game's own data and the player's files live."""

import os
from pathlib import Path

from game.disk.errors import FileError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or a frozen build carries the data inside the package; a checkout keeps it beside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"


def home() -> Path:
    """The player's folder: saves, Masks, settings and mods. It may not exist yet."""
    if moved := os.environ.get("HEXALDRY_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path

    return user_data_path("Hexaldry", appauthor=False)


def listing(folder: Path) -> tuple[Path, ...]:
    """What a folder holds, in order. One that does not exist holds nothing."""
    try:
        return tuple(sorted(path for path in folder.iterdir() if not is_hidden(path.name)))
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        raise FileError(folder, f"the folder cannot be read ({error.strerror})") from None


def is_hidden(name: str) -> bool:
    """Whether a name is clutter from Git, an editor or the system, and not the player's file."""
    return name.startswith((".", "__MACOSX", "~$")) or name in ("desktop.ini", "Thumbs.db")


def modified_time(path: Path) -> int:
    """When a file was last written, for the key of a cache. 0 if that cannot be told."""
    try:
        return path.stat().st_mtime_ns
    except (OSError, ValueError):
        return 0
