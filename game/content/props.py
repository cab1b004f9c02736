"""A mod's own props. Each is one of the game's to the rules, with its own name and picture."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from game.content.library import Library
from game.content.pictures import PROPS, picture
from game.content.scenarios import Name, Scenario
from game.disk.text import to_id
from game.disk.typed import Id, load_toml
from rules.board.terrain import Board, Placed

SHELF = "props"


class PropBlock(Struct, frozen=True):
    name: Name
    like: Literal["crate", "barrel", "table", "brazier", "chest", "statue", "hay", "rubble"]
    art: Id = ""


class PropFile(Struct):
    kind: Literal["props"]
    props: dict[Id, PropBlock]
    version: Literal[1] = 1


def read_props(path: Path, library: Library) -> None:
    blocks = {
        id: structs.replace(
            one, art=picture(one.art or one.like, PROPS, path, f"props.{id}.art", library)
        )
        for id, one in load_toml(path, PropFile).props.items()
    }
    # A name that is taken skips the whole file, so the names are first tried on a copy.
    for target in (library.copy(), library):
        shelf = target.shelf(SHELF)
        for id, block in blocks.items():
            shelf[target.new_id(SHELF, path, shelf, name=id)] = block


def with_own_props(board: Board, scenario: Scenario, library: Library) -> Board:
    """Only a mod's own maps place its props by their short ids."""
    if not (shelf := library.shelves.get(SHELF)):
        return board
    map = library.maps.get(to_id(scenario.map), Path(scenario.file).parent / scenario.map)
    home = library.mod_of(map)

    def dressed(placed: Placed) -> Placed:
        meant = ":" in placed.kind or (home and placed.kind in home.own(SHELF))
        own = shelf.get(library.resolve(SHELF, placed.kind, map)) if meant else None
        return Placed(own.like, placed.at, own.name, own.art) if own else placed

    props = tuple(dressed(placed) for placed in board.props)
    return board if props == board.props else structs.replace(board, props=props)
