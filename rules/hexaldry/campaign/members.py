"""Each Mask as a script names it, and as a job's report counts it."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import structs

from rules.campaign.company import DEAD, DIES, Profile
from rules.campaign.state import Column, Holding, Mood
from rules.hexaldry.campaign import growth, health, interception, reputation
from rules.hexaldry.campaign.contacts import CONTACTS
from rules.hexaldry.campaign.state import Crew, CrewCampaign, MaskItem, PartyMember
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.creation.character import ARRAY, SKILLS, Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.masks.impulses import IMPULSES
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.sheet import Item, Slot, Stat
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.record import STYLES

SCARRED_STATS = tuple(stat.value for stat in (Stat.GUARD, Stat.STYLE, *ARRAY, *SKILLS))
MAX_URGE = 5
_COUNTERS = {
    "urge": "Urge",
    "injury": "Injury",
    "mending": "Mending",
    "inspiration": "Inspiration",
    "stains": "Maskstains",
    "wear": "Guard",
}


def enrolled(recruit: Character, items: Mapping[str, Item]) -> PartyMember:
    bare = {slot.value: () for slot in Slot}
    person = structs.replace(recruit, mask="plain", marks=(), **bare)
    kit = list(sheet_of(recruit, items).items)
    return PartyMember(person, person, MaskItem(recruit.mask, recruit.marks), kit)


@cache
def label(name: str) -> str | None:
    family, _, id = name.partition(":")
    if family == "style":
        return STYLES[id].name if id in STYLES else None
    for kind, table in (("mask", MASKS), ("mark", MARKS), ("impulse", IMPULSES)):
        if family == kind and id in table:
            return table[id].name
    return _COUNTERS.get(name)


def profile(member: PartyMember) -> Profile:
    mask, style = member.mask, member.character.style
    impulses = BOOK.expand((mask.base, *mask.marks)) & IMPULSES.keys()
    held = [f"style:{style}", f"mask:{mask.base}", *(f"mark:{id}" for id in mask.marks)]
    amounts = dict.fromkeys([*held, *(f"impulse:{id}" for id in impulses)], 1) | {
        DEAD: int(member.dead),
        "urge": member.urge,
        "injury": sum(member.hurts.values()),
        "inspiration": member.character.inspiration,
        "stains": mask.stains,
        "wear": member.worn,
    }
    words = {"style": STYLES[style].name, "mask": MASKS[mask.base].name}
    return Profile(member.name, member.character.face or mask.base, amounts, words)


def change(campaign: CrewCampaign, member: PartyMember, name: str, by: int) -> None:
    if name == DIES:
        if any(member is one for one in campaign.state.members):
            member.dead = True
            campaign.tell(f"{member.name} is dead.", Mood.OMEN)
    elif name in ("injury", "mending"):
        step = health.injure if (name == "injury") == (by > 0) else health.recover
        for _ in range(abs(by)):
            step(campaign, member)
    elif name == "wear":
        interception.lose_guard(campaign, member, by)
    elif name == "urge":
        was, member.urge = member.urge, max(0, min(member.urge + by, MAX_URGE))
        if member.urge < was:
            campaign.tell(f"{member.name}'s Mask is quieter.", Mood.GOOD)
    elif name == "inspiration":
        growth.inspire(member, by)
        campaign.tell(f"{member.name}: Inspiration {by:+}", Mood.GOOD if by > 0 else Mood.BAD)
    elif name == "stains":
        member.mask.stains = max(0, member.mask.stains + by)
        campaign.tell(f"{member.name}'s Mask: Maskstains {by:+}")


def holdings(crew: Crew) -> Iterator[Holding]:
    yield Holding(Column.LOOT, "Bits", crew.bits, art="props/prize")
    yield Holding(Column.LOOT, "Reputation", reputation.of(crew), art="icons/glory")
    yield Holding(Column.LOOT, "Maskmyths", crew.myths, art="icons/mask")
    for id in crew.goodwill:
        yield Holding(Column.LOOT, CONTACTS[id].name, 1, art="icons/influence")
    for mask in crew.spare:
        yield Holding(Column.LOOT, mask.name, 1, art=f"faces/{mask.base}")
    for member in (*crew.members, *crew.bench):
        yield from (Holding(Column.LOOT, one.item.name, 1, art="props/item") for one in member.kit)
        for id, stacks in member.hurts.items():
            yield Holding(Column.HURTS, CONDITIONS[id].name, stacks, member.name)
        yield Holding(Column.HURTS, "Urge", member.urge, member.name)
        yield Holding(Column.GROWTH, "Inspiration", member.character.inspiration, member.name)
        yield Holding(Column.GROWTH, "Maskstains", member.mask.stains, member.name)
