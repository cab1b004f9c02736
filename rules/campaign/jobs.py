"""The job board: what is posted, taking a job, and being paid or blamed for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import structs

from rules.campaign.state import Column, Holding, Mood, Posting, Report

if TYPE_CHECKING:
    from rules.campaign.story import Story

RISKS = {1: "Low risk", 2: "Some risk", 3: "High risk"}


def post(story: Story[Any]) -> None:
    """Fills the board anew. One-off jobs come first, but one place is kept for a repeatable job."""
    jobs, room = story.script.jobs, story.script.cover.board
    ready = [
        id
        for id, job in jobs.items()
        if job.posted
        and story.in_this_run(id, job.chance)
        and story.holds(job.when)
        and story.company.can_cast(job.cast)
    ]
    repeatable = [id for id in ready if jobs[id].draws]
    one_off = [
        id for id in ready if id not in repeatable and not story.state.marks.get(f"tried:{id}")
    ]
    pressing = [id for id in one_off if jobs[id].first]
    ids: list[str] = []
    for pool, upto in ((pressing, room), (one_off, room - bool(repeatable)), (repeatable, room)):
        while len(ids) < upto and (left := [id for id in pool if id not in ids]):
            ids.append(story.draw([id for id in left for _ in range(jobs[id].weight)]))
    story.state.board = [posting(story, id) for id in ids]


def posting(story: Story[Any], id: str) -> Posting:
    job = story.script.jobs[id]
    risk = story.draw(range(job.risk, max(RISKS) + 1)) if job.draws else job.risk
    facts = {fact: story.draw(list(story.script.facts[fact])) for fact in job.draws}
    pay = job.pay + job.pay * (risk - job.risk) // 2
    return Posting(id, pay, risk, facts, story.company.casting(job.cast, story.draw))


def site(story: Story[Any], posting: Posting) -> str:
    return story.fill(story.script.jobs[posting.job].site, posting.facts).lower()


def title(story: Story[Any], posting: Posting) -> str:
    return story.fill(story.script.jobs[posting.job].title, posting.facts, posting.cast)


def take(story: Story[Any], posting: Posting) -> None:
    state, job = story.state, story.script.jobs[posting.job]
    state.job, state.board = posting, []
    state.facts |= posting.facts
    state.cast |= posting.cast
    state.outset, state.rolled = _holdings(story), []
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
    state.report = Report(name, done, _changes(state.outset, _holdings(story)), story.backdrop)
    state.job, state.outset, state.rolled = None, [], []
    story.next_day()


def _holdings(story: Story[Any]) -> list[Holding]:
    script, held = story.script, story.rules.holdings(story)
    held += [
        Holding(Column.LOOT, label, story.amount(id), art="icons/book")
        for id, label in script.marks.items()
        if label
    ]
    held += [
        Holding(Column.WORLD, front.name, story.amount(id), art=front.art)
        for id, front in script.fronts.items()
    ]
    for one in story.company.everyone():
        held += [
            Holding(Column.HURTS, f"Scar: {scar.name}", 1, one.name)
            for scar in story.company.scars(one.name)
        ]
    return [one for one in held if one.amount]


def _changes(before: list[Holding], after: list[Holding]) -> tuple[Holding, ...]:
    """Nothing for a job that was taken before its outset was kept."""
    totals: dict[Holding, int] = {}
    for sign, holdings in ((1, after), (-1, before)) if before else ():
        for one in holdings:
            what = structs.replace(one, amount=0)
            totals[what] = totals.get(what, 0) + sign * one.amount
    return tuple(structs.replace(what, amount=by) for what, by in totals.items() if by)
