"""Tools: each helps with one task, by its grade."""

from enum import StrEnum
from typing import ClassVar

from rules.engine.events import Modifier
from rules.hexaldry.actions import Feat
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.costs import MINOR, Cost
from rules.hexaldry.sheet import Carried, Slot, Stat
from rules.hexaldry.state import Fight, Fighter

IMPROVISED = -4


class Task(StrEnum):
    LOCKS = "locks"
    MEDICINE = "medicine"
    FIRE = "fire"
    PRYING = "prying"
    CLIMBING = "climbing"
    LIFTING = "lifting"
    SEEING = "seeing"
    HIDING = "hiding"


NEEDS_A_TOOL = (Task.LOCKS, Task.MEDICINE, Task.FIRE)
_READY = (Slot.HAND, Slot.NECK)


def best_tool(who: Fighter, task: Task) -> Carried | None:
    """None, if it has nothing that is better than going without."""
    without = IMPROVISED if task in NEEDS_A_TOOL else 0
    tools = [one for one in who.items if one.item.tool == task and one.item.grade > without]
    return max(tools, key=lambda one: (one.item.grade, one.slot in _READY), default=None)


def tool_modifier(who: Fighter, task: Task) -> Modifier:
    if tool := best_tool(who, task):
        return tool.item.name, tool.item.grade
    return "Improvised tool", IMPROVISED * (task in NEEDS_A_TOOL)


class Skill(Feat, frozen=True):
    """One roll of a skill. A tool that has to be dug out for it costs 1 AP more."""

    stat: ClassVar[Stat]
    task: ClassVar[Task | None] = None

    def modifiers(self, fight: Fight) -> list[Modifier]:
        return []

    def other(self, fight: Fight) -> Fighter | None:
        return None

    def base_cost(self, fight: Fight) -> Cost:
        tool = self.task and best_tool(fight[self.actor], self.task)
        return self.price.plus(MINOR) if tool and tool.slot not in _READY else self.price

    def check(self, fight: Fight) -> Check:
        me, modifiers = fight[self.actor], self.modifiers(fight)
        if self.task:
            modifiers.append(tool_modifier(me, self.task))
        other = self.other(fight)
        return gather(fight, me, self.stat, self, *modifiers, other=other, bolster=self.bolster)
