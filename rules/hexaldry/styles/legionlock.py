"""Legionlock: slow, drilled and unfair, and far worse with a friend nearby."""

from rules.engine.commands import Group
from rules.engine.hooks import LATE
from rules.hexaldry import damage
from rules.hexaldry.actions import COST, Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.body import STIFF_ARMOR
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.costs import MAJOR, MINOR, Cost
from rules.hexaldry.items.carrying import BULK, LOAD
from rules.hexaldry.reactions.record import REACTIONS
from rules.hexaldry.reactions.special import Overwatch
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label, Named
from rules.hexaldry.stages import Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.attack import Attack, spread
from rules.hexaldry.techniques.improvise import DAMAGE_TYPE, beside
from rules.hexaldry.techniques.momentum import run_up
from rules.hexaldry.techniques.riders import on_attacks, on_blows, rider
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED, Trick

DRILLED = Trait("legion-drill", "Legion Drill")
UNFAIR_FIGHTER = Trait("unfair-fighter", "Unfair Fighter")
OFFHANDER = Trait("offhander", "Offhander")
PACK_TACTICS = Trait("pack-tactics", "Pack Tactics")
PATHFINDERS_CUNNING = Trait("pathfinders-cunning", "Pathfinder's Cunning")
MAN_THE_WALL = Trait("man-the-wall", "Man The Wall")
STATE_MONOPOLY = Trait("state-monopoly", "State Monopoly")
FIELD_OF_ASH = Trait("a-field-of-ash", "A Field of Ash")
PASSIVE_AGGRESSION = Trait("passive-aggression", "Passive Aggression")

LEGIONLOCK = Style(
    "legionlock",
    "Legionlock",
    10,
    base=[DRILLED, UNFAIR_FIGHTER, OFFHANDER, PACK_TACTICS, PATHFINDERS_CUNNING],
    advanced=[MAN_THE_WALL, STATE_MONOPOLY, FIELD_OF_ASH, PASSIVE_AGGRESSION],
    favours="block",
)

IMPOLITE = Label("impolite", "Impolite")
_IGNORED: tuple[Named, ...] = (c.PRONE, STIFF_ARMOR, LOAD, BULK)
_UPSCALED = {
    damage.STUN: damage.BLUNT,
    damage.BLUNT: damage.PIERCING,
    damage.SHARP: damage.IMPALING,
    damage.PIERCING: damage.IMPALING,
}
_TRICKS = frozenset(TRICKED.values())


@DRILLED.on(CHECK, LATE)
def never_hindered(check: Check) -> None:
    check.add(DRILLED, -sum(map(check.amount_from, _IGNORED)))


@DRILLED.on(STRIKING)
def straightline_shove(strike: Strike) -> None:
    if isinstance(strike.action, Shove):
        strike.min_damage = max(strike.min_damage, run_up(strike.attacker))


def edge_over(me: Fighter, other: Fighter) -> int:
    """The penalties that the other suffers and it does not."""
    edge = 0
    for id, stacks in other.conditions.items():
        condition = CONDITIONS[id]
        if condition.worth < 0:
            penalty = 1 if condition in _TRICKS else condition.penalty
            edge += penalty * max(0, stacks - me[condition])
    return edge


@UNFAIR_FIGHTER.on(STRIKING)
def unfair_fighter(strike: Strike) -> None:
    bonus = edge_over(strike.attacker, strike.target) // 2
    strike.attack.add(UNFAIR_FIGHTER, bonus)
    strike.add_damage(UNFAIR_FIGHTER, bonus)


@OFFHANDER.grants
class Offhander(Trick, frozen=True):
    id = "offhander"
    name = OFFHANDER.name
    group = Group.STYLE
    price = MINOR
    rolled_on = (Stat.GRIT, Stat.REACTION)


@PACK_TACTICS.on(COST)
def pack_tactics(fight: Fight, action: Action, cost: Cost) -> Cost:
    if not isinstance(action, Attack) or action.price.ap < MAJOR.ap:
        return cost
    me, target = fight[action.actor], fight[action.target]
    engaged = any(one.side == me.side and one is not me for one in fight.near(target.at, 1))
    return cost._replace(ap=cost.ap - 1) if engaged and target.side != me.side else cost


@rider(
    PATHFINDERS_CUNNING, on_blows(("+3 AP",)), label=IMPOLITE, cost=lambda level: MAJOR, order=LATE
)
def impolite(strike: Strike, level: int) -> None:
    blow = strike.blow
    blow.kind = _UPSCALED.get(blow.kind, blow.kind)
    blow.armed = blow.damage_worsens_consequences = True
    blow.threshold_penalty += 1


@PASSIVE_AGGRESSION.on(COST)
def passive_aggression(fight: Fight, action: Action, cost: Cost) -> Cost:
    rude = isinstance(action, Attack) and action.level(IMPOLITE.id)
    return cost._replace(ap=cost.ap - 1) if rude else cost


@rider(FIELD_OF_ASH, on_blows(("+1 AP",)), cost=lambda level: MINOR, family=DAMAGE_TYPE)
def field_of_ash(strike: Strike, level: int) -> None:
    strike.blow.kind = damage.PAIN


@rider(STATE_MONOPOLY, on_attacks(Shove))
def state_monopoly(strike: Strike, level: int) -> None:
    spread(strike, beside(strike))


class Interception(Overwatch):
    id = "interception"
    name = "Interception"
    stat = Stat.STYLE
    on_leaving = True


REACTIONS.add(MAN_THE_WALL.id, Interception())
