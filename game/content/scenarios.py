"""A scenario file: a map, two sides and a goal."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field, structs

from game.disk.errors import FileError
from game.disk.limits import MAX_FIGHTERS
from game.disk.typed import Id, load_toml
from rules.campaign.run.bouts import MAX_RANK
from rules.engine.bonus import Bonus
from rules.engine.goals import GoalKind
from rules.saved import Saved

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
SideNumber: TypeAlias = Annotated[int, Meta(ge=1, le=2)]
Sentence: TypeAlias = Annotated[str, Meta(max_length=400)]

Difficulty: TypeAlias = Literal["easy", "fair", "brutal"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "fair", "brutal")

TRAPS = 4
"""How many the twist "traps" hides."""


class Team(Saved, frozen=True, rename="kebab"):
    name: Name
    fighters: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_FIGHTERS // 2)]
    leader: bool = False
    """Whether the first fighter leads the rest."""
    veterans: Annotated[int, Meta(ge=0, le=MAX_RANK)] = 0
    """The rank by which its fighters are stronger than their kind. Heroes take none."""


class GoalBlock(Saved, frozen=True, rename="kebab"):
    kind: GoalKind = GoalKind.DEFEAT
    text: Annotated[str, Meta(max_length=60)] = "Beat the other side"
    zone: Id = ""
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    ward: Id = ""
    """The fighter to protect, who joins the first side."""
    item: Id = "prize"


class Scenario(Saved, frozen=True, rename="kebab", kw_only=True):
    kind: Literal["scenario"] = "scenario"
    version: Literal[1] = 1
    ruleset: Id = "hexaldry"
    title: Name
    blurb: Sentence = ""
    difficulty: Difficulty = "fair"
    map: str
    """A map's id, or a file beside the scenario."""
    sides: Annotated[tuple[Team, ...], Meta(min_length=2, max_length=2)]
    goal: GoalBlock = field(default_factory=GoalBlock)
    round_limit: Annotated[int, Meta(ge=1, le=500)] = 60
    crowd: bool = False
    duel: bool = False
    even_the_odds: bool = False
    """Hands the weaker fighter of a one-on-one fight a handicap."""
    opener: SideNumber | None = None
    surprised: SideNumber | None = None
    twist: Literal["", "fire", "fog", "dark", "traps"] = ""
    reserves: Annotated[tuple[Id, ...], Meta(max_length=8)] = ()
    """Enemies who join the second side from round 3."""
    bonus: Bonus | None = None
    tracker: Literal["", "battle", "duel"] = ""
    encounter: Id = ""
    """Only Broken World reads `tracker` and `encounter`."""
    file: str = ""
    """Where it was read from, for messages and for finding its map."""


def load_scenario(path: Path) -> Scenario:
    scenario = structs.replace(load_toml(path, Scenario), file=str(path))
    if problem := goal_problem(scenario):
        raise FileError(path, problem, "goal")
    return scenario


def goal_problem(scenario: Scenario) -> str:
    """Why the goal could never be met, or lacks its `kind`. Empty for a valid goal."""
    goal = scenario.goal
    if goal.kind is GoalKind.DEFEAT and (goal.zone or goal.ward):
        return 'a zone or a ward needs a "kind" of goal that uses it'
    if goal.kind not in (GoalKind.DEFEAT, GoalKind.PROTECT) and not goal.zone:
        return '"zone" is missing'
    if goal.kind is GoalKind.PROTECT and not goal.ward:
        return '"ward" is missing: the fighter to protect'
    if goal.kind is GoalKind.ESCAPE and goal.count > len(scenario.sides[0].fighters):
        return f"{goal.count} cannot escape from a side of {len(scenario.sides[0].fighters)}"
    if goal.kind in (GoalKind.HOLD, GoalKind.PROTECT) and goal.count > scenario.round_limit:
        return f"{goal.count} rounds is more than the round limit of {scenario.round_limit}"
    return ""
