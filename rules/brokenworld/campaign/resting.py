"""The Rest move, with its upkeep, and the pastimes that playsheets bring to camp."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.brokenworld import downtime, setup
from rules.brokenworld.actions import Action
from rules.brokenworld.basic.attacks import fired_key
from rules.brokenworld.campaign import purse, services
from rules.brokenworld.campaign.gathering import gathered, make_roll, odds_of, preview
from rules.brokenworld.campaign.state import PartyCampaign, PartyMember, Question, asks, reply
from rules.brokenworld.effects import Recover
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import item
from rules.brokenworld.labels import Label
from rules.brokenworld.numbers import adjusted
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight
from rules.campaign import stakes
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page, Prospect, Stake

MEDICINE = "medical-supplies"
MAX_HEALED = 3
_LOSSES = (4, 1)
"""The wealth that goes astray, on a miss and on a 7-9."""


def _roll(campaign: PartyCampaign, party: Fight, wounds: int) -> Roll:
    def of(who: int) -> Roll:
        roll = Roll(party, party[who], Label("rest", "Rest"), [])
        roll.add("Wounds healed", -wounds)
        roll.modifiers += services.rest_modifiers(campaign.state)
        return roll.gathered()

    return max(map(of, range(len(party.fighters))), key=lambda roll: roll.bonus)


def _upkeep(campaign: PartyCampaign) -> Iterator[Prospect]:
    """What a rest will take from the purse, to replace what has been used."""
    used = [
        item(id)
        for member in campaign.state.members
        for id in dict.fromkeys(member.hero.gear)
        if fired_key(id) in member.hero.wear.used
    ]
    if cost := sum(purse.price(campaign.state, one.price) for one in used):
        names = ", ".join(dict.fromkeys(one.name.lower() for one in used))
        yield Prospect("Restocking", (Stake(f"Wealth -{cost}, for {names}", Mood.BAD),))


def _restock(campaign: PartyCampaign, member: PartyMember) -> None:
    for id in dict.fromkeys(member.hero.gear):
        if fired_key(id) in member.hero.wear.used:
            cost, name = purse.price(campaign.state, item(id).price), item(id).name.lower()
            if purse.why_not_afford(campaign.state, cost):
                member.update(gear=tuple(one for one in member.hero.gear if one != id))
                campaign.tell(
                    f"{member.hero.name} is out of {name}, and cannot pay for more", Mood.BAD
                )
            else:
                campaign.tell(f"{member.hero.name} restocks {name}")
                purse.earn(campaign, -cost)


def _use_medicine(campaign: PartyCampaign, wounds: int) -> bool:
    members = campaign.state.members
    bearer = next((member for member in members if MEDICINE in member.hero.gear), None)
    if not bearer or all(member.hero.wear.wounds <= wounds for member in members):
        return False
    bearer.update(gear=services.without(bearer.hero.gear, MEDICINE))
    campaign.tell("The medical supplies are used up: everyone heals 1 more", Mood.GOOD)
    return True


def rest(campaign: PartyCampaign, wounds: int) -> None:
    state = campaign.state
    for member in state.members:
        _restock(campaign, member)
    healed = wounds + _use_medicine(campaign, wounds)
    with gathered(campaign) as party:
        band = make_roll(campaign, _roll(campaign, party, wounds))
        for who in party.standing():
            Recover(who, wounds=adjusted(downtime.REST_HEALING, party, who, healed)).apply(party)
        setup.recharge(party)
    for member in state.members:
        mended = (
            structs.replace(f, wounds=max(0, f.wounds - healed)) for f in member.hero.followers
        )
        member.update(followers=tuple(mended))
    if band < Band.SUCCESS:
        watched = "watchman" in state.hired
        state.questions.append(Question("rest", band=int(band), subject="watched" * watched))
    state.hired = []
    campaign.rest()


@asks("rest")
def _price_of_rest(campaign: PartyCampaign, question: Question) -> Page:
    steps, loss = 2 - question.band, _LOSSES[question.band]
    gain = partial(campaign.change, ANY_FRONT, steps)
    offers = [
        reply(
            campaign,
            "gain",
            "Your enemies gain",
            gain,
            text=f"A threat, picked at random, grows by {steps}.",
            worth=1,
        ),
        reply(
            campaign,
            "lose",
            "You lose something",
            partial(purse.earn, campaign, -loss),
            cost=f"{loss} wealth",
            reason=purse.why_not_afford(campaign.state, loss),
            worth=2,
        ),
    ]
    if question.subject:
        caught = partial(campaign.tell, "The watchman sees somebody off, and mentions it often")
        offers.append(reply(campaign, "watch", "The watchman earns the fee", caught, worth=3))
    text = "You sleep. Not everybody in the city does."
    return Page(title="The price of rest", text=(text,), offers=tuple(offers))


def _prices() -> Iterator[Prospect]:
    for heading, band in (("Partly", Band.PARTIAL), ("Failure", Band.MISS)):
        text = f"Wealth -{_LOSSES[band]}, or a threat grows by {2 - band}"
        yield Prospect(heading, (Stake(text, Mood.BAD),))


def _time_to_spare(campaign: PartyCampaign) -> bool:
    breaks = ((id, front) for id, front in campaign.script.fronts.items() if front.master)
    return all(campaign.amount(id) + 3 < front.length for id, front in breaks)


def rest_offers(campaign: PartyCampaign) -> Iterator[Offer]:
    party, heroes = preview(campaign), [member.hero for member in campaign.state.members]
    worst = max(hero.wear.wounds for hero in heroes)
    sorest = max([worst, *(one.wounds for hero in heroes for one in hero.followers)])
    needed = worst > 1 and _time_to_spare(campaign)
    for wounds in range(min(sorest, MAX_HEALED) + 1):
        yield Offer(
            key=f"rest:{wounds}",
            label=f"Rest, healing {wounds} wound{'s' * (wounds > 1)} each" if wounds else "Rest",
            act=partial(rest, campaign, wounds),
            text="You heal whatever the dice say. The more you heal, the likelier a price."
            if wounds
            else "Moves recharge, and whatever is hired runs out.",
            cost="A day",
            group="Rest",
            art="icons/bandage",
            entry="rest",
            odds=odds_of(_roll(campaign, party, wounds)),
            prospects=(*stakes.of_rest(campaign), *_upkeep(campaign), *_prices()),
            worth=0.01 * wounds * needed,
        )


def pastime_offers(campaign: PartyCampaign) -> Iterator[Offer]:
    party = preview(campaign)

    def pursue(action: Action) -> None:
        with gathered(campaign) as live:
            campaign.tell(downtime.label(live, action))
            action.run(live)

    for action in downtime.pastimes(party):
        yield Offer(
            key=":".join(map(str, (action.id, *structs.astuple(action)))),
            label=downtime.label(party, action),
            act=partial(pursue, action),
            text=action.summary,
            group="Moves",
            art=f"icons/{action.icon}",
            entry=action.entry,
            odds=odds_of(action.roll(party)) if isinstance(action, Feat) else None,
            worth=getattr(action, "worth", 0) if action.rest_limit(party) else 0,
        )
