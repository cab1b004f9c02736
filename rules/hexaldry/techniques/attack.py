"""What every attack technique shares."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar, Self, TypeAlias

from msgspec import Struct, structs

from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, direction_to, distance
from rules.board.sight import obstructed
from rules.engine.commands import Aim, Group, Option, Value
from rules.engine.effects import Effect, count, perform
from rules.engine.forecast import Stakes
from rules.engine.hooks import Stage
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.blows import Blow
from rules.hexaldry.checks import MIN_TARGET, Check, gather
from rules.hexaldry.conditions.record import RollKind
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.damage import BLUNT, DamageType
from rules.hexaldry.grips import grappling
from rules.hexaldry.motion import turn_to
from rules.hexaldry.props import body_seen
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import ABOUT_TO_ATTACK, BOOK, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import EXCESS_REACH_PENALTY, STRIKING, Delivery, Strike

ATTACKS = "attacks"
"""The key, in `this_turn`, of the number of attacks made."""


Apply: TypeAlias = Callable[[Strike, int], None]
Levels: TypeAlias = Callable[[Fight, "Attack"], Sequence[str]]


class Rider(Struct, frozen=True, eq=False):
    """An option on an attack. `riders.rider` makes one."""

    id: str
    name: str
    apply: Apply
    """Gets the strike and the level chosen, counted from 1."""
    levels: Levels
    """A label for each level; none if the rider does not fit this attack."""
    cost: Callable[[int], Cost]
    family: str
    """Two riders of one family cannot be taken together."""
    alone: bool
    """Cannot be taken with any other rider."""
    picks: bool
    """Its levels are the target's items or conditions, which may be gone by a later strike."""
    amounts: bool
    """Its levels are more and more of one thing: see `Option.amounts`."""


RIDERS: Stage[Rider] = Stage(BOOK)
"""The options that the holder may take on its attacks."""


class Attack(Action, frozen=True):
    """Subclass this and say in `shape` how its strike differs from a plain punch."""

    riders: tuple[tuple[str, int], ...] = ()
    """Each rider's id and level, sorted."""

    group = Group.ATTACK
    aim = Aim.FIGHTER
    price = MAJOR
    rolls = True
    kind: ClassVar[DamageType] = BLUNT
    delivery: ClassVar[Delivery] = Delivery.MELEE

    @property
    def melee(self) -> bool:
        return self.delivery is Delivery.MELEE

    def shape(self, strike: Strike) -> None:
        """Adjusts the strike, before either fighter's rules do."""

    def choose(self, key: str, value: Value) -> Self:
        if key in self.__struct_fields__:
            return super().choose(key, value)
        levels = dict(self.riders) | {key: int(value)}
        return structs.replace(self, riders=tuple(sorted(it for it in levels.items() if it[1])))

    def level(self, rider: str) -> int:
        """The level at which the rider with this id is taken; 0 if it is not."""
        return dict(self.riders).get(rider, 0)

    def taken(self, fight: Fight) -> list[tuple[Rider, int]]:
        """Each chosen rider that the fighter has, with its level."""
        if not self.riders:
            return []
        levels = dict(self.riders)
        return [(one, levels[one.id]) for one in RIDERS.of(fight[self.actor]) if one.id in levels]

    def options(self, fight: Fight) -> list[Option]:
        options = super().options(fight)
        for rider in RIDERS.of(fight[self.actor]):
            if labels := rider.levels(fight, self):
                choices = tuple(enumerate(("Off", *labels)))
                level = self.level(rider.id)
                options.append(Option(rider.id, rider.name, choices, level, rider.amounts))
        return options

    def why_not_options(self, fight: Fight) -> str | None:
        taken = self.taken(fight)
        if len(taken) != len(self.riders):
            return f"{fight[self.actor].name} has no such rider"
        for rider, level in taken:
            if not 1 <= level <= len(rider.levels(fight, self)):
                return f"{rider.name} does not fit this attack"
            for other, _ in taken:
                if other is not rider and (rider.alone or rider.family == other.family):
                    return f"{rider.name} cannot be taken with {other.name}"
        return super().why_not_options(fight)

    def base_cost(self, fight: Fight) -> Cost:
        cost = self.price
        for rider, level in self.taken(fight):
            cost = cost.plus(rider.cost(level))
        return cost

    def out_of_range(self, fight: Fight, at: Hex) -> str | None:
        if reason := super().out_of_range(fight, at):
            return reason
        if not self.melee:
            return None
        me = fight[self.actor]
        if abs(fight.board.elevation(me.at) - fight.board.elevation(at)) > 1:
            return "Melee spans only one level"
        if distance(me.at, at) > 1 and obstructed(me.at, at, partial(body_seen, fight, me)):
            return "Someone is in the way"
        return None

    def strike(
        self, fight: Fight, index: int = 0, *, free: bool = False, defended: bool = True
    ) -> Strike:
        me, target = fight[self.actor], fight[self.target]
        # A bolster is bought for one roll.
        bolster = 0 if index else self.bolster
        attack = gather(
            fight,
            me,
            Stat.STYLE,
            self.title(fight),
            kind=RollKind.ATTACK,
            other=target,
            bolster=bolster,
        )
        blow = Blow(fight, target, me, self.kind)
        strike = Strike(
            fight,
            me,
            target,
            attack,
            blow,
            action=self,
            delivery=self.delivery,
            index=index,
            free=free,
        )
        blow.strike = strike
        if self.kind.hurts:
            strike.add_damage("Damage", me.sheet.damage)
        if grappling(me, target) and self.melee and self.reach(fight) > 1:
            attack.add("Excess reach", -EXCESS_REACH_PENALTY)
        self.shape(strike)
        strike.complete(defended=defended)
        return strike

    def check(self, fight: Fight) -> Check:
        return self.strike(fight, defended=False).attack

    def effects(self, fight: Fight) -> Effects:
        yield self.strike(fight)

    def run(self, fight: Fight) -> None:
        me, target = fight[self.actor], fight[self.target]
        face(fight, me, target.at)
        count(me.this_turn, ATTACKS)
        cost = self.cost(fight).settled(me, self.ap_first)
        logged = len(fight.log)
        for hook in ABOUT_TO_ATTACK.of(me):
            perform(fight, hook(fight, me, target))
        if len(fight.log) > logged and why_not(fight, self):
            fight.tell(me, "loses-the-attack")
            me.ap = max(0, me.ap - cost.ap)
            return
        super().run(fight)


def face(fight: Fight, me: Fighter, at: Hex) -> None:
    """Turns, if need be, so that a hex is in front."""
    if at != me.at and arc_of(me.at, me.facing, at) is not Arc.FRONT:
        turn_to(fight, me, direction_to(me.at, at))


@STRIKING.always
def apply_riders(strike: Strike) -> None:
    fight = strike.fight
    for rider, level in strike.action.taken(fight):
        if not rider.picks or level <= len(rider.levels(fight, strike.action)):
            strike.speaker = rider.id
            rider.apply(strike, level)


class FreeAttack(Effect[Fight]):
    """An attack that costs nothing, such as a counter. It is skipped if it is not possible."""

    pooled = True

    attack: Attack
    source: str = ""
    penalty: int = 0
    stray: bool = False
    """Not aimed at this target, so reach and sides do not matter."""
    echoes: Check | None = None
    """An attack roll whose dice it shares."""

    def _strike(self, fight: Fight) -> Strike | None:
        attack = self.attack
        me, target = fight[attack.actor], fight[attack.target]
        if me.out or target.out:
            return None
        if not self.stray and (attack.unable(fight) or attack.out_of_range(fight, target.at)):
            return None
        strike = attack.strike(fight, index=1 if self.echoes else 0, free=True)
        strike.attack.add(self.source, -self.penalty)
        if self.echoes:
            strike.attack.dice = self.echoes.dice
        return strike if strike.attack.target >= MIN_TARGET else None

    def apply(self, fight: Fight) -> None:
        if strike := self._strike(fight):
            if not self.echoes:
                face(fight, strike.attacker, strike.target.at)
            self.attack.announce(fight)
            strike.apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if strike := self._strike(fight):
            strike.weigh(fight, chance, stakes)


def spread(strike: Strike, hexes: Iterable[Hex]) -> None:
    """Makes one attack roll serve against every other enemy on these hexes too."""
    if strike.free or strike.index:
        return
    others = filter(None, map(strike.fight.occupant, hexes))
    foes = [
        one.id for one in others if one.side != strike.attacker.side and one is not strike.target
    ]
    echoes = [FreeAttack(strike.action.at(id), stray=True, echoes=strike.attack) for id in foes]
    strike.on(lambda: echoes)
