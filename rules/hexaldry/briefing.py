"""What to tell a player before a fight."""

from rules.engine.briefing import Briefing, Job
from rules.hexaldry.sheet import Sheet
from rules.hexaldry.state import Fight, Fighter

_SHORT_NIGHT = 20
"""A limit of more rounds than this is seldom reached, and so not worth a line."""


def briefing(fight: Fight) -> Briefing:
    limit = fight.terms.round_limit
    notes = (("round-limit", limit),) if limit <= _SHORT_NIGHT else ()
    return Briefing(fight.terms.goal, {one.id: _job(one) for one in fight.fighters}, notes)


def tricks_of(sheet: Sheet) -> str:
    """What its own file says of its abilities."""
    return " ".join(one.text for one in sheet.abilities).strip()


def _job(who: Fighter) -> Job:
    notes = (("rank-and-file", 0),) if who.sheet.rank_and_file else ()
    return Job(who.sheet.role, tricks_of(who.sheet), notes)
