"""The job board: what is posted, taking a job, and being paid or blamed for it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from rules.campaign.state import Mood, Posting
from rules.campaign.view import Offer, Page

if TYPE_CHECKING:
    from rules.campaign.story import Story

RISKS = {1: "Low risk", 2: "Some risk", 3: "High risk"}


def post(story: Story[Any]) -> None:
    """Fills the board anew. One-off jobs come first, but one place is kept for a repeatable job."""
    script, room = story.script, story.script.cover.board
    ready = [id for id, job in script.jobs.items() if job.posted and story.holds(job.when)]
    repeatable = [id for id in ready if script.jobs[id].draws]
    one_off = [
        id for id in ready if id not in repeatable and not story.state.marks.get(f"tried:{id}")
    ]
    ids: list[str] = []
    for pool, upto in ((one_off, room - bool(repeatable)), (repeatable, room)):
        while pool and len(ids) < upto:
            ids.append(story.draw(pool))
            pool.remove(ids[-1])
    story.state.board = [posting(story, id) for id in ids]


def posting(story: Story[Any], id: str) -> Posting:
    job = story.script.jobs[id]
    risk = story.draw(range(job.risk, max(RISKS) + 1)) if job.draws else job.risk
    facts = {fact: story.draw(list(story.script.facts[fact])) for fact in job.draws}
    return Posting(id, job.pay + job.pay * (risk - job.risk) // 2, risk, facts)


def site(story: Story[Any], posting: Posting) -> str:
    return story.fill(story.script.jobs[posting.job].site, posting.facts).lower()


def title(story: Story[Any], posting: Posting) -> str:
    return story.fill(story.script.jobs[posting.job].title, posting.facts)


def page(story: Story[Any]) -> Page:
    coin = story.label(story.rules.currency)
    offers = tuple(
        Offer(
            key=posting.job,
            label=title(story, posting),
            text=" ".join(story.fill(story.script.jobs[posting.job].text, posting.facts).split()),
            cost=f"Pays {posting.pay} {coin} · {RISKS[posting.risk]}",
            act=partial(take, story, posting),
            worth=1 if posting.facts else 2,
        )
        for posting in story.state.board
    )
    text = () if offers else ("Nobody is hiring.",)
    return Page(title="Jobs", text=text, offers=offers, chart=story.rules.chart(story))


def take(story: Story[Any], posting: Posting) -> None:
    state, job = story.state, story.script.jobs[posting.job]
    state.job, state.board = posting, []
    state.facts |= posting.facts
    state.marks[f"tried:{posting.job}"] = 1
    story.tell(f"Day {state.day}: {title(story, posting)}")
    story.go(job.scene)
    story.apply(job.does)


def close(story: Story[Any], done: bool) -> None:
    state, cover = story.state, story.script.cover
    if not (posting := state.job):
        return
    job, name = story.script.jobs[posting.job], title(story, posting)
    if done:
        story.tell(f"{name}: done", Mood.GOOD)
        story.change(story.rules.currency, posting.pay)
        story.apply(["jobs-done", f"done:{posting.job}", *job.reward])
    else:
        story.tell(f"{name}: failed", Mood.BAD)
        story.apply([*job.failure, *cover.on_failure])
    story.rules.after_job(story, done)
    story.apply(cover.on_job)
    state.job = None
    state.day += 1
