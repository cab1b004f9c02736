"""Whether an action is allowed, and if not, why."""

from msgspec import structs

from rules.brokenworld.actions import ACTIONS, FORBID, Action
from rules.brokenworld.conditions import stopped
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Group


def why_not_now(fight: Fight, action: Action) -> str | None:
    """Why an action cannot be done, whatever its target and options."""
    if fight.result:
        return "The fight is over"
    if not 0 <= action.actor < len(fight.fighters):
        return "There is no such fighter"
    me = fight[action.actor]
    if me.side != fight.side or fight.gm:
        return "It is the other side's turn"
    if me.out:
        return f"{me.name} is {me.out}"
    if type(action) not in ACTIONS.of(me):
        return f"{me.name} does not know how"
    if action.group is not Group.REACTION and (condition := stopped(me)):
        return condition.name
    if me.acted and action.uses_move(fight):
        return "One move a turn"
    return _exhausted(fight, action, me) or action.unable(fight) or _forbidden(fight, action)


def _exhausted(fight: Fight, action: Action, me: Fighter) -> str | None:
    entry = action.entry
    if action.per_turn and me.this_turn.get(entry, 0) >= action.per_turn:
        return "Not again this turn"
    if action.per_fight and me.this_fight.get(entry, 0) >= action.per_fight:
        return "Not again this fight"
    if (limit := action.rest_limit(fight)) and me.used.get(entry, 0) >= limit:
        return "Not again until a rest"
    return "Needs a power die" if action.power > me.power else None


def _forbidden(fight: Fight, action: Action) -> str | None:
    for hook in FORBID.of(fight[action.actor]):
        if reason := hook(fight, action):
            return reason
    return None


def why_not_at(fight: Fight, action: Action) -> str | None:
    """Why an action that passes `why_not_now` cannot be done at its target, as it is set."""
    if reason := action.no_such_target(fight.board, fight.fighters):
        return reason
    action = action if action.aimed else action.at(action.target)
    if reason := action.bad_target(fight) or _forbidden(fight, action):
        return reason
    options = {option.key: option for option in action.options(fight)}
    for option in options.values():
        if all(option.value != value for value, _ in option.choices):
            return f"{option.name} cannot be {option.value}"
    if action.power_cost() + bool(action.channel) > fight[action.actor].power:
        return "Not enough power dice"
    chosen = [key for key, _ in action.extras] + ["channel"] * bool(action.channel)
    return None if all(key in options for key in chosen) else "That choice is not on offer"


def why_not(fight: Fight, action: Action) -> str | None:
    unaimed = structs.replace(action, aimed=False)
    return why_not_now(fight, unaimed) or why_not_at(fight, action)
