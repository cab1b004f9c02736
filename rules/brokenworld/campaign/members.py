"""Each hero as a script names it, and as a job's report counts it."""

from collections.abc import Iterator

from rules.brokenworld.campaign import mourning, purse, quantities
from rules.brokenworld.campaign.state import Party, PartyCampaign, PartyMember
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import FLAW_BOXES, MAX_POWER
from rules.brokenworld.records import PLAYSHEETS
from rules.campaign.company import DEAD, DIES, Profile
from rules.campaign.state import Column, Holding, Mood

_COUNTERS = {
    "level": "Level",
    "experience": "Experience",
    "flaw": "Flaw boxes",
    "wounds": "Wounds",
    "power": "Power",
}
UNWELCOME = ("wounds", "flaw", "crime")


def label(name: str) -> str | None:
    return quantities.label(name) if name.startswith(("sheet:", "race:")) else _COUNTERS.get(name)


def profile(member: PartyMember) -> Profile:
    hero = member.hero
    amounts = {
        f"sheet:{hero.playsheet}": 1,
        f"race:{hero.race}": 1,
        "level": hero.level,
        "experience": hero.experience,
        "flaw": hero.flaw_uses,
        "wounds": hero.wear.wounds,
        "power": hero.wear.power,
    }
    words = {"style": PLAYSHEETS[hero.playsheet].name, "mask": hero.flaw.lower() or "pride"}
    return Profile(hero.name, hero.face or hero.playsheet, amounts, words)


def change(campaign: PartyCampaign, member: PartyMember, name: str, by: int) -> None:
    hero, before = member.hero, profile(member).amounts.get(name, 0)
    now = max(0, before + by)
    if name == DIES:
        bury(campaign, member)
    elif name == "experience":
        member.update(experience=now)
    elif name == "flaw":
        member.update(flaw_uses=min(FLAW_BOXES, now))
    elif name == "wounds":
        member.wear(wounds=min(PLAYSHEETS[hero.playsheet].wounds - 1, now))
    elif name == "power":
        member.wear(power=min(MAX_POWER, now))
    if moved := profile(member).amounts.get(name, 0) - before:
        mood = Mood.GOOD if (moved > 0) != (name in UNWELCOME) else Mood.BAD
        campaign.tell(f"{hero.name}: {_COUNTERS[name]} {moved:+}", mood)


def bury(campaign: PartyCampaign, member: PartyMember) -> None:
    campaign.company.lose(member.hero.name, profile(member).face, DEAD)
    campaign.move(member, None)
    campaign.state.fallen.append(member.hero)
    campaign.tell(f"{member.hero.name} is dead", Mood.OMEN)
    mourning.stop_for(campaign, mourning.DEATH, member.hero.name)
    if campaign.state.members and not campaign.state.run:
        heir = campaign.state.members[0]
        heir.update(wealth=min(purse.MAX_WEALTH, heir.hero.wealth + member.hero.wealth))


def holdings(party: Party) -> Iterator[Holding]:
    yield Holding(Column.LOOT, "Wealth", purse.wealth(party), art="props/prize")
    yield Holding(Column.LOOT, "Reputation", party.reputation, art="icons/glory")
    yield Holding(Column.LOOT, "Connections", party.connections, art="icons/influence")
    for hero in (member.hero for member in (*party.members, *party.bench)):
        yield from (Holding(Column.LOOT, item(id).name, 1, art="props/item") for id in hero.gear)
        yield from (Holding(Column.LOOT, one.name, 1, art="icons/crowd") for one in hero.followers)
        yield Holding(Column.HURTS, "Wounds", hero.wear.wounds, hero.name)
        yield Holding(Column.HURTS, "Flaw boxes", hero.flaw_uses, hero.name)
        yield Holding(Column.GROWTH, "Experience", hero.experience, hero.name)
        yield Holding(Column.GROWTH, "Level", hero.level, hero.name)
