"""The Train move: a level, the choices that come with it, and what a companion gets from it."""

from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from rules.brokenworld import choices, downtime
from rules.brokenworld.campaign.gathering import announce_to_party
from rules.brokenworld.campaign.state import PartyCampaign, Question, asks, reply
from rules.brokenworld.choices import Choice, Topic
from rules.brokenworld.hero import MAX_LEVEL, MAX_POWER, Hero, Stat
from rules.brokenworld.records import MOVES
from rules.brokenworld.state import Forward
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

_BASE_PRICE = 7
_STAT_USES = {
    Stat.STRENGTH: "Force: heavy blows, lifting, and breaking things.",
    Stat.SKILL: "Deftness: quick blows, shooting, and getting out of the way.",
    Stat.ENDURANCE: "Toughness: lasting out, and bearing what cannot be dodged.",
    Stat.MIND: "Wits: noticing, knowing, and prying out secrets.",
    Stat.PRESENCE: "Will: persuading, commanding, and gathering followers.",
}


class Insight(NamedTuple):
    """What a companion may get from a hero's training."""

    id: str
    label: str
    text: str
    helps: str = ""
    """The move that it gives +1 forward to. Without one, it gives experience."""


INSIGHTS = (
    Insight("breakthrough", "has a breakthrough", "Marks experience"),
    Insight("rumour", "hears a rumour", "+1 to the next Pry Secrets", "pry-secrets"),
    Insight("secret", "learns a secret", "+1 to the next Bend Will", "bend-will"),
    Insight("lead", "sees an opening", "+1 to the next Gather Power", "gather-power"),
)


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
            **_explained(draft, choice, option),
            worth=1 / (1 + place),
        )
        for place, option in enumerate(choice.options)
        if choice.topic is not Topic.MOVE or option not in taken
    )
    title, face = f"{draft.name}: {choice.heading}", draft.face or draft.playsheet
    text = f"{draft.name} is reaching level {draft.level}. What is chosen here is for good."
    return Page(title=title, text=(text,), offers=tuple(offers), face=face, who=question.who)


def _explained(hero: Hero, choice: Choice, option: str) -> dict[str, Any]:
    """What tells an option from the others, where its entry in the reference would not."""
    if choice.topic is Topic.STAT:
        now = hero.stats[Stat(option)]
        return {"text": _STAT_USES[Stat(option)], "cost": f"{now:+} to {now + 1:+}"}
    if choice.topic is Topic.MOVE:
        return {"gives": MOVES[option].includes if MOVES[option].unique else ()}
    return {"gives": (option,)} if choice.topic in (Topic.PICK, Topic.FLOURISH) else {}


def _heading(choice: Choice, option: str) -> str:
    if choice.topic is not Topic.MOVE:
        return ""
    return "Martial arts" if MOVES[option].art else "Playsheet moves"


def _take_insight(campaign: PartyCampaign, who: int, insight: Insight) -> None:
    member = campaign.state.members[who]
    if insight.helps:
        member.forward += (Forward(insight.id, 1, move=insight.helps),)
    else:
        member.update(experience=member.hero.experience + 1)
        campaign.tell(f"{member.hero.name} marks experience", Mood.GOOD)


@asks("insight")
def _insight(campaign: PartyCampaign, question: Question) -> Page:
    offers = tuple(
        reply(
            campaign,
            f"{who}:{insight.id}",
            f"{member.hero.name} {insight.label}",
            partial(_take_insight, campaign, who, insight),
            text=insight.text,
            group=member.hero.name,
            worth=member.hero.experience + 1 - place,
        )
        for who, member in enumerate(campaign.state.members)
        if who != question.who
        for place, insight in enumerate(INSIGHTS)
    )
    text = "Nobody trains alone. One companion takes something away from it."
    return Page(title="Meanwhile", text=(text,), offers=offers, who=question.who)
