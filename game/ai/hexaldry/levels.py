"""How hard each level thinks. These are its only differences: all roll the same dice."""

from msgspec import Struct, structs

from rules.hexaldry.actions import ACTIONS
from rules.hexaldry.state import Fighter


class Level(Struct, frozen=True, kw_only=True):
    foes: int
    """How many enemies it considers attacking."""
    spots: int
    """How many places to attack from it forecasts."""
    notices: float
    """The share of its less obvious actions that it thinks of, each time it chooses."""
    tunes: int
    """How many of its best actions have their options searched."""
    tweaks: int
    """The most forecasts spent on one action's options."""
    zeal: float = 1.5
    """How much more harm done counts than harm mended, so that careful fighters still finish."""
    blur: float = 0
    """How far it may misjudge an action, in points of Guard."""
    forgets: float = 0
    """The chance that it ends a turn with no thought for its defence."""
    buys_ap: bool = True
    """Whether it remembers that Focus and the like can pay for another attack."""
    hasty: bool = False
    """Whether it repeats a blow, or strikes with AP just bought, without thinking again."""
    rivals: int = 1
    """How many of its fighters it compares, to see who should go first."""
    looks_ahead: bool = False
    """Whether it weighs what an action sets up, and the enemy's reply."""


LEVELS = {
    "easy": Level(
        foes=1, spots=1, notices=0.2, tunes=0, tweaks=0, blur=3, forgets=0.35, buys_ap=False
    ),
    "normal": Level(foes=2, spots=2, notices=0.35, tunes=1, tweaks=5),
    "hard": Level(
        foes=3, spots=6, notices=1, tunes=3, tweaks=24, zeal=1.15, rivals=3, looks_ahead=True
    ),
}

URGE = Level(foes=2, spots=3, notices=1, tunes=2, tweaks=10)
"""An urge plays alike at every level."""

_SMALL_TEAM = 4
_CROWD = 10
_LONG_TURN = 3


def level_for(name: str, team: int) -> Level:
    """The level for a team of this size. A large one searches less, to keep its turn quick."""
    level = LEVELS[name]
    if team <= _SMALL_TEAM:
        return level
    return structs.replace(
        level,
        spots=max(1, level.spots // 3),
        notices=level.notices / 2,
        tunes=min(1, level.tunes),
        tweaks=(level.tweaks + 3) // 4,
        hasty=not level.looks_ahead,
        foes=(level.foes + 1) // 2,
        rivals=(level.rivals + 1) // 2 if team < _CROWD else 1,
    )


def winding_down(level: Level, me: Fighter) -> Level:
    """A turn of many small actions thinks less about the later ones, which bounds its work."""
    done = sum(me.this_turn.get(kind.id, 0) for kind in ACTIONS.of(me) if not kind.trivial)
    if done < _LONG_TURN:
        return level
    return structs.replace(
        level,
        spots=min(2, level.spots),
        tunes=1,
        tweaks=level.tweaks // 3,
        notices=level.notices / 2,
    )
