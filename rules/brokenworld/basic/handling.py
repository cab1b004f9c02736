"""Everything else that any hero can do: slip a hold, reload, pick up, break, give orders."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import Hex, disc, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import (
    Blow,
    DamageRoll,
    damage_odds,
    damage_rolled,
    plain_blow,
    usual_blow,
)
from rules.brokenworld.damage import Deal, Lose
from rules.brokenworld.effects import Do, Gain, GainPower, GiveForward, Stake, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.ammunition import SPECIAL
from rules.brokenworld.gear.items import GAS_BOMB, Weapon, item
from rules.brokenworld.gm.moves import TEMPTED
from rules.brokenworld.goals import lying_prize
from rules.brokenworld.ground import GAS, PROPS, SMOKE
from rules.brokenworld.hero import MAX_POWER, Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Cloud, Discard, Release, Wreck
from rules.brokenworld.numbers import proficient, weapons
from rules.brokenworld.records import HERO, ORDERS, STANDING_ORDERS
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, HAND, Tag
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Effect, perform, stake, weigh
from rules.engine.events import Motion
from rules.engine.forecast import Stakes
from rules.engine.goals import GoalKind

_ANTI_MATERIAL = SPECIAL[1]


@granted_by(HERO)
class BreakFree(Feat, frozen=True):
    id = "avoid-disaster"
    name = "Avoid Disaster"
    group = Group.GRAPPLE
    icon = "break-free"
    stats = (Stat.STRENGTH, Stat.SKILL)
    quick = True
    summary = "Slips the hold; on a 7-9, with -1 forward"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if fight.holder_of(me) else []

    def title(self, fight: Fight) -> str:
        return "Break free"

    def unable(self, fight: Fight) -> str | None:
        return None if fight.holder_of(fight[self.actor]) else "Not held"

    def success(self, fight: Fight) -> Effects:
        yield Release(fight[self.actor])

    def partial(self, fight: Fight) -> Effects:
        yield from self.success(fight)
        yield GiveForward(fight[self.actor], "winded", -1)


@granted_by(s.UNLOADED)
class Reload(Action, frozen=True):
    id = "reload"
    name = "Reload"
    group = Group.ITEM
    icon = "item"
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield clear(fight[self.actor], s.UNLOADED)


@granted_by(HERO)
class PickUp(Action, frozen=True):
    item: str = ""

    id = "pick-up"
    name = "Pick up"
    group = Group.ITEM
    icon = "item"
    free = True

    @staticmethod
    def _near(fight: Fight, me: Fighter) -> dict[str, Hex]:
        lying = fight.floor.items()
        return {id: at for at, ids in lying if distance(at, me.at) <= 1 for id in ids}

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, item=id) for id in sorted(cls._near(fight, me))]

    def title(self, fight: Fight) -> str:
        return f"Pick up {item(self.item).name.lower()}"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if (at := self._near(fight, me).get(self.item)) is None:
            return "It is not in reach"
        wanted = self.item == fight.terms.goal.item and lying_prize(fight) is not None
        for guard in fight.enemies(me) if wanted else ():
            if distance(guard.at, at) <= HAND and not (s.stopped(guard) or guard[s.FLOORED]):
                return f"{guard.name} stands guard over it"
        return None

    def effects(self, fight: Fight) -> Effects:
        me, thing, goal = fight[self.actor], item(self.item), fight.terms.goal
        at = self._near(fight, me)[self.item]

        def take() -> None:
            left = list(fight.floor.pop(at))
            left.remove(self.item)
            fight.floor.update({at: tuple(left)} if left else {})
            me.gear += (self.item,)

        useful = isinstance(thing, Weapon) and proficient(me, thing) and self.item not in me.gear
        wanted = goal.kind is GoalKind.FETCH and self.item == goal.item
        yield Do(me, 5 * wanted + useful, take)


class _Batter(Effect[Fight]):
    blow: Blow
    at: Hex

    def apply(self, fight: Fight) -> None:
        blow, fall = self.blow, DamageRoll()
        faces = fight.dice.roll(blow.count, "damage")
        for face in faces:
            fall = fall.plus(face, blow.glance_to, blow.critical_from)
        fight.log.append(damage_rolled(blow, faces, fall))
        wreck = Wreck(self.at, fall.points, blow.pierce)
        perform(fight, [wreck, *(self._topples(fight) if wreck.breaks(fight) else ())])

    def _topples(self, fight: Fight) -> Effects:
        """What is smashed comes down on the enemies beside it."""
        me = self.blow.target
        for foe in fight.enemies(me, 2):
            if distance(foe.at, self.at) <= HAND:
                yield Deal(plain_blow(fight, me, foe, Label("wreckage", "Wreckage"), 2))
                yield from () if foe[s.HUGE] else [Gain(foe, s.FLOORED, by=me)]

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        blow = self.blow
        falls = damage_odds(blow.count, blow.glance_to, blow.critical_from, False)
        wrecks = ((Wreck(self.at, fall.points, blow.pierce), odds) for fall, odds in falls)
        broken = chance * sum(odds for wreck, odds in wrecks if wreck.breaks(fight))
        stake(stakes, blow.target, Stake.OBJECT, broken)
        weigh(fight, self._topples(fight), broken, stakes)


@granted_by(HERO)
class BreakObject(Feat, frozen=True):
    id = "break-object"
    name = "Break object"
    group = Group.SCENERY
    icon = "break"
    motion = Motion.BLADE
    aim = Aim.HEX
    stats: ClassVar[tuple[Stat, ...]] = (Stat.STRENGTH, Stat.SKILL)
    risky_partial = True
    summary = "If it breaks, each enemy beside it takes 2d6 and is Floored"
    no_target = "Nothing breakable is in reach"

    def _tool(self, fight: Fight) -> Weapon:
        me = fight[self.actor]

        def merit(one: Weapon) -> tuple[int, ...]:
            return not one.spent, proficient(me, one), one.pierce + self._destroys(me, one)

        return max(weapons(fight, me), key=merit)

    @staticmethod
    def _destroys(me: Fighter, weapon: Weapon) -> bool:
        loaded = bool(weapon.ammunition) and _ANTI_MATERIAL in me.gear
        return loaded or Tag.DESTRUCTIVE in weapon.tags or weapon.flourish == "implement"

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [at for step in disc(1) if (at := fight[self.actor].at + step) in fight.props]

    def bad_target(self, fight: Fight) -> str | None:
        breakable = self.target in fight.props and PROPS[fight.props[self.target]].make
        return super().bad_target(fight) if breakable else "Nothing there can be broken"

    def success(self, fight: Fight) -> Effects:
        me, tool = fight[self.actor], self._tool(fight)
        blow = usual_blow(fight, me, me, tool)
        blow.weapon, blow.pierce, blow.tags = tool, tool.pierce, {*tool.tags}
        blow.gathered()
        if Tag.DESTRUCTIVE in blow.tags or self._destroys(me, tool):
            blow.add("Destructive")
        yield _Batter(blow, self.target)
        if tool.ammunition and Tag.DESTRUCTIVE not in blow.tags:
            yield Discard(me, _ANTI_MATERIAL)


@granted_by(HERO)
class ThrowGas(Feat, frozen=True):
    gas: str = GAS

    id = "gas-bomb"
    name = GAS_BOMB.name
    group = Group.ITEM
    icon = "smoke"
    motion = Motion.THROW
    aim = Aim.HEX
    range = CLOSE
    stats = (Stat.SKILL,)
    risky_partial = True
    risky_miss = False
    summary = "Fills seven hexes for two rounds. On a miss it goes off at your feet"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if GAS_BOMB.id in me.gear else []

    def unable(self, fight: Fight) -> str | None:
        return None if GAS_BOMB.id in fight[self.actor].gear else "Needs a gas bomb"

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("gas", "Filled with", ((GAS, "Choking gas"), (SMOKE, "Smoke")), self.gas)]

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.clumsy = "great-gun" not in roll.who.styles
        return roll

    def _burst(self, fight: Fight, at: Hex) -> Effects:
        yield Discard(fight[self.actor], GAS_BOMB.id)
        yield Cloud(at, self.gas)
        for who in fight.standing() if self.gas == GAS else ():
            if distance(who.at, at) <= 1:
                yield Gain(who, s.SHAKEN, 2)

    def success(self, fight: Fight) -> Effects:
        return self._burst(fight, self.target)

    def miss(self, fight: Fight) -> Effects:
        return self._burst(fight, fight[self.actor].at)


@granted_by(TEMPTED)
class SeizePower(Action, frozen=True):
    id = "seize-power"
    name = "Seize power"
    group = Group.RECOVER
    icon = "dice"
    free = True
    quick = True
    toll = "1 wound"
    summary = "Pays a wound to fill your power dice"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me.power == MAX_POWER:
            return "No room for more power"
        return None if me.wounds > 1 else "It would be your last wound"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [Lose(me, 1, past_stamina=True), GainPower(me, MAX_POWER), clear(me, TEMPTED)]


@granted_by(HERO)
class GiveOrder(Action, frozen=True):
    """Answers beforehand a choice that will come up out of turn."""

    order: str = ""
    answer: str = ""

    id = "standing-order"
    name = "Standing order"
    group = Group.REACTION
    icon = "prepare"
    motion = Motion.NONE
    free = True
    per_turn = 0

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        orders = ORDERS.of(me)
        return [cls(me.id, order=one.id, answer=answer) for one in orders for answer in one.answers]

    def title(self, fight: Fight) -> str:
        order = STANDING_ORDERS[self.order]
        return f"{order.question}: {order.label(self.answer).lower()}"

    @property
    def entry(self) -> str:
        return self.order

    def in_force(self, fight: Fight) -> bool:
        return STANDING_ORDERS[self.order].of(fight[self.actor]) == self.answer

    def unable(self, fight: Fight) -> str | None:
        orders = ORDERS.of(fight[self.actor])
        known = any(one.id == self.order and self.answer in one.answers for one in orders)
        return None if known else "There is no such order"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Do(me, 0, lambda: me.orders.update({self.order: self.answer}))

    def run(self, fight: Fight) -> None:
        fight[self.actor].orders[self.order] = self.answer
        fight.tell(
            fight[self.actor], "gives-standing-order", things=(self.title(fight),), cause=self.order
        )
