"""What is told once the story is over: each member's fate, and the run in brief."""

from typing import Any

from rules.campaign.company import DEAD, LEFT
from rules.campaign.script import SELF
from rules.campaign.state import Line, Mood
from rules.campaign.story import Story
from rules.engine.display import Fact

_ABSENT = {DEAD: "{} did not live to see it.", LEFT: "{} heard how it ended from somebody else."}


def epilogues(story: Story[Any]) -> list[Line]:
    """One for each who was ever of the party. No two are given the same, if another fits."""
    company, (active, bench) = story.company, story.rules.seats(story)
    fates = {story.rules.profile(one).name: story.rules.fate(story, one) for one in active + bench}
    unused, lines = list(story.script.epilogues.values()), []
    for name in dict.fromkeys([*fates, *story.state.gone]):
        cast, text = {SELF: name}, ""
        absent = next((how for how in _ABSENT if company.amount(name, how)), "")
        for one in (*unused, *story.script.epilogues.values()):
            # The dead and the departed take only what was written for them.
            if story.holds(one.when, cast) and (not absent or f"{SELF}.{absent}" in one.when):
                text = " ".join(story.fill(one.text, cast=cast).split())
                unused = [other for other in unused if other is not one]
                break
        text = text or _ABSENT.get(absent, "").format(name)
        text = f"{text} {'' if absent else fates[name]}".strip() or f"{name} lived to tell it."
        lines.append(Line(text, Mood.STORY, speaker=name, face=company.face(name)))
    return lines


def figures(story: Story[Any]) -> list[Fact]:
    return [
        Fact("Days", str(story.state.day)),
        Fact("Jobs done", str(story.amount("jobs-done"))),
        *story.rules.purse(story),
        Fact("Seed", str(story.state.seed)),
    ]


def deeds(story: Story[Any]) -> list[str]:
    """What the script asked to have remembered, or else the jobs that were done."""
    jobs = story.script.jobs.items()
    done = [job.title for id, job in jobs if story.amount(f"done:{id}") and not job.draws]
    return story.state.remembered or [f"{story.fill(title)}: done." for title in done]


def survivors(story: Story[Any]) -> list[Any]:
    """Those of the ruleset's `seats` who are alive at the end."""
    active, bench = story.rules.seats(story)
    return [one for one in active + bench if not story.rules.profile(one).amounts.get(DEAD)]
