"""The ready-made skirmishes as a course: their order, and the medals and best kept for each."""

from pathlib import Path
from typing import NamedTuple

from game.content.library import Library
from game.content.match_setup import stage
from game.content.scenarios import DIFFICULTIES, Scenario
from game.disk.errors import FileError
from game.disk.text import to_id
from game.match import AI_LEVELS, Match
from game.saves.records import Records
from rules.engine.bonus import Bonus, BonusKind
from rules.engine.goals import HEROES

_SMALL_PARTY = 4


class Medal(NamedTuple):
    id: str
    words: str
    level: str
    """The easiest computer that it can be won against."""
    bonus: Bonus | None = None


class Standing(NamedTuple):
    """What the player has made of one skirmish."""

    medals: tuple[Medal, ...]
    held: frozenset[str]
    best: int | None
    """The fewest rounds of any win at normal or harder."""
    new: frozenset[str] = frozenset()
    new_best: bool = False


def in_order(library: Library, ruleset_id: str) -> list[Scenario]:
    """The list opens at an easy fight with few fighters to manage."""

    def effort(one: Scenario) -> tuple[bool, int]:
        return len(one.sides[0].fighters) > _SMALL_PARTY, DIFFICULTIES.index(one.difficulty)

    return sorted(
        (one for one in library.scenarios.values() if one.ruleset == ruleset_id), key=effort
    )


def next_after(scenario: Scenario, library: Library) -> Scenario | None:
    course = in_order(library, scenario.ruleset)
    return next(iter(course[course.index(scenario) + 1 :]), None)


def _id(scenario: Scenario) -> str:
    return to_id(Path(scenario.file).stem)


def standing(scenario: Scenario, records: Records) -> Standing:
    alone = len(scenario.sides[0].fighters) == 1
    bonus = scenario.bonus or Bonus(BonusKind.FRESH if alone else BonusKind.STANDING)
    medals = (
        Medal("won", "Win", "easy"),
        Medal("bonus", bonus.words, "normal", bonus),
        Medal("hard", "Beat the hard computer", "hard"),
    )
    id = _id(scenario)
    return Standing(medals, records.found(f"medals/{id}"), records.best(f"rounds/{id}"))


def as_designed(match: Match, library: Library) -> Scenario | None:
    """Its scenario, if a person played that against the computer with nothing swapped."""
    ours, theirs = match.seats
    scenario = next((one for one in library.scenarios.values() if _id(one) == match.scenario), None)
    if not scenario or ours.ai or not theirs.ai or match.owner:
        return None
    try:
        designed = stage(scenario, library, match.seed)
    except FileError:
        return None
    return scenario if _line_up(designed) == _line_up(match) else None


def _line_up(match: Match) -> object:
    """Everyone's whole sheet, so that a swap for a stronger namesake is noticed."""
    tokens = match.rules.snapshot(match.opening).tokens
    return match.map, [(one.name, match.rules.inspect(match.opening, one.id)) for one in tokens]


def award(match: Match, scenario: Scenario) -> Standing:
    """For a finished match that was played `as_designed`. Raises FileError."""
    records, result = Records(), match.state.result
    if not result or result.winner != HEROES:
        return standing(scenario, records)
    opening, end = (match.rules.snapshot(one) for one in (match.opening, match.state))
    beaten = AI_LEVELS[: AI_LEVELS.index(match.seats[1].ai or "") + 1]
    won = [
        one.id
        for one in standing(scenario, records).medals
        if one.level in beaten and (not one.bonus or one.bonus.is_met(opening, end))
    ]
    id = _id(scenario)
    new = records.add(f"medals/{id}", won)
    new_best = "normal" in beaten and records.beat(f"rounds/{id}", end.round, lowest=True)
    return standing(scenario, records)._replace(new=new, new_best=new_best)
