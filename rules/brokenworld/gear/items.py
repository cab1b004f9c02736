"""Every weapon, armour and piece of ammunition. An id that starts "fine-" is the fine make."""

from functools import cache

from msgspec import Struct, structs

from rules.brokenworld.hero import Stat
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR, HAND, LARGE, Tag
from rules.engine.events import Motion

FINE = "fine-"
IMPROVISED = "improvised"
ARMOR_STYLES = ("light-armor", "medium-armor", "heavy-armor")
"""Each needs the one before it."""

ITEMS: dict[str, "Item"] = {}


class Item(Struct, frozen=True):
    id: str
    name: str
    price: int = 0
    rare: bool = False
    tags: tuple[Tag, ...] = ()

    @property
    def fine(self) -> bool:
        return Tag.FINE in self.tags

    @property
    def plain(self) -> str:
        """The id of its ordinary make."""
        return self.id.removeprefix(FINE)


class Weapon(Item, frozen=True, kw_only=True):
    style: str
    """The proficiency that it needs; none, if empty."""
    reach: int = 0
    """For Split Earth; 0 if it cannot."""
    shot: int = 0
    """For Shake Heaven; 0 if it cannot."""
    pierce: int = 0
    flourish: str = ""
    """Empty where it is the wielder's choice."""
    ammunition: str = ""
    stats: tuple[Stat, ...] = ()
    """What may be rolled, besides what its tags allow."""
    motion: Motion = Motion.BLADE
    natural: bool = False
    """Part of the wielder, so it is never dropped."""
    spent: bool = False
    """Used up by one attack."""
    intimate: bool = False
    """Its melee attack needs a grapple."""
    criticals: bool = True
    grapples: bool = False
    """Can grapple as far as it reaches."""
    element: str = "metal"


class Armor(Item, frozen=True, kw_only=True):
    value: int
    style: str


def stock(*items: Item) -> None:
    ITEMS.update((one.id, one) for one in items)


def known(id: str) -> bool:
    return id in ITEMS or id.removeprefix(FINE) in ITEMS


@cache
def item(id: str) -> Item:
    if id in ITEMS:
        return ITEMS[id]
    plain = ITEMS[id.removeprefix(FINE)]
    return structs.replace(
        plain,
        id=id,
        name=f"Fine {plain.name.lower()}",
        price=plain.price * (2 if isinstance(plain, Armor) else 3),
        rare=True,
        tags=(*plain.tags, Tag.FINE),
    )


def _melee(
    id: str, name: str, price: int, *tags: Tag, rare: bool = False, pierce: int = 0
) -> Weapon:
    reach = LARGE if Tag.LARGE in tags else HAND
    return Weapon(id, name, price, rare, tags, style=id, reach=reach, pierce=pierce, flourish=id)


def _ranged(
    id: str,
    name: str,
    price: int,
    style: str,
    shot: int,
    ammunition: str,
    *tags: Tag,
    pierce: int = 0,
) -> Weapon:
    motion = Motion.SHOT if style.endswith("gun") else Motion.MISSILE
    return Weapon(
        id,
        name,
        price,
        tags=tags,
        style=style,
        shot=shot,
        pierce=pierce,
        flourish=id,
        ammunition=ammunition,
        motion=motion,
    )


def _bare(id: str, name: str, motion: Motion, flourish: str) -> Weapon:
    return _but(_melee(id, name, 2), natural=True, motion=motion, flourish=flourish, element="")


def _found(id: str, name: str, *tags: Tag, pierce: int = 0, like: str = "") -> Weapon:
    """`like` is the weapon whose flourish it has, for one who is proficient with junk."""
    shot = CLOSE if Tag.THROWN in tags else 0
    found = _melee(id, name, 0, *tags, pierce=pierce)
    return _but(found, style=IMPROVISED, shot=shot, flourish=like, element="wood")


def _bomb(id: str, name: str, *tags: Tag) -> Weapon:
    bomb = _ranged(id, name, 2, "great-gun", CLOSE, "", Tag.AREA, Tag.INDISCRIMINATE, *tags)
    return _but(bomb, rare=True, spent=True, flourish="", motion=Motion.THROW, element="fire")


_but = structs.replace
_SMALL = (Tag.HIDDEN, Tag.LIGHT, Tag.INFINITE)
_HEAVY = (Tag.LARGE, Tag.UNWIELDY)
_SIGHTED = (Tag.FOCUS, Tag.MESSY, Tag.LOADING)

BARE_HANDS = (
    _bare("empty-hand", "Empty Hand", Motion.PUNCH, ""),
    _bare("pankration", "Pankration", Motion.GRAB, "pankration"),
)
BOMB = _bomb("bomb", "Bomb", Tag.DESTRUCTIVE, Tag.FORCEFUL)
GAS_BOMB = Item("gas-bomb", "Gas bomb", 2, rare=True)

stock(
    *BARE_HANDS,
    _but(_melee("blade", "Blade", 2), flourish=""),
    _melee("great-weapon", "Great weapon", 3, *_HEAVY),
    _but(_melee("knife", "Knife", 1, Tag.THROWN, Tag.FINESSE, *_SMALL, pierce=1), shot=CLOSE),
    _but(
        _melee("flying-blade", "Flying blade", 3, Tag.THROWN, Tag.FINESSE, Tag.INFINITE, rare=True),
        reach=CLOSE,
        shot=CLOSE,
        grapples=True,
    ),
    _but(_melee("chain", "Chain", 1), reach=CLOSE, grapples=True),
    _melee("spear", "Spear", 2, Tag.LARGE),
    _but(_melee("club", "Club", 1, Tag.FORCEFUL, pierce=2), criticals=False, element="wood"),
    _but(_melee("stave", "Stave", 2, Tag.LARGE), element="wood"),
    _melee("claw", "Claw", 3, Tag.LIGHT, rare=True, pierce=1),
    _but(
        _ranged("implement", "Implement", 5, "implement", CLOSE_FAR, "reagents", Tag.FOCUS),
        rare=True,
        stats=(Stat.MIND,),
        element="fire",
    ),
    _but(
        _ranged("needle", "Needle", 1, "needle", CLOSE, "", Tag.FINESSE, *_SMALL, pierce=2),
        rare=True,
        reach=HAND,
        intimate=True,
    ),
    _but(_ranged("shortbow", "Shortbow", 2, "bow", CLOSE, "arrows", Tag.LIGHT), element="wood"),
    _but(_ranged("bow", "Bow", 2, "bow", FAR, "arrows", Tag.LARGE), element="wood"),
    _ranged("crossbow", "Crossbow", 3, "bow", FAR, "bolts", Tag.LOADING, pierce=1),
    _but(
        _ranged("cwellan", "Cwellan", 6, "great-bow", FAR, "cwellan-disks", Tag.LOADING, pierce=3),
        rare=True,
    ),
    _but(
        _ranged("great-bow", "Great bow", 4, "great-bow", FAR, "arrows", *_HEAVY, Tag.FORCEFUL),
        rare=True,
    ),
    _ranged("gun", "Gun", 3, "gun", CLOSE, "shot", Tag.LOADING, pierce=2),
    _but(
        _ranged(
            "revolver", "Revolver", 6, "gun", CLOSE_FAR, "bullets", Tag.LIGHT, Tag.LOADING, pierce=2
        ),
        rare=True,
    ),
    _but(_ranged("rifle", "Rifle", 5, "great-gun", FAR, "bullets", *_SIGHTED, pierce=2), rare=True),
    _but(
        _ranged(
            "great-gun",
            "Great gun",
            7,
            "great-gun",
            FAR,
            "shells",
            *_SIGHTED,
            *_HEAVY,
            Tag.DESTRUCTIVE,
        ),
        rare=True,
        pierce=3,
    ),
    BOMB,
    GAS_BOMB,
    _found("bottle", "Bottle", Tag.THROWN, Tag.LIGHT, like="knife"),
    _found("brick", "Brick", Tag.THROWN, Tag.LIGHT, pierce=1, like="needle"),
    _found("mug", "Mug", Tag.THROWN, Tag.LIGHT),
    _found("lantern", "Lantern", Tag.THROWN),
    _found("chair", "Chair", Tag.FORCEFUL, pierce=1, like="club"),
    _found("rope", "Rope", like="chain"),
    _found("walking-stick", "Walking stick", Tag.LARGE, pierce=1, like="pankration"),
    Armor("light-armor", "Light armor", 3, value=1, style="light-armor"),
    Armor("medium-armor", "Medium armor", 8, value=2, style="medium-armor"),
    Armor("heavy-armor", "Heavy armor", 12, True, (Tag.UNWIELDY,), value=3, style="heavy-armor"),
    Item("arrows", "Arrows", 1),
    Item("bolts", "Bolts", 1),
    Item("bullets", "Bullets", 3),
    Item("cwellan-disks", "Cwellan disks", 3, rare=True),
    Item("reagents", "Reagents", 2),
    Item("shot", "Shot", 1),
    Item("shells", "Shells", 4, rare=True),
    Item("shabby-clothing", "Shabby clothing", 1),
    Item("plain-clothing", "Plain clothing", 2),
    Item("fine-clothing", "Fine clothing", 3, tags=(Tag.FINE,)),
    Item("luxurious-clothing", "Luxurious clothing", 6, tags=(Tag.FINE,)),
    Item("exotic-clothing", "Exotic clothing", 2),
    Item("ascetic-clothing", "Ascetic clothing", 1),
    Item("peasants-gear", "Peasant's gear", 2),
    Item("travelers-gear", "Traveler's gear", 3),
    Item("warriors-gear", "Warrior's gear", 3),
    Item("urbanites-gear", "Urbanite's gear", 4),
    Item("nobles-gear", "Noble's gear", 7),
    Item("prize", "Prize"),
)

WEAPON_STYLES = tuple(
    dict.fromkeys(
        one.style for one in ITEMS.values() if isinstance(one, Weapon) and one.style != IMPROVISED
    )
)
