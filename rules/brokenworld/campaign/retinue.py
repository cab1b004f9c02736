"""Keeping followers: making one, its costs and its loyalty, and parting with it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec import structs

from rules.brokenworld.campaign import purse
from rules.brokenworld.campaign.state import Deed, PartyCampaign, PartyMember
from rules.brokenworld.hero import MAX_LOYALTY, Cost, Follower, Kind, Race
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer

DEMAND = 2
"""The wealth that meets a follower's demands."""
CIRCLES = ("nobility", "guilds", "commoners", "devils")
"""Those among whom a chronicler may be read."""
USUAL_COSTS = tuple(Cost)[:6]
_NAMES = (
    "Abbo", "Brindle", "Cass Verity", "Dov", "Esk", "Fenna", "Gault", "Hob", "Ilse Tallow", "Jun",
    "Kestrel", "Lom", "Mirabel", "Nine Pins", "Oru", "Pell", "Quill", "Rook", "Sabeth", "Tam",
)  # fmt: skip
_FURTHER_COSTS = {
    Race.ANGEL: Cost.LAW,
    Race.DEVIL: Cost.EXCESS,
    Kind.APPRENTICE: Cost.RECOGNITION,
    Kind.LOVE_INTEREST: Cost.RELATIONSHIP,
    Kind.MERCHANT: Cost.BUSINESS,
}


class Treat(NamedTuple):
    label: str
    wealth: int = 0
    experience: int = 0


TREATS = {
    Cost.MONEY: Treat("Pay {}", 1),
    Cost.FOOD: Treat("Feed {}", 1),
    Cost.EXCESS: Treat("Give {} a night to be ashamed of", 2),
    Cost.RECOGNITION: Treat("Toast {} in public", 1),
    Cost.RELATIONSHIP: Treat("Spend an evening with {}", 1),
    Cost.TRAINING: Treat("Drill {}", experience=1),
    Cost.INSTRUCTION: Treat("Instruct {}", experience=1),
}
"""The costs that are met by giving something. The rest are met by how a session goes."""
_DEED_THAT_MEETS = {
    Cost.SUCCESS: Deed.PROGRESS,
    Cost.KNOWLEDGE: Deed.DISCOVERY,
    Cost.FAME: Deed.VICTORY,
}


def make(
    campaign: PartyCampaign,
    kind: Kind,
    loyalty: int = 0,
    cost: str = "",
    race: Race = Race.HUMAN,
    unlike: tuple[Follower, ...] = (),
) -> Follower:
    others = [*unlike, *(one for member in campaign.state.members for one in member.hero.followers)]
    names = [name for name in _NAMES if all(one.name != name for one in others)] or _NAMES
    further = (_FURTHER_COSTS[key] for key in (kind, race) if key in _FURTHER_COSTS)
    first = campaign.state.dice.below(len(CIRCLES))
    return Follower(
        name="The Militia" if kind is Kind.MILITIA else campaign.draw(names),
        kind=kind,
        race=race,
        costs=(Cost(cost) if cost else campaign.draw(USUAL_COSTS), *further),
        circles=(CIRCLES[first:] + CIRCLES[:first]) * (kind is Kind.CHRONICLER),
    ).swayed(loyalty + 2 * (race is Race.ANGEL))


def describe(one: Follower) -> str:
    nature = f"{one.race} " * (one.race is not Race.HUMAN)
    return f"{nature}{one.kind.words}".capitalize() + f", loyalty {one.loyalty:+}"


def wants(one: Follower) -> str:
    return "Wants " + " and ".join(cost.replace("-", " ") for cost in one.costs)


def join(campaign: PartyCampaign, member: PartyMember, one: Follower) -> None:
    member.update(followers=(*member.hero.followers, one))
    campaign.tell(
        f"{one.name} follows {member.hero.name}. {describe(one)}. {wants(one)}.", Mood.GOOD
    )


def replace_follower(member: PartyMember, one: Follower) -> None:
    member.update(
        followers=tuple(one if old.kind is one.kind else old for old in member.hero.followers)
    )


def remove(member: PartyMember, one: Follower) -> None:
    member.update(followers=tuple(old for old in member.hero.followers if old.kind is not one.kind))
    if one.kind is Kind.LOVE_INTEREST:
        member.wear(
            conditions={id: n for id, n in member.hero.wear.conditions.items() if id != "beloved"}
        )


def _on_bad_terms(one: Follower) -> bool:
    return one.loyalty < 0 or one.demand


def part_with(campaign: PartyCampaign, member: PartyMember, one: Follower) -> None:
    remove(member, one)
    if _on_bad_terms(one):
        campaign.tell(f"{one.name} leaves on bad terms, and knows who will listen", Mood.BAD)
        campaign.change(ANY_FRONT, 1)
    else:
        campaign.tell(f"{one.name} leaves on good terms")


def lose_deserters(campaign: PartyCampaign, member: PartyMember) -> None:
    for one in member.hero.followers:
        if one.loyalty <= -MAX_LOYALTY:
            part_with(campaign, member, one)


def _met(campaign: PartyCampaign, one: Follower, cost: Cost) -> bool:
    party = campaign.state
    if cost is Cost.PROTECTION:
        return not one.wounds
    if cost is Cost.LAW:
        return Deed.CRIME not in party.deeds
    if cost is Cost.BUSINESS:
        return purse.wealth(party) >= party.opening_wealth
    return cost in one.met or _DEED_THAT_MEETS.get(cost) in party.deeds


def update_loyalty(campaign: PartyCampaign, member: PartyMember) -> None:
    """At the end of a session, each follower weighs up what it has had."""
    for one in member.hero.followers:
        if one.demand:
            part_with(campaign, member, one)
            continue
        unmet = [cost for cost in one.costs if not _met(campaign, one, cost)]
        by = -2 if Cost.LAW in unmet else -1 if unmet else 1
        now = structs.replace(one.swayed(by), met=())
        why = f"has gone without {unmet[0].replace('-', ' ')}" if unmet else "is content"
        campaign.tell(
            f"{one.name} {why}: loyalty {now.loyalty:+}", Mood.BAD if unmet else Mood.GOOD
        )
        replace_follower(member, now)
    lose_deserters(campaign, member)


def heading(member: PartyMember, one: Follower) -> str:
    return f"{one.name}, with {member.hero.name}: {describe(one)}"


def offers(campaign: PartyCampaign, who: int, one: Follower) -> Iterator[Offer]:
    party, member = campaign.state, campaign.state.members[who]
    group = heading(member, one)

    def give(treat: Treat, **changes: object) -> None:
        purse.earn(campaign, -treat.wealth)
        member.update(experience=member.hero.experience - treat.experience)
        replace_follower(member, structs.replace(one, **changes))
        campaign.tell(f"{one.name} is satisfied, for now", Mood.GOOD)

    def offer(key: str, treat: Treat, text: str, worth: float, **changes: object) -> Offer:
        untaught = "Needs 1 experience" if member.hero.experience < treat.experience else None
        return Offer(
            key=f"{key}:{one.kind}:{who}",
            label=treat.label.format(one.name),
            act=partial(give, treat, **changes),
            text=text,
            cost=f"{treat.wealth} wealth" if treat.wealth else "1 experience",
            group=group,
            art=f"faces/{one.face}",
            entry="follower-costs",
            reason=purse.why_not_afford(party, treat.wealth) or untaught,
            worth=worth,
        )

    if one.demand:
        text = "Or they leave on bad terms when the session ends."
        yield offer("demand", Treat("Meet {}'s demands", DEMAND), text, 2, demand=False)
    for cost in one.costs:
        if cost in TREATS and cost not in one.met:
            text = f"Meets their cost of {cost.replace('-', ' ')} for this session."
            yield offer(cost, TREATS[cost], text, one.loyalty < 0, met=(*one.met, cost))
    grudge = "You would part on bad terms, and a front would advance."
    yield Offer(
        key=f"dismiss:{one.kind}:{who}",
        label=f"Dismiss {one.name}",
        act=partial(part_with, campaign, member, one),
        text=f"{wants(one)}.",
        group=group,
        art="icons/door",
        entry=one.kind,
        warning=grudge if _on_bad_terms(one) else "They will not come back.",
    )
