"""What the crew takes into a fight, and what it brings out."""

from msgspec import structs

from rules.campaign.company import SCAR
from rules.campaign.state import Mood
from rules.hexaldry.campaign import contacts, health, reputation, warm_up
from rules.hexaldry.campaign.calling import CONNECTED, answered
from rules.hexaldry.campaign.state import Crew, CrewCampaign, PartyMember
from rules.hexaldry.campaign.surrender import YIELDING
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.creation.upgrades import CAPS
from rules.hexaldry.masks.marks import DISGRACED, EYE_OPEN
from rules.hexaldry.masks.stains import stains_earned
from rules.hexaldry.sheet import Carried, Sheet, Stat
from rules.hexaldry.state import Fight, Fighter, Out

MAX_STAINS_A_FIGHT = 2
FALLS_TO_A_SCAR = 2


def sheets(crew: Crew) -> list[Sheet]:
    standing = {
        id: reputation.of(crew) + goodwill + contacts.PREPARED * (id in crew.favours)
        for id, goodwill in crew.goodwill.items()
    }
    rested = contacts.half(crew.favours.get(contacts.ASSOCIATION.id, 0))
    found = []
    for who, member in enumerate(crew.members):
        sheet = member.sheet
        player = f" (P{who % crew.players + 1})" if crew.players > 1 else ""
        changes = {
            "name": sheet.name + player,
            "guard": sheet.guard + (who < rested),
            "traits": (*sheet.traits, CONNECTED.id, *standing),
            "ratings": sheet.ratings | standing,
        }
        found.append(structs.replace(sheet, **changes))
    return found


def deploy(crew: Crew, fight: Fight) -> None:
    """Hurts, favours and Reputation, put on a fight that has just been laid out."""
    favours, standing = crew.favours, reputation.of(crew)
    for who, (member, me) in enumerate(zip(crew.members, fight.fighters, strict=False)):
        boons = {
            c.FORESIGHT.id: int(who < contacts.half(favours.get(contacts.ANIMIST.id, 0))),
            c.MOTIVATION.id: contacts.half(favours.get(contacts.GLASS_KNIGHT.id, 0)),
            c.CUNNING.id: contacts.half(favours.get(contacts.EIGHTFINGERS.id, 0)),
        }
        me.conditions |= member.hurts | {id: stacks for id, stacks in boons.items() if stacks}
    menace = crew.streets.get("menace", 0)
    for foe in fight.on_side(1):
        nerve = foe.sheet.psyche - max(0, reputation.trust(standing))
        foe.sheet = structs.replace(_strengthened(foe.sheet, menace), psyche=nerve)
        foe.guard = foe.most_guard = foe.sheet.guard
        if standing <= reputation.FEARED and foe.sheet.rank_and_file:
            foe.conditions[c.TERROR.id] = 1
        if standing >= reputation.LOVED and foe.sheet.rank_and_file:
            foe.sheet = structs.replace(foe.sheet, traits=(*foe.sheet.traits, YIELDING.id))


def _strengthened(sheet: Sheet, menace: int) -> Sheet:
    return structs.replace(
        sheet,
        style=min(sheet.style + menace, max(sheet.style, CAPS[Stat.STYLE])),
        guard=min(sheet.guard + menace, max(sheet.guard, CAPS[Stat.GUARD])),
        damage=sheet.damage + menace // 2,
        health=sheet.health + menace // 3,
        grit=sheet.grit + menace // 3,
        ap=sheet.ap + menace // 2,
    )


def after_fight(campaign: CrewCampaign, fight: Fight, won: bool) -> None:
    for member, me in zip(campaign.state.members, fight.fighters, strict=False):
        _keep_hurts(campaign, member, me)
        _keep_kit(campaign, member, me, won)
        _update_mask(campaign, member, me)
        for contact in contacts.CONTACTS.values():
            if answer := answered(me, contact):
                warm_up.pay_for_reaction(campaign, contact, answer)
    if won:
        campaign.change("myths", 1)


def _keep_hurts(campaign: CrewCampaign, member: PartyMember, me: Fighter) -> None:
    if me.out is Out.DEAD:
        member.dead = True
        campaign.tell(f"{member.name} is dead.", Mood.OMEN)
        return
    member.hurts = {
        id: kept for id, n in member.hurts.items() if (kept := min(n, me.conditions.get(id, 0)))
    }
    for condition in health.LASTING:
        health.hurt(campaign, member, condition, me[condition] - member.hurts.get(condition.id, 0))
    if me.out is Out.KNOCKED_OUT and not member.hurts:
        health.injure(campaign, member)
    member.falls += me.out is Out.KNOCKED_OUT
    if member.falls >= FALLS_TO_A_SCAR:
        member.falls = 0
        campaign.change_member(member.name, SCAR, 1)


def _keep_kit(campaign: CrewCampaign, member: PartyMember, me: Fighter, won: bool) -> None:
    """Supplies are used up. What was dropped is picked up again only by the side that won."""
    held = [carried.item for carried in me.items]

    def kept(carried: Carried) -> bool:
        item = carried.item
        if item in held:
            held.remove(item)
        elif not item.armor and (item.use or not won):
            campaign.tell(f"{member.name} no longer has: {item.name}")
            return False
        return True

    member.kit, member.loans = list(filter(kept, member.kit)), list(filter(kept, member.loans))


def _update_mask(campaign: CrewCampaign, member: PartyMember, me: Fighter) -> None:
    mask = member.mask
    if stains := min(stains_earned(me), MAX_STAINS_A_FIGHT):
        mask.stains += stains
        campaign.tell(f"{member.name}'s Mask: Maskstains +{stains}")
    if me[DISGRACED] and EYE_OPEN.id in mask.marks:
        mask.marks = tuple(id for id in mask.marks if id != EYE_OPEN.id)
        campaign.tell(f"{member.name} was seen. The Eye has faded from the Mask.", Mood.BAD)
        reputation.change(campaign, -max(0, campaign.state.reputation))
