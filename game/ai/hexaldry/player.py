"""A player that takes whichever command has the best forecast."""

from game.ai.players import Hint, Intent, Player
from rules.board.hexes import distance
from rules.board.paths import routes
from rules.engine.commands import Aim, Command
from rules.hexaldry import advice
from rules.hexaldry.actions import Action, why_not, why_not_now
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.effects import Stake
from rules.hexaldry.props import enemies
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.walk import Walk, walkable
from rules.hexaldry.turns import EndTurn

_WORTH: dict[str, float] = {
    Stake.GUARD: 1,
    Stake.OUT: -25,
    Stake.ADVANTAGE: 1,
    Stake.INJURY: -2,
    Stake.REACTION: 2,
}


def _value(fight: Fight, action: Action) -> float:
    side = fight[action.actor].side
    return sum(
        amount
        * (CONDITIONS[what].worth if what in CONDITIONS else _WORTH.get(what, 0))
        * (1 if fight[who].side == side else -1)
        for (who, what), amount in action.stakes(fight).items()
    )


def _legal(fight: Fight, me: Fighter) -> list[Action]:
    able = (one for one in advice.menu(fight, me) if not why_not_now(fight, one))
    return [aimed for one in able for aimed in advice.legal_targets(fight, one)]


def _best(fight: Fight, me: Fighter) -> Action | None:
    actions = [one for one in _legal(fight, me) if not one.trivial and one.aim is not Aim.HEX]
    best = max(actions, key=lambda one: _value(fight, one), default=None)
    if best and _value(fight, best) > 0.1:
        return best
    foes = [foe.at for foe in enemies(fight, me)]
    if me.out or not foes or why_not_now(fight, Walk(me.id)):
        return None
    if min(distance(me.at, at) for at in foes) <= 1:
        return None
    far = routes(fight.board, foes, 999).cost
    near = walkable(fight, me, me.ap + me.agility).cost
    to = min(near, key=lambda at: (far.get(at, 999), near[at]))
    return Walk(me.id, to) if to != me.at and not why_not(fight, Walk(me.id, to)) else None


class Computer(Player[Fight]):
    def choose(self, state: Fight) -> Command:
        actors = [state[id] for id in HEXALDRY.actors(state)]
        if self.level == "random":
            legal = [one for me in actors for one in _legal(state, me)]
            if legal and state.dice.below(4 * len(actors)):
                return legal[state.dice.below(len(legal))]
            return EndTurn()
        return next(filter(None, (_best(state, me) for me in actors)), EndTurn())

    def hint(self, state: Fight, actor: int) -> Hint:
        best = _best(state, state[actor])
        return Hint(best or EndTurn(), best.title(state) if best else "End the turn")

    def intents(self, state: Fight) -> list[Intent]:
        found = []
        for me in state.on_side(1 - state.side):
            if foes := enemies(state, me):
                prey = min(foes, key=lambda foe: distance(me.at, foe.at))
                found.append(Intent(me.id, "Attack", "punch", prey.id))
        return found
