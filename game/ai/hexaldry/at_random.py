"""A legal command picked at random, without listing them all."""

from functools import lru_cache

from rules.engine.commands import Aim, Command
from rules.engine.dice import Dice
from rules.hexaldry.actions import ACTIONS, Action, why_not_at, why_not_known
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.turns import EndTurn

_ENDS_ONE_IN = 6
"""The odds of ending the turn are one in this many for each fighter that can act."""
_VARIES_ONE_IN = 3


def any_command(fight: Fight, dice: Dice) -> Command:
    """It leaves the fight as it is."""
    actors = HEXALDRY.actors(fight)
    if not dice.below(_ENDS_ONE_IN * len(actors)):
        return EndTurn()
    me = fight[actors[dice.below(len(actors))]]
    kinds = list(_affordable(ACTIONS.of(me), me.ap, me.agility, bool(me.out)))
    while kinds:
        if action := _any_use(fight, me, kinds.pop(dice.below(len(kinds))), dice):
            return action
    return EndTurn()


@lru_cache(maxsize=4096)
def _affordable(
    kinds: tuple[type[Action], ...], ap: int, agility: int, out: bool
) -> list[type[Action]]:
    """The kinds whose listed price it can pay. Late in a turn, that rules most out cheaply."""
    return [
        kind
        for kind in kinds
        if kind.when_out == out
        and kind.price.ap <= ap
        and kind.price.agility <= agility
        and kind.price.either <= ap + agility
    ]


def _any_use(fight: Fight, me: Fighter, kind: type[Action], dice: Dice) -> Action | None:
    variants = tuple(kind.variants(fight, me))
    if not variants:
        return None
    action = variants[dice.below(len(variants))] if len(variants) > 1 else variants[0]
    if why_not_known(fight, me, action):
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
        if not (why_not_known(fight, me, varied) or why_not_at(fight, varied)):
            return varied
    return action
