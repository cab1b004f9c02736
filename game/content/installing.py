"""Installing a mod from a zip. Nothing in it can land outside the mod's own folder."""

import io
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from itertools import count
from pathlib import Path

from game.disk import limits
from game.disk.errors import FileError
from game.disk.folders import home, is_hidden
from game.disk.mod_files import mods_folder
from game.disk.text import quoted

SUFFIX = ".zip"

_CONTENT = (".toml", ".tmx", ".tmj")
_UNSAFE = re.compile(
    r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.IGNORECASE
)
"""In a part of a name: what some system would refuse, or take for a drive or a device."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_ENCRYPTED = 1


class AlreadyInstalled(FileError):
    """There is a mod of this name. `install` replaces it only when it is told to."""


def install(archive: Path, *, replace: bool = False) -> Path:
    """Gives the mod's folder. It appears whole or not at all.

    A mod that it replaces is moved to `replaced-mods`, since the player may have edited it.
    """
    try:
        mods_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=mods_folder()) as draft:
            unpacked = unpack(archive, Path(draft))
            folder = mods_folder() / unpacked.name
            if folder.exists() or folder.is_symlink():
                if not replace:
                    raise AlreadyInstalled(archive, f"{quoted(folder.name)} is installed already")
                _keep(folder)
            return unpacked.rename(folder)
    except OSError as error:
        raise FileError(archive, f"it could not be installed ({error.strerror})") from None


def _keep(folder: Path) -> None:
    kept = home() / "replaced-mods"
    kept.mkdir(exist_ok=True)
    names = (kept / f"{folder.name}-{number}" for number in count(1))
    shutil.move(folder, next(name for name in names if not name.exists()))


def unpack(archive: Path, into: Path) -> Path:
    """Makes the mod's folder within `into`. It is named for the zip's one folder, or the zip."""
    data = limits.read_bytes(archive, limits.MAX_ZIP_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as opened:
            members = _members(opened, archive)
            tops = {parts[0] if len(parts) > 1 else "" for parts in members}
            wrapped = len(tops) == 1 and "" not in tops
            folder = into / (tops.pop() if wrapped else _folder_for(archive))
            for parts, member in members.items():
                path = folder.joinpath(*parts[wrapped:])
                path.parent.mkdir(parents=True, exist_ok=True)
                # "x" refuses two names that this disk takes for one. zipfile reads no further
                # than the size that the member declares, which has been counted.
                with opened.open(member) as source, path.open("xb") as target:
                    shutil.copyfileobj(source, target)
    except _DAMAGE:
        raise FileError(archive, "this is not a zip, or it is damaged") from None
    except OSError as error:
        raise FileError(archive, f"it could not be unpacked ({error.strerror})") from None
    return folder


def _folder_for(archive: Path) -> str:
    name = archive.stem.strip(". ")
    return "mod" if not name or _UNSAFE.search(name) or is_hidden(name) else name


def _members(opened: zipfile.ZipFile, archive: Path) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    """The files to unpack, by the parts of their names, once all are known to be safe."""
    members = {}
    for member in opened.infolist():
        parts = _parts(member.filename, archive)
        if member.filename.endswith(("/", "\\")) or not parts or any(map(is_hidden, parts)):
            continue
        named = quoted(member.filename)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise FileError(archive, f"{named} is a link, which a mod's zip may not hold")
        if member.flag_bits & _ENCRYPTED:
            raise FileError(archive, "it is locked with a password")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(archive, f"{named} is packed in an unusual way; use plain Deflate")
        if parts in members:
            raise FileError(archive, f"it holds {named} twice")
        members[parts] = member
        limits.check(len(members), limits.MAX_MOD_FILES, "files", archive)
    if sum(member.file_size for member in members.values()) > limits.MAX_MOD_BYTES:
        most = limits.MAX_MOD_BYTES // limits.MEGABYTE
        raise FileError(archive, f"it unpacks to too much: the limit is {most} MB")
    if not any(parts[-1].lower().endswith(_CONTENT) for parts in members):
        raise FileError(archive, "this is not a mod: it holds no .toml, .tmx or .tmj file")
    return members


def _parts(name: str, archive: Path) -> tuple[str, ...]:
    # Some Windows programs write backslashes, though the format forbids them.
    parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))
    if name.startswith(("/", "\\")) or ".." in parts or re.match("[A-Za-z]:", name):
        raise FileError(archive, f"{quoted(name)} would land outside the mod's folder")
    if not any(map(is_hidden, parts)) and any(map(_UNSAFE.search, parts)):
        raise FileError(archive, f"{quoted(name)} is not a name that every system allows")
    limits.check(len(parts), limits.MAX_NESTING, "levels", archive)
    return parts
