"""Exact tables of how an attack can end, cached by its numbers, one stage at a time."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import TypeAlias

from msgspec import structs

from rules.engine.forecast import Tone
from rules.engine.keys import Key
from rules.hexaldry.consequences import Resilience, harm_stakes
from rules.hexaldry.damage import Body, DamageType, soak
from rules.hexaldry.odds import Odds, Verdict, chance_of, holds, judge, throws, verdicts
from rules.hexaldry.strike import judge as stage
from rules.hexaldry.strike.judge import AttackNumbers, Hit, ReactionNumbers, StrikeResult

_CACHED = 16384
_AVOIDED = StrikeResult(Tone.AVOIDED)


class Numbers(Key, frozen=True):
    swing: AttackNumbers
    answer: ReactionNumbers | None
    guard: Odds | None
    body: Body


Landings: TypeAlias = tuple[tuple[StrikeResult, float], ...]


@lru_cache(maxsize=_CACHED)
def hits(swing: AttackNumbers) -> tuple[tuple[Hit, float], ...]:
    table: dict[Hit, float] = defaultdict(float)
    for rolled, verdict, chance in _successes(swing.odds):
        for die, share in _rerolled(stage.first_die(rolled, verdict, swing), swing.die_rules):
            table[stage.hit_of(die, verdict, swing)] += chance * share
    return tuple(table.items())


@cache
def _successes(odds: Odds) -> tuple[tuple[int, Verdict, float], ...]:
    """Each first die and verdict of a roll that is made, with its chance."""
    rolls = ((die, judge(total, odds), chance) for die, total, chance in throws(odds.tries))
    return tuple(roll for roll in rolls if roll[1].success)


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
        for verdict, share in verdicts(structs.replace(answer.odds, target=target)):
            table[verdict] += chance * share
    return tuple(table.items())


class _ChancesPast(dict[int, float]):
    """That a Reaction loses its contest, by the attack's margin."""

    def __init__(self, answer: ReactionNumbers) -> None:
        self._verdicts = answer_verdicts(answer)

    def __missing__(self, margin: int) -> float:
        self[margin] = sum(chance for one, chance in self._verdicts if not holds(one, margin))
        return self[margin]


_chances_past = lru_cache(maxsize=_CACHED)(_ChancesPast)


@lru_cache(maxsize=4 * _CACHED)
def _blocked(damage: int, answer: ReactionNumbers) -> tuple[tuple[int, float], ...]:
    """What a Block may leave of some damage, with each chance."""
    table: dict[int, float] = defaultdict(float)
    for verdict, chance in answer_verdicts(answer):
        table[stage.left_by_block(damage, verdict)] += chance
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def _alike(swing: AttackNumbers) -> tuple[tuple[Hit, float, tuple[tuple[int, float], ...]], ...]:
    """The hits that only a contest can tell apart, with their chance in all and by margin.

    Later stages ask only whether the margin was exceptional.
    """
    table: dict[Hit, list[tuple[int, float]]] = defaultdict(list)
    for hit, chance in hits(swing):
        rounded = stage.EXCEPTIONAL_MARGIN * (hit.margin >= stage.EXCEPTIONAL_MARGIN)
        table[structs.replace(hit, margin=rounded)].append((hit.margin, chance))
    return tuple(
        (hit, sum([chance for _, chance in margins]), tuple(margins))
        for hit, margins in table.items()
    )


@lru_cache(maxsize=_CACHED)
def _arrivals(
    swing: AttackNumbers, answer: ReactionNumbers | None
) -> tuple[float, tuple[tuple[Hit, float], ...]]:
    """The chance that the attack is avoided, and the hits that reach Guard, less any Block."""
    if answer is None:
        return 0.0, tuple([(hit, whole) for hit, whole, _ in _alike(swing)])
    avoided, chances_past = 0.0, _chances_past(answer)
    arrived: dict[Hit, float] = defaultdict(float)
    for hit, whole, margins in _alike(swing):
        if not stage.may_answer(hit, answer):
            arrived[hit] += whole
        elif answer.contest:
            past = 0.0
            for margin, chance in margins:
                past += chance * chances_past[margin]
            arrived[hit] += past
            avoided += whole - past
        else:
            for left, share in _blocked(hit.damage, answer):
                arrived[structs.replace(hit, damage=left)] += whole * share
    return avoided, tuple(arrived.items())


@lru_cache(maxsize=_CACHED)
def _regardless_of_margin(
    swing: AttackNumbers, answer: ReactionNumbers | None
) -> tuple[tuple[Hit, float], ...]:
    """The hits that reach Guard, with one standing for all that do the same harm."""
    rows: dict[tuple[bool, int, DamageType], tuple[Hit, float]] = {}
    for hit, chance in _arrivals(swing, answer)[1]:
        key = hit.critical, hit.damage, hit.kind
        rows[key] = hit, chance + rows[key][1] if key in rows else chance
    return tuple(rows.values())


@cache
def _misses(odds: Odds) -> Landings:
    table: dict[StrikeResult, float] = defaultdict(float)
    for verdict, chance in verdicts(odds):
        if not verdict.success:
            table[StrikeResult(Tone.MISS, verdict.critical)] += chance
    return tuple(table.items())


@lru_cache(maxsize=_CACHED)
def landings(numbers: Numbers) -> Landings:
    """Every way that the attack can end, with its chance."""
    swing, guard, body = numbers.swing, numbers.guard, numbers.body
    avoided, arrived = _arrivals(swing, numbers.answer)
    table: dict[StrikeResult, float] = defaultdict(float, _misses(swing.odds))
    if avoided:
        table[_AVOIDED] = avoided
    passes = chance_of(guard) if guard else 0.0
    for hit, chance in arrived:
        guarded = passes if hit.meets_guard else 0.0
        if guarded:
            table[_landing(hit, body, True)] += chance * guarded
        if guarded < 1:
            table[_landing(hit, body, False)] += chance * (1 - guarded)
    return tuple(table.items())


@lru_cache(maxsize=4 * _CACHED)
def _landing(hit: Hit, body: Body, guarded: bool) -> StrikeResult:
    harm, tone = soak(hit.damage, hit.kind, body, guarded), Tone.GUARDED if guarded else Tone.HIT
    return StrikeResult(tone, hit.critical, hit.margin > 0, harm, hit.siphoned)


def tones(numbers: Numbers) -> tuple[tuple[Tone, float], ...]:
    """What `landings` adds up to by tone, without the cost of working out the harm."""
    return _tones(numbers.swing, numbers.answer, numbers.guard)


@lru_cache(maxsize=_CACHED)
def _tones(
    swing: AttackNumbers, answer: ReactionNumbers | None, guard: Odds | None
) -> tuple[tuple[Tone, float], ...]:
    missed = sum([chance for _, chance in _misses(swing.odds)])
    avoided, arrived = _arrivals(swing, answer)
    held = chance_of(guard) if guard else 0.0
    held *= sum([chance for hit, chance in arrived if hit.meets_guard])
    clean = sum([chance for _, chance in arrived]) - held
    return (Tone.MISS, missed), (Tone.AVOIDED, avoided), (Tone.GUARDED, held), (Tone.HIT, clean)


def chance_of_tones(numbers: Numbers, wanted: tuple[Tone, ...]) -> float:
    return sum([chance for tone, chance in tones(numbers) if tone in wanted])


class _Tolls(dict[tuple[int, DamageType, bool], tuple[tuple[str, float], ...]]):
    """What each blow does to one body, by its damage, its type and whether Guard holds."""

    def __init__(self, body: Body, resilience: Resilience) -> None:
        self._body, self._resilience = body, resilience

    def __missing__(self, blow: tuple[int, DamageType, bool]) -> tuple[tuple[str, float], ...]:
        damage, kind, guarded = blow
        harm = soak(damage, kind, self._body, guarded)
        self[blow] = harm_stakes(harm, self._body, self._resilience)
        return self[blow]


_tolls = lru_cache(maxsize=_CACHED)(_Tolls)


@lru_cache(maxsize=_CACHED)
def expected_harm(numbers: Numbers, resilience: Resilience) -> tuple[tuple[str, float], ...]:
    """The average change to the target. It is what `landings` adds up to, in far fewer rows."""
    passes = chance_of(numbers.guard) if numbers.guard else 0.0
    tolls = _tolls(numbers.body, resilience)
    stakes: dict[str, float] = defaultdict(float)
    for hit, chance in _regardless_of_margin(numbers.swing, numbers.answer):
        held = chance * passes if hit.meets_guard else 0.0
        if held:
            for what, amount in tolls[hit.damage, hit.kind, True]:
                stakes[what] += held * amount
        for what, amount in tolls[hit.damage, hit.kind, False]:
            stakes[what] += (chance - held) * amount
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
