"""What is wrong with a run's course."""

from collections.abc import Collection, Iterator

from rules.campaign.run.course import Course
from rules.campaign.script import Script

Reference = tuple[str, Collection[str], str]
"""A name, those that it may be, and what they are called."""


def references(
    course: Course,
    script: Script,
    fighters: Collection[str],
    recruits: Collection[str],
    themes: Collection[str],
) -> Iterator[Reference]:
    endings = [id for id, scene in script.scenes.items() if scene.ending]
    yield from ((id, endings, "ending") for id in course.endings)
    yield from ((id, fighters, "fighter") for id in sorted({*course.enemies, course.ward}))
    yield from ((id, recruits, "ready-made character") for id in course.recruits)
    yield from ((id, themes, "theme") for gang in course.every_gang for id in gang.themes)
