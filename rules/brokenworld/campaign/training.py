"""The Train move: a level, the choices that come with it, and what a companion gets from it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from rules.brokenworld import choices, downtime
from rules.brokenworld.campaign.gathering import announce_to_party
from rules.brokenworld.campaign.state import PartyCampaign, Question, asks, reply
from rules.brokenworld.choices import Choice, Topic
from rules.brokenworld.hero import MAX_LEVEL, MAX_POWER, Hero
from rules.brokenworld.records import MOVES
from rules.brokenworld.state import Forward
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

_BASE_PRICE = 7


def price(hero: Hero) -> int:
    return hero.level + _BASE_PRICE


def why_not(hero: Hero) -> str | None:
    if hero.level >= MAX_LEVEL:
        return f"There is no level above {MAX_LEVEL}"
    return f"Has {hero.experience} of {price(hero)}" if hero.experience < price(hero) else None


def offer(campaign: PartyCampaign, who: int) -> Offer:
    hero = campaign.state.members[who].hero
    draft = structs.replace(hero, level=hero.level + 1, experience=hero.experience - price(hero))
    return Offer(
        key=f"train:{who}",
        label=f"{hero.name}: Train to level {min(draft.level, MAX_LEVEL)}",
        act=partial(_continue_training, campaign, who, draft),
        text="A new move and a power die. Every third level, a stat and a proficiency too.",
        cost=f"{price(hero)} experience",
        group="Train",
        art=f"faces/{hero.face or hero.playsheet}",
        entry="train",
        reason=why_not(hero),
        worth=5,
    )


def _continue_training(campaign: PartyCampaign, who: int, draft: Hero) -> None:
    state = campaign.state
    if choices.next_choice(draft):
        state.questions.insert(0, Question("level", who, draft=draft))
        return
    state.members[who].hero = draft
    state.members[who].wear(power=min(MAX_POWER, draft.wear.power + 1))
    learned = MOVES[draft.moves[-1]].name
    campaign.tell(f"{draft.name} reaches level {draft.level}, and learns {learned}", Mood.GOOD)
    announce_to_party(campaign, downtime.TRAINED, who)
    if len(state.members) > 1:
        state.questions.insert(0, Question("insight", who))


@asks("level")
def _level(campaign: PartyCampaign, question: Question) -> Page:
    draft = question.draft
    assert draft
    choice = choices.next_choice(draft)
    assert choice
    taken = {
        id for member in campaign.state.members for id in member.hero.moves if MOVES[id].unique
    }
    offers = (
        reply(
            campaign,
            option,
            choice.name(option),
            partial(
                _continue_training, campaign, question.who, choices.answer(draft, choice, option)
            ),
            group=_heading(choice, option),
            entry=choice.entry(option),
            worth=1 / (1 + place),
        )
        for place, option in enumerate(choice.options)
        if choice.topic is not Topic.MOVE or option not in taken
    )
    title, face = f"{draft.name}: {choice.heading}", draft.face or draft.playsheet
    text = f"{draft.name} is reaching level {draft.level}. What is chosen here is for good."
    return Page(title=title, text=(text,), offers=tuple(offers), face=face, who=question.who)


def _heading(choice: Choice, option: str) -> str:
    if choice.topic is not Topic.MOVE:
        return ""
    return "Martial arts" if MOVES[option].art else "Playsheet moves"


@asks("insight")
def _insight(campaign: PartyCampaign, question: Question) -> Page:
    offers = []
    for who, member in enumerate(campaign.state.members):
        name = member.hero.name

        def breakthrough(who: int = who) -> None:
            pupil = campaign.state.members[who]
            pupil.update(experience=pupil.hero.experience + 1)
            campaign.tell(f"{pupil.hero.name} marks experience", Mood.GOOD)

        def lead(source: str, move: str, who: int = who) -> None:
            campaign.state.members[who].forward += (Forward(source, 1, move=move),)

        gifts: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("has a breakthrough", "Marks experience", breakthrough),
            (
                "hears a rumour",
                "+1 to the next Pry Secrets",
                partial(lead, "rumour", "pry-secrets"),
            ),
            ("learns a secret", "+1 to the next Bend Will", partial(lead, "secret", "bend-will")),
            (
                "sees an opening",
                "+1 to the next Gather Power",
                partial(lead, "lead", "gather-power"),
            ),
        )
        for n, (label, text, act) in enumerate(gifts if who != question.who else ()):
            more = {"text": text, "group": name, "worth": member.hero.experience + 1 - n}
            offers.append(reply(campaign, f"{who}:{n}", f"{name} {label}", act, **more))
    text = "Nobody trains alone. One companion takes something away from it."
    return Page(title="Meanwhile", text=(text,), offers=tuple(offers), who=question.who)
