"""The Masks themselves: Marks from Maskstains, carvings from Maskmyths, and the trade in them."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.forecast import Chance, Forecast, Tone
from rules.hexaldry.campaign import reputation, rolls
from rules.hexaldry.campaign.purse import bits, earn, for_sale
from rules.hexaldry.campaign.state import Crew, CrewCampaign, MaskItem, PartyMember
from rules.hexaldry.creation.choices import missing_marks
from rules.hexaldry.masks.marks import NIGHT_GLIMMER
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS, Carving
from rules.hexaldry.masks.swordhunter import SWORDHUNTER
from rules.hexaldry.odds import judge

BASE_PRICE, MARVEL_PRICE, CARVING_PRICE = 5, 24, 3
MAX_SPARE = 6
CARVERS_FLAIR = -3
"""On the roll for a carving to come out a level better."""


def all_marvels() -> list[str]:
    return [id for id, mask in sorted(MASKS.items()) for _ in range(mask.copies)]


def on_sale(crew: Crew) -> str:
    """One Marvelous Mask surfaces each day, while any are left."""
    unsold = crew.marvels and not crew.done_today("marvel")
    return crew.marvels[(crew.seed + crew.day) % len(crew.marvels)] if unsold else ""


def mark_is_due(mask: MaskItem) -> bool:
    return mask.stains >= MASKS[mask.base].stains_per_mark and len(mask.marks) < len(MARKS)


def marks_and_carvings(mask: MaskItem) -> str:
    carvings = (f"{CARVINGS[id].name} +{level}" for id, level in mask.carvings.items())
    return ", ".join([*(MARKS[id].name for id in mask.marks), *carvings])


def acquire(campaign: CrewCampaign, base: str) -> None:
    crew = campaign.state
    if MASKS[base].marvelous:
        crew.marvels.remove(base)
    crew.spare.append(MaskItem(base))
    campaign.tell(f"A new Mask for the shelf: {MASKS[base].name}", Mood.GOOD)


def page(campaign: CrewCampaign, member: PartyMember) -> Page:
    mask = member.mask
    stains = f"{mask.stains} of the {MASKS[mask.base].stains_per_mark} Maskstains for a Mark"
    text = (
        f"{member.name} wears: {mask.name}. It has {stains}. {marks_and_carvings(mask)}".strip(),
    )
    offers = (
        *_marks(campaign, member),
        *_carvings(campaign, member),
        *_mask_changes(campaign, member),
        *_trade(campaign),
    )
    return Page(title="The Maskmaker", text=text, offers=offers)


def _marks(campaign: CrewCampaign, member: PartyMember) -> Iterator[Offer]:
    mask = member.mask
    for id, mark in MARKS.items() if mark_is_due(mask) else ():
        if id not in mask.marks:
            missing = missing_marks(mask.marks, id)
            yield Offer(
                key=f"mark/{id}",
                label=mark.name,
                cost=f"{MASKS[mask.base].stains_per_mark} Maskstains",
                group="The stains have run together into a Mark",
                art="icons/mask",
                entry=id,
                reason=f"Needs {missing}" if missing else None,
                act=partial(_mark, campaign, member, id),
                worth=mark in (SWORDHUNTER, NIGHT_GLIMMER),
            )


def _mark(campaign: CrewCampaign, member: PartyMember, id: str) -> None:
    member.mask.stains -= MASKS[member.mask.base].stains_per_mark
    member.mask.marks += (id,)
    campaign.tell(f"{member.name}'s Mask has a new Mark: {MARKS[id].name}", Mood.GOOD)


def _flair(campaign: CrewCampaign) -> rolls.Roll:
    return rolls.reception(campaign, "The carver's flair").plus(("Hard", CARVERS_FLAIR))


def _chance_of_flair(campaign: CrewCampaign) -> Forecast:
    chance = (flair := _flair(campaign)).chance
    chances = Chance("as asked", 1 - chance, Tone.GUARDED), Chance("a level more", chance, Tone.HIT)
    return structs.replace(flair.forecast(), chances=chances)


def _carvings(campaign: CrewCampaign, member: PartyMember) -> Iterator[Offer]:
    crew = campaign.state
    price = reputation.price(crew, CARVING_PRICE)
    for id, carving in CARVINGS.items():
        level, myths = member.mask.carvings.get(id, 0), f"{carving.price} Maskmyth"
        myths += "s" * (carving.price > 1)
        if level >= carving.most:
            reason = "It can be cut no deeper"
        elif crew.myths < carving.price:
            reason = f"Needs {myths}"
        else:
            reason = "The carver does one a day" if crew.done_today("carving") else ""
        yield for_sale(
            campaign,
            price,
            partial(_carve, campaign, member, carving),
            reason,
            key=f"carve/{id}",
            label=carving.name + f" {level} → {level + 1}" * (0 < level < carving.most),
            cost=f"{myths}, {bits(price)}",
            group="Carvings stay with the Mask",
            art="props/knife",
            entry=id,
            odds=_chance_of_flair(campaign) if level + 2 <= carving.most else None,
            worth=0.3 / (1 + level) * (id == "heel-carving"),
        )


def _carve(campaign: CrewCampaign, member: PartyMember, carving: Carving) -> None:
    crew, level = campaign.state, member.mask.carvings.get(carving.id, 0) + 1
    crew.myths -= carving.price
    crew.today["carving"] = crew.day
    if level < carving.most:
        # The carving is cut either way, so a miss here is not told as a failure.
        flair = _flair(campaign)
        dice = crew.dice.roll(3, flair.title)
        if inspired := judge(sum(dice), flair.odds).success:
            level += 1
        how = "inspired work, and a level more" if inspired else "sound work"
        campaign.tell(f"{flair.title}: {how}", Mood.GOOD if inspired else Mood.PLAIN, dice)
    member.mask.carvings[carving.id] = level
    campaign.tell(f"{member.name}'s Mask: {carving.name} +{level}", Mood.GOOD)


def _mask_changes(campaign: CrewCampaign, member: PartyMember) -> Iterator[Offer]:
    crew = campaign.state

    def offer(key: str, label: str, mask: MaskItem, act: partial[None]) -> Offer:
        art, text = f"faces/{mask.base}", marks_and_carvings(mask)
        group = "Change Masks"
        return Offer(
            key=key, label=label, text=text, group=group, art=art, entry=mask.base, act=act
        )

    for number, mask in enumerate(crew.spare):
        yield offer(
            f"wear/{number}", f"Wear {mask.name}", mask, partial(_wear, campaign, member, number)
        )
    for who, other in enumerate(crew.members):
        if other is not member:
            label = f"Swap for {other.name}'s {MASKS[other.mask.base].name}"
            yield offer(f"swap/{who}", label, other.mask, partial(_swap, campaign, member, other))


def _put_on(campaign: CrewCampaign, member: PartyMember, mask: MaskItem) -> None:
    member.mask, member.character = mask, structs.replace(member.character, face="")
    campaign.tell(f"{member.name} puts on: {mask.name}")


def _wear(campaign: CrewCampaign, member: PartyMember, number: int) -> None:
    spare = campaign.state.spare
    mask, spare[number] = spare[number], member.mask
    _put_on(campaign, member, mask)


def _swap(campaign: CrewCampaign, member: PartyMember, other: PartyMember) -> None:
    mine, theirs = member.mask, other.mask
    _put_on(campaign, member, theirs)
    _put_on(campaign, other, mine)


def _listed_price(base: str) -> int:
    return MARVEL_PRICE if MASKS[base].marvelous else BASE_PRICE


def _trade(campaign: CrewCampaign) -> Iterator[Offer]:
    crew, group = campaign.state, "Masks to trade"
    full = "The shelf is full" if len(crew.spare) >= MAX_SPARE else None
    for id in filter(None, [on_sale(crew), *(id for id in MASKS if not MASKS[id].marvelous)]):
        rare = f"Marvelous: {crew.marvels.count(id)} left in the city, and only for today."
        yield for_sale(
            campaign,
            reputation.price(crew, _listed_price(id)),
            partial(_buy, campaign, id),
            full,
            key=f"buy/{id}",
            label=MASKS[id].name,
            text=rare * MASKS[id].marvelous,
            group=group,
            art=f"faces/{id}",
            entry=id,
        )
    for number, mask in enumerate(crew.spare):
        paid = _listed_price(mask.base) // 2 + len(mask.marks) + sum(mask.carvings.values())
        yield Offer(
            key=f"sell/{number}",
            label=f"Sell {mask.name}",
            text=marks_and_carvings(mask),
            cost=f"Fetches {bits(paid)}",
            group=group,
            art=f"faces/{mask.base}",
            warning="Its Marks and carvings go with it.",
            act=partial(_sell, campaign, number, paid),
        )


def _buy(campaign: CrewCampaign, base: str) -> None:
    if MASKS[base].marvelous:
        campaign.state.today["marvel"] = campaign.state.day
    acquire(campaign, base)


def _sell(campaign: CrewCampaign, number: int, paid: int) -> None:
    campaign.tell(f"Sold: {campaign.state.spare.pop(number).name}")
    earn(campaign, paid)
