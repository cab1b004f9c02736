"""A fighter as the menus describe it, whichever ruleset it fights by."""

from importlib import import_module

from msgspec import Struct

from game.files.library import Library


class Fact(Struct, frozen=True):
    name: str
    value: str = ""
    rule: str = ""
    """The id of the reference entry that explains it."""


class Card(Struct, frozen=True, kw_only=True):
    name: str
    face: str
    hero: bool
    """Whether it is made for a player, and not as an enemy."""
    kind: Fact | None = None
    """Its Style or its class."""
    how: str = ""
    """How it plays, for someone who has read no rules."""
    numbers: tuple[Fact, ...] = ()
    lists: dict[str, tuple[Fact, ...]] = {}
    """Such as its traits, under each heading."""


def cards(ruleset_id: str, library: Library) -> dict[str, Card]:
    """Every fighter that a scenario of this ruleset may name, by id."""
    found: dict[str, Card] = import_module(f"game.files.{ruleset_id}_cards").cards(library)
    return found
