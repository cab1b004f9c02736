"""What a fight is for, and when it is over."""

from rules.board.hexes import Hex
from rules.engine import goals
from rules.engine.commands import Group
from rules.engine.events import Ended
from rules.engine.goals import ENEMIES, HEROES, GoalKind, Named, Progress, Standing
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions.kinds import HIDDEN, PRONE
from rules.hexaldry.costs import Cost
from rules.hexaldry.motion import PutOut
from rules.hexaldry.stages import ROUND_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Out
from rules.hexaldry.techniques.recovery import can_phase, room_to_rise


def zone(fight: Fight) -> tuple[Hex, ...]:
    return fight.board.zones.get(fight.terms.goal.zone, ())


def barring_the_way(fight: Fight) -> list[Fighter]:
    """The enemies who are on their feet in the way out. While there are any, nobody leaves."""
    if fight.terms.goal.kind not in (GoalKind.ESCAPE, GoalKind.FETCH):
        return []
    there = filter(None, map(fight.occupant, zone(fight)))
    return [one for one in there if one.side == ENEMIES and not (one[PRONE] or one[HIDDEN])]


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
    return bool(_could_rise(fight, side))


def _could_rise(fight: Fight, side: int) -> list[Fighter]:
    fallen = (one for one in fight.fighters if one.side == side and can_phase(one))
    return [one for one in fallen if room_to_rise(fight, one) is not None]


def last_chance(fight: Fight) -> str:
    """Why the fight goes on although a whole side is down, if it does."""
    for side in () if fight.result else (HEROES, ENEMIES):
        if not fight.on_side(side) and (fallen := _could_rise(fight, side)):
            return f"Not over: {fallen[0].name} may still get up, once"
    return ""


def _progress(fight: Fight) -> Progress:
    return Progress(fight.round, fight.progress, escaped(fight))


def _goal_verdict(fight: Fight) -> Ended | None:
    goal = fight.terms.goal
    if goal.kind is GoalKind.PROTECT:
        ward = fight[goal.ward]
        return goals.ward_verdict(goal, fight.round, ward.name, out=bool(ward.out))
    if goal.kind is GoalKind.CATCH:
        quarry = fight[goal.ward]
        if quarry.out is Out.FLED:
            return Ended(ENEMIES, "quarry-got-away", (quarry.name,))
        if quarry.out and quarry.out is not Out.UNSEEN:
            return Ended(HEROES, "quarry-caught", (quarry.name,))
    if goal.kind is GoalKind.FETCH and fight.round >= goal.opens and not barring_the_way(fight):
        exits = zone(fight)
        if any(one.at in exits and carries_prize(fight, one) for one in fight.on_side(HEROES)):
            return Ended(HEROES, "prize-away")
    return goals.counted_verdict(goal, _progress(fight))


def verdict(fight: Fight) -> Ended | None:
    """How the fight has ended, if it has."""
    if fight.terms.goal.kind is not GoalKind.DEFEAT and (ended := _goal_verdict(fight)):
        return ended
    heroes, enemies = _still_in(fight, HEROES), _still_in(fight, ENEMIES)
    if ended := goals.last_standing(heroes=heroes, enemies=enemies):
        return ended
    if ended := goals.deadline_verdict(fight.terms.goal, fight.round):
        return ended
    if fight.round > fight.terms.round_limit:
        return Ended(None, "dawn")
    return None


def _standing(fight: Fight) -> Standing:
    goal = fight.terms.goal
    seen = [one for one in fight.fighters if not (one.out or one[HIDDEN])]
    heroes = [one for one in seen if one.side == HEROES]
    wards = (Named(one.name, one.at) for one in seen if one.id == goal.ward)
    bearers = (Named(one.name, one.at) for one in heroes if carries_prize(fight, one))
    concealed = any(one[HIDDEN] and carries_prize(fight, one) for one in fight.fighters)
    return Standing(
        _progress(fight),
        fight.terms.round_limit,
        zone(fight),
        heroes=[one.at for one in heroes],
        enemies=[one.at for one in seen if one.side == ENEMIES],
        foes_out=[bool(one.out) for one in fight.fighters if one.side == ENEMIES],
        ward=next(wards, None),
        prize=None if concealed else prize_at(fight),
        bearer=next(bearers, None),
    )


def describe(fight: Fight) -> str:
    return goals.describe(fight.terms.goal, _standing(fight))


def perils(fight: Fight) -> list[str]:
    barred = [f"{one.name} bars the way out" for one in barring_the_way(fight)[:1]]
    return barred + goals.perils(fight.terms.goal, _standing(fight))


@ROUND_START.always
def score_the_ground(fight: Fight) -> Effects:
    if fight.terms.goal.kind is GoalKind.HOLD and fight.round > 1:
        sides = [one.side for at in zone(fight) if (one := fight.occupant(at))]
        if goals.holds_the_ground(sides):
            fight.progress += 1
            fight.tell(None, "ground-scored")
    return ()


RUNNER = Trait("runner", "Runner")
"""Given to a side whose goal is to get away."""


@RUNNER.grants
class Escape(Action, frozen=True):
    id = "escape"
    name = "Escape"
    group = Group.MOVE
    icon = "flee"
    price = Cost(either=1)
    quick = True
    moves = True

    def unable(self, fight: Fight) -> str | None:
        if fight[self.actor].at not in zone(fight):
            return "Must be on a marked hex"
        if shut := goals.shut(fight.terms.goal, fight.round):
            return shut
        barring = barring_the_way(fight)
        return f"{barring[0].name} bars the way out" if barring else None

    def effects(self, fight: Fight) -> Effects:
        yield PutOut(fight[self.actor], Out.ESCAPED)
