"""A fighter as the menus describe it, whichever ruleset it fights by."""

from msgspec import Struct

from rules.engine.abilities import Ability
from rules.engine.display import Fact, Section


class Trick(Struct, frozen=True):
    ability: Ability
    words: str
    """What it does, in its ruleset's numbers."""


class Card(Struct, frozen=True, kw_only=True):
    name: str
    face: str
    hero: bool
    """Whether it is made for a player, and not as an enemy."""
    count: int = 1
    """How many take the field, for a group."""
    rating: int = 0
    """Its strength, with a group's members added up. A ready-made hero has about 100."""
    kind: Fact | None = None
    """Its Style or its class."""
    how: str = ""
    """How it plays, for someone who has read no rules."""
    numbers: tuple[Fact, ...] = ()
    lists: tuple[Section, ...] = ()
    """Such as its traits, and what it carries."""
    tricks: tuple[Trick, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.count}" if self.count > 1 else self.name
