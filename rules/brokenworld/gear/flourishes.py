"""What each weapon does when a damage die shows 4."""

from collections.abc import Callable
from typing import TypeAlias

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


FLOURISHES: dict[str, Flourish] = {
    "forceful": gains(Tag.FORCEFUL),
    "area": gains(Tag.AREA),
    "messy": gains(Tag.MESSY),
    "disarm": disarm,
    "maim": maim,
    "pankration": hurl,
    "great-weapon": gains(Tag.MESSY, Tag.AREA),
    "knife": maim,
    "flying-blade": disarm,
    "chain": entangle,
    "spear": keep_at_bay,
    "club": mangle,
    "stave": gains(Tag.FORCEFUL),
    "claw": inflicts(s.BLEEDING, s.IN_PAIN),
    "implement": gains(Tag.MESSY),
    "needle": inflicts(s.IN_PAIN),
    "shortbow": inflicts(s.PINNED),
    "bow": inflicts(s.CRIPPLED),
    "crossbow": find_the_gap,
    "cwellan": inflicts(s.MAIMED),
    "great-bow": inflicts(s.STUNNED, s.FLOORED),
    "gun": gains(Tag.MESSY),
    "revolver": stagger,
    "rifle": inflicts(s.PINNED),
    "great-gun": burst,
}


def flourishes_of(who: Fighter, weapon: Weapon) -> list[Flourish]:
    """Those of a style that it has learned. Empty Hand's and Blade's add up."""
    if weapon.flourish:
        return [FLOURISHES[weapon.flourish]]
    prefix = f"{weapon.style}-"
    learned = (one for one in (who.hero.flourishes if who.hero else ()) if one.startswith(prefix))
    return [FLOURISHES[one.removeprefix(prefix)] for one in learned]
