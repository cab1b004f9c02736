"""A hero as the player writes it down, and the book's vocabulary for it."""

from enum import StrEnum

from msgspec import Struct, field

MOST_POWER = 3
MOST_LEVEL = 10
MOST_STAT = 3
FLAW_BOXES = 12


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


class Bond(Struct, frozen=True):
    name: str
    """The other hero's."""
    value: int = 0
    text: str = ""


class Wear(Struct, frozen=True, omit_defaults=True):
    """What a hero carries from one fight to the next."""

    wounds: int = 0
    """Taken, and not yet healed."""
    power: int = 1
    statuses: dict[str, int] = {}
    """Those that outlast a fight."""
    used: dict[str, int] = {}
    """What has been spent since the last rest, by id."""
    dead: bool = False


class Hero(Struct, frozen=True, kw_only=True, omit_defaults=True):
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
    bonds: tuple[Bond, ...] = ()
    burning_will: str = ""
    flaw: str = ""
    flaw_uses: int = 0
    experience: int = 0
    wealth: int = 0
    face: str = ""
    wear: Wear = field(default_factory=Wear)

    def bond_with(self, name: str) -> int:
        return next((bond.value for bond in self.bonds if bond.name == name), 0)
