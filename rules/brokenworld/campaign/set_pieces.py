"""What a script adds to a fight that has been laid out: a countdown, traps and the dark."""

from msgspec import structs

from rules.brokenworld.ground import FIRE, TRAP
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.state import Fight
from rules.campaign import battles
from rules.campaign.script import Battle
from rules.engine.goals import HEROES

IN_THE_DARK = Condition("in-the-dark", "In the dark", "hidden", 0, Lasts.FIGHT)


@IN_THE_DARK.on(ROLLING)
def groping(roll: Roll) -> None:
    fires = (at for at, cloud in roll.fight.clouds.items() if cloud[0] == FIRE)
    if roll.against and not battles.is_lit(roll.against.at, roll.fight.props, fires):
        roll.add(IN_THE_DARK.name, -1)


def stage(fight: Fight, battle: Battle) -> None:
    goal = structs.replace(fight.terms.goal, deadline=battle.rounds, opens=battle.opens)
    fight.terms = structs.replace(fight.terms, goal=goal)
    party = [one for one in fight.fighters if one.side == HEROES]
    if battle.traps:
        ours, taken = [one.at for one in party], [one.at for one in fight.fighters]
        places = battles.snares(fight.board, fight.props, ours, taken)
        fight.props |= dict.fromkeys(places[: battle.traps], TRAP)
    for one in party if battle.dark else ():
        one.conditions[IN_THE_DARK.id] = 1
