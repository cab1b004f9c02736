"""A campaign's story as data: scenes, jobs, fronts, and facts that vary with the seed.

Gates ("bits >= 5", "not alarm") and effects ("alarm +1") are read by `terms`.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.saved import Saved

Id: TypeAlias = Annotated[str, Meta(extra={"id": True})]
"""A name. Whoever reads the file forgives its letter case and spacing."""
Terms: TypeAlias = tuple[str, ...]
SideNumber: TypeAlias = Annotated[int, Meta(ge=1, le=2)]

HUB, DONE, FAILED = "hub", "done", "failed"
"""Where an outcome may lead besides a scene. The last two close the job in hand first."""
JOBS = "jobs"
"""The page of the job board."""
ANY_FRONT = "any-front"
"""As an effect, it moves one front that the dice pick."""


class _Data(Saved, frozen=True, rename="kebab", kw_only=True, omit_defaults=True):
    pass


class Outcome(_Data, frozen=True, kw_only=True):
    say: str = ""
    does: Terms = ()
    to: Id = ""
    """Without one, the scene stays open."""
    job: Id = ""
    """A job to set out on at once, in place of `to`."""
    surprised: SideNumber | None = None
    """The side that is caught out in the next fight. The party is 1."""


class Choice(Outcome, frozen=True, kw_only=True):
    """Its own outcome is what follows when there is no roll, or the roll succeeds."""

    label: str
    when: Terms = ()
    """It is hidden unless these hold."""
    needs: Terms = ()
    """It is greyed, with the reason, unless these hold."""
    pays: Terms = ()
    once: bool = False
    roll: Id = ""
    """Anything that the ruleset can roll."""
    mod: int = 0
    helps: dict[str, int] = {}
    """What each gate adds to the roll while it holds."""
    partly: Outcome | None = None
    """For a ruleset with partial successes. Without it, one counts as a success."""
    fail: Outcome | None = None
    appeal: Annotated[float, Meta(ge=0)] = 1
    """How much the computer likes it, against the scene's other choices."""


class Aside(_Data, frozen=True, kw_only=True):
    """A paragraph that is told only while its gates hold."""

    when: Terms = ()
    text: str


class Detour(_Data, frozen=True, kw_only=True):
    when: Terms
    to: Id


class Twist(_Data, frozen=True, kw_only=True):
    """A change to a fight while its gates hold."""

    when: Terms
    foes: tuple[Id, ...] = ()
    map: Id = ""
    surprised: SideNumber | None = None


class Battle(_Data, frozen=True, kw_only=True):
    """A scenario with the party as its first side. What is given here replaces the scenario's."""

    scenario: Id
    map: Id = ""
    goal: str = ""
    """Other words for the scenario's goal. What must be done stays the same."""
    against: str = ""
    foes: tuple[Id, ...] = ()
    each: tuple[Id, ...] = ()
    """More foes, for each member of the party."""
    twists: tuple[Twist, ...] = ()
    surprised: SideNumber | None = None


class Scene(_Data, frozen=True, kw_only=True):
    """It has choices, or a fight with `won` and `lost`, or is an ending."""

    title: str
    text: str
    asides: tuple[Aside, ...] = ()
    face: Id = ""
    map: Id = ""
    """Shown beside the text."""
    detours: tuple[Detour, ...] = ()
    """The first whose gates hold is entered in its place."""
    does: Terms = ()
    pages: tuple[Id, ...] = ()
    """The pages that are open here: "jobs", and the ruleset's own."""
    choices: tuple[Choice, ...] = ()
    fight: Battle | None = None
    won: Outcome | None = None
    lost: Outcome | None = None
    ending: Literal["", "won", "lost"] = ""


class Job(_Data, frozen=True, kw_only=True):
    title: str
    text: str
    scene: Id
    pay: Annotated[int, Meta(ge=0, le=999)]
    risk: Annotated[int, Meta(ge=1, le=3)] = 1
    when: Terms = ()
    posted: bool = True
    """Whether it goes up on the board. If not, only an outcome can give it."""
    draws: tuple[Id, ...] = ()
    """Facts that are drawn anew each time it is posted. A job with any can be repeated. Its
    risk is drawn too, from `risk` up, and each step adds half of `pay`."""
    site: Id = ""
    """A zone of the campaign's map."""
    does: Terms = ()
    """The effects of taking it."""
    reward: Terms = ()
    failure: Terms = ()


class Portent(_Data, frozen=True, kw_only=True):
    at: Annotated[int, Meta(ge=1)]
    name: str
    text: str
    does: Terms = ()
    to: Id = ""
    """A scene that breaks in when the party next reaches the hub."""


class Front(_Data, frozen=True, kw_only=True):
    """A threat, shown as a clock. Gates and effects name it by its id. Each portent fires once."""

    name: str
    text: str
    length: Annotated[int, Meta(ge=1, le=12)]
    art: Id = ""
    """Its sign on the map, such as "faces/slicerat"."""
    portents: tuple[Portent, ...] = ()
    master: bool = False
    """Whether it is the campaign's main threat, which the effect "any-front" never picks."""


class Chapter(_Data, frozen=True, kw_only=True):
    """One file's share of a script."""

    kind: Literal["chapter"] = "chapter"
    version: Literal[1] = 1
    marks: dict[Id, str] = {}
    """The story's own counters, each with the name that players see, or "" to keep it unseen."""
    facts: dict[Id, dict[Id, dict[Id, str]]] = {}
    """Each fact's variants, of which one is drawn. Text says {fact} for its "name", and
    {fact.key} for another of its keys. "fact:variant" is a gate."""
    scenes: dict[Id, Scene] = {}
    jobs: dict[Id, Job] = {}
    fronts: dict[Id, Front] = {}


class CampaignHeader(_Data, frozen=True, kw_only=True):
    """A campaign's own file: small, so that listing campaigns is quick."""

    kind: Literal["campaign"] = "campaign"
    version: Literal[1] = 1
    ruleset: Id = "hexaldry"
    title: Annotated[str, Meta(min_length=1, max_length=40)]
    blurb: Annotated[str, Meta(max_length=400)] = ""
    chapters: Annotated[tuple[str, ...], Meta(min_length=1, max_length=50)]
    """The files that hold its scenes, jobs and fronts, relative to this one."""
    start: Id
    hub: Id
    doom: Id
    """The ending when the whole party is dead, or an unforgiving campaign loses a fight."""
    map: str = ""
    """A Tiled file beside it, on which its charts are drawn."""
    party: Annotated[tuple[Id, ...], Meta(min_length=1)]
    """The ready-made party."""
    band: Annotated[str, Meta(min_length=1, max_length=40)] = "The Party"
    """What its side is called in a fight."""
    fewest: Annotated[int, Meta(ge=1, le=6)] = 2
    most: Annotated[int, Meta(ge=1, le=6)] = 4
    board: Annotated[int, Meta(ge=1, le=6)] = 4
    """How many jobs are posted at once."""
    on_job: Terms = ()
    """After any job, however it went."""
    on_failure: Terms = ()
    on_rest: Terms = ()
    file: str = ""


class Script(Saved, frozen=True):
    id: str
    cover: CampaignHeader
    marks: dict[str, str]
    facts: dict[str, dict[str, dict[str, str]]]
    scenes: dict[str, Scene]
    jobs: dict[str, Job]
    fronts: dict[str, Front]
