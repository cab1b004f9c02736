"""Damage types, and the pure stage that takes damage through armour and Guard."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from rules.engine.keys import Key
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition

CORROSION_PER_POINT = 5
FIRE_THAT_CATCHES = 4
PUNCTURES_THAT_BLEED = 3


class Body(Key, frozen=True):
    """Every number that decides what some damage does to one fighter."""

    guard: int
    guarding: bool
    """Whether it gets a Guard roll."""
    hard_guard: bool
    armor: int
    health_threshold: int
    grit_threshold: int
    psyche_threshold: int
    armed: bool
    """Whether the blow is a weapon's, which Guard does not halve."""
    aggression: int
    """The attacker's."""
    max_wounds: int


Inflicted: TypeAlias = dict[Condition, int]
Inflict: TypeAlias = Callable[[int, int, Body], Inflicted]
"""Gives the conditions caused by damage `through` a failed Guard, and `clean` past no Guard."""


def _crush(through: int, clean: int, body: Body) -> Inflicted:
    if not body.hard_guard:
        through, clean = 0, through + clean
    return {c.STAGGER: through // body.grit_threshold, c.WOUNDS: clean // body.health_threshold}


def _cut(through: int, clean: int, body: Body) -> Inflicted:
    inflicted = _crush(through, clean, body)
    return inflicted | {c.BLEED: min(1, inflicted[c.WOUNDS])}


def _puncture(through: int, clean: int, body: Body) -> Inflicted:
    inflicted = _crush(through, clean, body)
    return inflicted | {c.BLEED: int(inflicted[c.WOUNDS] >= PUNCTURES_THAT_BLEED)}


def _pain(through: int, clean: int, body: Body) -> Inflicted:
    total = through + clean
    stagger, wounds = total // body.grit_threshold, total // body.health_threshold
    return {c.STAGGER: stagger, c.WOUNDS: wounds, c.PAIN: min(1, stagger + wounds)}


def _burn(through: int, clean: int, body: Body) -> Inflicted:
    total = through + clean
    return {
        c.STAGGER: total // body.grit_threshold,
        c.WOUNDS: clean // body.health_threshold,
        c.ON_FIRE: int(total >= FIRE_THAT_CATCHES),
    }


def _leave(condition: Condition) -> Inflict:
    return lambda through, clean, body: {condition: through + clean}


def _break(condition: Condition) -> Inflict:
    def inflict(through: int, clean: int, body: Body) -> Inflicted:
        breaks = clean // body.psyche_threshold
        return {c.BREAKS: breaks, condition: 1 if condition is c.TERROR else breaks}

    return inflict


DAMAGE_TYPES: dict[str, "DamageType"] = {}


class DamageType:
    def __init__(
        self,
        id: str,
        name: str,
        inflict: Inflict | None,
        *,
        blows_through: int = 2,
        unguarded: float = 1,
        halves_armor: bool = False,
        weapon: bool = False,
        mental: bool = False,
        dazes: bool = False,
        knocks_back: bool = False,
        corrodes: bool = False,
        seeps: bool = False,
    ) -> None:
        self.id = id
        self.name = name
        self.inflict = inflict
        """None for Force and Grab, which do something other than hurt."""
        self.blows_through = blows_through
        """The multiple of Guard that blows through it."""
        self.unguarded = unguarded
        """What damage that meets no Guard is multiplied by."""
        self.halves_armor = halves_armor
        self.weapon = weapon
        """Never halved, even from a bare hand."""
        self.mental = mental
        """Skips armour and Guard."""
        self.dazes = dazes
        """Rolls mild consequences on every track."""
        self.knocks_back = knocks_back
        self.corrodes = corrodes
        self.seeps = seeps
        """Staggers even through a passed Guard."""
        DAMAGE_TYPES[id] = self

    def __repr__(self) -> str:
        return f"<{self.name} damage>"

    @property
    def hurts(self) -> bool:
        return self.inflict is not None


BLUNT = DamageType("blunt", "Blunt", _crush, knocks_back=True)
SHARP = DamageType("sharp", "Sharp", _cut, blows_through=1, unguarded=1.5, weapon=True)
PIERCING = DamageType("piercing", "Piercing", _puncture, blows_through=1, unguarded=2, weapon=True)
IMPALING = DamageType(
    "impaling", "Impaling", _puncture, blows_through=1, unguarded=2, weapon=True, halves_armor=True
)
PAIN = DamageType("pain", "Pain", _pain)
STUN = DamageType("stun", "Stun", _leave(c.STUN), dazes=True)
SHOCK = DamageType("shock", "Shock", _leave(c.SHOCK), dazes=True, weapon=True)
FRACTURE = DamageType("fracture", "Fracture", _leave(c.FRACTURE))
FIRE = DamageType("fire", "Fire", _burn, weapon=True, seeps=True)
CORROSION = DamageType("corrosion", "Corrosion", _crush, weapon=True, corrodes=True)
TERROR = DamageType("terror", "Terror", _break(c.TERROR), mental=True)
DISORIENT = DamageType("disorient", "Disorient", _break(c.DISORIENTED), mental=True)
FORCE = DamageType("force", "Force", None)
GRAB = DamageType("grab", "Grab", None)


class Harm(Key, frozen=True):
    kind: DamageType
    effect: int
    """What got past Guard: the damage, or the Force, or the strength of a grab."""
    guard_loss: int = 0
    armor_loss: int = 0
    conditions: tuple[tuple[Condition, int], ...] = ()
    blown: bool = False
    """Whether it blew through Guard altogether."""

    def stacks(self, condition: Condition) -> int:
        return dict(self.conditions).get(condition, 0)


def rolls_guard(kind: DamageType, body: Body) -> bool:
    return body.guarding and not kind.mental


@lru_cache(maxsize=65536)
def soak(damage: int, kind: DamageType, body: Body, guarded: bool) -> Harm:
    """What damage does, once any Block is off it and the Guard roll is known."""
    if kind.inflict is None:
        loss = min(body.guard, 1 + body.aggression) if body.guarding else 0
        return Harm(kind, min(damage, 1) if guarded else damage, loss)
    eaten = damage // CORROSION_PER_POINT if kind.corrodes else 0
    if not kind.mental:
        damage = max(0, damage - (body.armor // 2 if kind.halves_armor else body.armor))

    if not damage:
        # Block and armour stopped it all. It wears Guard as any blow does, and no more.
        return Harm(kind, 0, min(1 + body.aggression, body.guard) * rolls_guard(kind, body))
    through, clean, loss, blown = 0, 0, 0, False
    if not rolls_guard(kind, body):
        clean = damage
    elif guarded:
        loss = 1 + body.aggression
    elif damage >= kind.blows_through * body.guard:
        clean, loss, blown = damage - body.guard, body.guard, True
    else:
        through = max(1, damage if body.armed or kind.weapon else damage // 2)
        loss = through + body.aggression

    if guarded:
        inflicted = {c.STAGGER: damage // 2 // body.grit_threshold} if kind.seeps else {}
    else:
        inflicted = kind.inflict(through, int(clean * kind.unguarded), body)
    if c.WOUNDS in inflicted:
        inflicted[c.WOUNDS] = min(inflicted[c.WOUNDS], body.max_wounds)
    conditions = tuple((condition, n) for condition, n in inflicted.items() if n)
    armor_loss = eaten + bool(body.armor and inflicted.get(c.WOUNDS))
    return Harm(kind, through + clean, min(loss, body.guard), armor_loss, conditions, blown)
