"""How a Broken World campaign finds its recruits and lays out its fights."""

from collections.abc import Collection, Iterator

from msgspec import structs

from game.content.campaign_bundle import CIVILIAN
from game.content.library import Library
from game.content.plugin import CampaignSupport
from game.content.scenarios import Scenario
from game.disk.character_files import free_name
from game.rulesets.brokenworld.cards import hero_card
from game.rulesets.brokenworld.content import (
    ENCOUNTERS,
    FOES,
    HEROES,
    fighters,
    lay_out_with,
)
from game.rulesets.brokenworld.heroes import heroes_folder, save_hero
from rules.board.terrain import Board
from rules.brokenworld.campaign import captives, set_pieces
from rules.brokenworld.campaign.fights import deploy
from rules.brokenworld.campaign.rewards import HeroGrowth
from rules.brokenworld.campaign.ruleset import HeroRules
from rules.brokenworld.campaign.state import PartyCampaign, PartyMember
from rules.brokenworld.creation import LONGEST_NAME, party_problem, problems
from rules.brokenworld.gm.making import BYSTANDER
from rules.brokenworld.hero import Hero, Wear
from rules.brokenworld.state import Encounter, Fight
from rules.brokenworld.validation import is_valid_foe
from rules.engine.dice import Dice
from rules.engine.foes import Foe
from rules.saved import Saved


class Roster(Saved):
    heroes: dict[str, Hero]
    foes: dict[str, Foe]
    encounters: dict[str, Encounter]

    def problems(self) -> Iterator[str]:
        yield from (problem.text for hero in self.heroes.values() for problem in problems(hero))
        waiting = [foe for one in self.encounters.values() for foe in one.reinforcements]
        if not all(map(is_valid_foe, (*self.foes.values(), *waiting))):
            yield "an enemy's numbers are out of range"

    def add_to(self, library: Library) -> None:
        library.shelf(HEROES).update(self.heroes)
        library.shelf(FOES).update(self.foes)
        library.shelf(ENCOUNTERS).update(self.encounters)


def _roster(ids: Collection[str], library: Library) -> Roster:
    named = {id: one for id, one in fighters(library).items() if id in ids}
    return Roster(
        {id: one for id, one in named.items() if isinstance(one, Hero)},
        {id: one for id, one in named.items() if isinstance(one, Foe)},
        library.shelf(ENCOUNTERS),
    )


def _recruits(library: Library) -> dict[str, Hero]:
    return {id: one for id, one in fighters(library).items() if isinstance(one, Hero)}


def _arrange(
    campaign: PartyCampaign, scenario: Scenario, library: Library, board: Board, dice: Dice
) -> Fight:
    party = {f"hero {who}": member.hero for who, member in enumerate(campaign.state.members)}
    (ours, theirs), battle = scenario.sides, campaign.battle()
    sides = structs.replace(ours, fighters=(*party, *battle.allies, *battle.prisoners)), theirs
    scenario = structs.replace(scenario, sides=sides, duel=False)
    if battle.map or battle.theme:
        # The scenario's encounter was written for its own map, which this fight replaces.
        scenario = structs.replace(scenario, encounter="")
    roster: dict[str, Hero | Foe] = {CIVILIAN: BYSTANDER, **fighters(library), **party}
    if (person := campaign.script.people.get(campaign.scene.speaker)) and battle.aim:
        # The one to be protected is whoever speaks in the scene.
        named = structs.replace(BYSTANDER, name=person.name, face=person.face)
        roster |= {CIVILIAN: named} if battle.aim.ward == CIVILIAN else {}
    if person:
        # An enemy with the speaker's face is the speaker.
        speakers = (id for id in battle.foes if id in roster and roster[id].face == person.face)
        roster |= {id: structs.replace(roster[id], name=person.name) for id in speakers}
    if battle.prisoners:
        roster[CIVILIAN] = structs.replace(BYSTANDER, name="Prisoner")
    fight = lay_out_with(scenario, roster, library, board, dice)
    deploy(campaign.state, fight)
    first = len(party) + len(battle.allies)
    set_pieces.stage(fight, battle)
    captives.lock_up(fight, fight.fighters[first : first + len(battle.prisoners)])
    return fight


def _keep(member: PartyMember) -> str:
    """With its level, moves and gear, and well rested."""
    name = free_name(heroes_folder(), member.hero.name, LONGEST_NAME)
    save_hero(structs.replace(member.hero, name=name, wear=Wear()))
    return name


SUPPORT = CampaignSupport(
    rules=lambda bundle, library: HeroRules(_recruits(library)),
    recruits=_recruits,
    recruit_card=lambda hero, library: hero_card(hero),
    member_card=lambda campaign, who: hero_card(campaign.state.members[who].hero),
    arrange=_arrange,
    roster=_roster,
    roster_type=Roster,
    growth=lambda library: HeroGrowth(_recruits(library)),
    keep=_keep,
    objection=party_problem,
)
