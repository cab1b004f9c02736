"""Throwing what is in hand, and shooting."""

from collections.abc import Iterable
from typing import Self

from msgspec import structs

from rules.board.hexes import distance
from rules.engine.commands import Group
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.engine.forecast import Tone
from rules.hexaldry.actions import Action, basic
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.items.carrying import LoseItem, PutOnFloor, find, name_in_sentence
from rules.hexaldry.items.handling import NOT_CARRIED
from rules.hexaldry.sheet import Item, Slot, Weapon
from rules.hexaldry.skills.edges import DISTRACTED
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Delivery, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import arm

CLUMSY_RANGE = 2
POINT_BLANK_PENALTY = 2
SHOTS = "shots"
"""The key, in `this_turn`, of the shots fired."""

UNLOADED = Condition("unloaded", "Unloaded", worth=-1.5, icon="shoot", max_stacks=1)


@TRAINED.grants
class ThrowItem(Attack, frozen=True):
    item: str = ""

    id = "fling"
    name = "Fling"
    icon = "throw"
    motion = Motion.MISSILE
    delivery = Delivery.THROWN

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, item=id) for id in dict.fromkeys(item.id for item in me.in_hand)]

    def missile(self, fight: Fight) -> Item | None:
        carried = find(fight[self.actor], self.item, Slot.HAND)
        return carried.item if carried else None

    def title(self, fight: Fight) -> str:
        item = self.missile(fight)
        return f"{self.name} {name_in_sentence(item)}" if item else self.name

    def unable(self, fight: Fight) -> str | None:
        return None if self.missile(fight) else NOT_CARRIED

    def reach(self, fight: Fight) -> int:
        item = self.missile(fight)
        return item.thrown if item and item.thrown else CLUMSY_RANGE

    def shape(self, strike: Strike) -> None:
        if item := self.missile(strike.fight):
            weapon = item.weapon if item.weapon and not item.weapon.range else Weapon()
            arm(strike, item.name, structs.replace(weapon, improvised=not item.thrown))
        strike.on(lambda: [Gain(strike.target, DISTRACTED)], Tone.AVOIDED, Tone.GUARDED, Tone.HIT)

    def effects(self, fight: Fight) -> Effects:
        me, lands = fight[self.actor], fight[self.target].at
        yield self.strike(fight)
        if carried := find(me, self.item, Slot.HAND):
            yield LoseItem(me, carried)
            yield PutOnFloor(lands, carried.item)


def launcher(who: Fighter) -> tuple[str, Weapon] | None:
    """The name and numbers of what it has in hand to shoot with."""
    return next(((i.name, i.weapon) for i in who.in_hand if i.weapon and i.weapon.range), None)


@basic
class Shoot(Attack, frozen=True):
    id = "shoot"
    name = "Shoot"
    icon = "shoot"
    motion = Motion.SHOT
    delivery = Delivery.SHOT
    quick = True
    no_target = "Nobody is in sight"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.items and launcher(me) else ()

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not launcher(me):
            return "Needs something to shoot with"
        if me.this_turn.get(SHOTS):
            return "One shot a turn"
        return "Not loaded" if me[UNLOADED] else None

    def reach(self, fight: Fight) -> int:
        held = launcher(fight[self.actor])
        return held[1].range if held else 1

    def shape(self, strike: Strike) -> None:
        me = strike.attacker
        if not (held := launcher(me)):
            return
        name, weapon = held
        arm(strike, name, structs.replace(weapon, improvised=False))
        if distance(me.at, strike.target.at) == 1:
            strike.attack.add("Point blank", -POINT_BLANK_PENALTY)
        spent: Effects = [Count(me.this_turn, SHOTS), Gain(me, UNLOADED, int(weapon.reload > 0))]
        strike.on(lambda: spent)


@UNLOADED.grants
class Reload(Action, frozen=True):
    id = "reload"
    name = "Reload"
    group = Group.ITEM
    icon = "shoot"
    quick = True

    def unable(self, fight: Fight) -> str | None:
        return None if launcher(fight[self.actor]) else "Needs the weapon in hand"

    def base_cost(self, fight: Fight) -> Cost:
        held = launcher(fight[self.actor])
        return Cost(ap=held[1].reload if held else 1)

    def effects(self, fight: Fight) -> Effects:
        yield clear(fight[self.actor], UNLOADED)
