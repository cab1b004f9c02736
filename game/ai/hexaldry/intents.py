"""Planning a side's turn together, so that it can be shown beforehand and then kept to.

The plan depends on the board alone, not on the dice that a player thinks with. So the plan that
the window shows before End turn is the one that the computer declares when its turn comes.
"""

from msgspec import Struct, structs

from game.ai.hexaldry.characters import character_of
from game.ai.hexaldry.ground import Spot
from game.ai.hexaldry.levels import Level
from game.ai.hexaldry.menu import is_staple
from game.ai.hexaldry.mind import Mind
from game.ai.hexaldry.plans import Plan, is_legal, score
from game.ai.hexaldry.search import Search
from game.ai.players import Intent
from rules.board.hexes import Hex
from rules.engine.commands import Aim, Group
from rules.engine.dice import Dice
from rules.hexaldry import turns
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.conditions.kinds import PANIC, PRONE, ROUTED
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.state import Declared, Fight, Fighter
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.walk import StandUp, Walk

_MAX_STEPS = 4
"""Of what may come before an attack: standing up, a stance, Focus spent."""
_HOSTILE = (Group.ATTACK, Group.GRAPPLE, Group.STYLE)


class Course(Struct):
    """One fighter's part in its side's plan."""

    who: int
    to: Hex
    """Where it will stand."""
    steps: list[Action] = []
    """What it does first, its walk included."""
    attack: Action | None = None
    follow_up: Action | None = None
    """The plain attack that suits the target best, for the AP that are left."""
    fells: float = 0
    """The chance that its attack puts the target out, as the target is now."""
    retreats: bool = False

    @property
    def first_blow(self) -> Action | None:
        """Its attack or, if that is only a feint or the like, the blow that follows."""
        return self.attack if isinstance(self.attack, Attack) else self.follow_up or self.attack


def is_attack(action: Action) -> bool:
    hostile = isinstance(action, Attack) or action.group in _HOSTILE
    return hostile and action.aim is Aim.FIGHTER and not action.friendly


def after_end_turn(fight: Fight) -> Fight:
    """A copy in which the other side's turn has begun, with no urge played out on the way."""
    twin = fight.copy()
    twin.dice, twin.urges = Dice.seeded(fight.round), ()
    if not twin.closing:
        turns.end_turn(twin)
    twin.urges = ()
    turns.settle(twin, None)
    twin.urges = ()
    return twin


def plan_side(
    fight: Fight,
    team: list[Fighter],
    level: Level,
    quarry: int | None = None,
    *,
    shown: bool = True,
) -> list[Course]:
    """Each in turn takes its place, so that no two count on one hex. Give it a copy.

    With a `quarry`, all who can attack that fighter do. A plan that is not to be `shown` has the
    same hexes and targets, but may not name the best attacks.
    """
    courses = []
    for me in team:
        if not me.out:
            fight.dice = Dice.seeded(fight.round * len(fight.fighters) + me.id)
            courses.append(plan_course(fight, me, level, quarry, shown=shown))
            me.ap = 0  # so that those who follow do not count on its help
    return courses


def plan_course(
    fight: Fight, me: Fighter, level: Level, quarry: int | None = None, *, shown: bool = True
) -> Course:
    """Takes a fighter's steps, up to its first attack. It thinks only of what is obvious."""
    glance = structs.replace(
        level,
        notices=0,
        blur=0,
        tunes=0 if level.hasty else min(1, level.tunes),
        tweaks=min(3, level.tweaks),
        hasty=False,
        looks_ahead=False,
    )
    course = Course(me.id, me.at)
    if level.hasty and me[PRONE] and not why_not(fight, rise := StandUp(me.id)):
        rise.run(fight)
        course.steps.append(rise)
    for _ in range(_MAX_STEPS):
        mind = Mind(fight, me, glance, character_of(fight, me))
        if quarry is not None:
            mind.declared = Declared(me.id, me.at, quarry)
        search, course.retreats = Search(mind), mind.beaten
        if level.hasty and (sketched := search.sketch(choosy=shown)):
            _follow(search, course, *sketched)
            break
        if not (plan := next_step(search)):
            break
        steps = [step for step in plan.commands() if isinstance(step, Action)]
        if is_attack(plan.action):
            course.attack, course.follow_up = plan.action, _best_staple(search, plan.action.target)
            course.fells = min(1, plan.stakes.get((plan.action.target, Stake.OUT), 0))
            steps = steps[: steps.index(plan.action)]
        for step in steps:
            if not why_not(fight, step):
                step.run(fight)
                course.steps.append(step)
        if course.attack or me.out or isinstance(plan.action, Walk):
            break
    course.to = me.at
    return course


def _follow(search: Search, course: Course, spot: Spot, attack: Action) -> None:
    """Takes the walk of a sketch."""
    course.attack = course.follow_up = attack
    if plan := next((one for one in search.plans if one.action == attack), None):
        course.fells = min(1, plan.stakes.get((attack.target, Stake.OUT), 0))
    if spot.steps and not why_not(search.fight, walk := Walk(course.who, spot.at)):
        walk.run(search.fight)
        course.steps.append(walk)


def _best_staple(search: Search, target: int) -> Action | None:
    plain = (
        plan
        for plan in search.plans
        if is_staple(type(plan.action)) and plan.action.target == target and not plan.action.bolster
    )
    best = max(plain, key=lambda plan: plan.value + plan.taste, default=None)
    return best.action if best else None


def declarations(courses: list[Course]) -> tuple[Declared, ...]:
    return tuple(Declared(one.who, one.to, one.attack.target) for one in courses if one.attack)


def next_step(search: Search) -> Plan | None:
    """The search's best plan, unless that would break the fighter's word while it can be kept."""
    mind, plan = search.mind, search.best()
    if not mind.declared:
        return plan
    target = mind.declared.target

    def keeps(one: Plan) -> bool:
        return is_attack(one.action) and one.action.target == target

    if plan and (keeps(plan) or _only_prepares(mind, plan)):
        return plan
    ranked = sorted(filter(keeps, search.plans), key=lambda one: -score(mind, one, search.rate))
    return next((one for one in ranked if is_legal(mind, one)), plan)


def _only_prepares(mind: Mind, plan: Plan) -> bool:
    """Whether the attack can still be made afterwards."""
    elsewhere = is_attack(plan.action) or plan.action.moves
    return not elsewhere and plan.ap + mind.credit >= MAJOR.ap


def intent_of(planned: Fight, course: Course | None, me: Fighter) -> Intent | None:
    """A course as it is shown. `me` is the fighter as it is now, before the plan has moved it."""
    to = course.to if course and course.to != me.at else None
    if course and (attack := course.first_blow):
        detail = attack.title(planned)
        if isinstance(attack, Attack):
            detail += f", {attack.strike(planned).glance(planned).chances[-1].chance:.0%} to hit"
        return Intent(me.id, "Attack", attack.icon, attack.target, to, detail)
    if me.wound_up:
        return Intent(me.id, "Unleash", "prepare")
    if me[ROUTED] or me[PANIC]:
        return Intent(me.id, "Flee", "flee", to=to)
    if not course:
        return None
    if course.retreats:
        return Intent(me.id, "Fall back", "flee", to=to)
    return Intent(me.id, "Hold", "block") if to is None else Intent(me.id, "Advance", "move", to=to)
