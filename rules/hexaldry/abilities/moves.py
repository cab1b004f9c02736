"""The commands that use an ability: a blow, a wind-up, help for a friend, or an item."""

from collections.abc import Iterable
from typing import ClassVar, Self, cast

from msgspec import defstruct

from rules.board.hexes import Hex, distance
from rules.engine.abilities import Ability, Affects, Shape, Trigger
from rules.engine.areas import area
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count
from rules.engine.events import Acted, Motion
from rules.engine.forecast import Tone
from rules.engine.showing import fill, motion_of
from rules.hexaldry.abilities import outcomes
from rules.hexaldry.abilities.outcomes import ABLE, Unleash
from rules.hexaldry.abilities.wind_ups import WindUp
from rules.hexaldry.actions import Action, basic
from rules.hexaldry.conditions.kinds import PRONE
from rules.hexaldry.costs import MINOR, Cost
from rules.hexaldry.damage import BLUNT, DAMAGE_TYPES, FORCE
from rules.hexaldry.effects import Advantage
from rules.hexaldry.items.carrying import LoseItem
from rules.hexaldry.items.handling import Handling, cost_to_fetch
from rules.hexaldry.sheet import Item
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Delivery, Strike
from rules.hexaldry.techniques.attack import Attack, FreeAttack

_MELEE_RANGE = 2
_SIGNATURE = 1.5
"""What the computer sees in a fighter's own move, so that it is preferred to an equal punch."""
_UNKNOWN = Ability(name="Special move")


class AbilityMove(Action, frozen=True):
    """What the commands for a fighter's own abilities share.

    Each subclass has a field, `ability`, with the id of the one that it uses.
    """

    name = _UNKNOWN.name
    group = Group.STYLE
    price = MINOR
    quick = True

    @classmethod
    def suits(cls, ability: Ability) -> bool:
        raise NotImplementedError

    @classmethod
    def _among(cls, me: Fighter) -> list[Ability]:
        moves = (one for one in me.sheet.abilities if one.trigger is Trigger.CHOSEN)
        return [one for one in moves if cls.suits(one)]

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id).choose("ability", one.id) for one in cls._among(me)]

    def used(self, fight: Fight) -> Ability:
        own = self._among(fight[self.actor])
        return next((one for one in own if one.id == self.entry), _UNKNOWN)

    def title(self, fight: Fight) -> str:
        return self.used(fight).name

    def reach(self, fight: Fight) -> int:
        return self.used(fight).reach

    def base_cost(self, fight: Fight) -> Cost:
        return Cost(ap=self.used(fight).ap)

    def unable(self, fight: Fight) -> str | None:
        me, ability = fight[self.actor], self.used(fight)
        if ability is _UNKNOWN:
            return f"{me.name} does not know how"
        if reason := outcomes.why_not_yet(fight, me, ability):
            return reason
        if me.this_turn.get(f"used:{ability.id}", 0) >= ability.per_turn:
            return "Not again this turn"
        if (ability.leap or ability.wind_up) and (me[PRONE] or fight.holders_of(me)):
            return "Not while prone or held"
        return None

    def why_not_target(self, fight: Fight) -> str | None:
        if distance(fight[self.actor].at, self._aim(fight)) < self.used(fight).min_range:
            return "Too near"
        if reason := super().why_not_target(fight):
            return reason
        return None if self._aim(fight) in self.hexes(fight) else "Out of reach"

    def _aim(self, fight: Fight) -> Hex:
        return fight[self.target if self.aim is Aim.FIGHTER else self.actor].at

    def hexes(self, fight: Fight) -> tuple[Hex, ...]:
        """The hexes that it would cover."""
        return area(fight.board, self.used(fight), fight[self.actor].at, self._aim(fight))

    def acted(self, fight: Fight, motion: Motion) -> Acted:
        ability, target = self.used(fight), self.target if self.aim is Aim.FIGHTER else None
        motion = Motion.GESTURE if ability.wind_up else motion_of(ability)
        return Acted(self.actor, ability.id, ability.name, motion, target)

    def spend(self, fight: Fight) -> Effects:
        me, ability = fight[self.actor], self.used(fight)
        yield Count(me.this_turn, f"used:{ability.id}")
        yield from outcomes.spend(fight, me, ability)


@ABLE.grants
class SpecialBlow(AbilityMove, Attack, frozen=True):
    """One attack roll, which serves against everyone that it catches."""

    ability: str = ""

    id = "special-blow"
    group = Group.ATTACK
    icon = "finisher"
    price = Attack.price
    delivery = Delivery.THROWN
    stock: ClassVar[Ability | None] = None
    """For a command that `built_in` has made, its one ability."""

    @classmethod
    def suits(cls, ability: Ability) -> bool:
        return ability.hostile and not ability.wind_up

    @classmethod
    def _among(cls, me: Fighter) -> list[Ability]:
        return [cls.stock] if cls.stock else super()._among(me)

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if cls.stock else super().variants(fight, me)

    @property
    def entry(self) -> str:
        return self.ability or self.id

    def shape(self, strike: Strike) -> None:
        fight, me, target = strike.fight, strike.attacker, strike.target
        ability = self.used(fight)
        if ability.range <= _MELEE_RANGE:
            strike.delivery = Delivery.MELEE
        strike.attack.add(ability.name, ability.accuracy)
        strike.blow.kind = DAMAGE_TYPES[ability.blow] if ability.blow else FORCE
        if ability.blow:
            strike.add_damage(ability.name, ability.extra_damage)
            strike.min_damage = max(strike.min_damage, 1)
            strike.blow.pierce += ability.pierce
        else:
            strike.damage.clear()
        tones = (Tone.GUARDED, Tone.HIT) if ability.through_guard else (Tone.HIT,)
        if ability.shape is not Shape.SINGLE and not strike.free:
            others = outcomes.caught(fight, me, ability, self.hexes(fight))
            aimed = [self.at(one.id) for one in others if one is not target]
            strike.on(lambda: [FreeAttack(it, stray=True, echoes=strike.attack) for it in aimed])
        strike.speaker = ability.id
        strike.on(lambda: outcomes.riders(me, ability, target), *tones)

    def effects(self, fight: Fight) -> Effects:
        me, hexes = fight[self.actor], self.hexes(fight)
        yield self.strike(fight)
        yield from fill(self.used(fight), hexes)
        yield from outcomes.aftermath(fight, me, self.used(fight), hexes)
        yield from self.spend(fight)
        yield Advantage(me, 0 if self.stock else _SIGNATURE)


def built_in(ability: Ability, icon: str) -> type[SpecialBlow]:
    """A blow that any stat block can list by its id. It has a trait and a command of that id."""
    kind = BLUNT if ability.blow else FORCE
    named = {"id": ability.id, "name": ability.name, "icon": icon, "kind": kind, "stock": ability}
    name = ability.name.replace(" ", "")
    made = defstruct(name, [], bases=(SpecialBlow,), namespace=named, module=__name__, frozen=True)
    return Trait(ability.id, ability.name).grants(cast(type[SpecialBlow], made))


@ABLE.grants
class WindUpBlow(AbilityMove, frozen=True):
    ability: str = ""

    id = "wound-up-blow"
    icon = "prepare"
    aim = Aim.FIGHTER

    @classmethod
    def suits(cls, ability: Ability) -> bool:
        return ability.hostile and ability.wind_up

    @property
    def entry(self) -> str:
        return self.ability

    def effects(self, fight: Fight) -> Effects:
        yield WindUp(fight[self.actor], self.used(fight), self.hexes(fight))
        yield from self.spend(fight)


@ABLE.grants
class SpecialFeat(AbilityMove, frozen=True):
    """Something for itself, or for the friends around it. It needs no roll."""

    ability: str = ""

    id = "special-feat"
    icon = "boon"

    @classmethod
    def suits(cls, ability: Ability) -> bool:
        return not ability.hostile and _needs_no_aim(ability)

    @property
    def entry(self) -> str:
        return self.ability

    def effects(self, fight: Fight) -> Effects:
        yield Unleash(fight[self.actor], self.used(fight), self.hexes(fight))
        yield from self.spend(fight)


@ABLE.grants
class SpecialAid(SpecialFeat, frozen=True):
    id = "special-aid"
    aim = Aim.FIGHTER
    friendly = True

    @classmethod
    def suits(cls, ability: Ability) -> bool:
        return not ability.hostile and not _needs_no_aim(ability)


def _needs_no_aim(ability: Ability) -> bool:
    return ability.catches is Affects.SELF or ability.around_owner


@basic
class Consume(Handling, frozen=True):
    """Uses up an item that has an ability."""

    id = "consume"
    name = "Use"
    icon = "bandage"
    motion = Motion.GESTURE
    quick = True

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.ability is not None and _needs_no_aim(item.ability) == (cls.aim is Aim.NOTHING)

    def used(self, fight: Fight) -> Ability:
        carried = self.lookup(fight)
        return (carried.item.ability if carried else None) or _UNKNOWN

    @property
    def entry(self) -> str:
        return self.item

    def reach(self, fight: Fight) -> int:
        return self.used(fight).reach

    def base_cost(self, fight: Fight) -> Cost:
        return Cost(ap=self.used(fight).ap).plus(cost_to_fetch(self.lookup(fight)))

    def hexes(self, fight: Fight) -> tuple[Hex, ...]:
        """The hexes that it would cover."""
        origin = fight[self.actor].at
        aim = self.target if self.aim is Aim.HEX else origin
        return area(fight.board, self.used(fight), origin, aim)

    def effects(self, fight: Fight) -> Effects:
        me, carried = fight[self.actor], self.carried(fight)
        unleash = Unleash(me, self.used(fight), self.hexes(fight))
        yield LoseItem(me, carried)
        yield unleash


@basic
class ConsumeAt(Consume, frozen=True):
    id = "consume-at"
    icon = "throw"
    motion = Motion.MISSILE
    aim = Aim.HEX

    def candidates(self, fight: Fight) -> Iterable[int]:
        return filter(fight.board.walkable, super().candidates(fight))

    def why_not_target(self, fight: Fight) -> str | None:
        if distance(fight[self.actor].at, self.target) < self.used(fight).min_range:
            return "Too near"
        return super().why_not_target(fight)
