"""Judging 3d6, and the table of what it can give."""

from functools import cache
from itertools import product
from typing import NamedTuple

from rules.engine.keys import Key

CRITICAL_MARGIN = 10


class Odds(Key, frozen=True):
    """All that decides a roll."""

    target: int
    bolster: int = 0
    """The part of the target that was bought, which never makes a critical."""
    crit: int = 0
    """How much wider than 3-4 the range of critical successes is."""
    fracture: int = 0
    """How much wider than 17-18 the range of critical failures is."""
    tries: int = 1
    """Roll this many times and keep the lowest; the highest, if it is negative."""


class Verdict(NamedTuple):
    success: bool
    margin: int
    critical: bool


@cache
def judge(total: int, odds: Odds) -> Verdict:
    margin = odds.target - total
    if total >= 17 - odds.fracture:
        return Verdict(False, min(margin, -1), True)
    if total <= 4 + odds.crit:
        return Verdict(True, max(margin, 0), True)
    if margin >= 0:
        return Verdict(True, margin, margin - odds.bolster >= CRITICAL_MARGIN)
    return Verdict(False, margin, margin <= -CRITICAL_MARGIN)


def holds(defender: Verdict, margin: int) -> bool:
    """Whether the defender wins a contest against a success with this margin."""
    return defender.success and (defender.critical or defender.margin >= margin)


@cache
def throws(tries: int) -> tuple[tuple[int, int, float], ...]:
    """Each (first die, total) with its chance, when one of some tries is kept."""
    # Imported here because a start to the title screen should not pay for numpy.
    import numpy as np

    ways = np.zeros((7, 19))
    for first, second, third in product(range(1, 7), repeat=3):
        ways[first, first + second + third] += 1
    by_total = ways.sum(axis=0)
    at_least = by_total[::-1].cumsum()[::-1] / 216
    above = np.append(at_least[1:], 0)
    if tries > 0:
        kept = at_least**tries - above**tries
    else:
        kept = (1 - above) ** -tries - (1 - at_least) ** -tries
    chance = ways * kept / np.maximum(by_total, 1)
    return tuple((int(d), int(t), float(chance[d, t])) for d, t in np.argwhere(ways))


@cache
def verdicts(odds: Odds) -> tuple[tuple[Verdict, float], ...]:
    """Each verdict that a roll can give, with its chance."""
    table: dict[Verdict, float] = {}
    for _, total, chance in throws(odds.tries):
        verdict = judge(total, odds)
        table[verdict] = table.get(verdict, 0) + chance
    return tuple(table.items())


@cache
def chance_of(odds: Odds) -> float:
    return sum(chance for verdict, chance in verdicts(odds) if verdict.success)


@cache
def chance_to_hold(odds: Odds, margin: int) -> float:
    return sum(chance for verdict, chance in verdicts(odds) if holds(verdict, margin))
