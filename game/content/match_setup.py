"""From a scenario to a match that is ready to start, whatever its ruleset."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from msgspec import structs

from game.content.cards import Card
from game.content.library import Library
from game.content.map_index import files_named, on_a_network
from game.content.registry import plugin
from game.content.scenarios import Scenario
from game.disk import limits
from game.disk.errors import FileError, require
from game.disk.folders import MAPS
from game.disk.text import quoted, to_id
from game.match import Match, Seat
from game.tiled import generate
from game.tiled.load import MAP_SUFFIXES, load_map
from game.tiled.loaded_map import LoadedMap
from game.tiled.plain import plain_map
from rules.board.starts import face_to_face, fill_starts
from rules.board.terrain import Board, Start
from rules.engine.dice import Dice

Players: TypeAlias = tuple[str | None, str | None]
"""Each side's AI level, or None for a person."""
SOLO: Players = (None, "normal")


def find_map(scenario: Scenario, library: Library) -> tuple[str, Path]:
    """How a match names its map, and the map's file."""
    if Path(scenario.map).suffix.lower() not in MAP_SUFFIXES:
        id = to_id(scenario.map)
        path = map_file(id, library, scenario.file, "map")
    elif on_a_network(scenario.map) and scenario.map != scenario.file:
        cause = f"{quoted(scenario.map)} is on a network; copy it beside the scenario"
        raise FileError(scenario.file, cause, "map")
    else:
        path = _in_any_case(Path(scenario.file).parent / scenario.map.replace("\\", "/"))
    return map_name(path), path


def map_file(id: str, library: Library, file: str, place: str) -> Path:
    """An installed or a generated map. The error names the file and place that asked for it."""
    if id not in library.maps and (generated := generate.path_of(id)):
        return generated
    require(id, library.maps, "map", file, place)
    return library.maps[id]


def new_map(ruleset_id: str) -> str:
    """The id of a generated map, picked at random, whose theme suits the ruleset."""
    its_own = ruleset_id == "brokenworld"
    themes = [one for one in generate.THEMES if (one in generate.BROKEN_WORLD_THEMES) == its_own]
    return generate.map_id(secrets.choice(themes), secrets.randbelow(100_000))


def map_name(path: Path) -> str:
    return path.stem if path.parent == MAPS else str(path.absolute())


def _in_any_case(path: Path) -> Path:
    """A name that was typed on Windows must find its file everywhere."""
    with suppress(OSError, ValueError):
        if not path.exists():
            [path] = (one for one in path.parent.iterdir() if to_id(one.name) == to_id(path.name))
    return path


def fighter_cards(ruleset_id: str, library: Library) -> dict[str, Card]:
    """Every fighter that a scenario of this ruleset may name. Those with a Style or class lead."""
    found = plugin(ruleset_id).cards(library)
    return dict(sorted(found.items(), key=lambda pair: not pair[1].kind))


def starting_places(
    scenario: Scenario, board: Board, counts: Sequence[int]
) -> list[tuple[Start, ...]]:
    """Where each side starts, given how many fighters it has."""
    limits.check(sum(counts), limits.MAX_FIGHTERS, "fighters", scenario.file, "sides")
    found: list[tuple[Start, ...]] = []
    for side, count in enumerate(counts):
        taken = {start.at for starts in found for start in starts}
        found.append(fill_starts(board, side, count, taken))
        if len(found[-1]) < count:
            cause = f"the map has no room for a fight of {sum(counts)} fighters"
            raise FileError(scenario.file or scenario.map, cause)
    if scenario.duel and not scenario.file and list(counts) == [1, 1]:
        # A duel that was set up in the window may be on a map that was drawn for a crowd.
        return [(start,) for start in face_to_face(board, found[0][0], found[1][0])]
    return found


def stage(
    scenario: Scenario, library: Library, seed: int, ai: Players = SOLO, board: Board | None = None
) -> Match:
    """`board` saves reading the map again, for a caller that has it."""
    ruleset = plugin(scenario.ruleset, scenario.file)
    map, path = find_map(scenario, library)
    opening = ruleset.arrange(scenario, library, board or load_map(path).board, Dice.seeded(seed))
    # A side with nobody for a person to command is the computer's.
    levels = [
        level or (None if ruleset.rules.playable(opening, side) else SOLO[1])
        for side, level in enumerate(ai)
    ]
    return Match(
        title=scenario.title,
        blurb=scenario.blurb,
        scenario=to_id(Path(scenario.file).stem),
        map=map,
        rules=ruleset.rules,
        seats=tuple(
            Seat(team.name, level) for team, level in zip(scenario.sides, levels, strict=True)
        ),
        seed=seed,
        opening=opening,
        state=opening.copy(),
        bonus=scenario.bonus,
    )


def rematch(match: Match, seed: int) -> Match:
    """The same fight from the start, with other dice."""
    state = match.opening.copy()
    state.dice = Dice.seeded(seed)
    return structs.replace(match, seed=seed, state=state, frames=[])


def site_of(map: str, board: Board) -> LoadedMap:
    """The scenery for a match or a replay: its map's, or plain tiles if that is edited or gone."""
    for path in files_named(map):
        with suppress(FileError):
            site = load_map(path)
            if (site.board.cells, site.board.pointy) == (board.cells, board.pointy):
                return site
    return plain_map(board)
