"""Tricks: a contest that leaves a penalty on one of the target's numbers."""

from typing import ClassVar

from rules.engine.commands import Aim, Group, Option
from rules.engine.events import Motion
from rules.hexaldry.actions import Feat
from rules.hexaldry.checks import CHECK, ROLLED, Check, best_stat, gather, threshold
from rules.hexaldry.conditions.kinds import DEAFENED, OFF_BALANCE, SURPRISED, TRAINED
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

_WORTH = {
    Stat.GUARD: -0.45,
    Stat.STYLE: -0.4,
    Stat.REACTION: -0.12,
    Stat.MOVE: -0.08,
    Stat.FOCUS: -0.05,
    Stat.PSYCHE: -0.05,
    Stat.GRIT: -0.05,
}


def _tricked(stat: Stat) -> Condition:
    name = f"{stat.capitalize()} penalty"
    condition = Condition(
        f"tricked-{stat}", name, worth=_WORTH[stat], icon="trick", lasts=Lasts.THROUGH_A_TURN
    )

    @condition.on(CHECK)
    def hinder(check: Check) -> None:
        if check.stat is stat:
            check.add("Trick", -check.who[condition])

    @condition.on(ROLLED)
    def wear_off(check: Check, verdict: Verdict) -> Effects:
        if check.stat is stat:
            yield clear(check.who, condition)

    return condition


TRICKED = {stat: _tricked(stat) for stat in _WORTH}
_STATS = tuple((stat.value, stat.capitalize()) for stat in TRICKED)


def trick_out(target: Fighter, stat: Stat, margin: int) -> Effects:
    """The penalty of a Trick that worked, and the stumble when it worked well."""
    yield Gain(target, TRICKED[stat], max(1, margin))
    if margin > threshold(target, Stat.GRIT):
        yield Gain(target, OFF_BALANCE)


@TRAINED.grants
class Trick(Feat, frozen=True):
    stat: str = Stat.GUARD

    id = "trick"
    name = "Trick"
    group = Group.ATTACK
    icon = "trick"
    motion = Motion.GESTURE
    price = MAJOR
    aim = Aim.FIGHTER
    range = 2
    quick = True
    rolled_on: ClassVar[tuple[Stat, ...]] = (Stat.STYLE, Stat.INFLUENCE)

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("stat", "Aim at", _STATS, self.stat)]

    def why_not_target(self, fight: Fight) -> str | None:
        target = fight[self.target]
        if target[SURPRISED] or target[DEAFENED]:
            return "They are paying no attention"
        return super().why_not_target(fight)

    def check(self, fight: Fight) -> Check:
        me, target = fight[self.actor], fight[self.target]
        stat = best_stat(me, *self.rolled_on)
        return gather(
            fight, me, stat, self, kind=RollKind.SKILL, other=target, bolster=self.bolster
        )

    def resistance(self, fight: Fight) -> Check:
        return gather(fight, fight[self.target], Stat(self.stat), other=fight[self.actor])

    def success(self, fight: Fight, margin: int) -> Effects:
        return trick_out(fight[self.target], Stat(self.stat), margin)
