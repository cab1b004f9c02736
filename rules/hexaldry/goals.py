"""What a fight is for, and when it is over."""

from rules.board.hexes import Hex
from rules.engine.commands import Group
from rules.engine.events import Ended
from rules.hexaldry.actions import Action
from rules.hexaldry.costs import Cost
from rules.hexaldry.motion import PutOut
from rules.hexaldry.stages import ROUND_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, GoalKind, Out
from rules.hexaldry.techniques.recovery import can_phase, room_to_rise

HEROES, ENEMIES = 0, 1


def zone(fight: Fight) -> tuple[Hex, ...]:
    return fight.board.zones.get(fight.terms.goal.zone, ())


def carries_prize(fight: Fight, who: Fighter) -> bool:
    return any(carried.item.id == fight.terms.goal.item for carried in who.items)


def prize_at(fight: Fight) -> Hex | None:
    """Where the thing to fetch is now."""
    wanted = fight.terms.goal.item
    lying = (at for at, items in fight.floor.items() if any(item.id == wanted for item in items))
    held = (one.at for one in fight.fighters if not one.gone and carries_prize(fight, one))
    return next(lying, next(held, None))


def escaped(fight: Fight) -> int:
    return sum(one.out is Out.ESCAPED for one in fight.fighters)


def _still_in(fight: Fight, side: int) -> bool:
    for one in fight.fighters:
        if one.side == side and (not one.out or one.out is Out.UNSEEN):
            return True
    fallen = (one for one in fight.fighters if one.side == side)
    return any(can_phase(one) and room_to_rise(fight, one) is not None for one in fallen)


def _goal_verdict(fight: Fight) -> Ended | None:
    goal = fight.terms.goal
    if goal.kind is GoalKind.HOLD and fight.progress >= goal.count:
        return Ended(HEROES, "The ground is held")
    if goal.kind is GoalKind.ESCAPE and escaped(fight) >= goal.count:
        return Ended(HEROES, "They got away")
    if goal.kind is GoalKind.PROTECT:
        ward = fight[goal.ward]
        if ward.out:
            return Ended(ENEMIES, f"{ward.name} is {ward.out}")
        if fight.round > goal.count:
            return Ended(HEROES, f"{ward.name} is safe")
    if goal.kind is GoalKind.CATCH:
        quarry = fight[goal.ward]
        if quarry.out is Out.FLED:
            return Ended(ENEMIES, f"{quarry.name} got away")
        if quarry.out and quarry.out is not Out.UNSEEN:
            return Ended(HEROES, f"{quarry.name} is caught")
    if goal.kind is GoalKind.FETCH:
        exits = zone(fight)
        if any(one.at in exits and carries_prize(fight, one) for one in fight.on_side(HEROES)):
            return Ended(HEROES, "The prize is away")
    return None


def verdict(fight: Fight) -> Ended | None:
    """How the fight has ended, if it has."""
    if fight.terms.goal.kind is not GoalKind.DEFEAT and (ended := _goal_verdict(fight)):
        return ended
    heroes, enemies = _still_in(fight, HEROES), _still_in(fight, ENEMIES)
    if not (heroes and enemies):
        if heroes or enemies:
            return Ended(HEROES if heroes else ENEMIES, "Nobody is left standing against them")
        return Ended(None, "Nobody is left standing")
    if fight.round > fight.terms.round_limit:
        return Ended(None, "Dawn breaks up the fight")
    return None


def describe(fight: Fight) -> str:
    goal = fight.terms.goal
    if goal.kind is GoalKind.HOLD:
        return f"{goal.text}: {fight.progress} of {goal.count} rounds"
    if goal.kind is GoalKind.ESCAPE:
        return f"{goal.text}: {escaped(fight)} of {goal.count} out"
    if goal.kind is GoalKind.PROTECT:
        return f"{goal.text}: round {min(fight.round, goal.count)} of {goal.count}"
    foes = [one for one in fight.fighters if one.side == ENEMIES]
    if goal.kind in (GoalKind.FETCH, GoalKind.CATCH) or len(foes) == 1:
        return goal.text
    return f"{goal.text}: {sum(bool(one.out) for one in foes)} of {len(foes)} down"


@ROUND_START.always
def score_the_ground(fight: Fight) -> Effects:
    """A round counts when it ends with more Masks than enemies on the ground."""
    if fight.terms.goal.kind is GoalKind.HOLD and fight.round > 1:
        sides = [one.side for at in zone(fight) if (one := fight.occupant(at))]
        if sides.count(HEROES) > sides.count(ENEMIES):
            fight.progress += 1
            fight.tell(None, "The ground is held for another round")
    return ()


RUNNER = Trait("Runner")
"""Given to a side whose goal is to get away."""


@RUNNER.grants
class Escape(Action, frozen=True):
    name = "Escape"
    group = Group.MOVE
    icon = "flee"
    price = Cost(either=1)
    quick = True
    moves = True

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].at in zone(fight) else "Must be on a marked hex"

    def effects(self, fight: Fight) -> Effects:
        yield PutOut(fight[self.actor], Out.ESCAPED)
