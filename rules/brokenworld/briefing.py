"""What to tell a player before a fight."""

from rules.brokenworld.state import Fight, Fighter, Tracker
from rules.brokenworld.trackers import CLIMAX
from rules.engine.briefing import Briefing, Job
from rules.engine.goals import GoalKind


def briefing(fight: Fight) -> Briefing:
    goal, notes = fight.terms.goal, []
    if fight.terms.tracker and goal.kind is not GoalKind.PROTECT:
        id = "climax-health" if goal.kind is GoalKind.DEFEAT else "climax-lost"
        notes.append((id, CLIMAX + 1 - fight.segment))
    if fight.terms.tracker is Tracker.DUEL:
        notes.append(("duel-shortcuts", 0))
    return Briefing(goal, {one.id: _job(one) for one in fight.fighters}, tuple(notes))


def _job(who: Fighter) -> Job:
    if not (foe := who.foe):
        return Job("hero")
    return Job(foe.manner.value, foe.text, (("damage-dice", foe.damage_dice),))
