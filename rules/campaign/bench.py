"""The page on which members are sent to the bench, and called back from it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.campaign.company import AWAY
from rules.campaign.script import CREW, SELF
from rules.campaign.story import Story
from rules.campaign.view import Offer, Page, Tab

TAB = Tab(CREW, "Crew", about="Who goes, who sits out", face="cook")


def page(story: Story[Any]) -> Page:
    text = "Whoever sits a job out mends one hurt, and learns nothing from it."
    return Page(title="Crew", text=(text,), offers=tuple(_offers(story)))


def _offers(story: Story[Any]) -> Iterator[Offer]:
    (active, bench), cover, company = story.rules.seats(story), story.script.cover, story.company
    for seats, other in ((active, bench), (bench, active)):
        for place, member in enumerate(seats):
            one = story.rules.profile(member)
            thread, away = company.thread(one.name), company.amount(one.name, AWAY)
            if seats is active:
                reason = f"A job needs at least {cover.fewest}" * (len(active) <= cover.fewest)
            else:
                reason = f"Away for {away} more day{'s' * (away != 1)}" * bool(away)
                reason = reason or f"At most {cover.most} can go" * (len(active) >= cover.most)
            yield Offer(
                key=f"{'bench' if seats is active else 'recall'}/{place}",
                label=f"{'Bench' if seats is active else 'Bring'} {one.name}",
                text=story.fill(f"{thread.name}. {thread.text}", cast={SELF: one.name})
                if thread
                else one.words["style"],
                group="On the job" if seats is active else "On the bench",
                art=f"faces/{one.face}",
                reason=reason or None,
                act=partial(story.move, member, other),
                worth=float(seats is bench),
            )
