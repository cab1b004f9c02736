"""What reading a file does not stop for: keys that are ignored, and its further unknown names."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content import formats
from game.content.library import Library
from game.content.registry import RULESETS, plugin
from game.disk.errors import FileError, require
from game.disk.text import to_id
from game.disk.typed import kind_of, place_of, read_text, read_toml

_GOAL_KEYS = {
    "zone": ("hold", "escape", "fetch", "catch"),
    "count": ("hold", "escape", "protect"),
    "ward": ("protect",),
    "item": ("fetch",),
}
"""The kinds of goal that read each."""
_FOR_BROKEN_WORLD = ("tags", "turn", "avoid")
"""Keys of a move that mean nothing in a stat block."""
_OPEN_ENDED = ("foe.moves", "hero.moves", "hero.gear", "hero.face", "mask.face", "mask.marks")
"""Places whose readers accept more spellings than `formats.names` lists."""


class _File:
    def __init__(self, path: Path) -> None:
        self.path, self.kind = path, kind_of(path)
        self.text, self.data = read_text(path), read_toml(path)

    def at(self, place: str) -> list[tuple[str, Any]]:
        """Each value that it gives for some keys, after where it stands."""
        found = formats.values_at(self.data, place.split("."))
        return [(place_of(keys, self.text), value) for keys, value in found]

    def words(self, place: str) -> list[str]:
        return [to_id(value) for _, value in self.at(place) if isinstance(value, str)]


def ignored_keys(path: Path) -> list[FileError]:
    """For a file that has been read without a fault."""
    file = _File(path)
    return [
        FileError(path, f"this key is ignored {why}", where)
        for place, why in _unread(file)
        for where, value in file.at(place)[:1]
        if value not in (False, "", {})
    ]


def _unread(file: _File) -> Iterator[tuple[str, str]]:
    named = file.words("ruleset") or file.words("rulesets")
    rulesets = named or (list(RULESETS) if file.kind == "foe" else ["hexaldry"])
    if len(rulesets) == 1 and (known := plugin(rulesets[0]).formats):
        for kind, _, place in (one.partition(".") for one in known().ignores):
            if kind == file.kind:
                yield place, f"by {RULESETS[rulesets[0]].name}"
    if file.kind in ("scenario", "campaign"):
        yield "file", "by the game"
    if file.kind == "scenario":
        [goal] = file.words("goal.kind") or ["defeat"]
        unused = (key for key, kinds in _GOAL_KEYS.items() if goal not in kinds)
        yield from ((f"goal.{key}", f'by a goal of the kind "{goal}"') for key in unused)
    if file.kind == "foe" and "group" not in file.words("tags"):
        yield from ((key, 'without the tag "group"') for key in ("members", "member"))
    if file.kind == "stat-block":
        yield from ((f"moves.{key}", "by Hexaldry") for key in _FOR_BROKEN_WORLD)


def unknown_names(path: Path, library: Library) -> Iterator[FileError]:
    """Every id in a file that names nothing. Reading the file stops at the first."""
    file, home = _File(path), library.mod_of(path)
    own = {id for ids in home.ids.values() for id in ids} | set(home.pictures) if home else set()
    places = formats.names(library)
    if file.kind == "scenario":
        [ruleset] = file.words("ruleset")[:1] or ["hexaldry"]
        places["scenario.sides.fighters"] = list(plugin(ruleset).cards(library))
        if ruleset == "hexaldry":
            del places["scenario.encounter"]
    for place, known in places.items():
        kind, _, keys = place.partition(".")
        for where, value in file.at(keys) if kind == file.kind and place not in _OPEN_ENDED else ():
            id = to_id(value) if isinstance(value, str) else ""
            try:
                if id and id not in own and ":" not in id:
                    require(id, known, "such thing as", path, where)
            except FileError as error:
                yield error
