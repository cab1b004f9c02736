"""Decodes text files, and reads the names, numbers and booleans that people type."""

import math
import re
import unicodedata
from pathlib import Path

from game.disk.errors import FileError

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_TIDY_CHARACTERS = str.maketrans(
    {code: None for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) != "\n"}
    | dict.fromkeys(map(ord, "\t\u00a0\u2007\u202f"), " ")
)
_MAX_NUMBER_LENGTH = 40
_MAX_QUOTE_LENGTH = 40


def decode(data: bytes, file: Path | str) -> str:
    """The text of a file, without a byte-order mark and with plain line ends."""
    from charset_normalizer import from_bytes  # here, so that a first launch does not wait for it

    # The library ranks readings by how much they look like prose, and so may take a short UTF-8
    # file for Windows-1252. Ask for every valid reading, and put the usual encodings first.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(
        readings,
        key=lambda r: ("\0" in str(r), r.encoding != "utf_8", r.encoding != "cp1252"),
        default="\0",
    )
    # Old Windows tools end a file with Ctrl-Z.
    text = str(best).lstrip("\ufeff").rstrip("\x1a")
    if _CONTROL.search(text):
        raise FileError(file, "this is not plain text; save it as a text file in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """Text with plain spaces inside, none outside, accents composed and no control codes."""
    return unicodedata.normalize("NFC", text.translate(_TIDY_CHARACTERS)).strip()


def to_id(text: str) -> str:
    """The one spelling of a name: " Night_Guard" and "night guard" are both "night-guard"."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", tidy(text))).replace("’", "'")
    return _SEPARATORS.sub("-", plain.casefold().strip())


def to_number(value: object) -> int | float | None:
    """A number, quoted or not; an int when it is whole. None for anything else."""
    if isinstance(value, str):
        digits = _unquoted(value).replace("\u2212", "-").replace("\u2013", "-")
        if len(digits) > _MAX_NUMBER_LENGTH or not _NUMBER.fullmatch(digits):
            return None
        value = int(digits) if digits.lstrip("+-").isdigit() else float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 2**63:
        return None
    return int(value) if value == int(value) else value


def to_truth(value: object) -> bool | None:
    """true or false, yes or no, 1 or 0, in any case and quoted or not. None for anything else."""
    if isinstance(value, str):
        return _TRUTHS.get(_unquoted(value).casefold())
    return bool(value) if value in (0, 1) else None


def _unquoted(text: str) -> str:
    return text.strip().strip("\"'“”‘’").strip()


def quoted(text: str) -> str:
    """Someone's text, made short and safe enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_MAX_QUOTE_LENGTH])
    return f'"{shown}..."' if len(text) > _MAX_QUOTE_LENGTH else f'"{shown}"'
