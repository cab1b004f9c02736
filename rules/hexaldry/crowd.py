"""The Crowd: it adds Aggression each round and punishes idleness, so a duel cannot be stalled."""

from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.hexaldry.conditions.kinds import AGGRESSION
from rules.hexaldry.conditions.record import MIN_STACKS, Condition
from rules.hexaldry.effects import Adjust, Gain, Stake
from rules.hexaldry.stages import ROUND_START, TURN_END, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.attack import ATTACKS

CROWD = "the-crowd"
"""Its id, as a cause and in the reference."""
FIRST_ROUND = 2
IDLE_COST = 2


def aggression(fight: Fight) -> int:
    """The Aggression that the Crowd has whipped up so far."""
    return max(0, fight.round - FIRST_ROUND + 1) if fight.terms.crowd else 0


def warning(fight: Fight) -> str:
    if not fight.terms.crowd:
        return ""
    if not aggression(fight):
        return f"The Crowd loses patience in round {FIRST_ROUND}"
    return f"The Crowd: Aggression {aggression(fight)}; attack, or lose {IDLE_COST} maximum Guard"


@MIN_STACKS.always
def crowd_floor(fight: Fight, who: Fighter, condition: Condition) -> int:
    return aggression(fight) if condition is AGGRESSION else 0


@ROUND_START.always
def roar(fight: Fight) -> Effects:
    if aggression(fight):
        yield Tell(None, "crowd-roars", Cue.URGE, cause=CROWD)
        yield from (Gain(one, AGGRESSION, cause=CROWD) for one in fight.fighters if not one.gone)


@TURN_END.always
def jeer(fight: Fight, me: Fighter) -> Effects:
    if aggression(fight) and not me.this_turn.get(ATTACKS) and me.most_guard:
        yield Tell(me, "is-jeered-for-holding-back", Cue.BANE, cause=CROWD)
        yield Adjust(me, Stake.MOST_GUARD, -IDLE_COST, cause=CROWD)
