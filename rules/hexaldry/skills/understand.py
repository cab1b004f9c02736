"""Understand, on people: sizing up an enemy, and patching up a friend."""

from collections.abc import Iterable
from typing import Self

from rules.engine.commands import Aim, Group
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.items.tools import Skill, Task
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

SIZE_UP_RANGE = 8
_TREATED = "treated"
_TREATABLE: tuple[Condition, ...] = (c.HURT_EYE, *c.INJURY_BY_DIE, c.WOUNDS)


@c.TRAINED.grants
class SizeUp(Skill, frozen=True):
    id = "size-up"
    name = "Size up"
    group = Group.SKILL
    icon = "understand"
    aim = Aim.FIGHTER
    range = SIZE_UP_RANGE
    stat = Stat.UNDERSTAND
    no_target = "No enemy is left to understand in sight"

    def other(self, fight: Fight) -> Fighter:
        return fight[self.target]

    def unsuitable(self, fight: Fight) -> str | None:
        understood = fight[self.target][c.UNDERSTOOD]
        return "Already understood" if understood else super().unsuitable(fight)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.target], c.UNDERSTOOD)


def _worst_hurt(who: Fighter) -> Condition | None:
    """Each fighter can have one hurt mended in a fight."""
    if who.this_fight.get(_TREATED):
        return None
    return next((condition for condition in _TREATABLE if who[condition]), None)


def _needs_care(who: Fighter) -> bool:
    return bool(who.conditions and (who[c.BLEED] or _worst_hurt(who)))


@c.TRAINED.grants
class FirstAid(Skill, frozen=True):
    id = "first-aid"
    name = "First aid"
    group = Group.SKILL
    icon = "bandage"
    motion = Motion.GESTURE
    price = MAJOR
    aim = Aim.FIGHTER
    friendly = True
    stat = Stat.UNDERSTAND
    task = Task.MEDICINE
    no_target = "No hurt ally is in reach"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        hurt = any(one is not me and _needs_care(one) for one in fight.on_side(me.side))
        return (cls(me.id),) if hurt else ()

    def unsuitable(self, fight: Fight) -> str | None:
        if reason := super().unsuitable(fight):
            return reason
        return None if _needs_care(fight[self.target]) else "Nothing more can be done here"

    def success(self, fight: Fight, margin: int) -> Effects:
        ally = fight[self.target]
        yield clear(ally, c.BLEED)
        if hurt := _worst_hurt(ally):
            yield Gain(ally, hurt, -1)
            yield Count(ally.this_fight, _TREATED)
