"""Hurts that last, mending them, resting, and who takes up a fallen fighter's Mask."""

from collections.abc import Iterator
from functools import partial

from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.hexaldry.campaign import reputation
from rules.hexaldry.campaign.purse import for_sale
from rules.hexaldry.campaign.state import Mate, Tale
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Condition
from rules.hexaldry.creation.character import Character
from rules.hexaldry.styles.record import STYLES

LASTING = tuple(dict.fromkeys((c.WOUNDS, c.HURT_EYE, *c.INJURY_BY_DIE)))
MOST_WOUNDS = 2
"""The rest are bound up before the next fight."""
WOUND_PRICE, INJURY_PRICE = 1, 2
_HEIRS = ("Wick", "Tallow", "Little Ash", "Farthing", "Marrow", "Sparrow", "Cinder", "Bobbin")


def hurt(tale: Tale, mate: Mate, condition: Condition, stacks: int = 1) -> None:
    was = mate.hurts.get(condition.id, 0)
    now = min(was + stacks, MOST_WOUNDS if condition is c.WOUNDS else condition.most)
    if now > was:
        mate.hurts[condition.id] = now
        tale.tell(f"{mate.name}: {condition.name} +{now - was}", Mood.BAD)


def injure(tale: Tale, mate: Mate) -> None:
    hurt(tale, mate, c.INJURY_BY_DIE[tale.state.dice.d6("injury") - 1])


def heal(tale: Tale, mate: Mate, id: str) -> None:
    mate.hurts[id] -= 1
    if not mate.hurts[id]:
        del mate.hurts[id]
    tale.tell(f"{mate.name}: {CONDITIONS[id].name} -1", Mood.GOOD)


def _worst(mate: Mate) -> str:
    return next(one.id for one in LASTING if one.id in mate.hurts)


def mend(tale: Tale, count: int) -> None:
    """So many hurts, each time on whoever has the most."""
    for _ in range(count):
        mate = max(tale.state.mates, key=lambda one: sum(one.hurts.values()))
        if mate.hurts:
            heal(tale, mate, _worst(mate))


def troubles(mate: Mate) -> str:
    hurts = [CONDITIONS[id].name + f" {n}" * (n > 1) for id, n in mate.hurts.items()]
    return "Dead" if mate.dead else ", ".join([*hurts, *[f"Guard -{mate.worn}"] * bool(mate.worn)])


def _rest(tale: Tale) -> None:
    tale.tell("You sleep through a day. The district does not.", Mood.STORY)
    for mate in tale.state.mates:
        while c.WOUNDS.id in mate.hurts:
            heal(tale, mate, c.WOUNDS.id)
        if mate.hurts:
            heal(tale, mate, _worst(mate))
    tale.rest()


def page(tale: Tale) -> Page:
    text = ("Wounds and injuries go with you into every roll and every fight, until mended.",)
    return Page(title="Healing", text=text, offers=tuple(_offers(tale)))


def _offers(tale: Tale) -> Iterator[Offer]:
    crew = tale.state
    for who, mate in enumerate(crew.mates):
        for id in mate.hurts:
            yield for_sale(
                tale,
                reputation.price(crew, WOUND_PRICE if id == c.WOUNDS.id else INJURY_PRICE),
                partial(heal, tale, mate, id),
                key=f"heal/{who}/{id}",
                label=f"{mate.name}: {CONDITIONS[id].name}",
                text=f"Mends one of {mate.hurts[id]}." if mate.hurts[id] > 1 else "",
                group="The bonesetter",
                art="icons/bandage",
                entry=id,
                worth=5 - CONDITIONS[id].worth,
            )
    if crew.scene == tale.script.cover.hub:
        hurts = sum(sum(mate.hurts.values()) for mate in crew.mates)
        yield Offer(
            key="rest",
            label="Rest for a day",
            text="Heals all Wounds and one injury each, and brings new jobs. The clocks move on.",
            cost="A day",
            group="Or for nothing",
            art="icons/weary",
            entry="lasting-hurts",
            warning="A day will pass, and your enemies will use it.",
            act=partial(_rest, tale),
            worth=4 * (hurts > len(crew.mates)),
        )


def succession(tale: Tale, mate: Mate) -> Page:
    crew = tale.state
    taken = {*crew.fallen, *(one.name for one in crew.mates)}
    name = next((one for one in _HEIRS if one not in taken), f"Heir {len(crew.fallen) + 1}")
    text = (
        f"{mate.name} does not get up. Somebody has to lift the Mask off, and it is still warm.",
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
            act=partial(_succeed, tale, mate, name, id),
            worth=style.value,
        )
        for id, style in sorted(STYLES.items())
    )
    return Page(title="A Mask has fallen", text=text, offers=offers, face=mate.sheet.face)


def _succeed(tale: Tale, mate: Mate, name: str, style: str) -> None:
    crew, guise = tale.state, mate.guise
    heir = Character(name=name, style=style, inspiration=mate.character.inspiration // 2)
    guise.legacy += (mate.name,)
    crew.fallen.append(mate.name)
    who = next(who for who, one in enumerate(crew.mates) if one is mate)
    crew.mates[who] = Mate(heir, heir, guise, mate.kit)
    tale.tell(f"{name} puts on {guise.name}.", Mood.STORY)
