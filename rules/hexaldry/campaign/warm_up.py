"""The Warm Up: meeting contacts, and asking them to prepare something for the next job."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.forecast import Forecast, Tally
from rules.hexaldry.campaign import contacts, health, rolls
from rules.hexaldry.campaign.calling import never_snubbed
from rules.hexaldry.campaign.contacts import CONTACTS, Answer, Contact
from rules.hexaldry.campaign.purse import earn, for_sale
from rules.hexaldry.campaign.state import Crew, CrewCampaign
from rules.hexaldry.items.carrying import stowed
from rules.hexaldry.sheet import Item

FAVOURS_A_DAY = 2
MAX_GOODWILL = 3
SWEETENER_PRICE, MAX_SWEETENER = 1, 3
INTRODUCTION_FEE, EIGHTFINGERS_FEE = 6, 11
GRUDGING_FEE = 1
TOO_SOON = -3
"""On the Reaction of a contact who was asked yesterday."""
GOOD_TURN_PRICE = 2
LENT_TOOLS = ("good-lockpicks", "climbing-hooks", "salve", "shadow-cloak", "exceptional-lockpicks")
LENT_ARMOUR = "tailored-coat"


def meet(campaign: CrewCampaign, contact: Contact) -> None:
    if contact.id not in campaign.state.goodwill:
        campaign.state.goodwill[contact.id] = 0
        campaign.tell(f"New contact: {contact.name}", Mood.GOOD)
    else:
        change_goodwill(campaign, contact, 1)


def change_goodwill(campaign: CrewCampaign, contact: Contact, by: int) -> None:
    goodwill = campaign.state.goodwill
    if (was := goodwill.get(contact.id)) is not None:
        now = goodwill[contact.id] = max(-MAX_GOODWILL, min(was + by, MAX_GOODWILL))
        if now != was:
            campaign.tell(
                f"{contact.name}: goodwill {now - was:+}", Mood.GOOD if by > 0 else Mood.BAD
            )


def pay_for_reaction(campaign: CrewCampaign, contact: Contact, answer: Answer) -> None:
    """What a bad Reaction costs, in the Warm Up or after a fight."""
    if answer is Answer.COLD:
        change_goodwill(campaign, contact, -1)
    elif answer is Answer.GRUDGING:
        campaign.tell(f"{contact.name} wants something for the trouble.")
        if campaign.state.bits < GRUDGING_FEE:
            change_goodwill(campaign, contact, -1)
        earn(campaign, -GRUDGING_FEE)


def favours_left(crew: Crew) -> int:
    """A good turn takes the place of one."""
    visits = sum(crew.done_today(id) + crew.done_today(f"good-turn/{id}") for id in CONTACTS)
    return max(0, FAVOURS_A_DAY - visits)


def _asked_yesterday(crew: Crew, contact: Contact) -> bool:
    return crew.today.get(contact.id) == crew.day - 1


def page(campaign: CrewCampaign, items: Mapping[str, Item]) -> Page:
    text = (
        f"You can make {FAVOURS_A_DAY} visits a day. A favour lasts for the next job, and asking "
        f"two days running is at {TOO_SOON}, so save one for a job that needs it. "
        "A cold answer costs goodwill, and a grudging one costs a Bit.",
    )
    return Page(title="The Warm Up", text=text, offers=tuple(_offers(campaign, items)))


def _offers(campaign: CrewCampaign, items: Mapping[str, Item]) -> Iterator[Offer]:
    crew = campaign.state
    enough = None if favours_left(crew) else "No more visits today"
    for id, goodwill in crew.goodwill.items():
        contact, ready = CONTACTS[id], crew.favours.get(id)
        again = "Asked already today" if crew.done_today(id) else None
        yield Offer(
            key=f"ask/{id}",
            label=contact.name,
            text=f"Asked yesterday: {TOO_SOON}. " * _asked_yesterday(crew, contact)
            + contact.services,
            cost=f"Goodwill {goodwill:+}" if goodwill else "",
            group="Ask a favour",
            art="icons/influence",
            entry=id,
            reason=f"Prepared, at strength {ready}" if ready else again or enough,
            odds=_forecast(campaign, contact),
            act=partial(_ask, campaign, contact, items),
            worth=0
            if _asked_yesterday(crew, contact)
            else 1 + goodwill / 10 + (contact is not contacts.RED_MARKETS),
        )
    yield for_sale(
        campaign,
        SWEETENER_PRICE,
        lambda: setattr(crew, "sweetener", crew.sweetener + 1),
        "It is as sweet as it gets" if crew.sweetener >= MAX_SWEETENER else enough,
        key="sweeten",
        label="Sweeten the pot",
        text=f"+1 on the Reaction to the next favour that you ask. So far: +{crew.sweetener}.",
        group="Ask a favour",
        art="props/prize",
        entry="warm-up",
    )
    for id, goodwill in crew.goodwill.items():
        again = "Once a day is enough" if crew.done_today(f"good-turn/{id}") else None
        yield for_sale(
            campaign,
            GOOD_TURN_PRICE,
            partial(_do_good_turn, campaign, CONTACTS[id]),
            "They could not think better of you" if goodwill >= MAX_GOODWILL else again or enough,
            key=f"good-turn/{id}",
            label=CONTACTS[id].name,
            text="Goodwill +1, which adds to every Reaction.",
            group="Do a good turn, in place of asking",
            art="icons/glory",
            entry="warm-up",
        )
    for id, contact in CONTACTS.items():
        if id not in crew.goodwill:
            yield for_sale(
                campaign,
                EIGHTFINGERS_FEE if contact is contacts.EIGHTFINGERS else INTRODUCTION_FEE,
                partial(meet, campaign, contact),
                key=f"meet/{id}",
                label=contact.name,
                text=f"{contact.services} Skill {contact.skill}.",
                group="Pay for an introduction",
                art="icons/door",
                entry=id,
            )


def _do_good_turn(campaign: CrewCampaign, contact: Contact) -> None:
    campaign.state.today[f"good-turn/{contact.id}"] = campaign.state.day
    change_goodwill(campaign, contact, 1)


def _reaction(campaign: CrewCampaign, contact: Contact) -> rolls.Roll:
    crew, roll = campaign.state, rolls.reception(campaign, f"Reaction of {contact.name}")
    return roll.plus(
        ("Goodwill", crew.goodwill[contact.id]),
        ("Sweetener", crew.sweetener),
        ("Asked yesterday", TOO_SOON * _asked_yesterday(crew, contact)),
    )


def _at_least_neutral(crew: Crew) -> bool:
    return never_snubbed(mark for member in crew.members for mark in member.mask.marks)


def _skill(contact: Contact) -> rolls.Roll:
    return rolls.Roll("Their skill", (("Skill", contact.skill),))


def _forecast(campaign: CrewCampaign, contact: Contact) -> Forecast:
    roll, skill = _reaction(campaign, contact), _skill(contact)
    return Forecast(
        title="Reaction",
        subtitle=f"3d6 against {roll.odds.target}",
        chances=contacts.chances(roll.odds, _at_least_neutral(campaign.state)),
        tallies=(
            Tally(roll.title, roll.modifiers),
            Tally("Then their skill", skill.modifiers, note=f"{skill.chance:.0%}"),
        ),
    )


def _ask(campaign: CrewCampaign, contact: Contact, items: Mapping[str, Item]) -> None:
    crew, margin = campaign.state, _reaction(campaign, contact).roll(campaign).margin
    answer = contacts.answer(margin, at_least_neutral=_at_least_neutral(crew))
    crew.today[contact.id], crew.sweetener = crew.day, 0
    if answer is Answer.COLD:
        campaign.tell(f"{contact.name} is not at home to you.", Mood.BAD)
    else:
        strength = answer.strength + contacts.SKILL_ADDS * _skill(contact).roll(campaign).success
        crew.favours[contact.id] = strength
        campaign.tell(f"{contact.name} is {answer.word}: a favour of strength {strength}.")
        _hand_over(campaign, contact, strength, items)
    pay_for_reaction(campaign, contact, answer)


def _hand_over(
    campaign: CrewCampaign, contact: Contact, strength: int, items: Mapping[str, Item]
) -> None:
    """The favours that come at once. The rest are read from `favours` when their time comes."""
    members = campaign.state.members
    lent: tuple[str, ...] = ()
    if contact is contacts.RED_MARKETS:
        lent = LENT_TOOLS[:strength]
    elif contact is contacts.QUARTERMASTER:
        lent, members = (
            (LENT_ARMOUR,) * contacts.half(strength),
            sorted(members, key=lambda one: one.armour),
        )
    elif contact is contacts.ASSOCIATION:
        health.mend(campaign, strength)
    for number, id in enumerate(lent):
        member = members[number % len(members)]
        member.loans.append(stowed(items[id]))
        campaign.tell(f"{member.name} borrows: {items[id].name}", Mood.GOOD)
