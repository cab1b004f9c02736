"""Carvings: each level is +1 at one activity."""

from rules.hexaldry.actions import Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import Cost
from rules.hexaldry.damage import GRAB
from rules.hexaldry.effects import Gain
from rules.hexaldry.masks.impulses import is_trick
from rules.hexaldry.masks.record import CARVINGS, Carving
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import STRIKING, Delivery, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import IMPROVISED_WEAPON
from rules.hexaldry.techniques.riders import rider

ACROBATIC = Carving("acrobatic-carving", "Acrobatic Carving")
HEEL = Carving("heel-carving", "Heel Carving")
KNOT = Carving("knot-carving", "Knot Carving")
GRIN = Carving("grinning-carving", "Grinning Carving")
PARABOLICS = Carving("grenadiers-parabolics", "Grenadier's Parabolics", iconic=True)


@ACROBATIC.on(CHECK)
def acrobatic(check: Check) -> None:
    if check.stat is Stat.MOVE:
        check.add(ACROBATIC, ACROBATIC.rating(check.who))


@HEEL.on(STRIKING)
def heel(strike: Strike) -> None:
    if isinstance(strike.action, Kick):
        strike.attack.add(HEEL, HEEL.rating(strike.attacker))


@KNOT.on(STRIKING)
def knot(strike: Strike) -> None:
    if strike.action.kind is GRAB:
        strike.attack.add(KNOT, KNOT.rating(strike.attacker))


@GRIN.on(CHECK)
def grin(check: Check) -> None:
    if is_trick(check):
        check.add(GRIN, GRIN.rating(check.who))


@PARABOLICS.on(STRIKING)
def parabolics(strike: Strike) -> None:
    if strike.delivery is Delivery.THROWN:
        awkward = -min(0, strike.attack.amount_from(IMPROVISED_WEAPON))
        strike.attack.add(PARABOLICS, 1 + awkward)
        strike.add_damage(PARABOLICS, 1)


def carved_for(fight: Fight, action: Action) -> int:
    """What carvings add to an action's roll. A Mask in charge leans toward such actions."""
    carved = any(id in CARVINGS for id in fight[action.actor].sheet.traits)
    check = action.check(fight) if carved else None
    return sum(map(check.amount_from, CARVINGS.values())) if check else 0


_SPOTS = {"Hand": c.HURT_HAND, "Leg": c.HURT_LEG, "Head": c.HURT_HEAD}


def _spots(fight: Fight, attack: Attack) -> tuple[str, ...]:
    return tuple(_SPOTS) if attack.delivery is Delivery.THROWN else ()


@rider(
    PARABOLICS,
    _spots,
    label=Label("called-throw", "Called Throw"),
    cost=lambda level: Cost(focus=1),
)
def called_throw(strike: Strike, level: int) -> None:
    strike.on_hit(lambda: [Gain(strike.target, list(_SPOTS.values())[level - 1])])
