"""How a fighter's miniature is dressed. No rule reads any of this."""

import re
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from rules.saved import Saved

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_Picture: TypeAlias = Annotated[str, Meta(extra={"id": True})]


class Build(StrEnum):
    SLIGHT = "slight"
    AVERAGE = "average"
    HEAVY = "heavy"


class Extra(StrEnum):
    """Something worn, or grown."""

    CAPE = "cape"
    ROBE = "robe"
    PAULDRONS = "pauldrons"
    GLOVES = "gloves"
    TAIL = "tail"
    WINGS = "wings"


class Gear(StrEnum):
    """A shape that a miniature can hold. Each is drawn in assets/art/miniatures/gear.toml."""

    KNIFE = "knife"
    SABER = "saber"
    BLADE = "blade"
    GREAT_WEAPON = "great-weapon"
    AXE = "axe"
    HAMMER = "hammer"
    CLUB = "club"
    CLAW = "claw"
    SPEAR = "spear"
    STAVE = "stave"
    CHAIN = "chain"
    SLING = "sling"
    BOW = "bow"
    CROSSBOW = "crossbow"
    GUN = "gun"
    RIFLE = "rifle"
    IMPLEMENT = "implement"
    TORCH = "torch"
    SHIELD = "shield"


class Look(Saved, frozen=True, omit_defaults=True):
    """Whatever is left out is taken from the face."""

    coat: str = ""
    trim: str = ""
    skin: str = ""
    """All three are colours, such as "#8a3b2e"."""
    build: Build | None = None
    extras: tuple[Extra, ...] | None = None
    weapon: Gear | None = None
    """Drawn in place of its weapon, or always if it never has one."""
    held: _Picture = ""
    """Drawn in place of `weapon`, and wielded like it."""
    back: _Picture = ""
    """Worn behind the shoulders, as wings or a shell are."""

    def __post_init__(self) -> None:
        for part, colour in (("coat", self.coat), ("trim", self.trim), ("skin", self.skin)):
            if colour and not _COLOUR.fullmatch(colour):
                raise ValueError(f'{part} must be a colour such as "#8a3b2e"')
        if self.held and not self.weapon:
            raise ValueError('held needs a weapon to be wielded like, such as weapon = "spear"')


def shape_of(id: str, otherwise: str) -> str:
    """An item's shape in the hand: its id, if that is a Gear."""
    return id if id in _SHAPES else otherwise


_SHAPES = frozenset(Gear)
