"""Players' names may be in any script. What our own fonts lack is drawn in one of the system's."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import pygame
from pygame.font import Font

_NO_SUCH_LETTER = "\U0010fffd"
"""No font has it, so it shows what a font draws for any letter that it lacks."""
_PROBE_SIZE = 24
_LIKELY = (
    *("notosanscjksc", "microsoftyahei", "yugothic", "malgungothic", "pingfangsc"),
    *("hiraginosans", "applesdgothicneo", "segoeui", "nirmalaui", "arialunicodems", "dejavusans"),
)
"""Tried first, as each has many scripts. Any other installed font is tried after them."""
_found: dict[str, list[str]] = {}
"""For each script that has been looked for, the font that has it, if any does."""


def runs(face: Font, text: str) -> Iterator[tuple[Font, str]]:
    """A line in parts, from left to right, each with a font that has its letters."""
    if text.isascii():
        yield face, text
        return
    files: list[str | None] = []
    for index, letter in enumerate(text):
        # A space between two words of one script stays with them, so that they keep their order.
        joins = letter == " " and files and not _has(face, text[index:].lstrip()[:1] or " ")
        files.append(files[-1] if joins else None if _has(face, letter) else _file_with(letter))
    for file, group in groupby(zip(files, text, strict=True), key=lambda pair: pair[0]):
        part = "".join(letter for _, letter in group)
        yield (_opened(file, face.point_size, _runs_leftwards(part)) if file else face), part


def _runs_leftwards(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


@lru_cache(maxsize=32)
def _opened(file: str, size: int, leftwards: bool) -> Font:
    font = Font(file, size)
    if leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _has(face: Font, letter: str) -> bool:
    return (
        letter.isascii()
        or face.metrics(letter) != face.metrics(_NO_SUCH_LETTER)
        or (_picture(face, letter) != _picture(face, _NO_SUCH_LETTER))
    )


def _picture(face: Font, letter: str) -> bytes:
    return face.render(f" {letter}", False, "white").get_buffer().raw


@lru_cache(maxsize=4096)
def _file_with(letter: str) -> str | None:
    script = unicodedata.name(letter, "").partition(" ")[0].lower()
    # Opening every font is slow, so it is done once for a script, and not for each rare letter.
    files = _found[script] if script in _found else _installed(script)
    _found.setdefault(script, [])
    for file in files:
        try:
            if _has.__wrapped__(Font(file, _PROBE_SIZE), letter):
                _found[script] = [file]
                return file
        except (OSError, pygame.error):
            continue  # a font that is listed may be one that cannot be read
    return None


def _installed(script: str) -> Iterator[str]:
    def rank(name: str) -> tuple[bool, bool, bool, str]:
        return name not in _LIKELY, script not in name, "sans" not in name, name

    files = map(pygame.font.match_font, sorted(pygame.font.get_fonts(), key=rank))
    return filter(None, files)
