"""Hurts that last, mending them, resting, and who takes up a fallen fighter's Mask."""

from collections.abc import Iterator
from functools import partial

from rules.campaign import stakes
from rules.campaign.company import DEAD
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.hexaldry.campaign import reputation
from rules.hexaldry.campaign.purse import for_sale
from rules.hexaldry.campaign.state import CrewCampaign, PartyMember
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Condition
from rules.hexaldry.creation.character import Character
from rules.hexaldry.styles.record import STYLES

LASTING = tuple(dict.fromkeys((c.WOUNDS, c.HURT_EYE, *c.INJURY_BY_DIE)))
MAX_WOUNDS = 2
"""A Mask takes no more than this out of a fight."""
WOUND_PRICE, INJURY_PRICE = 1, 2
_EFFECTS = {
    c.WOUNDS.id: "Each is -1 on attacks, skills, Reactions and Guard.",
    "hurt-arm": "It is -1 to hit.",
    "hurt-hand": "The hand cannot be used.",
    "hurt-leg": "It is -2 on feats, and 1 less Agility.",
    "hurt-ribs": "They are -1 on Guard.",
    "hurt-head": "It is -2 on skills and Reactions.",
    "hurt-eye": "It is -2 on attacks and Reactions.",
}
_HEIRS = ("Wick", "Tallow", "Little Ash", "Farthing", "Marrow", "Sparrow", "Cinder", "Bobbin")


def hurt(
    campaign: CrewCampaign, member: PartyMember, condition: Condition, stacks: int = 1
) -> None:
    was = member.hurts.get(condition.id, 0)
    now = min(was + stacks, MAX_WOUNDS if condition is c.WOUNDS else condition.max_stacks)
    if now > was:
        member.hurts[condition.id] = now
        campaign.tell(f"{member.name}: {condition.name} +{now - was}", Mood.BAD)


def injure(campaign: CrewCampaign, member: PartyMember) -> None:
    hurt(campaign, member, c.INJURY_BY_DIE[campaign.state.dice.d6("injury") - 1])


def heal(campaign: CrewCampaign, member: PartyMember, id: str) -> None:
    member.hurts[id] -= 1
    if not member.hurts[id]:
        del member.hurts[id]
    campaign.tell(f"{member.name}: {CONDITIONS[id].name} -1", Mood.GOOD)


def _worst(member: PartyMember) -> str:
    return next(one.id for one in LASTING if one.id in member.hurts)


def mend(campaign: CrewCampaign, count: int) -> None:
    """Heals `count` hurts, each time on whoever has the most."""
    for _ in range(count):
        member = max(campaign.state.members, key=lambda one: sum(one.hurts.values()))
        recover(campaign, member)


def recover(campaign: CrewCampaign, member: PartyMember) -> None:
    """Heals its worst hurt, if it has any."""
    if member.hurts:
        heal(campaign, member, _worst(member))


def troubles(member: PartyMember) -> str:
    hurts = [CONDITIONS[id].name + f" {n}" * (n > 1) for id, n in member.hurts.items()]
    return (
        "Dead"
        if member.dead
        else ", ".join([*hurts, *[f"Guard -{member.worn}"] * bool(member.worn)])
    )


def _rest(campaign: CrewCampaign) -> None:
    campaign.tell("You sleep through a day. The district does not.", Mood.STORY)
    for member in (*campaign.state.members, *campaign.state.bench):
        while c.WOUNDS.id in member.hurts:
            heal(campaign, member, c.WOUNDS.id)
        recover(campaign, member)
        member.urge = 0
    campaign.rest()


def page(campaign: CrewCampaign) -> Page:
    text = ("Wounds and injuries go with you into every roll and every fight, until mended.",)
    return Page(title="Healing", text=text, offers=tuple(_offers(campaign)))


def _offers(campaign: CrewCampaign) -> Iterator[Offer]:
    crew = campaign.state
    for who, member in enumerate(crew.members):
        for id in member.hurts:
            yield for_sale(
                campaign,
                reputation.price(crew, WOUND_PRICE if id == c.WOUNDS.id else INJURY_PRICE),
                partial(heal, campaign, member, id),
                key=f"heal/{who}/{id}",
                label=f"{member.name}: {CONDITIONS[id].name}",
                text=_EFFECTS[id] + f" Mends one of {member.hurts[id]}." * (member.hurts[id] > 1),
                group="The bonesetter",
                art="icons/bandage",
                entry=id,
                worth=5 - CONDITIONS[id].worth,
            )
    if crew.scene == campaign.script.cover.hub:
        hurts = sum(sum(member.hurts.values()) for member in crew.members)
        yield Offer(
            key="rest",
            label="Rest for a day",
            text="Heals all Wounds and one injury each, clears Urge, and brings new jobs.",
            prospects=stakes.of_rest(campaign),
            cost="A day",
            group="For nothing",
            art="icons/weary",
            entry="lasting-hurts",
            warning="A day will pass, and your enemies will use it.",
            act=partial(_rest, campaign),
            worth=4 * (hurts > len(crew.members)),
        )


def succession(campaign: CrewCampaign, member: PartyMember) -> Page:
    crew = campaign.state
    taken = {*crew.fallen, *(one.name for one in (*crew.members, *crew.bench))}
    name = next((one for one in _HEIRS if one not in taken), f"Heir {len(crew.fallen) + 1}")
    text = (
        f"{member.name} does not get up. Somebody has to lift the Mask off, and it is still warm.",
        f"Somebody has been following the crew for days, and now steps out: {name}. "
        "The Marks and the carvings will pass on, with half of the Inspiration. How does "
        f"{name} fight?",
    )
    offers = tuple(
        Offer(
            key=f"heir/{id}",
            label=style.name,
            art="icons/mask",
            entry=id,
            act=partial(_succeed, campaign, member, name, id),
            worth=style.value,
        )
        for id, style in sorted(STYLES.items())
    )
    return Page(title="A Mask has fallen", text=text, offers=offers, face=member.sheet.face)


def _succeed(campaign: CrewCampaign, member: PartyMember, name: str, style: str) -> None:
    crew, mask = campaign.state, member.mask
    heir = Character(name=name, style=style, inspiration=member.character.inspiration // 2)
    mask.legacy += (member.name,)
    crew.fallen.append(member.name)
    campaign.company.lose(member.name, member.sheet.face, DEAD)
    who = next(who for who, one in enumerate(crew.members) if one is member)
    crew.members[who] = PartyMember(heir, heir, mask, member.kit)
    campaign.company.deal_threads(campaign.draw)
    campaign.tell(f"{name} puts on {mask.name}.", Mood.STORY)
