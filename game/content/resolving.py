"""Turning the ids in a scenario or a campaign into the library's. `mods.py` says why."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import Struct, structs

from game.content import mods
from game.content.library import Library
from game.content.pictures import own_picture
from game.content.scenarios import Scenario, load_scenario
from game.disk.text import to_id
from rules.campaign import terms
from rules.campaign.proofing import roles_of
from rules.campaign.script import Script

T = TypeVar("T")

_ITEM_IN_A_TERM = re.compile(r"(?<=\bitem:)[a-z0-9:-]+")
_FIGHTER_LISTS = (
    "fighters", "foes", "each", "party", "allies", "prisoners", "without", "reserves", "chiefs",
    "recruits",
)  # fmt: skip
_TERM_LISTS = (
    "when", "needs", "pays", "does", "reward", "failure", "on_job", "on_failure", "on_rest",
)  # fmt: skip


def read_scenario(path: Path, library: Library) -> Scenario:
    """A scenario file, naming what its author meant. Raises FileError."""
    scenario = load_scenario(path)
    return resolved(scenario, scenario.ruleset, path, library)


def resolved(record: T, ruleset_id: str, file: Path | str, library: Library) -> T:
    """A scenario, or any part of a campaign, with the library's ids in place of its file's."""
    if not library.mods:
        return record
    resolve = partial(library.resolve, file=file)
    fighter = partial(resolve, mods.fighters_of(ruleset_id))
    item = partial(resolve, mods.items_of(ruleset_id))
    picture = partial(own_picture, file=file, library=library)
    roles = roles_of(record) if isinstance(record, Script) else set()

    def map_or_file(name: str) -> str:
        id = resolve(mods.MAPS, to_id(name))
        return name if id == to_id(name) else id

    def term(text: str) -> str:
        renamed = _ITEM_IN_A_TERM.sub(lambda found: item(found[0]), terms.normalised(text))
        return text if renamed == terms.normalised(text) else renamed

    def art(name: str) -> str:
        """Such as "faces/witch"."""
        folder, slash, id = name.rpartition("/")
        return folder + slash + picture(id)

    by_field: dict[str, Callable[[Any], object]] = {
        "map": map_or_file,
        "scenario": partial(resolve, mods.SCENARIOS),
        "encounter": partial(resolve, mods.ENCOUNTERS),
        "ward": fighter,
        "fighter": fighter,
        **dict.fromkeys(("face", "backdrop"), picture),
        "figures": lambda ids: tuple(id if id in roles else picture(id) for id in ids),
        "art": art,
        "helps": lambda helps: {term(gate): bonus for gate, bonus in helps.items()},
        **dict.fromkeys(_FIGHTER_LISTS, lambda ids: tuple(map(fighter, ids))),
        **dict.fromkeys(_TERM_LISTS, lambda texts: tuple(map(term, texts))),
    }
    return cast(T, _rewritten(record, by_field))


def _rewritten(value: object, by_field: dict[str, Callable[[Any], object]]) -> object:
    """A copy in which each field that has a function, at any depth, has been put through it."""
    descend = partial(_rewritten, by_field=by_field)
    if isinstance(value, Struct):
        fields = structs.asdict(value).items()
        return type(value)(**{name: by_field.get(name, descend)(old) for name, old in fields})
    if isinstance(value, tuple):
        return tuple(map(descend, value))
    if isinstance(value, dict):
        return {key: descend(one) for key, one in value.items()}
    return value
