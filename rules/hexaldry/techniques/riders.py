"""Riders: options on an attack, bought with a penalty or a cost."""

from collections.abc import Callable, Sequence

from rules.engine.hooks import USUAL, Rule
from rules.hexaldry.costs import FREE, Cost
from rules.hexaldry.sources import Named
from rules.hexaldry.techniques.attack import RIDERS, Apply, Attack, Levels, Rider

ON = ("On",)


def rider(
    rule: Rule,
    levels: Levels,
    *,
    label: Named | None = None,
    cost: Callable[[int], Cost] = lambda level: FREE,
    family: Named | None = None,
    alone: bool = False,
    picks: bool = False,
    amounts: bool = False,
    order: int = USUAL,
) -> Callable[[Apply], Apply]:
    """Offers a rider to whoever holds a rule. Without a label, it has the rule's id and name."""

    def register(apply: Apply) -> Apply:
        own = label or rule
        offered = Rider(
            own.id, own.name, apply, levels, cost, (family or own).id, alone, picks, amounts
        )
        RIDERS.add(rule.id, offered, order)
        return apply

    return register


def on_attacks(*kinds: type[Attack], labels: Sequence[str] = ON) -> Levels:
    """Levels that are offered on these techniques, or on every attack if none is named."""
    return lambda fight, attack: labels if not kinds or isinstance(attack, kinds) else ()


def on_blows(labels: Sequence[str] = ON) -> Levels:
    """Levels that are offered on melee attacks that hurt."""
    return lambda fight, attack: labels if attack.kind.hurts and attack.melee else ()
