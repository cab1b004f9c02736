"""What a script adds to a fight that has been laid out: a countdown, traps and the dark."""

from msgspec import structs

from rules.campaign import battles
from rules.campaign.script import Battle
from rules.engine.goals import HEROES
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.props import FIRE
from rules.hexaldry.scenery.traps import UNSEEN
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import STRIKING, Strike

IN_THE_DARK = Condition("in-the-dark", "In the dark", worth=0, icon="hidden", max_stacks=1)
DARK_PENALTY = 2


@IN_THE_DARK.on(STRIKING)
def groping(strike: Strike) -> None:
    fires = (at for at, cloud in strike.fight.clouds.items() if cloud.kind == FIRE)
    if not battles.is_lit(strike.target.at, strike.fight.props, fires):
        strike.attack.add(IN_THE_DARK, -DARK_PENALTY)


def stage(fight: Fight, battle: Battle) -> None:
    goal = structs.replace(fight.terms.goal, deadline=battle.rounds, opens=battle.opens)
    fight.terms = structs.replace(fight.terms, goal=goal)
    party = fight.on_side(HEROES)
    if battle.traps:
        ours = [one.at for one in party]
        places = battles.snares(fight.board, fight.props, ours, fight.standing)
        fight.props |= dict.fromkeys(places[: battle.traps], UNSEEN)
    for one in party if battle.dark else ():
        one.conditions[IN_THE_DARK.id] = 1
