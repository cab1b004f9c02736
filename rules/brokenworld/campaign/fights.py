"""Taking the party into a fight, and what is left of it out again."""

from collections import Counter

from rules.brokenworld import followers, setup
from rules.brokenworld.campaign import members, mourning, retinue
from rules.brokenworld.campaign.gathering import gathered, keep_changes
from rules.brokenworld.campaign.state import Deed, Party, PartyCampaign, PartyMember
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import FLAW_BOXES
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.state import Fight
from rules.campaign.company import SCAR
from rules.campaign.state import Mood
from rules.engine.goals import NOBODY

REBIRTH_BOXES = 2


def deploy(party: Party, fight: Fight) -> None:
    for who, member in zip(fight.fighters, party.members, strict=False):
        who.forward = member.forward


def after_fight(campaign: PartyCampaign, fight: Fight, won: bool) -> None:
    party, lying = campaign.state, Counter(id for pile in fight.floor.values() for id in pile)
    before = [Counter(member.hero.gear) for member in party.members]
    party.did(Deed.DANGER, Deed.VICTORY if won else Deed.FAILURE)
    party.roller, party.indulging = 0, None
    keep_changes(campaign, fight)
    for member, had, who in zip(party.members[:], before, fight.fighters, strict=False):
        dropped = (had - Counter(member.hero.gear)) & lying
        lying -= dropped
        # Its own things are picked up again, and the furniture that it fought with is left.
        kept = (id for id in member.hero.gear if id in had or item(id).price)
        member.update(gear=(*kept, *dropped.elements()))
        member.forward = tuple(one for one in who.forward if one.move and one.against == NOBODY)
        _settle_followers(campaign, member, won)
        _settle_hero(campaign, member)
    if party.members:
        with gathered(campaign) as survivors:
            setup.respite(survivors)
        campaign.tell("A respite: stamina returns, and wounds do not")


def _settle_followers(campaign: PartyCampaign, member: PartyMember, won: bool) -> None:
    for one in member.hero.followers:
        if one.wounds < followers.most_wounds(member.hero.expertise, one.kind):
            continue
        if won:
            campaign.tell(f"{one.name} lives, but is no help until a rest", Mood.BAD)
        else:
            retinue.remove(member, one)
            campaign.tell(f"{one.name} is dead", Mood.BAD)


def _settle_hero(campaign: PartyCampaign, member: PartyMember) -> None:
    party, hero = campaign.state, member.hero
    if hero.wear.dead and (member.reborn or party.unforgiving):
        members.bury(campaign, member)
        return
    if hero.wear.dead:
        member.reborn = True
        member.update(flaw_uses=min(FLAW_BOXES, hero.flaw_uses + REBIRTH_BOXES))
        campaign.tell(f"{hero.name} died, and is sent back. It will not happen twice.", Mood.OMEN)
        mourning.stop_for(campaign, mourning.RETURN, hero.name)
        campaign.change_member(hero.name, SCAR, 1)
    member.wear(dead=False, wounds=min(hero.wear.wounds, PLAYSHEETS[hero.playsheet].wounds - 1))
