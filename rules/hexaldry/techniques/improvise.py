"""Improvise: riders that any trained fighter can buy with a penalty.

They are offered, and applied, in the order of this file.
"""

from collections.abc import Sequence

from rules.board.hexes import STEP, direction_to, turned
from rules.engine.commands import Aim
from rules.engine.forecast import Tone
from rules.hexaldry import damage
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Gain
from rules.hexaldry.force import MAX_HEXES
from rules.hexaldry.items.theft import PENALTY, knock_away
from rules.hexaldry.props import known_to
from rules.hexaldry.sheet import Slot
from rules.hexaldry.sources import Label
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack, spread
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.locations import HIT_LOCATION, LOCATIONS, aim_at
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from rules.hexaldry.techniques.riders import ON, on_attacks, on_blows, rider
from rules.hexaldry.techniques.shove import push_away

BROAD_SWING_BONUS = 4
DRIVE_BACK = Label("drive-back", "Drive back")
UPSET = Label("upset", "Upset")
DAMAGE_TYPE = Label("damage-type", "Damage type")
SWEEP = Label("sweep", "Sweep")
BROAD_SWING = Label("broad-swing", "Broad swing")

_BLOWS = (Punch, Kick, Wield)
_UPSETS = ((c.OFF_BALANCE, 1), (c.PRONE, 3))
_TYPES = ((damage.STUN, 1), (damage.PAIN, 4))
_LOCATIONS = [f"{place.name} (-{place.penalty})" for place in LOCATIONS.values()]
_DRIVES = [f"{n} {'hexes' if n > 1 else 'hex'} (-{n})" for n in range(1, MAX_HEXES + 1)]


@rider(c.TRAINED, on_blows(_LOCATIONS), label=HIT_LOCATION)
def hit_location(strike: Strike, level: int) -> None:
    place = list(LOCATIONS.values())[level - 1]
    strike.improvise(HIT_LOCATION, place.penalty)
    aim_at(strike, place)


def _at_a_weapon(fight: Fight, attack: Attack) -> Sequence[str]:
    if not (attack.aim is Aim.FIGHTER and attack.kind.hurts and attack.melee):
        return ()
    armed = any(item.weapon for item in fight[attack.target].in_hand)
    return (f"On (-{PENALTY[Slot.HAND]})",) if armed else ()


@rider(
    c.TRAINED,
    _at_a_weapon,
    label=Label("strike-the-weapon", "Strike the weapon"),
    family=HIT_LOCATION,
    picks=True,
)
def strike_the_weapon(strike: Strike, level: int) -> None:
    strike.improvise(HIT_LOCATION, PENALTY[Slot.HAND])
    strike.blow.max_wounds = 0
    fight, me, target = strike.fight, strike.attacker, strike.target
    strike.on(lambda: knock_away(fight, me, target), Tone.GUARDED, Tone.HIT)


@rider(c.TRAINED, on_attacks(*_BLOWS, labels=_DRIVES), label=DRIVE_BACK, amounts=True)
def drive_back(strike: Strike, level: int) -> None:
    strike.improvise(DRIVE_BACK, level)
    strike.on_hit(lambda: [push_away(strike, level)])


@rider(c.TRAINED, on_attacks(*_BLOWS, labels=[f"{k.name} (-{n})" for k, n in _UPSETS]), label=UPSET)
def upset(strike: Strike, level: int) -> None:
    condition, penalty = _UPSETS[level - 1]
    strike.improvise(UPSET, penalty)
    strike.on_hit(lambda: [Gain(strike.target, condition)])


@rider(
    c.TRAINED,
    on_attacks(Punch, Kick, labels=[f"{kind.name} (-{n})" for kind, n in _TYPES]),
    label=DAMAGE_TYPE,
)
def damage_type(strike: Strike, level: int) -> None:
    strike.blow.kind, penalty = _TYPES[level - 1]
    strike.improvise(DAMAGE_TYPE, penalty)


def beside(strike: Strike) -> list[int]:
    """The two hexes that touch both the attacker and the hex that it strikes toward."""
    at = strike.attacker.at
    ahead = direction_to(at, strike.target.at)
    return [at + STEP[turned(ahead, turn)] for turn in (-1, 1)]


def _single_blows(fight: Fight, attack: Attack) -> Sequence[str]:
    return ON if isinstance(attack, _BLOWS) and not isinstance(attack, FollowUp) else ()


def _crowded(fight: Fight, attack: Attack) -> Sequence[str]:
    me = fight[attack.actor]
    if not _single_blows(fight, attack):
        return ()
    foes = sum(one.side != me.side and known_to(me.side, one) for one in fight.near(me.at, 1))
    return ("Both sides (-2)",) if foes > 1 else ()


@rider(c.TRAINED, _crowded, label=SWEEP)
def sweep(strike: Strike, level: int) -> None:
    hexes = beside(strike)
    strike.improvise(SWEEP, len(hexes))
    spread(strike, hexes)


@rider(c.TRAINED, _single_blows, label=BROAD_SWING, alone=True)
def broad_swing(strike: Strike, level: int) -> None:
    strike.attack.add_bolster(BROAD_SWING, BROAD_SWING_BONUS)
    strike.ignores_margin = True
