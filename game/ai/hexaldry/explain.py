"""Putting the computer's thinking into words: a hint, and its reason."""

from game.ai.hexaldry.mind import Mind
from game.ai.hexaldry.plans import Plan, having_bought, standing_at
from game.ai.hexaldry.second_look import Blow, better_blow
from game.ai.players import Hint
from rules.board.facing import Arc, arc_of
from rules.engine.commands import Aim, Option
from rules.engine.forecast import Forecast, percent
from rules.hexaldry import forecasts
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.effects import Stake, stake_name
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.state import Fight
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.recovery import GuardUp
from rules.hexaldry.techniques.walk import Face, Walk
from rules.hexaldry.turns import EndTurn

_SETS_UP = 0.3
_ARCS = {Arc.FRONT: "Step in", Arc.FLANK: "Get on the flank", Arc.BACK: "Get behind"}
_MAX_OPTIONS = 3


def hint_for(mind: Mind, plan: Plan) -> Hint:
    fight, action, spot = mind.fight, plan.action, plan.spot
    with having_bought(mind.me, plan.bought), standing_at(mind, spot):
        what = _name(fight, action)
        forecast = Forecast() if isinstance(action, Walk) else forecasts.forecast(fight, action)
    if (
        isinstance(action, Attack)
        and forecast.chances
        and (better := better_blow(fight, action, forecast, plan.bought))
    ):
        return _hint_for_blow(fight, better)
    if spot.steps:
        arc = arc_of(spot.foe.at, spot.foe.facing, spot.at) if spot.foe else Arc.FRONT
        what = f"{_ARCS[arc]}, then {what}"
    if plan.bought:
        what = f"Spend Focus, then {what}"
    if plan.times > 1:
        what += f" {plan.times} times"
    if plan.why:
        return Hint(plan.batch(), f"{what} {plan.why}.")
    return Hint(plan.batch(), f"{what}: {_odds(forecast)}{_reason(mind, plan)}.")


def _hint_for_blow(fight: Fight, blow: Blow) -> Hint:
    what, target = _name(fight, blow.attack), fight[blow.attack.target]
    if blow.way.route:
        what = f"{_ARCS[arc_of(target.at, target.facing, blow.way.at)]}, then {what}"
    if blow.way.first:
        what = f"Spend Focus, then {what}"
    return Hint(blow.command, f"{what}: {_odds(blow.way.forecast)}the best odds for that blow.")


def _odds(forecast: Forecast) -> str:
    """As the card for its target gives them, ready to be followed by a reason."""
    if not forecast.chances:
        return ""
    hoped = forecast.headline
    return f"{forecast.purpose or f'{percent(hoped.chance)} {hoped.label}'}, "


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
        return f"to bring {who.name} back" if amount < 0 else "to thin their numbers"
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
