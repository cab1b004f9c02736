"""Atomic writes: a crash or a power cut leaves either the old file or the new one, whole."""

import errno
import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.disk.errors import FileError

_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.15, 0.2)
_STALE_AFTER_SECONDS = 3600
_NOT_A_FOLDER = "a file is in the way of its folder"
_READ_ONLY = "the file or its folder is read-only"
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EISDIR: "a folder has that name",
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.ENAMETOOLONG: "the name is too long",
}


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file, making its folder if need be. On failure the old file is untouched."""
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise FileError(path, "cannot be written: this is not an ordinary file")
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace(path, data)
    except OSError as error:
        raise FileError(path, f"cannot be written: {_cause(error)}") from error
    _sync_folder(path.parent)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be deleted: {_cause(error)}") from error


def set_aside(path: Path) -> Path:
    """Moves a damaged file to a name that is free, so that writing a new one loses nothing."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise FileError(path, f"cannot be moved aside: {_cause(error)}") from error


def sweep_drafts(folder: Path) -> None:
    """Delete the temporary files of interrupted writes. A recent one may still be in use."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_AFTER_SECONDS:
                draft.unlink()


def _cause(error: OSError) -> str | None:
    return _CAUSES.get(error.errno or 0, error.strerror)


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        _move_into_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush_to_disk(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Some drives cannot do better.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _move_into_place(draft: Path, path: Path) -> None:
    """Windows refuses while anything reads the old file, as a virus scanner does for a moment."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Flush the rename to disk. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
