"""What each weapon does when a damage die shows 4."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from rules.brokenworld import conditions as s
from rules.brokenworld.blows import Hit
from rules.brokenworld.effects import EndThreat, Gain
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.motion import Disarm, Grab, Push
from rules.brokenworld.numbers import armor
from rules.brokenworld.records import Condition
from rules.brokenworld.state import Fighter
from rules.brokenworld.tags import Shield, Tag

Flourish: TypeAlias = Callable[[Hit], None]

MAIMS = {"blind": s.BLINDED, "cripple": s.CRIPPLED, "silence": s.SILENCED}
CHOSEN = {
    "empty-hand": ("forceful", "area", "disarm", "maim"),
    "blade": ("messy", "forceful", "disarm", "maim"),
}
"""The styles whose flourish is picked each time that they are learned."""


def gains(*tags: Tag) -> Flourish:
    return lambda hit: hit.tags.update(tags)


def inflicts(*conditions: Condition) -> Flourish:
    def flourish(hit: Hit) -> None:
        blow = hit.blow
        hit.effects += [Gain(blow.target, condition, by=blow.source) for condition in conditions]

    return flourish


def disarm(hit: Hit) -> None:
    hit.effects.append(Disarm(hit.blow.target, hit.blow.source))


def maim(hit: Hit) -> None:
    inflicts(MAIMS.get(getattr(hit.blow.action, "maim", ""), s.BLINDED))(hit)


def hurl(hit: Hit) -> None:
    source, target = hit.blow.source, hit.blow.target
    if source and not (target[s.HUGE] or target[s.GROUP]):
        hit.effects += [Push(target, source, 1), Gain(target, s.FLOORED, by=source)]


def entangle(hit: Hit) -> None:
    if hit.blow.source:
        hit.effects.append(Grab(hit.blow.source, hit.blow.target))


def keep_at_bay(hit: Hit) -> None:
    hit.cover += hit.fall.fours


def mangle(hit: Hit) -> None:
    (inflicts(s.DENTED) if armor(hit.blow.fight, hit.blow.target) else disarm)(hit)


def find_the_gap(hit: Hit) -> None:
    hit.ignores.add(Shield.ARMOR)


def stagger(hit: Hit) -> None:
    disarm(hit)
    hit.effects.append(EndThreat(hit.blow.target))


def burst(hit: Hit) -> None:
    hit.tags |= {Tag.AREA, Tag.INDISCRIMINATE}
    hit.splash.append(lambda who: [Gain(who, s.DEAFENED)])


class Described(NamedTuple):
    does: Flourish
    words: str


_FORCEFUL = Described(gains(Tag.FORCEFUL), "knocks back")
_MESSY = Described(gains(Tag.MESSY), "is messy")
_DISARM, _MAIM = Described(disarm, "disarms"), Described(maim, "maims")
FLOURISHES: dict[str, Described] = {
    "forceful": _FORCEFUL,
    "area": Described(gains(Tag.AREA), "hits all around"),
    "messy": _MESSY,
    "disarm": _DISARM,
    "maim": _MAIM,
    "pankration": Described(hurl, "floors one of your size"),
    "great-weapon": Described(gains(Tag.MESSY, Tag.AREA), "is messy, and hits all around"),
    "knife": _MAIM,
    "flying-blade": _DISARM,
    "chain": Described(entangle, "grapples"),
    "spear": Described(keep_at_bay, "softens the reply"),
    "club": Described(mangle, "dents armour, or disarms"),
    "stave": _FORCEFUL,
    "claw": Described(inflicts(s.BLEEDING, s.IN_PAIN), "brings bleeding and pain"),
    "implement": _MESSY,
    "needle": Described(inflicts(s.IN_PAIN), "brings pain"),
    "shortbow": Described(inflicts(s.PINNED), "pins"),
    "bow": Described(inflicts(s.CRIPPLED), "cripples"),
    "crossbow": Described(find_the_gap, "ignores armour"),
    "cwellan": Described(inflicts(s.MAIMED), "maims"),
    "great-bow": Described(inflicts(s.STUNNED, s.FLOORED), "stuns and floors"),
    "gun": _MESSY,
    "revolver": Described(stagger, "disarms, and ends a threat"),
    "rifle": Described(inflicts(s.PINNED), "pins"),
    "great-gun": Described(burst, "bursts over friend and foe"),
}


def flourishes_of(who: Fighter, weapon: Weapon) -> list[Flourish]:
    return [one.does for one in _learned(who, weapon)]


def flourish_words(who: Fighter, weapon: Weapon) -> str:
    return " and ".join(one.words for one in _learned(who, weapon))


def _learned(who: Fighter, weapon: Weapon) -> list[Described]:
    """Those of a style that it has learned. Empty Hand's and Blade's add up."""
    if weapon.flourish:
        return [FLOURISHES[weapon.flourish]]
    prefix = f"{weapon.style}-"
    learned = (one for one in (who.hero.flourishes if who.hero else ()) if one.startswith(prefix))
    return [FLOURISHES[one.removeprefix(prefix)] for one in learned]
