"""One-trick plans against `hard`, in mirror duels. None should win more than 25%.

Run: python -m tests.benchmarks.tricks [--games 140] [--jobs N] [--plans punch kick ...]

Every plan gets up when it is down, restores Guard with Agility that it has no use for, and faces
the enemy. One that kicks punches instead when its Style forbids kicks.
"""

from game.ai.hexaldry.player import Computer
from rules.board.hexes import direction_to, distance
from rules.engine.commands import Aim, Group
from rules.hexaldry import queries
from rules.hexaldry.actions import why_not, why_not_now
from rules.hexaldry.props import enemies
from rules.hexaldry.reactions.ready import BolsterReaction, Ready
from rules.hexaldry.sheet import Stat
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import GuardUp, PhaseTwo, SpendFocus
from rules.hexaldry.techniques.walk import Face, StandUp, Walk, walkable
from rules.hexaldry.turns import EndTurn
from tests.benchmarks.arena import arguments, cost, mirrors, rate, wins_of_first


def deliver(fight, me, action):
    """The action, or else the walk that brings it nearest."""
    if why_not_now(fight, action) or me.ap < action.price.ap:
        return
    yield action
    there, reach = fight[action.target].at, action.reach(fight)
    if distance(me.at, there) > reach:
        steps = walkable(fight, me, me.ap + me.agility).cost
        yield Walk(me.id, min(steps, key=lambda at: (max(reach, distance(at, there)), steps[at])))


def punch(fight, me, foe):
    yield from deliver(fight, me, Punch(me.id, foe.id))


def kick(fight, me, foe):
    blow = Kick(me.id, foe.id)
    yield from punch(fight, me, foe) if why_not_now(fight, blow) else deliver(fight, me, blow)


def turtle(fight, me, foe):
    if me.reaction.kind != "parry":
        yield Ready(me.id, kind="parry")
    yield BolsterReaction(me.id, ap_first=True)
    yield Punch(me.id, foe.id)


def kite(fight, me, foe):
    if not me.last:
        yield Kick(me.id, foe.id)
        yield Punch(me.id, foe.id)
    steps = walkable(fight, me, me.ap + me.agility).cost
    yield Walk(me.id, max(steps, key=lambda at: (distance(at, foe.at), -steps[at])))


def influence(fight, me, foe):
    skills = (one for one in queries.menu(fight, me) if one.group is Group.SKILL)
    hostile = [one for one in skills if one.aim is Aim.FIGHTER and not one.friendly]
    hostile = [one for one in hostile if getattr(one, "stat", None) is Stat.INFLUENCE]
    for action in sorted(hostile, key=lambda one: me.this_turn.get(one.id, 0)):
        yield from deliver(fight, me, action.at(foe.id))


def focus(fight, me, foe):
    yield SpendFocus(me.id)
    yield from punch(fight, me, foe)


PLANS = {plan.__name__: plan for plan in (punch, kick, turtle, kite, influence, focus)}


class OneTrick(Computer):
    def __init__(self, plan):
        super().__init__("normal")
        self.plan = plan

    def choose(self, fight):
        if fight.urges:
            return super().choose(fight)
        legal = (one for one in self.wishes(fight) if not why_not(fight, one))
        return next(legal, EndTurn())

    def wishes(self, fight):
        me = fight[fight.side]
        if me.out:
            yield from PhaseTwo.variants(fight, me)
            return
        yield StandUp(me.id)
        for foe in enemies(fight, me):
            yield from PLANS[self.plan](fight, me, foe)
            if me.facing != (facing := direction_to(me.at, foe.at)):
                yield Face(me.id, facing)
        yield GuardUp(me.id)


def main():
    args = arguments(__doc__, 140, plans=list(PLANS))
    for plan in args.plans:
        results = mirrors(OneTrick(plan), "hard", args.games, args.seed, args.jobs)
        print(
            f"{plan:10} wins {rate(wins_of_first(results), args.games)} ({cost(results)})",
            flush=True,
        )


if __name__ == "__main__":
    main()
