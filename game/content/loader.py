"""Filling the library: from what ships with the game, then mods, then the player's characters."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from game.content import mods
from game.content.abilities import NoSuchMinion
from game.content.campaigns import add_campaign, check_and_add_campaign, check_chapter
from game.content.library import Library
from game.content.match_setup import stage
from game.content.registry import RULESETS, plugins
from game.content.resolving import read_scenario
from game.disk import limits
from game.disk.errors import FileError, require
from game.disk.folders import ASSETS, MAPS, home, is_hidden, listing
from game.disk.text import to_id
from game.disk.typed import kind_of
from game.tiled.load import load_map

__all__ = [
    "Library",
    "add_mod",
    "library_before",
    "load_library",
    "mods_folder",
    "read_file",
    "stock_library",
]

Reader: TypeAlias = Callable[[Path, Library], None]

_MAPS = (".tmx", ".tmj")


@cache
def stock_library() -> Library:
    """What ships with the game. Its maps and scenarios are checked by tests, not at each start."""
    library = Library(maps={path.stem: path for path in sorted(MAPS.glob("*.tmx"))})
    paths = [*_content_files(ASSETS / "content"), *_content_files(MAPS / "scenarios")]
    paths += sorted((ASSETS / "campaigns").glob("*.toml"))
    _read(paths, library, stock=True)
    return library


def load_library() -> Library:
    """Everything, as it is on disk now. It never raises: see its `problems`."""
    try:
        folders = listing(mods_folder())
        library = _with_mods(folders, tuple(map(_stamp, folders))).copy()
    except FileError as problem:
        library = stock_library().copy()
        library.problems.append(problem)
    for plugin in plugins():
        if plugin.characters:
            plugin.characters.add_saved(library)
    return library


def mods_folder() -> Path:
    return home() / "mods"


def library_before(mod: Path) -> Library:
    """What a mod could build on if it were installed: the game, and the mods that sort first."""
    mod, library = mod.resolve(), stock_library().copy()
    for other in listing(mods_folder()):
        if other.name < mod.name and not other.resolve().is_relative_to(mod):
            add_mod(other, library)
    library.problems.clear()
    return library


def add_mod(mod: Path, library: Library) -> None:
    """Adds the valid files in a folder. The others are listed in the library's `problems`."""
    try:
        paths = _content_files(mod)
        if not paths:
            raise FileError(mod, "there is no .toml, .tmx or .tmj file here" + _unpack_hint(mod))
    except FileError as problem:
        library.problems.append(problem)
    else:
        library.mods.append(mods.Mod.at(mod, [other.name for other in library.mods]))
        _read(paths, library, stock=False)


def read_file(path: Path, library: Library) -> str:
    """Adds one typed file and gives its kind, or raises FileError."""
    kind, readers = kind_of(path), _readers(stock=False)
    require(kind, [known for known, _ in readers], "kind of file called", path, "kind")
    for known, reader in readers:
        if known == kind:
            reader(path, library)
    return kind


def _readers(*, stock: bool) -> list[tuple[str, Reader]]:
    found = [pair for plugin in plugins() for pair in plugin.readers.items()]
    found.append(("scenario", _add_scenario if stock else _check_and_add_scenario))
    return [
        *found,
        ("chapter", check_chapter),
        ("campaign", add_campaign if stock else check_and_add_campaign),
    ]


def _read(paths: list[Path], library: Library, *, stock: bool) -> None:
    """Reads in the order that lets each kind refer to those before it."""
    readers = _readers(stock=stock)
    known = [kind for kind, _ in readers]
    kinds: dict[Path, str] = {}
    unread: list[tuple[Reader, Path]] = []

    def classify(path: Path, library: Library) -> None:
        if path.suffix.lower() in _MAPS:
            load_map(path)
            library.maps[library.new_id(mods.MAPS, path, library.maps)] = path
            return
        kind = kind_of(path, required=not stock)
        # The game's own content holds other tables too, which their users read for themselves.
        if not stock:
            require(kind, known, "kind of file called", path, "kind")
        kinds[path] = kind

    def attempt(reader: Reader, path: Path) -> None:
        try:
            reader(path, library)
        except FileError as problem:
            if isinstance(problem, NoSuchMinion) and (first := _named(problem.id, unread)):
                # Whom it summons is read first. A circle ends, as each file is taken only once.
                unread.remove(first)
                attempt(*first)
                return attempt(reader, path) if path in kinds else None
            named = problem if problem.file in (path, str(path)) else FileError(path, str(problem))
            library.problems.append(named)
            _reserve_id(path, kinds.pop(path, ""), library)

    for path in paths:
        attempt(classify, path)
    unread += [(reader, path) for kind, reader in readers for path in kinds if kinds[path] == kind]
    while unread:
        reader, path = unread.pop(0)
        if path in kinds:
            attempt(reader, path)


def _named(id: str, unread: list[tuple[Reader, Path]]) -> tuple[Reader, Path] | None:
    return next((one for one in unread if to_id(one[1].stem) == id.rpartition(":")[2]), None)


def _reserve_id(broken: Path, kind: str, library: Library) -> None:
    """A mod's broken file still owns its id, so that ours is never quietly used in its place."""
    if not (mod := library.mod_of(broken)) or kind in ("items", "gear", "chapter", "campaign"):
        return
    fighters = [mods.fighters_of(id) for id in RULESETS]
    by_kind = {
        "scenario": [mods.SCENARIOS],
        "encounter": [mods.ENCOUNTERS],
        "": [mods.SCENARIOS, mods.ENCOUNTERS, *fighters],  # too broken to say what it is
    }
    id = to_id(broken.stem)
    for namespace in [mods.MAPS] if broken.suffix.lower() in _MAPS else by_kind.get(kind, fighters):
        mod.own(namespace).setdefault(id, mod.full_id(id))


def _add_scenario(path: Path, library: Library) -> None:
    scenario, taken = read_scenario(path, library), library.scenarios | library.campaigns
    library.scenarios[library.new_id(mods.SCENARIOS, path, taken)] = scenario


def _check_and_add_scenario(path: Path, library: Library) -> None:
    stage(read_scenario(path, library), library, seed=0)
    _add_scenario(path, library)


@lru_cache(maxsize=1)
def _with_mods(folders: tuple[Path, ...], stamp: object) -> Library:
    """Maps are slow to read, so mods are read again only when `stamp` has changed."""
    library = stock_library().copy()
    for mod in folders:
        add_mod(mod, library)
    return library


def _files(mod: Path) -> list[Path]:
    """The files in a folder, at any depth; or a loose file, which is a mod by itself."""

    def unreadable(error: OSError) -> None:
        raise FileError(error.filename, f"the folder cannot be read ({error.strerror})")

    if not os.path.isdir(mod):  # noqa: PTH112 (it never raises)
        return [mod]
    found, seen = [], 0
    for folder, folders, names in os.walk(mod, onerror=unreadable):
        folders[:] = [name for name in folders if not is_hidden(name)]
        seen += len(folders) + len(names)
        limits.check(seen, limits.MAX_MOD_FILES, "files", mod)
        limits.check(len(Path(folder).relative_to(mod).parts), limits.MAX_NESTING, "levels", mod)
        found += [Path(folder, name) for name in names if not is_hidden(name)]
    return sorted(found)


def _content_files(mod: Path) -> list[Path]:
    return [path for path in _files(mod) if path.suffix.lower() in (".toml", *_MAPS)]


def _unpack_hint(mod: Path) -> str:
    return "; unpack the archive first" if mod.suffix.lower() in (".zip", ".7z", ".rar") else ""


def _stamp(mod: Path) -> tuple[object, ...]:
    """A value that changes whenever one of a mod's files does."""
    with suppress(FileError, OSError):
        return tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in _files(mod))
    return ()
