"""The baseline, for any ruleset: it walks to the nearest enemy and uses the default attack."""

from collections.abc import Iterator
from typing import Any

from rules.board.hexes import distance
from rules.board.paths import routes
from rules.engine.commands import Command, CommandBatch, Offer
from rules.engine.display import Token
from rules.engine.ruleset import Ruleset, State

_DEFAULT_ATTACKS = 2
"""As with a click on an enemy, only a fighter's first attacks are tried."""
_ANY_DISTANCE = 10**6


def naive_steps(rules: Ruleset[Any], state: State, actor: int) -> Iterator[Command]:
    """What a fighter might do next. The first is what it does."""
    tokens = rules.snapshot(state).tokens
    me = tokens[actor]
    foes = [one for one in tokens if one.side != me.side and not (one.out or one.hidden)]
    if me.out or not foes:
        return
    foes.sort(key=lambda foe: distance(me.at, foe.at))
    offers = rules.offers(state, actor)
    attacks = [one for one in offers if one.plain_attack]
    for foe in foes:
        for attack in attacks[:_DEFAULT_ATTACKS]:
            yield from _attack(rules, state, attack, foe)
    yield from _advance(rules, state, me, foes)


def _attack(rules: Ruleset[Any], state: State, attack: Offer, foe: Token) -> Iterator[Command]:
    """From where it stands if it can, and otherwise after the shortest walk."""
    if attack.reason or foe.id not in attack.targets:
        return
    command = attack.command.at(foe.id)
    if not rules.why_not(state, command):
        yield command
        return
    ways = rules.approaches(state, command)
    if walks := [way.route for way in ways if way.route and not way.first]:
        walk = min(walks, key=lambda route: len(route.path))
        yield CommandBatch(command.actor, commands=(walk.command, command))


def _advance(rules: Ruleset[Any], state: State, me: Token, foes: list[Token]) -> Iterator[Command]:
    if distance(me.at, foes[0].at) == 1 or not (walks := rules.routes(state, me.id)):
        return
    left = routes(state.board, [foe.at for foe in foes], _ANY_DISTANCE).cost
    nearest = min([me.at, *walks], key=lambda at: left.get(at, _ANY_DISTANCE))
    if nearest != me.at:
        yield walks[nearest].command
