"""What goes with a miniature: its base, its plate and its number. Lengths are hundredths of a hex.

The base is a teardrop that points where the fighter faces. The plate shows Guard or Health, and
the one status that matters most.
"""

import re
from functools import lru_cache
from math import atan2, degrees

from pygame import Rect, Vector2

from game.view import shapes
from game.view.shapes import INK, Blit, fill, lettering, stroke
from game.widgets import images
from game.widgets.theme import Colour, colours, faded, mix
from rules.engine.display import Badge, Token

LOW = 1 / 3
"""At this share of its Guard or less, a fighter is nearly beaten."""
_BASE_CENTRE, _BASE_RADII, _TIP = Vector2(0, 9), (35, 29), 52
_POINTER = 51  # inside its own hex, or it would seem to be a neighbour's
_PLATE_Y = 35
_PLATE_LIFT = 13  # to make room for a pointer, or a giant's head, below it
_SEEN_IN_THE_FIGURE = {"prone", "off-balance", "armor"}
_BOONS_WORTH_SHOWING = {"aggression", "cunning", "glory", "motivation", "finisher", "frenzy"}
_TWIN = re.compile(r" (\d{1,3})$")
_PLATES = {
    False: "M-21-9H21A9 9 0 0 1 21 9H-21A9 9 0 0 1-21-9Z",
    True: "M-25-9H25L31 0 25 9H-25L-31 0Z",
}
_CRACKED_PLATE = "M-30-10H6L9-5 13-10H30L25-4 31 1 25 5 29 10H2L-1 6-5 10H-30L-27 0Z"
_CROWN = "M-9 6-11-6-5 0 0-8 5 0 11-6 9 6Z"


def side_colour(foe: bool) -> Colour:
    return colours.enemy if foe else colours.ally


def sign_colour(icon: str, good: bool) -> Colour:
    """The palette's colour with the icon's name, if there is one; otherwise good or bad."""
    own: Colour | None = vars(colours).get(icon)
    return own or (colours.good if good else colours.bad)


def status_of(token: Token) -> Badge | None:
    """Its worst trouble, or else a boon that changes its next blow. Badges come worst first."""
    shown = [badge for badge in token.badges if badge.icon not in _SEEN_IN_THE_FIGURE]
    boons = (badge for badge in shown if badge.icon in _BOONS_WORTH_SHOWING)
    return next((badge for badge in shown if not badge.good), next(boons, None))


def twin_number(token: Token) -> str:
    """The 3 of "Slicerat 3", by which the log tells it from its twins."""
    found = _TWIN.search(token.name)
    return found[1] if found else ""


def _points(points: list[Vector2]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


@lru_cache(maxsize=96)
def base(breadth: int, heading: int, colour: Colour, selected: bool = False) -> Blit:
    tip, (wide, deep) = Vector2(_TIP, 0).rotate(heading), _BASE_RADII
    away = tip - _BASE_CENTRE
    facing = degrees(atan2(away.y / deep, away.x / wide))

    def rim(start: int, end: int) -> list[Vector2]:
        circle = (Vector2(1, 0).rotate(facing + turn) for turn in range(start, end + 1, 10))
        return [_BASE_CENTRE + Vector2(x * wide, y * deep) for x, y in circle]

    whole, point = _points([tip, *rim(50, 310)]), _points([tip, *rim(-50, 50)])
    glow = ((colours.text + "38", 19), (colours.text, 10)) if selected else ()
    svg = "".join(f'<polygon points="{whole}" fill="none" {stroke(*line)}/>' for line in glow)
    svg += (
        f'<polygon points="{whole}" transform="translate(1 3.5)" {fill(INK + "a0")}/>'
        f'<polygon points="{whole}" fill="none" {stroke(INK, 6)}/>'
        f'<polygon points="{whole}" {fill(mix(INK, colour, 0.24))} {stroke(colour, 2.6)}/>'
        f'<polygon points="{point}" {fill(colour)}/>'
        f'<ellipse cy="21" rx="21" ry="9" {fill(INK + "80")}/>'
    )
    return shapes.cropped(svg, (-70, -70, 140, 140), breadth / 100)


@lru_cache(maxsize=8)
def bed(breadth: int, colour: Colour, selected: bool) -> Blit:
    """What one who is prone lies on, in place of a base. Its outline is a body's, long and low."""
    shape = 'x="-49" y="-15" width="98" height="46" rx="20"'
    edge = stroke(colours.text, 4) if selected else stroke(colour, 2.2) + ' stroke-dasharray="5 6"'
    svg = f"<rect {shape} {fill(faded(INK, 0.6))} {edge}/>"
    return shapes.cropped(svg, (-55, -22, 110, 60), breadth / 100)


@lru_cache(maxsize=96)
def pointer(breadth: int, heading: int, reach: bool) -> Blit:
    """A dart at the base's tip, to go over the figures, so that a crowd cannot hide it.

    It is pale and solid, so that it is not taken for the base's rim. It is doubled for one who
    strikes from further off than the next hex.
    """
    svg, tip = "", _POINTER + 7 * (heading == 270)  # clear of the face
    for x in (tip, tip - 8) if reach else (tip,):
        dart = f'd="M{x} 0l-14-7 5 7-5 7Z" transform="rotate({heading})"'
        svg += f"<path {dart} {stroke(INK, 4.5)}/><path {dart} {fill(colours.text)}/>"
    return shapes.cropped(svg, (-62, -62, 124, 124), breadth / 100)


@lru_cache(maxsize=12)
def hold(breadth: int, heading: int) -> Blit:
    """Two links of a chain, to go between a grappler and the one that it holds."""
    links = "".join(
        f'<rect x="{x}" y="-6.5" width="25" height="13" rx="6.5" fill="none" {stroke(*line)}/>'
        for x in (-21, -4)
        for line in ((INK, 8.5), (colours.glory, 4))
    )
    aside = 30 * (heading == 90)  # or it would hide the lower one's face
    svg = f'<g transform="translate({aside} 0) rotate({heading}) scale(.85)">{links}</g>'
    return shapes.cropped(svg, (-24, -24, 66, 48), breadth / 100)


@lru_cache(maxsize=8)
def remains(breadth: int, dead: bool) -> Blit:
    """What lies under one who is out of the fight. A pale patch shows up a dark body."""
    pool = "M-44 8Q-48-14-20-15 0-26 24-14 50-14 44 10 46 28 18 26 0 36-16 26-44 30-44 8Z"
    paint = fill("#5c101cd8") if dead else f"{fill('#d8d4f060')} {stroke(INK + '90', 2)}"
    svg = f'<path d="{pool}" {paint}/>'
    return shapes.cropped(svg, (-55, -35, 110, 75), breadth / 100)


@lru_cache(maxsize=8)
def fate(breadth: int, dead: bool) -> Blit:
    """A skull for the dead, and a ring of stars for the knocked out."""
    if dead:
        skull = "M-9 2A10 10 0 1 1 9 2L6 5V10H-6V5Z"
        svg = f'<path d="{skull}" {fill("#e4dccb")} {stroke(INK, 2.4)}/>'
        svg += "".join(f'<circle cx="{x}" cy="-2" r="2.8" fill="{INK}"/>' for x in (-4, 4))
        svg += f'<path d="M-2 6V10M2 6V10" {stroke(INK, 1.2)}/>'
    else:
        svg = f'<ellipse rx="16" ry="6" fill="none" {stroke(faded(colours.text, 0.6), 1.6)}/>'
        star = "M0-7 2-2 7-2 3 2 4.5 7 0 4-4.5 7-3 2-7-2-2-2Z"
        svg += "".join(
            f'<path d="{star}" transform="translate({at})" {fill("#f0dc90")} {stroke(INK, 1.4)}/>'
            for at in ("-15 1", "3 -6", "14 3")
        )
    return shapes.cropped(svg, (-25, -18, 50, 36), breadth / 100)


def signs(token: Token, breadth: int, foe: bool, intent: str, lifted: bool) -> list[Blit]:
    """What is written on a token, about the centre of its hex. The plate's number comes last."""
    colour, unit = side_colour(foe), breadth / 100
    found = [_plate(token.guard, token.most_guard, breadth, colour, foe)]
    if badge := status_of(token):
        ink = sign_colour(badge.icon, badge.good)
        found.append(_roundel(badge.icon, breadth, ink, INK, 35, _PLATE_Y - 2))
    found.append(_count(token.guard, token.most_guard, breadth))
    lift = Vector2(0, round(_PLATE_LIFT * unit) * lifted)
    *found, count = [(sprite, at - lift) for sprite, at in found]
    if intent:
        found.append(_roundel(intent, breadth, colours.text, INK, 25, -41))
    if token.leader:
        crown = f'<path d="{_CROWN}" {fill(colours.glory)} {stroke(INK, 2.4)}/>'
        sprite, corner = _drawn(crown, breadth)
        found.append((sprite, round(corner + Vector2(-25, -41) * unit)))
    elif number := twin_number(token):
        found.append(_number(number, breadth))
    return [*found, count]


@lru_cache(maxsize=4)
def _drawn(svg: str, breadth: int) -> Blit:
    return shapes.cropped(svg, (-20, -20, 40, 40), breadth / 100)


def _plate_inks(guard: int | None, most: int) -> tuple[Colour, Colour]:
    """Its ground and its digits."""
    return ("#fff3dc", "#a8140c") if (guard or 0) / max(1, most) <= LOW else (INK, "#ffffff")


@lru_cache(maxsize=96)
def _plate(guard: int | None, most: int, breadth: int, colour: Colour, foe: bool) -> Blit:
    """One that is low turns pale and cracks, so that it shows without its colour."""
    unit, share = breadth / 100, min(1, max(0, guard or 0) / max(1, most))
    low = share <= LOW
    ground, ink = _plate_inks(guard, most)
    outline = _CRACKED_PLATE if low else _PLATES[foe]
    svg = f'<path d="{outline}" {fill(ground)} {stroke(INK if low else colour, 2)}/>'
    svg += (
        f'<rect x="-4" y="-3.5" width="28" height="7" rx="2" {fill(mix(ground, "#8880a0", 0.45))}/>'
    )
    if share:
        bar = fill(ink if low else colour)
        svg += f'<rect x="-4" y="-3.5" width="{max(3, 28 * share):.1f}" height="7" rx="2" {bar}/>'
    box = Rect(0, 0, round(68 * unit), round(26 * unit)).move_to(center=(0, 0))
    return shapes.centred(shapes.svg_in(svg, box, unit), Vector2(0, _PLATE_Y * unit))


@lru_cache(maxsize=96)
def _count(guard: int | None, most: int, breadth: int) -> Blit:
    """On a patch of the plate's ground, so that it can be read over a foot."""
    unit, (ground, ink) = breadth / 100, _plate_inks(guard, most)
    digits = lettering("X" if guard is None else str(guard), round(18 * unit), ink)
    sprite = images.rounded((digits.width + 2, digits.height + 2), 3, ground, ground, 0).copy()
    shapes.stamp(sprite, digits, (0, 0))
    return shapes.centred(sprite, Vector2(-16, _PLATE_Y) * unit)


@lru_cache(maxsize=64)
def _roundel(icon: str, breadth: int, ink: Colour, ground: Colour, x: int, y: int) -> Blit:
    side = round(breadth * 0.24)
    sprite = images.rounded((side, side), side // 2, ground, ink, 1).copy()
    shapes.stamp(sprite, images.picture(f"icons/{icon}", (round(breadth * 0.17),) * 2, ink), (0, 0))
    return shapes.centred(sprite, Vector2(x, y) * breadth / 100)


@lru_cache(maxsize=48)
def _number(number: str, breadth: int) -> Blit:
    digits = lettering(number, round(breadth * 0.15), colours.text)
    side = round(breadth * 0.19)
    size = max(side, digits.width + side // 3), side
    sprite = images.rounded(size, side // 2, INK + "d0", colours.faint, 1).copy()
    shapes.stamp(sprite, digits, (0, 0))
    return shapes.centred(sprite, Vector2(-25, -39) * breadth / 100)
