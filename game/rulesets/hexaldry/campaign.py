"""How a Hexaldry campaign finds its recruits and lays out its fights."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec import structs

from game.content.campaign_bundle import CampaignBundle
from game.content.cards import Card
from game.content.foes import OneToNine
from game.content.library import Library
from game.content.plugin import CampaignSupport
from game.content.scenarios import Scenario
from game.disk.character_files import free_name
from game.disk.errors import FileError, require
from game.rulesets.hexaldry.cards import card_of
from game.rulesets.hexaldry.content import lay_out
from game.rulesets.hexaldry.foes import GROUPS, expand_groups
from game.rulesets.hexaldry.masks import load_mask, masks_folder, save_mask
from rules.board.paths import routes
from rules.board.terrain import Board
from rules.engine.dice import Dice
from rules.engine.goals import GoalKind
from rules.hexaldry.campaign import captives, deploying, set_pieces
from rules.hexaldry.campaign.district import HOME
from rules.hexaldry.campaign.rewards import MaskGrowth
from rules.hexaldry.campaign.ruleset import CrewRules, newcomer
from rules.hexaldry.campaign.state import CrewCampaign, PartyMember
from rules.hexaldry.creation.character import LONGEST_NAME, MAX_INSPIRATION, Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.creation.upgrades import inspiration_left
from rules.hexaldry.creation.validation import flaws as character_flaws
from rules.hexaldry.sheet import Item, Sheet
from rules.hexaldry.state import Fight
from rules.hexaldry.validation import validate_items, validate_sheet
from rules.saved import Saved

_ANY_DISTANCE = 10**6


class Roster(Saved):
    items: dict[str, Item]
    sheets: dict[str, Sheet]
    groups: dict[str, OneToNine]
    recruits: dict[str, Character] = {}

    def problems(self) -> Iterator[str]:
        yield from validate_items(self.items.values())
        for sheet in self.sheets.values():
            yield from validate_sheet(sheet)
        for recruit in self.recruits.values():
            yield from character_flaws(recruit)

    def add_to(self, library: Library) -> None:
        library.items |= self.items
        library.fighters |= self.sheets
        library.recruits |= self.recruits
        library.shelf(GROUPS).update(self.groups)


def _roster(ids: Collection[str], library: Library) -> Roster:
    sheets = {id: sheet for id, sheet in library.sheets.items() if id in ids}
    groups = {id: len(expand_groups((id,), library)) for id in sheets}
    recruits = {id: one for id, one in library.recruits.items() if id in ids}
    return Roster(library.items, sheets, groups, recruits)


def _rules(bundle: CampaignBundle, library: Library) -> CrewRules:
    if board := bundle.district:
        where = bundle.script.cover.file, "map"
        require(HOME, board.zones, "zone on the map called", *where)
        reached = routes(board, board.zones[HOME][:1], _ANY_DISTANCE).cost
        if len(reached) < len(board.cells):
            cause = "every tile of a district must be open, and joined to its home"
            raise FileError(where[0], cause, where[1])
    return CrewRules(library.items, board, library.recruits)


def _recruits(library: Library) -> dict[str, Character]:
    own = {}
    for id, path in library.masks.items():
        with suppress(FileError):
            own[id] = load_mask(path, library.items)
    return own | library.recruits


def _recruit_card(recruit: Character, library: Library) -> Card:
    return card_of(sheet_of(newcomer(recruit, library.items), library.items))


def _member_card(campaign: CrewCampaign, who: int) -> Card:
    return card_of(campaign.state.members[who].sheet)


def _arrange(
    campaign: CrewCampaign, scenario: Scenario, library: Library, board: Board, dice: Dice
) -> Fight:
    crew = {f"crew {who}": sheet for who, sheet in enumerate(deploying.sheets(campaign.state))}
    ours, theirs = scenario.sides
    goal, battle = scenario.goal, campaign.battle()
    prisoners = len(expand_groups(battle.prisoners, library))
    if goal.kind is GoalKind.ESCAPE:
        goal = structs.replace(goal, count=max(1, len(crew) - 1))
        if prisoners:  # more than the crew alone could make up
            goal = structs.replace(goal, count=len(crew) + (prisoners + 1) // 2)
    sides = structs.replace(ours, fighters=(*crew, *battle.allies, *battle.prisoners)), theirs
    scenario = structs.replace(scenario, sides=sides, goal=goal, duel=False)
    fight = lay_out(
        scenario, structs.replace(library, fighters=library.fighters | crew), board, dice
    )
    deploying.deploy(campaign.state, fight)
    first = len(crew) + len(expand_groups(battle.allies, library))
    set_pieces.stage(fight, battle)
    captives.lock_up(fight, fight.fighters[first : first + prisoners])
    return fight


def _keep(member: PartyMember) -> str:
    """With its Memories, its Mask and its Marks. Kit, carvings and scars stay in the story."""
    name = free_name(masks_folder(), member.name, LONGEST_NAME)
    worn = structs.replace(
        member.character, name=name, mask=member.mask.base, marks=member.mask.marks
    )
    # The story gave these for nothing, but a sheet must account for them.
    paid = min(MAX_INSPIRATION, worn.inspiration - min(0, inspiration_left(worn)))
    save_mask(structs.replace(worn, inspiration=paid))
    return name


SUPPORT = CampaignSupport(
    rules=_rules,
    recruits=_recruits,
    recruit_card=_recruit_card,
    member_card=_member_card,
    arrange=_arrange,
    roster=_roster,
    roster_type=Roster,
    growth=lambda library: MaskGrowth(library.items, library.recruits),
    keep=_keep,
)
