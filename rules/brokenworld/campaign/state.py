"""A party between fights, as plain data, and the questions that are put to it."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import structs

from rules.brokenworld.hero import Follower, Hero
from rules.brokenworld.state import Forward
from rules.campaign.state import Campaign
from rules.campaign.story import Story
from rules.campaign.view import Offer, Page
from rules.saved import Saved


class Deed(StrEnum):
    """Something that happened in a session. Experience and followers' costs depend on these."""

    FAILURE = "failure"
    DANGER = "danger"
    PROGRESS = "progress"
    VICTORY = "victory"
    DISCOVERY = "discovery"
    CRIME = "crime"


class PartyMember(Saved):
    hero: Hero
    forward: tuple[Forward, ...] = ()
    flawed_in: str = ""
    """The last scene in which it gave in to its Flaw."""
    flawed: bool = False
    """Whether that was in this session."""
    reborn: bool = False
    """Whether it has used its one return from death."""
    scars: dict[str, int] = {}
    """What they add to rolls of each stat between fights."""

    def update(self, **fields: Any) -> None:
        self.hero = structs.replace(self.hero, **fields)

    def wear(self, **fields: Any) -> None:
        self.update(wear=structs.replace(self.hero.wear, **fields))


class Question(Saved, frozen=True, omit_defaults=True):
    """A choice that a move leaves to the players. The story waits for it."""

    kind: str
    who: int = 0
    band: int = 0
    """The band of the roll that raised it."""
    subject: str = ""
    draft: Hero | None = None
    """A hero part of the way to its next level."""
    candidates: tuple[Follower, ...] = ()


class Party(Campaign, kw_only=True):
    members: list[PartyMember] = []
    bench: list[PartyMember] = []
    fallen: list[Hero] = []
    questions: list[Question] = []
    deeds: list[Deed] = []
    opening_wealth: int = 0
    """The party's wealth when this session began."""
    hired: list[str] = []
    """Lodgings, services and transport, until the next rest."""
    owned: list[str] = []
    tried: dict[str, int] = {}
    """For what may be tried once a day, the last day."""
    reputation: int = 0
    """In the district: good above 0, and lost below."""
    connections: int = 0
    secrets_told: int = 0
    """How many of the guides' secrets have been used."""
    channel: bool = False
    """Whether a power die goes into the next roll in a scene."""
    indulging: int | None = None
    """Whose Flaw is to decide that roll."""
    roller: int = 0
    """The member who made the last roll."""

    def did(self, *deeds: Deed) -> None:
        self.deeds += [one for one in deeds if one not in self.deeds]


PartyCampaign: TypeAlias = Story[Party]
Asker: TypeAlias = Callable[[PartyCampaign, Question], Page]

ASKERS: dict[str, Asker] = {}


def asks(kind: str) -> Callable[[Asker], Asker]:
    """Registers the page for a kind of question."""
    return lambda asker: ASKERS.setdefault(kind, asker)


def reply(
    campaign: PartyCampaign, key: str, label: str, act: Callable[[], object], **more: Any
) -> Offer:
    """An offer that settles the question in hand."""

    def settle() -> None:
        del campaign.state.questions[0]
        act()

    return Offer(key=key, label=label, act=settle, **more)
