"""Parses TOML, mending what word processors do to it, and finds the line that a key is on."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any, TypeAlias

from game.disk.errors import FileError
from game.disk.limits import MAX_NESTING
from game.disk.text import to_id, to_truth

KeyPath: TypeAlias = tuple[str | int, ...]

_COMMENT_OR_STRING = re.compile(
    r"""
      \#[^\n]*
    | \"{3}(?:[^\\]|\\.)*?(?:\"{3,5}|\Z) | '{3}.*?(?:'{3,5}|\Z)
    | "(?:[^"\\\n]|\\.)*+"(?=[^\S\n]*+(?:[,\]}=.\#]|$))
    | '[^'\n]*+'(?=[^\S\n]*+(?:[,\]}=.\#]|$))
    | [“”]{3}(?P<long>.*?)(?:[“”]{3}|\Z)
    | ["“”„](?P<double>[^\n]*?)["“”](?=[^\S\n]*+(?:[,\]}=\#]|$))
    | ['‘’](?P<single>[^\n]*?)['‘’](?=[^\S\n]*+(?:[,\]}=\#]|$))
    | ["“”„'‘’][^\n]*
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_PLACEHOLDER = "\0"  # stands for a comment or a string while the syntax around it is mended
_TO_ASCII = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f\v", " ")
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\ufeff", "")
)
_WORDS = r"\w[\w-]*+(?:[ \t]++\w[\w-]*+)*+"
_KEY = re.compile(rf"(?:^|(?<=[{{,.]))([ \t]*+)({_WORDS})(?=[ \t]*+[=.])", re.MULTILINE)
_HEADER = re.compile(r"^[ \t]*+\[(\[?)([^\[\]\n,]++)\]\]?[ \t]*+\0?$", re.MULTILINE)
_TRUTH = re.compile(r"(?<![\w-])(?:true|false|yes|no)(?=[ \t]*+(?:[,\]}\0]|$))", re.I | re.M)
_LONG_KEY = re.compile(rf"\.(?:[^.,=\n]*+\.){{{MAX_NESTING}}}")
_TOO_DEEP = f"nested too deeply: the limit is {MAX_NESTING} levels"

# Plainer words for tomllib's errors, which have no codes. Any other is shown as tomllib words it.
_CAUSES = {
    "Invalid value": "a value is missing, or is text that needs quotes around it",
    "Invalid statement": "expected name = value, or a [heading]",
    "Expected '='": "expected name = value",
    "Expected newline": "unexpected text after the value; text needs quotes around all of it",
    "Expected ']": "a heading needs its closing bracket",
    "Cannot overwrite": "this key is given twice",
    "Cannot declare": "this heading is given twice",
    "Duplicate inline": "a key is given twice",
    "Unclosed array": "a list lacks a comma or its closing ]",
    "Unclosed inline": "a table lacks a comma or its closing }",
    "Illegal character": "the text lacks its closing quote",
    "Unterminated string": "the text lacks its closing quote",
    "Expected \"'": "the text lacks its closing quote",
    "Unescaped '\\'": "write / or \\\\ in place of a backslash",
    "Invalid hex": "write / or \\\\ in place of a backslash",
}


def parse(text: str, file: Path | str) -> dict[str, Any]:
    """Valid TOML is read as it stands. Only text that is not gets mended."""
    code = _COMMENT_OR_STRING.sub(_PLACEHOLDER, text)
    # tomllib's memory grows with the square of a dotted key's length.
    if _LONG_KEY.search(code):
        raise FileError(file, _TOO_DEEP)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_mended(text, code))
    except tomllib.TOMLDecodeError as error:
        message, _, where = str(error).rpartition(" (at ")
        cause = next((c for start, c in _CAUSES.items() if message.startswith(start)), message)
        place = where.rstrip(")").replace("end of document", "end of file")
        raise FileError(file, cause, place.partition(",")[0]) from None
    except RecursionError:
        raise FileError(file, _TOO_DEEP) from None
    except ValueError:
        raise FileError(file, "a number is too long") from None


def _mended(text: str, code: str) -> str:
    """Straighten quotes and spaces, hyphenate keys and respell booleans. No line number changes."""
    code = _KEY.sub(lambda key: key[1] + _key(key[2]), code.translate(_TO_ASCII))
    code = _HEADER.sub(lambda header: re.sub(_WORDS, lambda key: _key(key[0]), header[0]), code)
    code = _TRUTH.sub(lambda truth: str(to_truth(truth[0])).lower(), code)
    strings = map(_with_straight_quotes, _COMMENT_OR_STRING.finditer(text))
    return re.sub(_PLACEHOLDER, lambda _: next(strings), code)


def _key(words: str) -> str:
    if words[0].isdigit():  # It may be a value: 1.5 in a list looks just like a dotted key.
        return words
    joined = "-".join(words.split())
    return joined if joined.isascii() else f'"{joined}"'


def _with_straight_quotes(string: re.Match[str]) -> str:
    if string["long"] is not None and string[0][-1] in "“”":
        return '"""' + string["long"] + '"""'
    if string["double"] is not None and re.search("[“”„]", string[0][0] + string[0][-1]):
        return '"' + re.sub(r'(?<!\\)"', r'\\"', string["double"]) + '"'
    if string["single"] is not None:
        return '"' + re.sub(r'["\\]', r"\\\g<0>", string["single"]) + '"'
    return string[0]


def line_of(text: str, path: KeyPath) -> int | None:
    """The line of the key or heading that comes closest to a path of normalised keys."""
    table: KeyPath = ()
    entries: Counter[KeyPath] = Counter()
    best, best_depth, open_brackets = None, 0, 0
    for number, line in enumerate(_COMMENT_OR_STRING.sub(_as_key, text).split("\n"), 1):
        here: KeyPath = ()
        if not open_brackets and (header := _HEADER.match(line.strip())):
            *parents, last = map(to_id, header[2].split("."))
            for parent in parents:
                here = (*here, parent)
                here += (entries[here] - 1,) if here in entries else ()
            here = (*here, last)
            if header[1]:
                entries[here] += 1
                here = (*here, entries[here] - 1)
            table = here
        elif not open_brackets and "=" in line:
            here = (*table, *map(to_id, line.partition("=")[0].split(".")))
        open_brackets += line.count("[") - line.count("]")
        depth = min(len(here), len(path))
        if depth > best_depth and here[:depth] == path[:depth]:
            best, best_depth = number, depth
    return best


def _as_key(string: re.Match[str]) -> str:
    """Keep what a quoted key says, but nothing that looks like syntax."""
    return "" if string[0].startswith("#") else re.sub(r"[^\w\s-]", "", string[0])
