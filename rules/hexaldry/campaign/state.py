"""A crew, and all that it owns and owes: plain data."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import structs

from rules.board.hexes import Hex
from rules.campaign.state import Campaign
from rules.campaign.story import Story
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import refined, sheet_of
from rules.hexaldry.masks.record import MASKS
from rules.hexaldry.sheet import Carried, Sheet, Stat
from rules.saved import Saved

MIN_GUARD = 4
"""The streets can wear a Mask's Guard down this far."""
_LEAST_STAT = 4


class MaskItem(Saved):
    """A Mask as an object. Its Marks, carvings and stains stay with it, whoever wears it."""

    base: str
    marks: tuple[str, ...] = ()
    carvings: dict[str, int] = {}
    stains: int = 0
    legacy: tuple[str, ...] = ()
    """Those who fell wearing it."""

    @property
    def name(self) -> str:
        name = MASKS[self.base].name
        return f"{self.legacy[-1]}'s {name}" if self.legacy else name


class PartyMember(Saved):
    character: Character
    """The person and their Memories. Their Mask and their kit are kept beside it."""
    at_ball: Character
    """As they were at the last Masquerade Ball, which limits what they may learn now."""
    mask: MaskItem
    kit: list[Carried] = []
    loans: list[Carried] = []
    """What contacts have lent. It goes back when the job ends."""
    hurts: dict[str, int] = {}
    """Wounds and injuries, by condition."""
    worn: int = 0
    """Guard lost in the streets, until the job ends."""
    dead: bool = False
    scars: dict[str, int] = {}
    """What they have done to each stat."""
    urge: int = 0
    """How restless the Mask is."""
    falls: int = 0
    """Times knocked out since the last scar."""

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def armour(self) -> int:
        return max([MASKS[self.mask.base].armor, *(one.item.armor for one in self.kit)])

    @property
    def sheet(self) -> Sheet:
        mask = self.mask
        masked = structs.replace(self.character, mask=mask.base, marks=mask.marks)
        sheet = refined(sheet_of(masked, {}), mask.carvings)
        scarred = {id: max(_LEAST_STAT, sheet.stat(Stat(id)) + by) for id, by in self.scars.items()}
        sheet = structs.replace(sheet, **scarred)
        return structs.replace(
            sheet, guard=max(1, sheet.guard - self.worn), items=(*self.kit, *self.loans)
        )


class Stance(StrEnum):
    """How someone on the district map reacts. The values are saved ids; players see `words`."""

    INTERCEPT = "Intercept"
    AVOID = "Avoid"

    @property
    def words(self) -> str:
        return {Stance.INTERCEPT: "Intercept", Stance.AVOID: "Avoid"}[self]


class Runner(Saved):
    """A Mask on the district map."""

    at: Hex
    ap: int
    routed: bool = False
    """Whether it has taken its one Route of this turn."""
    stance: Stance = Stance.AVOID


class Patrol(Saved):
    kind: str
    at: Hex
    guard: int
    """At 0 it breaks apart."""
    wounds: int = 0


class Crossing(Saved):
    """The way to a job, on the district map."""

    site: str
    runners: list[Runner]
    patrols: list[Patrol]
    turn: int = 1
    active: int = 0
    together: bool = True
    boost: int = 2
    crowds: list[Hex] = []
    doors: list[Hex] = []
    """Tiles that Influence has changed."""
    trail: list[Hex] = []
    """The way that the first Mask has come."""
    finds: dict[Hex, str] = {}
    """What is still lying about, by its id in `finds.FINDS`."""


class Crew(Campaign, kw_only=True):
    members: list[PartyMember] = []
    bench: list[PartyMember] = []
    bits: int = 0
    reputation: int = 0
    myths: int = 0
    goodwill: dict[str, int] = {}
    """For each contact that the crew knows."""
    favours: dict[str, int] = {}
    """The strength of what each contact has prepared for the next job."""
    sweetener: int = 0
    """The bonus that has been bought for the next favour's Reaction."""
    today: dict[str, int] = {}
    """The day on which each once-a-day thing was last done."""
    spare: list[MaskItem] = []
    marvels: list[str] = []
    """Every copy of a Marvelous Mask that has not been sold yet."""
    fallen: list[str] = []
    streets: dict[str, int] = {}
    """What the fronts have done to the district: patrols, prices and the enemy's menace."""
    routes: dict[str, tuple[Hex, ...]] = {}
    """Established Routes, by site."""
    crossing: Crossing | None = None

    def done_today(self, what: str) -> bool:
        return self.today.get(what) == self.day


CrewCampaign: TypeAlias = Story[Crew]
