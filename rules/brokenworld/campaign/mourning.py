"""The story stops for a hero's death, or return from it, and the others have their say."""

from rules.brokenworld.campaign.state import PartyCampaign, Question, asks, reply
from rules.campaign.company import AWAY, scar_words
from rules.campaign.script import SELF
from rules.campaign.state import Line, Mood
from rules.campaign.view import Page

DEATH, RETURN = KINDS = "death", "return"
"""Kinds of question. A script's voices of the same names are what companions say."""


def stop_for(campaign: PartyCampaign, kind: str, name: str) -> None:
    """A run goes from fight to fight, and has no place for it."""
    if campaign.state.members and not campaign.state.run:
        campaign.state.questions.append(Question(kind, subject=name))


def _fill_the_gap(campaign: PartyCampaign) -> None:
    state = campaign.state
    ready = [one for one in state.bench if not campaign.company.amount(one.hero.name, AWAY)]
    if ready and len(state.members) < campaign.script.cover.most:
        campaign.move(ready[0], state.members)
        campaign.tell(f"{ready[0].hero.name} is sent for, and takes the empty place.", Mood.STORY)


def _page(campaign: PartyCampaign, question: Question, title: str, label: str, *text: str) -> Page:
    state, company = campaign.state, campaign.company
    others = [one for one in company.active if one.name != question.subject]
    speech = tuple(
        Line(
            company.words(SELF, question.kind, {SELF: one.name}),
            Mood.STORY,
            speaker=one.name,
            face=one.face,
        )
        for one in others
        if question.kind in campaign.script.voices
    )
    news, report = state.news, state.report

    def go_on() -> None:
        """What else came of the fight has waited, and is told now."""
        state.news, state.report = news, report
        if question.kind == DEATH:
            _fill_the_gap(campaign)

    return Page(
        title=title,
        text=text,
        speech=speech,
        offers=(reply(campaign, "on", label, go_on, worth=1),),
        figures=tuple((one.face, True) for one in company.active),
        urgent=True,
    )


@asks(DEATH)
def _death(campaign: PartyCampaign, question: Question) -> Page:
    name = question.subject
    return _page(
        campaign,
        question,
        f"{name} is dead",
        f"Close {name}'s eyes",
        f"You wait for {name} to get up. You wait a good deal longer than there is time for.",
        "Nobody is sent back from this. The purse passes to the rest of you, and so does the work.",
    )


@asks(RETURN)
def _return(campaign: PartyCampaign, question: Question) -> Page:
    name = question.subject
    scars = ", ".join(map(scar_words, campaign.company.scars(name)))
    return _page(
        campaign,
        question,
        f"{name} dies, and is sent back",
        f"Help {name} up",
        f"When it is over, {name} is not breathing. Somebody has already found a coat to lay over "
        "the face when the coat coughs.",
        f"Death lets a hero go once. If {name} dies again, it is for good."
        + f" {name} now bears: {scars}." * bool(scars),
    )
