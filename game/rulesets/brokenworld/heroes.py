"""Broken World heroes: one readable TOML file each."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs, to_builtins

from game.disk.character_files import keep, path_for, read_all
from game.disk.errors import FileError
from game.disk.folders import home
from game.disk.text import quoted, tidy, to_id
from game.disk.typed import Id, from_toml, place_of, read_text
from rules.brokenworld import catalogue
from rules.brokenworld.creation import problems
from rules.brokenworld.hero import Bond, Hero, KitItem, Race, Stat
from rules.engine.hooks import slug


class HeroFile(Struct, rename="kebab", kw_only=True):
    """A hero who is whole and rested. Wounds and the like belong to a campaign's save."""

    kind: Literal["hero"]
    version: Literal[1] = 1
    name: str
    playsheet: Id
    race: Race
    level: int = 1
    moves: tuple[Id, ...] = ()
    proficiencies: tuple[Id, ...] = ()
    flourishes: tuple[Id, ...] = ()
    gear: tuple[Id, ...] = ()
    burning_will: str = ""
    flaw: str = ""
    flaw_uses: int = 0
    experience: int = 0
    wealth: int = 0
    face: Id = ""
    stats: dict[Id, int]
    picks: dict[Id, tuple[str, ...]] = {}
    bonds: tuple[Bond, ...] = ()


_FIELDS = HeroFile.__struct_fields__[2:]


def heroes_folder() -> Path:
    return home() / "heroes"


def load_hero(path: Path, kit: Mapping[str, KitItem] = {}) -> Hero:
    """A legal hero. Moves, picks and gear may be named as they are printed.

    `kit` is the gear that mods have defined.
    """
    catalogue.load()
    toml = read_text(path)
    file = from_toml(toml, HeroFile, path)
    if unknown := sorted(file.stats.keys() - set(Stat)):
        raise FileError(path, f"there is no stat {quoted(unknown[0])}", place_of(("stats",), toml))
    hero = structs.replace(
        Hero(**{name: getattr(file, name) for name in _FIELDS}),
        stats={Stat(name): value for name, value in file.stats.items()},
        moves=tuple(map(slug, file.moves)),
        gear=tuple(slug(id) for id in file.gear if id not in kit),
        kit=tuple(kit[id] for id in file.gear if id in kit),
        picks={move: tuple(map(slug, picks)) for move, picks in file.picks.items()},
    )
    for field, text in problems(hero):
        raise FileError(path, text, place_of((to_id(field),), toml))
    return hero


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(one)}" for key, one in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON's strings and numbers are TOML's too.
    return json.dumps(tidy(value) if isinstance(value, str) else value, ensure_ascii=False)


def to_toml(hero: Hero) -> str:
    values = {to_id(name): to_builtins(getattr(hero, name)) for name in _FIELDS}
    lines = (f"{key} = {_toml(value)}" for key, value in values.items() if value)
    return "\n".join(('kind = "hero"', "version = 1", *lines)) + "\n"


def save_hero(hero: Hero, replacing: Path | None = None) -> Path:
    """Saves among the player's heroes. No file but `replacing` is overwritten."""
    path = path_for(heroes_folder(), hero.name)
    for field, text in problems(hero):
        raise FileError(path, text, to_id(field))
    clash = f"there is already a hero called {quoted(hero.name)}"
    return keep(path, to_toml(hero), replacing, clash)


def list_heroes() -> tuple[dict[Path, Hero], list[FileError]]:
    """The player's own heroes, and why any file was skipped."""
    return read_all(heroes_folder(), load_hero)
