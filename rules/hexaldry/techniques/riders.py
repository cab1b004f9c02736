"""Riders: options on an attack, bought with a penalty or a cost."""

from collections.abc import Callable, Sequence

from rules.engine.hooks import USUAL, Rule, slug
from rules.hexaldry.costs import FREE, Cost
from rules.hexaldry.techniques.attack import RIDERS, Apply, Attack, Levels, Rider

ON = ("On",)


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
