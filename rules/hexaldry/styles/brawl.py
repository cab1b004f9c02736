"""Streetstyle Brawl: easy to learn, and at its best when the other side is down."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Self

from rules.engine.commands import Group, Option
from rules.engine.events import Cue, Motion
from rules.hexaldry.actions import Action, Feat
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, Check, Die, gather, threshold
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.grips import free_hands, grappling, in_a_grapple
from rules.hexaldry.items.carrying import discover
from rules.hexaldry.odds import Verdict
from rules.hexaldry.props import clear_sight, enemies
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Delivery, Strike
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.locations import HIT_LOCATION
from rules.hexaldry.techniques.punch import IMPROVISED_WEAPON, melee_weapon
from rules.hexaldry.techniques.riders import on_blows, rider
from rules.hexaldry.techniques.trick import Trick

WORST_LOCATION = 3
_LITTER = ("mug", "bottle", "bottle", "brick", "brick", "brick")
_SPITE = Cost(stacks=((c.AGGRESSION, 1),))

CREATIVE_USE = Trait("creative-use-encouraged", "Creative Use Encouraged")
KICKING_BOOTS = Trait("wear-my-kicking-boots", "Wear My Kicking Boots")
KNUCKLEDANCER = Trait("knuckledancer", "Knuckledancer")
URBANE_SOUL = Trait("urbane-soul", "Urbane Soul")
BRICK_JOKE = Trait("brick-joke", "Brick Joke")
URBAN_EXPLORER = Trait("urban-explorer", "Urban Explorer")
NATURAL_WEAPONS = Trait("natural-weapons", "Natural Weapons")
KNUCKLEBALLET = Trait("knuckleballet", "KnuckleBallet")

BRAWL = Style(
    "streetstyle-brawl",
    "Streetstyle Brawl",
    14,
    base=[CREATIVE_USE, KICKING_BOOTS, KNUCKLEDANCER, URBANE_SOUL],
    advanced=[BRICK_JOKE, URBAN_EXPLORER, NATURAL_WEAPONS, KNUCKLEBALLET],
)


@CREATIVE_USE.on(STRIKING)
def creative_use(strike: Strike) -> None:
    location = -strike.attack.amount_from(HIT_LOCATION)
    relief = max(0, location - WORST_LOCATION) + (strike.improvised - location) // 2
    strike.attack.add(CREATIVE_USE, relief)


@CREATIVE_USE.grants
class DirtyTrick(Trick, frozen=True):
    """One Trick on the target and on the enemies next to it."""

    id = "dirty-trick"
    name = "Dirty Trick"
    group = Group.STYLE
    quick = False

    def _others(self, fight: Fight) -> list[Trick]:
        target = fight[self.target]
        near = (one for one in fight.near(target.at, 1) if one.side == target.side)
        tricks = (Trick(self.actor, one.id, stat=self.stat) for one in near if one is not target)
        return [trick for trick in tricks if not trick.why_not_target(fight)]

    def why_not_target(self, fight: Fight) -> str | None:
        if reason := super().why_not_target(fight):
            return reason
        return None if self._others(fight) else "Needs a group to play it on"

    def check(self, fight: Fight) -> Check:
        check = super().check(fight)
        check.add("More hexes", -len(self._others(fight)))
        return check

    def effects(self, fight: Fight) -> Effects:
        check, others = self.check(fight), self._others(fight)
        for trick in (self, *others):
            # They share the check, and so its dice.
            yield Attempt(check, partial(trick.success, fight), resistance=trick.resistance(fight))


@KICKING_BOOTS.on(STRIKING)
def kicking_boots(strike: Strike) -> None:
    if strike.hurts and (strike.target[c.PRONE] or strike.surprise or strike.from_above):
        strike.add_damage(KICKING_BOOTS, threshold(strike.attacker, Stat.GRIT))


_DANCES = {
    "+1 Aggression": (c.AGGRESSION, 1),
    "+1 Cunning": (c.CUNNING, 1),
    "-1 Aggression": (c.AGGRESSION, -1),
    "-1 Cunning": (c.CUNNING, -1),
}


def _dances(fight: Fight, attack: Attack) -> Sequence[str]:
    return tuple(_DANCES) if attack.price.ap >= MAJOR.ap else ()


@rider(KNUCKLEDANCER, _dances, amounts=True)
def knuckledance(strike: Strike, level: int) -> None:
    if strike.index == 0:
        strike.on(lambda: [Gain(strike.attacker, *list(_DANCES.values())[level - 1])])


@URBANE_SOUL.grants
class FadeAway(Feat, frozen=True):
    id = "urbane-soul"
    name = URBANE_SOUL.name
    group = Group.STYLE
    icon = "hidden"
    price = MAJOR

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[c.HIDDEN]:
            return "Already hidden"
        seen = any(clear_sight(fight, me.at, foe.at) for foe in enemies(fight, me))
        return "An enemy is watching" if seen else None

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.STYLE, self, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], c.HIDDEN)


def _with_cunning(me: Fighter, cunning: int) -> list[Option]:
    most = min(MAJOR.ap, me[c.CUNNING])
    amounts = tuple((n, str(n)) for n in range(most + 1))
    return [Option("cunning", "Pay in Cunning", amounts, cunning, amounts=True)]


def _part_paid(cost: Cost, cunning: int) -> Cost:
    return cost.plus(Cost(ap=-cunning, stacks=((c.CUNNING, cunning),))) if cunning else cost


def _least_cunning(me: Fighter) -> int:
    """What it must pay in Cunning to afford a major action at all."""
    return min(me[c.CUNNING], max(0, MAJOR.ap - me.ap))


@BRICK_JOKE.grants
class BrickJoke(Attack, frozen=True):
    cunning: int = 0

    id = "brick-joke"
    name = BRICK_JOKE.name
    group = Group.STYLE
    icon = "throw"
    motion = Motion.MISSILE
    delivery = Delivery.THROWN
    range = 5

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, cunning=_least_cunning(me)),)

    def unable(self, fight: Fight) -> str | None:
        return None if free_hands(fight[self.actor]) else "No hand is free"

    def choices(self, fight: Fight) -> list[Option]:
        return _with_cunning(fight[self.actor], self.cunning)

    def base_cost(self, fight: Fight) -> Cost:
        return _part_paid(super().base_cost(fight), self.cunning)

    def shape(self, strike: Strike) -> None:
        strike.blow.armed = True


@URBAN_EXPLORER.on(STRIKING)
def anything_is_a_weapon(strike: Strike) -> None:
    strike.attack.add(URBAN_EXPLORER, -strike.attack.amount_from(IMPROVISED_WEAPON))


@URBAN_EXPLORER.grants
class Scrounge(Action, frozen=True):
    cunning: int = 0

    id = "scrounge"
    name = "Scrounge"
    group = Group.STYLE
    icon = "item"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, cunning=_least_cunning(me)),)

    def unable(self, fight: Fight) -> str | None:
        return None if free_hands(fight[self.actor]) else "No hand is free"

    def choices(self, fight: Fight) -> list[Option]:
        return _with_cunning(fight[self.actor], self.cunning)

    def base_cost(self, fight: Fight) -> Cost:
        return _part_paid(MAJOR, self.cunning)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Die(lambda face: discover(fight, me, _LITTER[face - 1]))
        yield Advantage(me, 0 if melee_weapon(me) else 2.5)


@rider(NATURAL_WEAPONS, on_blows(("1 Aggression",)), cost=lambda level: _SPITE)
def claw(strike: Strike, level: int) -> None:
    if strike.index == 0:
        strike.on_hit(lambda: [Gain(strike.target, c.BLEED)])


@NATURAL_WEAPONS.grants
class Bite(Attack, frozen=True):
    id = "bite"
    name = "Bite"
    group = Group.GRAPPLE
    icon = "bleed"
    motion = Motion.PUNCH
    price = _SPITE

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if in_a_grapple(fight, me) else ()

    def why_not_target(self, fight: Fight) -> str | None:
        close = grappling(fight[self.actor], fight[self.target])
        return None if close else "Only in a grapple with them"

    def shape(self, strike: Strike) -> None:
        strike.multiplier /= 2


@KNUCKLEBALLET.on(STRUCK)
def knuckleballet(strike: Strike) -> None:
    me = strike.target

    def rap(verdict: Verdict, damage: int) -> Effects:
        yield Hurt(strike.attacker, me[c.AGGRESSION], source=me, cause=KNUCKLEBALLET.id)
        yield Gain(me, c.AGGRESSION, -1, cause=KNUCKLEBALLET.id)

    if strike.defence and strike.defence.check.who is not me:
        return
    if strike.defence and strike.melee and strike.meets(Cue.PARRY):
        strike.defence.ripostes.append(rap)
    elif strike.meets(Cue.DODGE):
        strike.blow.padding += me[c.CUNNING]
