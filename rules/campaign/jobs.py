"""The job board: what is posted, taking a job, and being paid or blamed for it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from rules.campaign.state import Mood, Posting
from rules.campaign.view import Offer, Page

if TYPE_CHECKING:
    from rules.campaign.play import Play

RISKS = {1: "Low risk", 2: "Some risk", 3: "High risk"}


def post(play: Play[Any]) -> None:
    """A new board. Written jobs come first, but one place is kept for one that comes round."""
    script, room = play.script, play.script.cover.board
    ready = [id for id, job in script.jobs.items() if job.posted and play.holds(job.when)]
    drawn = [id for id in ready if script.jobs[id].draws]
    written = [id for id in ready if id not in drawn and not play.state.marks.get(f"tried:{id}")]
    ids: list[str] = []
    for pool, upto in ((written, room - bool(drawn)), (drawn, room)):
        while pool and len(ids) < upto:
            ids.append(play.draw(pool))
            pool.remove(ids[-1])
    play.state.board = [posting(play, id) for id in ids]


def posting(play: Play[Any], id: str) -> Posting:
    job = play.script.jobs[id]
    risk = play.draw(range(job.risk, max(RISKS) + 1)) if job.draws else job.risk
    facts = {fact: play.draw(list(play.script.facts[fact])) for fact in job.draws}
    return Posting(id, job.pay + job.pay * (risk - job.risk) // 2, risk, facts)


def site(play: Play[Any], posting: Posting) -> str:
    return play.fill(play.script.jobs[posting.job].site, posting.facts).lower()


def title(play: Play[Any], posting: Posting) -> str:
    return play.fill(play.script.jobs[posting.job].title, posting.facts)


def page(play: Play[Any]) -> Page:
    coin = play.label(play.rules.coin)
    offers = tuple(
        Offer(
            key=posting.job,
            label=title(play, posting),
            text=" ".join(play.fill(play.script.jobs[posting.job].text, posting.facts).split()),
            cost=f"Pays {posting.pay} {coin} · {RISKS[posting.risk]}",
            act=partial(take, play, posting),
            worth=1 if posting.facts else 2,
        )
        for posting in play.state.board
    )
    text = () if offers else ("Nobody is hiring.",)
    return Page(title="Jobs", text=text, offers=offers, chart=play.rules.chart(play))


def take(play: Play[Any], posting: Posting) -> None:
    state, job = play.state, play.script.jobs[posting.job]
    state.job, state.board = posting, []
    state.facts |= posting.facts
    state.marks[f"tried:{posting.job}"] = 1
    play.tell(f"Day {state.day}: {title(play, posting)}")
    play.go(job.scene)
    play.apply(job.does)


def close(play: Play[Any], done: bool) -> None:
    state, cover = play.state, play.script.cover
    if not (posting := state.job):
        return
    job, name = play.script.jobs[posting.job], title(play, posting)
    if done:
        play.tell(f"{name}: done", Mood.GOOD)
        play.change(play.rules.coin, posting.pay)
        play.apply(["jobs-done", f"done:{posting.job}", *job.reward])
    else:
        play.tell(f"{name}: failed", Mood.BAD)
        play.apply([*job.failure, *cover.on_failure])
    play.rules.after_job(play, done)
    play.apply(cover.on_job)
    state.job = None
    state.day += 1
