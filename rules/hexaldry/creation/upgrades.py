"""What Inspiration buys."""

from collections.abc import Iterator

from msgspec import Struct, structs

from rules.engine.commands import Refused
from rules.hexaldry.creation.character import ARRAY, SKILLS, Character, starting_bonus
from rules.hexaldry.masks.record import CARVINGS, MASKS, SECRETS
from rules.hexaldry.sheet import Sheet, Stat
from rules.hexaldry.styles.record import STYLES

MARVELOUS_PRICE = 2
CAPS = {
    Stat.GUARD: 15,
    Stat.HEALTH: 14,
    Stat.PSYCHE: 14,
    Stat.GRIT: 14,
    Stat.FOCUS: 16,
    Stat.REACTION: 16,
    # The book leaves these open. 17 always fails, so more would only buy margin.
    Stat.STYLE: 16,
    **dict.fromkeys(SKILLS, 16),
}
_GROUPS = {"Core": (Stat.GUARD,), "Array": ARRAY, "Skills": SKILLS, "Style": (Stat.STYLE,)}
_PLAIN = Sheet(name="")


class Upgrade(Struct, frozen=True):
    """One thing that Inspiration can buy, as it stands for one character."""

    id: str
    """Also the id of its entry in the reference."""
    name: str
    group: str
    price: int
    bought: int
    value: int
    """The stat or rating now; 1 or 0 for a technique."""
    cap: int


def starting_value(character: Character, stat: Stat) -> int:
    if stat is Stat.STYLE and character.style in STYLES:
        return STYLES[character.style].value
    return _PLAIN.stat(stat) + starting_bonus(character, stat)


def upgrades(character: Character) -> list[Upgrade]:
    """Everything open to it, group by group, whether or not it can pay."""
    return list(_upgrades(character))


def _upgrades(character: Character) -> Iterator[Upgrade]:
    def upgrade(id: str, name: str, group: str, price: int, cap: int, start: int = 0) -> Upgrade:
        bought = character.spent.get(id, 0)
        return Upgrade(id, name, group, price, bought, start + bought, cap)

    for group, stats in _GROUPS.items():
        for stat in stats:
            start = starting_value(character, stat)
            yield upgrade(stat.value, stat.capitalize(), group, 1, CAPS[stat], start)
    if style := STYLES.get(character.style):
        yield from (upgrade(one.id, one.name, "Style", 1, 1) for one in style.advanced)
    for group, rated in (("Secrets", SECRETS), ("Carvings", CARVINGS)):
        yield from (upgrade(one.id, one.name, group, one.price, one.most) for one in rated.values())


def mask_price(mask: str) -> int:
    return MARVELOUS_PRICE if mask in MASKS and MASKS[mask].marvelous else 0


def inspiration_left(character: Character) -> int:
    spent = sum(one.price * one.bought for one in _upgrades(character))
    return character.inspiration - spent - mask_price(character.mask)


def why_not_buy(character: Character, id: str, at_ball: Character | None = None) -> str | None:
    """`at_ball` is the character as it left the last Masquerade Ball, if it is in a campaign."""
    upgrade = next((one for one in _upgrades(character) if one.id == id), None)
    if upgrade is None:
        return f"{id} is not open to this character"
    if upgrade.value >= upgrade.cap:
        return "Already taken" if upgrade.cap == 1 else f"{upgrade.name} stops at {upgrade.cap}"
    if id == Stat.STYLE and at_ball and upgrade.bought > at_ball.spent.get(id, 0):
        return "Style rises only once between Masquerade Balls"
    if upgrade.price > inspiration_left(character):
        return f"Needs {upgrade.price} Inspiration"
    return None


def buy(character: Character, id: str, at_ball: Character | None = None) -> Character:
    if reason := why_not_buy(character, id, at_ball):
        raise Refused(reason)
    return structs.replace(character, spent=character.spent | {id: character.spent.get(id, 0) + 1})


def refund(character: Character, id: str) -> Character:
    """Takes one purchase back, if there is one."""
    spent = character.spent | {id: character.spent.get(id, 0) - 1}
    return structs.replace(character, spent={id: n for id, n in spent.items() if n > 0})
