"""From what a player names or drops on the window to a match: a scenario, a map or a save."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, structs

from game.content import mods
from game.content.library import Library
from game.content.loader import read_file, with_its_folder
from game.content.match_setup import SOLO, Players, fighter_cards, stage
from game.content.registry import ruleset_names
from game.content.resolving import read_scenario
from game.content.scenarios import Scenario, Team
from game.disk.errors import FileError, NewerFormat, did_you_mean, require
from game.disk.text import quoted, to_id
from game.disk.typed import kind_of
from game.match import Match, Replay, Seat
from game.saves import envelope, slots
from game.tiled import generate
from game.tiled.load import MAP_SUFFIXES, load_map
from game.tiled.loaded_map import LoadedMap
from rules.hexaldry.sheet import Sheet

T = TypeVar("T")

_HEROES, _FOE, _FOES_A_HERO = ("brawler", "boxer"), "slicerat", 2
_LONGEST_TITLE = 40


class Opened(Struct, frozen=True):
    match: Match
    notices: tuple[str, ...] = ()
    """What the player should be told, such as that starts were picked for a bare map."""


def open_fight(
    name: str | Path,
    library: Library,
    seed: int,
    ai: Players | None = None,
    teams: Sequence[Sequence[str]] = (),
    *,
    even: bool = False,
) -> Opened:
    """`teams` stand in for the sides' fighters; `even` evens a duel. A save keeps its dice."""
    path = locate(name, library)
    if is_stored(path):
        if teams or even:
            raise FileError(path, "the fighters of a saved fight cannot be changed")
        return _resume(path, ai)
    return with_its_folder(
        path, library, lambda it: _lay_out(name, path, it, seed, ai, teams, even)
    )


def _lay_out(
    name: str | Path,
    path: Path,
    library: Library,
    seed: int,
    ai: Players | None,
    teams: Sequence[Sequence[str]],
    even: bool,
) -> Opened:
    site = load_map(path) if path.suffix.lower() in MAP_SUFFIXES else None
    if not site and (kind := kind_of(path, required=False)) not in ("scenario", ""):
        raise FileError(path, f"this is not a scenario, map or save: its kind is {quoted(kind)}")
    scenario = skirmish_on(site) if site else read_scenario(path, library)
    if teams:
        library = library.copy()
        scenario = _with_teams(scenario, teams, library)
    if even:
        scenario = structs.replace(scenario, even_the_odds=True)
    try:
        match = stage(scenario, library, seed, ai or SOLO, site.board if site else None)
    except FileError as error:
        if teams and "fighters" in error.place:
            # A stand-in's name is not in the scenario's file, so do not send the player there.
            raise FileError(name, error.cause) from None
        raise
    if even and (count := len(match.rules.snapshot(match.state).tokens)) != 2:
        raise FileError(name, f"the odds can be evened between two fighters, and this has {count}")
    return Opened(match, site.notices if site else ())


def replay_named(name: str, library: Library) -> Replay | None:
    """The replay in a file, or None if the name is of something else."""
    path = locate(name, library)
    is_replay = path.suffix.lower() == slots.REPLAY_SUFFIX
    with suppress(FileError):  # whatever opens it next says what is wrong
        is_replay = envelope.read_header(path).kind == slots.REPLAY if is_stored(path) else False
    return slots.load_replay(path) if is_replay else None


def locate(name: str | Path, library: Library) -> Path:
    """The file of a scenario, a map or a named save; or else the name, as a path."""
    if isinstance(name, Path):
        return name
    id = to_id(name)
    if scenario := library.scenarios.get(library.resolve(mods.SCENARIOS, id)):
        return Path(scenario.file)
    if campaign := library.campaigns.get(library.resolve(mods.CAMPAIGNS, id)):
        return Path(campaign.file)
    if map := library.maps.get(library.resolve(mods.MAPS, id)) or generate.path_of(id):
        return map
    if name and _exists(Path(name)):
        return Path(name)
    for entry in slots.named():
        if to_id(entry.header.name) == id:
            return entry.path
    for problem in library.problems:
        if to_id(Path(problem.file).stem) == id:
            raise problem
    if _looks_like_a_file(name):
        return Path(name)
    hint = did_you_mean(id[:100], [*library.scenarios, *library.campaigns, *library.maps])
    raise FileError(name or '""', f"there is no scenario, map, save or file of this name{hint}")


def is_stored(path: Path) -> bool:
    """Whether a file is, or was before it was damaged, a save or a replay."""
    if generate.path_of(path.stem) == path:
        return False
    suffixes = (slots.SAVE_SUFFIX, slots.REPLAY_SUFFIX, ".bak")
    return envelope.is_envelope(path) or path.suffix.lower() in suffixes


def skirmish_on(site: LoadedMap) -> Scenario:
    """A fight for a map that has no scenario, as large as its starts allow."""
    ours, theirs = (sum(start.side == side for start in site.board.starts) for side in (0, 1))
    if not (ours and theirs):
        raise FileError(site.path, "the map has no room for a fight: too few open hexes join up")
    heroes = _HEROES[:ours]
    foes = (_FOE,) * min(theirs, _FOES_A_HERO * len(heroes))
    file = str(site.path.absolute())
    return Scenario(
        title=site.title.encode(errors="replace").decode()[:_LONGEST_TITLE],
        blurb=site.description,
        map=file,
        sides=(Team("The Masks", heroes), Team("The Slicerats", foes)),
        file=file,
    )


def find_sheet(name: str, library: Library) -> Sheet:
    """A Hexaldry fighter, by its id or its file."""
    library = library.copy()
    id = fighter_id(name, "hexaldry", library)
    require(id, library.sheets, "fighter", "", "")
    return library.sheets[id]


def fighter_id(name: str, ruleset_id: str, library: Library) -> str:
    """The id of a fighter. One that is named by its file is added to the library first."""
    namespace = mods.fighters_of(ruleset_id)
    if not _looks_like_a_file(name):
        return library.resolve(namespace, to_id(name))
    path, own = Path(name), to_id(Path(name).stem)
    known = fighter_cards(ruleset_id, library)
    if (id := library.resolve(namespace, to_id(name))) in known:
        return id
    if (home := library.mod_of(path)) and (id := home.own(namespace).get(own, "")) in known:
        return id
    # As a mod by itself, it keeps its name whoever else has it.
    alone = mods.Mod.at(path, [mod.name for mod in library.mods])
    library.mods.append(alone)
    kind = read_file(path, library)
    if own not in alone.own(namespace):
        rules = ruleset_names()[ruleset_id]
        raise FileError(name, f"this is not a fighter of {rules}: its kind is {quoted(kind)}")
    return alone.own(namespace)[own]


def _with_teams(scenario: Scenario, teams: Sequence[Sequence[str]], library: Library) -> Scenario:
    sides = tuple(
        structs.replace(
            side, fighters=tuple(fighter_id(name, scenario.ruleset, library) for name in team)
        )
        for side, team in zip(scenario.sides, teams, strict=True)
    )
    return structs.replace(scenario, sides=sides)


def load_or_advise(path: Path, load: Callable[[Path], T]) -> T:
    """The error for a damaged save names the last good one."""
    try:
        return load(path)
    except NewerFormat:
        raise
    except FileError as error:
        if good := slots.last_good(path, load):
            raise FileError(path, f"{error.cause}; the last good save is {good.path}") from None
        raise


def _resume(path: Path, ai: Players | None) -> Opened:
    match = load_or_advise(path, slots.load)
    if ai:
        seats = zip(match.seats, ai, strict=True)
        match.seats = tuple(Seat(seat.name, level) for seat, level in seats)
    return Opened(match)


def _looks_like_a_file(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
