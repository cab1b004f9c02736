"""A mod's own pictures. One is named in the library, and in saves, by its full id."""

from functools import cache
from pathlib import Path

from msgspec import structs

from game.content.library import Library
from game.disk.errors import require
from game.disk.folders import ASSETS
from game.disk.mod_files import SEPARATOR
from game.tiled import images
from game.tiled.loaded_map import Image
from rules.engine.looks import Look

FACES, PROPS, BACKDROPS = "faces", "props", "backdrops"


def own_picture(id: str, file: Path | str, library: Library) -> str:
    """The full id, if `file` means one of a mod's pictures. Any other id comes back as it is."""
    name, _, own = id.rpartition(SEPARATOR)
    mod = next((it for it in library.mods if it.name == name), None) if name else None
    if (mod := mod or (None if name else library.mod_of(file))) and own in mod.pictures:
        mod.pictures_used.add(own)
        return mod.full_id(own)
    return id


def picture(id: str, folder: str, file: Path, place: str, library: Library) -> str:
    """As `own_picture`, but it must be a mod's or one of the game's in this folder."""
    # The game's own files are checked by a test, and not at every start.
    if not file.is_relative_to(ASSETS):
        id = own_picture(id, file, library)
        what = "face" if folder == FACES else "picture"
        require(id, known_pictures(folder, file, library), what, file, place)
    return id


def dressed(look: Look, file: Path, library: Library) -> Look:
    """With the library's ids for its pictures."""
    given = {key: id for key in ("held", "back") if (id := getattr(look, key))}
    ids = {key: picture(id, PROPS, file, f"look.{key}", library) for key, id in given.items()}
    return structs.replace(look, **ids)


def known_pictures(folder: str, file: Path | str, library: Library) -> list[str]:
    home = library.mod_of(file)
    of_mods = (mod.full_id(id) for mod in library.mods for id in mod.pictures)
    return [*(home.pictures if home else ()), *stock_pictures(folder), *of_mods]


@cache
def stock_pictures(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / "art" / folder).glob("*.svg"))


def check_picture(path: Path) -> None:
    """Raises FileError for one that would not be drawn."""
    size = images.measure_within_limits(path)
    images.decode(Image(path, size), (64, 64))
