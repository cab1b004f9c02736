"""`hexaldry check`: whether a file, or a mod's folder, is fit to play."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from game.cli.output import complain, say, say_json
from game.content.library import NameTaken
from game.content.loader import Library, add_mod, library_before, load_library, read_file
from game.content.match_setup import find_map
from game.content.resolving import read_scenario
from game.content.tutorial import read_progress
from game.disk.errors import FileError, did_you_mean
from game.disk.text import quoted
from game.disk.typed import kind_of
from game.saves import envelope, slots
from game.session.campaign import is_campaign, load_session
from game.session.opening import is_stored, locate, open_fight
from game.settings.store import read_settings
from game.tiled.load import MAP_SUFFIXES, check_images, load_map
from rules.hexaldry.props import PROPS

Report: TypeAlias = dict[str, Any]

_KNOWN_BY_NAME = {"settings": read_settings, "tutorial": read_progress}


def run(args: Namespace) -> bool:
    """Gives whether it failed: a mod can have several faults, each with a line of its own."""
    path = Path(args.file)
    if not (args.file and os.path.exists(path)):  # noqa: PTH110 (it never raises)
        path = locate(args.file, load_library())
    if os.path.isdir(path):  # noqa: PTH112
        library = library_before(path)
        report = _mod(path, library)
        for problem in library.problems:
            complain(problem)
        if library.problems:
            return True
    else:
        report = _file(path, load_library())
    notices = report.pop("notices", [])
    if args.json:
        say_json({"file": str(path), **report, "notices": notices})
    else:
        kind = report.pop("kind")
        say(f"{path}: OK ({kind})")
        for key, value in report.items():
            say(f"  {key}: {', '.join(value) if isinstance(value, list) else value}")
        for notice in notices:
            say(f"  Note: {notice}")
    return False


def _file(path: Path, library: Library) -> Report:
    if is_stored(path):
        return _stored(path, library)
    if path.suffix.lower() in MAP_SUFFIXES:
        return _map(path, library)
    if path.suffix.lower() in (".tsx", ".tsj"):
        raise FileError(path, "this is a tileset; check a map that uses it")
    kind = path.name.casefold().removesuffix(".toml")
    if kind in _KNOWN_BY_NAME and not kind_of(path, required=False):
        _KNOWN_BY_NAME[kind](path)
        return {"kind": kind}
    # A file may share a name with another, unless it is installed and the game skips it for that.
    with suppress(NameTaken):
        read_file(path, library)
    for problem in library.problems:
        if Path(problem.file).resolve() == path.resolve():
            raise problem
    kind = kind_of(path)
    if kind == "scenario":
        scenario = read_scenario(path, library)
        map = _map(find_map(scenario, library)[1], library)
        return map | {"kind": kind, "title": scenario.title, "ruleset": scenario.ruleset}
    return {"kind": kind}


def _map(path: Path, library: Library) -> Report:
    site = load_map(path)
    known = [*PROPS, *library.items]
    strays = sorted({prop.kind for prop in site.board.props}.difference(known))
    notices = [
        *site.notices,
        *(f"{quoted(kind)} is no prop or item{did_you_mean(kind, known)}" for kind in strays),
        *(f"{fault}; its tiles are drawn in plain colours" for fault in check_images(site)),
    ]
    return {"kind": "map", "title": site.title, "hexes": site.hexes, "notices": notices}


def _stored(path: Path, library: Library) -> Report:
    if envelope.is_envelope(path) and envelope.read_header(path).kind == slots.REPLAY:
        slots.load_replay(path)
    elif is_campaign(path, library):
        load_session(path, library)
    else:
        open_fight(path, library, seed=0)
    header = envelope.read_header(path)
    report = {"kind": header.kind, "title": header.title, "round": header.round}
    return report | ({"outcome": header.outcome} if header.outcome else {})


def _mod(path: Path, library: Library) -> Report:
    before = library.copy()
    add_mod(path, library)
    added = _added(before, library)
    notices = [
        f"{library.maps[id]}: {notice}"
        for id in added.get("maps", ())
        for notice in _map(library.maps[id], library)["notices"]
    ]
    return {"kind": "mod", **added, "notices": notices}


def _added(before: Library, after: Library) -> dict[str, list[str]]:
    old = before.tables()
    new = {
        name: [id for id in table if id not in old.get(name, ())]
        for name, table in after.tables().items()
    }
    return {name: ids for name, ids in new.items() if ids}
