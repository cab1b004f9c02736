"""A legal command picked by lot, without listing them all. Any of them can come up."""

from rules.engine.commands import Aim, Command
from rules.engine.dice import Dice
from rules.hexaldry.actions import Action, why_not_at, why_not_now
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.stages import ACTIONS
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.turns import EndTurn

_ENDS_ONE_IN = 6
"""For each fighter that can act."""
_TRIES = 40
_VARIES_ONE_IN = 3


def any_command(fight: Fight, dice: Dice) -> Command:
    """It leaves the fight as it is."""
    actors = HEXALDRY.actors(fight)
    if dice.below(_ENDS_ONE_IN * len(actors)):
        for _ in range(_TRIES):
            if action := _any_action(fight, fight[actors[dice.below(len(actors))]], dice):
                return action
    return EndTurn()


def _any_action(fight: Fight, me: Fighter, dice: Dice) -> Action | None:
    kinds = ACTIONS.of(me)
    kind = kinds[dice.below(len(kinds))]
    if kind.when_out != bool(me.out) or kind.price.ap > me.ap:
        return None
    variants = tuple(kind.variants(fight, me))
    if not variants:
        return None
    action = variants[dice.below(len(variants))] if len(variants) > 1 else variants[0]
    if why_not_now(fight, action):
        return None
    if kind.aim is not Aim.NOTHING:
        targets = tuple(action.candidates(fight))
        if not targets:
            return None
        action = action.at(targets[dice.below(len(targets))])
    if why_not_at(fight, action):
        return None
    if not dice.below(_VARIES_ONE_IN) and (options := action.options(fight)):
        option = options[dice.below(len(options))]
        varied = action.choose(option.key, option.choices[dice.below(len(option.choices))][0])
        if not (why_not_now(fight, varied) or why_not_at(fight, varied)):
            return varied
    return action
