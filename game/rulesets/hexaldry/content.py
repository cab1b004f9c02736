"""How Hexaldry's content is read, and how its scenarios are laid out."""

from functools import partial
from pathlib import Path

from msgspec import structs

from game.content import mods
from game.content.abilities import summoned
from game.content.foes import FoeBlock, foe_of
from game.content.library import Library
from game.content.match_setup import starting_places
from game.content.pictures import own_picture
from game.content.props import with_own_props
from game.content.scenarios import Scenario
from game.disk.character_files import read_all
from game.disk.errors import require
from game.disk.text import to_id
from game.disk.typed import load_toml
from game.rulesets.hexaldry.foes import GROUPS, expand_groups, foe_sheet
from game.rulesets.hexaldry.masks import load_mask, load_mask_sheet, masks_folder
from game.rulesets.hexaldry.stat_blocks import load_items, load_stat_block
from game.rulesets.hexaldry.twists import add_twists
from game.rulesets.hexaldry.validation import validate_item, validate_sheet
from rules.board.terrain import Board, Start
from rules.engine.dice import Dice
from rules.engine.goals import NOBODY, Goal, GoalKind
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.foes.conversion import headcount
from rules.hexaldry.foes.veterans import veteran
from rules.hexaldry.handicaps import even
from rules.hexaldry.setup import Entrant, arrange
from rules.hexaldry.sheet import Item, Sheet, Slot
from rules.hexaldry.state import Fight, Terms

FIGHTERS, ITEMS = mods.fighters_of("hexaldry"), mods.items_of("hexaldry")


def _items_for(file: Path, library: Library) -> dict[str, Item]:
    """The items by every name that this file may give them."""
    names = [mod.full_id(id) for mod in library.mods for id in mod.own(ITEMS)]
    if home := library.mod_of(file):
        names += home.own(ITEMS)
    ids = {name: library.resolve(ITEMS, name, file) for name in names}
    return library.items | {name: library.items[id] for name, id in ids.items()}


def _read_items(path: Path, library: Library) -> None:
    items = [validate_item(item, path, library) for item in load_items(path).values()]
    # A name that is taken skips the whole file, so the names are first tried on a copy.
    for target in (library.copy(), library):
        for item in items:
            id = target.new_id(ITEMS, path, target.items, name=item.id)
            target.items[id] = structs.replace(item, id=id)


def _with_minions(sheet: Sheet, path: Path, library: Library) -> Sheet:
    find = partial(library.resolve, FIGHTERS, file=path)
    minions = summoned(sheet.abilities, library.sheets, find, path)
    return structs.replace(sheet, minions=minions)


def _read_stat_block(path: Path, library: Library) -> None:
    sheet = validate_sheet(load_stat_block(path, _items_for(path, library)), path, library)
    sheet = _with_minions(sheet, path, library)
    table = library.fighters if path.parent.name.casefold() == "fighters" else library.enemies
    table[library.new_id(FIGHTERS, path, library.sheets)] = sheet


def _read_foe(path: Path, library: Library) -> None:
    block = load_toml(path, FoeBlock)
    if "hexaldry" not in block.rulesets:
        return
    foe = foe_of(block, path)
    sheet = validate_sheet(foe_sheet(foe, _items_for(path, library), path), path, library)
    sheet = _with_minions(structs.replace(sheet, temper=block.temper.weights()), path, library)
    id = library.new_id(FIGHTERS, path, library.sheets)
    library.enemies[id] = sheet
    if foe.group:
        library.shelf(GROUPS)[id] = headcount(foe)


def _read_mask(path: Path, library: Library) -> None:
    items = _items_for(path, library)
    character = load_mask(path, items)
    gear = {slot.value: tuple(items[id].id for id in getattr(character, slot)) for slot in Slot}
    character = structs.replace(character, face=own_picture(character.face, path, library), **gear)
    sheet = validate_sheet(sheet_of(character, library.items), path, library)
    id = library.new_id(FIGHTERS, path, library.sheets)
    library.fighters[id], library.recruits[id] = sheet, character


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
    starts = starting_places(scenario, board, [len(team) for team in teams])

    def entrant(id: str, side: int, start: Start, *, first: bool) -> Entrant:
        team = scenario.sides[side]
        sheet = veteran(sheets[id], team.veterans) if team.veterans else sheets[id]
        return Entrant(sheet, side, start.at, start.facing, team.leader and first)

    return [
        entrant(id, side, start, first=not place)
        for side, team in enumerate(teams)
        for place, (id, start) in enumerate(zip(team, starts[side], strict=True))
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


def _placed_items(scenario: Scenario, library: Library, board: Board) -> dict[str, Item]:
    """A mod's map places that mod's items. They keep the id that the map and the goal use."""
    map = library.maps.get(to_id(scenario.map), Path(scenario.file).parent / scenario.map)
    items = _items_for(map, library)
    kinds = (placed.kind for placed in board.props)
    return {kind: structs.replace(items[kind], id=kind) for kind in kinds if kind in items}


def lay_out(scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    board = with_own_props(board, scenario, library)
    entrants = _entrants(scenario, library, board)
    terms = Terms(
        goal=_goal(scenario, board, entrants),
        round_limit=scenario.round_limit,
        crowd=scenario.crowd,
        duel=scenario.duel,
        opener=None if scenario.opener is None else scenario.opener - 1,
        surprised=None if scenario.surprised is None else scenario.surprised - 1,
        items=library.items | _placed_items(scenario, library, board),
    )
    fight = arrange(board, _evened(entrants) if scenario.even_the_odds else entrants, terms, dice)
    add_twists(fight, scenario, library)
    return fight
