"""`hexaldry check`: whether a file, or a mod's folder, is fit to play."""

import os
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from msgspec import structs

from game.cli.output import complain, say, say_json
from game.content import installing
from game.content.campaigns import add_campaign
from game.content.library import NameTaken
from game.content.loader import (
    Library,
    load_library,
    read_file,
    with_its_folder,
)
from game.content.match_setup import find_map
from game.content.notices import ignored_keys
from game.content.resolving import read_scenario
from game.content.tutorial import read_progress
from game.disk.errors import FileError
from game.disk.mod_files import read_switches
from game.disk.typed import kind_of
from game.saves import envelope, slots
from game.session.campaign import is_campaign, load_session
from game.session.opening import is_stored, locate, open_fight
from game.session.review import Review, every_fault, map_notices, offer, review_campaign, review_mod
from game.settings.store import read_settings
from game.tiled.load import MAP_SUFFIXES, cached_map

Report: TypeAlias = dict[str, Any]

_KNOWN_BY_NAME = {"settings": read_settings, "tutorial": read_progress, "mods": read_switches}


def run(args: Namespace) -> bool:
    """Gives whether it failed. Each fault has a line of its own."""
    path = Path(args.file)
    if not (args.file and os.path.exists(path)):  # noqa: PTH110 (it never raises)
        path = locate(args.file, load_library())
    report, review = _report(path)
    for fault in review.faults:
        complain(f"{fault}{offer(fault)}")
    notices = [*report.pop("notices", []), *(_within(path, one) for one in review.notices)]
    if review.faults:
        for notice in notices:
            complain(f"note: {notice}")
    elif args.json:
        say_json({"file": str(path), **report, "notices": notices})
    else:
        kind = report.pop("kind")
        say(f"{path}: OK ({kind})")
        for key, value in report.items():
            say(f"  {key}: {', '.join(value) if isinstance(value, list) else value}")
        for notice in notices:
            say(f"  Note: {notice}")
    return bool(review.faults)


def _within(path: Path, notice: FileError) -> str:
    return str(FileError("", notice.cause, notice.place) if Path(notice.file) == path else notice)


def _report(path: Path) -> tuple[Report, Review]:
    if os.path.isdir(path):  # noqa: PTH112 (it never raises)
        review = review_mod(path)
        return {"kind": "mod", **review.added}, review
    if path.suffix.lower() == installing.SUFFIX:
        return _zip(path)
    library, review = load_library(), Review()
    try:
        return with_its_folder(path, library, partial(_file, path, review)), review
    except FileError as fault:
        return {}, Review(faults=every_fault(fault, library))


def _zip(path: Path) -> tuple[Report, Review]:
    with TemporaryDirectory() as folder:
        report, review = _report(installing.unpack(path, Path(folder)))
        for error in (*review.faults, *review.notices):
            error.file = str(error.file).replace(folder, str(path))
    return report, review


def _file(path: Path, review: Review, library: Library) -> Report:
    """It adds to `review` only once the file has been read."""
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
        read_file(path, library.copy())
    for problem in library.problems:
        if Path(problem.file).resolve() == path.resolve():
            raise problem
    kind = kind_of(path)
    review.notices += ignored_keys(path)
    if kind == "campaign":
        alone = structs.replace(library.copy(), campaigns={})
        add_campaign(path, alone)
        review_campaign(next(iter(alone.campaigns)), alone, review)
    if kind == "scenario":
        scenario = read_scenario(path, library)
        map = _map(find_map(scenario, library)[1], library)
        return map | {"kind": kind, "title": scenario.title, "ruleset": scenario.ruleset}
    return {"kind": kind}


def _map(path: Path, library: Library) -> Report:
    site, notices = cached_map(path), map_notices(path, library)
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
