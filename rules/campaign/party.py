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
    from rules.campaign.play import Play

C = TypeVar("C", bound=Campaign)


class Grade(Enum):
    FAILURE = auto()
    PARTIAL = auto()
    SUCCESS = auto()


class PartyRules(ABC, Generic[C]):
    """It holds content only. Whatever changes is in `play.state`, and is told by `play.tell`."""

    state_type: type[C]
    coin: str
    """The quantity that jobs pay in."""
    tabs: tuple[Tab, ...]
    """Its pages between fights. A scene says which are open."""

    @abstractmethod
    def enlist(self, play: Play[C], recruits: Sequence[Any]) -> None:
        """Fills a new state with its party."""

    @abstractmethod
    def members(self, play: Play[C]) -> list[Member]:
        """With none left, the campaign is lost."""

    def size(self, play: Play[C]) -> int:
        return len(self.members(play))

    @abstractmethod
    def purse(self, play: Play[C]) -> list[Fact]:
        """What the party holds in common, to be shown at all times."""

    # Gates and effects

    @abstractmethod
    def label(self, name: str) -> str | None:
        """What players call one of its quantities: None for any other name, "" for an unseen."""

    @abstractmethod
    def amount(self, play: Play[C], name: str) -> int: ...

    @abstractmethod
    def change(self, play: Play[C], name: str, by: int) -> None: ...

    # Rolls

    @abstractmethod
    def can_roll(self, what: str) -> bool: ...

    @abstractmethod
    def odds(self, play: Play[C], what: str, modifiers: Sequence[Modifier]) -> Forecast:
        """Exact, with a `title` that says who rolls what. The last chance is the best."""

    @abstractmethod
    def roll(self, play: Play[C], what: str, modifiers: Sequence[Modifier]) -> Grade: ...

    def before_rolling(self, play: Play[C]) -> list[Offer]:
        """What may be put into a roll, offered under a scene's choices when one is rolled for."""
        return []

    # Between fights, and after them

    @abstractmethod
    def page(self, play: Play[C], tab: str, who: int) -> Page: ...

    @abstractmethod
    def after_fight(self, play: Play[C], fight: Any, won: bool) -> None:
        """Takes in the finished state of a fight. The party is the start of its first side."""

    def after_job(self, play: Play[C], done: bool) -> None:
        """`play.state.job` is still the job, and its pay has been handed over."""

    def interlude(self, play: Play[C]) -> Page | None:
        """A page that holds the story up for as long as it is given."""
        return None

    def busy(self, play: Play[C]) -> bool:
        """Whether there is an interlude. Worth overriding if its page is slow to make."""
        return self.interlude(play) is not None

    def chart(self, play: Play[C]) -> Chart | None:
        """The map beside the job board."""
        return None

    def epilogue(self, play: Play[C]) -> list[str]:
        """Paragraphs to follow an ending."""
        return []

    def flaws(self, play: Play[C]) -> str | None:
        """What makes a state from outside unfit to play on, if anything."""
        return None
