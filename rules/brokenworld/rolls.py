"""The 2d6 roll behind every move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from rules.brokenworld.effects import GainPower, spend_power
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Labelled, name_of
from rules.brokenworld.numbers import stat
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.stages import BOOK, Effects
from rules.brokenworld.state import Fight, Fighter, Forward
from rules.engine.effects import Effect, EffectStage, because, perform, weigh
from rules.engine.events import Modifier, Rolled
from rules.engine.forecast import Stakes
from rules.engine.goals import NOBODY
from rules.engine.hooks import Stage

if TYPE_CHECKING:
    from rules.brokenworld.actions import Action

PARTIAL_AT, SUCCESS_AT = 7, 10


class Band(IntEnum):
    """How a roll came out: 6 or less, 7 to 9, or 10 or more."""

    MISS = 0
    PARTIAL = 1
    SUCCESS = 2


class Result(NamedTuple):
    band: Band
    double: int = 0
    """The face that both dice show, if they match and the roll watches for `doubles`."""


@dataclass(slots=True)
class Roll:
    """A roll's numbers, which the ROLLING stage fills in."""

    fight: Fight
    who: Fighter
    label: Labelled
    """The move that is rolled."""
    stats: list[Stat]
    """The best of them is added."""
    against: Fighter | None = None
    action: Action | None = None
    weapon: Weapon | None = None
    channel: bool = False
    """Whether a power die is spent to roll three dice and keep two."""
    clumsy: bool = False
    """A bare 2d6: only what is added with `regardless` counts."""
    modifiers: list[Modifier] = field(default_factory=list)
    forward: tuple[Forward, ...] = ()
    """The forward that it uses up."""
    stat: Stat | None = None
    """The one that was added."""
    least: Band = Band.MISS
    """The worst that it can come out."""
    twice: bool = False
    """Rolled twice, and the better kept."""
    again: list[Effect[Fight]] | None = None
    """With this price, a miss is rolled once more, and the second result kept."""
    doubles: bool = False
    """Whether some rule cares if both dice match."""
    reckless: int = 0
    """Extra dice for the blow with which the GM may answer it."""
    costs: list[Effect[Fight]] = field(default_factory=list)
    """Paid before the dice fall."""

    @property
    def move(self) -> str:
        """Its id."""
        return self.label.id

    @property
    def name(self) -> str:
        return self.label.name

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.modifiers)

    def add(self, name: str, amount: int, *, regardless: bool = False) -> None:
        if amount and (regardless or not self.clumsy):
            self.modifiers.append((name, int(amount)))

    def chose(self, rule: BrokenWorldRule) -> str:
        return self.action.chose(rule) if self.action else ""

    def gathered(self) -> Roll:
        """Completes the roll: asks every rule what it adds, then adds the stat and any forward."""
        who, against = self.who, self.against
        for hook in ROLLING.of(who):
            hook(self)
        for hook in ROLLED_AGAINST.of(against) if against else ():
            hook(self)
        if self.stats and not self.clumsy:
            self.stat = max(self.stats, key=lambda one: stat(who, one))
            self.modifiers.insert(0, (self.stat.title(), stat(who, self.stat)))
        if who.forward and not self.clumsy:
            target = against.id if against else NOBODY
            self.forward = tuple(
                one
                for one in who.forward
                if one.against in (NOBODY, target) and one.move in ("", self.move)
            )
            self.modifiers += [(name_of(one.source), one.amount) for one in self.forward]
        return self

    def odds(self) -> tuple[tuple[Result, float], ...]:
        odds = _odds(self.bonus, self.channel, self.twice, self.least, self.doubles)
        if self.again is None:
            return odds
        missed = sum(chance for result, chance in odds if result.band is Band.MISS)
        return tuple((one, chance * (missed + (one.band > Band.MISS))) for one, chance in odds)

    def chance(self, band: Band) -> float:
        return sum(chance for result, chance in self.odds() if result.band is band)


ROLLING: Stage[Callable[[Roll], None]] = Stage(BOOK)
"""Its holder is about to roll: add to the roll here."""
ROLLED_AGAINST: Stage[Callable[[Roll], None]] = Stage(BOOK)
"""Someone is about to roll against its holder."""
ROLLED: Stage[Callable[[Roll, Result], Effects]] = EffectStage(BOOK)
"""After its holder's roll, and all that the result brought."""
ALLY_ROLLED: Stage[Callable[[Roll, Result, Fighter], Effects]] = EffectStage(BOOK)
"""After an ally's roll. The fighter is the holder."""


def _judge(kept: tuple[int, int], bonus: int, least: Band, doubles: bool) -> Result:
    total = sum(kept) + bonus
    band = Band(max(least, (total >= PARTIAL_AT) + (total >= SUCCESS_AT)))
    return Result(band, kept[0] if doubles and kept[0] == kept[1] else 0)


def _kept(faces: tuple[int, ...]) -> tuple[int, int]:
    *_, low, high = sorted(faces)
    return low, high


@cache
def _odds(
    bonus: int, channel: bool, twice: bool, least: Band, doubles: bool
) -> tuple[tuple[Result, float], ...]:
    throws = Counter(map(_kept, product(range(1, 7), repeat=2 + channel)))
    if twice:
        pairs, throws = list(product(throws.items(), repeat=2)), Counter()
        for (first, ways), (second, more_ways) in pairs:
            throws[max(first, second, key=sum)] += ways * more_ways
    results: Counter[Result] = Counter()
    for kept, ways in throws.items():
        results[_judge(kept, bonus, least, doubles)] += ways
    return tuple((result, ways / throws.total()) for result, ways in sorted(results.items()))


_VERDICTS = {Band.MISS: "move-missed", Band.PARTIAL: "move-partial", Band.SUCCESS: "move-made"}


class Attempt(Effect[Fight]):
    """A gathered roll, and what each result brings. A miss earns a power die."""

    roll: Roll
    outcome: Callable[[Result], Effects]

    def _before(self, fight: Fight) -> Effects:
        yield from spend_power(fight, self.roll.who, self.roll.channel)
        yield from self.roll.costs

    def _after(self, fight: Fight, result: Result) -> Effects:
        roll = self.roll
        yield from self.outcome(result)
        for hook in ROLLED.of(roll.who):
            yield from hook(roll, result)
        for ally in fight.fighters:
            if ally.side == roll.who.side and ally is not roll.who and not ally.out:
                for watch in ALLY_ROLLED.of(ally):
                    yield from watch(roll, result, ally)
        if result.band is Band.MISS:
            yield GainPower(roll.who)

    def _use_forward(self) -> None:
        who = self.roll.who
        who.forward = tuple(one for one in who.forward if one not in self.roll.forward)

    def _throw(self, fight: Fight) -> tuple[int, ...]:
        roll = self.roll

        def reading(faces: tuple[int, ...]) -> Result:
            return _judge(_kept(faces), roll.bonus, roll.least, roll.doubles)

        count, dice = 2 + roll.channel, fight.dice
        throws = [dice.roll_for(count, roll.move, reading) for _ in range(1 + roll.twice)]
        return max(throws, key=lambda one: sum(_kept(one)))

    def apply(self, fight: Fight) -> None:
        roll = self.roll
        self._use_forward()
        perform(fight, self._before(fight))
        faces = self._throw(fight)
        if roll.again and not _judge(_kept(faces), roll.bonus, roll.least, False).band:
            perform(fight, roll.again)
            faces = self._throw(fight)
        kept = _kept(faces)
        result = _judge(kept, roll.bonus, roll.least, roll.doubles)
        rolled = Rolled(
            roll.who.id,
            roll.name,
            faces,
            tuple(roll.modifiers),
            _VERDICTS[result.band],
            success=result.band > Band.MISS,
            critical=kept == (6, 6),
            chance=1.0 - roll.chance(Band.MISS),
            total=sum(kept) + roll.bonus,
            cause=roll.move,
        )
        fight.log.append(rolled)
        perform(fight, because(roll.move, self._after(fight, result)))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        who = self.roll.who
        weigh(fight, self._before(fight), chance, stakes)
        # Any roll that this one leads to must not count what this one spends.
        before = who.forward, who.power
        self._use_forward()
        who.power -= self.roll.channel
        for result, odds in self.roll.odds():
            weigh(fight, self._after(fight, result), chance * odds, stakes)
        who.forward, who.power = before


def attempt(
    roll: Roll,
    success: Effects = (),
    partial: Effects = (),
    miss: Effects = (),
) -> Attempt:
    """For outcomes that are known before the roll. Any gathering is done here."""
    outcomes = [list(miss), list(partial), list(success)]
    return Attempt(roll.gathered(), lambda result: outcomes[result.band])
