"""What a player should know before the first move, as ids. assets/text has the words."""

from msgspec import Struct

from rules.engine.goals import Goal


class Job(Struct, frozen=True):
    """What one fighter is there to do."""

    role: str
    """An id, such as "marksman"."""
    about: str = ""
    """What its own file says of it, if anything."""
    notes: tuple[tuple[str, int], ...] = ()
    """Sentence ids, each with its number, such as ("damage-dice", 3)."""


class Briefing(Struct, frozen=True):
    goal: Goal | None = None
    jobs: dict[int, Job] = {}
    """By fighter."""
    notes: tuple[tuple[str, int], ...] = ()
    """Any other way in which it may end, as for `Job.notes`."""
