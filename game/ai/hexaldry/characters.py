"""What a fighter cares about: its role, the conditions that sway it, or the urge in charge."""

from functools import cache, lru_cache

from msgspec import Struct, structs

from game.disk.folders import ASSETS
from game.disk.typed import Id, load_toml
from rules.hexaldry.conditions.mind import COMPROMISED
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.effects import spendable
from rules.hexaldry.odds import Odds, judge
from rules.hexaldry.state import Fight, Fighter

DENSE = 3
"""From this many stacks, a condition may take over a fighter that the computer runs."""
_MAX_SWAY = 5


class Prey(Struct, frozen=True):
    """Points for attacking each kind of target."""

    prone: float = 0
    weak: float = 0
    """In full when its Guard is gone."""
    strong: float = 0
    """For each point of Style over 10, and three times over for a leader."""
    mobbed: float = 0
    """For each ally already next to it."""
    alone: float = 0
    """If it has no friend within two hexes."""
    near: float = 0
    """Lost for each hex to it."""


class Character(Struct, frozen=True, rename="kebab"):
    """assets/content/characters.toml explains each weight."""

    offence: float = 1
    defence: float = 1
    loyalty: float = 1
    caution: float = 1
    duty: float = 1
    whim: float = 0
    flank: float = 0
    line: float = 0
    follows: float = 0
    spacing: int = 0
    waits: int = 0
    nerve: float = 0
    riders: float = 0
    prey: Prey = Prey()
    likes: dict[Id, float] = {}


class Sway(Struct, frozen=True):
    """What each stack of a condition adds to a character."""

    offence: float = 0
    defence: float = 0
    caution: float = 0
    flank: float = 0
    nerve: float = 0


class CharacterTable(Struct, frozen=True):
    version: int
    roles: dict[Id, Character]
    impulses: dict[Id, Character]
    sways: dict[Id, Sway]
    compulsions: dict[Id, Character]


PLAIN = Character()


@cache
def character_table() -> CharacterTable:
    return load_toml(ASSETS / "content" / "characters.toml", CharacterTable)


def role_of(me: Fighter) -> Character:
    return _tempered(me.sheet.role, me.sheet.temper)


@lru_cache(maxsize=256)
def _tempered(role: str, temper: tuple[tuple[str, float], ...]) -> Character:
    """A role with a fighter's own changes. A key from a save that means nothing is left out."""
    character = character_table().roles.get(role, PLAIN)
    for key, weight in temper:
        table, _, name = key.partition(".")
        if table == "likes":
            character = structs.replace(character, likes=character.likes | {name: weight})
        elif table == "prey" and name in Prey.__struct_fields__:
            prey = structs.replace(character.prey, **{name: weight})
            character = structs.replace(character, prey=prey)
        elif table != "prey" and key in Character.__struct_fields__:
            character = structs.replace(character, **{key: weight})
    return character


def character_of(fight: Fight, me: Fighter) -> Character:
    """For a fighter that the computer runs. It rolls the fight's dice, so give it a copy."""
    if fight.urges:
        impulses = character_table().impulses
        return impulses.get(fight.urges[0].impulse, impulses[COMPROMISED.id])
    character = role_of(me)
    for id, sway in character_table().sways.items():
        # What the Crowd or a Mask holds in place is no mood of the fighter's own.
        if id in me.conditions and (stacks := spendable(fight, me, CONDITIONS[id])):
            if id in character_table().compulsions and _compelled(fight, me, stacks):
                return character_table().compulsions[id]
            character = _swayed(character, sway, min(stacks, _MAX_SWAY))
    return character


def _compelled(fight: Fight, me: Fighter, stacks: int) -> bool:
    if stacks < DENSE:
        return False
    odds = Odds(me.sheet.focus - (stacks - DENSE))
    return not judge(sum(fight.dice.roll(3, "will")), odds).success


def _swayed(character: Character, sway: Sway, stacks: int) -> Character:
    changes = {
        name: max(0, getattr(character, name) + stacks * amount)
        for name, amount in structs.asdict(sway).items()
        if amount
    }
    return structs.replace(character, **changes)
