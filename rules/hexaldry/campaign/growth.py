"""Inspiration made into Memories, and Memories traded back."""

from collections.abc import Iterator
from functools import partial
from hashlib import sha256

from msgspec import structs

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page, Shortfall
from rules.hexaldry.campaign.contacts import ANIMIST
from rules.hexaldry.campaign.purse import bits, earn, for_sale
from rules.hexaldry.campaign.state import CrewCampaign, PartyMember
from rules.hexaldry.creation.character import ARRAY, MAX_INSPIRATION
from rules.hexaldry.creation.upgrades import (
    Upgrade,
    buy,
    inspiration_left,
    refund,
    upgrades,
    why_not_buy,
)
from rules.hexaldry.masks.record import CARVINGS
from rules.hexaldry.sheet import Stat

MIDDLEMAN_FEE, ANIMIST_FEE = 3, 1
MEMORY_FETCHES, MEMORY_COSTS = 6, 18
LESSONS = 3
TEACHER_FEE, STYLE_TEACHER_FEE = 2, 6
_SPARE_BITS = 12
"""The computer pays a teacher of Style only when it would still have this many."""
_WORTH = {"style": 4, "guard": 3, "grit": 2.5, "health": 2, "reaction": 1}
"""How much the computer wants each upgrade."""


def inspire(member: PartyMember, by: int) -> None:
    by = max(by, -inspiration_left(member.character))
    total = min(member.character.inspiration + by, MAX_INSPIRATION)
    member.character = structs.replace(member.character, inspiration=total)


def page(campaign: CrewCampaign, member: PartyMember) -> Page:
    left = inspiration_left(member.character)
    text = (
        f"{member.name} has {left} Inspiration to make into Memories. Each day brings {LESSONS} "
        "lessons, and anything else needs a teacher. Inspiration keeps.",
    )
    return Page(title="Growth", text=text, offers=tuple(_offers(campaign, member, left)))


def lessons(campaign: CrewCampaign, member: PartyMember) -> list[str]:
    """What needs no teacher today. It rolls no dice, and learning one does not bring another."""
    crew = campaign.state
    open_to = [one for one in upgrades(member.at_ball) if one.value < one.cap]
    ids = [one.id for one in open_to if one.id not in CARVINGS]
    ids.sort(key=lambda id: sha256(f"{crew.seed} {crew.day} {member.name} {id}".encode()).digest())
    return ids[:LESSONS]


def _offers(campaign: CrewCampaign, member: PartyMember, left: int) -> Iterator[Offer]:
    crew = campaign.state
    listed = [one for one in upgrades(member.character) if one.id not in CARVINGS]
    free = lessons(campaign, member)
    for one in sorted(listed, key=lambda one: one.id not in free):
        step = f" {one.value} → {one.value + 1}" if one.value < one.cap > 1 else ""
        # Asking why not is slow, and with nothing to spend the answer is known.
        broke = (
            Shortfall(f"Needs {one.price} Inspiration")
            if not left and one.value < one.cap
            else None
        )
        fee = 0 if one.id in free else STYLE_TEACHER_FEE if one.id == Stat.STYLE else TEACHER_FEE
        kind = "Core and array" if one.id in (Stat.GUARD, *ARRAY) else one.group
        worth = _WORTH.get(one.id, 1.5 if one.cap == 1 else 0.5) - one.bought / 10
        reserve = _SPARE_BITS if one.id == Stat.STYLE else 0
        yield for_sale(
            campaign,
            fee,
            partial(_learn, campaign, member, one),
            broke or why_not_buy(member.character, one.id, member.at_ball),
            key=f"learn/{one.id}",
            label=one.name + step,
            cost=f"{one.price} Inspiration" + f", {bits(fee)}" * bool(fee),
            group=f"With a teacher: {kind.lower()}" if fee else "Today's lessons",
            entry=one.id,
            worth=worth - fee / 4 if not fee or crew.bits >= fee + reserve else 0,
        )
    group, fee = (
        "The memory middleman",
        ANIMIST_FEE if ANIMIST.id in crew.goodwill else MIDDLEMAN_FEE,
    )
    for one in listed:
        if one.bought:
            yield for_sale(
                campaign,
                fee,
                partial(_forget, campaign, member, one),
                key=f"forget/{one.id}",
                label=f"Trade in {one.name}",
                text="Forget one step of it, and have the Inspiration back.",
                group=group,
                entry="memories",
            )
    yield Offer(
        key="sell",
        label="Sell a Memory",
        text="1 Inspiration, before it has set.",
        cost=f"Fetches {bits(MEMORY_FETCHES)}",
        group=group,
        entry="memories",
        reason=None if left else "Needs 1 Inspiration",
        act=partial(_sell, campaign, member),
    )
    sated = member.character.inspiration >= MAX_INSPIRATION
    yield for_sale(
        campaign,
        MEMORY_COSTS,
        partial(_buy, campaign, member),
        "There is no room for more"
        if sated
        else "Sold out today" * crew.done_today("memory") or None,
        key="buy",
        label="Buy a stranger's Memory",
        text="+1 Inspiration. Do not ask whose.",
        worth=0.2 * (crew.bits > MEMORY_COSTS + MIDDLEMAN_FEE),
        group=group,
        entry="memories",
    )


def _learn(campaign: CrewCampaign, member: PartyMember, upgrade: Upgrade) -> None:
    member.character = buy(member.character, upgrade.id, member.at_ball)
    value = f" {upgrade.value + 1}" if upgrade.cap > 1 else ""
    campaign.tell(f"{member.name} has a new Memory: {upgrade.name}{value}", Mood.GOOD)


def _forget(campaign: CrewCampaign, member: PartyMember, upgrade: Upgrade) -> None:
    member.character = refund(member.character, upgrade.id)
    campaign.tell(f"{member.name} gives up a Memory of {upgrade.name}.")


def _sell(campaign: CrewCampaign, member: PartyMember) -> None:
    inspire(member, -1)
    campaign.tell(f"{member.name}: Inspiration -1")
    earn(campaign, MEMORY_FETCHES)


def _buy(campaign: CrewCampaign, member: PartyMember) -> None:
    campaign.state.today["memory"] = campaign.state.day
    inspire(member, 1)
    campaign.tell(f"{member.name}: Inspiration +1", Mood.GOOD)
