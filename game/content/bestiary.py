"""The stock enemies by family, with what to do about each."""

from functools import cache

from msgspec import Struct

from game.content import reference
from game.disk.folders import ASSETS
from game.disk.typed import load_toml
from rules.engine.hooks import slug

MET = "met"
"""The shelf of the player's records that holds the faces of the enemies that they have met."""


class Enemy(Struct, frozen=True):
    id: str
    answer: str
    boss: bool = False


class Family(Struct, frozen=True):
    title: str
    text: str
    enemies: tuple[Enemy, ...]


class _BestiaryFile(Struct):
    families: tuple[Family, ...]


@cache
def families() -> tuple[Family, ...]:
    return load_toml(ASSETS / "bestiary.toml", _BestiaryFile).families


def answer_to(name: str) -> str:
    """What to do about the stock enemy of that name. Nothing, for any other."""
    id = slug(name)
    entry = reference.entry(id)  # it knows an enemy by its other names too
    for family in families():
        for enemy in family.enemies:
            if enemy.id == id or (entry and reference.entry(enemy.id) is entry):
                return enemy.answer
    return ""
