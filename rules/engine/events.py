"""What happened. The view, the log and replays read these and nothing else of the rules.

An event holds ids and numbers, and the view makes the sentence from assets/text. Fields of the
same name mean the same in every event:

    who      the id of the fighter that it happened to
    cause    the id of the rule that brought it about; empty for the ordinary course of play
    name     what `what` was called at the time; only ever shown, so that a replay stands alone
    things   the names of items, props or moves for the sentence's {0}, {1}...; only ever shown
"""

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
    FIRE = "fire"
    SORCERY = "sorcery"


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


class _Event(Saved, frozen=True, omit_defaults=True):
    """Each kind has a tag of its own, which is what saves and replays call it."""


class Acted(_Event, frozen=True, tag="acted"):
    """A fighter begins an action. What comes of it follows as further events."""

    who: int
    what: str
    """The id of the action."""
    name: str
    motion: Motion = Motion.NONE
    target: int | None = None
    at: Hex | None = None


class Rolled(_Event, frozen=True, tag="rolled"):
    who: int
    name: str
    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    """They add up to the number to roll against, or to the bonus that is added to the dice."""
    verdict: str
    """A sentence id, such as "made-by"."""
    success: bool
    critical: bool
    chance: float
    """Of success, before the roll: luck is successes less the sum of these."""
    damage_die: bool = False
    """Whether the first die is also the damage."""
    total: int = 0
    """What the roll came to."""
    against: int = 0
    """The number that it was rolled against, if there is one."""
    margin: int = 0
    """How far it was from that number, either way."""
    things: tuple[str, ...] = ()
    cause: str = ""
    kind: str = ""
    """What sort of roll it is, as an id such as "attack", "reaction", "guard" or "damage"."""


class Moved(_Event, frozen=True, tag="moved"):
    who: int
    origin: Hex
    to: Hex
    motion: Motion
    cause: str = ""


class Faced(_Event, frozen=True, tag="faced"):
    who: int
    facing: Direction


class Changed(_Event, frozen=True, tag="changed"):
    """Guard, a pool or a condition rose or fell."""

    who: int
    what: str
    """The id of the pool or condition."""
    name: str
    amount: int
    now: int
    good: bool
    """For the one that it happened to."""
    icon: str = ""
    counted: bool = True
    """False for a condition that is only held or not."""
    cause: str = ""
    modifiers: tuple[Modifier, ...] = ()
    """The sum behind the size of the change, if there is one."""


class Told(_Event, frozen=True, tag="told"):
    """Anything else that happened, to a fighter or, with `who` None, to the fight."""

    who: int | None
    what: str
    """A sentence id, such as "falls-in-the-water"."""
    cue: Cue = Cue.NONE
    at: Hex | None = None
    modifiers: tuple[Modifier, ...] = ()
    """The sum behind `amount`, if there is one."""
    other: int | None = None
    """A second fighter that it concerns."""
    amount: int = 0
    things: tuple[str, ...] = ()
    cause: str = ""


class Covered(_Event, frozen=True, tag="covered"):
    """A blow fills an area. What it does to those who are there follows as further events."""

    hexes: tuple[Hex, ...]
    element: str = ""
    """One of "fire", "sorcery" and "boon", or anything else for plain force."""


class WentOut(_Event, frozen=True, tag="went-out"):
    who: int
    how: str
    """An id, such as "knocked-out"."""
    cause: str = ""
    other: int | None = None
    """Who did it."""
    why: str = ""
    """A sentence id, such as "failed-health"."""
    amount: int = 0
    """The number in that sentence."""


class TurnBegan(_Event, frozen=True, tag="turn-began"):
    side: int
    round: int


class Ended(_Event, frozen=True, tag="ended"):
    winner: int | None
    reason: str
    """A sentence id, such as "ground-held"."""
    things: tuple[str, ...] = ()


Event: TypeAlias = (
    Acted | Rolled | Moved | Faced | Changed | Told | Covered | WentOut | TurnBegan | Ended
)
CAUSED = (Rolled, Moved, Changed, Told, WentOut)
"""The kinds of event that have a `cause`."""
