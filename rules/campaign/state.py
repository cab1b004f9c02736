"""A campaign in progress: plain data, dice included."""

from enum import StrEnum

from rules.campaign.run.state import RunState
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
    speaker: str = ""
    face: str = ""
    """Who says it, if it is said aloud."""


class Posting(Saved, frozen=True):
    """A job as it stands on the board."""

    job: str
    pay: int
    risk: int
    facts: dict[str, str] = {}
    cast: dict[str, str] = {}


class Column(StrEnum):
    """The parts of a job's report."""

    LOOT = "loot"
    HURTS = "hurts"
    GROWTH = "growth"
    WORLD = "world"


class Holding(Saved, frozen=True, omit_defaults=True):
    """A number that a job may change, or in a report, by how much it did."""

    column: Column
    name: str
    amount: int
    owner: str = ""
    """A member's name, or nothing for the whole party."""
    art: str = ""


class Report(Saved, frozen=True):
    """How a job went."""

    title: str
    done: bool
    changes: tuple[Holding, ...]
    backdrop: str = ""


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
    cast: dict[str, str] = {}
    """Who plays each role, by name."""
    personal: dict[str, dict[str, int]] = {}
    """By name: each member's thread, scars, and the script's personal counters."""
    gone: dict[str, str] = {}
    """The faces of those who have died or left, by name."""
    rolled: list[str] = []
    """Who made each roll of the job in hand."""
    dealt: list[int] = []
    """The numbers of the choices on offer, in a scene that deals them."""
    events_due: int = 0
    remembered: list[str] = []
    outset: list[Holding] = []
    """What the party had when it took the job in hand."""
    report: Report | None = None
    """Of the job that the last command closed."""
    run: RunState | None = None
