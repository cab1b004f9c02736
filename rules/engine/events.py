"""What happened. The view, the log and replays read these and nothing else of the rules."""

from enum import StrEnum
from typing import TypeAlias

from rules.board.hexes import Direction, Hex
from rules.saved import Saved

Modifier: TypeAlias = tuple[str, int]
"""The name of a source, and what it adds."""


class Motion(StrEnum):
    """How something moves or is delivered."""

    NONE = "none"
    WALK = "walk"
    DASH = "dash"
    DODGE = "dodge"
    SHOVE = "shove"
    THROW = "throw"
    PUNCH = "punch"
    KICK = "kick"
    BLADE = "blade"
    GRAB = "grab"
    MISSILE = "missile"
    SHOT = "shot"
    GESTURE = "gesture"


class Cue(StrEnum):
    """What a line of narration looks and sounds like."""

    NONE = "none"
    MISS = "miss"
    PARRY = "parry"
    DODGE = "dodge"
    BLOCK = "block"
    GUARD = "guard"
    HIT = "hit"
    FALL = "fall"
    SPLASH = "splash"
    CRASH = "crash"
    DOOR = "door"
    FIRE = "fire"
    BOON = "boon"
    BANE = "bane"
    URGE = "urge"
    REVEAL = "reveal"
    """Something hidden came to light, so the command cannot be undone."""


class _Event(Saved, frozen=True, tag=True, omit_defaults=True):
    pass


class Acted(_Event, frozen=True):
    who: int
    name: str
    motion: Motion = Motion.NONE
    target: int | None = None
    at: Hex | None = None


class Rolled(_Event, frozen=True):
    who: int
    name: str
    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    """They add up to the number that the dice were rolled against."""
    verdict: str
    """Such as "11 vs 14: made by 3"."""
    success: bool
    critical: bool
    chance: float
    """Of success, before the roll: luck is successes less the sum of these."""
    damage_die: bool = False
    """Whether the first die is also the damage."""


class Moved(_Event, frozen=True):
    who: int
    origin: Hex
    to: Hex
    motion: Motion


class Faced(_Event, frozen=True):
    who: int
    facing: Direction


class Changed(_Event, frozen=True):
    """Guard, a pool or a condition rose or fell."""

    who: int
    name: str
    amount: int
    now: int
    good: bool
    """For the one that it happened to."""
    icon: str = ""
    counted: bool = True
    """False for a condition that is only held or not."""


class Told(_Event, frozen=True):
    """Narration. With a fighter, the text follows its name: "falls in the water"."""

    who: int | None
    text: str
    cue: Cue = Cue.NONE
    at: Hex | None = None
    modifiers: tuple[Modifier, ...] = ()
    """The sum behind a number in the text, if there is one."""


class WentOut(_Event, frozen=True):
    who: int
    how: str


class TurnBegan(_Event, frozen=True):
    side: int
    round: int


class Ended(_Event, frozen=True):
    winner: int | None
    reason: str


Event: TypeAlias = Acted | Rolled | Moved | Faced | Changed | Told | WentOut | TurnBegan | Ended
