"""Exact tables of how an attack can end, cached by its numbers, one stage at a time."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.engine.forecast import Tone
from rules.hexaldry.consequences import Resilience, harm_stakes
from rules.hexaldry.damage import Body, DamageType, rolls_guard, soak
from rules.hexaldry.odds import Odds, Verdict, chance_of, holds, judge, throws, verdicts
from rules.hexaldry.strike import judge as stage
from rules.hexaldry.strike.judge import AttackNumbers, Hit, ReactionNumbers, StrikeResult

_CACHED = 16384
_AVOIDED = StrikeResult(Tone.AVOIDED)


class Numbers(NamedTuple):
    swing: AttackNumbers
    answer: ReactionNumbers | None
    guard: Odds | None
    body: Body


Landings: TypeAlias = tuple[tuple[StrikeResult, float], ...]


@lru_cache(maxsize=_CACHED)
def hits(swing: AttackNumbers) -> tuple[tuple[Hit, float], ...]:
    table: dict[Hit, float] = defaultdict(float)
    for rolled, total, chance in throws(swing.odds.tries):
        verdict = judge(total, swing.odds)
        if verdict.success:
            for die, share in _rerolled(stage.first_die(rolled, verdict, swing), swing.die_rules):
                table[stage.hit_of(die, verdict, swing)] += chance * share
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def _rerolled(die: int, rules: tuple[stage.DieRule, ...]) -> tuple[tuple[int, float], ...]:
    if not rules:
        return ((die, 1.0),)
    table: dict[int, float] = defaultdict(float)
    for spare in range(1, 7):
        for face, chance in _rerolled(rules[0](die, spare), rules[1:]):
            table[face] += chance / 6
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def answer_verdicts(answer: ReactionNumbers) -> tuple[tuple[Verdict, float], ...]:
    if answer.lead_in is None:
        return verdicts(answer.odds)
    table: dict[Verdict, float] = defaultdict(float)
    for lead_in, chance in verdicts(answer.lead_in):
        target = answer.odds.target + stage.lead_in_bonus(lead_in)
        for verdict, share in verdicts(answer.odds._replace(target=target)):
            table[verdict] += chance * share
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def _contest(answer: ReactionNumbers, margin: int) -> tuple[tuple[bool, float], ...]:
    """Whether the Reaction holds, which is the same whatever the damage."""
    table: dict[bool, float] = defaultdict(float)
    for verdict, chance in answer_verdicts(answer):
        table[holds(verdict, margin)] += chance
    return tuple(table.items())


@lru_cache(maxsize=4 * _CACHED)
def _damage_left(hit: Hit, answer: ReactionNumbers | None) -> tuple[tuple[int | None, float], ...]:
    if answer is None or not stage.may_answer(hit, answer):
        return ((hit.damage, 1.0),)
    if answer.contest:
        contest = _contest(answer, hit.margin)
        return tuple((None if held else hit.damage, chance) for held, chance in contest)
    table: dict[int | None, float] = defaultdict(float)
    for verdict, chance in answer_verdicts(answer):
        table[stage.damage_after(hit, answer, verdict)] += chance
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def _arrivals(
    swing: AttackNumbers, answer: ReactionNumbers | None
) -> tuple[Landings, tuple[tuple[Hit, float], ...]]:
    """The attacks that end before Guard, and the hits that reach it, less any Block."""
    ended: dict[StrikeResult, float] = defaultdict(float)
    for verdict, chance in verdicts(swing.odds):
        if not verdict.success:
            ended[StrikeResult(Tone.MISS, verdict.critical)] += chance
    # Plain tuples in the shape of a Hit, which are far quicker to make.
    arrived: dict[tuple[bool, int, int, DamageType, int], float] = defaultdict(float)
    for hit, chance in hits(swing):
        # Later stages only ask whether the margin was exceptional, so rows can merge.
        margin = stage.EXCEPTIONAL_MARGIN * (hit.margin >= stage.EXCEPTIONAL_MARGIN)
        for damage, share in _damage_left(hit, answer):
            if damage is None:
                ended[_AVOIDED] += chance * share
            else:
                arrived[hit.critical, margin, damage, hit.kind, hit.siphoned] += chance * share
    return tuple(ended.items()), tuple((Hit(*row), chance) for row, chance in arrived.items())


@lru_cache(maxsize=_CACHED)
def landings(numbers: Numbers) -> Landings:
    """Every way that the attack can end, with its chance."""
    swing, answer, guard, body = numbers
    ended, arrived = _arrivals(swing, answer)
    table: dict[StrikeResult, float] = defaultdict(float, ended)
    passes = chance_of(guard) if guard else 0.0
    for hit, chance in arrived:
        guarded = passes if _meets_guard(hit, body) else 0.0
        for tone, share in ((Tone.GUARDED, guarded), (Tone.HIT, 1 - guarded)):
            if share:
                harm = soak(hit.damage, hit.kind, body, tone is Tone.GUARDED)
                landing = StrikeResult(tone, hit.critical, hit.margin > 0, harm, hit.siphoned)
                table[landing] += chance * share
    return tuple(table.items())


def _meets_guard(hit: Hit, body: Body) -> bool:
    return rolls_guard(hit.kind, body) and not hit.critical


@lru_cache(maxsize=_CACHED)
def tones(numbers: Numbers) -> tuple[tuple[Tone, float], ...]:
    """What `landings` adds up to by tone, without the cost of working out the harm."""
    swing, answer, guard, body = numbers
    missed = sum(chance for one, chance in verdicts(swing.odds) if not one.success)
    passes = chance_of(guard) if guard else 0.0
    avoided = guarded = clean = 0.0
    for hit, chance in hits(swing):
        through = chance
        if answer and answer.contest and stage.may_answer(hit, answer):
            through *= _chance_past(answer, hit.margin)
        held = through * passes if _meets_guard(hit, body) else 0.0
        avoided += chance - through
        guarded += held
        clean += through - held
    return (Tone.MISS, missed), (Tone.AVOIDED, avoided), (Tone.GUARDED, guarded), (Tone.HIT, clean)


@lru_cache(maxsize=_CACHED)
def _chance_past(answer: ReactionNumbers, margin: int) -> float:
    return 1 - sum(chance for held, chance in _contest(answer, margin) if held)


@lru_cache(maxsize=_CACHED)
def chance_of_tones(numbers: Numbers, wanted: tuple[Tone, ...]) -> float:
    return sum(chance for landing, chance in landings(numbers) if landing.tone in wanted)


@lru_cache(maxsize=_CACHED)
def expected_harm(numbers: Numbers, resilience: Resilience) -> tuple[tuple[str, float], ...]:
    """The average change to the target."""
    stakes: dict[str, float] = defaultdict(float)
    for landing, chance in landings(numbers):
        if landing.harm:
            for what, amount in harm_stakes(landing.harm, numbers.body, resilience):
                stakes[what] += chance * amount
    return tuple(stakes.items())


@lru_cache(maxsize=_CACHED)
def answers(
    swing: AttackNumbers, answer: ReactionNumbers
) -> tuple[tuple[Verdict, int, float], ...]:
    """Each successful Reaction, with the damage that it met and its chance."""
    table: dict[tuple[Verdict, int], float] = defaultdict(float)
    working: dict[int, list[tuple[Verdict, float]]] = {}  # by the margin of the attack
    for hit, chance in hits(swing):
        if stage.may_answer(hit, answer):
            if hit.margin not in working:
                rolls = answer_verdicts(answer)
                working[hit.margin] = [one for one in rolls if stage.answered(hit, answer, one[0])]
            for verdict, share in working[hit.margin]:
                table[verdict, hit.damage] += chance * share
    return tuple((verdict, damage, chance) for (verdict, damage), chance in table.items())
