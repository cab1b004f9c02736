"""Secrets: bought knowledge that adds to a fighter's other rolls."""

from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions.kinds import BLEED
from rules.hexaldry.damage import DAMAGE_TYPES, SHARP
from rules.hexaldry.effects import Gain
from rules.hexaldry.masks.impulses import for_an_ally
from rules.hexaldry.masks.record import Secret
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import Wield, melee_weapon
from rules.hexaldry.techniques.riders import ON, rider

VEIN_PENALTY = 3

TACTICS = Secret("tactics", "Tactics")
KNIVES = Secret("knives", "Knives")


@TACTICS.on(CHECK)
def tactics(check: Check) -> None:
    if check.stat in (Stat.SENSE, Stat.UNDERSTAND) or for_an_ally(check):
        check.add(TACTICS, TACTICS.rating(check.who))


@KNIVES.on(STRIKING)
def knifework(strike: Strike) -> None:
    if strike.blow.armed and strike.blow.kind is SHARP:
        strike.attack.add(KNIVES, KNIVES.rating(strike.attacker))


def _with_a_blade(fight: Fight, attack: Attack) -> tuple[str, ...]:
    item = melee_weapon(fight[attack.actor]) if isinstance(attack, Wield) else None
    return ON if item and item.weapon and DAMAGE_TYPES[item.weapon.kind] is SHARP else ()


@rider(KNIVES, _with_a_blade, label=Label("open-a-vein", "Open a Vein"))
def open_a_vein(strike: Strike, level: int) -> None:
    strike.attack.add("Open a Vein", -VEIN_PENALTY)
    strike.on_hit(lambda: [Gain(strike.target, BLEED)])
