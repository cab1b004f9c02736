"""How a Hexaldry campaign finds its recruits and lays out its fights."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache

from msgspec import Struct, structs

from game.files.campaign_kits import Kit
from game.files.campaigns import CampaignSupport
from game.files.cards import Card
from game.files.content import Library
from game.files.errors import FileError, require
from game.files.foes import GROUPS, Some, mustered
from game.files.folders import ASSETS
from game.files.hexaldry import SUPPORT as FIGHTS
from game.files.hexaldry_cards import card_of
from game.files.masks import load_mask
from game.files.scenario_files import Scenario
from game.files.typed import kind_of
from rules.board.paths import routes
from rules.board.terrain import Board
from rules.engine.dice import Dice
from rules.hexaldry.campaign import deploying
from rules.hexaldry.campaign.district import HOME
from rules.hexaldry.campaign.ruleset import CrewRules, newcomer
from rules.hexaldry.campaign.state import Tale
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.sheet import Item, Sheet
from rules.hexaldry.soundness import item_flaws, sheet_flaws
from rules.hexaldry.state import Fight, GoalKind

_ANY_DISTANCE = 10**6


class Cast(Struct):
    items: dict[str, Item]
    sheets: dict[str, Sheet]
    groups: dict[str, Some]

    def flaws(self) -> Iterator[str]:
        yield from item_flaws(self.items.values())
        for sheet in self.sheets.values():
            yield from sheet_flaws(sheet)

    def add_to(self, library: Library) -> None:
        library.items |= self.items
        library.fighters |= self.sheets
        library.shelf(GROUPS).update(self.groups)


def _cast(ids: Collection[str], library: Library) -> Cast:
    sheets = {id: sheet for id, sheet in library.sheets.items() if id in ids}
    return Cast(library.items, sheets, {id: len(mustered((id,), library)) for id in sheets})


def _rules(kit: Kit, library: Library) -> CrewRules:
    if board := kit.district:
        where = kit.script.cover.file, "map"
        require(HOME, board.zones, "zone on the map called", *where)
        reached = routes(board, board.zones[HOME][:1], _ANY_DISTANCE).cost
        if len(reached) < len(board.cells):
            cause = "every tile of a district must be open, and joined to its home"
            raise FileError(where[0], cause, where[1])
    return CrewRules(library.items, board)


@cache
def _ready_made() -> dict[str, Character]:
    paths = sorted((ASSETS / "content" / "fighters").glob("*.toml"))
    return {path.stem: load_mask(path) for path in paths if kind_of(path) == "mask"}


def _recruits(library: Library) -> dict[str, Character]:
    own = {}
    for id, path in library.masks.items():
        with suppress(FileError):
            own[id] = load_mask(path, library.items)
    return own | _ready_made()


def _recruit_card(recruit: Character, library: Library) -> Card:
    return card_of(sheet_of(newcomer(recruit), library.items))


def _member_card(tale: Tale, who: int) -> Card:
    return card_of(tale.state.mates[who].sheet)


def _arrange(tale: Tale, scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    crew = {f"crew {who}": sheet for who, sheet in enumerate(deploying.sheets(tale.state))}
    ours, theirs = scenario.sides
    goal = scenario.goal
    if goal.kind is GoalKind.ESCAPE:
        goal = structs.replace(goal, count=max(1, len(crew) - 1))
    sides = structs.replace(ours, fighters=tuple(crew)), theirs
    scenario = structs.replace(scenario, sides=sides, goal=goal, duel=False)
    fight = FIGHTS.arrange(
        scenario, structs.replace(library, fighters=library.fighters | crew), board, dice
    )
    assert isinstance(fight, Fight)
    deploying.deploy(tale.state, fight)
    return fight


SUPPORT = CampaignSupport(_rules, _recruits, _recruit_card, _member_card, _arrange, _cast, Cast)
