"""Impulses: what a Mask wants, which rolls it helps, and what it will not let its wearer do."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from rules.engine.commands import Group
from rules.engine.hooks import LATE
from rules.hexaldry.actions import FORBID, Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, RollKind
from rules.hexaldry.damage import FIRE, GRAB
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.kick import Kick, RoundHouse
from rules.hexaldry.techniques.trick import Trick

SELF_CONTROL = Trait("self-control", "Self Control")
STIRRED = Condition("stirred", "Stirred", worth=0.2, icon="mask", max_stacks=3)
"""A bonus on the rolls that suit the wearer's impulses, until its next turn ends."""

IMPULSES: dict[str, "Impulse"] = {}

_PRUDENT = (Group.RECOVER, Group.REACTION, Group.PREPARE)


class Temperament(Struct, frozen=True):
    blows: Callable[[Strike], bool] = lambda strike: False
    """The attacks that suit it."""
    rolls: Callable[[Check], bool] = lambda check: False
    """The other rolls that suit it."""
    shuns: Callable[[Action], bool] = lambda action: False
    """What it never does while in charge, besides looking after its wearer."""
    skills: Callable[[Action], bool] = lambda action: False
    """The skills that it has any use for."""

    def allows(self, action: Action) -> bool:
        if action.group is Group.SKILL:
            return self.skills(action)
        return action.group not in _PRUDENT and not self.shuns(action)


class Impulse(Trait):
    def __init__(self, id: str, name: str, manner: Temperament) -> None:
        super().__init__(id, name, [SELF_CONTROL])
        self.manner = manner
        IMPULSES[id] = self


def _hurts(action: Action) -> bool:
    return action.kind.hurts if isinstance(action, Attack) else isinstance(action, RoundHouse)


def _hostile(action: Action) -> bool:
    return action.group in (Group.ATTACK, Group.GRAPPLE) or isinstance(action, Attack)


def _reeling(strike: Strike) -> bool:
    return any(strike.target[one] for one in (c.WOUNDS, c.STAGGER, c.PRONE))


def is_trick(check: Check) -> bool:
    return isinstance(check.rolled_for, Trick)


def for_an_ally(check: Check) -> bool:
    """Whether it is an Influence roll made for someone on the same side."""
    other = check.other
    return check.stat is Stat.INFLUENCE and other is not None and other.side == check.who.side


DARING = Impulse(
    "daring",
    "Daring",
    Temperament(
        blows=lambda strike: isinstance(strike.action, Kick) or strike.from_above,
        rolls=lambda check: check.stat is Stat.MOVE,
    ),
)
VIOLENCE = Impulse("violence", "Violence", Temperament(blows=_reeling))
WRACK = Impulse(
    "wrack", "Wrack", Temperament(rolls=lambda check: check.stat in (Stat.SENSE, Stat.FOCUS))
)
BY_THE_BOOK = Impulse(
    "operating-by-the-book",
    "Operating By The Book",
    Temperament(
        blows=lambda strike: strike.blow.kind is GRAB,
        rolls=lambda check: check.stat is Stat.UNDERSTAND,
        shuns=lambda action: _hurts(action) or isinstance(action, Trick),
    ),
)
EXCESS = Impulse("excess", "Excess", Temperament(blows=lambda strike: bool(strike.action.riders)))
CHARITY = Impulse(
    "compulsive-charity",
    "Compulsive Charity",
    Temperament(rolls=for_an_ally, shuns=_hostile, skills=lambda action: action.friendly),
)
PRANKS = Impulse(
    "pranks",
    "Pranks",
    Temperament(rolls=is_trick, shuns=_hurts, skills=lambda action: not action.friendly),
)
ARSON = Impulse("arson", "Arson", Temperament(blows=lambda strike: strike.blow.kind is FIRE))


def impulses_of(me: Fighter) -> tuple[Impulse, ...]:
    """The Mask's own comes first. One that has Self Control and no impulse takes to Daring."""
    return _impulses_under(me.rules)


@lru_cache(maxsize=4096)
def _impulses_under(rules: tuple[str, ...]) -> tuple[Impulse, ...]:
    held = Impulse.book.expand(rules)
    return tuple(one for one in IMPULSES.values() if one.id in held) or (DARING,)


def in_charge(fight: Fight, me: Fighter) -> Impulse | None:
    urge = fight.urges[0] if fight.urges else None
    return IMPULSES.get(urge.impulse) if urge and urge.who == me.id else None


@SELF_CONTROL.on(FORBID)
def out_of_character(fight: Fight, action: Action) -> str | None:
    impulse = in_charge(fight, fight[action.actor]) if fight.urges else None
    if impulse and not impulse.manner.allows(action):
        return f"{impulse.name} will not have it"
    return None


@STIRRED.on(STRIKING, LATE)
def stirred_blow(strike: Strike) -> None:
    me = strike.attacker
    if any(one.manner.blows(strike) for one in impulses_of(me)):
        strike.attack.add(STIRRED, me[STIRRED])


@STIRRED.on(CHECK)
def stirred_roll(check: Check) -> None:
    if check.kind is RollKind.ATTACK or check.rolled_for is SELF_CONTROL:
        return
    if any(one.manner.rolls(check) for one in impulses_of(check.who)):
        check.add(STIRRED, check.who[STIRRED])
