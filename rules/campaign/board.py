"""The page of the job board."""

from functools import partial
from typing import Any

from rules.campaign import jobs, stakes
from rules.campaign.script import JOBS
from rules.campaign.state import Posting
from rules.campaign.story import Story
from rules.campaign.view import Offer, Page, Tab

TAB = Tab(JOBS, "Jobs", about="Take a day's work", face="clerk")


def page(story: Story[Any]) -> Page:
    offers = tuple(_offer(story, posting) for posting in story.state.board)
    text = (_routine(story) if offers else "Nobody is hiring.",)
    return Page(title="Jobs", text=text, offers=offers, chart=story.rules.chart(story))


def _routine(story: Story[Any]) -> str:
    """What is the same for every job, and so is on no card."""
    effects = [f"{one.text}." for one in stakes.of_effects(story, story.script.cover.on_job)]
    return " ".join(["A job takes the day.", *effects])


def _offer(story: Story[Any], posting: Posting) -> Offer:
    job, coin, company = (
        story.script.jobs[posting.job],
        story.label(story.rules.currency),
        story.company,
    )
    return Offer(
        key=posting.job,
        label=jobs.title(story, posting),
        text=" ".join(story.fill(job.text, posting.facts, posting.cast).split()),
        cost=f"Pays {posting.pay} {coin} · {jobs.RISKS[posting.risk]}",
        art=f"faces/{company.face(company.playing(job.client, posting.cast))}"
        if job.client
        else "",
        prospects=stakes.of_job(story, posting),
        warning=f"{_routine(story)} The other jobs may be gone tomorrow.",
        act=partial(jobs.take, story, posting),
        worth=1 if posting.facts else 2,
    )
