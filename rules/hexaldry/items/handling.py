"""Drawing, stowing, dropping, passing and picking up."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import Hex, disc
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Tell
from rules.engine.events import Motion
from rules.hexaldry.actions import Action, basic
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import MINOR, Cost
from rules.hexaldry.grips import free_hands
from rules.hexaldry.items.carrying import (
    GainItem,
    LoseItem,
    TakeFromFloor,
    drop,
    find,
    is_prize,
    name_in_sentence,
    slot_for_new,
    stowed,
)
from rules.hexaldry.sheet import Carried, Item, Slot
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

NOT_CARRIED = "That is not to hand"
AWAY = (Slot.BELT, Slot.NECK, Slot.POCKET)


def cost_to_fetch(carried: Carried | None) -> Cost:
    """What it costs to get at something."""
    if carried is None or carried.slot is Slot.HAND:
        return Cost()
    return MINOR if carried.slot is Slot.POCKET else Cost(either=1)


def within_reach(fight: Fight, me: Fighter, at: Hex) -> bool:
    return abs(fight.board.elevation(at) - fight.board.elevation(me.at)) <= 1


class Handling(Action, frozen=True):
    """Something done with one carried item. The menu lists it once for each that `suits`."""

    item: str = ""

    group = Group.ITEM
    icon = "item"
    slots: ClassVar[tuple[Slot, ...]] = tuple(Slot)

    @classmethod
    def suits(cls, item: Item) -> bool:
        return True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        ids = [one.item.id for one in me.items if one.slot in cls.slots and cls.suits(one.item)]
        return [cls(me.id, item=id) for id in dict.fromkeys(ids)] if ids else ()

    def lookup(self, fight: Fight) -> Carried | None:
        carried = find(fight[self.actor], self.item, *self.slots)
        return carried if carried and self.suits(carried.item) else None

    def carried(self, fight: Fight) -> Carried:
        carried = self.lookup(fight)
        assert carried, "`unable` has passed"
        return carried

    def title(self, fight: Fight) -> str:
        carried = self.lookup(fight)
        return f"{self.name} {name_in_sentence(carried.item)}" if carried else self.name

    def unable(self, fight: Fight) -> str | None:
        return None if self.lookup(fight) else NOT_CARRIED


@basic
class Draw(Handling, frozen=True):
    id = "draw"
    name = "Draw"
    slots = AWAY

    @classmethod
    def suits(cls, item: Item) -> bool:
        return not item.use or bool(item.weapon)

    def base_cost(self, fight: Fight) -> Cost:
        return cost_to_fetch(self.lookup(fight))

    def unable(self, fight: Fight) -> str | None:
        if reason := super().unable(fight):
            return reason
        hands = self.carried(fight).item.hands
        if free_hands(fight[self.actor]) < hands:
            return "Needs both hands free" if hands > 1 else "Needs a free hand"
        return None

    def effects(self, fight: Fight) -> Effects:
        me, carried = fight[self.actor], self.carried(fight)
        yield LoseItem(me, carried)
        yield GainItem(me, Carried(carried.item, Slot.HAND))


@TRAINED.grants
class Stow(Handling, frozen=True):
    slot: str = Slot.BELT

    id = "stow"
    name = "Stow"
    price = Cost(either=1)
    slots = (Slot.HAND,)

    def choices(self, fight: Fight) -> list[Option]:
        carried = self.lookup(fight)
        small = carried and stowed(carried.item).slot is Slot.POCKET
        places = AWAY if small else (Slot.BELT,)
        return [
            Option("slot", "Where", tuple((s.value, s.capitalize()) for s in places), self.slot)
        ]

    def effects(self, fight: Fight) -> Effects:
        me, carried = fight[self.actor], self.carried(fight)
        yield LoseItem(me, carried)
        yield GainItem(me, Carried(carried.item, Slot(self.slot)))


@TRAINED.grants
class Drop(Handling, frozen=True):
    id = "drop"
    name = "Drop"
    trivial = True

    def effects(self, fight: Fight) -> Effects:
        return drop(fight[self.actor], self.carried(fight))

    def announce(self, fight: Fight) -> None:
        pass


@TRAINED.grants
class HandOver(Handling, frozen=True):
    id = "hand-over"
    name = "Hand over"
    motion = Motion.GESTURE
    price = MINOR
    aim = Aim.FIGHTER
    friendly = True
    no_target = "No ally is in reach"

    def effects(self, fight: Fight) -> Effects:
        carried, ally = self.carried(fight), fight[self.target]
        yield LoseItem(fight[self.actor], carried)
        yield GainItem(ally, slot_for_new(ally, carried.item))


@basic
class PickUp(Action, frozen=True):
    """Listed once for each kind of thing that lies in reach."""

    item: str = ""

    id = "pick-up"
    name = "Pick up"
    group = Group.ITEM
    icon = "item"
    price = MINOR
    aim = Aim.HEX

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        lying = [item for step in disc(1) for item in fight.floor.get(me.at + step, ())]
        if not lying:
            return ()
        # Nobody is in a fight to carry off the other side's prize.
        ids = (item.id for item in lying if me.side == 0 or not is_prize(fight, item))
        return [cls(me.id, item=id) for id in dict.fromkeys(ids)]

    def _lying(self, fight: Fight, at: Hex) -> Item | None:
        return next((item for item in fight.floor.get(at, ()) if item.id == self.item), None)

    def candidates(self, fight: Fight) -> Iterable[int]:
        around = (fight[self.actor].at + step for step in disc(1))
        return [at for at in around if self._lying(fight, at)]

    def title(self, fight: Fight) -> str:
        item = next((self._lying(fight, at) for at in self.candidates(fight)), None)
        return f"{self.name} {name_in_sentence(item)}" if item else self.name

    def why_not_target(self, fight: Fight) -> str | None:
        if not self._lying(fight, self.target):
            return "That is not lying there"
        if not within_reach(fight, fight[self.actor], self.target):
            return "Out of reach"
        return super().why_not_target(fight)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if item := self._lying(fight, self.target):
            carried = slot_for_new(me, item)
            yield TakeFromFloor(self.target, item)
            yield GainItem(me, carried)
            if carried.slot is not Slot.HAND:
                yield Tell(me, "tucks-away", things=(name_in_sentence(item),))
