"""A safe house: wares for money, and then an hour to spend on rest or on training."""

from collections.abc import Iterator
from functools import partial

from rules.campaign.run import rewards
from rules.campaign.run.night import Night
from rules.campaign.run.rewards import Card
from rules.campaign.run.state import Deck, Due
from rules.campaign.view import Offer, Page, Shortfall

_WARES = 6
"""Shared out among the party."""
_EAGERNESS = 2000
"""The computer draws by worth, so this has it shop before it leaves."""


def page(night: Night) -> Page:
    district, _ = night.place
    offers = (*_wares(night), *_pastimes(night))
    return Page(title=district.haven, text=(district.haven_text,), offers=offers)


def _wares(night: Night) -> Iterator[Offer]:
    for who, member in enumerate(night.party):
        stock = rewards.shuffled(night, [Card(member, one) for one in night.growth.wares(member)])
        left = _WARES // len(night.party) - night.run.bought.count(who)
        for card in stock[: max(0, left)]:
            price = f"{card.reward.price} {night.growth.money}"
            yield rewards.boon(
                night,
                card,
                partial(_buy, night, who, card),
                key=f"buy/{who}/{card.reward.id}",
                cost=price,
                reason=Shortfall(f"Needs {price}") if card.reward.price > night.money else None,
                worth=_EAGERNESS * max(0, rewards.gain(night, card)),
            )


def _buy(night: Night, who: int, card: Card) -> None:
    night.change(night.rules.currency, -card.reward.price)
    night.run.bought.append(who)
    rewards.give(night, card)


def _pastimes(night: Night) -> Iterator[Offer]:
    hurts = sum(map(night.growth.hurts, night.party))
    yield Offer(
        key="rest",
        label="Rest",
        text=night.growth.rest_text,
        art="icons/bandage",
        act=partial(_rest, night),
        worth=hurts**3 / 2 + 0.01,
    )
    for who, member in enumerate(night.party):
        profile = night.rules.profile(member)
        yield Offer(
            key=f"train/{who}",
            label=f"Train {profile.name}",
            text="One more reward. Nobody heals.",
            art=f"faces/{profile.face}",
            act=partial(night.run.dues.append, Due(Deck.LESSON, who)),
            worth=1 / len(night.party),
        )


def _rest(night: Night) -> None:
    night.growth.rest(night)
    night.move_on()
