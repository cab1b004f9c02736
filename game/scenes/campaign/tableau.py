"""A scene's picture: figures who wear their own faces, and the stalls of a market."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Color, Rect, Surface

from game.disk.folders import ASSETS
from game.widgets import images

_CLOTH = "#ff00ff"
"""In a figure's file, what is painted this colour takes its wearer's."""
_FIGURE, _STALL = (240, 400), (240, 300)
_HEAD = Rect(68, 2, 104, 104)
_KEEPER = Rect(48, 58, 144, 240)
"""Where a figure stands in a stall. The counter hides its legs."""
_FIGHTING, _TALKING = ("ready", "caped", "folded"), ("speaking", "robed")
_AWNINGS = ("#b8302e", "#c9772c", "#8a2f5c", "#a8323c", "#2f6f7a", "#6a4a9c")
_STRIDE, _GULF = 0.66, 0.4
"""In widths of a figure: from one to the next, and the extra between the party and the rest."""
_TALLEST = 0.62  # of the picture's width
_CHILDREN, _CHILD = ("child", "urchin"), 0.66


@lru_cache(maxsize=64)
def _colour_of(face: str) -> str:
    """The colour that there is most of in a face, with vivid ones counting for more."""
    picture, weights = images.picture(f"faces/{face}", (24, 24)), Counter[str]()
    for x in range(picture.width):
        for y in range(picture.height):
            if (pixel := picture.get_at((x, y))).a == 255:
                _, saturation, value, _ = pixel.hsva
                weights[pixel.hex[:7]] += round((saturation + 10) ** 2 * value) * (value > 30)
    return max(weights, key=weights.__getitem__, default=_AWNINGS[0])


def _drawn(name: str, colour: str, size: tuple[int, int]) -> Surface:
    source = (ASSETS / "art" / "figures" / f"{name}.svg").read_text("utf-8")
    return pygame.image.load_sized_svg(BytesIO(source.replace(_CLOTH, colour).encode()), size)


def _scaled(rect: Rect, by: float) -> Rect:
    return Rect([round(side * by) for side in rect])


@lru_cache(maxsize=24)
def _figure(face: str, pose: str, height: int) -> Surface:
    scale = height / _FIGURE[1]
    whole = Surface((round(_FIGURE[0] * scale), height), pygame.SRCALPHA)
    shadow = Rect(0, 0, whole.width * 0.8, height * 0.05).move_to(
        midbottom=(whole.width / 2, height)
    )
    pygame.draw.ellipse(whole, Color(8, 7, 15, 120), shadow)
    whole.blit(_drawn(pose, _colour_of(face), whole.size))
    head = _scaled(_HEAD, scale)
    whole.blit(images.picture(f"faces/{face}", head.size), head)
    return whole


def _pose(face: str, poses: Sequence[str]) -> str:
    """It goes by the face, so that everybody wears the same in every scene."""
    return poses[len(face) % len(poses)]


def draw_figures(figures: Sequence[tuple[str, bool]], surface: Surface) -> None:
    """The party stands on the left, and everybody else across from it."""
    ours, theirs = ([face for face, own in figures if own is side] for side in (True, False))
    steps = [_STRIDE * n + _GULF * (n >= len(ours) > 0) for n in range(len(figures))]
    across = (max(steps, default=0) + 1) * _FIGURE[0] / _FIGURE[1]
    height = int(min(surface.height, surface.width * _TALLEST, surface.width / across))
    if height < _HEAD.height // 2:
        return
    width, left = height * _FIGURE[0] / _FIGURE[1], (surface.width - height * across) / 2
    # Every other one stands a step back, and is drawn first.
    for n in sorted(range(len(figures)), key=lambda n: n % 2 == 0):
        face = (ours + theirs)[n]
        pose = _pose(face, _FIGHTING if n < len(ours) else _TALKING)
        stature = _CHILD if face in _CHILDREN else 1
        image = _figure(face, pose, round(height * stature * (1 - 0.08 * (n % 2))))
        foot = left + (steps[n] + 0.5) * width, surface.height - height * 0.04 * (n % 2)
        surface.blit(image, image.get_rect(midbottom=foot))


@lru_cache(maxsize=16)
def _stall(keeper: str, place: int, height: int) -> Surface:
    scale, awning = height / _STALL[1], _AWNINGS[place % len(_AWNINGS)]
    whole = Surface((round(_STALL[0] * scale), height), pygame.SRCALPHA)
    whole.blit(_drawn("stall-back", awning, whole.size))
    if keeper:
        spot = _scaled(_KEEPER, scale)
        whole.blit(_figure(keeper, _pose(keeper, _TALKING), spot.height), spot)
    whole.blit(_drawn("stall", awning, whole.size))
    return whole


def draw_stall(keeper: str, place: int, surface: Surface) -> None:
    """`place` is its number in the row, which gives its awning's colour."""
    if (height := min(surface.height, surface.width * _STALL[1] // _STALL[0])) > 1:
        image = _stall(keeper, place, height)
        surface.blit(image, image.get_rect(midbottom=surface.get_rect().midbottom))
