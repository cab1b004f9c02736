"""How Hexaldry's content is read, and how its scenarios are laid out."""

from pathlib import Path

from msgspec import structs

from game.content.foes import load_foe
from game.content.library import Library, new_id
from game.content.match_setup import places
from game.content.scenarios import Scenario
from game.disk.character_files import read_all
from game.disk.errors import require
from game.disk.text import to_id
from game.rulesets.hexaldry.foes import GROUPS, expand_groups, foe_sheet
from game.rulesets.hexaldry.masks import load_mask_sheet, masks_folder
from game.rulesets.hexaldry.stat_blocks import load_items, load_stat_block
from game.rulesets.hexaldry.validation import validate_item, validate_sheet
from rules.board.terrain import Board
from rules.engine.dice import Dice
from rules.engine.goals import NOBODY, Goal, GoalKind
from rules.hexaldry.foes.conversion import headcount
from rules.hexaldry.handicaps import even
from rules.hexaldry.setup import Entrant, arrange
from rules.hexaldry.state import Fight, Terms


def _read_items(path: Path, library: Library) -> None:
    items = [validate_item(item, path) for item in load_items(path).values()]
    library.items |= {new_id(path, library.items, name=item.id): item for item in items}


def _read_stat_block(path: Path, library: Library) -> None:
    playable = path.parent.name.casefold() == "fighters"
    table = library.fighters if playable else library.enemies
    table[new_id(path, library.sheets)] = validate_sheet(load_stat_block(path, library.items), path)


def _read_foe(path: Path, library: Library) -> None:
    foe, id = load_foe(path), new_id(path, library.sheets)
    library.enemies[id] = validate_sheet(foe_sheet(foe, library.items, path), path)
    if foe.group:
        library.shelf(GROUPS)[id] = headcount(foe)


def _read_mask(path: Path, library: Library) -> None:
    sheet = validate_sheet(load_mask_sheet(path, library.items), path)
    library.fighters[new_id(path, library.sheets)] = sheet


READERS = {
    "items": _read_items,
    "stat-block": _read_stat_block,
    "foe": _read_foe,
    "mask": _read_mask,
}


def add_saved_masks(library: Library) -> None:
    """The player's own Masks. One whose name is taken gets "my-" before its id."""
    sheets, problems = read_all(masks_folder(), lambda path: load_mask_sheet(path, library.items))
    library.problems += problems
    for path, sheet in sheets.items():
        id = to_id(sheet.name)
        while id in library.sheets:
            id = f"my-{id}"
        library.fighters[id], library.masks[id] = sheet, path


def _entrants(scenario: Scenario, library: Library, board: Board) -> list[Entrant]:
    sheets = library.sheets
    teams = [expand_groups(team.fighters, library) for team in scenario.sides]
    for side, team in enumerate(teams):
        for id in team:
            require(id, sheets, "fighter", scenario.file, f"sides[{side + 1}].fighters")
    if scenario.goal.kind is GoalKind.PROTECT:
        require(scenario.goal.ward, sheets, "fighter", scenario.file, "goal.ward")
        teams[0] += (scenario.goal.ward,)
    starts = places(scenario, board, [len(team) for team in teams])
    return [
        Entrant(sheets[id], side, start.at, start.facing, scenario.sides[side].leader and not rank)
        for side, team in enumerate(teams)
        for rank, (id, start) in enumerate(zip(team, starts[side], strict=True))
    ]


def _evened(entrants: list[Entrant]) -> list[Entrant]:
    if len(entrants) != 2:
        return entrants
    sheets = even(entrants[0].sheet, entrants[1].sheet)
    return [structs.replace(one, sheet=sheet) for one, sheet in zip(entrants, sheets, strict=True)]


def _goal(scenario: Scenario, board: Board, entrants: list[Entrant]) -> Goal:
    goal = scenario.goal
    if goal.kind in (GoalKind.HOLD, GoalKind.ESCAPE, GoalKind.FETCH, GoalKind.CATCH):
        require(goal.zone, board.zones, "zone on the map called", scenario.file, "goal.zone")
    if goal.kind is GoalKind.FETCH:
        kinds = {placed.kind for placed in board.props}
        require(goal.item, kinds, "item on the map called", scenario.file, "goal.item")
    # A ward is the last of the first side, and a quarry the first of the second.
    heroes = sum(entrant.side == 0 for entrant in entrants)
    ward = {GoalKind.PROTECT: heroes - 1, GoalKind.CATCH: heroes}.get(goal.kind, NOBODY)
    return Goal(goal.kind, goal.text, goal.zone, goal.count, ward, goal.item)


def lay_out(scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    entrants = _entrants(scenario, library, board)
    terms = Terms(
        goal=_goal(scenario, board, entrants),
        round_limit=scenario.round_limit,
        crowd=scenario.crowd,
        duel=scenario.duel,
        opener=None if scenario.opener is None else scenario.opener - 1,
        surprised=None if scenario.surprised is None else scenario.surprised - 1,
        items=library.items,
    )
    return arrange(board, _evened(entrants) if scenario.even_the_odds else entrants, terms, dice)
