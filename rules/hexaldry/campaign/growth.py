"""Inspiration made into Memories, and Memories traded back."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.hexaldry.campaign.contacts import ANIMIST
from rules.hexaldry.campaign.purse import bits, earn, for_sale
from rules.hexaldry.campaign.state import Mate, Tale
from rules.hexaldry.creation.character import MOST_INSPIRATION
from rules.hexaldry.creation.upgrades import (
    Upgrade,
    buy,
    inspiration_left,
    refund,
    upgrades,
    why_not_buy,
)
from rules.hexaldry.masks.record import CARVINGS

MIDDLEMAN_FEE, ANIMIST_FEE = 3, 1
MEMORY_FETCHES, MEMORY_COSTS = 6, 18
_FAVOURED = {"style": 4, "guard": 3, "grit": 2.5, "health": 2, "reaction": 1}
"""By the computer."""


def inspire(mate: Mate, by: int) -> None:
    by = max(by, -inspiration_left(mate.character))
    total = min(mate.character.inspiration + by, MOST_INSPIRATION)
    mate.character = structs.replace(mate.character, inspiration=total)


def page(tale: Tale, mate: Mate) -> Page:
    left = inspiration_left(mate.character)
    text = (
        f"{mate.name} has {left} Inspiration to make into Memories. Each job done brings more.",
    )
    return Page(title="Growth", text=text, offers=tuple(_offers(tale, mate, left)))


def _offers(tale: Tale, mate: Mate, left: int) -> Iterator[Offer]:
    crew = tale.state
    listed = [one for one in upgrades(mate.character) if one.id not in CARVINGS]
    for one in listed:
        step = f" {one.value} → {one.value + 1}" if one.value < one.cap > 1 else ""
        # Asking why not is slow, and with nothing to spend the answer is known.
        broke = f"Needs {one.price} Inspiration" if not left and one.value < one.cap else None
        yield Offer(
            key=f"learn/{one.id}",
            label=one.name + step,
            cost=f"{one.price} Inspiration",
            group="Core and array" if one.group in ("Core", "Array") else one.group,
            entry=one.id,
            reason=broke or why_not_buy(mate.character, one.id, mate.at_ball),
            act=partial(_learn, tale, mate, one),
            worth=_FAVOURED.get(one.id, 1.5 if one.cap == 1 else 0.5) - one.bought / 10,
        )
    group, fee = (
        "The memory middleman",
        ANIMIST_FEE if ANIMIST.id in crew.goodwill else MIDDLEMAN_FEE,
    )
    for one in listed:
        if one.bought:
            yield for_sale(
                tale,
                fee,
                partial(_forget, tale, mate, one),
                key=f"forget/{one.id}",
                label=f"Trade in {one.name}",
                text="Forget one step of it, and have the Inspiration back.",
                group=group,
                entry="memories",
            )
    yield Offer(
        key="sell",
        label="Sell a Memory",
        text="1 Inspiration, before it has set.",
        cost=f"Fetches {bits(MEMORY_FETCHES)}",
        group=group,
        entry="memories",
        reason=None if left else "Needs 1 Inspiration",
        act=partial(_sell, tale, mate),
    )
    sated = mate.character.inspiration >= MOST_INSPIRATION
    yield for_sale(
        tale,
        MEMORY_COSTS,
        partial(_buy, tale, mate),
        "There is no room for more"
        if sated
        else "Sold out today" * crew.done_today("memory") or None,
        key="buy",
        label="Buy a stranger's Memory",
        text="+1 Inspiration. Do not ask whose.",
        worth=0.2 * (crew.bits > MEMORY_COSTS + MIDDLEMAN_FEE),
        group=group,
        entry="memories",
    )


def _learn(tale: Tale, mate: Mate, upgrade: Upgrade) -> None:
    mate.character = buy(mate.character, upgrade.id, mate.at_ball)
    value = f" {upgrade.value + 1}" if upgrade.cap > 1 else ""
    tale.tell(f"{mate.name} has a new Memory: {upgrade.name}{value}", Mood.GOOD)


def _forget(tale: Tale, mate: Mate, upgrade: Upgrade) -> None:
    mate.character = refund(mate.character, upgrade.id)
    tale.tell(f"{mate.name} gives up a Memory of {upgrade.name}.")


def _sell(tale: Tale, mate: Mate) -> None:
    inspire(mate, -1)
    tale.tell(f"{mate.name}: Inspiration -1")
    earn(tale, MEMORY_FETCHES)


def _buy(tale: Tale, mate: Mate) -> None:
    tale.state.today["memory"] = tale.state.day
    inspire(mate, 1)
    tale.tell(f"{mate.name}: Inspiration +1", Mood.GOOD)
