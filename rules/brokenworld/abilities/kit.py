"""Gear that a mod has defined: weapons, armour, and things that are used up."""

from collections.abc import Iterable
from typing import Self

from msgspec import structs

from rules.board.hexes import Hex, distance
from rules.brokenworld.abilities.outcomes import Unleash
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import STRIKING, Blow
from rules.brokenworld.effects import Do
from rules.brokenworld.fighters import ABLE
from rules.brokenworld.gear.items import Weapon, item
from rules.brokenworld.hero import KitItem
from rules.brokenworld.stages import ARMOR, WEAPONS, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.abilities import Ability, Affects, Trigger
from rules.engine.areas import area
from rules.engine.commands import Aim, Group
from rules.engine.events import Motion

_WORTH_KEEPING = 0.4
"""So that the computer does not use a thing up for a trifle."""


def kit_of(who: Fighter) -> tuple[KitItem, ...]:
    return who.hero.kit if who.hero else ()


@ABLE.on(WEAPONS)
def arm(fight: Fight, who: Fighter, found: list[Weapon]) -> None:
    for gear in dict.fromkeys(kit_of(who)):
        if gear.like and isinstance(plain := item(gear.like), Weapon):
            # It is not among the gear that can be dropped, since only its bearer's sheet knows it.
            changes = {"pierce": plain.pierce + gear.pierce, "natural": True, "spent": False}
            found.append(structs.replace(plain, id=gear.id, name=gear.name, **changes))


@ABLE.on(STRIKING)
def hit_harder(blow: Blow) -> None:
    for gear in dict.fromkeys(kit_of(blow.source)) if blow.source and blow.weapon else ():
        if blow.weapon and blow.weapon.id == gear.id:
            blow.add(gear.name, gear.dice)


@ABLE.on(ARMOR)
def protect(fight: Fight, who: Fighter, armor: int) -> int:
    """Like any armour, only the best that it has counts."""
    return max([armor, *(gear.armor for gear in kit_of(who))])


@granted_by(ABLE)
class UseGear(Action, frozen=True):
    gear: str = ""

    id = "use-gear"
    name = "Use"
    group = Group.ITEM
    icon = "bandage"
    quick = True

    @classmethod
    def _usable(cls, me: Fighter) -> dict[str, Ability]:
        found = {gear.id: gear.ability for gear in kit_of(me) if gear.ability}
        unaimed = cls.aim is Aim.NOTHING
        return {
            id: ability
            for id, ability in found.items()
            if ability.trigger is Trigger.CHOSEN
            and (ability.catches is Affects.SELF or ability.around_owner) == unaimed
        }

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, gear=id) for id in cls._usable(me)]

    def used(self, fight: Fight) -> Ability:
        return self._usable(fight[self.actor]).get(self.gear, Ability(name="gear"))

    def title(self, fight: Fight) -> str:
        return f"{self.name} {self.used(fight).name}"

    def reach(self, fight: Fight) -> int:
        return self.used(fight).reach

    def unable(self, fight: Fight) -> str | None:
        return None if self.gear in self._usable(fight[self.actor]) else "That is not to hand"

    def hexes(self, fight: Fight) -> tuple[Hex, ...]:
        """The hexes that it would cover."""
        origin = fight[self.actor].at
        aim = self.target if self.aim is Aim.HEX else origin
        return area(fight.board, self.used(fight), origin, aim)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Unleash(me, self.used(fight), self.hexes(fight))
        yield Do(me, -_WORTH_KEEPING, lambda: _use_up(me, self.gear))


def _use_up(me: Fighter, id: str) -> None:
    assert me.hero
    kit = list(me.hero.kit)
    kit.remove(next(gear for gear in kit if gear.id == id))
    me.hero = structs.replace(me.hero, kit=tuple(kit))


@granted_by(ABLE)
class UseGearAt(UseGear, frozen=True):
    id = "use-gear-at"
    icon = "throw"
    motion = Motion.THROW
    aim = Aim.HEX

    def candidates(self, fight: Fight) -> Iterable[int]:
        return filter(fight.board.walkable, super().candidates(fight))

    def bad_target(self, fight: Fight) -> str | None:
        if distance(fight[self.actor].at, self.target) < self.used(fight).min_range:
            return "Too near"
        return super().bad_target(fight)
