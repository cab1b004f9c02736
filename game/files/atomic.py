"""Writing that leaves either the old file or the new one, whenever the power goes."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from game.files.errors import FileError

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
        cause = _CAUSES.get(error.errno or 0, error.strerror)
        raise FileError(path, f"cannot be written: {cause}") from error
    _sync(path.parent)


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(folder: Path) -> None:
    """Make the rename itself last. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
