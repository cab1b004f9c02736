"""Evening the odds: the weaker duellist is paid until the two rate alike."""

from collections.abc import Iterator

from msgspec import structs

from rules.hexaldry.creation.upgrades import CAPS
from rules.hexaldry.items.carrying import with_armor_on
from rules.hexaldry.rating import strength
from rules.hexaldry.sheet import Sheet, Stat

_INSPIRATION = (Stat.STYLE, Stat.GUARD, Stat.GUARD, Stat.GRIT, Stat.STYLE, Stat.HEALTH)
_ARMS = ("damage", "armor")
_ROUNDS = 6
"""Of each of those. It is enough to take any Mask to the caps."""


def _gifts(weak: Sheet, strong: Sheet) -> Iterator[str]:
    """The numbers to raise by 1, in order.

    Armour is answered in kind, since no skill helps a punch that cannot get through it. Then comes
    Inspiration, and more arms if the book's caps leave a gap.
    """
    yield from _ARMS * (with_armor_on(strong).armor - with_armor_on(weak).armor)
    yield from _INSPIRATION * _ROUNDS
    yield from _ARMS * _ROUNDS


def _paid(weak: Sheet, strong: Sheet) -> Sheet:
    aim = strength(strong)
    for name in _gifts(weak, strong):
        raised = getattr(weak, name) + 1
        if name in _ARMS or raised <= CAPS[Stat(name)]:
            better = structs.replace(weak, **{name: raised})
            weak = min(weak, better, key=lambda sheet: abs(strength(sheet) - aim))
    return weak


def even(a: Sheet, b: Sheet) -> tuple[Sheet, Sheet]:
    return (_paid(a, b), b) if strength(a) < strength(b) else (a, _paid(b, a))
