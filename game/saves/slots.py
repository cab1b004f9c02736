"""The player's autosaves, named saves and replays. Listing them loads no ruleset."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.disk.atomic import remove, sweep_drafts, write_atomically
from game.disk.errors import FileError, NewerFormat
from game.disk.folders import home
from game.disk.limits import read_bytes
from game.disk.text import tidy
from game.disk.typed import file_stem
from game.match import Match, Replay, SaveOwner, replay_of
from game.saves import envelope, formats
from game.saves.envelope import Header

SAVE, REPLAY, CAMPAIGN = "save", "replay", "campaign"
SAVE_SUFFIX, REPLAY_SUFFIX = ".hexsave", ".hexreplay"
LONGEST_NAME = 60
AUTOSAVES_A_FIGHT = 3
FIGHTS_AUTOSAVED = 5
REPLAYS_KEPT = 30

_NUMBERED = re.compile(r"(\d{8})-([0-9a-f]+)")


class Entry(Struct, frozen=True):
    """A save or a replay, as the Load screen lists it."""

    path: Path
    header: Header
    problem: FileError | None = None
    """Why the header cannot be read, if it cannot. `header` is then made from the file's name."""


def autosaves() -> list[Entry]:
    """Newest first, as in every listing."""
    return [_entry(path) for path in _numbered("autosaves", SAVE_SUFFIX)]


def named() -> list[Entry]:
    entries = map(_entry, _files("saves", SAVE_SUFFIX))
    return sorted(entries, key=lambda entry: -entry.header.when)


def replays() -> list[Entry]:
    return [_entry(path) for path in _numbered("replays", REPLAY_SUFFIX)]


def latest() -> Entry | None:
    """What Continue opens: the last autosave of a fight or campaign that has not ended."""
    newest: dict[str, Entry] = {}
    for entry in autosaves():
        if not isinstance(entry.problem, NewerFormat):
            newest.setdefault(_series_of(entry.path), entry)
    going = (one for one in newest.values() if not one.header.outcome)
    return next((one for one in going if not os.path.lexists(_crash_mark(one.path))), None)


class _Rules(Struct):
    """The few fields that lead to a save's ruleset. A campaign's is on its script's cover."""

    ruleset: str = "hexaldry"
    bundle: "_Rules | None" = None
    script: "_Rules | None" = None
    cover: "_Rules | None" = None


def ruleset_of(entry: Entry) -> str:
    """Empty if the file cannot be read. It is loading that says why."""
    try:
        part = envelope.read_payload(entry.path, entry.header.kind, _Rules)
    except FileError:
        return ""
    while inner := part.bundle or part.script or part.cover:
        part = inner
    return part.ruleset


def hold_back_latest() -> bool:
    """After a crash, keeps Continue from leading back into it, until that game saves again."""
    if entry := latest():
        with suppress(FileError):
            write_atomically(_crash_mark(entry.path), b"")
    return entry is not None


def _crash_mark(autosave: Path) -> Path:
    return home() / "crashes" / f"{autosave.stem}.crashed"


def autosave(match: Match) -> Path:
    if owner := match.owner:
        return autosave_payload(owner.key, owner.header(), owner.payload())
    return autosave_payload(_key(match), _header(SAVE, match), formats.store_match(match))


def autosave_payload(key: object, header: Header, payload: object) -> Path:
    """Keeps the last few autosaves of each `key`. The new one is written before any is deleted."""
    path = _next_path("autosaves", SAVE_SUFFIX, key)
    write_payload(path, header, payload)
    series: dict[str, list[Path]] = {}
    for old in _numbered("autosaves", SAVE_SUFFIX):
        series.setdefault(_series_of(old), []).append(old)
    fights = 0
    for paths in series.values():
        # A campaign is never crowded out, even when its newest file is damaged.
        is_fight = all(_entry(old).header.kind != CAMPAIGN for old in paths)
        fights += is_fight
        kept = 0 if is_fight and fights > FIGHTS_AUTOSAVED else AUTOSAVES_A_FIGHT
        for old in paths[kept:]:
            _delete_unless_newer(old)
    sweep_drafts(path.parent)
    return path


def finish(match: Match) -> Path:
    """Writes a fight's replay. Its autosaves go even if that fails, so Continue skips it."""
    path = _next_path("replays", REPLAY_SUFFIX, _key(match))
    try:
        write_replay(match, path)
    finally:
        for old in _numbered("autosaves", SAVE_SUFFIX):
            if _series_of(old) == _series_of(path):
                _delete_unless_newer(old)
    for old in _numbered("replays", REPLAY_SUFFIX)[REPLAYS_KEPT:]:
        _delete_unless_newer(old)
    return path


def slot_path(name: str) -> Path:
    return home() / "saves" / (file_stem(_slot_name(name)) + SAVE_SUFFIX)


def save(match: Match | SaveOwner, name: str) -> Path:
    """Writes a named slot. What it held before becomes its backup."""
    path = slot_path(name)
    write(match, path, _slot_name(name))
    sweep_drafts(path.parent)
    return path


def write(match: Match | SaveOwner, path: Path, name: str = "") -> None:
    kept = match.owner or match if isinstance(match, Match) else match
    if isinstance(kept, Match):
        write_payload(path, _header(SAVE, kept, name), formats.store_match(kept))
    else:
        write_payload(path, kept.header(name), kept.payload())


def write_replay(match: Match, path: Path) -> None:
    write_payload(path, _header(REPLAY, match), formats.store_replay(replay_of(match)))


def write_payload(path: Path, header: Header, payload: object) -> None:
    """The old file becomes the backup, unless it is damaged and would replace a good backup."""
    data = envelope.pack(header, payload, path)
    try:
        previous = read_bytes(path)
        envelope.unpack(previous, path)
    except NewerFormat:
        raise NewerFormat(path, "this is from a newer Hexaldry; choose another name") from None
    except FileError:
        pass
    else:
        write_atomically(backup_of(path), previous)
    write_atomically(path, data)


def load(path: Path) -> Match:
    return formats.restore_match(envelope.read_payload(path, SAVE, formats.StoredMatch), path)


def load_replay(path: Path) -> Replay:
    """A replay, or the fight so far in a save."""
    if envelope.read_header(path).kind == SAVE:
        match = load(path)
        if not match.frames:
            raise FileError(path, "this fight has not begun, so there is nothing to watch")
        return replay_of(match)
    return formats.restore_replay(envelope.read_payload(path, REPLAY, formats.StoredReplay), path)


def last_good(path: Path, load: Callable[[Path], object] = load) -> Entry | None:
    """For a save that will not load: its backup, or an earlier autosave of the same fight."""
    earlier = [
        old
        for old in _numbered("autosaves", SAVE_SUFFIX)
        if _series_of(old) == _series_of(path) and old.name < path.name
    ]
    for candidate in (backup_of(path), *earlier):
        with suppress(FileError):
            load(candidate)
            return _entry(candidate)
    return None


def delete(path: Path) -> None:
    """Removes a file and its backup, at the player's wish."""
    remove(path)
    remove(backup_of(path))


def _header(kind: str, match: Match, name: str = "") -> Header:
    outcome = ""
    if result := match.state.result:
        outcome = "Draw" if result.winner is None else f"Won by {match.seats[result.winner].name}"
    round = match.frames[-1].snapshot.round if match.frames else match.state.round
    return Header(
        kind=kind, title=match.title, name=name, round=round, outcome=outcome, when=time.time()
    )


def _entry(path: Path) -> Entry:
    try:
        return Entry(path, envelope.read_header(path))
    except FileError as problem:
        kind = REPLAY if path.suffix == REPLAY_SUFFIX else SAVE
        title = "From a newer Hexaldry" if isinstance(problem, NewerFormat) else "Damaged file"
        return Entry(path, Header(kind=kind, title=title, name=ascii(path.stem)[1:-1]), problem)


def _slot_name(name: str) -> str:
    return " ".join(tidy(name).encode(errors="ignore").decode().split())[:LONGEST_NAME].strip()


def backup_of(path: Path) -> Path:
    return path.parent / f"{path.name}.bak"


def _files(folder: str, suffix: str) -> list[Path]:
    try:
        return [path for path in (home() / folder).iterdir() if path.suffix == suffix]
    except OSError:
        return []


def _numbered(folder: str, suffix: str) -> list[Path]:
    """Newest first. They are numbered, not dated, because clocks can be put back."""
    return sorted(filter(_series_of, _files(folder, suffix)), reverse=True)


def _series_of(path: Path) -> str:
    """The part of a numbered file's name that all files of one fight or campaign share."""
    found = _NUMBERED.fullmatch(path.stem)
    return found[2] if found else ""


def _key(match: Match) -> tuple[str, int]:
    return match.title, match.seed


def _next_path(folder: str, suffix: str, key: object) -> Path:
    newest = _numbered(folder, suffix)[:1]
    number = int(newest[0].stem.partition("-")[0]) + 1 if newest else 1
    fight = hashlib.sha256(ascii(key).encode()).hexdigest()[:10]
    return home() / folder / f"{number:08}-{fight}{suffix}"


def _delete_unless_newer(path: Path) -> None:
    if not isinstance(_entry(path).problem, NewerFormat):
        with suppress(FileError):
            remove(path)
