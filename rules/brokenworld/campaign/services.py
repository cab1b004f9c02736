"""What can be hired until the next rest: lodgings, services and transport."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rules.brokenworld.campaign import purse
from rules.brokenworld.campaign.state import Deed, Party, PartyCampaign
from rules.brokenworld.state import Forward
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer
from rules.engine.events import Modifier

SHELTERS = ("peasants-gear", "travelers-gear", "warriors-gear", "urbanites-gear", "nobles-gear")
TRANSIT_PASS = "urbanites-gear"
_UPKEEP = "Until the next rest."


class Hire(NamedTuple):
    id: str
    name: str
    price: int
    text: str
    comfort: int = 0
    """Its bonus to the Rest roll."""
    act: Callable[[PartyCampaign], object] | None = None
    journey: int = 0
    """What a long way would cost. Owning it costs twice that."""


def without(gear: tuple[str, ...], id: str) -> tuple[str, ...]:
    """The gear, with one of this item taken out."""
    place = gear.index(id)
    return gear[:place] + gear[place + 1 :]


def _doctor(campaign: PartyCampaign, wounds: int, needs: int) -> None:
    member = max(campaign.state.members, key=lambda one: one.hero.wear.wounds)
    face = campaign.state.dice.d6("doctor")
    healed = min(wounds, member.hero.wear.wounds) * (face >= needs)
    member.wear(wounds=member.hero.wear.wounds - healed)
    campaign.tell(f"{member.hero.name} heals {healed}", Mood.GOOD if healed else Mood.BAD, (face,))


def _bathe(campaign: PartyCampaign) -> None:
    for member in campaign.state.members:
        member.forward += (Forward("baths", 1, move="bend-will"),)


def _assassinate(campaign: PartyCampaign) -> None:
    campaign.state.did(Deed.CRIME)
    campaign.change(ANY_FRONT, -2)


LODGINGS = (
    Hire("shabby-lodgings", "Shabby lodgings", 1, "A roof, for a party with no kit to sleep in."),
    Hire("acceptable-lodgings", "Acceptable lodgings", 2, "+1 to the next Rest.", 1),
    Hire("fine-lodgings", "Fine lodgings", 4, "+2 to the next Rest.", 2),
    Hire("kingly-lodgings", "Kingly lodgings", 8, "+3 to the next Rest.", 3),
)
DOCTORS = (
    Hire(
        "street-doctor",
        "Street doctor",
        2,
        "On a 3 or more, the worst hurt heals 1.",
        act=partial(_doctor, wounds=1, needs=3),
    ),
    Hire(
        "guild-doctor",
        "Guild doctor",
        5,
        "The worst hurt heals 2.",
        act=partial(_doctor, wounds=2, needs=1),
    ),
)
SERVICES = (
    *DOCTORS,
    Hire("meals", "Meals", 2, "+1 to the next Rest.", 1),
    Hire("baths", "Baths", 2, "Everyone takes +1 forward to Bend Will.", act=_bathe),
    Hire("standard-bribes", "Standard bribes", 2, f"Doorkeepers are easier to talk to. {_UPKEEP}"),
    Hire("social-club", "Social club", 3, f"The nobility have seen you somewhere. {_UPKEEP}"),
    Hire("courier", "Courier", 2, f"+1 to Gather Power. {_UPKEEP}"),
    Hire("watchman", "Watchman", 3, "Sees off the price of the next Rest, if it has one."),
    Hire(
        "assassination",
        "Assassination",
        10,
        "A random threat eases by 2. It is a crime.",
        act=_assassinate,
    ),
)
TRANSPORT = (
    Hire(
        "public-transport",
        "Public transport",
        1,
        "Arrive with the staff. Free with an urbanite's pass.",
    ),
    Hire("palanquin", "Palanquin", 3, "Arrive like somebody who is expected.", journey=9),
    Hire("ship", "Ship", 1, "A flat boat, for the canals.", journey=4),
    Hire(
        "riding-animal", "Riding animal", 2, "Waits round the corner, for the getaway.", journey=8
    ),
    Hire("sky-ship", "Sky-ship", 4, "Few people guard a roof.", journey=10),
)
HIRES = {one.id: one for one in (*LODGINGS, *SERVICES, *TRANSPORT)}


def carried(party: Party, *ids: str) -> bool:
    return any(id in member.hero.gear for member in party.members for id in ids)


def has(party: Party, id: str) -> bool:
    passed = id == "public-transport" and carried(party, TRANSIT_PASS)
    return passed or id in party.hired or id in party.owned


def _housed(party: Party) -> bool:
    return any(one.id in party.hired for one in LODGINGS)


def rest_modifiers(party: Party) -> list[Modifier]:
    found = [(one.name, one.comfort) for one in map(HIRES.__getitem__, party.hired) if one.comfort]
    return found + [("Sleeping rough", -1)] * (not _housed(party) and not carried(party, *SHELTERS))


def _take(campaign: PartyCampaign, hire: Hire, cost: int, into: list[str]) -> None:
    campaign.tell(hire.name)
    purse.earn(campaign, -cost)
    into.append(hire.id)
    if hire.act:
        hire.act(campaign)


def _why_not(campaign: PartyCampaign, hire: Hire) -> str | None:
    party = campaign.state
    if has(party, hire.id) or (hire in LODGINGS and _housed(party)):
        return "Only once between rests" if hire.act else "You have that already"
    if hire is LODGINGS[0] and carried(party, *SHELTERS):
        return "Your own kit is as good"
    fronts = campaign.script.fronts.items()
    loose = (id for id, front in fronts if not (front.master or front.meter))
    if hire.act is _assassinate and not any(map(campaign.amount, loose)):
        return "No front has moved"
    unhurt = hire in DOCTORS and not any(member.hero.wear.wounds for member in party.members)
    return "Nobody is wounded" if unhurt else None


def offers(campaign: PartyCampaign) -> Iterator[Offer]:
    party = campaign.state
    for entry, group, hires in (
        ("services", "Services", SERVICES),
        ("transport", "Transport", TRANSPORT),
        ("lodgings", "Lodgings", LODGINGS),
    ):
        for hire in hires:
            cost = purse.price(party, hire.price)
            yield Offer(
                key=hire.id,
                label=hire.name,
                act=partial(_take, campaign, hire, cost, party.hired),
                text=hire.text,
                cost=f"{cost} wealth",
                group=group,
                entry=entry,
                reason=_why_not(campaign, hire) or purse.why_not_afford(party, cost),
                worth=0.5 * (hire in DOCTORS),
            )
    for hire in TRANSPORT:
        if hire.journey and hire.id not in party.owned:
            cost = purse.price(party, 2 * hire.journey)
            yield Offer(
                key=f"own:{hire.id}",
                label=f"Buy a {hire.name.lower()}",
                act=partial(_take, campaign, hire, cost, party.owned),
                text="Every trip is free.",
                cost=f"{cost} wealth",
                group="To own",
                entry="transport",
                reason=purse.why_not_afford(party, cost),
            )
