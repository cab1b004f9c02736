"""A hero as the player writes it down, and the book's vocabulary for it."""

from enum import StrEnum

from msgspec import field, structs

from rules.engine.abilities import Ability
from rules.saved import Saved

MAX_POWER = 3
MAX_LEVEL = 10
MAX_STAT = 3
FLAW_BOXES = 12
MAX_LOYALTY = 3
_EXPERTISE_LEVELS = (1, 4, 7)


class Stat(StrEnum):
    STRENGTH = "strength"
    SKILL = "skill"
    ENDURANCE = "endurance"
    MIND = "mind"
    PRESENCE = "presence"


class Race(StrEnum):
    HUMAN = "human"
    SERVANT = "servant"
    ANGEL = "angel"
    DEVIL = "devil"


class Bond(Saved, frozen=True):
    name: str
    """The other hero's."""
    value: int = 0
    text: str = ""


class Kind(StrEnum):
    """Of follower."""

    APPRENTICE = "apprentice"
    CHRONICLER = "chronicler"
    COURTIER = "courtier"
    GUARD = "guard"
    GUIDE = "guide"
    LOVE_INTEREST = "love-interest"
    MERCHANT = "merchant"
    SAGE = "sage"
    THIEF = "thief"
    MARTIAL_ARTIST = "martial-artist"
    MILITIA = "militia"

    @property
    def words(self) -> str:
        return self.replace("-", " ").capitalize()


class Cost(StrEnum):
    """What a follower follows for. Anyone may want one of the first six."""

    MONEY = "money"
    TRAINING = "training"
    SUCCESS = "success"
    KNOWLEDGE = "knowledge"
    PROTECTION = "protection"
    FAME = "fame-and-glory"
    LAW = "upholding-the-law"
    RECOGNITION = "recognition"
    EXCESS = "debauchery-and-excess"
    RELATIONSHIP = "a-prospering-relationship"
    BUSINESS = "a-thriving-business"
    FOOD = "food"
    INSTRUCTION = "instruction"


class Follower(Saved, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    kind: Kind
    race: Race = Race.HUMAN
    loyalty: int = 0
    costs: tuple[Cost, ...] = ()
    met: tuple[Cost, ...] = ()
    """In this session."""
    demand: bool = False
    """Whether it is owed something for an order that it obeyed."""
    wounds: int = 0
    """Taken, and not yet healed."""
    circles: tuple[str, ...] = ()
    """Who reads a chronicler: one more of these for each level of expertise."""

    @property
    def face(self) -> str:
        return "bodyguard" if self.kind in (Kind.GUARD, Kind.MILITIA) else "civilian"

    def swayed(self, by: int) -> "Follower":
        loyalty = max(-MAX_LOYALTY, min(MAX_LOYALTY, self.loyalty + by))
        return structs.replace(self, loyalty=loyalty)


class Wear(Saved, frozen=True, omit_defaults=True):
    """What a hero carries from one fight to the next."""

    wounds: int = 0
    """Taken, and not yet healed."""
    power: int = 1
    conditions: dict[str, int] = {}
    """Those that outlast a fight."""
    used: dict[str, int] = {}
    """What has been spent since the last rest, by id."""
    dead: bool = False


class KitItem(Saved, frozen=True, kw_only=True, omit_defaults=True):
    """Gear that a mod has defined. A hero carries all of it, so a save needs no mod."""

    id: str
    name: str
    like: str = ""
    """For a weapon, the id of the game's weapon that it is a make of."""
    dice: int = 0
    pierce: int = 0
    """Both are added to the weapon's."""
    armor: int = 0
    ability: Ability | None = None
    """With a trigger it is a charm. Without one, using it uses the gear up."""


class Hero(Saved, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    playsheet: str
    race: Race
    stats: dict[Stat, int]
    """With every increase for levels, and before any lasting injury."""
    level: int = 1
    moves: tuple[str, ...] = ()
    """The advanced moves, in the order that they were taken."""
    picks: dict[str, tuple[str, ...]] = {}
    """For each move that asks for a choice when it is taken, what was chosen."""
    proficiencies: tuple[str, ...] = ()
    """Those chosen, besides what the playsheet gives."""
    flourishes: tuple[str, ...] = ()
    """One for each time that Empty Hand or Blade was learned, such as "blade-messy"."""
    gear: tuple[str, ...] = ()
    kit: tuple[KitItem, ...] = ()
    bonds: tuple[Bond, ...] = ()
    burning_will: str = ""
    flaw: str = ""
    flaw_uses: int = 0
    experience: int = 0
    wealth: int = 0
    face: str = ""
    wear: Wear = field(default_factory=Wear)
    followers: tuple[Follower, ...] = ()
    """At most one of each kind."""

    @property
    def expertise(self) -> int:
        """Of its followers."""
        return sum(self.level >= level for level in _EXPERTISE_LEVELS)

    def follower(self, kind: Kind) -> Follower | None:
        return next((one for one in self.followers if one.kind is kind), None)

    def bond_with(self, name: str) -> int:
        return next((bond.value for bond in self.bonds if bond.name == name), 0)
