"""The pure stages of an attack. Play feeds them rolled dice; forecasts feed them every roll."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from rules.engine.forecast import Tone
from rules.hexaldry.damage import DamageType, Harm
from rules.hexaldry.odds import Odds, Verdict, holds

EXCEPTIONAL_MARGIN = 3
LEAD_IN_BONUS = 2

DieRule: TypeAlias = Callable[[int, int], int]
"""From the damage die and a spare d6, the new damage die."""


class Swing(NamedTuple):
    """The attacker's numbers."""

    odds: Odds
    kind: DamageType
    die_rules: tuple[DieRule, ...]
    top_die: bool
    """The damage die counts as 6."""
    bonus: int
    adds_margin: bool
    times: float
    least: int
    siphon: int
    """Damage that goes to the attacker's Guard instead."""
    flat: bool
    """The margin counts as 0."""
    keen: tuple[int, DamageType] | None
    """A face of the damage die that changes the damage type."""


class Hit(NamedTuple):
    """A successful attack roll, before any defence."""

    critical: bool
    margin: int
    damage: int
    kind: DamageType
    siphoned: int


class Answer(NamedTuple):
    """The Reaction's numbers."""

    odds: Odds
    contest: bool
    """A contest avoids the attack. Otherwise it is a Block, and takes its margin off."""
    sweepable: bool
    lead_in: Odds | None
    """A roll made first, which helps or hinders this one."""


class Landing(NamedTuple):
    """How an attack ended, as the rules that follow from it see it."""

    tone: Tone
    critical: bool = False
    exceptional: bool = False
    harm: Harm | None = None
    """None when it missed or was avoided."""
    siphoned: int = 0


def first_die(rolled: int, verdict: Verdict, swing: Swing) -> int:
    return 6 if verdict.critical or swing.top_die else rolled


def hit_of(die: int, verdict: Verdict, swing: Swing) -> Hit:
    """`die` is the damage die after any rerolls."""
    margin = 0 if swing.flat else verdict.margin
    damage = die + swing.bonus + (margin if swing.adds_margin else 0)
    floor = max(1, swing.least)
    damage = max(floor, int(damage * swing.times))
    siphoned = min(swing.siphon, damage - floor)
    kind = swing.keen[1] if swing.keen and swing.keen[0] == die else swing.kind
    return Hit(verdict.critical, margin, damage - siphoned, kind, siphoned)


def may_answer(hit: Hit, answer: Answer) -> bool:
    swept = answer.sweepable and hit.kind.hurts and hit.damage > answer.odds.target
    return not (hit.critical or swept)


def lead_in_bonus(verdict: Verdict) -> int:
    return LEAD_IN_BONUS if verdict.success else verdict.margin


def damage_after(hit: Hit, answer: Answer, verdict: Verdict) -> int | None:
    """What is left once the Reaction is rolled; None if the attack is avoided."""
    if answer.contest:
        return None if holds(verdict, hit.margin) else hit.damage
    return max(0, hit.damage - verdict.margin) if verdict.success else hit.damage


def answered(hit: Hit, answer: Answer, verdict: Verdict) -> bool:
    """Whether the Reaction did its work."""
    return holds(verdict, hit.margin) if answer.contest else verdict.success
