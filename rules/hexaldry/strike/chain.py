"""Weighing a run of strikes at one target, each against what the ones before have left."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.effects import count
from rules.engine.forecast import DetailedStakes, Tone
from rules.hexaldry.consequences import harm_stakes
from rules.hexaldry.effects import Stake
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import StrikeResult

_MAX_CASES = 6
"""Rarer cases are counted with the nearest of these, which keeps a long run quick."""


class _Toll(NamedTuple):
    """What the strikes so far have done to the target."""

    guard: int = 0
    conditions: tuple[tuple[str, int], ...] = ()
    answers: int = 0
    """How many its Reaction has met."""

    def after(self, landing: StrikeResult) -> "_Toll":
        held = dict(self.conditions)
        for condition, stacks in landing.harm.conditions if landing.harm else ():
            count(held, condition.id, stacks)
        return _Toll(
            self.guard + (landing.harm.guard_loss if landing.harm else 0),
            tuple(sorted(held.items())),
            self.answers + (landing.tone is not Tone.MISS),
        )


def weigh_chain(strikes: Sequence[Strike], stakes: DetailedStakes) -> None:
    """Also notes the chance that the run takes any Guard, or gives any of each condition."""
    cases = {_Toll(): 1.0}
    for planned in strikes:
        following: dict[_Toll, float] = defaultdict(float)
        for toll, chance in cases.items():
            strike = _having_taken(planned, toll)
            strike.weigh(strike.fight, chance, stakes)
            numbers, resilience = strike.numbers(), strike.blow.resilience()
            for landing, share in outcomes.landings(numbers):
                after = toll.after(landing)
                _note_firsts(stakes, strike.target.id, toll, after, chance * share)
                harm = harm_stakes(landing.harm, numbers.body, resilience) if landing.harm else ()
                following[after] += chance * share * (1 - dict(harm).get(Stake.OUT, 0))
        cases = _likeliest(following)
    strikes[0].weigh_ripostes(stakes)


def _note_firsts(stakes: DetailedStakes, who: int, was: _Toll, now: _Toll, chance: float) -> None:
    if now.guard and not was.guard:
        stakes.chances[who, Stake.GUARD, False] += chance
    for id in dict(now.conditions).keys() - dict(was.conditions).keys():
        stakes.chances[who, id, True] += chance


def _having_taken(strike: Strike, toll: _Toll) -> Strike:
    if toll == _Toll():
        return strike
    fight = strike.fight.copy_to_move(strike.target)
    target = fight[strike.target.id]
    target.guard = max(0, target.guard - toll.guard)
    for id, stacks in toll.conditions:
        count(target.conditions, id, stacks)
    if strike.defence:
        count(target.this_turn, strike.defence.family, toll.answers)
    return strike.action.strike(fight, strike.index)


def _likeliest(cases: dict[_Toll, float]) -> dict[_Toll, float]:
    order = sorted(cases, key=lambda toll: -cases[toll])
    kept = {toll: cases[toll] for toll in order[:_MAX_CASES]}
    for rare in order[_MAX_CASES:]:
        nearest = min(
            kept,
            key=lambda toll: (bool(toll.guard) != bool(rare.guard), abs(toll.guard - rare.guard)),
        )
        kept[nearest] += cases[rare]
    return kept
