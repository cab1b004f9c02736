"""What a new hero's wealth can buy. Anything rare or fine has to be found in a campaign."""

from rules.brokenworld.gear.items import ITEMS, Armor, Weapon, item
from rules.brokenworld.hero import Hero
from rules.brokenworld.numbers import proficiencies


def for_sale(hero: Hero) -> list[str]:
    """The common weapons and armour that it has learned to use, and does not have."""
    styles = proficiencies(hero)
    usable = (one for one in ITEMS.values() if isinstance(one, Weapon | Armor))
    common = (one for one in usable if one.style in styles and one.price and not one.rare)
    solid = (one for one in common if not (isinstance(one, Weapon) and one.natural))
    return [one.id for one in solid if one.id not in hero.gear]


def bundle(hero: Hero, id: str) -> tuple[str, ...]:
    """A weapon is sold with its ammunition, unless the hero has some."""
    thing = item(id)
    shot = thing.ammunition if isinstance(thing, Weapon) else ""
    return (id, shot) if shot and shot not in hero.gear else (id,)


def cost(hero: Hero, id: str) -> int:
    return sum(item(one).price for one in bundle(hero, id))


def wealth_after_refund(hero: Hero, id: str, most: int) -> int:
    """No more than `most`, so that gear which was never paid for cannot be turned into wealth."""
    return min(most, hero.wealth + item(id).price)
