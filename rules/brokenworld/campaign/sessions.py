"""Bonds, and the End of Session move."""

from functools import partial

from msgspec import structs

from rules.brokenworld.campaign import purse, retinue
from rules.brokenworld.campaign.gathering import announce_to_party
from rules.brokenworld.campaign.state import Deed, PartyCampaign, PartyMember, Question, asks, reply
from rules.brokenworld.creation import MAX_BOND
from rules.brokenworld.hero import Bond
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.stages import SESSION_START
from rules.campaign.state import Mood
from rules.campaign.view import Page

RESOLVES_AT = 2
"""How far from 0 a bond must be before it can be called resolved."""
_EXPERIENCE_FOR = {
    Deed.FAILURE: "failing",
    Deed.DANGER: "running risks",
    Deed.PROGRESS: "getting on",
}
_NEW_BOND = "{} and I have been through something, and must see what comes next"


def fill_bonds(campaign: PartyCampaign) -> None:
    """Each hero takes its playsheet's bonds in turn, for companions with whom it has none."""
    names = [member.hero.name for member in campaign.state.members]
    for member in campaign.state.members:
        kept = [bond for bond in member.hero.bonds if bond.name in names]
        known = {member.hero.name, *(bond.name for bond in kept)}
        lines = PLAYSHEETS[member.hero.playsheet].bonds
        for name in dict.fromkeys(name for name in names if name not in known):
            text, value = lines[len(kept) % len(lines)]
            kept.append(Bond(name, value, text.format(name)))
        member.update(bonds=tuple(kept))


def begin(campaign: PartyCampaign) -> None:
    campaign.state.deeds, campaign.state.opening_wealth = [], purse.wealth(campaign.state)
    announce_to_party(campaign, SESSION_START)


def end(campaign: PartyCampaign) -> None:
    state = campaign.state
    lessons = [words for deed, words in _EXPERIENCE_FOR.items() if deed in state.deeds]
    earned = f"{len(lessons)} experience each, for {', '.join(lessons)}. " * bool(lessons)
    campaign.tell(f"You take stock. {earned}Unspent power dice are lost.", Mood.STORY)
    for who, member in enumerate(state.members):
        if member.flawed:
            campaign.tell(
                f"{member.hero.name} marks 1 more, for {member.hero.flaw.lower()}", Mood.GOOD
            )
        member.update(experience=member.hero.experience + len(lessons) + member.flawed)
        member.wear(power=0)
        member.flawed = False
        retinue.update_loyalty(campaign, member)
        if _living_bonds(campaign, member):
            state.questions.append(Question("bond", who))
    begin(campaign)


def _living_bonds(campaign: PartyCampaign, member: PartyMember) -> list[Bond]:
    names = [one.hero.name for one in campaign.state.members if one is not member]
    return [bond for bond in member.hero.bonds if bond.name in names]


def _rewrite(member: PartyMember, old: Bond, new: Bond) -> None:
    member.update(bonds=tuple(new if one is old else one for one in member.hero.bonds))


def _resolve(campaign: PartyCampaign, member: PartyMember, bond: Bond) -> None:
    _rewrite(member, bond, Bond(bond.name, 0, _NEW_BOND.format(bond.name)))
    member.update(experience=member.hero.experience + 1)
    campaign.tell(
        f"{member.hero.name}'s bond with {bond.name} is resolved: 1 experience", Mood.GOOD
    )


def _deepen(campaign: PartyCampaign, member: PartyMember, bond: Bond) -> None:
    if bond.value >= MAX_BOND:
        return _resolve(campaign, member, bond)
    _rewrite(member, bond, structs.replace(bond, value=bond.value + 1))
    return campaign.tell(
        f"{member.hero.name}'s bond with {bond.name}: {bond.value + 1:+}", Mood.GOOD
    )


def _deepen_all(campaign: PartyCampaign, asked: Question) -> None:
    """Answers for this hero and for all who are still to be asked."""
    state = campaign.state
    waiting = [one for one in state.questions if one.kind == asked.kind]
    state.questions[:] = [one for one in state.questions if one.kind != asked.kind]
    for member in (state.members[one.who] for one in (asked, *waiting)):
        if bonds := _living_bonds(campaign, member):
            _deepen(campaign, member, max(bonds, key=lambda bond: bond.value))


@asks("bond")
def _bonds(campaign: PartyCampaign, question: Question) -> Page:
    member, offers = campaign.state.members[question.who], []
    faces = {one.hero.name: one.hero.face or one.hero.playsheet for one in campaign.state.members}

    def resolve_first(bond: Bond) -> None:
        _resolve(campaign, member, bond)
        campaign.state.questions.insert(0, structs.replace(question, subject="resolved"))

    for place, bond in enumerate(_living_bonds(campaign, member)):
        shown = {"art": f"faces/{faces[bond.name]}", "entry": "bonds"}
        label, act = f"Grow closer to {bond.name}", partial(_deepen, campaign, member, bond)
        cost = f"{bond.value:+} to {bond.value + 1:+}" if bond.value < MAX_BOND else "Resolves it"
        more = {"text": bond.text, "cost": cost, "worth": 5 + bond.value, **shown}
        offers.append(reply(campaign, f"deepen:{place}", label, act, **more))
        if abs(bond.value) >= RESOLVES_AT and not question.subject:
            label, text = (
                f"Call it settled with {bond.name}",
                "Mark experience, and start again at 0.",
            )
            act = partial(resolve_first, bond)
            offers.append(
                reply(campaign, f"resolve:{place}", label, act, text=text, worth=9, **shown)
            )
    label, act = "Leave it to them all", partial(_deepen_all, campaign, question)
    offers.insert(0, reply(campaign, "all", label, act, text="Each hero's strongest bond grows."))
    offers.append(reply(campaign, "pass", "Leave these bonds as they are", lambda: None))
    return Page(
        title=f"{member.hero.name}'s bonds",
        text=("Who has come to matter? A bond is added to rolls to Aid that companion.",),
        offers=tuple(offers),
        face=faces[member.hero.name],
        who=question.who,
    )
