"""Punch, Follow Up, and striking with a weapon."""

from collections.abc import Iterable
from typing import Self

from rules.engine.commands import Option
from rules.engine.events import Motion
from rules.hexaldry.actions import basic
from rules.hexaldry.checks import MIN_TARGET
from rules.hexaldry.conditions.kinds import STAGGER, TRAINED
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.grips import free_hands
from rules.hexaldry.sheet import Item, Weapon
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack

FOLLOW_UP_PENALTY = 3
HEADBUTT_PENALTY = 3
IMPROVISED_WEAPON_PENALTY = 4
IMPROVISED_WEAPON = Label("improvised-weapon", "Improvised weapon")


@basic
class Punch(Attack, frozen=True):
    id = "punch"
    name = "Punch"
    icon = "punch"
    motion = Motion.PUNCH
    quick = True

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        # Someone with a hold can still butt and knee; full hands cannot.
        return None if me.holds or not me.in_hand or free_hands(me) else "No hand is free"


@TRAINED.grants
class FollowUp(Punch, frozen=True):
    strikes: int = 2

    id = "follow-up"
    name = "Follow Up"
    quick = False

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("strikes", "Strikes", ((2, "2"), (3, "3")), self.strikes, amounts=True)]

    def unable(self, fight: Fight) -> str | None:
        return "Not while Staggered" if fight[self.actor][STAGGER] else super().unable(fight)

    def shape(self, strike: Strike) -> None:
        strike.attack.add(self, -FOLLOW_UP_PENALTY * (self.strikes - 1))

    def effects(self, fight: Fight) -> Effects:
        for index in range(self.strikes):
            if fight[self.actor].out or self.why_not_target(fight):
                return
            strike = self.strike(fight, index)
            if strike.attack.target >= MIN_TARGET:
                yield strike


@TRAINED.grants
class Headbutt(Attack, frozen=True):
    id = "headbutt"
    name = "Headbutt"
    icon = "armor"
    motion = Motion.PUNCH

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.armor else ()

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].armor else "Needs armour to strike with"

    def shape(self, strike: Strike) -> None:
        strike.attack.add(self, -HEADBUTT_PENALTY)
        strike.add_damage("Armour", strike.attacker.armor)
        strike.blow.armed = True


def melee_weapon(who: Fighter) -> Item | None:
    """The best thing in its hands to hit someone with."""
    weapons = [(item.weapon, item) for item in who.in_hand if item.weapon]
    best = max(weapons, key=lambda pair: (not pair[0].improvised, pair[0].damage), default=None)
    return best[1] if best else None


def arm(strike: Strike, name: str, weapon: Weapon) -> None:
    """Gives a strike a weapon's damage type and numbers."""
    strike.blow.kind = DAMAGE_TYPES[weapon.kind]
    strike.blow.armed = True
    strike.blow.pierce += weapon.pierce
    strike.add_damage(name, weapon.damage)
    if weapon.improvised:
        strike.attack.add(IMPROVISED_WEAPON, -IMPROVISED_WEAPON_PENALTY)


@basic
class Wield(Attack, frozen=True):
    id = "strike"
    name = "Strike"
    icon = "edge"
    motion = Motion.BLADE
    quick = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.items and melee_weapon(me) else ()

    def unable(self, fight: Fight) -> str | None:
        return None if melee_weapon(fight[self.actor]) else "Needs a weapon in hand"

    def reach(self, fight: Fight) -> int:
        item = melee_weapon(fight[self.actor])
        return item.weapon.reach if item and item.weapon else 1

    def shape(self, strike: Strike) -> None:
        if (item := melee_weapon(strike.attacker)) and item.weapon:
            arm(strike, item.name, item.weapon)


def plain_attack(who: Fighter, target: int) -> Attack:
    """The attack used for counters and other free attacks: its weapon, or else a punch."""
    item = melee_weapon(who) if who.items else None
    if item and item.weapon and not (item.weapon.improvised and free_hands(who)):
        return Wield(who.id, target)
    return Punch(who.id, target)
