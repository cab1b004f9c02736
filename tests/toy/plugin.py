"""All that the application needs to play Stomp: a plugin record with only its required fields."""

from game.ai.players import Hint, Intent, Player
from game.content.cards import Card
from game.content.library import Library
from game.content.match_setup import starting_places
from game.content.plugin import Plugin
from game.content.scenarios import Scenario
from game.disk.errors import require
from rules.board.paths import routes
from rules.board.terrain import Board
from rules.engine.commands import Command
from rules.engine.dice import Dice
from tests.toy.rules import Fight, Pawn, Step, Stomp, StompRules

RULES = StompRules()
CARDS = {
    "boot": Card(name="Boot", face="brawler", hero=True),
    "beetle": Card(name="Beetle", face="slicerat", hero=False),
}
_ANY_DISTANCE = 1000


def arrange(scenario: Scenario, library: Library, board: Board, dice: Dice) -> Fight:
    starts = starting_places(scenario, board, [len(team.fighters) for team in scenario.sides])
    pawns = []
    for side, team in enumerate(scenario.sides):
        for id, start in zip(team.fighters, starts[side], strict=True):
            require(id, CARDS, "fighter", scenario.file, f"sides[{side + 1}].fighters")
            pawns.append(Pawn(CARDS[id].name, CARDS[id].face, side, start.at))
    return Fight(board=board, dice=dice, pawns=pawns)


class Computer(Player[Fight]):
    """At every level, it stomps if it can, and otherwise steps towards the nearest enemy."""

    def choose(self, state: Fight) -> Command:
        legal = RULES.legal(state)
        if stomps := [one for one in legal if isinstance(one, Stomp)]:
            return stomps[0]
        enemies = [state.pawns[id].at for id in state.standing(1 - state.side)]
        distance = routes(state.board, enemies, _ANY_DISTANCE).cost
        steps = [one for one in legal if isinstance(one, Step) and one.target in distance]
        return min(steps, key=lambda step: distance[step.target], default=RULES.end_turn(state))

    def hint(self, state: Fight, actor: int) -> Hint:
        return Hint(self.choose(state), "Get next to an enemy, and stomp.")

    def intents(self, state: Fight) -> list[Intent]:
        return []


PLUGIN = Plugin(rules=RULES, arrange=arrange, cards=lambda library: CARDS, computer=Computer)
