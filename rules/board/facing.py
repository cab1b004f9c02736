"""Front, flank and back."""

from enum import StrEnum
from functools import cache

from rules.board.hexes import STEP, Direction, Hex, dot


class Arc(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    BACK = "back"


def arc_of(defender: Hex, facing: Direction, attacker: Hex) -> Arc:
    """The arc that an attacker stands in. A hex on a border counts in the defender's favour."""
    return _arc(attacker - defender, facing)


@cache
def _arc(offset: Hex, facing: Direction) -> Arc:
    ahead = dot(STEP[facing], offset)
    if ahead >= 0:
        return Arc.FRONT
    # Behind by more than 150 degrees: cos^2 > 3/4, with a step's squared length being 2.
    return Arc.BACK if 2 * ahead * ahead > 3 * dot(offset, offset) else Arc.FLANK
