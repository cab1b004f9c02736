"""Buying and selling, and Ply the Market for what is rare."""

from collections.abc import Iterator
from functools import partial

from rules.brokenworld.campaign import purse
from rules.brokenworld.campaign.gathering import gathered, make_roll, odds_of, preview
from rules.brokenworld.campaign.services import without
from rules.brokenworld.campaign.state import Deed, PartyCampaign, Question, asks, reply
from rules.brokenworld.gear.ammunition import SPECIAL
from rules.brokenworld.gear.items import FINE, GAS_BOMB, ITEMS, Armor, Item, Weapon, item, stock
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.numbers import worn
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import Tag
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page

stock(
    Item("jewelry", "Jewelry", 3, tags=(Tag.FINE,)),
    Item("maps-and-charts", "Maps and charts", 2),
    Item("precious-metals", "Precious metals", 6, tags=(Tag.FINE,)),
    Item("medical-supplies", "Medical supplies", 3, rare=True),
    Item("intoxicants", "Intoxicants", 5, rare=True),
)

TRADE_GOODS = {
    "medical-supplies": "At one Rest, everyone heals 1 more.",
    "intoxicants": "Leverage with anyone who stands at a door all night.",
    "precious-metals": "Leverage with anyone at all.",
}
OUTFITS = {
    "finery": ("fine-clothing", "jewelry", "luxurious-clothing", "nobles-gear"),
    "work-clothes": ("shabby-clothing", "peasants-gear"),
    "rope": ("travelers-gear", "rope"),
    "tools": ("peasants-gear", "urbanites-gear"),
    "maps": ("maps-and-charts", "warriors-gear", "urbanites-gear"),
}
"""What a scene may ask for, and the belongings that answer to it."""
_BELONGINGS = [id for id in dict.fromkeys(sum(OUTFITS.values(), ())) if ITEMS[id].price]


def _wares(who: Fighter) -> Iterator[tuple[str, Item, str]]:
    """Only what this hero would get some use from: its heading, itself and a word about it."""
    arms = [one for one in ITEMS.values() if isinstance(one, Weapon) and one.price]
    arms = [one for one in arms if one.style in who.styles]
    suits = [one for one in ITEMS.values() if isinstance(one, Armor) and one.style in who.styles]
    yield from (("Weapons", one, "") for one in (*arms, GAS_BOMB) if not getattr(one, "natural", 0))
    yield from (("Armour", one, "") for one in suits)
    for one in (*(one for one in arms if not one.spent), *suits):
        if not one.fine:
            yield "Fine work", item(FINE + one.id), "A damage die more." * isinstance(one, Weapon)
    shot = {one.ammunition: 1 for one in arms if one.ammunition}
    special = SPECIAL if any(id != "reagents" for id in shot) else ()
    yield from (("Ammunition", ITEMS[id], "") for id in (*shot, *special))
    for id in _BELONGINGS:
        uses = [name.replace("-", " ") for name, ids in OUTFITS.items() if id in ids]
        yield "Clothing and kit", ITEMS[id], f"Counts as {' and '.join(uses)} in a scene."
    yield from (("Trade goods", ITEMS[id], text) for id, text in TRADE_GOODS.items())


def _used_up(one: Item) -> bool:
    return one.id in (*SPECIAL, *TRADE_GOODS, GAS_BOMB.id) or getattr(one, "spent", False)


def _worth(who: Fighter, one: Item) -> float:
    """The computer wants better armour, missing ammunition, and its own weapon in a fine make."""
    suit, arms = worn(who), [mine for mine in map(item, who.gear) if isinstance(mine, Weapon)]
    if isinstance(one, Armor):
        return float(not one.rare and one.value > (suit.value if suit else 0))
    if isinstance(one, Weapon):
        return 0.8 * (one.fine and one.plain in who.gear and not any(mine.fine for mine in arms))
    return 2.0 * any(mine.ammunition == one.id for mine in arms)


def _buy(campaign: PartyCampaign, who: int, id: str, cost: int) -> None:
    member = campaign.state.members[who]
    campaign.tell(f"{member.hero.name} buys: {item(id).name}", Mood.GOOD)
    purse.earn(campaign, -cost)
    member.update(gear=(*member.hero.gear, id))


def _roll(party: Fight, who: int) -> Roll:
    return Roll(
        party, party[who], Label("ply-the-market", "Ply the Market"), [Stat.PRESENCE]
    ).gathered()


def _ply(campaign: PartyCampaign, who: int, id: str, cost: int) -> None:
    campaign.state.tried[id] = campaign.state.day
    with gathered(campaign) as party:
        band = make_roll(campaign, _roll(party, who))
    if band is Band.SUCCESS:
        _buy(campaign, who, id, cost)
    elif band is Band.PARTIAL:
        campaign.state.questions.append(Question("market", who, subject=id))
    else:
        campaign.tell("Nobody has one, and somebody would like to know who was asking", Mood.BAD)
        campaign.change(ANY_FRONT, 1)


@asks("market")
def _terms(campaign: PartyCampaign, question: Question) -> Page:
    state, wanted = campaign.state, item(question.subject)
    usual = purse.price(state, wanted.price)

    def deal(cost: int, catch: str) -> None:
        _buy(campaign, question.who, wanted.id, cost)
        if catch == "strings":
            campaign.change(ANY_FRONT, 1)
        elif catch == "suspect":
            state.did(Deed.CRIME)
            state.reputation = -1
            campaign.tell("You were seen with the seller: your reputation is lost", Mood.BAD)

    terms = (
        ("dear", "Pay through the nose", "", 2 * usual),
        ("strings", "Take it with strings attached", "A front advances.", usual),
        ("suspect", "Ask no questions", "A crime, and your reputation is lost.", -(-usual // 2)),
    )
    offers = [
        reply(
            campaign,
            key,
            label,
            partial(deal, cost, key),
            text=text,
            cost=f"{cost} wealth",
            reason=purse.why_not_afford(state, cost),
            worth=1 / cost,
        )
        for key, label, text, cost in terms
    ]
    offers.append(reply(campaign, "leave", "Walk away", lambda: None))
    text = "There is one to be had. There are three people who have it, and you dislike them all."
    return Page(title=wanted.name, text=(text,), offers=tuple(offers), who=question.who)


def _sell(campaign: PartyCampaign, who: int, id: str, takings: int) -> None:
    member = campaign.state.members[who]
    member.update(gear=without(member.hero.gear, id))
    campaign.tell(f"{member.hero.name} sells: {item(id).name}")
    purse.earn(campaign, takings)


def page(campaign: PartyCampaign, who: int) -> Page:
    state, party, offers = campaign.state, preview(campaign), []
    me, odds = party[who], odds_of(_roll(party, who))
    for group, one, text in _wares(me):
        cost = purse.price(state, one.price)
        had = "You have one" if one.id in me.gear and not _used_up(one) else None
        asked = "Ask again tomorrow" if state.tried.get(one.id) == state.day else None
        offers.append(
            Offer(
                key=one.id,
                label=one.name,
                act=partial(_ply if one.rare else _buy, campaign, who, one.id, cost),
                text=text,
                cost=f"{'Rare · ' * one.rare}{cost} wealth",
                group=group,
                entry=one.plain,
                reason=had or asked or purse.why_not_afford(state, cost),
                odds=odds if one.rare else None,
                worth=_worth(me, one),
            )
        )
    for one in map(item, dict.fromkeys(me.gear)):
        full = one.price if one.id in TRADE_GOODS else one.price // 2
        # Never more than it would cost to buy back.
        if (takings := min(full, purse.price(state, one.price))) and not getattr(one, "natural", 0):
            act, cost_text = partial(_sell, campaign, who, one.id, takings), f"Fetches {takings}"
            offers.append(
                Offer(key=f"sell:{one.id}", label=one.name, act=act, cost=cost_text, group="Sell")
            )
    text = "What is rare must be asked after, and asking is noticed."
    return Page(title="The market", text=(text,), offers=tuple(offers))
