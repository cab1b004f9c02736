"""All that a campaign needs of a ruleset."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.campaign.state import Campaign
from rules.campaign.view import Chart, Member, Offer, Page, Tab
from rules.engine.display import Fact
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast

if TYPE_CHECKING:
    from rules.campaign.story import Story

C = TypeVar("C", bound=Campaign)


class Grade(Enum):
    FAILURE = auto()
    PARTIAL = auto()
    SUCCESS = auto()


class PartyRules(ABC, Generic[C]):
    """It holds nothing that changes: that is in `story.state`, and reported by `story.tell`."""

    state_type: type[C]
    currency: str
    """The quantity that jobs pay in."""
    tabs: tuple[Tab, ...]
    """Its pages between fights. A scene says which are open."""

    @abstractmethod
    def enlist(self, story: Story[C], recruits: Sequence[Any]) -> None:
        """Fills a new state with its party."""

    @abstractmethod
    def members(self, story: Story[C]) -> list[Member]:
        """The party as it is shown. With none left, the campaign is lost."""

    def size(self, story: Story[C]) -> int:
        return len(self.members(story))

    @abstractmethod
    def purse(self, story: Story[C]) -> list[Fact]:
        """What the party holds in common, to be shown at all times."""

    # Gates and effects

    @abstractmethod
    def label(self, name: str) -> str | None:
        """What players call a quantity: "" if it is hidden, None if it is not this ruleset's."""

    @abstractmethod
    def amount(self, story: Story[C], name: str) -> int:
        """How much of a quantity the party has. Asked only for a name that has a `label`."""

    @abstractmethod
    def change(self, story: Story[C], name: str, by: int) -> None:
        """Adds to a quantity that has a `label`, as far as it can go, and tells the player."""

    # Rolls

    @abstractmethod
    def can_roll(self, what: str) -> bool:
        """Whether a choice's `roll` names something that this ruleset rolls."""

    @abstractmethod
    def odds(self, story: Story[C], what: str, modifiers: Sequence[Modifier]) -> Forecast:
        """The exact chances, from failure to best, with a `title` that says who rolls what."""

    @abstractmethod
    def roll(self, story: Story[C], what: str, modifiers: Sequence[Modifier]) -> Grade:
        """Makes the roll that `odds` forecast, and tells the player."""

    def before_rolling(self, story: Story[C]) -> list[Offer]:
        """Ways to improve a roll, listed under the choices of a scene that has one."""
        return []

    # Between fights, and after them

    @abstractmethod
    def page(self, story: Story[C], tab: str, who: int) -> Page:
        """One of its `tabs`, for the member numbered `who`. Making it changes nothing."""

    @abstractmethod
    def after_fight(self, story: Story[C], fight: Any, won: bool) -> None:
        """Takes in the finished state of a fight. The party is the start of its first side."""

    def after_job(self, story: Story[C], done: bool) -> None:
        """`story.state.job` is still the job, and its pay has been handed over."""

    def interlude(self, story: Story[C]) -> Page | None:
        """A page that must be dealt with before the story goes on, such as choosing an heir."""
        return None

    def in_interlude(self, story: Story[C]) -> bool:
        """Whether there is an interlude. Worth overriding if its page is slow to make."""
        return self.interlude(story) is not None

    def chart(self, story: Story[C]) -> Chart | None:
        """The map beside the job board."""
        return None

    def epilogue(self, story: Story[C]) -> list[str]:
        """Paragraphs to follow an ending."""
        return []

    def validate(self, story: Story[C]) -> str | None:
        """What makes a state from outside unfit to play on, if anything."""
        return None
