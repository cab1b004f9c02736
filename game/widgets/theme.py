"""Colours, fonts, spacing and scale: the look of every screen."""

from dataclasses import dataclass, replace

import pygame

Colour = str  # "#rrggbb" or "#rrggbbaa", which both pygame and SVG read
CLEAR = "#00000000"


@dataclass
class Palette:
    night: Colour = "#12111d"
    panel: Colour = "#1b1b2a"
    raised: Colour = "#27273b"
    line: Colour = "#3d3c56"
    shade: Colour = "#08070fb4"
    text: Colour = "#f0e6cf"
    muted: Colour = "#a5a2b3"
    faint: Colour = "#7a788e"
    gold: Colour = "#f4b653"
    link: Colour = "#8fb4ff"
    ally: Colour = "#55c6c0"
    enemy: Colour = "#e04a38"
    good: Colour = "#7ccb7a"
    bad: Colour = "#f2705f"
    reaction: Colour = "#6a97f0"
    blunt: Colour = "#ffffff"
    pain: Colour = "#f28c38"
    stun: Colour = "#b07ce8"
    aggression: Colour = "#e04a38"
    cunning: Colour = "#6a97f0"
    glory: Colour = "#f7d44c"
    motivation: Colour = "#7ccb7a"


# After Okabe and Ito: opposites differ in blue against orange, never in red against green.
COLOUR_BLIND = replace(
    Palette(),
    gold="#f0e442",
    ally="#56b4e9",
    enemy="#e06c00",
    good="#56b4e9",
    bad="#f08a24",
    reaction="#b9b0ff",
    pain="#e69f00",
    stun="#cc79a7",
    aggression="#e06c00",
    cunning="#56b4e9",
    glory="#f0e442",
    motivation="#1fb890",
)

colours = Palette()


def use_palette(colour_blind: bool) -> None:
    vars(colours).update(vars(COLOUR_BLIND if colour_blind else Palette()))


def mix(base: Colour, other: Colour, share: float) -> Colour:
    return "#{:02x}{:02x}{:02x}{:02x}".format(*pygame.Color(base).lerp(other, share))


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * opacity):02x}"


SANS = "Inter-Regular.otf"
SANS_BOLD = "Inter-SemiBold.otf"
SERIF = "Vollkorn-SemiBold.ttf"


@dataclass(frozen=True)
class Style:
    face: str
    size: float
    leading: float = 1.4


DISPLAY = Style(SERIF, 56, 1.2)
TITLE = Style(SERIF, 30, 1.25)
HEADING = Style(SERIF, 21, 1.3)
BODY = Style(SANS, 15)
STRONG = Style(SANS_BOLD, 15)
SMALL = Style(SANS, 13)
SMALL_STRONG = Style(SANS_BOLD, 13)
TINY = Style(SANS_BOLD, 11)

GAP = 8
PADDING = 16
RADIUS = 7
PANEL_RADIUS = 12
CONTROL_HEIGHT = 36

SMALLEST_LAYOUT = (1280, 720)
_ROOMY_LAYOUT = (1600, 900)

scale = 1.0  # pixels to a unit


def fit_to(window: tuple[int, int], interface_scale: float) -> None:
    """Choose the scale for a window, never so large that the smallest layout would not fit."""
    global scale

    def filling(layout: tuple[int, int]) -> float:
        return min(window[0] / layout[0], window[1] / layout[1])

    scale = min(filling(SMALLEST_LAYOUT), max(1.0, filling(_ROOMY_LAYOUT)) * interface_scale)


def px(units: float) -> int:
    """Units as whole pixels. A size above zero is at least one pixel."""
    return round(units * scale) or int(units > 0)
