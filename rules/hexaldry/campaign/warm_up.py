"""The Warm Up: meeting contacts, and asking them to prepare something for the next job."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.forecast import Forecast, Tally
from rules.hexaldry.campaign import contacts as k
from rules.hexaldry.campaign import health, rolls
from rules.hexaldry.campaign.calling import never_snubbed
from rules.hexaldry.campaign.contacts import CONTACTS, Answer, Contact
from rules.hexaldry.campaign.purse import earn, for_sale
from rules.hexaldry.campaign.state import Crew, Tale
from rules.hexaldry.items.carrying import stowed
from rules.hexaldry.sheet import Item

FAVOURS_A_DAY = 2
MOST_GOODWILL = 3
SWEETENER_PRICE, MOST_SWEETENER = 1, 3
INTRODUCTION, EIGHTFINGERS_FEE = 6, 11
GRUDGING_FEE = 1
LENT_TOOLS = ("good-lockpicks", "climbing-hooks", "salve", "shadow-cloak", "exceptional-lockpicks")
LENT_ARMOUR = "tailored-coat"


def meet(tale: Tale, contact: Contact) -> None:
    if contact.id not in tale.state.goodwill:
        tale.state.goodwill[contact.id] = 0
        tale.tell(f"New contact: {contact.name}", Mood.GOOD)
    else:
        regard(tale, contact, 1)


def regard(tale: Tale, contact: Contact, by: int) -> None:
    goodwill = tale.state.goodwill
    if (was := goodwill.get(contact.id)) is not None:
        now = goodwill[contact.id] = max(-MOST_GOODWILL, min(was + by, MOST_GOODWILL))
        if now != was:
            tale.tell(f"{contact.name}: goodwill {now - was:+}", Mood.GOOD if by > 0 else Mood.BAD)


def reckon(tale: Tale, contact: Contact, answer: Answer) -> None:
    """What a bad Reaction costs, in the Warm Up or after a fight."""
    if answer is Answer.COLD:
        regard(tale, contact, -1)
    elif answer is Answer.GRUDGING:
        tale.tell(f"{contact.name} wants something for the trouble.")
        if tale.state.bits < GRUDGING_FEE:
            regard(tale, contact, -1)
        earn(tale, -GRUDGING_FEE)


def page(tale: Tale, items: Mapping[str, Item]) -> Page:
    text = (
        f"Ask {FAVOURS_A_DAY} favours a day. The Reaction sets the strength: cold 0, grudging 1, "
        f"neutral 2, warm 3. The contact's skill roll can add {k.SKILL_ADDS}. "
        "Cold costs goodwill, and grudging costs a Bit.",
    )
    return Page(title="The Warm Up", text=text, offers=tuple(_offers(tale, items)))


def _offers(tale: Tale, items: Mapping[str, Item]) -> Iterator[Offer]:
    crew = tale.state
    asked = sum(crew.done_today(id) for id in CONTACTS)
    enough = "You have asked enough for one day" if asked >= FAVOURS_A_DAY else None
    for id, goodwill in crew.goodwill.items():
        contact, ready = CONTACTS[id], crew.favours.get(id)
        again = "Asked already today" if crew.done_today(id) else None
        yield Offer(
            key=f"ask/{id}",
            label=contact.name,
            text=f"{contact.favour} In a fight: {contact.call[0].lower()}{contact.call[1:]}.",
            cost=f"Goodwill {goodwill:+}" if goodwill else "",
            group="Ask a favour",
            art="icons/influence",
            entry=id,
            reason=f"Prepared, at strength {ready}" if ready else again or enough,
            odds=_forecast(tale, contact),
            act=partial(_ask, tale, contact, items),
            worth=1 + goodwill / 10 + (contact is not k.RED_MARKETS),
        )
    yield for_sale(
        tale,
        SWEETENER_PRICE,
        lambda: setattr(crew, "sweetener", crew.sweetener + 1),
        "It is as sweet as it gets" if crew.sweetener >= MOST_SWEETENER else enough,
        key="sweeten",
        label="Sweeten the pot",
        text=f"+1 on the Reaction to the next favour that you ask. So far: +{crew.sweetener}.",
        group="Ask a favour",
        art="props/prize",
        entry="warm-up",
    )
    for id, contact in CONTACTS.items():
        if id not in crew.goodwill:
            yield for_sale(
                tale,
                EIGHTFINGERS_FEE if contact is k.EIGHTFINGERS else INTRODUCTION,
                partial(meet, tale, contact),
                key=f"meet/{id}",
                label=contact.name,
                text=f"{contact.favour} Skill {contact.skill}.",
                group="Pay for an introduction",
                art="icons/door",
                entry=id,
            )


def _reaction(tale: Tale, contact: Contact) -> rolls.Roll:
    crew, roll = tale.state, rolls.reception(tale, f"Reaction of {contact.name}")
    return roll.plus(("Goodwill", crew.goodwill[contact.id]), ("Sweetener", crew.sweetener))


def _floor(crew: Crew) -> bool:
    return never_snubbed(mark for mate in crew.mates for mark in mate.guise.marks)


def _skill(contact: Contact) -> rolls.Roll:
    return rolls.Roll("Their skill", (("Skill", contact.skill),))


def _forecast(tale: Tale, contact: Contact) -> Forecast:
    roll, skill = _reaction(tale, contact), _skill(contact)
    return Forecast(
        title="Reaction",
        subtitle=f"3d6 against {roll.odds.target}",
        chances=k.chances(roll.odds, _floor(tale.state)),
        tallies=(
            Tally(roll.title, roll.modifiers),
            Tally(f"Then their skill ({skill.chance:.0%})", skill.modifiers),
        ),
    )


def _ask(tale: Tale, contact: Contact, items: Mapping[str, Item]) -> None:
    crew, margin = tale.state, _reaction(tale, contact).roll(tale).margin
    answer = k.answer(margin, at_least_neutral=_floor(crew))
    crew.today[contact.id], crew.sweetener = crew.day, 0
    if answer is Answer.COLD:
        tale.tell(f"{contact.name} is not at home to you.", Mood.BAD)
    else:
        strength = answer.value + k.SKILL_ADDS * _skill(contact).roll(tale).success
        crew.favours[contact.id] = strength
        tale.tell(f"{contact.name} is {answer.name.lower()}: a favour of strength {strength}.")
        _hand_over(tale, contact, strength, items)
    reckon(tale, contact, answer)


def _hand_over(tale: Tale, contact: Contact, strength: int, items: Mapping[str, Item]) -> None:
    """The favours that come at once. The rest are read from `favours` when their time comes."""
    mates = tale.state.mates
    lent: tuple[str, ...] = ()
    if contact is k.RED_MARKETS:
        lent = LENT_TOOLS[:strength]
    elif contact is k.QUARTERMASTER:
        lent, mates = (LENT_ARMOUR,) * k.half(strength), sorted(mates, key=lambda one: one.armour)
    elif contact is k.ASSOCIATION:
        health.mend(tale, strength)
    for number, id in enumerate(lent):
        mate = mates[number % len(mates)]
        mate.loans.append(stowed(items[id]))
        tale.tell(f"{mate.name} borrows: {items[id].name}", Mood.GOOD)
