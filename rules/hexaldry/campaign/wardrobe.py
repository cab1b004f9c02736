"""The Masks themselves: Marks from Maskstains, carvings from Maskmyths, and the trade in them."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.hexaldry.campaign import reputation, rolls
from rules.hexaldry.campaign.purse import bits, earn, for_sale
from rules.hexaldry.campaign.state import Crew, Guise, Mate, Tale
from rules.hexaldry.creation.choices import missing_marks
from rules.hexaldry.masks.marks import NIGHT_GLIMMER
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS, Carving
from rules.hexaldry.masks.swordhunter import SWORDHUNTER

BASE_PRICE, MARVEL_PRICE, CARVING_PRICE = 5, 24, 3
MOST_SPARE = 6
CARVERS_FLAIR = -3
"""On the roll for a carving to come out a level better."""


def all_marvels() -> list[str]:
    return [id for id, mask in sorted(MASKS.items()) for _ in range(mask.copies)]


def on_sale(crew: Crew) -> str:
    """One Marvelous Mask surfaces each day, while any are left."""
    unsold = crew.marvels and not crew.done_today("marvel")
    return crew.marvels[(crew.seed + crew.day) % len(crew.marvels)] if unsold else ""


def mark_is_due(guise: Guise) -> bool:
    return guise.stains >= MASKS[guise.base].stains_per_mark and len(guise.marks) < len(MARKS)


def story_of(guise: Guise) -> str:
    carvings = (f"{CARVINGS[id].name} +{level}" for id, level in guise.carvings.items())
    return ", ".join([*(MARKS[id].name for id in guise.marks), *carvings])


def acquire(tale: Tale, base: str) -> None:
    crew = tale.state
    if MASKS[base].marvelous:
        crew.marvels.remove(base)
    crew.spare.append(Guise(base))
    tale.tell(f"A new Mask for the shelf: {MASKS[base].name}", Mood.GOOD)


def page(tale: Tale, mate: Mate) -> Page:
    guise = mate.guise
    stains = f"{guise.stains} of the {MASKS[guise.base].stains_per_mark} Maskstains for a Mark"
    text = (f"{mate.name} wears: {guise.name}. It has {stains}. {story_of(guise)}".strip(),)
    offers = (*_marks(tale, mate), *_carvings(tale, mate), *_changes(tale, mate), *_trade(tale))
    return Page(title="The Maskmaker", text=text, offers=offers)


def _marks(tale: Tale, mate: Mate) -> Iterator[Offer]:
    guise = mate.guise
    for id, mark in MARKS.items() if mark_is_due(guise) else ():
        if id not in guise.marks:
            missing = missing_marks(guise.marks, id)
            yield Offer(
                key=f"mark/{id}",
                label=mark.name,
                cost=f"{MASKS[guise.base].stains_per_mark} Maskstains",
                group="The stains have run together into a Mark",
                art="icons/mask",
                entry=id,
                reason=f"Needs {missing}" if missing else None,
                act=partial(_mark, tale, mate, id),
                worth=mark in (SWORDHUNTER, NIGHT_GLIMMER),
            )


def _mark(tale: Tale, mate: Mate, id: str) -> None:
    mate.guise.stains -= MASKS[mate.guise.base].stains_per_mark
    mate.guise.marks += (id,)
    tale.tell(f"{mate.name}'s Mask has a new Mark: {MARKS[id].name}", Mood.GOOD)


def _flair(tale: Tale) -> rolls.Roll:
    return rolls.reception(tale, "The carver's flair").plus(("Hard", CARVERS_FLAIR))


def _carvings(tale: Tale, mate: Mate) -> Iterator[Offer]:
    crew = tale.state
    price = reputation.price(crew, CARVING_PRICE)
    for id, carving in CARVINGS.items():
        level, myths = mate.guise.carvings.get(id, 0), f"{carving.price} Maskmyth"
        myths += "s" * (carving.price > 1)
        reasons = {
            "It can be cut no deeper": level >= carving.most,
            f"Needs {myths}": crew.myths < carving.price,
            "The carver does one a day": crew.done_today("carving"),
        }
        yield for_sale(
            tale,
            price,
            partial(_carve, tale, mate, carving),
            next((reason for reason, holds in reasons.items() if holds), None),
            key=f"carve/{id}",
            label=carving.name + f" {level} → {level + 1}" * (0 < level < carving.most),
            cost=f"{myths}, {bits(price)}",
            group="Carvings stay with the Mask",
            art="props/knife",
            entry=id,
            odds=_flair(tale).forecast("One level more") if level + 2 <= carving.most else None,
            worth=0.3 / (1 + level) * (id == "heel-carving"),
        )


def _carve(tale: Tale, mate: Mate, carving: Carving) -> None:
    crew, level = tale.state, mate.guise.carvings.get(carving.id, 0) + 1
    crew.myths -= carving.price
    crew.today["carving"] = crew.day
    if level < carving.most:
        level += _flair(tale).roll(tale).success
    mate.guise.carvings[carving.id] = level
    tale.tell(f"{mate.name}'s Mask: {carving.name} +{level}", Mood.GOOD)


def _changes(tale: Tale, mate: Mate) -> Iterator[Offer]:
    crew = tale.state

    def offer(key: str, label: str, guise: Guise, act: partial[None]) -> Offer:
        art, text = f"faces/{guise.base}", story_of(guise)
        group = "Change Masks"
        return Offer(
            key=key, label=label, text=text, group=group, art=art, entry=guise.base, act=act
        )

    for number, guise in enumerate(crew.spare):
        yield offer(
            f"wear/{number}", f"Wear {guise.name}", guise, partial(_wear, tale, mate, number)
        )
    for who, other in enumerate(crew.mates):
        if other is not mate:
            label = f"Swap for {other.name}'s {MASKS[other.guise.base].name}"
            yield offer(f"swap/{who}", label, other.guise, partial(_swap, tale, mate, other))


def _put_on(tale: Tale, mate: Mate, guise: Guise) -> None:
    mate.guise, mate.character = guise, structs.replace(mate.character, face="")
    tale.tell(f"{mate.name} puts on: {guise.name}")


def _wear(tale: Tale, mate: Mate, number: int) -> None:
    spare = tale.state.spare
    guise, spare[number] = spare[number], mate.guise
    _put_on(tale, mate, guise)


def _swap(tale: Tale, mate: Mate, other: Mate) -> None:
    mine, theirs = mate.guise, other.guise
    _put_on(tale, mate, theirs)
    _put_on(tale, other, mine)


def _listed_price(base: str) -> int:
    return MARVEL_PRICE if MASKS[base].marvelous else BASE_PRICE


def _trade(tale: Tale) -> Iterator[Offer]:
    crew, group = tale.state, "Masks to trade"
    full = "The shelf is full" if len(crew.spare) >= MOST_SPARE else None
    for id in filter(None, [on_sale(crew), *(id for id in MASKS if not MASKS[id].marvelous)]):
        rare = f"Marvelous: {crew.marvels.count(id)} left in the city, and only for today."
        yield for_sale(
            tale,
            reputation.price(crew, _listed_price(id)),
            partial(_buy, tale, id),
            full,
            key=f"buy/{id}",
            label=MASKS[id].name,
            text=rare * MASKS[id].marvelous,
            group=group,
            art=f"faces/{id}",
            entry=id,
        )
    for number, guise in enumerate(crew.spare):
        paid = _listed_price(guise.base) // 2 + len(guise.marks) + sum(guise.carvings.values())
        yield Offer(
            key=f"sell/{number}",
            label=f"Sell {guise.name}",
            text=story_of(guise),
            cost=f"Fetches {bits(paid)}",
            group=group,
            art=f"faces/{guise.base}",
            warning="Its Marks and carvings go with it.",
            act=partial(_sell, tale, number, paid),
        )


def _buy(tale: Tale, base: str) -> None:
    if MASKS[base].marvelous:
        tale.state.today["marvel"] = tale.state.day
    acquire(tale, base)


def _sell(tale: Tale, number: int, paid: int) -> None:
    tale.tell(f"Sold: {tale.state.spare.pop(number).name}")
    earn(tale, paid)
