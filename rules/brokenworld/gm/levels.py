"""How well the GM plays. A level changes where enemies stand and what they choose, never a die."""

from typing import NamedTuple
from zlib import crc32

from rules.brokenworld.state import Fight, GmLevel


class Cunning(NamedTuple):
    manoeuvres: bool
    """It flanks, goes round a jam, runs to catch up, and stands between heroes and their goal."""
    ruthless: bool
    """It goes for whoever is nearest to falling, with whatever would hurt them most."""
    drilled: bool
    """Its fighters work together: they leave no hero unopposed, keep all in a marksman's sight,
    hold their fire for a friend, and do not leap in ahead of the rest."""
    most_threats: int
    """How many of its fighters will threaten one hero at once."""
    taste_for_blows: float
    """Multiplies the weight of the answers that strike a hero."""
    generosity: float
    """Multiplies the weight of the answers that offer a hero something."""


_CUNNING = {
    GmLevel.EASY: Cunning(
        manoeuvres=False,
        ruthless=False,
        drilled=False,
        most_threats=1,
        taste_for_blows=0.4,
        generosity=2,
    ),
    GmLevel.NORMAL: Cunning(
        manoeuvres=True,
        ruthless=False,
        drilled=False,
        most_threats=6,
        taste_for_blows=1,
        generosity=1,
    ),
    GmLevel.HARD: Cunning(
        manoeuvres=True,
        ruthless=True,
        drilled=True,
        most_threats=6,
        taste_for_blows=3,
        generosity=0.25,
    ),
}
EVEN_HANDED = _CUNNING[GmLevel.NORMAL]


def cunning(fight: Fight, side: int) -> Cunning:
    """Of the GM, in running that side's fighters."""
    return _CUNNING[fight.gm_levels[side]]


def level_for(seat: str | None) -> GmLevel:
    """A person's followers are run at `normal`, and the baseline levels as `easy`."""
    if seat is None:
        return GmLevel.NORMAL
    return GmLevel(seat) if seat in tuple(GmLevel) else GmLevel.EASY


def fancy(fight: Fight, *about: object) -> int:
    """An arbitrary number for breaking a tie. It differs from fight to fight, and rolls no die."""
    return crc32(repr((fight.whim, *about)).encode())
