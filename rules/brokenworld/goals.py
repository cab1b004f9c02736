"""What a fight is for, and when it is over."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import Hex
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.conditions import HARMLESS
from rules.brokenworld.motion import PutOut
from rules.brokenworld.records import HERO
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Out, Tracker
from rules.brokenworld.trackers import CLIMAX, GAVE_GROUND
from rules.engine import goals
from rules.engine.commands import Group
from rules.engine.events import Ended
from rules.engine.goals import ENEMIES, HEROES, NOBODY, GoalKind, Named, Standing

GOAL_KINDS = tuple(kind for kind in GoalKind if kind is not GoalKind.CATCH)
"""Those that Broken World can score."""


def zone(fight: Fight) -> tuple[Hex, ...]:
    return fight.board.zones.get(fight.terms.goal.zone, ())


def prize_at(fight: Fight) -> Hex | None:
    wanted = fight.terms.goal.item
    lying = (at for at, ids in fight.floor.items() if wanted in ids)
    return next(lying, next((one.at for one in fight.standing() if wanted in one.gear), None))


def lying_prize(fight: Fight) -> Hex | None:
    """Where the thing to be fetched is, until someone lifts it."""
    goal = fight.terms.goal
    lying = (at for at, ids in fight.floor.items() if goal.item in ids)
    return next(lying, None) if goal.kind is GoalKind.FETCH else None


def bound_for_zone(fight: Fight) -> bool:
    """Whether reaching the marked hexes is all that is left for the heroes to do."""
    kind = fight.terms.goal.kind
    return kind is GoalKind.ESCAPE or (kind is GoalKind.FETCH and lying_prize(fight) is None)


def escaped(fight: Fight) -> int:
    return sum(one.out is Out.ESCAPED for one in fight.fighters)


def principals(fight: Fight, side: int) -> list[Fighter]:
    """Those who must all be out for a side to lose: not its summons or bystanders."""
    team = (one for one in fight.fighters if one.side == side)
    return [one for one in team if one.master == NOBODY and not one[HARMLESS]]


def _progress(fight: Fight) -> goals.Progress:
    return goals.Progress(fight.round, fight.progress, escaped(fight))


def _goal_verdict(fight: Fight) -> Ended | None:
    goal = fight.terms.goal
    if goal.kind is GoalKind.PROTECT:
        ward = fight[goal.ward]
        return goals.ward_verdict(goal, fight.round, ward.name, out=bool(ward.out))
    if goal.kind is GoalKind.FETCH and fight.round >= goal.opens:
        bearers = (one for one in principals(fight, HEROES) if goal.item in one.gear)
        if any(one.at in zone(fight) for one in bearers):
            return Ended(HEROES, "prize-away")
    return goals.counted_verdict(goal, _progress(fight))


def strength(fight: Fight, side: int) -> float:
    """The share of its Health that a side has left."""
    team = principals(fight, side)
    whole = sum(one.most_stamina + one.most_wounds for one in team)
    return sum(one.health for one in team if not one.out) / max(1, whole)


def _ground_given(fight: Fight, side: int) -> int:
    return sum(one[GAVE_GROUND] for one in principals(fight, side))


def _climax_verdict(fight: Fight) -> Ended | None:
    """An objective decides it. Failing that, whoever fled less wins, or else is less hurt.

    A tie is sudden death: the fight goes on until it is broken.
    """
    kind = fight.terms.goal.kind
    if kind is not GoalKind.DEFEAT:
        return Ended(HEROES if kind is GoalKind.PROTECT else ENEMIES, "climax-passed")

    fled = [_ground_given(fight, side) for side in (HEROES, ENEMIES)]
    if fled[HEROES] != fled[ENEMIES]:
        return Ended(fled.index(min(fled)), "climax-stood-ground")
    ours, theirs = strength(fight, HEROES), strength(fight, ENEMIES)
    if ours == theirs:
        return None
    return Ended(HEROES if ours > theirs else ENEMIES, "climax-won")


def verdict(fight: Fight) -> Ended | None:
    """How the fight has ended, if it has."""
    if ended := _goal_verdict(fight):
        return ended
    heroes, enemies = (any(not one.out for one in principals(fight, n)) for n in (HEROES, ENEMIES))
    if not (heroes or enemies) and fight.terms.tracker is Tracker.DUEL and not fight.gm:
        return Ended(fight.side, "first-blow-decides")
    if ended := goals.last_standing(heroes=heroes, enemies=enemies):
        return ended
    if ended := goals.deadline_verdict(fight.terms.goal, fight.round):
        return ended
    if fight.terms.tracker and fight.segment > CLIMAX and (ended := _climax_verdict(fight)):
        return ended
    return Ended(None, "dawn") if fight.round > fight.terms.round_limit else None


def _standing(fight: Fight) -> Standing:
    goal, standing = fight.terms.goal, fight.standing()
    heroes = [one for one in principals(fight, HEROES) if not one.out]
    return Standing(
        _progress(fight),
        fight.terms.round_limit,
        zone(fight),
        heroes=[one.at for one in heroes],
        enemies=[one.at for one in standing if one.side == ENEMIES],
        foes_out=[bool(one.out) for one in principals(fight, ENEMIES)],
        ward=next((Named(one.name, one.at) for one in standing if one.id == goal.ward), None),
        prize=prize_at(fight),
        bearer=next((Named(one.name, one.at) for one in heroes if goal.item in one.gear), None),
    )


def describe(fight: Fight) -> str:
    """With a tracker, a fight to beat the enemy may go to whoever has more Health left."""
    line = goals.describe(fight.terms.goal, _standing(fight))
    if not (fight.terms.tracker and fight.terms.goal.kind is GoalKind.DEFEAT):
        return line
    ours, theirs = (f"{strength(fight, side):.0%}" for side in (HEROES, ENEMIES))
    match principals(fight, HEROES), principals(fight, ENEMIES):
        case [first], [second]:
            return f"Health: {first.name} {ours}, {second.name} {theirs}"
    return f"{line}; Health {ours} to {theirs}"


def perils(fight: Fight) -> list[str]:
    found, kind = goals.perils(fight.terms.goal, _standing(fight)), fight.terms.goal.kind
    if fight.terms.tracker and kind is not GoalKind.PROTECT:
        left = CLIMAX + 1 - fight.segment
        # A duellist's move can bring the Climax nearer.
        by = "within" if fight.terms.tracker is Tracker.DUEL and left > 2 else "in"
        when = f"{by} {left} rounds" if left > 1 else "after this round"
        fled = [_ground_given(fight, side) for side in (HEROES, ENEMIES)]
        if kind is not GoalKind.DEFEAT:
            found.append(f"Lost {when}")
        elif left < 1:
            found.append("Sudden death: the first to pull ahead wins")
        elif fled[HEROES] == fled[ENEMIES]:
            found.append(f"Most Health wins {when}")
        else:
            runner = principals(fight, fled.index(max(fled)))[0]
            found.append(f"{runner.name} gave ground, and loses {when}")
    return found


def score_the_ground(fight: Fight) -> None:
    sides = (one.side for at in zone(fight) if (one := fight.occupant(at)))
    if fight.terms.goal.kind is GoalKind.HOLD and goals.holds_the_ground(sides):
        fight.progress += 1
        fight.tell(None, "ground-scored")


@granted_by(HERO)
class Escape(Action, frozen=True):
    id = "escape"
    name = "Escape"
    group = Group.MOVE
    icon = "flee"
    free = True
    quick = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        wanted = fight.terms.goal.kind is GoalKind.ESCAPE and me.side == HEROES
        return [cls(me.id)] if wanted else []

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not self.variants(fight, me) or me.at not in zone(fight):
            return "Must be on a marked hex"
        if shut := goals.shut(fight.terms.goal, fight.round):
            return shut
        return "Held in a grapple" if fight.holder_of(me) else None

    def effects(self, fight: Fight) -> Effects:
        yield PutOut(fight[self.actor], Out.ESCAPED)
