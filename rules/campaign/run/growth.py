"""All that a run needs of a ruleset, besides what a campaign does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.campaign.run.bouts import Twist
from rules.campaign.story import Story
from rules.engine.dice import Dice

M = TypeVar("M")
"""One of the party's `seats`."""


class Reward(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    kind: str
    """Such as "Technique". A hand holds as many kinds as it can."""
    grant: Callable[[Any], object]
    """Changes the member that it is given, which may be a copy."""
    text: str = ""
    """What it does. Without it, the reference's entry says."""
    entry: str = ""
    art: str = "icons/trait"
    gains: tuple[str, ...] = ()
    """The numbers that change, such as "Guard 12 → 13"."""
    level: int = 0
    """What it comes to, for one that is taken in levels."""
    price: int = 0
    weight: int = 1
    """How many places in a hand its kind may take before another kind is preferred."""


class Growth(ABC, Generic[M]):
    twists: Collection[Twist]
    """Those that the ruleset can play."""
    money: str
    """What its currency is called."""
    rest_text: str
    """What a full rest does."""
    rank_text: str
    """What a rank does for a veteran enemy."""

    @abstractmethod
    def rating(self, member: M) -> int: ...

    @abstractmethod
    def lessons(self, story: Story[Any], member: M, dice: Dice) -> list[Reward]:
        """All that it could learn now. The dice settle whatever comes with each."""

    @abstractmethod
    def wares(self, member: M) -> list[Reward]:
        """The gear that would be of use to it, with prices."""

    @abstractmethod
    def treasures(self, story: Story[Any], member: M) -> list[Reward]:
        """The best gear, and what is too rare to be bought."""

    @abstractmethod
    def recruit(self, story: Story[Any], id: str) -> M | None:
        """A ready-made character as a new member, unless it clashes with the party."""

    @abstractmethod
    def school(self, member: M) -> str:
        """The entry in the reference that says how it fights."""

    @abstractmethod
    def hurts(self, member: M) -> int: ...

    @abstractmethod
    def patch_up(self, story: Story[Any]) -> None:
        """What the party recovers by itself, on the way from one fight to the next."""

    @abstractmethod
    def rest(self, story: Story[Any]) -> None:
        """Heals everyone in full."""
