"""The steps of an attack, as pure functions. Play gives them one roll; forecasts, every roll."""

from collections.abc import Callable
from typing import TypeAlias

from rules.engine.forecast import Tone
from rules.engine.keys import Key
from rules.hexaldry.damage import DamageType, Harm
from rules.hexaldry.odds import Odds, Verdict, holds

EXCEPTIONAL_MARGIN = 3
LEAD_IN_BONUS = 2

DieRule: TypeAlias = Callable[[int, int], int]
"""From the damage die and a spare d6, the new damage die."""


class AttackNumbers(Key, frozen=True):
    """The attacker's side. `Exchange` explains the fields."""

    odds: Odds
    kind: DamageType
    die_rules: tuple[DieRule, ...]
    top_die: bool
    """The damage die counts as 6."""
    bonus: int
    adds_margin: bool
    multiplier: float
    min_damage: int
    siphon: int
    """Damage that goes to the attacker's Guard instead."""
    ignores_margin: bool
    """The margin counts as 0."""
    type_on_face: tuple[int, DamageType] | None
    """A face of the damage die that changes the damage type."""


class Hit(Key, frozen=True):
    """A successful attack roll, before any defence."""

    critical: bool
    margin: int
    damage: int
    kind: DamageType
    siphoned: int

    @property
    def meets_guard(self) -> bool:
        """Whether a target who has Guard may roll it."""
        return not (self.critical or self.kind.mental)


class ReactionNumbers(Key, frozen=True):
    """The defender's side. `Defence` explains the fields."""

    odds: Odds
    contest: bool
    """A contest avoids the attack. Otherwise it is a Block, and takes its margin off."""
    sweepable: bool
    lead_in: Odds | None
    """A roll made first, which helps or hinders this one."""


class StrikeResult(Key, frozen=True):
    """How an attack ended, as the rules that follow from it see it."""

    tone: Tone
    critical: bool = False
    exceptional: bool = False
    harm: Harm | None = None
    """None when it missed or was avoided."""
    siphoned: int = 0


def first_die(rolled: int, verdict: Verdict, swing: AttackNumbers) -> int:
    return 6 if verdict.critical or swing.top_die else rolled


def hit_of(die: int, verdict: Verdict, swing: AttackNumbers) -> Hit:
    """`die` is the damage die after any rerolls."""
    margin = 0 if swing.ignores_margin else verdict.margin
    damage = die + swing.bonus + (margin if swing.adds_margin else 0)
    floor = max(1, swing.min_damage)
    damage = max(floor, int(damage * swing.multiplier))
    siphoned = min(swing.siphon, damage - floor)
    kind = (
        swing.type_on_face[1] if swing.type_on_face and swing.type_on_face[0] == die else swing.kind
    )
    return Hit(verdict.critical, margin, damage - siphoned, kind, siphoned)


def may_answer(hit: Hit, answer: ReactionNumbers) -> bool:
    swept = answer.sweepable and hit.kind.hurts and hit.damage > answer.odds.target
    return not (hit.critical or swept)


def lead_in_bonus(verdict: Verdict) -> int:
    return LEAD_IN_BONUS if verdict.success else verdict.margin


def damage_after(hit: Hit, answer: ReactionNumbers, verdict: Verdict) -> int | None:
    """What is left once the Reaction is rolled; None if the attack is avoided."""
    if answer.contest:
        return None if holds(verdict, hit.margin) else hit.damage
    return left_by_block(hit.damage, verdict)


def left_by_block(damage: int, verdict: Verdict) -> int:
    return max(0, damage - verdict.margin) if verdict.success else damage


def answered(hit: Hit, answer: ReactionNumbers, verdict: Verdict) -> bool:
    """Whether the Reaction avoided the attack or, for a Block, succeeded."""
    return holds(verdict, hit.margin) if answer.contest else verdict.success
