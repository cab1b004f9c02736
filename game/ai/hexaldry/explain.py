"""Putting the computer's thinking into words: a hint, and what each enemy is set to do."""

from game.ai.hexaldry.characters import role_of
from game.ai.hexaldry.ground import Ground
from game.ai.hexaldry.levels import Level
from game.ai.hexaldry.mind import Mind
from game.ai.hexaldry.plans import Plan, having_bought, standing_at
from game.ai.hexaldry.threats import blows_of
from game.ai.players import Hint, Intent
from rules.board.facing import Arc, arc_of
from rules.engine.commands import Aim, Option
from rules.hexaldry import queries
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions.kinds import PANIC, ROUTED, STAGGER
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake, stake_name
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.recovery import GuardUp
from rules.hexaldry.techniques.walk import Face, Walk
from rules.hexaldry.turns import EndTurn

_GLANCE = Level(foes=2, spots=1, notices=0, tunes=0, tweaks=0)
_SETS_UP = 0.3
_ARCS = {Arc.FRONT: "Step in", Arc.FLANK: "Get on the flank", Arc.BACK: "Get behind"}
_MAX_OPTIONS = 3


def hint_for(mind: Mind, plan: Plan) -> Hint:
    fight, action, spot = mind.fight, plan.action, plan.spot
    with having_bought(mind.me, plan.bought), standing_at(mind, spot):
        what = _name(fight, action)
        chances = () if isinstance(action, Walk) else queries.forecast(fight, action).chances
    if spot.steps:
        arc = arc_of(spot.foe.at, spot.foe.facing, spot.at) if spot.foe else Arc.FRONT
        what = f"{_ARCS[arc]}, then {what}"
    if plan.bought:
        what = f"Spend Focus, then {what}"
    if plan.times > 1:
        what += f" {plan.times} times"
    if plan.why:
        return Hint(next(plan.commands()), f"{what} {plan.why}.")
    odds = f"{chances[-1].chance:.0%} {chances[-1].label}, " if chances else ""
    return Hint(next(plan.commands()), f"{what}: {odds}{_reason(mind, plan)}.")


def _name(fight: Fight, action: Action) -> str:
    name = action.title(fight)
    if action.aim is Aim.FIGHTER:
        name += f" {fight[action.target].name}"
    chosen = [
        option.name if _is_switch(action, option) else f"{option.name} {label.partition(' (')[0]}"
        for option in action.options(fight)
        for value, label in option.choices[1:]
        if value == option.value
    ]
    return f"{name} ({', '.join(chosen[:_MAX_OPTIONS])})" if chosen else name


def _is_switch(action: Action, option: Option) -> bool:
    """Whether it is a rider that is only on or off, so that its name says everything."""
    return (
        isinstance(action, Attack) and bool(action.level(option.key)) and len(option.choices) == 2
    )


def _reason(mind: Mind, plan: Plan) -> str:
    if plan.ap > mind.me.ap:
        return "to pay for another attack"
    gains = {key: n * mind.worth[key[1]] * mind.care(key[0]) for key, n in plan.stakes.items()}
    if not gains or plan.opening > max(_SETS_UP, *gains.values()):
        return "to set up the next blow"
    id, what = max(gains, key=gains.__getitem__)
    amount, who = plan.stakes[id, what], mind.fight[id]
    if what == Stake.OUT:
        return f"to bring {who.name} back" if amount < 0 else "to finish them"
    if what == Stake.ADVANTAGE:
        return "to gain the upper hand"
    condition, name = CONDITIONS.get(what), stake_name(what)
    if who.side != mind.me.side:
        if amount < 0:
            return f"to wear down their {name}"
        return (
            f"to leave them {name}"
            if condition and condition.max_stacks == 1
            else f"to inflict {name}"
        )
    if who is mind.me:
        return f"to gain {name}" if amount > 0 else f"to be rid of {name}"
    return f"to give them {name}" if amount > 0 else f"to rid them of {name}"


def closing_hint(fight: Fight, steps: list[Action], facing: int) -> Hint:
    """`facing` is the way that the fighter faces now."""
    for step in steps:
        if isinstance(step, Walk):
            return Hint(step, "Step away, so that their reply costs them more.")
        if isinstance(step, GuardUp):
            return Hint(step, "Guard up: Agility left over is lost, and Guard stops blows.")
        if isinstance(step, Ready):
            return Hint(step, f"Set {step.title(fight)}: it does best against their likely blows.")
        if not isinstance(step, Face):
            return Hint(step, f"{step.title(fight)}: the points left have no better use.")
        if step.target != facing:
            return Hint(step, "Turn, to keep the enemy in front.")
    return Hint(EndTurn(), "Nothing more is worth doing with this fighter.")


def intent_of(fight: Fight, me: Fighter) -> Intent | None:
    """A glance: one walk and one forecast. It changes the fighter, so give it a copy."""
    if me[ROUTED] or me[PANIC]:
        return Intent(me.id, "Flee", "flee")
    fight.side, fight.urges = me.side, ()
    me.ap, me.agility = me.sheet.ap, max(0, me.sheet.agility - me[STAGGER])
    me.began_at, me.this_turn = me.at, {}
    mind = Mind(fight, me, _GLANCE, role_of(me))
    if not mind.foes or not (me.ap or me.agility):
        return None
    if mind.beaten:
        return Intent(me.id, "Fall back", "flee")
    ground = Ground(mind)
    blows = blows_of(fight, me, mind.foes[0])
    reach = max((blow.reach(fight) for blow in blows), default=0)
    for spot in ground.spots(reach, MAJOR.ap) if blows else ():
        assert spot.foe
        with standing_at(mind, spot):
            aimed = (blow.at(spot.foe.id) for blow in blows)
            usable = [blow for blow in aimed if not blow.why_not_target(fight)]
            if not usable:
                continue
            blow = usable[0]
            if len(usable) > 1:
                blow = max(usable, key=lambda one: mind.value(one.stakes(fight)))
            hit = blow.strike(fight).forecast(fight).chances[-1].chance
        detail = f"{blow.title(fight)}, {hit:.0%} to hit"
        return Intent(
            me.id, "Attack", blow.icon, spot.foe.id, spot.at if spot.steps else None, detail
        )
    if not ground.pull or me.at in ground.errand:
        return Intent(me.id, "Hold", "block")
    return Intent(me.id, "Advance", "move", None if ground.errand else mind.foes[0].id)
