"""Maskstains: what a fight leaves on a Mask. Enough of them make a Mark, between fights."""

from rules.engine.effects import Count
from rules.hexaldry.state import Fighter

_STAINS = "maskstains"


def stain(me: Fighter) -> Count:
    return Count(me.this_fight, _STAINS)


def stains_earned(me: Fighter) -> int:
    """So far in this fight."""
    return me.this_fight.get(_STAINS, 0)
