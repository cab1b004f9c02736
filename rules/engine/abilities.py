"""Abilities: moves, traits and consumables that are written as data.

An ability says when it acts, which hexes it covers, and what befalls those on them. Each ruleset
turns it into its own effects, in its `abilities` package. It is kept on the sheet of whoever has
it, so a save needs nothing from the mod that defined it. docs/mods.md explains each key.
"""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.saved import Saved

DAMAGE_PER_DIE = 2
"""What one of Broken World's damage dice is worth in Hexaldry."""
MAX_ABILITIES = 12
"""On any one fighter."""


class Trigger(StrEnum):
    CHOSEN = "chosen"
    """A move, which its owner chooses to make. Any other trigger makes a trait."""
    FIGHT_START = "fight-start"
    TURN_START = "turn-start"
    TURN_END = "turn-end"
    HITS = "hits"
    """Aimed at whoever its owner has hit."""
    IS_HIT = "is-hit"
    """Aimed at whoever has hit its owner."""
    FALLS = "falls"
    ALLY_FALLS = "ally-falls"


class Shape(StrEnum):
    SINGLE = "single"
    LINE = "line"
    CONE = "cone"
    BURST = "burst"


class Affects(StrEnum):
    ENEMIES = "enemies"
    EVERYONE = "everyone"
    ALLIES = "allies"
    SELF = "self"


class Status(StrEnum):
    """The conditions that mean something in both rulesets."""

    PRONE = "prone"
    OFF_BALANCE = "off-balance"
    STUNNED = "stunned"
    CRIPPLED = "crippled"
    PINNED = "pinned"
    BLINDED = "blinded"
    DEAFENED = "deafened"
    SHAKEN = "shaken"
    IN_PAIN = "in-pain"
    BLEEDING = "bleeding"
    POISONED = "poisoned"
    BURNING = "burning"
    HIDDEN = "hidden"
    EMPOWERED = "empowered"


BlowKind: TypeAlias = Literal[
    "blunt", "sharp", "piercing", "impaling", "pain", "stun", "shock", "fire", "corrosion", "terror"
]
Avoidance: TypeAlias = Literal["strength", "skill", "endurance", "mind", "presence"]
_Id: TypeAlias = Annotated[str, Meta(max_length=100, extra={"id": True})]
_UpTo4: TypeAlias = Annotated[int, Meta(ge=0, le=4)]
_UpTo9: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
_Statuses: TypeAlias = Annotated[tuple[Status, ...], Meta(max_length=6)]
Hexes: TypeAlias = Annotated[int, Meta(ge=0, le=12)]


class Ability(Saved, frozen=True, kw_only=True, omit_defaults=True, rename="kebab"):
    """A move, a trait or the use of an item."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    id: _Id = ""
    text: Annotated[str, Meta(max_length=400)] = ""

    # When.
    trigger: Trigger = Trigger.CHOSEN
    wind_up: bool = False
    """It is shown a turn ahead, and then falls on those hexes, whoever stands there."""
    bloodied: bool = False
    """Only while its owner is down to half."""
    uses: _UpTo9 = 0
    """In one fight; 0 for no limit."""
    cooldown: _UpTo9 = 0
    """The rounds that must go by between two uses."""
    ap: Annotated[int, Meta(ge=1, le=6)] = 3
    per_turn: Annotated[int, Meta(ge=1, le=3)] = 1

    # Where.
    shape: Shape = Shape.SINGLE
    range: Hexes = 1
    """The length of a line or a cone. A burst with none is around its owner."""
    min_range: Hexes = 0
    radius: Annotated[int, Meta(ge=1, le=4)] = 1
    affects: Affects | None = None

    # What befalls those whom it catches.
    blow: BlowKind | None = None
    """The kind of damage that it does, if it does any."""
    damage: Annotated[int, Meta(ge=-5, le=12)] | None = None
    """Added to the damage in Hexaldry."""
    dice: Annotated[int, Meta(ge=-3, le=6)] | None = None
    """Added to the damage dice in Broken World."""
    pierce: _UpTo9 = 0
    accuracy: Annotated[int, Meta(ge=-6, le=6)] = 0
    through_guard: bool = False
    """In Hexaldry, the rest follows even if Guard stops the damage."""
    avoid: Annotated[tuple[Avoidance, ...], Meta(min_length=1, max_length=5)] = ("skill",)
    inflicts: _Statuses = ()
    cures: _Statuses = ()
    heal: _UpTo9 = 0
    disarm: bool = False
    push: _UpTo4 = 0
    pull: _UpTo4 = 0

    # What else comes of it.
    ground: Literal["fire", "smoke"] | None = None
    leap: bool = False
    gains: _Statuses = ()
    recovers: _UpTo9 = 0
    summon: Annotated[tuple[_Id, ...], Meta(max_length=4)] = ()

    @property
    def harms(self) -> bool:
        return bool(self.blow or self.push or self.pull or self.disarm) or any(
            status not in (Status.HIDDEN, Status.EMPOWERED) for status in self.inflicts
        )

    @property
    def helps(self) -> bool:
        return bool(self.heal or self.cures or self.inflicts) and not self.harms

    @property
    def has_effect(self) -> bool:
        besides = self.ground or self.leap or self.gains or self.recovers or self.summon
        return self.harms or self.helps or bool(besides)

    @property
    def catches(self) -> Affects:
        """`affects`, or else what its effects suggest."""
        if self.affects:
            return self.affects
        if self.wind_up:
            return Affects.EVERYONE
        if self.harms or self.ground or self.leap:
            return Affects.ENEMIES
        return Affects.ALLIES if self.helps and self.shape is not Shape.SINGLE else Affects.SELF

    @property
    def hostile(self) -> bool:
        return self.catches in (Affects.ENEMIES, Affects.EVERYONE)

    @property
    def around_owner(self) -> bool:
        return self.shape is Shape.BURST and not self.range

    @property
    def reach(self) -> int:
        """How far off the fighter that it is aimed at may be."""
        return self.radius if self.around_owner else max(1, self.range)

    @property
    def extra_damage(self) -> int:
        return DAMAGE_PER_DIE * (self.dice or 0) if self.damage is None else self.damage

    @property
    def extra_dice(self) -> int:
        return int((self.damage or 0) / DAMAGE_PER_DIE) if self.dice is None else self.dice

    def touches(self, *, ally: bool, owner: bool) -> bool:
        """Whether someone on its hexes is affected. It never harms its owner."""
        if owner or self.catches is Affects.SELF:
            return owner and not self.hostile
        return self.catches is Affects.EVERYONE or ally == (self.catches is Affects.ALLIES)

    def why_not_yet(self, counts: dict[str, int], round: int, *, bloodied: bool) -> str | None:
        """Why its limits rule it out. `counts` is its owner's `this_fight`."""
        if self.uses and counts.get(self.id, 0) >= self.uses:
            return "Once a fight" if self.uses == 1 else "None are left"
        if counts.get(self.ready_key, 0) > round:
            return f"Ready again in round {counts[self.ready_key]}"
        return "Only when down to half" if self.bloodied and not bloodied else None

    @property
    def ready_key(self) -> str:
        """Where `this_fight` holds the round in which its cooldown ends."""
        return f"ready:{self.id}"

    def counts_of_a_use(self, counts: dict[str, int], round: int) -> dict[str, int]:
        """What using it now adds to its owner's `this_fight`."""
        added = {self.id: 1}
        if self.cooldown:
            added[self.ready_key] = round + self.cooldown + 1 - counts.get(self.ready_key, 0)
        return added
