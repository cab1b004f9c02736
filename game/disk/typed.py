"""Reads the TOML files that people write by hand: Masks, heroes, mods and settings.

A file goes through `text.decode`, `toml_syntax.parse` and `coercion.coerce`. Each step accepts
harmless differences from a clean file, and anything else raises a FileError that names the place.
"""

import hashlib
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
import msgspec.inspect

from game.disk import toml_syntax
from game.disk.coercion import ValidationError, coerce
from game.disk.errors import FileError, too_new
from game.disk.limits import MAX_TEXT_BYTES, read_bytes
from game.disk.text import decode, quoted, tidy, to_id, to_number

T = TypeVar("T")

Id: TypeAlias = Annotated[str, msgspec.Meta(extra={"id": True})]
"""A field or dict key that names something. It is read through `text.to_id`."""

VERSION = 1
"""The format version that every kind of hand-written file shares."""
_MAX_STEM_LENGTH = 48
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    return decode(read_bytes(path, max_bytes), path)


def read_toml(path: Path) -> dict[str, Any]:
    """The raw tables, for a caller that must look before it knows the type."""
    return _parse(read_text(path), path)


def kind_of(path: Path, *, required: bool = True) -> str:
    """The file's top-level `kind`, as an id. Empty if it has none and none is `required`."""
    text = read_text(path)
    top = {to_id(key): value for key, value in _parse(text, path).items()}
    if "kind" not in top and required:
        raise FileError(path, 'it does not say what it is: start it with a line like kind = "mask"')
    if not isinstance(kind := top.get("kind", ""), str):
        raise FileError(path, "expected text in quotes", place_of(("kind",), text))
    return to_id(kind)


def load_toml(path: Path, type: type[T]) -> T:
    return from_toml(read_text(path), type, path)


def _parse(toml: str, file: Path) -> dict[str, Any]:
    """Parse TOML, refusing a file from a later release, whose keys may mean other things."""
    data = toml_syntax.parse(toml, file)
    for key, value in data.items():
        if to_id(key) == "version" and (to_number(value) or 0) > VERSION:
            raise too_new(file)
    return data


def from_toml(toml: str, type: type[T], file: Path) -> T:
    return convert(_parse(toml, file), type, file, toml)


def convert(data: object, type: type[T], file: Path | str, toml: str = "") -> T:
    """Coerce parsed data to a type. Given the `toml` that it came from, errors name the line."""
    try:
        return msgspec.convert(coerce(data, _type_info(type)), type)  # type: ignore[arg-type]
    except ValidationError as error:
        first, *others = (
            FileError(file, one.cause, place_of(one.path, toml)) for one in (error, *error.others)
        )
        first.others = others
        raise first from None
    except msgspec.ValidationError as error:
        raise FileError(file, str(error)) from None


@cache
def _type_info(type: object) -> msgspec.inspect.Type:
    return msgspec.inspect.type_info(type)


def place_of(path: toml_syntax.KeyPath, toml: str = "") -> str:
    """A key's place for a message, such as "line 12, fighter[2].guard". Entries count from 1."""
    keys = "".join(
        f"[{key + 1}]"
        if isinstance(key, int)
        else "." + (key if re.fullmatch(r"[\w-]{1,40}", key) else quoted(key))
        for key in path
    ).removeprefix(".")
    line = toml_syntax.line_of(toml, tuple(k if isinstance(k, int) else to_id(k) for k in path))
    return f"line {line}, {keys}" if line else keys


def file_stem(player_text: str) -> str:
    """A file name that is safe on every system, and different for different texts.

    Plain lower-case names stay as they are. Any other gets a digest of the text after an
    underscore, which no plain name has.
    """
    text = tidy(player_text)
    letters = unicodedata.normalize("NFKD", text).casefold().encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:_MAX_STEM_LENGTH].rstrip("-")
    if stem and stem == text and not _RESERVED_ON_WINDOWS.fullmatch(stem):
        return stem
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:10]
    return f"{stem or 'unnamed'}_{digest}"
