"""Filling the library: from what ships with the game, then mods, then the player's characters."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from game.content import mods
from game.content.abilities import NoSuchMinion
from game.content.campaigns import (
    add_campaign,
    check_and_add_campaign,
    check_chapter,
    skim_and_add_campaign,
)
from game.content.library import Library
from game.content.match_setup import find_map, stage
from game.content.props import read_props
from game.content.registry import RULESETS, plugin, plugins
from game.content.resolving import read_scenario
from game.content.scenarios import Scenario
from game.disk import mod_files
from game.disk.errors import FileError, require
from game.disk.folders import ASSETS, MAPS, listing
from game.disk.mod_files import files_in, mods_folder
from game.disk.text import to_id
from game.disk.typed import kind_of
from game.tiled.load import cached_map

__all__ = [
    "Library",
    "add_mod",
    "library_before",
    "load_library",
    "mods_folder",
    "read_file",
    "stock_library",
    "with_its_folder",
]

Reader: TypeAlias = Callable[[Path, Library], None]

T = TypeVar("T")

_MAPS = (".tmx", ".tmj")


class Care(Enum):
    """How much of a file is checked as it is read."""

    STOCK = auto()
    """The game's own, which tests check."""
    QUICK = auto()
    """Its form and the names in it, but no map and no chapter."""
    THOROUGH = auto()


@cache
def stock_library() -> Library:
    """What ships with the game. Its maps and scenarios are checked by tests, not at each start."""
    library = Library(maps={path.stem: path for path in sorted(MAPS.glob("*.tmx"))})
    paths = _content_among([*files_in(ASSETS / "content"), *files_in(MAPS / "scenarios")])
    paths += sorted((ASSETS / "campaigns").glob("*.toml"))
    _read(paths, library, Care.STOCK)
    return library


def load_library(*, thorough: bool = False) -> Library:
    """Everything that is switched on, as it is on disk now. It never raises: see its `problems`.

    A mod's maps and stories are slow to read, so are left until they are played, unless `thorough`.
    """
    problems: list[FileError] = []
    folders = switched_on(problems)
    library = _with_mods(folders, tuple(map(mod_files.stamp_of, folders)), thorough).copy()
    library.problems += problems
    for ruleset in plugins():
        if ruleset.characters:
            ruleset.characters.add_saved(library)
    return library


def switched_on(problems: list[FileError]) -> tuple[Path, ...]:
    """If the list of those that are off cannot be read, all are on."""
    installed: tuple[Path, ...] = ()
    try:
        installed = listing(mods_folder())
        off = mod_files.switched_off() if installed else ()
        return tuple(mod for mod in installed if not mod_files.is_off(mod, off))
    except FileError as problem:
        problems.append(problem)
        return installed


def library_before(mod: Path) -> Library:
    """What a mod could build on if it were installed: the game, and the mods that sort first."""
    mod, library = mod.resolve(), stock_library().copy()
    for other in switched_on([]):
        if other.name < mod.name and not other.resolve().is_relative_to(mod):
            add_mod(other, library, thorough=False)
    library.problems.clear()
    return library


def add_mod(mod: Path, library: Library, *, thorough: bool = True) -> None:
    """Adds the valid files in a folder. The others are listed in the library's `problems`."""
    try:
        files = mod_files.files_in(mod)
        if not (paths := _content_among(files)):
            raise FileError(mod, "there is no .toml, .tmx or .tmj file here" + _unpack_hint(mod))
    except FileError as problem:
        library.problems.append(problem)
    else:
        added = mods.Mod.at(mod, [other.name for other in library.mods])
        added.pictures = mod_files.pictures_among(files)
        mod_files.visit(added.name, mod)
        library.mods.append(added)
        _read(paths, library, Care.THOROUGH if thorough else Care.QUICK)


def with_its_folder(path: Path, library: Library, use: Callable[[Library], T]) -> T:
    """Uses a file. If that fails outside any mod, the files beside it may hold what it lacks."""
    try:
        return use(library)
    except FileError as alone:
        ours = path.is_relative_to(ASSETS) or path.is_relative_to(MAPS)
        if ours or library.mod_of(path) or not alone.choices:
            raise
        wider = library.copy()
        add_mod(path.absolute().parent, wider, thorough=False)
        try:
            return use(wider)
        except FileError as error:
            # Where the folder is no help, the plainer message is the better one.
            raise (alone if error.place == alone.place else error) from None


def read_file(path: Path, library: Library) -> str:
    """Adds one typed file and gives its kind, or raises FileError."""
    kind, readers = kind_of(path), _readers(Care.THOROUGH)
    require(kind, [known for known, _ in readers], "kind of file called", path, "kind")
    for known, reader in readers:
        if known == kind:
            reader(path, library)
    return kind


def _readers(care: Care) -> list[tuple[str, Reader]]:
    found: list[tuple[str, Reader]] = [("props", read_props)]
    found += [pair for ruleset in plugins() for pair in ruleset.readers.items()]
    thorough = care is Care.THOROUGH
    campaign = {Care.QUICK: skim_and_add_campaign, Care.THOROUGH: check_and_add_campaign}
    return [
        *found,
        ("scenario", partial(_add_scenario, care=care)),
        ("chapter", check_chapter if thorough else lambda path, library: None),
        ("campaign", campaign.get(care, add_campaign)),
    ]


def _read(paths: list[Path], library: Library, care: Care) -> None:
    """Reads in the order that lets each kind refer to those before it."""
    readers, stock = _readers(care), care is Care.STOCK
    known = [kind for kind, _ in readers]
    kinds: dict[Path, str] = {}
    unread: list[tuple[Reader, Path]] = []

    def classify(path: Path, library: Library) -> None:
        if path.suffix.lower() in _MAPS:
            if care is Care.THOROUGH:
                cached_map(path)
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
            named.choices, named.others = problem.choices, problem.others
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
    if not (mod := library.mod_of(broken)) or kind in (
        "items",
        "gear",
        "props",
        "chapter",
        "campaign",
    ):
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


def _add_scenario(path: Path, library: Library, care: Care) -> None:
    scenario = read_scenario(path, library)
    if care is Care.THOROUGH:
        stage(scenario, library, seed=0, board=cached_map(find_map(scenario, library)[1]).board)
    elif care is Care.QUICK:
        find_map(scenario, library)
        _require_fighters(scenario, library)
    taken = library.scenarios | library.campaigns
    library.scenarios[library.new_id(mods.SCENARIOS, path, taken)] = scenario


def _require_fighters(scenario: Scenario, library: Library) -> None:
    ruleset = plugin(scenario.ruleset, scenario.file)
    known = (ruleset.fighter_ids or ruleset.cards)(library)
    for side, team in enumerate(scenario.sides, 1):
        for id in team.fighters:
            require(id, known, "fighter", scenario.file, f"sides[{side}].fighters")


@lru_cache(maxsize=1)
def _with_mods(folders: tuple[Path, ...], stamp: object, thorough: bool) -> Library:
    """Mods are read again only when `stamp` has changed."""
    library = stock_library().copy()
    for mod in folders:
        add_mod(mod, library, thorough=thorough)
    return library


def _content_among(files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in (".toml", *_MAPS)]


def _unpack_hint(mod: Path) -> str:
    return "; unpack the archive first" if mod.suffix.lower() in (".zip", ".7z", ".rar") else ""
