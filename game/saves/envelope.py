"""What saves and replays are kept in: one line of JSON, then a JSON payload packed by zstd.

The line can be read without the rest, so listing is cheap. zstd's checksum shows damage.
"""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import zstandard
from msgspec import Meta, Struct

from game.disk.errors import FileError, too_new
from game.disk.limits import MAX_FILE_BYTES, MAX_PAYLOAD_BYTES, MEGABYTE, read_bytes
from game.disk.text import quoted
from game.saves.migrations import VERSION, migrate
from rules.saved import Saved

T = TypeVar("T")

MAGIC = b'{"format":"hexaldry"'
_MAX_HEADER_BYTES = 8192
_YEAR_3000 = 32_503_680_000


class _Versioned(Struct):
    version: int


class Header(Saved, frozen=True, kw_only=True, tag_field="format", tag="hexaldry"):
    version: int = VERSION
    kind: str
    """What the payload is, such as "save" or "replay"."""
    title: str
    name: str = ""
    """What the player called it."""
    round: int = 1
    outcome: str = ""
    when: Annotated[float, Meta(ge=0, le=_YEAR_3000)] = 0
    """In seconds since 1970."""
    counts: str = ""
    """What `round` counts, if that is not the usual for its kind."""

    @property
    def stage(self) -> str:
        """How far it has got. A campaign counts days."""
        return f"{self.counts or ('Day' if self.kind == 'campaign' else 'Round')} {self.round}"


def damaged(file: Path | str, how: str) -> FileError:
    return FileError(file, f"the file is damaged ({how})")


def pack(header: Header, payload: object, file: Path) -> bytes:
    """Refuses to make a file that could not be read back."""
    line, body = msgspec.json.encode(header), msgspec.json.encode(payload)
    data = line + b"\n" + zstandard.ZstdCompressor(level=1, write_checksum=True).compress(body)
    too_large = len(body) > MAX_PAYLOAD_BYTES or len(data) > MAX_FILE_BYTES
    if too_large or len(line) >= _MAX_HEADER_BYTES:
        raise FileError(file, "cannot be written: it would be too large to open again")
    return data


def is_envelope(path: Path) -> bool:
    return read_bytes(path, len(MAGIC), whole=False) == MAGIC


def read_header(path: Path) -> Header:
    return _header(read_bytes(path, _MAX_HEADER_BYTES, whole=False), path)


def unpack(data: bytes, file: Path) -> tuple[Header, bytes]:
    """The header and the payload's JSON, if the checksum holds."""
    header, packed = _header(data, file), data.partition(b"\n")[2]
    try:
        size = zstandard.frame_content_size(packed)
        if not 0 < size <= MAX_PAYLOAD_BYTES:
            limit = MAX_PAYLOAD_BYTES // MEGABYTE
            raise FileError(file, f"the file unpacks to too much: the limit is {limit} MB")
        return header, zstandard.ZstdDecompressor().decompress(packed)
    except zstandard.ZstdError:
        raise damaged(file, "it is cut short or has been altered") from None


def read_payload(path: Path, kind: str, type: type[T]) -> T:
    header, body = unpack(read_bytes(path), path)
    if header.kind != kind:
        raise FileError(path, f"this is not a {kind}: its kind is {quoted(header.kind)}")
    if header.version < VERSION:
        body = _migrated(header, body, path)
    return decode(body, type, path)


def _migrated(header: Header, body: bytes, file: Path) -> bytes:
    try:
        payload = msgspec.json.decode(body)
        migrate(header.kind, payload, header.version)
        return msgspec.json.encode(payload)
    # A step takes the shape of its version on trust, so any other shape trips it.
    except (
        msgspec.MsgspecError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        RecursionError,
    ):
        raise damaged(file, f"it is not in the format of version {header.version}") from None


def decode(json: bytes | msgspec.Raw, type: type[T], file: Path | str) -> T:
    try:
        return msgspec.json.decode(json, type=type)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(file, str(error)[:200]) from None


def _header(data: bytes, file: Path) -> Header:
    if not data.startswith(MAGIC):
        raise FileError(file, "the file is damaged, or is not a save or replay of Hexaldry")
    line = data[:_MAX_HEADER_BYTES].partition(b"\n")[0]
    # Only the version is sure to mean the same in a later format.
    version = decode(line, _Versioned, file).version
    if version > VERSION:
        raise too_new(file)
    if version < 1:
        raise damaged(file, f"there is no format version {version}")
    return decode(line, Header, file)
