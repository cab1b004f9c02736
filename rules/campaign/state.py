"""A campaign in progress: plain data, dice included."""

from enum import StrEnum

from rules.engine.dice import Dice
from rules.engine.events import Rolled, Told
from rules.saved import Saved


class Mood(StrEnum):
    STORY = "story"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    OMEN = "omen"


class Line(Saved, frozen=True, omit_defaults=True):
    """A campaign's only kind of event: something that the player is told."""

    text: str
    mood: Mood = Mood.PLAIN
    dice: tuple[int, ...] = ()
    event: Told | Rolled | None = None
    """An event of a fight's rules that it passes on. The view adds that sentence to `text`."""


class Posting(Saved, frozen=True):
    """A job as it stands on the board."""

    job: str
    pay: int
    risk: int
    facts: dict[str, str] = {}


class Campaign(Saved, kw_only=True):
    """What every campaign saves. A ruleset's subclass adds its party."""

    seed: int
    dice: Dice
    players: int = 1
    """People at the screen. They share the party out in order, and take turns to lead."""
    unforgiving: bool = False
    """A lost fight ends the campaign."""
    day: int = 1
    steps: int = 0
    """How many commands have been carried out."""
    scene: str = ""
    marks: dict[str, int] = {}
    facts: dict[str, str] = {}
    taken: list[str] = []
    """Every choice ever made, as "scene/number"."""
    board: list[Posting] = []
    job: Posting | None = None
    waiting: list[str] = []
    """Scenes that portents have queued. They are entered when the party next reaches the hub."""
    surprised: int | None = None
    fight_seed: int | None = None
    """Set while the scene's fight is being played."""
    news: list[Line] = []
    """What the last command did."""
    journal: list[Line] = []
