"""Measuring, fitting and rendering text. Any string is safe here."""

import re
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.disk.folders import ASSETS
from game.widgets.system_fonts import runs
from game.widgets.theme import Colour, Style, px

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_LINE = 1000  # characters; more than any window shows, and it bounds the work


def printable(text: str) -> str:
    """One line with a space in place of each control character."""
    return _UNPRINTABLE.sub(" ", text)


@lru_cache(maxsize=32)
def font_at(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / face, max(1, pixels))


def font(style: Style) -> pygame.font.Font:
    return font_at(style.face, px(style.size))


def line_height(style: Style) -> int:
    return px(style.size * style.leading)


@lru_cache(maxsize=8192)
def width(face: pygame.font.Font, text: str) -> int:
    return sum(font.size(part)[0] for font, part in runs(face, printable(text[:_LONGEST_LINE])))


@lru_cache(maxsize=32)
def middle(face: pygame.font.Font) -> int:
    """From the top of a rendered line to the middle of its capitals, for centring by eye."""
    capital = face.render("H", True, "white").get_bounding_rect(128)
    return capital.centery


@lru_cache(maxsize=512)
def render(face: pygame.font.Font, text: str, colour: Colour) -> pygame.Surface:
    """One line. The surface is shared: do not draw on it."""
    if not width(face, text):
        return pygame.Surface((0, face.get_height()), pygame.SRCALPHA)
    parts = list(runs(face, printable(text[:_LONGEST_LINE])))
    if all(font is face for font, _ in parts):
        return face.render("".join(part for _, part in parts), True, colour)
    line, x = pygame.Surface((width(face, text), face.get_height()), pygame.SRCALPHA), 0
    for font, part in parts:
        if across := font.size(part)[0]:
            line.blit(font.render(part, True, colour), (x, face.get_ascent() - font.get_ascent()))
            x += across
    return line


def fitting(face: pygame.font.Font, text: str, room: int, ending: str = "") -> int:
    """How many characters fit in `room` pixels with `ending` after them."""
    counts = range(1, min(len(text), _LONGEST_LINE - 1) + 1)
    return bisect_right(counts, room, key=lambda count: width(face, text[:count] + ending))


def shorten(face: pygame.font.Font, text: str, room: int) -> str:
    if width(face, text) <= room:
        return text
    if width(face, "…") > room:
        return ""
    return text[: fitting(face, text, room, "…")].rstrip() + "…"


def pieces(face: pygame.font.Font, word: str, room: int) -> list[str]:
    """A word, broken up if it is wider than a whole line."""
    parts = []
    while len(word) > 1 and width(face, word) > room:
        count = max(1, fitting(face, word, room))
        parts.append(word[:count])
        word = word[count:]
    return [*parts, word]


def _fits(face: pygame.font.Font, line: str, room: int) -> bool:
    """Words repeat far more than lines do, so a line is measured whole only in a close case."""
    words = line.split(" ")
    about = sum(width(face, word) for word in words) + width(face, " ") * (len(words) - 1)
    doubt = len(words) * (1 + face.point_size // 12)  # for kerning and rounding
    return (about if abs(about - room) > doubt else width(face, line)) <= room


@lru_cache(maxsize=1024)
def wrap(face: pygame.font.Font, text: str, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if _fits(face, longer, room):
                line = longer
                continue
            if line:
                lines.append(line)
            *whole, line = pieces(face, word, room)
            lines += whole
        lines.append(line)
    return tuple(lines)
