"""A roll's numbers, gathered with the source of each, and then rolled or weighed."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Protocol

from msgspec import Struct

from rules.engine.commands import Command
from rules.engine.effects import Effect, EffectStage, perform
from rules.engine.events import Modifier, Rolled
from rules.engine.forecast import Chance, Forecast, Stakes, Tally, Tone
from rules.engine.hooks import Stage
from rules.hexaldry.conditions.record import CONDITIONS, RollKind
from rules.hexaldry.effects import weigh_branches
from rules.hexaldry.odds import Odds, Verdict, chance_of, chance_to_hold, holds, judge, verdicts
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Named, Source, Term, name_of, shown
from rules.hexaldry.stages import BOOK, THRESHOLD, Effects
from rules.hexaldry.state import Fight, Fighter

MAX_CRIT = 4
SKILL_STEP = 3
"""The margin that makes each point of a skill's effect."""
ANY_MARGIN = 99
"""The `step` of an attempt whose margin changes nothing."""
MIN_TARGET = 3
"""A roll against less is refused. Otherwise hopeless attempts could be made just for criticals."""

_STAT_NAMES = {stat: stat.capitalize() for stat in Stat}
_TRACKED = Stat.HEALTH, Stat.GRIT, Stat.PSYCHE
_USUAL_KIND = {
    Stat.GUARD: RollKind.GUARD,
    Stat.SENSE: RollKind.SKILL,
    Stat.UNDERSTAND: RollKind.SKILL,
    Stat.INFLUENCE: RollKind.SKILL,
    Stat.FOCUS: RollKind.WILL,
    Stat.PSYCHE: RollKind.WILL,
}


class IncomingAttack(Protocol):
    """What a Reaction or Guard roll can tell about the attack that it answers."""

    @property
    def action(self) -> Command: ...
    @property
    def target(self) -> Fighter: ...
    @property
    def melee(self) -> bool: ...
    @property
    def hurts(self) -> bool: ...
    @property
    def meets_reaction(self) -> bool: ...


class Check(Struct):
    """One roll of 3d6, which succeeds on `target` or less. Rules add to it before it is made."""

    fight: Fight
    who: Fighter
    rolled_for: Source
    """The action, Reaction or rule that calls for it, or just words for the log."""
    kind: RollKind
    stat: Stat
    modifiers: list[Term]
    """They add up to `target`. The first is the stat itself."""
    target: int
    other: Fighter | None = None
    """Whom it is aimed at, or who provoked it."""
    strike: IncomingAttack | None = None
    """The attack that a Reaction or Guard roll answers."""
    bolster: int = 0
    crit: int = 0
    fracture: int = 0
    tries: int = 1
    """`Odds` explains these four."""
    dice: tuple[int, ...] = ()
    """What was rolled. Set it beforehand to reuse one roll against several targets."""
    to_match: int | None = None
    """In a contest, the margin that the other side's roll was made by."""

    @property
    def name(self) -> str:
        return name_of(self.rolled_for)

    def add(self, source: Source, amount: int) -> None:
        if amount:
            self.modifiers.append((source, amount))
            self.target += amount

    def add_bolster(self, source: Source, amount: int) -> None:
        self.add(source, amount)
        self.bolster += amount

    def amount_from(self, source: Named) -> int:
        return sum(amount for one, amount in self.modifiers if one is source)

    @property
    def odds(self) -> Odds:
        return Odds(self.target, self.bolster, min(self.crit, MAX_CRIT), self.fracture, self.tries)

    def tally(self, title: str, entry: str = "") -> Tally:
        notes = [f"critical on {4 + self.odds.crit} or less"] if self.crit else []
        notes += [f"fails on {17 - self.fracture} or more"] if self.fracture else []
        notes += [f"best of {self.tries}"] if self.tries > 1 else []
        notes += [f"worst of {-self.tries}"] if self.tries < 0 else []
        return Tally(title, shown(self.modifiers), note=", ".join(notes), entry=entry)

    def throw(self, purpose: str = "") -> tuple[int, Verdict]:
        """Rolls and logs it. Gives the first die too, which is an attack's damage."""
        fight, odds = self.fight, self.odds
        dice = self.dice
        if not dice:
            dice = fight.dice.roll(3, purpose or self.kind)
            keep = min if odds.tries > 0 else max
            for _ in range(1, abs(odds.tries)):
                dice = keep(dice, fight.dice.roll(3, purpose or self.kind), key=sum)
            self.dice = dice
        total = sum(dice)
        verdict = judge(total, odds)
        rival = self.to_match
        works = verdict.success if rival is None else holds(verdict, rival)
        fight.log.append(
            Rolled(
                self.who.id,
                self.name,
                dice,
                shown(self.modifiers),
                _sentence_id(verdict, rival),
                works,
                verdict.critical,
                chance_of(odds) if rival is None else chance_to_hold(odds, rival),
                damage_die=self.kind is RollKind.ATTACK,
                total=total,
                against=odds.target,
                margin=abs(verdict.margin),
                things=() if rival is None else (str(rival),),
                kind=self.kind.value,
            )
        )
        if self.kind is not RollKind.CONSEQUENCE:
            for hook in ROLLED.of(self.who):
                perform(fight, hook(self, verdict))
        return dice[0], verdict

    def roll(self, purpose: str = "") -> Verdict:
        return self.throw(purpose)[1]

    def resists(self, margin: int) -> bool:
        """Rolls it in a contest with a success by that margin, and says whether it wins."""
        self.to_match = margin
        return holds(self.roll("resist"), margin)


CHECK: Stage[Callable[[Check], None]] = Stage(BOOK)
"""The holder's numbers are being gathered, for any roll but a consequence roll.

This runs for forecasts too, so a handler changes the check and nothing else.
"""
ROLLED: Stage[Callable[[Check, Verdict], Effects]] = EffectStage(BOOK)
"""The holder has just made such a roll."""


def _sentence_id(verdict: Verdict, rival: int | None) -> str:
    if verdict.critical:
        return "critical-success" if verdict.success else "critical-failure"
    if verdict.success and rival is not None:
        return "wins-contest" if holds(verdict, rival) else "loses-contest"
    if verdict.success:
        return "made-by" if verdict.margin else "just-made"
    return "failed-by"


def gather(
    fight: Fight,
    who: Fighter,
    stat: Stat,
    rolled_for: Source = "",
    *modifiers: Term,
    kind: RollKind | None = None,
    other: Fighter | None = None,
    strike: IncomingAttack | None = None,
    bolster: int = 0,
    base: Modifier | None = None,
) -> Check:
    """A roll against a stat (or another `base`), with all that the fighter's rules add."""
    kind = kind or _USUAL_KIND.get(stat, RollKind.FEAT)
    base = base or (_STAT_NAMES[stat], who.guard if stat is Stat.GUARD else who.sheet.stat(stat))
    check = Check(fight, who, rolled_for or base[0], kind, stat, [base], base[1], other, strike)
    for source, amount in modifiers:
        check.add(source, amount)
    for id, stacks in who.conditions.items():
        condition = CONDITIONS[id]
        if kind in condition.hinders:
            check.add(condition, -condition.penalty * stacks)
    if bolster:
        check.add_bolster("Bolster", bolster)
    for hook in CHECK.of(who):
        hook(check)
    return check


def best_stat(who: Fighter, *stats: Stat) -> Stat:
    return max(stats, key=who.sheet.stat)


def threshold(who: Fighter, stat: Stat) -> int:
    """The damage that it takes to cause one Wound (Health), Stagger (Grit) or Break (Psyche)."""
    total = who.sheet.threshold(stat)
    for hook in THRESHOLD.of(who):
        total += hook(who, stat)
    return total


def thresholds(who: Fighter) -> list[int]:
    """`threshold` for Health, Grit and Psyche, in that order."""
    if THRESHOLD.of(who):
        return [threshold(who, stat) for stat in _TRACKED]
    return [who.sheet.threshold(stat) for stat in _TRACKED]


def physical_penalty(who: Fighter, kind: RollKind = RollKind.ATTACK) -> int:
    """What physical conditions take off a kind of roll, as a positive number."""
    held = ((CONDITIONS[id], stacks) for id, stacks in who.conditions.items())
    return sum(one.penalty * stacks for one, stacks in held if one.physical and kind in one.hinders)


def skill_effect(margin: int) -> int:
    return max(1, margin // SKILL_STEP)


def nothing(margin: int) -> Effects:
    return ()


@cache
def _branches(
    odds: Odds, resistance: Odds | None, step: int
) -> tuple[tuple[Tone, int, float], ...]:
    """Each way that an attempt can end, with its margin and its chance."""
    table: dict[tuple[Tone, int], float] = defaultdict(float)
    for verdict, chance in verdicts(odds):
        if not verdict.success:
            table[Tone.MISS, max(1, -verdict.margin // step * step)] += chance
            continue
        held = chance_to_hold(resistance, verdict.margin) if resistance else 0
        if held:
            table[Tone.AVOIDED, 0] += chance * held
        table[Tone.HIT, verdict.margin // step * step] += chance * (1 - held)
    return tuple((tone, margin, chance) for (tone, margin), chance in table.items())


class Attempt(Effect[Fight]):
    """A roll, or a contest, with what follows from its margin."""

    check: Check
    success: Callable[[int], Effects] = nothing
    failure: Callable[[int], Effects] = nothing
    """Gets the margin of failure as a positive number, or 0 when it was resisted."""
    resistance: Check | None = None
    step: int = 1
    """Margins count only in whole steps of this, so fewer of them need weighing."""
    endings: tuple[str, str] = ("fails", "success")
    """What a forecast calls a failed roll and a made one."""

    def apply(self, fight: Fight) -> None:
        if self.check.who.out and self.check.kind is not RollKind.WILL:
            return
        verdict = self.check.roll()
        if not verdict.success:
            perform(fight, self.failure(-verdict.margin))
        elif self.resistance and self.resistance.resists(verdict.margin):
            fight.tell(self.resistance.who, "resists")
            perform(fight, self.failure(0))
        else:
            perform(fight, self.success(verdict.margin))

    def _branches(self) -> tuple[tuple[Tone, int, float], ...]:
        resistance = self.resistance.odds if self.resistance else None
        return _branches(self.check.odds, resistance, self.step)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        made, success, failure = Tone.HIT, self.success, self.failure
        branches = [
            (follows(margin), chance * share)
            for tone, margin, share in self._branches()
            if (follows := success if tone is made else failure) is not nothing
        ]
        weigh_branches(fight, branches, stakes)

    def forecast(self, fight: Fight) -> Forecast:
        labels = {Tone.MISS: self.endings[0], Tone.AVOIDED: "resisted", Tone.HIT: self.endings[1]}
        shares = dict.fromkeys(labels, 0.0)
        for tone, _, share in self._branches():
            shares[tone] += share
        tallies = [self.check.tally("Your roll")]
        if self.resistance:
            tallies.append(
                self.resistance.tally(f"Their {self.resistance.name}", self.resistance.stat)
            )
        else:
            del shares[Tone.AVOIDED]
        chances = tuple(Chance(labels[tone], share, tone) for tone, share in shares.items())
        return Forecast(chances=chances, tallies=tuple(tallies))


class Die(Effect[Fight]):
    """One d6, with what follows from its face."""

    follows: Callable[[int], Effects]

    def apply(self, fight: Fight) -> None:
        perform(fight, self.follows(fight.dice.d6("spare")))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        weigh_branches(fight, [(self.follows(face), chance / 6) for face in range(1, 7)], stakes)
