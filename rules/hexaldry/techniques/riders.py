"""Riders: options on an attack, bought with a penalty or a cost."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from rules.engine.hooks import USUAL, Rule, slug
from rules.hexaldry.costs import FREE, Cost
from rules.hexaldry.stages import RIDERS
from rules.hexaldry.state import Fight

if TYPE_CHECKING:
    from rules.hexaldry.strike.gather import Strike
    from rules.hexaldry.techniques.attack import Attack

Apply: TypeAlias = Callable[["Strike", int], None]
Levels: TypeAlias = Callable[[Fight, "Attack"], Sequence[str]]
ON = ("On",)


class Rider(Struct, frozen=True, eq=False):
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
    """Its levels name things that the target has, so a later strike may find them gone."""


def rider(
    rule: Rule,
    levels: Levels,
    *,
    name: str = "",
    cost: Callable[[int], Cost] = lambda level: FREE,
    family: str = "",
    alone: bool = False,
    picks: bool = False,
    order: int = USUAL,
) -> Callable[[Apply], Apply]:
    """Offers a rider to whoever holds a rule. It is named after the rule, unless told otherwise."""

    def register(apply: Apply) -> Apply:
        title = name or rule.name
        offered = Rider(slug(title), title, apply, levels, cost, family or title, alone, picks)
        RIDERS.add(rule.id, offered, order)
        return apply

    return register


def on_attacks(*kinds: type[Attack], labels: Sequence[str] = ON) -> Levels:
    """Levels that are offered on these techniques, or on every attack if none is named."""
    return lambda fight, attack: labels if not kinds or isinstance(attack, kinds) else ()


def on_blows(labels: Sequence[str] = ON) -> Levels:
    """Levels that are offered on melee attacks that hurt."""
    return lambda fight, attack: labels if attack.kind.hurts and attack.melee else ()
