"""The Night Guard: spears and shields, their captains, and the Elites' rifles."""

from rules.board.facing import Arc
from rules.engine.abilities import Ability
from rules.engine.commands import Group
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.abilities.moves import built_in
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Die, skill_effect
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import PIERCING
from rules.hexaldry.effects import Adjust, Gain, Stake
from rules.hexaldry.items.missiles import Shoot
from rules.hexaldry.items.tools import Skill
from rules.hexaldry.reactions.block import has_shield
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.edges import STEADIED
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Strike
from rules.hexaldry.techniques.attack import FreeAttack
from rules.hexaldry.techniques.shove import Shove

CLOSE = 4
BASH_FORCE = 2
ORDERS_CARRY = 3
VOLLEY_PIERCE = 1
WALL_DEFENCE, WALL_ATTACK = 2, 1
"""For each shield beside it."""

SHIELD_WALL = Trait("shield-wall", "Shield Wall")
SHIELD_BASH = Trait("shield-bash", "Shield Bash")
GIVE_ORDERS = Trait("give-orders", "Give Orders")
VOLLEY = Trait("volley", "Volley")


def shields_beside(fight: Fight, me: Fighter) -> int:
    """How many of its two shoulders are covered. Nobody who is down or held keeps the wall."""
    wall = [
        one
        for one in fight.near(me.at, 1)
        if one.side == me.side and has_shield(one) and not (one[c.PRONE] or one[c.GRAPPLED])
    ]
    return min(2, len(wall) - 1) if any(one is me for one in wall) else 0


@SHIELD_WALL.on(STRUCK)
def lock_shields(strike: Strike) -> None:
    if strike.arc is Arc.FRONT and (shields := shields_beside(strike.fight, strike.target)):
        block = strike.defence.check if strike.defence and strike.meets(Cue.BLOCK) else None
        for check in filter(None, (block, strike.blow.guard)):
            check.add(SHIELD_WALL, WALL_DEFENCE * shields)


@SHIELD_WALL.on(STRIKING)
def thrust_from_cover(strike: Strike) -> None:
    strike.attack.add(SHIELD_WALL, WALL_ATTACK * shields_beside(strike.fight, strike.attacker))


SpearThrow = built_in(
    Ability(
        id="spear-throw", name="Spear Throw", blow="piercing", range=CLOSE, min_range=2, uses=1
    ),
    icon="throw",
)


@SHIELD_BASH.grants
class ShieldBash(Shove, frozen=True):
    id = "shield-bash"
    name = SHIELD_BASH.name
    icon = "block"

    def unable(self, fight: Fight) -> str | None:
        return super().unable(fight) if has_shield(fight[self.actor]) else "Needs a shield"

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.add_damage("Shield", BASH_FORCE)
        strike.on_hit(lambda: [Gain(strike.target, c.OFF_BALANCE)])


def _under_orders(fight: Fight, captain: Fighter) -> list[Fighter]:
    near = fight.near(captain.at, ORDERS_CARRY)
    return [one for one in near if one.side == captain.side and one is not captain]


@GIVE_ORDERS.grants
class GiveOrders(Skill, frozen=True):
    id = "give-orders"
    name = GIVE_ORDERS.name
    group = Group.SKILL
    icon = "flag"
    motion = Motion.GESTURE
    stat = Stat.INFLUENCE
    per_turn = 1
    quick = True

    def unable(self, fight: Fight) -> str | None:
        return None if _under_orders(fight, fight[self.actor]) else "Nobody is near to hear them"

    def success(self, fight: Fight, margin: int) -> Effects:
        for one in _under_orders(fight, fight[self.actor]):
            yield Gain(one, STEADIED, max(0, skill_effect(margin) - one[STEADIED]))
            yield Adjust(one, Stake.GUARD, 1)


@VOLLEY.grants
class Volley(Shoot, frozen=True):
    """Every loaded rifle that bears fires with the first, at no cost to the others."""

    id = "volley"
    name = VOLLEY.name

    def unable(self, fight: Fight) -> str | None:
        if not any(map(GIVE_ORDERS.held_by, fight.on_side(fight[self.actor].side))):
            return "No captain stands to call it"
        return super().unable(fight)

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.blow.pierce += VOLLEY_PIERCE

    def effects(self, fight: Fight) -> Effects:
        me, target = fight[self.actor], fight[self.target]
        beside = [one for one in fight.near(target.at, 1) if one.side != me.side]
        yield self.strike(fight)
        for one in fight.on_side(me.side):
            if one is not me and VOLLEY.held_by(one):
                yield FreeAttack(Volley(one.id, target.id))
        if other := next((one for one in beside if one is not target), None):
            yield Tell(other, "is-caught-in-the-volley", Cue.HIT)
            yield Die(lambda face: [Hurt(other, face, PIERCING, me)])
