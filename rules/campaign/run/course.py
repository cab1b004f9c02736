"""A run as data: its districts, the gangs that are met there, and its tiers."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.saved import Saved

Id: TypeAlias = Annotated[str, Meta(extra={"id": True})]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Ids: TypeAlias = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=50)]
Percent: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]


class _Data(Saved, frozen=True, rename="kebab", kw_only=True, omit_defaults=True):
    pass


class Gang(_Data, frozen=True, kw_only=True):
    """Enemies who belong together."""

    name: Name
    themes: Ids
    """Of the generated maps on which it is met."""
    chiefs: tuple[Id, ...] = ()
    """One of them leads, if the budget allows."""
    foes: Ids
    """One that is listed twice comes twice as often."""
    routs: bool = False
    """Whether the rest lose heart when the chief falls."""
    share: Percent = 100
    """Of the budget, for a gang whose tricks make it more dangerous than its rating says."""


class Boss(Gang, frozen=True, kw_only=True):
    """All of its `chiefs` come, and the rest of the budget buys `foes`."""

    title: Name
    text: str = ""


class Step(_Data, frozen=True, kw_only=True):
    kind: Literal["fight", "haven", "boss"] = "fight"
    budget: Percent = 100
    """What the enemies are worth, in hundredths of the rating that the party set out with."""


class District(_Data, frozen=True, kw_only=True):
    name: Name
    text: str = ""
    backdrop: Id = ""
    haven: Name = "A safe house"
    haven_text: str = ""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=12)]
    gangs: Annotated[tuple[Gang, ...], Meta(min_length=1, max_length=12)]
    bosses: Annotated[tuple[Boss, ...], Meta(min_length=1, max_length=12)]
    """The seed picks one."""
    lost: Id
    """The ending for a run that stops here."""


class Tier(_Data, frozen=True, kw_only=True):
    """Its twist is added to those of the tiers before it."""

    name: Name
    text: str
    twist: Literal["", "cunning", "outnumbered", "ill-luck", "lean", "no-retreat"] = ""


class Course(_Data, frozen=True, kw_only=True):
    districts: Annotated[tuple[District, ...], Meta(min_length=1, max_length=6)]
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=12)]
    won: Id
    """The ending after the last step."""
    ward: Id = "civilian"
    """Whom the party may have to protect."""
    recruits: tuple[Id, ...] = ()
    """The ready-made characters who may join."""
    left_out: tuple[Id, ...] = ()
    """Rewards that are never offered, such as moves that do nothing in a fight."""

    @property
    def steps(self) -> list[tuple[District, Step]]:
        return [(district, step) for district in self.districts for step in district.steps]

    @property
    def endings(self) -> list[str]:
        return [self.won, *(one.lost for one in self.districts)]

    @property
    def every_gang(self) -> list[Gang]:
        return [gang for one in self.districts for gang in (*one.gangs, *one.bosses)]

    @property
    def enemies(self) -> set[str]:
        return {id for gang in self.every_gang for id in (*gang.chiefs, *gang.foes)}
