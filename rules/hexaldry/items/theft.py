"""Taking what someone else is carrying, or knocking it out of their hand."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import direction_to
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Tell
from rules.engine.events import Cue, Modifier, Motion
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Advantage
from rules.hexaldry.grips import free_hands
from rules.hexaldry.items.carrying import (
    ARMED_WORTH,
    GainItem,
    LoseItem,
    PutOnFloor,
    name_in_sentence,
    slot_for_new,
    worth,
)
from rules.hexaldry.items.handling import within_reach
from rules.hexaldry.items.tools import Skill
from rules.hexaldry.motion import slide
from rules.hexaldry.sheet import Carried, Slot, Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

PENALTY = {Slot.BELT: 2, Slot.POCKET: 2, Slot.HAND: 4, Slot.NECK: 6}
KNOCKED_HEXES = 3


def loot(fight: Fight, victim: Fighter) -> list[Carried]:
    """What it carries, with what it would miss most first."""
    return sorted(victim.items, key=lambda carried: -worth(fight, victim, carried))


def steal(thief: Fighter, victim: Fighter, carried: Carried) -> Effects:
    if carried in victim.items:
        yield Tell(
            thief, "steals", Cue.BOON, other=victim, things=(name_in_sentence(carried.item),)
        )
        yield LoseItem(victim, carried)
        yield GainItem(thief, slot_for_new(thief, carried.item))
        if carried.item.weapon and carried.slot is Slot.HAND:
            # Unlike one that is dropped, it cannot be picked up again, and it arms the thief.
            yield Advantage(victim, -ARMED_WORTH)
            yield Advantage(thief, 0 if thief.in_hand else ARMED_WORTH)


def knock_away(fight: Fight, by: Fighter, victim: Fighter) -> Effects:
    """Its weapon skids off behind it, so that fetching it costs a walk."""
    for carried in victim.items:
        if carried.item.weapon and carried.slot is Slot.HAND:
            skid = slide(fight, victim.at, direction_to(by.at, victim.at), KNOCKED_HEXES)
            yield Tell(victim, "loses-its-weapon", things=(name_in_sentence(carried.item),))
            yield LoseItem(victim, carried)
            yield PutOnFloor(skid[-1] if skid else victim.at, carried.item)
            yield Advantage(victim, -ARMED_WORTH * len(skid) / KNOCKED_HEXES)
            return


@TRAINED.grants
class Snatch(Skill, frozen=True):
    pick: int = 0
    """A place in the target's `loot`."""

    id = "snatch"
    name = "Snatch"
    group = Group.ITEM
    icon = "item"
    motion = Motion.GRAB
    price = MAJOR
    aim = Aim.FIGHTER
    stat = Stat.STYLE

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if any(one.items for one in fight.on_side(1 - me.side)) else ()

    def unable(self, fight: Fight) -> str | None:
        return None if free_hands(fight[self.actor]) else "Needs a free hand"

    def why_not_target(self, fight: Fight) -> str | None:
        victim = fight[self.target]
        if reason := super().why_not_target(fight):
            return reason
        if not within_reach(fight, fight[self.actor], victim.at):
            return "Out of reach"
        return None if victim.items else "They carry nothing"

    def choices(self, fight: Fight) -> list[Option]:
        labels = [f"{one.item.name} ({one.slot})" for one in loot(fight, fight[self.target])]
        return [Option("pick", "Take", tuple(enumerate(labels)), self.pick)] if labels else []

    def wanted(self, fight: Fight) -> Carried:
        return loot(fight, fight[self.target])[self.pick]

    def other(self, fight: Fight) -> Fighter:
        return fight[self.target]

    def modifiers(self, fight: Fight) -> list[Modifier]:
        slot = self.wanted(fight).slot
        return [(slot.capitalize(), -PENALTY[slot])]

    def resistance(self, fight: Fight) -> Check:
        return gather(fight, fight[self.target], Stat.SENSE, other=fight[self.actor])

    def success(self, fight: Fight, margin: int) -> Effects:
        return steal(fight[self.actor], fight[self.target], self.wanted(fight))
