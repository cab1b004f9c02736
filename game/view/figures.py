"""Puts a token together on the screen, from its base, its miniature and its signs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.view import tokens
from game.view.camera import Camera
from game.view.miniatures import drawing
from game.view.miniatures.outfits import Outfit, outfit_of
from game.view.miniatures.poses import Pose
from game.view.miniatures.puppet import Puppet
from game.view.shapes import Blit
from game.view.stage import DEAD
from rules.engine.display import Token

_HEADING_STEP = 30  # degrees; coarse steps keep the sprite caches small
_HUGE, _MEMBER = 1.5, 0.66  # sizes, beside an ordinary fighter's
_RANKS = {  # where a group's members stand, in hundredths of a hex, from the back
    2: ((-17, -2), (17, 8)),
    3: ((0, -16), (-21, 10), (21, 10)),
    4: ((-14, -17), (16, -17), (-22, 11), (20, 11)),
    5: ((-15, -19), (15, -19), (-28, 4), (28, 4), (0, 13)),
}
_TINTS = {"faint": "#ffffff90", "out": "#d4d0e8ff", DEAD: "#9a94a4ff"}


@dataclass
class Layers:
    """Sprites in the order that they are drawn. Every token's bases go under every body."""

    bases: list[Blit] = field(default_factory=list)
    bodies: list[Blit] = field(default_factory=list)
    signs: list[Blit] = field(default_factory=list)
    _moved: "tuple[Vector2, list[list[Blit]]] | None" = None

    def add(self, other: "Layers", offset: Vector2) -> None:
        bases, bodies, signs = other._moved_by(offset)
        self.bases += bases
        self.bodies += bodies
        self.signs += signs

    def _moved_by(self, offset: Vector2) -> list[list[Blit]]:
        """Most tokens are where they were in the last frame."""
        if not self._moved or self._moved[0] != offset:
            layers = self.bases, self.bodies, self.signs
            self._moved = offset, [[(art, at + offset) for art, at in one] for one in layers]
        return self._moved[1]


def assemble(
    token: Token,
    puppet: Puppet,
    breadth: int,
    foe: bool,
    *,
    selected: bool = False,
    intent: str = "",
    ghost: bool = False,
    behind_giant: bool = False,
) -> Layers:
    """About the centre of its base. A `ghost` shows where it would stand, and has no plate."""
    dead = token.out == DEAD
    tint = "faint" if ghost or token.hidden else "lit" if puppet.flash else ""
    if token.out:
        tint = DEAD if dead else "out"
    bodies = _bodies(token, puppet, breadth, tint)
    if token.out:
        sign, corner = tokens.fate(breadth, dead)
        head = Vector2(0.26 if 90 < _stepped(puppet.heading) < 270 else -0.26, -0.27) * breadth
        return Layers([tokens.remains(breadth, dead)], [*bodies, (sign, corner + round(head))])
    colour, heading = tokens.side_colour(foe), _stepped(puppet.base_heading)
    size = round(breadth * 1.2) if token.huge else breadth
    bases = [tokens.base(size, heading, colour, selected)]
    if token.prone:
        bases = [tokens.bed(size, colour, selected)]
    pointer = tokens.pointer(size, heading, token.reach > 1)
    if ghost:
        return Layers(bases, bodies, [pointer])
    *signs, count = tokens.signs(token, breadth, foe, intent, heading == 90 or behind_giant)
    if token.huge:  # its plate lies below its feet
        drop = Vector2(0, round(breadth * 0.08))
        *signs, count = [(art, at + drop * (at.y > 0)) for art, at in (*signs, count)]
    if puppet.aim is not None:  # in an exchange of blows, nothing but the number may hide the arms
        return Layers([*bases, *signs, pointer], bodies, [count])
    return Layers(bases, bodies, [*signs, pointer, count])


def muzzle_of(token: Token, pose: Pose, degrees: float) -> Vector2:
    """Where its weapon ends in a pose, in hexes from the centre of its base."""
    tip = drawing.weapon_tip(outfit_of(token), pose, _stepped(degrees)) * _size(token)
    return (tip + Vector2(pose.step, 0).rotate(degrees)) / 100


def rooms_of(figures: Iterable[Token], camera: Camera) -> list[Rect]:
    """The parts of the screen that words must leave clear."""
    plain = Rect(0, 0, camera.breadth, camera.breadth).move_to(center=camera.origin)
    tall = plain.union(plain.move(0, -plain.h * (_HUGE - 1) / 2))
    return [
        (tall if one.huge else plain).move(Vector2(camera.place(one.at)) * camera.scale)
        for one in figures
    ]


def _size(token: Token) -> float:
    return (_HUGE if token.huge else 1) * (_MEMBER if token.members > 1 else 1)


def _stepped(degrees: float) -> int:
    return round(degrees / _HEADING_STEP) * _HEADING_STEP % 360


def _bodies(token: Token, puppet: Puppet, breadth: int, tint: str) -> list[Blit]:
    pose, outfit, heading = puppet.pose, outfit_of(token), _stepped(puppet.heading)
    if token.out:
        outfit = outfit._replace(weapon="", shield=False)
    mirror = -1 if 90 < heading < 270 else 1
    shift = Vector2(pose.step, pose.aside * mirror).rotate(puppet.heading)
    shift.y -= pose.lift + puppet.hop * 100
    ranks = _RANKS.get(min(token.members, len(_RANKS) + 1), ((0, 0),))
    in_place = pose._replace(step=0, aside=0, lift=0)
    draw = drawing.figure if puppet.moving else _resting_figure
    sprite, corner = draw(outfit, in_place, heading, round(breadth * _size(token)))
    sprite = _tint(sprite, tint) if tint else sprite
    return [(sprite, corner + round((shift + rank) * breadth / 100)) for rank in ranks]


@lru_cache(maxsize=64)
def _resting_figure(outfit: Outfit, pose: Pose, heading: int, breadth: int) -> Blit:
    """Cached apart, so that the many poses of a few blows do not push everyone else's out."""
    return drawing.figure(outfit, pose, heading, breadth)


@lru_cache(maxsize=32)
def _tint(sprite: Surface, tint: str) -> Surface:
    copy = pygame.transform.grayscale(sprite) if tint == DEAD else sprite.copy()
    if tint == "lit":
        copy.fill("#686050", special_flags=pygame.BLEND_RGB_ADD)
    else:
        copy.fill(_TINTS[tint], special_flags=pygame.BLEND_RGBA_MULT)
    return copy
