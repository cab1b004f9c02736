"""How a Broken World campaign finds its recruits and lays out its fights."""

from msgspec import structs

from game.files.brokenworld import fighters, lay_out
from game.files.brokenworld_cards import hero_card
from game.files.campaigns import CampaignSupport
from game.files.content import Library
from game.files.scenario_files import Scenario
from rules.board.terrain import Board
from rules.brokenworld.campaign.fights import deploy
from rules.brokenworld.campaign.ruleset import HeroRules
from rules.brokenworld.campaign.state import Saga
from rules.brokenworld.creation import party_problem
from rules.brokenworld.hero import Hero
from rules.brokenworld.state import Fight
from rules.engine.dice import Dice


def _recruits(library: Library) -> dict[str, Hero]:
    return {id: one for id, one in fighters(library).items() if isinstance(one, Hero)}


def _arrange(saga: Saga, scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    party = {f"hero {who}": mate.hero for who, mate in enumerate(saga.state.mates)}
    ours, theirs = scenario.sides
    sides = structs.replace(ours, fighters=tuple(party)), theirs
    scenario = structs.replace(scenario, sides=sides, duel=False)
    if saga.battle().map:
        # An encounter belongs to its own place.
        scenario = structs.replace(scenario, encounter="")
    fight = lay_out(scenario, fighters(library) | party, library, board, dice)
    deploy(saga.state, fight)
    return fight


SUPPORT = CampaignSupport(
    rules=lambda script, library: HeroRules(),
    recruits=_recruits,
    recruit_card=lambda hero, library: hero_card(hero),
    member_card=lambda saga, who: hero_card(saga.state.mates[who].hero),
    arrange=_arrange,
    objection=party_problem,
)
