"""The advantages: Aggression, Cunning, Glory, Foresight and Motivation, and their finishers."""

from collections.abc import Iterable
from typing import Self

from rules.engine.commands import Aim, Group
from rules.engine.events import Motion
from rules.engine.hooks import LATE
from rules.hexaldry.actions import FORBID, MAX_BOLSTER, Action
from rules.hexaldry.checks import CHECK, ROLLED, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import FREE, Cost
from rules.hexaldry.effects import Adjust, Gain, Stake, clear, spendable
from rules.hexaldry.odds import Verdict
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.riders import on_attacks, rider

FINISHER_STACKS = 3
FORESIGHT_TRIES = 3
TURN_IS_OVER = "Their turn is over"

FORESEEING = Condition(
    "foreseeing", "Foreseeing", worth=1.8, icon="foresight", max_stacks=1, lasts=Lasts.TO_TURN_END
)
ILL_OMENED = Condition("ill-omened", "Ill-omened", worth=-1.5, icon="foresight", max_stacks=1)
SPENT = Condition("spent", "Spent", worth=0, icon="end-turn", max_stacks=1, lasts=Lasts.TO_TURN_END)
"""This fighter's turn is over, though its side's may not be."""


@c.AGGRESSION.on(STRIKING)
def aggression(strike: Strike) -> None:
    strike.blow.aggression = strike.attacker[c.AGGRESSION]
    if strike.hurts:
        strike.min_damage = max(strike.min_damage, strike.attacker[c.AGGRESSION])


@c.CUNNING.on(STRIKING)
def cunning(strike: Strike) -> None:
    me = strike.attacker
    if strike.hurts:
        strike.siphon = me[c.CUNNING]
        strike.then(lambda landing: [Adjust(me, Stake.GUARD, landing.siphoned)])


@c.GLORY.on(CHECK)
def glory(check: Check) -> None:
    check.crit += check.who[c.GLORY]


@SPENT.on(FORBID)
def turn_is_over(fight: Fight, action: Action) -> str | None:
    free = action.trivial and action.base_cost(fight) == FREE
    return None if free or fight.urges else TURN_IS_OVER


def end_own_turn(me: Fighter) -> Effects:
    yield Adjust(me, Stake.AP, -me.ap)
    yield Adjust(me, Stake.AGILITY, -me.agility)
    yield Gain(me, SPENT)


@c.AGGRESSION.grants
class FinishingBlow(Attack, frozen=True):
    id = "finishing-blow"
    name = "Finishing Blow"
    icon = "finisher"
    motion = Motion.PUNCH
    price = FREE

    def unable(self, fight: Fight) -> str | None:
        if spendable(fight, fight[self.actor], c.AGGRESSION) < FINISHER_STACKS:
            return f"Needs {FINISHER_STACKS} Aggression to spend"
        return None

    def shape(self, strike: Strike) -> None:
        strike.blow.armed = True
        strike.add_damage(self, max(0, strike.attacker[c.AGGRESSION] - FINISHER_STACKS))

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield self.strike(fight)
        yield clear(me, c.AGGRESSION)
        yield from end_own_turn(me)


@c.CUNNING.grants
class CunningRecovery(Action, frozen=True):
    id = "cunning-recovery"
    name = "Cunning Recovery"
    group = Group.RECOVER
    icon = "cunning"
    price = Cost(stacks=((c.CUNNING, FINISHER_STACKS),))

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        guard = max(me.most_guard // 2 + me[c.CUNNING], me.guard + FINISHER_STACKS)
        yield Adjust(me, Stake.GUARD, guard - me.guard)
        yield clear(me, c.PRONE)
        yield clear(me, c.OFF_BALANCE)
        yield Gain(me, c.FORESIGHT)


@c.FORESIGHT.grants
class Foresee(Action, frozen=True):
    id = "foresee"
    name = "Foresee"
    group = Group.SKILL
    icon = "foresight"
    price = Cost(stacks=((c.FORESIGHT, 1),))
    trivial = True

    def unable(self, fight: Fight) -> str | None:
        return "Already foreseeing" if fight[self.actor][FORESEEING] else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], FORESEEING)


@FORESEEING.on(CHECK)
def best_of_three(check: Check) -> None:
    check.tries = FORESIGHT_TRIES


@FORESEEING.on(ROLLED)
def foreseen(check: Check, verdict: Verdict) -> Effects:
    yield clear(check.who, FORESEEING)


@c.FORESIGHT.grants
class Foretell(Action, frozen=True):
    id = "foretell"
    name = "Foretell"
    group = Group.SKILL
    icon = "foresight"
    motion = Motion.GESTURE
    aim = Aim.FIGHTER
    range = 6
    price = Cost(ap=1, stacks=((c.FORESIGHT, 1),))

    def why_not_target(self, fight: Fight) -> str | None:
        return (
            "Already ill-omened"
            if fight[self.target][ILL_OMENED]
            else super().why_not_target(fight)
        )

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], ILL_OMENED)


@ILL_OMENED.on(CHECK, LATE)
def worse_of_two(check: Check) -> None:
    # A Guard roll is gathered along with the Reaction before it, which uses the omen up.
    if not (check.kind is RollKind.GUARD and check.strike and check.strike.meets_reaction):
        check.tries = check.tries - 1 if check.tries > 1 else -2


@ILL_OMENED.on(ROLLED)
def foretold(check: Check, verdict: Verdict) -> Effects:
    yield clear(check.who, ILL_OMENED)


@c.MOTIVATION.grants
class SpendMotivation(Action, frozen=True):
    on_terror: bool = False

    id = "spend-motivation"
    name = "Spend Motivation"
    group = Group.RECOVER
    icon = "motivation"
    price = Cost(stacks=((c.MOTIVATION, 1),))

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        yield cls(me.id)
        if me[c.TERROR]:
            yield cls(me.id, on_terror=True)

    def title(self, fight: Fight) -> str:
        return "Motivation against Terror" if self.on_terror else "Motivation as Agility"

    def unable(self, fight: Fight) -> str | None:
        return "No Terror to ease" if self.on_terror and not fight[self.actor][c.TERROR] else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, c.TERROR, -1) if self.on_terror else Adjust(me, Stake.AGILITY, 1)


@rider(c.MOTIVATION, on_attacks(), cost=lambda level: Cost(stacks=((c.MOTIVATION, level),)))
def motivated_blow(strike: Strike, level: int) -> None:
    if strike.index == 0:
        strike.attack.add_bolster(c.MOTIVATION, level * (strike.action.bolster < MAX_BOLSTER))
        strike.add_damage(c.MOTIVATION, level)
