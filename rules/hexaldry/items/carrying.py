"""Gaining and losing items, and what carrying them costs."""

from msgspec import structs

from rules.board.hexes import Hex
from rules.engine.effects import Compound, Effect, Tell, stake
from rules.engine.events import Cue
from rules.engine.forecast import Stakes
from rules.engine.goals import GoalKind
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions.record import PHYSICAL
from rules.hexaldry.effects import Stake
from rules.hexaldry.grips import free_hands
from rules.hexaldry.sheet import Carried, Item, Sheet, Slot, Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import SAW_PUT_OUT, Effects
from rules.hexaldry.state import Fight, Fighter

POCKET_SIZE = 1
"""Only what weighs less fits in a pocket."""
PRIZE_WORTH, ARMED_WORTH = 15, 3
LOAD = Label("load", "Load")
BULK = Label("bulk", "Bulk")
_THIRDS = 0.05
"""So that three things of 0.33 weigh 1."""


def with_armor_on(sheet: Sheet) -> Sheet:
    """The sheet with its best armour put on, where nobody can steal it."""
    suits = [carried.item for carried in sheet.items if carried.item.armor]
    if not suits:
        return sheet
    suit = max(suits, key=lambda item: (item.armor, item.custom_fit))
    return structs.replace(
        sheet,
        armor=sheet.armor + suit.armor,
        custom_fit=sheet.custom_fit and suit.custom_fit,
        items=tuple(carried for carried in sheet.items if not carried.item.armor),
    )


def _burden(who: Fighter, load: float) -> int:
    return max(0, int(load + _THIRDS) - 1) // who.sheet.threshold(Stat.GRIT)


@CHECK.always
def encumbrance(check: Check) -> None:
    who = check.who
    if not who.items:
        return
    if check.stat in (Stat.REACTION, Stat.MOVE):
        check.add(LOAD, -_burden(who, sum(one.item.weight for one in who.items)))
    if check.kind in PHYSICAL and (bulk := sum(one.item.bulk for one in who.items)):
        check.add(BULK, -_burden(who, bulk))


def find(who: Fighter, id: str, *slots: Slot) -> Carried | None:
    """The handiest item of that id, in these slots or in any."""
    found = (one for slot in slots or Slot for one in who.items if one.slot is slot)
    return next((one for one in found if one.item.id == id), None)


def stowed(item: Item) -> Carried:
    return Carried(item, Slot.POCKET if item.weight < POCKET_SIZE else Slot.BELT)


def slot_for_new(who: Fighter, item: Item) -> Carried:
    """Where something new goes: in hand if it is for swinging and there is room, or else away."""
    wielded = item.weapon or item.shield
    return Carried(item, Slot.HAND) if wielded and free_hands(who) >= item.hands else stowed(item)


def is_prize(fight: Fight, item: Item) -> bool:
    return fight.terms.goal.kind is GoalKind.FETCH and item.id == fight.terms.goal.item


def worth(fight: Fight, who: Fighter, carried: Carried) -> float:
    """What carrying something is worth, for the AI, in points of Guard."""
    item = carried.item
    if is_prize(fight, item):
        return PRIZE_WORTH if who.side == 0 else 1
    if Carried(item, Slot.HAND) in who.sheet.items:
        # What it came armed with: it wants that in hand, and has no use for a second.
        return ARMED_WORTH if carried.slot is Slot.HAND else 0
    if who.sheet.rank_and_file:
        return 0
    return 0.4 if item.use or item.tool else 0.1


class GainItem(Effect[Fight]):
    who: Fighter
    carried: Carried

    def apply(self, fight: Fight) -> None:
        self.who.items += (self.carried,)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if self.carried not in self.who.items:
            stake(stakes, self.who, Stake.ADVANTAGE, chance * worth(fight, self.who, self.carried))


class LoseItem(Effect[Fight]):
    who: Fighter
    carried: Carried

    def apply(self, fight: Fight) -> None:
        items = list(self.who.items)
        if self.carried in items:
            items.remove(self.carried)
            self.who.items = tuple(items)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.ADVANTAGE, -chance * worth(fight, self.who, self.carried))


class PutOnFloor(Effect[Fight]):
    """Puts an item on the ground."""

    at: Hex
    item: Item

    def apply(self, fight: Fight) -> None:
        fight.floor[self.at] = (*fight.floor.get(self.at, ()), self.item)


class TakeFromFloor(Effect[Fight]):
    """Takes an item off the ground."""

    at: Hex
    item: Item

    def apply(self, fight: Fight) -> None:
        items = list(fight.floor.pop(self.at))
        items.remove(self.item)
        if items:
            fight.floor[self.at] = tuple(items)


def drop(who: Fighter, carried: Carried) -> Effects:
    yield Tell(who, "drops", things=(name_in_sentence(carried.item),))
    yield LoseItem(who, carried)
    yield PutOnFloor(who.at, carried.item)


class Disarm(Compound[Fight]):
    """It drops one thing that it holds: a weapon before anything else."""

    who: Fighter

    def parts(self, fight: Fight) -> Effects:
        if held := [one for one in self.who.items if one.slot is Slot.HAND]:
            yield from drop(self.who, max(held, key=lambda one: bool(one.item.weapon)))


def discover(fight: Fight, who: Fighter, id: str) -> Effects:
    """Finds something that was not on the board until now."""
    if item := fight.terms.items.get(id):
        yield Tell(who, "finds", Cue.REVEAL, things=(item.name,))
        yield GainItem(who, slot_for_new(who, item))


def name_in_sentence(item: Item) -> str:
    """Its name in the middle of a sentence."""
    return item.name[0].lower() + item.name[1:]


@SAW_PUT_OUT.always
def let_fall(fight: Fight, witness: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    """The fallen drop what they hold, and nobody takes the prize off the board."""
    for carried in fallen.items:
        if is_prize(fight, carried.item) or (carried.slot is Slot.HAND and not fallen.gone):
            yield LoseItem(fallen, carried)
            yield PutOnFloor(fallen.at, carried.item)
