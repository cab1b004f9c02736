"""How damage became a loss of Guard, step by step, for the log. `damage.soak` is the rule."""

from rules.engine.events import Modifier
from rules.hexaldry.damage import Body, Harm


def guard_sum(damage: int, harm: Harm, body: Body, guarded: bool) -> tuple[Modifier, ...]:
    """Terms that add up to the Guard that was lost."""
    if harm.blown:
        return (("Blown through: all of it", harm.guard_loss),)
    if guarded:
        terms = [("Guard holds, which costs", 1)]
    elif not harm.kind.hurts:
        terms = [(f"{harm.kind.name} costs", 1)]
    else:
        terms = _through_guard(damage, harm, body)
    terms.append(("Attacker's Aggression", body.aggression))
    terms.append(("No more Guard to lose", min(0, body.guard - sum(n for _, n in terms))))
    return tuple(term for term in terms if term[1])


def _through_guard(damage: int, harm: Harm, body: Body) -> list[Modifier]:
    armor = min(damage, body.armor // 2 if harm.kind.halves_armor else body.armor)
    left = damage - armor
    halved = 0 if body.armed or harm.kind.weapon else left - left // 2
    return [
        ("Damage", damage),
        ("Armour", -armor),
        ("Unarmed, so halved", -halved),
        ("A failed Guard costs at least 1", max(1, harm.effect) - (left - halved)),
    ]
