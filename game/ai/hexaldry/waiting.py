"""What `hard` can buy for the enemy's turn: a bolster, a prepared action, a retreat."""

from collections.abc import Iterator

from msgspec import structs

from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.lookahead import holding
from game.ai.hexaldry.mind import SPARE, Mind
from game.ai.hexaldry.plans import Plan, appraise, on_credit
from game.ai.hexaldry.threats import attacks_on, harm_from, pools_of, worst_attack
from rules.board.hexes import distance
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions.kinds import BOLSTERED, PRONE
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.odds import chance_of
from rules.hexaldry.reactions.prepared import ATTACK, Prepare, Trigger
from rules.hexaldry.reactions.special import RETREAT, initiative
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import plain_attack

_BOLSTER_USES = 2
"""A bolster wears off a point at a time, so each point helps about this many Reactions."""
_COMES_CLOSE, _MAY_STAY_OFF = 0.85, 0.4
"""The chance that an enemy steps into reach, if its best attack needs that and if it does not."""


def worth_of_bolster(mind: Mind) -> float:
    """What each point spent on bolstering its Reaction would save against the nearest enemy."""
    me = mind.me
    if me.out or not me.ready or not mind.foes or not me.ap + me.agility + mind.credit:
        return SPARE
    attacks = attacks_on(mind.foes[0], me.at)
    attack, harm = worst_attack(mind, mind.foes[0]) if attacks else (None, 0)
    if not attack:
        return SPARE
    with holding(me, BOLSTERED.id, 1):
        bolstered = harm_from(mind, attack, ripostes=False)
    saved = (harm - bolstered) * min(attacks, _BOLSTER_USES)
    # Closing the turn restores Guard first, so a point is never put above that.
    return max(SPARE, min(saved, mind.guard_worth(me)))


def plans(mind: Mind, menu: list[Action]) -> Iterator[Plan]:
    """Holding a blow ready for an enemy who is out of reach now, but is coming."""
    fight, me = mind.fight, mind.me
    prepare = next((one for one in menu if isinstance(one, Prepare)), None)
    if not prepare or not mind.foes or not attacks_on(foe := mind.foes[0], me.at):
        return
    blow, theirs = plain_attack(me, foe.id), worst_attack(mind, foe)[0]
    if not theirs or blow.unable(fight) or distance(me.at, foe.at) <= blow.reach(fight):
        return
    prepare = structs.replace(prepare, trigger=Trigger.APPROACHED.value, response=ATTACK)
    here = Spot(me.at, 0)
    if plan := appraise(mind, here, prepare) or on_credit(mind, here, prepare):
        with holding(foe, PRONE.id, -1):
            worth = mind.value(blow.stakes(fight))
        comes = _COMES_CLOSE if theirs.reach(fight) <= blow.reach(fight) else _MAY_STAY_OFF
        plan.value = comes * worth - plan.bought * mind.worth[Stake.FOCUS]
        plan.why = "an attack for when they step in"
        yield plan


def escaped_share(mind: Mind, attacks: list[Attack]) -> float:
    """How much of an enemy's turn Fall Back would waste. A longer reach never sets it off."""
    fight, me, foe = mind.fight, mind.me, mind.fight[attacks[0].actor]
    before = attacks_on(foe, me.at, 1)
    if not before or fight.holders_of(me) or any(one.reach(fight) > 1 for one in attacks):
        return 0
    (ap, agility), gap = pools_of(foe), distance(me.at, foe.at)
    # Next to me already, it loses the attack that it declares.
    ap -= MAJOR.ap * (gap == 1) + max(0, gap - 1 + RETREAT - agility)
    bolster = min(BOLSTERED.max_stacks, me[BOLSTERED] + me.ap + me.agility)
    check = initiative(fight, me, foe, bolster=bolster)
    return chance_of(check.odds) * (1 - max(0, ap) // MAJOR.ap / before)
