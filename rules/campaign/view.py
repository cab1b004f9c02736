"""A campaign as it is shown: pages of offers that name no rule."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from rules.board.hexes import Hex
from rules.campaign.state import Line, Mood
from rules.engine.commands import Command
from rules.engine.display import Fact, Section
from rules.engine.forecast import Forecast

STORY = "story"
"""The page of the scene itself, or of a ruleset's interlude."""
END = "end"
"""The key of the offer that ends a turn on a chart. The End Turn key takes it."""
SELECT = "select"
"""Clicking on member N takes the offer whose key is "select/N", if there is one."""


class Pick(Command, frozen=True, kw_only=True):
    """A campaign's only command: take the offer with this key, on the tab with this id.

    Its `actor` is the member of the party that the page was opened for.
    """

    id = "pick"

    page: str
    key: str


class Shortfall(str):
    """A reason that says only that the cost cannot be met, so a card need not show both."""


class Stake(Struct, frozen=True):
    """One thing that an offer may win, cost or change."""

    text: str
    mood: Mood = Mood.PLAIN
    covers: tuple[str, ...] = ()
    """The quantities that it speaks for."""
    grave: bool = False
    """Whether the player is asked before it is brought about on purpose."""
    fight: str = ""
    """The id of the scene whose fight it stands for."""


class Prospect(Struct, frozen=True):
    """The stakes of one way that an offer can go."""

    heading: str
    """Such as "If it fails". Empty for what is certain."""
    stakes: tuple[Stake, ...]


class Offer(Struct, frozen=True, kw_only=True):
    """It is listed and carried out from one record, so what is shown is what happens."""

    key: str
    """Unique on its page. It is made of ids and numbers, never of wording."""
    label: str
    act: Callable[[], object]
    text: str = ""
    cost: str = ""
    group: str = ""
    """A heading on its page."""
    art: str = ""
    """Such as "icons/kick", "faces/brawler" or "props/knife"."""
    entry: str = ""
    """Its id in the reference."""
    gives: tuple[str, ...] = ()
    """The ids in the reference of what it brings, which say more than `entry` does."""
    reason: str | None = None
    """Why it cannot be taken, if it cannot."""
    odds: Forecast | None = None
    prospects: tuple[Prospect, ...] = ()
    rollers: tuple["Offer", ...] = ()
    """The same choice for each member who could roll it, with that member's name and face."""
    warning: str = ""
    """If there is one, the player must confirm."""
    at: Hex | None = None
    path: tuple[Hex, ...] = ()
    """On a page with a chart, an offer with `at` is made by pointing at that hex."""
    worth: float = 0
    """How much the computer wants it. It takes the best that is above 0 on any of a ruleset's
    pages; failing that, it draws among choices and jobs in proportion to this."""


class Ink(Enum):
    """The colour of a pin or a tile, by what it means."""

    ALLY = auto()
    ENEMY = auto()
    GOAL = auto()
    OMEN = auto()
    PRIZE = auto()
    PLAIN = auto()


class Pin(Struct, frozen=True):
    at: Hex
    art: str
    name: str
    ink: Ink = Ink.PLAIN
    number: int | None = None
    """Shown on the pin, such as its Guard."""
    about: str = ""
    labelled: bool = False
    """Whether its name is written on the map."""
    note: str = ""
    """A few words to write beside it, in the place of its name."""
    offer: str = ""
    """The key of the offer that it stands for. It is ringed while that is pointed at."""


class Tile(Struct, frozen=True):
    about: str
    figure: str = ""
    ink: Ink | None = None
    art: str = ""
    """The emblem of the front that holds it."""


class Chart(Struct, frozen=True):
    """What to draw on the campaign's own map."""

    pins: tuple[Pin, ...] = ()
    tiles: dict[Hex, Tile] = {}
    trails: tuple[tuple[Hex, ...], ...] = ()


class Tab(Struct, frozen=True):
    id: str
    name: str
    personal: bool = False
    """Whether its offers are for one member of the party at a time."""
    about: str = ""
    """A few words for its stall."""
    face: str = ""
    """Who keeps the stall."""


class Page(Struct, frozen=True, kw_only=True):
    title: str
    text: tuple[str, ...] = ()
    """Paragraphs."""
    offers: tuple[Offer, ...] = ()
    speech: tuple[Line, ...] = ()
    """What is said after the text."""
    face: str = ""
    speaker: str = ""
    backdrop: str = ""
    figures: tuple[tuple[str, bool], ...] = ()
    """Each one's face, and whether it is of the party."""
    map: str = ""
    chart: Chart | None = None
    who: int | None = None
    """The member whose turn it is, in an interlude."""
    urgent: bool = False
    """Whether it is shown alone, before any news or a job's report."""


class Member(Struct, frozen=True):
    name: str
    face: str
    line: str
    """Such as its Style, or its playsheet and level."""
    troubles: str = ""
    news: str = ""
    """A reminder, such as of Inspiration to spend."""
    sections: tuple[Section, ...] = ()
    """What its card does not show."""


class Clock(Struct, frozen=True):
    name: str
    now: int
    length: int
    text: str
    portents: tuple[Fact, ...]
    """Those that have come true."""
    steps: tuple[int, ...] = ()
    """Where its portents lie."""
    coming: str = ""
    """What happens at the next of them."""
