"""What a fighter brings to a fight. A sheet never changes during one."""

from enum import StrEnum

from rules.engine.abilities import Ability
from rules.engine.looks import Look
from rules.saved import Saved


class Stat(StrEnum):
    """Anything that can be rolled against. Each value is a field of the sheet."""

    STYLE = "style"
    GUARD = "guard"
    HEALTH = "health"
    PSYCHE = "psyche"
    GRIT = "grit"
    FOCUS = "focus"
    REACTION = "reaction"
    SENSE = "sense"
    UNDERSTAND = "understand"
    INFLUENCE = "influence"
    MOVE = "move"


class Slot(StrEnum):
    HAND = "hand"
    BELT = "belt"
    POCKET = "pocket"
    NECK = "neck"


class Weapon(Saved, frozen=True, omit_defaults=True):
    damage: int = 0
    """Added to the damage die."""
    kind: str = "blunt"
    reach: int = 1
    pierce: int = 0
    """Armour that it ignores."""
    range: int = 0
    """How far it shoots; 0 for a weapon that does not."""
    reload: int = 0
    """The AP that it takes to load it again."""
    improvised: bool = False
    """A poor thing to hit someone with."""


class Item(Saved, frozen=True, omit_defaults=True):
    id: str
    name: str
    art: str = "item"
    weight: float = 0
    bulk: float = 0
    hands: int = 1
    weapon: Weapon | None = None
    thrown: int = 0
    """How far it can be thrown, if it was made to be."""
    shield: bool = False
    tool: str = ""
    """The task that it helps with."""
    grade: int = 0
    """Its bonus at that task."""
    use: str = ""
    """What using it up does."""
    armor: int = 0
    """Worn from the start of a fight, whichever slot lists it."""
    custom_fit: bool = False
    price: int = 0
    """In Bits; 0 for what is not for sale."""
    ability: Ability | None = None
    """What using it up does, if `use` names none of the game's own."""


class Carried(Saved, frozen=True):
    item: Item
    slot: Slot


class Sheet(Saved, frozen=True, kw_only=True):
    """The defaults are the book's starting sheet."""

    name: str
    face: str = "unknown"
    look: Look = Look()
    guard: int = 12
    ap: int = 6
    agility: int = 3
    rp: int = 1
    health: int = 12
    psyche: int = 12
    grit: int = 12
    focus: int = 12
    reaction: int = 9
    sense: int = 10
    understand: int = 10
    influence: int = 10
    move: int = 10
    style: int = 12
    damage: int = 0
    """Added to the damage die of every attack that hurts."""
    armor: int = 0
    custom_fit: bool = True
    """Whether its armour leaves it free to move."""
    rank_and_file: bool = False
    """No Hard Guard, no Focus to spend, and no second chances."""
    traits: tuple[str, ...] = ()
    """Rule ids: its Style, Mask, Marks and advanced techniques. Each may include others."""
    ratings: dict[str, int] = {}
    """The level of each trait that has one, such as a carving or a Secret."""
    items: tuple[Carried, ...] = ()
    favours: str = "parry"
    """The Reaction that it starts a fight with."""
    role: str = "mask"
    """The character that the computer plays it with."""
    temper: tuple[tuple[str, float], ...] = ()
    """Where its own character differs from its role's, such as ("prey.weak", 2)."""
    abilities: tuple[Ability, ...] = ()
    minions: dict[str, "Sheet"] = {}
    """Those whom its abilities summon."""

    def stat(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    def threshold(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value - 10 if value > 10 else 1
