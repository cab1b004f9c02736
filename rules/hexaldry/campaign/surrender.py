"""Surrender: the rank and file give up to a crew whose good name promises mercy."""

from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.motion import PutOut
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Out

YIELDING = Trait("yielding", "Yielding")


@YIELDING.on(TURN_START)
def think_of_giving_up(fight: Fight, me: Fighter) -> Effects:
    leaderless = any(one.leader and one.out for one in fight.fighters if one.side == me.side)
    if leaderless or not me.guard:
        yield Attempt(
            gather(fight, me, Stat.PSYCHE, "Fight on"),
            failure=lambda _: [PutOut(me, Out.BROKEN, why="surrenders")],
        )
