"""Damage landing on a fighter, from an attack or from anything else."""

from collections.abc import Callable

from msgspec import Struct, structs

from rules.board.hexes import direction_to
from rules.engine.effects import Effect, EffectStage, perform, stake
from rules.engine.events import Changed, Cue, Modifier, Motion, Told
from rules.engine.forecast import Stakes
from rules.engine.hooks import Stage
from rules.hexaldry.checks import Check, IncomingAttack, gather, thresholds
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Condition, RollKind
from rules.hexaldry.consequences import (
    TRACKS,
    Consequence,
    Resilience,
    consequences,
    harm_stakes,
    tracks_to_roll,
)
from rules.hexaldry.damage import BLUNT, IMPALING, Body, DamageType, Harm, rolls_guard, soak
from rules.hexaldry.effects import Adjust, Gain, LoseReaction, Stake
from rules.hexaldry.guard_sum import guard_sum
from rules.hexaldry.motion import PutOut, Travel, slide
from rules.hexaldry.odds import chance_of
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Term
from rules.hexaldry.stages import BOOK, Effects
from rules.hexaldry.state import Fight, Fighter, Out

_CONDITION_FOR = {
    Consequence.OFF_BALANCE: c.OFF_BALANCE,
    Consequence.PRONE: c.PRONE,
    Consequence.DEAFENED: c.DEAFENED,
    Consequence.PANIC: c.PANIC,
}
_OUT_FOR = {Consequence.KNOCKED_OUT: Out.KNOCKED_OUT, Consequence.BROKEN: Out.BROKEN}
_WHY_OUT = {Stat.HEALTH: "failed-health", Stat.GRIT: "failed-grit", Stat.PSYCHE: "failed-psyche"}


class Blow(Struct):
    """How some damage will land, whatever its amount. Rules adjust it before any roll."""

    fight: Fight
    target: Fighter
    source: Fighter | None
    kind: DamageType
    strike: IncomingAttack | None = None
    armed: bool = False
    """Dealt with a weapon, so Guard does not halve it."""
    pierce: int = 0
    """Armour that it ignores."""
    padding: int = 0
    """Taken off the damage as armour is, but never broken."""
    aggression: int = 0
    """The attacker's Aggression, which costs the target that much more Guard."""
    guard: Check | None = None
    """The target's Guard roll; None if it gets none."""
    injury: Condition | None = None
    """What an injury would be, when the blow is aimed."""
    threshold_penalty: int = 0
    """How much lower the Health threshold is where it is aimed."""
    max_wounds: int = 99
    consequence_penalty: int = 0
    damage_worsens_consequences: bool = False
    at_the_head: bool = False

    @property
    def fatal(self) -> bool:
        """Whether any Wound from it kills."""
        return self.at_the_head and self.kind is IMPALING

    def meet_guard(self, *modifiers: Term) -> None:
        """Gathers the target's Guard roll, if it has one."""
        target = self.target
        if has_guard(target):
            self.guard = gather(
                self.fight,
                target,
                Stat.GUARD,
                "",
                *modifiers,
                other=self.source,
                strike=self.strike,
            )

    def body(self) -> Body:
        target = self.target
        health, grit, psyche = thresholds(target)
        return Body(
            target.guard,
            self.guard is not None,
            not target.sheet.rank_and_file,
            max(0, target.armor - self.pierce) + self.padding,
            max(1, health - self.threshold_penalty),
            grit,
            psyche,
            self.armed,
            self.aggression,
            self.max_wounds,
        )

    def resilience(self) -> Resilience:
        target, sheet = self.target, self.target.sheet
        health = sheet.health - target[c.WOUNDS]
        return Resilience(
            health,
            sheet.grit - target[c.STAGGER],
            sheet.psyche - target[c.BREAKS],
            1 if self.fatal else health - target[c.BRUISES],
            sheet.rank_and_file,
            self.consequence_penalty,
            self.damage_worsens_consequences,
        )

    def land(
        self, damage: int, kind: DamageType, sums: tuple[Modifier, ...] = (), *, sure: bool = False
    ) -> tuple[bool, Harm]:
        """Rolls Guard (unless the blow is `sure`) and does the harm. Says if Guard held."""
        fight, target = self.fight, self.target
        body, resilience = self.body(), self.resilience()
        guarded = bool(
            self.guard and rolls_guard(kind, body) and not sure and self.guard.roll().success
        )
        harm = soak(damage, kind, body, guarded)
        fight.log.append(
            Told(
                target.id,
                _sentence_id(damage, harm, body, guarded),
                Cue.GUARD if guarded else Cue.HIT,
                modifiers=sums,
                other=self.source.id if self.source else None,
                amount=damage,
                things=(kind.name, str(body.guard if harm.blown else body.armor)),
            )
        )
        Adjust(target, Stake.GUARD, -harm.guard_loss).apply(fight)
        if isinstance(loss := fight.log[-1], Changed):
            fight.log[-1] = structs.replace(loss, modifiers=guard_sum(damage, harm, body, guarded))
        Adjust(target, Stake.ARMOR, -harm.armor_loss).apply(fight)
        self.suffer(harm, body, resilience)
        return guarded, harm

    def suffer(self, harm: Harm, body: Body, resilience: Resilience) -> None:
        """Takes the conditions, then rolls for their consequences."""
        fight, target = self.fight, self.target
        perform(fight, (Gain(target, condition, n) for condition, n in harm.conditions))
        if harm.stacks(c.WOUNDS) >= resilience.life:
            why = "run-through" if self.fatal else "too-many-wounds"
            PutOut(target, Out.DEAD, self.source, why, target[c.WOUNDS]).apply(fight)
        for track, gained, consequence_penalty in tracks_to_roll(harm, body, resilience):
            if target.out:
                return
            base = target.sheet.stat(track)
            name = track.capitalize()
            check = Check(fight, target, name, RollKind.CONSEQUENCE, track, [(name, base)], base)
            dazed = gained if harm.kind.dazes else 0
            check.add(TRACKS[track].name, getattr(resilience, track) - base - gained + dazed)
            check.add(harm.kind.name, -dazed)
            check.add("Hit location", -consequence_penalty)
            verdict = check.roll()
            if verdict.success:
                continue
            for result in consequences(
                track,
                -verdict.margin,
                dazed=harm.kind.dazes,
                rank_and_file=resilience.rank_and_file,
            ):
                self._befall(result, track)
            if track is Stat.GRIT and harm.kind.knocks_back and self.strike and self.source:
                direction = direction_to(self.source.at, target.at)
                Travel(target, slide(fight, target.at, direction, 1), Motion.SHOVE).apply(fight)

    def _befall(self, result: Consequence, track: Stat) -> None:
        fight, target = self.fight, self.target
        if result in _OUT_FOR:
            frail = target.sheet.rank_and_file and track is Stat.HEALTH
            why = "rank-and-file" if frail else _WHY_OUT[track]
            PutOut(target, _OUT_FOR[result], self.source, why, target[TRACKS[track]]).apply(fight)
        elif result in _CONDITION_FOR:
            Gain(target, _CONDITION_FOR[result]).apply(fight)
        elif result is Consequence.NO_REACTION:
            LoseReaction(target).apply(fight)
        else:
            injury = self.injury or c.INJURY_BY_DIE[fight.dice.d6("injury") - 1]
            Gain(target, injury).apply(fight)
        if self.source:
            for hook in INFLICTED.of(self.source):
                perform(fight, hook(fight, self.source, target, result))


INFLICTED: Stage[Callable[[Fight, Fighter, Fighter, Consequence], Effects]] = EffectStage(BOOK)
"""The holder's blow made the other suffer a consequence."""


def has_guard(who: Fighter) -> bool:
    return who.guard > 0 and not (who[c.FRENZY] or who[c.UNAWARE])


def stake_harm(
    stakes: Stakes, who: Fighter, harm: tuple[tuple[str, float], ...], chance: float
) -> None:
    """Adds expected harm to the stakes, less any condition that is already at its limit.

    The cached tables do not know what the target holds, and nobody who is prone can fall again.
    """
    held = who.conditions
    for what, amount in harm:
        if what not in held or held[what] < CONDITIONS[what].max_stacks:
            stake(stakes, who, what, chance * amount)


def _sentence_id(damage: int, harm: Harm, body: Body, guarded: bool) -> str:
    """The sentence that says why the harm is what it is."""
    if guarded:
        return "guards-against"
    if harm.blown:
        return "takes-blowing-through"
    if not harm.kind.hurts or harm.kind.mental:
        return "takes"
    if not body.guarding:
        return "takes-armoured-unguarded" if body.armor else "takes-unguarded"
    if not harm.effect:
        return "takes-nothing-armoured" if damage else "takes-nothing"
    if not (body.armed or harm.kind.weapon):
        return "takes-armoured-halved" if body.armor else "takes-halved"
    return "takes-armoured" if body.armor else "takes"


class Hurt(Effect[Fight]):
    """Damage with no attack roll: a wall, a fall, a fire. Armour and Guard still count."""

    who: Fighter
    damage: int
    kind: DamageType = BLUNT
    source: Fighter | None = None

    pooled = True

    def _blow(self, fight: Fight) -> Blow:
        blow = Blow(fight, self.who, self.source, self.kind)
        blow.meet_guard()
        return blow

    def apply(self, fight: Fight) -> None:
        if self.damage > 0 and not self.who.out:
            self._blow(fight).land(self.damage, self.kind)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if self.damage <= 0:
            return
        blow = self._blow(fight)
        body, resilience = blow.body(), blow.resilience()
        holds = chance_of(blow.guard.odds) if blow.guard and rolls_guard(self.kind, body) else 0
        for guarded, share in ((True, holds), (False, 1 - holds)):
            if share:
                harm = soak(self.damage, self.kind, body, guarded)
                stake_harm(stakes, self.who, harm_stakes(harm, body, resilience), chance * share)


class Inflict(Effect[Fight]):
    """Wounds, Stagger or Breaks that no armour or Guard can stop, with their consequence roll."""

    who: Fighter
    condition: Condition
    amount: int
    source: Fighter | None = None

    def _numbers(self, fight: Fight) -> tuple[Blow, Harm]:
        harm = Harm(BLUNT, 0, conditions=((self.condition, self.amount),))
        return Blow(fight, self.who, self.source, BLUNT), harm

    def apply(self, fight: Fight) -> None:
        if self.amount > 0 and not self.who.out:
            blow, harm = self._numbers(fight)
            blow.suffer(harm, blow.body(), blow.resilience())

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        blow, harm = self._numbers(fight)
        stake_harm(stakes, self.who, harm_stakes(harm, blow.body(), blow.resilience()), chance)
