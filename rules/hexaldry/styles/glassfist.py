"""Kalcmiri Glassfist: Guard is a currency, bought by standing still and spent on sharp angles."""

from rules.engine.commands import Group
from rules.hexaldry import damage
from rules.hexaldry.actions import Action
from rules.hexaldry.checks import MAX_CRIT
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.improvise import DAMAGE_TYPE
from rules.hexaldry.techniques.riders import on_attacks, on_blows, rider

GUARD_PER_AGILITY = 2
BURST_GUARD, BURST_AP = 6, 3

JAGGED_EDGE = Trait("jagged-edge", "Jagged Edge")
HAIRLINE_FRACTURE = Trait("hairline-fracture", "Hairline Fracture")
CRYSTALIZE = Trait("crystalize", "Crystalize")
SHARP_EDGE = Trait("sharp-edge", "Sharp Edge")

GLASSFIST = Style(
    "kalcmiri-glassfist",
    "Kalcmiri Glassfist",
    12,
    base=[JAGGED_EDGE, HAIRLINE_FRACTURE, CRYSTALIZE, SHARP_EDGE],
    advanced=[],
)

EDGE = Condition("edge", "Edge", worth=0.1, icon="edge", max_stacks=6)
_RATINGS = [f"+{n} critical, for {n} Guard" for n in range(1, MAX_CRIT + 1)]


@rider(JAGGED_EDGE, on_attacks(labels=_RATINGS), cost=lambda level: Cost(guard=level), amounts=True)
def jagged_edge(strike: Strike, level: int) -> None:
    if strike.index == 0:
        strike.attack.crit += level


@JAGGED_EDGE.grants
class JaggedBurst(Action, frozen=True):
    id = "jagged-burst"
    name = "Jagged Burst"
    group = Group.STYLE
    icon = "edge"
    price = Cost(guard=BURST_GUARD)
    per_turn = 1

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.AP, BURST_AP)


@rider(HAIRLINE_FRACTURE, on_blows(), family=DAMAGE_TYPE)
def hairline_fracture(strike: Strike, level: int) -> None:
    strike.blow.kind = damage.FRACTURE


@CRYSTALIZE.grants
class Crystalize(Action, frozen=True):
    id = "crystalize"
    name = CRYSTALIZE.name
    group = Group.STYLE
    icon = "stance"
    stance = True
    quick = True

    def base_cost(self, fight: Fight) -> Cost:
        return Cost(agility=max(1, fight[self.actor].agility))

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Adjust(me, Stake.GUARD, GUARD_PER_AGILITY * me.agility, over=True)


@SHARP_EDGE.grants
class SharpEdge(Action, frozen=True):
    id = "sharp-edge"
    name = SHARP_EDGE.name
    group = Group.STYLE
    icon = "edge"
    price = Cost(agility=1)

    def unable(self, fight: Fight) -> str | None:
        return "A die has no higher face" if fight[self.actor][EDGE] >= EDGE.max_stacks else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], EDGE)


@EDGE.on(STRIKING)
def keen_edge(strike: Strike) -> None:
    def blunt(landing: StrikeResult) -> Effects:
        if landing.harm and not landing.critical:
            yield clear(strike.attacker, EDGE)

    if strike.bare:
        strike.type_on_face = strike.attacker[EDGE], damage.SHARP
        strike.then(blunt)
