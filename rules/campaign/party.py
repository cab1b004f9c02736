"""All that a campaign needs of a ruleset."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.campaign.company import Profile
from rules.campaign.script import Person
from rules.campaign.state import Campaign, Holding, Mood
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

    @abstractmethod
    def holdings(self, story: Story[C]) -> list[Holding]:
        """All that a job's report compares, before and after."""

    # People

    recruits: Mapping[str, Any]
    """The ready-made characters who can join on the way, by id."""
    stats: tuple[str, ...]
    """Those that a scar can change."""

    @abstractmethod
    def seats(self, story: Story[C]) -> tuple[list[Any], list[Any]]:
        """The state's own lists of those who go on jobs, and of those on the bench."""

    @abstractmethod
    def profile(self, member: Any) -> Profile:
        """One of `seats`, as a script sees it."""

    @abstractmethod
    def newcomer(self, story: Story[C], person: Person) -> Any:
        """A new one for `seats`, who is about as seasoned as the rest."""

    @abstractmethod
    def regrouped(self, story: Story[C]) -> None:
        """Called after `seats` have changed."""

    @abstractmethod
    def personal_label(self, name: str) -> str | None:
        """Like `label`, for a quantity that each member has."""

    @abstractmethod
    def change_member(self, story: Story[C], member: Any, name: str, by: int) -> None:
        """Like `change`. It is also asked for "dies"."""

    @abstractmethod
    def scarred(self, member: Any, changes: Mapping[str, int]) -> None:
        """Changes its `stats` for good."""

    # Gates and effects

    @abstractmethod
    def stake(self, name: str, by: int) -> tuple[str, Mood]:
        """An effect on a party's or a member's quantity, in words; "" to keep it unseen."""

    def limits(self, story: Story[C], name: str) -> tuple[int, int] | None:
        """The least and the most of a quantity, if a card should allow for them."""
        return None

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
    def rollers(self, story: Story[C], what: str) -> list[int]:
        """The members who could roll it. None of them, for a roll that the whole party makes."""

    @abstractmethod
    def odds(
        self, story: Story[C], what: str, modifiers: Sequence[Modifier], who: int | None = None
    ) -> Forecast:
        """The exact chances, from failure to best, with a `title` that says who rolls what."""

    @abstractmethod
    def roll(
        self, story: Story[C], what: str, modifiers: Sequence[Modifier], who: int | None = None
    ) -> Grade:
        """Makes the roll that `odds` forecast, and tells the player."""

    def before_rolling(self, story: Story[C]) -> list[Offer]:
        """Ways to improve a roll, listed under the choices of a scene that has one."""
        return []

    # Between fights, and after them

    @abstractmethod
    def page(self, story: Story[C], tab: str, who: int) -> Page:
        """One of its `tabs`, for the member numbered `who`. Making it changes nothing."""

    def note(self, story: Story[C], tab: str) -> str:
        """A few words for a stall's sign, if something there is waiting to be done."""
        return ""

    def mortality(self, story: Story[C]) -> str:
        """What the party should know of dying, before it takes on a fight."""
        return ""

    @abstractmethod
    def after_fight(self, story: Story[C], fight: Any, won: bool) -> None:
        """Takes in the finished state of a fight. The party is the start of its first side."""

    def rescued(self, fight: Any) -> int:
        """How many prisoners came out of a finished fight alive and free."""
        return 0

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

    def fate(self, story: Story[C], member: Any) -> str:
        """What became of one of `seats`, after any epilogue that the script gives."""
        return ""

    def validate(self, story: Story[C]) -> str | None:
        """What makes a state from outside unfit to play on, if anything."""
        return None
