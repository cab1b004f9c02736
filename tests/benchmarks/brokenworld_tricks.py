"""One-note strategies for Broken World's benchmarks. Each has the computer run the GM's phase."""

from game.ai.brokenworld.player import Computer
from game.ai.brokenworld.values import Outlook
from game.ai.naive import naive_steps
from rules.board.hexes import distance
from rules.brokenworld import goals
from rules.brokenworld.basic.handling import PickUp
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.ruleset import BROKEN_WORLD as RULES
from rules.brokenworld.turns import EndTurn, heroes_of
from rules.engine.commands import CommandBatch


class Rush(Computer):
    """Runs for the goal and lifts the prize. It strikes only when it can get no nearer."""

    def __init__(self):
        super().__init__("normal")

    def choose(self, fight):
        heroes = [] if fight.gm else heroes_of(fight, fight.side)
        steps = (step for me in heroes for step in self.steps(fight, me))
        return next(steps, EndTurn())

    def steps(self, fight, me):
        lift = PickUp(me.id, item=fight.terms.goal.item)
        yield from (one for one in (goals.Escape(me.id), lift) if not RULES.why_not(fight, one))
        if Outlook(fight, me.side).wanted(me):
            pull = Outlook(fight, me.side).pull(me)
            best = max([me.at, *RULES.routes(fight, me.id)], key=lambda at: pull.get(at, -999))
            if best != me.at:
                yield Walk(me.id, best)
            moves = naive_steps(RULES, fight, me.id)
            yield from (one for one in moves if not isinstance(one, Walk | CommandBatch))
        else:
            yield from naive_steps(RULES, fight, me.id)


class HitAndRun(Computer):
    """Fights at `normal` until it has the greater share of Health, and then keeps away."""

    def __init__(self):
        super().__init__("normal")

    def choose(self, fight):
        if fight.gm or goals.strength(fight, fight.side) <= goals.strength(fight, 1 - fight.side):
            return super().choose(fight)
        me = heroes_of(fight, fight.side)[0]
        rival = fight.enemies(me)[0]
        far = max([me.at, *RULES.routes(fight, me.id)], key=lambda at: distance(at, rival.at))
        return EndTurn() if far == me.at else Walk(me.id, far)
