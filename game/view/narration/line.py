"""A line of the log, and the workings that are folded beneath it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.view import wording
from rules.engine.display import Token
from rules.engine.events import Changed, Event, Rolled


class Weight(Enum):
    HEADING = auto()
    ROUTINE = auto()
    """A walk, say. Several running are merged into one line."""
    MISS = auto()
    """An attempt that came to nothing."""
    DEED = auto()
    MOMENT = auto()
    """A fall, or a loss of control."""


class Working(NamedTuple):
    """One row of what is folded beneath a line."""

    words: str
    amount: str = ""
    """Shown at the right."""
    term: bool = False
    """Whether it is one term of a sum. The row after the last term is their total."""
    roll: Rolled | None = None
    """Dice to draw before the words."""
    good_for: int | None = None


@dataclass(eq=False)
class Line:
    text: str
    weight: Weight
    lead: Event
    """The event that it is chiefly about."""
    who: Token | None = None
    good_for: int | None = None
    """The side that it is good news for."""
    why: str = ""
    """A second sentence, for a moment."""
    workings: tuple[Working, ...] = ()
    together: str = ""
    """What to say of several who do the same, such as "gain Bolstered"."""
    is_reply: bool = False
    """Whether it answers the line before it."""
    hurt: frozenset[int] = frozenset()
    """The fighters who came to harm in it."""
    secret: int | None = None
    """The only side that may read it, if it is about someone hidden."""
    frame: int = 0
    events: range = range(0)
    """Where it is in that frame."""


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def name_of(event: Changed) -> str:
    """Such as "Wound" for one, and "Wounds" for more."""
    singular = wording.tables()["singular"].get(event.what, event.name)
    return singular if abs(event.amount) == 1 else event.name


def amount_of(event: Changed) -> str:
    if event.counted:
        return f"{signed(event.amount)} {name_of(event)}"
    return event.name if event.amount > 0 else f"no longer {event.name}"
