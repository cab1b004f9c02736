"""Hands of rewards: dealing one, and taking from it."""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from rules.campaign.run.growth import Reward
from rules.campaign.run.night import Boon, Night
from rules.campaign.run.state import Deck, Due
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

HAND = 3
PASS_PAY = 3
PASS = "pass"
_SHIFTS = 3
"""Lessons are split into so many lots, which take turns, so that one passed over is not next."""
_LEAST_WORTH, _WORTH_A_GAIN = 0.2, 20


class Card(NamedTuple):
    member: Any
    reward: Reward


def shuffled(night: Night, cards: list[Card], *about: object) -> list[Card]:
    """Each card has a place of its own, so taking one out does not move the rest."""

    def place(card: Card) -> int:
        whose = night.name_of(card.member)
        return night.dice_for(night.run.step, whose, card.reward.id, *about).below(2**30)

    return sorted((one for one in cards if one.reward.id not in night.course.left_out), key=place)


def _hand(night: Night, cards: list[Card], *about: object, turn: int | None = None) -> list[Card]:
    """Kinds, and takers, take turns, so that a hand is a real choice. `turn` picks the lot."""
    seen: Counter[tuple[bool, str, str]] = Counter()
    ranked, ids = [], set()
    for card in shuffled(night, cards, night.run.picks, *about):
        if (reward := card.reward).id not in ids:
            ids.add(reward.id)
            lot = night.dice_for("lot", reward.id).below(_SHIFTS)
            resting = turn is not None and lot != turn % _SHIFTS
            pile = resting, reward.kind, night.name_of(card.member)
            ranked.append(((resting, seen[pile] // reward.weight), card))
            seen[pile] += 1
    size = HAND - night.has_twist("lean")
    return [card for _, card in sorted(ranked, key=lambda pair: pair[0])[:size]]


def _lessons(night: Night, member: Any, *about: object) -> list[Card]:
    dice = night.dice_for(night.run.step, night.run.picks, *about)
    lessons = night.growth.lessons(night, member, dice)
    # It moves on with each fight and each lesson, and differs from one member to the next.
    name, names = night.name_of(member), [night.name_of(one) for one in night.party]
    turn = len(night.run.tale) + len(night.run.lessons.get(name, ())) - names.index(name)
    return _hand(night, [Card(member, one) for one in lessons], *about, turn=turn)


def recruits(night: Night) -> list[Any]:
    if len(night.party) >= night.script.cover.most:
        return []
    found = (night.growth.recruit(night, id) for id in night.course.recruits)
    return [one for one in found if one and night.name_of(one) not in night.state.gone]


def least_taught(night: Night) -> int:
    counts = [len(night.run.lessons.get(night.name_of(one), ())) for one in night.party]
    return counts.index(min(counts))


def gain(night: Night, card: Card) -> float:
    """The share by which a reward would raise its taker's rating."""
    card.reward.grant(twin := deepcopy(card.member))
    return night.growth.rating(twin) / max(1, night.growth.rating(card.member)) - 1


def boon(night: Night, card: Card, act: Callable[[], object], **more: Any) -> Boon:
    reward, taker = card.reward, night.rules.profile(card.member)
    return Boon(
        label=reward.name,
        text=reward.text,
        group=reward.kind,
        art=reward.art,
        entry=reward.entry,
        reward=reward.id,
        name=taker.name,
        face=taker.face,
        gains=reward.gains,
        level=reward.level,
        act=act,
        **more,
    )


def give(night: Night, card: Card) -> None:
    card.reward.grant(card.member)
    night.tell(f"{night.name_of(card.member)} gains: {card.reward.name}", Mood.GOOD)


def _teach(night: Night, card: Card) -> None:
    give(night, card)
    night.run.lessons.setdefault(night.name_of(card.member), []).append(card.reward.name)


def season_newcomers(night: Night) -> None:
    """A recruit or an heir arrives one lesson behind the rest, with its own picks made."""
    lessons, names = night.run.lessons, [night.name_of(one) for one in night.party]
    known = min((len(lessons[name]) for name in names if name in lessons), default=0)
    for member, name in zip(night.party, names, strict=True):
        if name not in lessons:
            lessons[name] = []
            for number in range(known - 1):
                if hand := _lessons(night, member, number):
                    _teach(night, hand[0])


def _join(night: Night, member: Any) -> None:
    night.run.outset += night.growth.rating(member)
    night.move(member, night.party)
    night.tell(f"{night.name_of(member)} joins you.", Mood.GOOD)
    season_newcomers(night)


def hand_for(night: Night, due: Due) -> tuple[Deck, list[Card]]:
    """A deck that has run out is made up for with gear."""
    growth, hand = night.growth, []
    if due.deck is Deck.LESSON:
        hand = _lessons(night, night.party[due.who])
    elif due.deck is Deck.TREASURE:
        rare = [Card(me, one) for me in night.party for one in growth.treasures(night, me)]
        hand = _hand(night, rare)
    elif due.deck is Deck.RECRUIT:
        hand = _hand(night, [Card(one, _as_a_reward(night, one)) for one in recruits(night)])
    if hand:
        return due.deck, hand
    takers = [night.party[due.who]] if due.deck is Deck.LESSON else night.party
    return Deck.GEAR, _hand(night, [Card(me, one) for me in takers for one in growth.wares(me)])


def _as_a_reward(night: Night, recruit: Any) -> Reward:
    profile = night.rules.profile(recruit)
    return Reward(
        id=profile.name,
        name=profile.name,
        kind=profile.words["style"],
        entry=night.growth.school(recruit),
        art=f"faces/{profile.face}",
        gains=("Arrives one reward behind the rest",),
        grant=lambda member: None,
    )


def page(night: Night) -> Page:
    due = night.run.dues[0]
    deck, hand = hand_for(night, due)

    def settle(act: Callable[[], object]) -> None:
        act()
        del night.run.dues[0]
        night.run.picks += 1
        if not night.run.dues:
            night.move_on()

    offers: list[Offer] = []
    for number, card in enumerate(hand):
        act = partial(_teach if deck is Deck.LESSON else give, night, card)
        act = partial(_join, night, card.member) if deck is Deck.RECRUIT else act
        worth = _LEAST_WORTH + _WORTH_A_GAIN * max(0, gain(night, card))
        offers.append(boon(night, card, partial(settle, act), key=f"take/{number}", worth=worth))
    offers.append(
        Offer(
            key=PASS,
            label=f"Take {PASS_PAY} {night.growth.money} instead",
            act=partial(settle, partial(night.change, night.rules.currency, PASS_PAY)),
        )
    )
    titles = {
        Deck.LESSON: f"What has {night.name_of(night.party[due.who])} learned?",
        Deck.GEAR: "Take your pick of the gear",
        Deck.TREASURE: "Take a treasure",
        Deck.RECRUIT: "Who joins you?",
    }
    who = due.who if due.deck is Deck.LESSON else None
    return Page(title=titles[deck], offers=tuple(offers), who=who)
