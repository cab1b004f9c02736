"""What a Mask, a Mark, a carving and a Secret are."""

from collections.abc import Sequence

from rules.hexaldry.stages import Trait
from rules.hexaldry.state import Fighter

MASKS: dict[str, "Mask"] = {}
MARKS: dict[str, "Mark"] = {}
CARVINGS: dict[str, "Carving"] = {}
SECRETS: dict[str, "Secret"] = {}


class Mask(Trait):
    def __init__(
        self,
        id: str,
        name: str,
        traits: Sequence[Trait],
        *,
        copies: int = 0,
        armor: int = 0,
        reputation: int = 0,
        stains_per_mark: int = 5,
    ) -> None:
        super().__init__(id, name, traits)
        self.copies = copies
        """How many of a Marvelous Mask exist; 0 for a base, which anyone can have."""
        self.armor = armor
        self.reputation = reputation
        """What wearing it adds to Reputation, which a single fight never reads."""
        self.stains_per_mark = stains_per_mark
        """How many Maskstains form a Mark on it, between fights."""
        MASKS[self.id] = self

    @property
    def marvelous(self) -> bool:
        return self.copies > 0


class Mark(Trait):
    def __init__(
        self,
        id: str,
        name: str,
        traits: Sequence[Trait] = (),
        requires: Sequence["Mark"] = (),
        *,
        least_reaction: str = "",
    ) -> None:
        super().__init__(id, name, traits)
        self.requires = tuple(requires)
        self.least_reaction = least_reaction
        """The worst that a contact or a stranger reacts to its wearer, between fights."""
        MARKS[self.id] = self


class Rated(Trait):
    """A trait that can be taken more than once. Its level is in the sheet's `ratings`."""

    def __init__(self, id: str, name: str, most: int = 3, price: int = 1) -> None:
        super().__init__(id, name)
        self.most = most
        self.price = price
        """In Inspiration, for each level."""

    def rating(self, who: Fighter) -> int:
        return who.sheet.ratings.get(self.id, 1)


class Carving(Rated):
    def __init__(self, id: str, name: str, *, iconic: bool = False) -> None:
        super().__init__(id, name, most=1 if iconic else 3, price=2 if iconic else 1)
        CARVINGS[self.id] = self


class Secret(Rated):
    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name)
        SECRETS[self.id] = self
