"""Gather Power, and the page on which a hero sees to its followers."""

from collections.abc import Iterator
from functools import partial

from rules.brokenworld import downtime, followers
from rules.brokenworld.campaign import purse, retinue
from rules.brokenworld.campaign.gathering import gathered, odds_of, preview, proclaim, throw
from rules.brokenworld.campaign.state import Deed, Question, Saga, asks, reply
from rules.brokenworld.effects import perform
from rules.brokenworld.hero import Follower, Kind, Race, Stat
from rules.brokenworld.numbers import adjusted, stat
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight, Forward
from rules.campaign.play import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

GATHER_POWER = "Gather Power"
KNACKS = {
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
_MISMATCHED = -2
_TITLES = ("Unwanted attention", "One takes an interest", "Word gets round")


def _roll(saga: Saga, party: Fight, who: int, spend: int) -> Roll:
    roll = Roll(party, party[who], GATHER_POWER, [Stat.PRESENCE])
    roll.add("Reputation", saga.state.reputation > 0)
    roll.add("Open-handed", spend)
    roll.add("Courier", "courier" in saga.state.hired)
    return roll.gathered()


def _gather(saga: Saga, who: int, spend: int) -> None:
    state = saga.state
    state.tried[GATHER_POWER] = state.day
    purse.earn(saga, -spend)
    with gathered(saga) as party:
        band = throw(saga, _roll(saga, party, who, spend))
        loyalty = adjusted(downtime.LOYALTY, party, party[who], 0)
    proclaim(saga, downtime.GATHERED, who)
    kinds = [kind for kind in KNACKS if not state.mates[who].hero.follower(kind)]
    found: tuple[Follower, ...] = ()
    while kinds and len(found) < (3 if band is Band.SUCCESS else 1):
        kinds.remove(kind := saga.draw(kinds))
        race = saga.draw([one for one in _RACES if (one, kind) != (Race.ANGEL, Kind.THIEF)])
        start = loyalty if band else _MISMATCHED - 2 * (race is Race.ANGEL)
        found += (retinue.make(saga, kind, start, race=race, unlike=found),)
    also = "connection" * (band is Band.SUCCESS)
    state.questions.append(Question("gather", who, int(band), also, candidates=found))


@asks("gather")
def _choose(saga: Saga, question: Question) -> Page:
    state, band = saga.state, question.band
    mate = state.mates[question.who]

    def take(one: Follower) -> None:
        retinue.join(saga, mate, one)
        if rest := tuple(other for other in question.candidates if other != one):
            state.questions.insert(0, Question("gather", question.who, band, candidates=rest))

    def connect() -> None:
        saga.change("connection", 1)

    def refuse() -> None:
        if band < Band.SUCCESS:
            mate.forward += (Forward("Snubbed", -1, move="gather-power"),)
            state.reputation = -1
            saga.tell("The snub is all over the district by noon", Mood.BAD)
        if band == Band.MISS:
            saga.change(ANY_FRONT, 1)

    offers = [
        reply(
            saga,
            one.kind,
            f"{one.name}: {retinue.describe(one)}",
            partial(take, one),
            text=f"{KNACKS.get(one.kind, '')} {retinue.wants(one)}.",
            art=f"faces/{one.face}",
            entry=one.kind,
            worth=2 + (one.kind in (Kind.GUARD, Kind.MARTIAL_ARTIST)) - len(mate.hero.followers),
        )
        for one in question.candidates
    ]
    if question.subject:
        text = "Instead of followers: a favour from a local power, to call in when a door is shut."
        offers.append(reply(saga, "connection", "A connection", connect, text=text, worth=1.5))
    prices = ("Your reputation is lost, and a front advances.", "Your reputation is lost.", "")
    offers.append(reply(saga, "refuse", "Send them away", refuse, text=prices[band], worth=0.5))
    texts = (
        "Somebody important has a relation who needs a position. It is not a request.",
        "Only one comes forward, and people are watching to see how you treat them.",
        "Take any of them. Nobody will hold it against you if you do not.",
    )
    return Page(title=_TITLES[band], text=(texts[band],), offers=tuple(offers), who=question.who)


def gather_offers(saga: Saga, who: int) -> Iterator[Offer]:
    state, party = saga.state, preview(saga)
    done = "Once a day" if state.tried.get(GATHER_POWER) == state.day else None
    for spend, label in enumerate((GATHER_POWER, "Gather Power, buying the drinks")):
        yield Offer(
            key=f"gather:{spend}",
            label=label,
            act=partial(_gather, saga, who, spend),
            text="Look for followers, or for a connection.",
            cost="1 wealth" * spend,
            art="icons/crowd",
            entry="gather-power",
            reason=done or purse.short_of(state, spend),
            odds=odds_of(_roll(saga, party, who, spend)),
            worth=0 if spend else stat(party[who], Stat.PRESENCE) / 10,
        )


def _steal(saga: Saga, who: int) -> None:
    with gathered(saga) as party:
        me = party[who]
        perform(
            party, [followers.call_on(me, Kind.THIEF), *downtime.earn(me, followers.expertise(me))]
        )
    saga.state.did(Deed.CRIME)
    if saga.state.dice.d6("thief") == 1:
        saga.tell("It was taken from the wrong pocket", Mood.BAD)
        saga.change(ANY_FRONT, 1)


def follower_offers(saga: Saga, who: int) -> Iterator[Offer]:
    mate = saga.state.mates[who]
    for one in mate.hero.followers:
        if one.kind is Kind.THIEF:
            yield Offer(
                key=f"steal:{who}",
                label=f"Let {one.name} go for a walk",
                act=partial(_steal, saga, who),
                text=f"Brings in {mate.hero.expertise} wealth. One time in six, a front advances.",
                group=retinue.heading(mate, one),
                art="icons/trick",
                entry=one.kind,
                reason=None if followers.ready(preview(saga)[who], one.kind, 1) else "After a rest",
                worth=0.2,
            )
        yield from retinue.offers(saga, who, one)
