"""Things worth walking to besides an enemy: a fallen ally, a shut door, the prize."""

from collections.abc import Callable, Iterator

from game.ai.hexaldry.ground import Ground, Spot
from game.ai.hexaldry.plans import Plan, appraise, standing_at
from rules.board.hexes import Hex, disc, distance
from rules.engine.commands import Aim, Group
from rules.engine.goals import GoalKind
from rules.hexaldry import goals
from rules.hexaldry.actions import Action, why_not, why_not_now
from rules.hexaldry.offers import menu
from rules.hexaldry.props import prop_blocks
from rules.hexaldry.state import Fight, Out

_OPEN_WAY, _PRIZE = 8, 25
_TRIALS = 3
_HANDLING = (Group.SCENERY, Group.ITEM, Group.SKILL)


def plans(ground: Ground, actions: list[Action], *, engaged: bool) -> Iterator[Plan]:
    fight, me = ground.fight, ground.me
    if not me.ap or me.out:
        return
    yield from _revivals(ground, actions)
    goal = fight.terms.goal
    if (
        goal.kind is GoalKind.FETCH
        and ground.errand == (goals.prize_at(fight),)
        and not ground.mind.is_key(me)
    ):
        taken = _by_trial(
            ground, ground.errand[0], lambda after: goals.carries_prize(after, after[me.id])
        )
        yield from _worth(taken, _PRIZE, "to take the prize")
    going = bool(ground.errand or not engaged) and bool(fight.props) and bool(ground.pull)
    if going and (at := ground.barrier()) is not None:
        opened = _by_trial(ground, at, lambda after: not prop_blocks(after, at))
        yield from _worth(opened, _OPEN_WAY, "to clear the way")


def _beside(ground: Ground, at: Hex) -> Spot | None:
    stands = ground.stands
    places = [at + step for step in disc(1) if at + step in stands]
    if not places:
        return None
    place = min(places, key=stands.__getitem__)
    return Spot(place, stands[place], None, ground.worth(place) - ground.worth(ground.origin))


def _revivals(ground: Ground, actions: list[Action]) -> Iterator[Plan]:
    fight, me = ground.fight, ground.me
    aids = [one for one in actions if one.friendly and one.aim is Aim.FIGHTER]
    for fallen in fight.fighters if aids else ():
        if fallen.side != me.side or fallen.out not in (Out.KNOCKED_OUT, Out.BROKEN):
            continue
        within_a_walk = 1 < distance(me.at, fallen.at) <= me.ap + me.agility + 1
        if within_a_walk and (spot := _beside(ground, fallen.at)):
            with standing_at(ground.mind, spot):
                aimed = [one.at(fallen.id) for one in aids]
                allowed = [one for one in aimed if not one.why_not_target(fight)]
                found = [appraise(ground.mind, spot, one) for one in allowed]
            yield from filter(None, found)


def _by_trial(ground: Ground, at: Hex, done: Callable[[Fight], bool]) -> list[tuple[Plan, float]]:
    """Tries each way of handling a hex on copies, and gives those that did the job, how often."""
    fight, me = ground.fight, ground.me
    spot = _beside(ground, at)
    if not spot:
        return []
    found = []
    with standing_at(ground.mind, spot):
        for action in menu(fight, me):
            if action.group not in _HANDLING or action.aim not in (Aim.HEX, Aim.NOTHING):
                continue
            aimed = action.at(at) if action.aim is Aim.HEX else action
            if why_not_now(fight, aimed) or why_not(fight, aimed):
                continue
            trials = _TRIALS if aimed.rolls else 1
            share = sum(done(_after(fight, aimed)) for _ in range(trials)) / trials
            if share and (plan := appraise(ground.mind, spot, aimed)):
                found.append((plan, share))
    return found


def _after(fight: Fight, action: Action) -> Fight:
    after = fight.copy()
    action.run(after)
    fight.dice.state = after.dice.state
    return after


def _worth(found: list[tuple[Plan, float]], points: float, why: str) -> Iterator[Plan]:
    for plan, share in found:
        plan.value += points * share
        plan.why = why
        yield plan
