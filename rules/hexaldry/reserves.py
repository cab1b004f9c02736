"""Reinforcements: enemies who join a fight that has not been won quickly."""

from rules.engine.goals import ENEMIES, counted
from rules.hexaldry.abilities.outcomes import Summon
from rules.hexaldry.stages import ROUND_START, Effects
from rules.hexaldry.state import Fight

ROUND = 3


def warning(fight: Fight) -> str:
    left = ROUND - fight.round
    return f"Reinforcements in {counted(left, 'round')}" * (left > 0 and bool(fight.terms.reserves))


@ROUND_START.always
def arrive(fight: Fight) -> Effects:
    """They come to the first enemy who still stands."""
    callers = [one for one in fight.fighters if one.side == ENEMIES and not one.out]
    if fight.round == ROUND and callers:
        yield from (Summon(callers[0], sheet) for sheet in fight.terms.reserves)
