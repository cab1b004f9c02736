"""Tags and ranges."""

from enum import StrEnum

from rules.engine.foes import Range

HAND, LARGE, CLOSE, CLOSE_FAR, FAR = 1, 2, 4, 7, 12
"""In hexes. Intimate is a grapple."""

HEXES = {
    Range.INTIMATE: HAND,
    Range.HAND: HAND,
    Range.CLOSE: CLOSE,
    Range.CLOSE_FAR: CLOSE_FAR,
    Range.FAR: FAR,
}


class Tag(StrEnum):
    AREA = "area"
    DESTRUCTIVE = "destructive"
    FINE = "fine"
    FINESSE = "finesse"
    FOCUS = "focus"
    FORCEFUL = "forceful"
    HIDDEN = "hidden"
    INFINITE = "infinite"
    LARGE = "large"
    LIGHT = "light"
    LOADING = "loading"
    MESSY = "messy"
    THROWN = "thrown"
    UNWIELDY = "unwieldy"
    INDISCRIMINATE = "indiscriminate"
    """Fire and explosives: an area that does not spare allies."""


class Shield(StrEnum):
    """What takes points off damage, and so what a blow can ignore."""

    ARMOR = "armor"
    GROUP = "group"
    HUGE = "huge"
