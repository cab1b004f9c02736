"""The stalls: kit for Bits, and knickknacks for a gamble."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from msgspec import structs

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.ability_words import in_full
from rules.engine.forecast import Forecast
from rules.hexaldry.campaign import reputation
from rules.hexaldry.campaign.contacts import ASSOCIATION, QUARTERMASTER
from rules.hexaldry.campaign.purse import bits, earn, for_sale
from rules.hexaldry.campaign.rolls import Roll
from rules.hexaldry.campaign.state import Crew, CrewCampaign, PartyMember
from rules.hexaldry.creation.character import MAX_ITEMS
from rules.hexaldry.items.carrying import stowed
from rules.hexaldry.items.tools import Task
from rules.hexaldry.sheet import Item, Weapon


class Shelf(NamedTuple):
    """A heading over items. Shelves sort by their place."""

    place: int
    name: str
    entry: str
    """Its id in the reference."""


class Knickknack(NamedTuple):
    item: str
    """The id of its ready-made form, if there is one, which the stalls leave off their shelves."""
    name: str


WEAPONS = Shelf(0, "Weapons", "weapons")
ARMOUR = Shelf(1, "Armour", "worn-armour")
SUPPLIES = Shelf(2, "Supplies", "consumables")
TOOLS = Shelf(3, "Tools", "tools")
KNICKKNACKS = {
    Task.SEEING: Knickknack("sigilglass", "Sigilglass"),
    Task.HIDING: Knickknack("shadow-cloak", "Shadow cloak"),
    Task.LIFTING: Knickknack("lifting-gloves", "Lifting gloves"),
    Task.CLIMBING: Knickknack("sprung-stilts", "Sprung stilts"),
    Task.LOCKS: Knickknack("whispering-key", "Whispering key"),
    Task.MEDICINE: Knickknack("clockwork-leech", "Clockwork leech"),
}
KNICKKNACK_PRICES = (6, 12)
MARGIN_A_GRADE = 3
MAX_GRADE = 4
_KEPT_FOR_HEALING = 4
"""What the computer keeps back for the bonesetter."""


def give(campaign: CrewCampaign, member: PartyMember, item: Item) -> None:
    member.kit.append(stowed(item))
    campaign.tell(f"{member.name} gains: {item.name}", Mood.GOOD)


def resale(crew: Crew, item: Item) -> int:
    """A third of its price, or half through a contact who fences."""
    fenced = QUARTERMASTER.id in crew.goodwill or ASSOCIATION.id in crew.goodwill
    return item.price // (2 if fenced else 3)


def page(campaign: CrewCampaign, member: PartyMember, items: Mapping[str, Item]) -> Page:
    text = (
        f"What is bought is kit, and stays. {member.name} has {len(member.kit)} of {MAX_ITEMS}.",
    )
    return Page(title="The stalls", text=text, offers=tuple(_offers(campaign, member, items)))


def shelf(item: Item) -> Shelf:
    if item.armor or item.shield:
        return ARMOUR
    if item.use or (item.ability and not item.weapon):
        return SUPPLIES
    return WEAPONS if item.weapon else TOOLS


def _weapon_notes(weapon: Weapon) -> tuple[str, ...]:
    return (
        f"{weapon.kind.capitalize()} 1d6" + f"{weapon.damage:+}" * bool(weapon.damage),
        f"ignores {weapon.pierce} armour" * bool(weapon.pierce),
        f"reach {weapon.reach}" * (weapon.reach > 1),
        f"shoots {weapon.range} hexes" * bool(weapon.range),
        f"{weapon.reload} AP to load" * bool(weapon.reload),
    )


def describe(item: Item) -> str:
    bonus = item.ability.extra_damage if item.ability else 0
    damage = f"1d6{bonus:+}" if bonus else "1d6"
    notes = [
        f"Armour {item.armor}{', fitted' * item.custom_fit}" if item.armor else "",
        f"-{item.armor} on Move and Reaction" if item.armor and not item.custom_fit else "",
        *(_weapon_notes(item.weapon) if item.weapon else ()),
        f"thrown {item.thrown} hexes" * bool(item.weapon and item.thrown),
        "two hands" * bool(item.weapon and item.hands > 1),
        f"{item.grade:+} at {item.tool}" if item.tool else "",
        _USES.get(item.use, ""),
        in_full(item.ability, damage) if item.ability else "",
        "For Blocking" * item.shield,
    ]
    return " · ".join(filter(None, notes))


_USES = {
    "bandages": "Stops Bleed",
    "salve": "Eases a hurt",
    "salts": "Clears the head",
    "spirits": "Courage by the mouthful",
    "water": "Puts out flames",
    "fire": "Starts a fire",
    "smoke": "Blocks sight",
    "fury": "Brings on a Frenzy",
    "acid": "Eats armour",
    "trap": "Lays a trap",
}


def _offers(
    campaign: CrewCampaign, member: PartyMember, items: Mapping[str, Item]
) -> Iterator[Offer]:
    crew = campaign.state
    full = f"{member.name} can carry no more" if len(member.kit) >= MAX_ITEMS else None
    for number, carried in enumerate(member.kit):
        paid = resale(crew, carried.item)
        yield Offer(
            key=f"sell/{number}",
            label=carried.item.name,
            text=describe(carried.item),
            cost=f"Sell for {bits(paid)}" if paid else "Throw away",
            group="Kit",
            art=f"props/{carried.item.art}",
            warning=f"{member.name} will no longer have it.",
            act=partial(_sell, campaign, member, number, paid),
        )
    rolled_for = {one.item for one in KNICKKNACKS.values()}
    stock = [one for one in items.values() if one.price and one.id not in rolled_for]
    for item in sorted(stock, key=lambda one: (shelf(one), one.price)):
        price = reputation.price(crew, item.price)
        wanted = item.custom_fit and not member.armour and price + _KEPT_FOR_HEALING <= crew.bits
        yield for_sale(
            campaign,
            price,
            partial(give, campaign, member, item),
            full,
            key=f"buy/{item.id}",
            label=item.name,
            text=describe(item),
            group=shelf(item).name,
            art=f"props/{item.art}",
            entry=shelf(item).entry,
            worth=0.5 * wanted,
        )
    for task, knickknack in KNICKKNACKS.items():
        for stake in KNICKKNACK_PRICES:
            yield for_sale(
                campaign,
                stake,
                partial(_source, campaign, member, task, stake),
                full,
                key=f"knickknack/{task}/{stake}",
                label=knickknack.name,
                text=f"+1 at {task}, or better.",
                group="Knickknacks: roll against what you spend",
                art="props/item",
                entry="sourcing",
                odds=_sourcing_odds(stake),
            )


def _sell(campaign: CrewCampaign, member: PartyMember, number: int, paid: int) -> None:
    campaign.tell(f"{member.name} parts with: {member.kit.pop(number).item.name}")
    earn(campaign, paid)


def _sourcing(stake: int) -> Roll:
    return Roll("Better than good", (("Bits spent", stake),))


def _sourcing_odds(stake: int) -> Forecast:
    return _sourcing(stake).forecast(f"+2, and +1 more for each {MARGIN_A_GRADE} of margin")


def _source(campaign: CrewCampaign, member: PartyMember, task: Task, stake: int) -> None:
    verdict = _sourcing(stake).roll(campaign)
    grade = min(2 + verdict.margin // MARGIN_A_GRADE, MAX_GRADE) if verdict.success else 1
    name = f"{KNICKKNACKS[task].name} +{grade}"
    item = Item(
        "knickknacks", name, weight=0.33, tool=task.value, grade=grade, price=KNICKKNACK_PRICES[0]
    )
    if verdict.critical and not verdict.success:
        item = structs.replace(item, weight=1)
        campaign.tell("It works. It is also much heavier than it looked, and it hums.", Mood.STORY)
    give(campaign, member, item)
