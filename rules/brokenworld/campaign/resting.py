"""The Rest move, with its upkeep, and the pastimes that playsheets bring to camp."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.brokenworld import downtime, setup
from rules.brokenworld.actions import Feat
from rules.brokenworld.basic.attacks import fired_key
from rules.brokenworld.campaign import purse, services
from rules.brokenworld.campaign.gathering import gathered, odds_of, preview, throw
from rules.brokenworld.campaign.state import Mate, Question, Saga, asks, reply
from rules.brokenworld.effects import Recover
from rules.brokenworld.gear.items import item
from rules.brokenworld.numbers import adjusted
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight
from rules.campaign.play import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

MEDICINE = "medical-supplies"
MOST_HEALED = 3
_LOSSES = (4, 1)
"""The wealth that goes astray, on a miss and on a 7-9."""


def _roll(saga: Saga, party: Fight, wounds: int) -> Roll:
    def of(who: int) -> Roll:
        roll = Roll(party, party[who], "Rest", [])
        roll.add("Wounds healed", -wounds)
        roll.modifiers += services.comforts(saga.state)
        return roll.gathered()

    return max(map(of, range(len(party.figures))), key=lambda roll: roll.bonus)


def _restock(saga: Saga, mate: Mate) -> None:
    for id in dict.fromkeys(mate.hero.gear):
        if fired_key(id) in mate.hero.wear.used:
            cost, name = purse.price(saga.state, item(id).price), item(id).name.lower()
            if purse.short_of(saga.state, cost):
                mate.update(gear=tuple(one for one in mate.hero.gear if one != id))
                saga.tell(f"{mate.hero.name} is out of {name}, and cannot pay for more", Mood.BAD)
            else:
                saga.tell(f"{mate.hero.name} restocks {name}")
                purse.earn(saga, -cost)


def _use_medicine(saga: Saga, wounds: int) -> bool:
    mates = saga.state.mates
    bearer = next((mate for mate in mates if MEDICINE in mate.hero.gear), None)
    if not bearer or all(mate.hero.wear.wounds <= wounds for mate in mates):
        return False
    bearer.update(gear=services.without(bearer.hero.gear, MEDICINE))
    saga.tell("The medical supplies are used up: everyone heals 1 more", Mood.GOOD)
    return True


def rest(saga: Saga, wounds: int) -> None:
    state = saga.state
    for mate in state.mates:
        _restock(saga, mate)
    healed = wounds + _use_medicine(saga, wounds)
    with gathered(saga) as party:
        band = throw(saga, _roll(saga, party, wounds))
        for who in party.standing():
            Recover(who, wounds=adjusted(downtime.REST_HEALING, party, who, healed)).apply(party)
        setup.recharge(party)
    for mate in state.mates:
        mended = (structs.replace(f, wounds=max(0, f.wounds - healed)) for f in mate.hero.followers)
        mate.update(followers=tuple(mended))
    if band < Band.SUCCESS:
        watched = "watchman" in state.hired
        state.questions.append(Question("rest", band=int(band), subject="watched" * watched))
    state.hired = []
    saga.rest()


@asks("rest")
def _price_of_rest(saga: Saga, question: Question) -> Page:
    steps, loss = 2 - question.band, _LOSSES[question.band]
    gain = partial(saga.change, ANY_FRONT, steps)
    offers = [
        reply(
            saga, "gain", "Your enemies gain", gain, text=f"A front advances by {steps}.", worth=1
        ),
        reply(
            saga,
            "lose",
            "You lose something",
            partial(purse.earn, saga, -loss),
            cost=f"{loss} wealth",
            reason=purse.short_of(saga.state, loss),
            worth=2,
        ),
    ]
    if question.subject:
        caught = partial(saga.tell, "The watchman sees somebody off, and mentions it often")
        offers.append(reply(saga, "watch", "The watchman earns the fee", caught, worth=3))
    text = "You sleep. Not everybody in the city does."
    return Page(title="The price of rest", text=(text,), offers=tuple(offers))


def _time_to_spare(saga: Saga) -> bool:
    breaks = ((id, front) for id, front in saga.script.fronts.items() if front.master)
    return all(saga.amount(id) + 3 < front.length for id, front in breaks)


def rest_offers(saga: Saga) -> Iterator[Offer]:
    party, heroes = preview(saga), [mate.hero for mate in saga.state.mates]
    worst = max(hero.wear.wounds for hero in heroes)
    sorest = max([worst, *(one.wounds for hero in heroes for one in hero.followers)])
    needed = worst > 1 and _time_to_spare(saga)
    for wounds in range(min(sorest, MOST_HEALED) + 1):
        yield Offer(
            key=f"rest:{wounds}",
            label=f"Rest, healing {wounds} wound{'s' * (wounds > 1)} each" if wounds else "Rest",
            act=partial(rest, saga, wounds),
            text="The more you heal, the worse the roll."
            if wounds
            else "Moves recharge, and whatever is hired runs out.",
            cost="A day",
            group="Rest",
            art="icons/bandage",
            entry="rest",
            odds=odds_of(_roll(saga, party, wounds)),
            worth=0.01 * wounds * needed,
        )


def pastime_offers(saga: Saga) -> Iterator[Offer]:
    party = preview(saga)

    def pursue(place: int) -> None:
        with gathered(saga) as live:
            action = downtime.pastimes(live)[place]
            saga.tell(downtime.label(live, action))
            action.run(live)

    for place, action in enumerate(downtime.pastimes(party)):
        yield Offer(
            key=f"pastime:{place}",
            label=downtime.label(party, action),
            act=partial(pursue, place),
            text=action.summary,
            group="Moves",
            art=f"icons/{action.icon}",
            entry=action.entry,
            odds=odds_of(action.roll(party)) if isinstance(action, Feat) else None,
            worth=getattr(action, "worth", 0) if action.rest_limit(party) else 0,
        )
