"""Taking hold of someone, and getting out of a hold."""

from collections.abc import Iterable
from typing import Self

from rules.engine.commands import Aim, Group
from rules.engine.events import Motion
from rules.hexaldry.actions import Action, Feat, basic
from rules.hexaldry.checks import Check, best_stat, gather
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.damage import GRAB
from rules.hexaldry.grips import Grip, free_hands, release, tighten
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import HANDS, Fight, Fighter, Hold
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.attack import Attack


@TRAINED.grants
class Grapple(Attack, frozen=True):
    id = "grapple"
    name = "Grapple"
    icon = "grapple"
    motion = Motion.GRAB
    kind = GRAB
    quick = True

    def hands(self) -> int:
        return HANDS

    def why_not_target(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        held = me.holds.get(self.target)
        if free_hands(me) + (held.hands if held else 0) < self.hands():
            return "Needs both hands free" if self.hands() > 1 else "Needs a free hand"
        return super().why_not_target(fight)

    def shape(self, strike: Strike) -> None:
        me, target = strike.attacker, strike.target

        def take_hold(landing: StrikeResult) -> Effects:
            if landing.harm:
                before = me.holds[target.id].strength if target.id in me.holds else 0
                strength = before + max(1, landing.harm.effect)
                yield Grip(me, target, Hold(strength, self.hands(), strike.grabbed_part))

        strike.then(take_hold)


def captor(fight: Fight, me: Fighter) -> Fighter | None:
    """Whoever has the strongest hold on it."""
    return max(fight.holders_of(me), key=lambda one: one.holds[me.id].strength, default=None)


@basic
class Wriggle(Action, frozen=True):
    id = "wriggle"
    name = "Wriggle"
    group = Group.GRAPPLE
    icon = "break-free"
    price = Cost(agility=1)

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if fight.holders_of(me) else ()

    def unable(self, fight: Fight) -> str | None:
        return None if fight.holders_of(fight[self.actor]) else "Not held"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if holder := captor(fight, me):
            yield tighten(holder, me, -1)


@basic
class BreakFree(Feat, frozen=True):
    id = "break-free"
    name = "Break free"
    group = Group.GRAPPLE
    icon = "break-free"
    price = MAJOR
    quick = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if fight.holders_of(me) else ()

    def unable(self, fight: Fight) -> str | None:
        return None if fight.holders_of(fight[self.actor]) else "Not held"

    def check(self, fight: Fight) -> Check:
        me = fight[self.actor]
        stat = best_stat(me, Stat.STYLE, Stat.GRIT)
        return gather(fight, me, stat, self, other=captor(fight, me), bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        if holder := captor(fight, me):
            yield release(holder, me)


@basic
class LetGo(Action, frozen=True):
    id = "let-go"
    name = "Let go"
    group = Group.GRAPPLE
    icon = "break-free"
    aim = Aim.FIGHTER
    trivial = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.holds else ()

    def why_not_target(self, fight: Fight) -> str | None:
        return None if self.target in fight[self.actor].holds else "Not holding them"

    def effects(self, fight: Fight) -> Effects:
        yield release(fight[self.actor], fight[self.target])
