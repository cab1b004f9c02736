"""How a Broken World campaign finds its recruits and lays out its fights."""

from collections.abc import Collection, Iterator

from msgspec import Struct, structs

from game.files.brokenworld import ENCOUNTERS, FOES, HEROES, fighters, lay_out
from game.files.brokenworld_cards import hero_card
from game.files.campaigns import CampaignSupport
from game.files.content import Library
from game.files.scenario_files import Scenario
from rules.board.terrain import Board
from rules.brokenworld.campaign.fights import deploy
from rules.brokenworld.campaign.ruleset import HeroRules
from rules.brokenworld.campaign.state import Saga
from rules.brokenworld.creation import party_problem, problems
from rules.brokenworld.hero import Hero
from rules.brokenworld.soundness import sound_block
from rules.brokenworld.state import Encounter, Fight
from rules.engine.dice import Dice
from rules.engine.foes import Foe


class Cast(Struct):
    heroes: dict[str, Hero]
    foes: dict[str, Foe]
    encounters: dict[str, Encounter]

    def flaws(self) -> Iterator[str]:
        yield from (problem.text for hero in self.heroes.values() for problem in problems(hero))
        waiting = [foe for one in self.encounters.values() for foe in one.reinforcements]
        if not all(map(sound_block, (*self.foes.values(), *waiting))):
            yield "an enemy's numbers are out of range"

    def add_to(self, library: Library) -> None:
        library.shelf(HEROES).update(self.heroes)
        library.shelf(FOES).update(self.foes)
        library.shelf(ENCOUNTERS).update(self.encounters)


def _cast(ids: Collection[str], library: Library) -> Cast:
    named = {id: one for id, one in fighters(library).items() if id in ids}
    return Cast(
        {id: one for id, one in named.items() if isinstance(one, Hero)},
        {id: one for id, one in named.items() if isinstance(one, Foe)},
        library.shelf(ENCOUNTERS),
    )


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
    rules=lambda kit, library: HeroRules(),
    recruits=_recruits,
    recruit_card=lambda hero, library: hero_card(hero),
    member_card=lambda saga, who: hero_card(saga.state.mates[who].hero),
    arrange=_arrange,
    cast=_cast,
    cast_type=Cast,
    objection=party_problem,
)
