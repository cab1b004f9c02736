"""The party, as a script's gates and effects name it."""

from rules.brokenworld import followers
from rules.brokenworld.campaign import purse, services, sessions
from rules.brokenworld.campaign.gathering import preview
from rules.brokenworld.campaign.market import OUTFITS
from rules.brokenworld.campaign.state import Deed, PartyCampaign
from rules.brokenworld.creation import held_moves
from rules.brokenworld.gear.items import item, known
from rules.brokenworld.hero import MAX_POWER, Hero, Kind, Race
from rules.brokenworld.records import CONDITIONS, MOVES, PLAYSHEETS
from rules.campaign.state import Mood

_PLAIN = {
    "wealth": "Wealth",
    "shares": "Wealth each",
    "reputation": "Reputation",
    "connection": "A connection",
    "guide": "A guide's secret",
    "follower": "A follower",
    "wounds": "Wounds",
    "power": "Power",
    "crime": "",
    "end-of-session": "",
    **{id: id.replace("-", " ").capitalize() for id in OUTFITS},
    **{f"hired:{id}": one.name for id, one in services.HIRES.items()},
    **{f"race:{one}": f"{'An' if one is Race.ANGEL else 'A'} {one}" for one in Race},
}
REPUTATIONS = -1, 3
"""The worst and the best."""


def label(name: str) -> str | None:
    if name in _PLAIN:
        return _PLAIN[name]
    family, _, id = name.partition(":")
    if family == "item":
        return item(id).name if known(id) else None
    if family == "sheet":
        return PLAYSHEETS[id].name if id in PLAYSHEETS else None
    rule = MOVES.get(id) if family == "move" else CONDITIONS.get(id) if family == "status" else None
    return rule.name if rule else None


def _of_hero(hero: Hero, family: str, id: str) -> int:
    if family == "move":
        return any(move.id == id for move in held_moves(hero))
    return {
        "wealth": hero.wealth,
        "wounds": hero.wear.wounds,
        "power": hero.wear.power,
        "guide": hero.expertise * bool(hero.follower(Kind.GUIDE)),
        "item": hero.gear.count(id),
        "race": hero.race == id,
        "sheet": hero.playsheet == id,
        "status": hero.wear.conditions.get(id, 0),
    }.get(family, 0)


def amount(campaign: PartyCampaign, name: str) -> int:
    party, (family, _, id) = campaign.state, name.partition(":")
    if name in OUTFITS:
        return services.carried(party, *OUTFITS[name])
    if family == "hired":
        return services.has(party, id)
    if name == "follower":
        return sum(len(followers.at_hand(who)) for who in preview(campaign).fighters)
    common = {
        "reputation": party.reputation,
        "connection": party.connections,
        "crime": Deed.CRIME in party.deeds,
        "guide": -party.secrets_told,
    }
    return common.get(name, 0) + sum(_of_hero(member.hero, family, id) for member in party.members)


def change(campaign: PartyCampaign, name: str, by: int) -> None:
    """Wounds and new things go to whoever rolled last. What cannot be changed is left alone."""
    party, (family, _, id) = campaign.state, name.partition(":")
    if not party.members:
        return
    roller, mood = party.members[party.roller], Mood.GOOD if by > 0 else Mood.PLAIN
    if name in ("wealth", "shares"):
        purse.earn(campaign, by * (len(party.members) if name == "shares" else 1))
    elif name == "reputation":
        was, (worst, best) = party.reputation, REPUTATIONS
        party.reputation = max(worst, min(best, was + by))
        if party.reputation != was:
            campaign.tell(f"Reputation {party.reputation - was:+}", mood)
    elif name == "connection":
        party.connections = max(0, party.connections + by)
        campaign.tell(f"Connections {by:+}", mood)
    elif name == "guide":
        party.secrets_told = max(0, party.secrets_told - by)
    elif name == "crime":
        party.did(Deed.CRIME)
    elif name == "end-of-session":
        party.did(Deed.PROGRESS)
        sessions.end(campaign)
    elif name == "power":
        for member in party.members:
            member.wear(power=max(0, min(MAX_POWER, member.hero.wear.power + by)))
        campaign.tell(f"Power {by:+} each", mood)
    elif name == "wounds":
        hero = roller.hero
        now = max(0, min(PLAYSHEETS[hero.playsheet].wounds - 1, hero.wear.wounds + by))
        roller.wear(wounds=now)
        if taken := now - hero.wear.wounds:
            campaign.tell(f"{hero.name}: wounds taken {taken:+}", Mood.BAD if by > 0 else Mood.GOOD)
    elif family == "item":
        _hand_over(campaign, id, by)


def _hand_over(campaign: PartyCampaign, id: str, by: int) -> None:
    members = campaign.state.members
    if by > 0:
        member = members[campaign.state.roller]
        member.update(gear=member.hero.gear + (id,) * by)
        campaign.tell(f"{member.hero.name} takes: {item(id).name}", Mood.GOOD)
    for _ in range(-by):
        if bearer := next((one for one in members if id in one.hero.gear), None):
            bearer.update(gear=services.without(bearer.hero.gear, id))
