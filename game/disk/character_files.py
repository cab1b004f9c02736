"""A folder of the player's own characters: one file each, named after the character."""

from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from game.disk.atomic import remove, write_atomically
from game.disk.errors import FileError
from game.disk.folders import listing
from game.disk.text import to_id
from game.disk.typed import file_stem

T = TypeVar("T")


def path_for(folder: Path, name: str) -> Path:
    return folder / f"{file_stem(to_id(name))}.toml"


def free_name(folder: Path, name: str, longest: int) -> str:
    """The name, with a number after it if a character in the folder has it already."""
    numbered = (f"{name[: longest - len(str(n)) - 1].strip()} {n}" for n in count(2))
    return next(one for one in chain([name], numbered) if not path_for(folder, one).exists())


def read_all(folder: Path, load: Callable[[Path], T]) -> tuple[dict[Path, T], list[FileError]]:
    """The characters that load, by path, and an error for each file that does not."""
    try:
        paths = [path for path in listing(folder) if path.suffix.lower() == ".toml"]
    except FileError as problem:
        return {}, [problem]
    found, problems = {}, []
    for path in paths:
        try:
            found[path] = load(path)
        except FileError as problem:
            problems.append(problem)
    return found, problems


def keep(path: Path, toml: str, replacing: Path | None, clash: str) -> Path:
    """Write a character's file. `replacing` is the file that it was loaded from, if any.

    If another character's file is at `path`, this raises a FileError whose cause is `clash`.
    A character that was renamed loses its old file.
    """
    renamed = not path.exists()
    if not (renamed or (replacing and replacing.exists() and path.samefile(replacing))):
        raise FileError(path, clash)
    write_atomically(path, toml.encode(errors="replace"))
    # A file from elsewhere can be the start of a new character, and must stay where it is.
    if renamed and replacing and replacing != path and replacing.parent == path.parent:
        remove(replacing)
    return path
