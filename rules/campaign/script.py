"""A campaign's story as data: scenes, jobs, fronts, and facts that vary with the seed.

Gates ("bits >= 5", "not alarm") and effects ("alarm +1") are read by `terms`.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.campaign.run.course import Course
from rules.engine.goals import GoalKind
from rules.saved import Saved

Id: TypeAlias = Annotated[str, Meta(extra={"id": True})]
"""A name. Whoever reads the file forgives its letter case and spacing."""
Terms: TypeAlias = tuple[str, ...]
SideNumber: TypeAlias = Annotated[int, Meta(ge=1, le=2)]
Cast: TypeAlias = dict[Id, Terms]
"""Roles, each with the personal gates that whoever plays it must meet."""
Percent: TypeAlias = Annotated[int, Meta(ge=1, le=100)]
Weight: TypeAlias = Annotated[int, Meta(ge=1, le=20)]

HUB, DONE, FAILED = "hub", "done", "failed"
"""Where an outcome may lead besides a scene. The last two close the job in hand first."""
JOBS = "jobs"
"""The page of the job board."""
CREW = "crew"
"""The page on which members are benched and recalled. Among `figures`, the whole party."""
ROLLER, SELF = "roller", "self"
"""Roles that need no casting: whoever rolled last, and whom a line or an epilogue is for."""
ANY_FRONT = "any-front"
"""As an effect, it moves one front that the dice pick."""


class _Data(Saved, frozen=True, rename="kebab", kw_only=True, omit_defaults=True):
    pass


class Remark(_Data, frozen=True, kw_only=True):
    """Something said aloud, shown with the speaker's face."""

    who: Id = ""
    """A role, or one of `people`. Without one, it is a member whom `by` has words for."""
    when: Terms = ()
    by: dict[str, str] = {}
    """Words by personal gate. The first that the speaker meets is said."""
    text: str = ""
    """What is said otherwise. Without it, nothing is."""


class Outcome(_Data, frozen=True, kw_only=True):
    say: str = ""
    lines: tuple[Remark, ...] = ()
    remember: str = ""
    """A sentence for the summary of the run."""
    secret: bool = False
    """Whether its effects are left out of the stakes. Losing a job or a member never is."""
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
    by: Id = ""
    """The role that must roll. Without one, the player picks."""
    instead: dict[str, Id] = {}
    """Another roll that a member who meets the gate may make, such as its Style."""
    betrays: str = ""
    """Whom it betrays. The player is told so, and asked to confirm."""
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


class Aim(_Data, frozen=True, kw_only=True):
    """A fight's goal, with the keys of a scenario's."""

    kind: GoalKind = GoalKind.DEFEAT
    zone: Id = ""
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    ward: Id = ""
    item: Id = "prize"


class _Staging(_Data, frozen=True, kw_only=True):
    map: Id = ""
    theme: Id = ""
    """A map is generated in this theme, in place of `map`."""
    aim: Aim | None = None
    goal: Annotated[str, Meta(max_length=60)] = ""
    """The goal in words."""
    rounds: Annotated[int, Meta(ge=0, le=59)] = 0
    """A countdown. The fight is lost when it runs out."""
    opens: Annotated[int, Meta(ge=0, le=59)] = 0
    """The round in which the way out opens. Until then nobody leaves, nor does the prize."""
    traps: Annotated[int, Meta(ge=0, le=20)] = 0
    """So many are hidden on the party's way, beside statues first."""
    dark: bool | None = None
    """Whether the party fights at a penalty, except against those near a brazier or a fire."""
    veterans: Annotated[int, Meta(ge=0, le=3)] = 0
    """The rank by which the foes are stronger than their kind."""
    against: str = ""
    foes: tuple[Id, ...] = ()
    allies: tuple[Id, ...] = ()
    prisoners: tuple[Id, ...] = ()
    """Allies who can do nothing until one of the party reaches them."""
    surprised: SideNumber | None = None


class Twist(_Staging, frozen=True, kw_only=True):
    """A change to a fight while its gates hold. Fighters are added, and the rest replaces."""

    when: Terms
    without: tuple[Id, ...] = ()
    """One of each of these foes stays away."""
    note: str = ""
    """Tells the player, before the fight, what has changed and why."""


class Battle(_Staging, frozen=True, kw_only=True):
    """A scenario with the party as its first side. What is given here replaces the scenario's."""

    scenario: Id = ""
    """Without one, it needs a `map` or a `theme`."""
    each: tuple[Id, ...] = ()
    """More foes, for each member of the party."""
    twists: tuple[Twist, ...] = ()
    retreat: bool = True


class Happening(_Data, frozen=True, kw_only=True):
    """What makes a scene an event: one that may be drawn on the way back to the hub."""

    when: Terms = ()
    weight: Weight = 1
    first: bool = False
    """Whether it comes before those that are not."""
    chance: Percent = 100
    """In how many runs of a hundred it exists at all."""
    again: bool = False


class Scene(_Data, frozen=True, kw_only=True):
    """It has choices, or a fight with `won` and `lost`, or is an ending."""

    title: str
    text: str
    asides: tuple[Aside, ...] = ()
    lines: tuple[Remark, ...] = ()
    cast: Cast = {}
    """Filled as it is entered. A role keeps its player until it is cast again."""
    event: Happening | None = None
    speaker: Id = ""
    """One of `people`, or a role."""
    face: Id = ""
    backdrop: Id = ""
    figures: tuple[Id, ...] = ()
    """Who stands before the backdrop: "crew", roles, `people`, or faces."""
    map: Id = ""
    """Shown beside the text, if there is no backdrop."""
    detours: tuple[Detour, ...] = ()
    """The first whose gates hold is entered in its place."""
    does: Terms = ()
    pages: tuple[Id, ...] = ()
    """The pages that are open here: "jobs", and the ruleset's own."""
    choices: tuple[Choice, ...] = ()
    deal: Annotated[int, Meta(ge=0, le=9)] = 0
    """If above 0, only so many of its choices are offered, drawn as it is entered."""
    fight: Battle | None = None
    won: Outcome | None = None
    lost: Outcome | None = None
    fled: Outcome | None = None
    """After a retreat. Without it, that counts as `lost`."""
    ending: Literal["", "won", "lost"] = ""


class Job(_Data, frozen=True, kw_only=True):
    title: str
    text: str
    scene: Id
    pay: Annotated[int, Meta(ge=0, le=999)]
    risk: Annotated[int, Meta(ge=1, le=3)] = 1
    when: Terms = ()
    cast: Cast = {}
    """It is posted only if these roles can be filled."""
    weight: Weight = 1
    first: bool = False
    """Whether it is posted before those that are not."""
    chance: Percent = 100
    """In how many runs of a hundred it exists at all."""
    client: Id = ""
    """One of `people`."""
    backdrop: Id = ""
    """For those of its scenes that name none."""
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
    warns: str = ""
    """What the meter says is coming. Without it, its name and effects are given."""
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
    meter: bool = False
    """Whether it is a gauge such as an alarm, which "any-front" never picks either."""
    when: Terms = ()
    """While it is at 0, it is shown only if these hold."""


class Person(_Data, frozen=True, kw_only=True):
    """Somebody with a name and a face. Text says {id} for the name."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    face: Id
    fighter: Id = ""
    """The ready-made character that they are, if "join:ID" brings them into the party."""


class Thread(_Data, frozen=True, kw_only=True):
    """A personal story. Each member is dealt one that nobody else has."""

    name: str
    text: str
    when: Terms = ()
    """Personal gates. A thread that has some is dealt before one that has none."""


class Scar(_Data, frozen=True, kw_only=True):
    name: str
    text: str = ""
    changes: dict[Id, Annotated[int, Meta(ge=-2, le=2)]] = {}
    """By stat, for good."""
    drawn: bool = True
    """Whether a fight, or the bare effect "scar", can give it."""


class Epilogue(_Data, frozen=True, kw_only=True):
    """What became of {self}. Each member is given the first whose gates hold."""

    when: Terms = ()
    text: str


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
    personal: dict[Id, str] = {}
    """Like `marks`, but each member has its own."""
    people: dict[Id, Person] = {}
    voices: dict[Id, dict[str, str]] = {}
    """Words for {role.ID}, by personal gate. The key "any" fits everybody."""
    threads: dict[Id, Thread] = {}
    scars: dict[Id, Scar] = {}
    epilogues: dict[Id, Epilogue] = {}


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
    events: Annotated[int, Meta(ge=0, le=3)] = 1
    """How many events are drawn after each job or rest."""
    tiring: bool = False
    """Whether each roll in a job is at -1 for every one that its roller has made there."""
    backdrop: Id = ""
    """For scenes that name none, outside a job that does."""
    on_job: Terms = ()
    """After any job, however it went."""
    on_failure: Terms = ()
    on_rest: Terms = ()
    run: Course | None = None
    """With one it is a run: once a choice has been made at `start`, generated fights follow."""
    file: str = ""


class Script(Saved, frozen=True):
    id: str
    cover: CampaignHeader
    marks: dict[str, str]
    facts: dict[str, dict[str, dict[str, str]]]
    scenes: dict[str, Scene]
    jobs: dict[str, Job]
    fronts: dict[str, Front]
    personal: dict[str, str] = {}
    people: dict[str, Person] = {}
    voices: dict[str, dict[str, str]] = {}
    threads: dict[str, Thread] = {}
    scars: dict[str, Scar] = {}
    epilogues: dict[str, Epilogue] = {}
