"""Gather Power, and the page on which a hero sees to its followers."""

from collections.abc import Iterator
from functools import partial

from rules.brokenworld import downtime, followers
from rules.brokenworld.campaign import purse, retinue
from rules.brokenworld.campaign.gathering import (
    announce_to_party,
    gathered,
    make_roll,
    odds_of,
    preview,
)
from rules.brokenworld.campaign.state import Deed, PartyCampaign, Question, asks, reply
from rules.brokenworld.hero import Follower, Kind, Race, Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.numbers import adjusted, stat
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight, Forward
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.effects import perform

GATHER_POWER = Label("gather-power", "Gather Power")
WHAT_EACH_DOES = {
    Kind.APPRENTICE: "Retries one miss between rests.",
    Kind.CHRONICLER: "Adds 1 to Bend Will among those who read them.",
    Kind.COURTIER: "Bends a will for you, once between rests.",
    Kind.GUARD: "Takes a blow meant for you.",
    Kind.GUIDE: "Knows a way in that nobody else does.",
    Kind.LOVE_INTEREST: "Adds 1 to one Avoid Disaster between rests.",
    Kind.MERCHANT: "Lowers every price for the party.",
    Kind.SAGE: "Answers Pry Secrets or Query the Cosmos without fail.",
    Kind.THIEF: "Comes by wealth between rests.",
    Kind.MARTIAL_ARTIST: "Adds a damage die to an attack.",
}
_RACES = (*[Race.HUMAN] * 4, Race.ANGEL, Race.DEVIL)
_LOYALTY_ON_A_MISS = -2
_TITLES = ("Unwanted attention", "One takes an interest", "Word gets round")


def _roll(campaign: PartyCampaign, party: Fight, who: int, spend: int) -> Roll:
    roll = Roll(party, party[who], GATHER_POWER, [Stat.PRESENCE])
    roll.add("Reputation", campaign.state.reputation > 0)
    roll.add("Open-handed", spend)
    roll.add("Courier", "courier" in campaign.state.hired)
    return roll.gathered()


def _gather(campaign: PartyCampaign, who: int, spend: int) -> None:
    state = campaign.state
    state.tried[GATHER_POWER.id] = state.day
    purse.earn(campaign, -spend)
    with gathered(campaign) as party:
        band = make_roll(campaign, _roll(campaign, party, who, spend))
        loyalty = adjusted(downtime.LOYALTY, party, party[who], 0)
    announce_to_party(campaign, downtime.GATHERED, who)
    kinds = [kind for kind in WHAT_EACH_DOES if not state.members[who].hero.follower(kind)]
    found: tuple[Follower, ...] = ()
    while kinds and len(found) < (3 if band is Band.SUCCESS else 1):
        kinds.remove(kind := campaign.draw(kinds))
        race = campaign.draw([one for one in _RACES if (one, kind) != (Race.ANGEL, Kind.THIEF)])
        start = loyalty if band else _LOYALTY_ON_A_MISS - 2 * (race is Race.ANGEL)
        found += (retinue.make(campaign, kind, start, race=race, unlike=found),)
    also = "connection" * (band is Band.SUCCESS)
    state.questions.append(Question("gather", who, int(band), also, candidates=found))


@asks("gather")
def _choose(campaign: PartyCampaign, question: Question) -> Page:
    state, band = campaign.state, question.band
    member = state.members[question.who]

    def take(one: Follower) -> None:
        retinue.join(campaign, member, one)
        if rest := tuple(other for other in question.candidates if other != one):
            state.questions.insert(0, Question("gather", question.who, band, candidates=rest))

    def connect() -> None:
        campaign.change("connection", 1)

    def refuse() -> None:
        if band < Band.SUCCESS:
            member.forward += (Forward("snubbed", -1, move="gather-power"),)
            state.reputation = -1
            campaign.tell("The snub is all over the district by noon", Mood.BAD)
        if band == Band.MISS:
            campaign.change(ANY_FRONT, 1)

    offers = [
        reply(
            campaign,
            one.kind,
            f"{one.name}: {retinue.describe(one)}",
            partial(take, one),
            text=f"{WHAT_EACH_DOES.get(one.kind, '')} {retinue.wants(one)}.",
            art=f"faces/{one.face}",
            entry=one.kind,
            worth=2 + (one.kind in (Kind.GUARD, Kind.MARTIAL_ARTIST)) - len(member.hero.followers),
        )
        for one in question.candidates
    ]
    if question.subject:
        text = "Instead of followers: a favour from a local power, to call in when a door is shut."
        offers.append(reply(campaign, "connection", "A connection", connect, text=text, worth=1.5))
    prices = ("Your reputation is lost, and a front advances.", "Your reputation is lost.", "")
    offers.append(reply(campaign, "refuse", "Send them away", refuse, text=prices[band], worth=0.5))
    texts = (
        "Somebody important has a relation who needs a position. It is not a request.",
        "Only one comes forward, and people are watching to see how you treat them.",
        "Take any of them. Nobody will hold it against you if you do not.",
    )
    return Page(title=_TITLES[band], text=(texts[band],), offers=tuple(offers), who=question.who)


def gather_offers(campaign: PartyCampaign, who: int) -> Iterator[Offer]:
    state, party = campaign.state, preview(campaign)
    done = "Once a day" if state.tried.get(GATHER_POWER.id) == state.day else None
    for spend, label in enumerate((GATHER_POWER.name, "Gather Power, buying the drinks")):
        yield Offer(
            key=f"gather:{spend}",
            label=label,
            act=partial(_gather, campaign, who, spend),
            text="Look for followers, or for a connection.",
            cost="1 wealth" * spend,
            art="icons/crowd",
            entry="gather-power",
            reason=done or purse.why_not_afford(state, spend),
            odds=odds_of(_roll(campaign, party, who, spend)),
            worth=0 if spend else stat(party[who], Stat.PRESENCE) / 10,
        )


def _steal(campaign: PartyCampaign, who: int) -> None:
    with gathered(campaign) as party:
        me = party[who]
        perform(
            party, [followers.call_on(me, Kind.THIEF), *downtime.earn(me, followers.expertise(me))]
        )
    campaign.state.did(Deed.CRIME)
    if campaign.state.dice.d6("thief") == 1:
        campaign.tell("It was taken from the wrong pocket", Mood.BAD)
        campaign.change(ANY_FRONT, 1)


def follower_offers(campaign: PartyCampaign, who: int) -> Iterator[Offer]:
    member = campaign.state.members[who]
    for one in member.hero.followers:
        if one.kind is Kind.THIEF:
            yield Offer(
                key=f"steal:{who}",
                label=f"Let {one.name} go for a walk",
                act=partial(_steal, campaign, who),
                text=f"Brings in {member.hero.expertise} wealth. "
                "One time in six, a front advances.",
                group=retinue.heading(member, one),
                art="icons/trick",
                entry=one.kind,
                reason=None
                if followers.ready(preview(campaign)[who], one.kind, 1)
                else "After a rest",
                worth=0.2,
            )
        yield from retinue.offers(campaign, who, one)
