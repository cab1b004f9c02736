"""How far a run has got: plain data."""

from enum import StrEnum

from rules.saved import Saved


class Deck(StrEnum):
    """What a hand of rewards is dealt from."""

    LESSON = "lesson"
    GEAR = "gear"
    TREASURE = "treasure"
    RECRUIT = "recruit"


class Due(Saved, frozen=True):
    """A hand of rewards that the party has yet to pick from."""

    deck: Deck
    who: int = 0
    """The member that a lesson is for."""


class Episode(Saved, frozen=True):
    """One fight, as the run's story tells it."""

    step: int
    title: str
    against: str
    face: str
    won: bool
    rounds: int
    bonus: bool
    score: int


class RunState(Saved):
    tier: int = 1
    outset: int = 0
    """The rating that the party set out with, and that its recruits brought. Budgets follow it,
    and not the party's growth, so a good pick makes the night easier."""
    step: int = 0
    road: int | None = None
    """Which of the step's fights is being played."""
    dues: list[Due] = []
    picks: int = 0
    """How many hands have been dealt with in this step."""
    bought: list[int] = []
    """For whom each ware at this haven was."""
    lessons: dict[str, list[str]] = {}
    """What each member has learned, by name."""
    tale: list[Episode] = []
