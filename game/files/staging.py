"""From a scenario to a match that is ready to start."""

from pathlib import Path

from msgspec import structs

from game.files.errors import FileError
from game.files.library import Library
from game.files.match import Match, Seat
from game.files.scenario_files import Scenario
from game.files.stat_blocks import require
from game.files.text import to_id
from game.files.tiled.load import MAP_SUFFIXES, load_map
from rules.board.hexes import Hex
from rules.board.starts import fill_starts
from rules.board.terrain import Board
from rules.engine.dice import Dice
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.setup import Entrant, arrange
from rules.hexaldry.state import NOBODY, Goal, GoalKind, Terms


def find_map(scenario: Scenario, library: Library) -> tuple[str, Path]:
    """How a match names its map, and the map's file."""
    if Path(scenario.map).suffix.lower() in MAP_SUFFIXES:
        path = (Path(scenario.file).parent / scenario.map).absolute()
        return str(path), path
    id = to_id(scenario.map)
    require(id, library.maps, "map", scenario.file, "map")
    return id, library.maps[id]


def _entrants(scenario: Scenario, library: Library, board: Board, map: Path) -> list[Entrant]:
    sheets = library.sheets
    entrants: list[Entrant] = []
    for side, team in enumerate(scenario.sides):
        ward = (scenario.goal.ward,) if side == 0 and scenario.goal.kind is GoalKind.PROTECT else ()
        ids = (*team.fighters, *ward)
        taken: set[Hex] = {entrant.at for entrant in entrants}
        starts = fill_starts(board, side, len(ids), taken)
        if len(starts) < len(ids):
            raise FileError(map, "the map has no room for this fight")
        for place, (id, start) in enumerate(zip(ids, starts, strict=True)):
            require(id, sheets, "fighter", scenario.file, f"sides[{side + 1}].fighters")
            leads = team.leader and place == 0
            entrants.append(Entrant(sheets[id], side, start.at, start.facing, leads))
    return entrants


def _goal(scenario: Scenario, board: Board) -> Goal:
    goal = scenario.goal
    if goal.kind in (GoalKind.HOLD, GoalKind.ESCAPE, GoalKind.FETCH):
        require(goal.zone, board.zones, "zone on the map called", scenario.file, "goal.zone")
    if goal.kind is GoalKind.FETCH:
        kinds = {placed.kind for placed in board.props}
        require(goal.item, kinds, "item on the map called", scenario.file, "goal.item")
    ward = len(scenario.sides[0].fighters) if goal.kind is GoalKind.PROTECT else NOBODY
    return Goal(goal.kind, goal.text, goal.zone, goal.count, ward, goal.item)


def stage(
    scenario: Scenario,
    library: Library,
    seed: int,
    ai: tuple[str | None, str | None] = (None, "normal"),
) -> Match:
    """`ai` gives each side's level, or None for a person."""
    map, path = find_map(scenario, library)
    board = load_map(path).board
    terms = Terms(
        goal=_goal(scenario, board),
        round_limit=scenario.round_limit,
        crowd=scenario.crowd,
        duel=scenario.duel,
        opener=None if scenario.opener is None else scenario.opener - 1,
        surprised=None if scenario.surprised is None else scenario.surprised - 1,
        items=library.items,
    )
    fight = arrange(board, _entrants(scenario, library, board, path), terms, Dice.seeded(seed))
    return Match(
        title=scenario.title,
        blurb=scenario.blurb,
        scenario=Path(scenario.file).stem,
        map=map,
        rules=HEXALDRY,
        seats=tuple(Seat(team.name, level) for team, level in zip(scenario.sides, ai, strict=True)),
        seed=seed,
        opening=fight,
        state=fight.copy(),
    )


def rematch(match: Match, seed: int) -> Match:
    """The same fight from the start, with other dice."""
    state = match.opening.copy()
    state.dice = Dice.seeded(seed)
    return structs.replace(match, seed=seed, state=state, frames=[])
