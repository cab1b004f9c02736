"""How Broken World's content is read, and how its scenarios are laid out."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from game.content import mods
from game.content.abilities import summoned
from game.content.foes import FoeBlock, foe_of
from game.content.library import Library
from game.content.match_setup import starting_places
from game.content.pictures import FACES, dressed, own_picture, picture
from game.content.props import with_own_props
from game.content.scenarios import Name, Scenario, Sentence
from game.disk.errors import FileError, require
from game.disk.text import to_id
from game.disk.typed import Id, load_toml
from game.rulesets.brokenworld.gear import kit_for, read_gear
from game.rulesets.brokenworld.heroes import list_heroes, load_hero
from game.rulesets.brokenworld.twists import add_twists
from rules.board.terrain import Board
from rules.brokenworld.conditions import HARMLESS
from rules.brokenworld.gear.items import known
from rules.brokenworld.gm.bestiary import GUILD_BLADES, PALACE_GUARDS
from rules.brokenworld.gm.encounters import ENCOUNTER_MOVES, ENCOUNTER_TYPES
from rules.brokenworld.gm.making import BYSTANDER, made_enemies, veteran
from rules.brokenworld.goals import GOAL_KINDS
from rules.brokenworld.hero import Hero
from rules.brokenworld.rating import even_the_odds
from rules.brokenworld.setup import Entrant, arrange
from rules.brokenworld.state import Encounter, Fight, Terms, Tracker
from rules.engine.dice import Dice
from rules.engine.foes import Foe
from rules.engine.goals import NOBODY, Goal, GoalKind

HEROES, FOES, ENCOUNTERS = "bw-heroes", "bw-foes", "bw-encounters"
"""Shelves of the library."""
FIGHTERS = mods.fighters_of("brokenworld")


class EncounterFile(Struct, rename="kebab"):
    kind: Literal["encounter"]
    name: Name
    version: Literal[1] = 1
    types: tuple[Id, ...] = ()
    moves: tuple[Id, ...] = ()
    reinforcements: Annotated[tuple[Id, ...], Meta(max_length=8)] = ()
    stakes: Sentence = ""
    from_round: Annotated[int, Meta(ge=1, le=500)] = 1


def foes(library: Library) -> dict[str, Foe]:
    own = {foe.id: foe for foe in (GUILD_BLADES, PALACE_GUARDS)}
    return library.shelf(FOES) | own | made_enemies()


def fighters(library: Library) -> dict[str, Hero | Foe]:
    """Every fighter that a scenario may name: stock heroes, the player's own, and stat blocks."""
    found: dict[str, Hero | Foe] = {**library.shelf(HEROES), **foes(library)}
    for hero in list_heroes()[0].values():
        id = to_id(hero.name)
        while id in found:
            id = f"my-{id}"
        found[id] = hero
    return found


def _new_fighter_id(path: Path, library: Library) -> str:
    return library.new_id(FIGHTERS, path, library.shelf(HEROES) | foes(library))


def _read_hero(path: Path, library: Library) -> None:
    hero = load_hero(path, kit_for(path, library))
    hero = structs.replace(hero, face=own_picture(hero.face, path, library))
    library.shelf(HEROES)[_new_fighter_id(path, library)] = hero


def _read_foe(path: Path, library: Library) -> None:
    block = load_toml(path, FoeBlock)
    if "brokenworld" not in block.rulesets:
        return
    foe = foe_of(block, path)
    face = picture(foe.face, FACES, path, "face", library)
    foe = structs.replace(foe, face=face, look=dressed(foe.look, path, library))
    abilities = [move.ability for move in foe.moves if move.ability]
    found = summoned(abilities, foes(library), partial(library.resolve, FIGHTERS, file=path), path)
    foe = structs.replace(
        foe, minions=tuple(structs.replace(it, id=id) for id, it in found.items())
    )
    library.shelf(FOES)[_new_fighter_id(path, library)] = foe


def _read_encounter(path: Path, library: Library) -> None:
    file, blocks = load_toml(path, EncounterFile), foes(library)
    for id in file.types:
        require(id, ENCOUNTER_TYPES, "type of encounter", path, "types")
    for id in file.moves:
        require(id, ENCOUNTER_MOVES, "encounter move", path, "moves")
    ids = [library.resolve(FIGHTERS, id, path) for id in file.reinforcements]
    for id in ids:
        require(id, blocks, "enemy", path, "reinforcements")
    waiting = tuple(blocks[id] for id in ids)
    encounter = Encounter(file.name, file.types, file.moves, waiting, file.stakes, file.from_round)
    shelf = library.shelf(ENCOUNTERS)
    shelf[library.new_id(mods.ENCOUNTERS, path, shelf)] = encounter


READERS = {"gear": read_gear, "foe": _read_foe, "hero": _read_hero, "encounter": _read_encounter}


def terms_of(scenario: Scenario, library: Library, board: Board) -> Terms:
    goal, file = scenario.goal, scenario.file
    require(goal.kind.value, GOAL_KINDS, "Broken World goal", file, "goal.kind")
    kind = GoalKind(goal.kind.value)
    if kind in (GoalKind.HOLD, GoalKind.ESCAPE, GoalKind.FETCH):
        require(goal.zone, board.zones, "zone on the map called", file, "goal.zone")
    if kind is GoalKind.FETCH:
        lying = {placed.kind for placed in board.props if known(placed.kind)}
        require(goal.item, lying, "item on the map called", file, "goal.item")
    if scenario.encounter:
        require(scenario.encounter, library.shelf(ENCOUNTERS), "encounter", file, "encounter")
    ward = len(scenario.sides[0].fighters) if kind is GoalKind.PROTECT else NOBODY
    return Terms(
        goal=Goal(kind, goal.text, goal.zone, goal.count, ward, goal.item),
        tracker=Tracker(scenario.tracker or ("duel" if scenario.duel else "")),
        encounter=library.shelf(ENCOUNTERS).get(scenario.encounter, Encounter()),
        round_limit=scenario.round_limit,
        opener=(scenario.opener or 1) - 1,
        surprised=None if scenario.surprised is None else scenario.surprised - 1,
    )


def lay_out(scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    return lay_out_with(scenario, fighters(library), library, board, dice)


def lay_out_with(
    scenario: Scenario, roster: dict[str, Hero | Foe], library: Library, board: Board, dice: Dice
) -> Fight:
    """`roster` gives the fighters by id, so that a campaign can add its party."""
    board = with_own_props(board, scenario, library)
    terms = terms_of(scenario, library, board)
    for side, team in enumerate(scenario.sides):
        for id in team.fighters:
            require(id, roster, "fighter", scenario.file, f"sides[{side + 1}].fighters")
    teams = [[roster[id] for id in team.fighters] for team in scenario.sides]
    for sheets, block in zip(teams, scenario.sides, strict=True):
        sheets[:] = [veteran(it, block.veterans) if isinstance(it, Foe) else it for it in sheets]
    if not any(isinstance(one, Hero) for team in teams for one in team):
        raise FileError(scenario.file, "a Broken World fight needs at least one hero", "sides")
    if terms.goal.kind is GoalKind.PROTECT:
        listed = roster.get(scenario.goal.ward)
        ward = listed if isinstance(listed, Foe) else BYSTANDER
        # Veterans would otherwise kill it with their first blow.
        teams[0].append(structs.replace(ward, wounds=ward.wounds + scenario.sides[1].veterans))
    starts = starting_places(scenario, board, [len(team) for team in teams])
    entrants = [
        Entrant(
            who, side, start.at, start.facing, (HARMLESS,) * (not side and n == terms.goal.ward)
        )
        for side, team in enumerate(teams)
        for n, (who, start) in enumerate(zip(team, starts[side], strict=True))
    ]
    fight = arrange(board, entrants, terms, dice)
    add_twists(fight, scenario, foes(library))
    if scenario.even_the_odds:
        even_the_odds(fight)
    return fight
