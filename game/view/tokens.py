"""How a fighter is drawn. Shapes are in hundredths of a hex's breadth.

A token is a body, an arrowhead (the pointer) that shows its facing, and signs around its rim:
its Guard, a badge for each condition, a leader's crown and its intent.
"""

from functools import lru_cache

import pygame
from pygame import SRCALPHA, Surface, Vector2

from game.view.shapes import INK, fill, from_svg, lettering, stamp, stroke
from game.widgets import images
from game.widgets.theme import Colour, colours, mix, px
from rules.engine.display import Badge, Token

_RADIUS = 37
_SIGNS_SIZE = 126
_MIN_BREADTH_FOR_THREE_BADGES = 68  # in a smaller hex, a third badge would run into the neighbours
_SHIELD = "M-38-38H38V14L0 46-38 14Z"
_DIAMOND = "M0-48 48 0 0 48-48 0Z"
_CROWN = "M-36 26-42-24-18 0 0-32 18 0 42-24 36 26Z"
# Angles in degrees. Signs sit at the hex's corners, since the pointer only ever rests at its edges.
_GUARD_AT, _CROWN_AT, _INTENT_AT, _BADGES_AT = 120, 240, 300, (60, 0, 180)


def side_colour(foe: bool) -> Colour:
    return colours.enemy if foe else colours.ally


def sign_colour(icon: str, good: bool) -> Colour:
    """The palette's colour with the icon's name, if there is one; otherwise good or bad."""
    own: Colour | None = vars(colours).get(icon)
    return own or (colours.good if good else colours.bad)


@lru_cache(maxsize=96)
def body(face: str, breadth: int, colour: Colour, foe: bool, tilt: int = 0) -> Surface:
    """A mask on its stand: round for one side and toothed for the other. `tilt` is in degrees."""
    rim = f"{fill(mix(INK, colour, 0.16))} {stroke(mix(INK, colour, 0.62), 3)}"
    teeth = (Vector2(_RADIUS + 2 - 5 * (n % 2), 0).rotate(n * 15) for n in range(24))
    outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in teeth)
    stand = f'<polygon points="{outline}" {rim}/>' if foe else f'<circle r="{_RADIUS}" {rim}/>'
    shadow = f'<ellipse cx="3" cy="6" rx="41" ry="39" {fill(INK + "70")}/>'
    sprite = from_svg(shadow + stand, breadth * 0.92, 92)
    mask = images.picture(f"faces/{face}", (round(breadth * 0.62),) * 2)
    if tilt:
        mask = pygame.transform.rotozoom(mask, tilt, 1 - tilt / 600)
    stamp(sprite, mask, (0, breadth * (tilt / 2000 - 0.02)))
    return sprite


@lru_cache(maxsize=48)
def fallen(face: str, breadth: int) -> Surface:
    mask = images.picture(f"faces/{face}", (round(breadth * 0.5),) * 2)
    sprite = pygame.transform.grayscale(pygame.transform.rotozoom(mask, 110, 1))
    sprite.fill("#b8b4d0a0", special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=160)
def front(breadth: int, degrees: int, colour: Colour) -> Surface:
    """The bright half of a token's rim, which shows the way that the fighter faces."""
    if degrees >= 90:  # an arc is slow to draw, and a quarter turn loses nothing
        return pygame.transform.rotate(front(breadth, degrees - 90, colour), -90)
    arc = f'd="M0 {-_RADIUS}A{_RADIUS} {_RADIUS} 0 0 1 0 {_RADIUS}" fill="none"'
    turned = f'transform="rotate({degrees})"'
    return from_svg(f"<path {arc} {turned} {stroke(colour, 6)}/>", breadth * 0.84, 84)


@lru_cache(maxsize=160)
def pointer(breadth: int, degrees: int, colour: Colour) -> Surface:
    shape = f'd="M11 0-8 12-5 0-8-12Z" transform="rotate({degrees})"'
    bright = mix(colour, colours.blunt, 0.55)
    return from_svg(f"<path {shape} {fill(bright)} {stroke(INK, 2)}/>", breadth * 0.35, 32)


def pointer_offset(breadth: int, degrees: float) -> Vector2:
    return Vector2(breadth * 0.42, 0).rotate(degrees)


@lru_cache(maxsize=16)
def halo(breadth: int, colour: Colour) -> Surface:
    rings = (
        f'<circle r="45" fill="none" {stroke(colour[:7] + opacity, width)}/>'
        for opacity, width in (("30", 15), ("50", 9), ("ff", 3.5))
    )
    return from_svg("".join(rings), breadth * 1.1, 110)


def signs(token: Token, breadth: int, foe: bool, intent: str, turn: int) -> Surface:
    """Guard, conditions and the like. `turn` is 30 degrees on a pointy map."""
    guard = "X" if token.guard is None else str(token.guard)
    colour = side_colour(foe)
    return _signs(guard, token.badges, token.leader, intent, breadth, colour, foe, turn)


@lru_cache(maxsize=96)
def _signs(
    guard: str,
    badges: tuple[Badge, ...],
    leader: bool,
    intent: str,
    breadth: int,
    colour: Colour,
    foe: bool,
    turn: int,
) -> Surface:
    sprite = Surface((round(breadth * _SIGNS_SIZE / 100),) * 2, SRCALPHA)

    def put(sign: Surface, degrees: int, out: float = 0.41) -> None:
        place = Vector2(breadth * out, 0).rotate(degrees + turn)
        inside = breadth * 0.53 - sign.width / 2
        stamp(sprite, sign, (max(-inside, min(inside, place.x)), place.y))

    if leader:
        put(_crown(breadth, colours.gold), _CROWN_AT)
    if intent:
        put(_badge(intent, "", breadth, INK, colours.gold), _INTENT_AT)
    places = _BADGES_AT if breadth >= px(_MIN_BREADTH_FOR_THREE_BADGES) else _BADGES_AT[:2]
    for badge, degrees in zip(badges, places, strict=False):
        if degrees == places[-1] and len(badges) > len(places):
            put(_badge("more", "", breadth, colours.text, INK), degrees)
        else:
            ink = sign_colour(badge.icon, badge.good)
            put(_badge(badge.icon, str(badge.count or ""), breadth, ink, INK), degrees)
    put(_guard_plate(guard, breadth, colour, foe), _GUARD_AT, out=0.46)
    return sprite


@lru_cache(maxsize=8)
def _crown(breadth: int, colour: Colour) -> Surface:
    return from_svg(f'<path d="{_CROWN}" {fill(colour)} {stroke(INK, 10)}/>', breadth * 0.26)


@lru_cache(maxsize=64)
def _guard_plate(guard: str, breadth: int, colour: Colour, foe: bool) -> Surface:
    shape = f'<path d="{_DIAMOND if foe else _SHIELD}" {fill(INK)} {stroke(colour, 7)}/>'
    sprite = from_svg(shape, breadth * (0.44 if foe else 0.4), 104)
    stamp(sprite, lettering(guard, round(breadth * 0.21), "#ffffff"), (0, 0 if foe else -1))
    return sprite


@lru_cache(maxsize=96)
def _badge(icon: str, count: str, breadth: int, ink: Colour, ground: Colour) -> Surface:
    height = round(breadth * 0.28)
    width = round(breadth * 0.38) if count else height
    sprite = images.rounded((width, height), height // 2, ground, ink[:7] + "80", 1).copy()
    picture = images.picture(f"icons/{icon}", (round(breadth * 0.19),) * 2, ink)
    stamp(sprite, picture, (-breadth * 0.07 if count else 0, 0))
    if count:
        pixels = round(breadth * (0.18 if len(count) == 1 else 0.13))
        stamp(sprite, lettering(count, pixels, "#ffffff"), (breadth * 0.09, 0))
    return sprite


@lru_cache(maxsize=24)
def chain(breadth: int, degrees: int, colour: Colour) -> Surface:
    """The links that join two who grapple."""
    links = "".join(
        f'<rect x="{x - 11}" y="-6" width="22" height="12" rx="6" fill="none" {stroke(ink, line)}/>'
        for ink, line in ((INK, 8), (colour, 4))
        for x in (-16, 0, 16)
    )
    return from_svg(f'<g transform="rotate({degrees})">{links}</g>', breadth * 0.66, 66)
