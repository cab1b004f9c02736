"""Draws an outfit in a pose. Lengths are in hundredths of a hex.

A pose is a skeleton in three dimensions, seen from above and a little to the south. Each part of
the body is a few SVG strokes between its joints, and the parts are painted from back to front.
The face is a picture that stays turned to the player.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2, Vector3

from game.view import shapes
from game.view.miniatures.outfits import Outfit, shape
from game.view.miniatures.poses import Pose
from game.view.shapes import INK, Blit
from game.widgets import images
from game.widgets.theme import Colour, mix
from rules.engine.looks import Build, Extra, Gear

_FEET = 21  # how far below the centre of its hex a figure stands
_FORESHORTENING = 0.8
_FACE = 50
_OUTLINE = 4
_SHOULDERS = {Build.SLIGHT: 11, Build.AVERAGE: 13, Build.HEAVY: 16}
_LIMBS = {Build.SLIGHT: 7.5, Build.AVERAGE: 8.5, Build.HEAVY: 10.5}
_SHADE, _LIGHT, _TROUSERS, _BOOTS = "#241e3c", "#fff0d0", "#b8ac9c", "#b8703a"
_HELD, _BACK = 120, 100  # the sides of a mod's pictures; the hand is a third of the way along
_HEAD_DEPTH = 13  # the head is large, so it hides what is a little nearer than its centre


class _Part(NamedTuple):
    depth: float
    svg: str
    points: list[Vector2]
    margin: float = 12
    """How far its paint may reach beyond its points."""
    picture: str = ""
    """A mod's own, in place of `svg`. It is centred on the one point, and `margin` is its side."""
    degrees: float = 0


def _path(*points: Vector2) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _curve(start: Vector2, bend: Vector2, end: Vector2) -> str:
    return f"{_path(start)}Q{bend.x:.1f} {bend.y:.1f} {end.x:.1f} {end.y:.1f}"


def _line(path: str, colour: Colour, width: float, fill: Colour = "none") -> str:
    return f'<path d="{path}" fill="{fill[:7]}" stroke="{colour[:7]}" stroke-width="{width}"/>'


def _inked(path: str, colour: Colour, width: float) -> str:
    fill = colour if path.endswith("Z") else "none"
    return _line(path, INK, width + _OUTLINE) + _line(path, colour, width, fill)


def _ball(at: Vector2, radius: float, colour: Colour) -> str:
    x, y = at
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius + 2.2}" fill="{INK}"/>'
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour[:7]}"/>'
        f'<circle cx="{x - radius / 3:.1f}" cy="{y - radius / 3:.1f}" r="{radius / 2.6:.1f}" '
        f'fill="{_LIGHT}" fill-opacity=".45"/>'
    )


class _Body:
    def __init__(self, outfit: Outfit, pose: Pose, heading: int) -> None:
        self.outfit, self.pose = outfit, pose
        # One that faces left is a mirror image, so that its weapon is on the player's side.
        self.mirror = -1 if 90 < heading < 270 else 1
        own = 180 - heading if self.mirror < 0 else (heading + 180) % 360 - 180
        self.heading = own + (90 - own) * pose.sprawl / 100 + pose.spin
        self.hips, self.chest = Vector3(pose.hips), Vector3(pose.chest)
        self.across = Vector3(0, _SHOULDERS[outfit.build], 0).rotate_z(-pose.twist)
        self.limb = _LIMBS[outfit.build]

    def depth(self, joint: Vector3) -> float:
        return joint.xy.rotate(self.heading).y

    def flat(self, joint: Vector3) -> Vector2:
        """Where a joint is on the screen, from the centre of the hex."""
        x, y = joint.xy.rotate(self.heading)
        point = Vector2(x, y * _FORESHORTENING - joint.z + _FEET).rotate(-self.pose.tilt)
        return Vector2(point.x * self.mirror, point.y)

    def parts(self) -> Iterator[_Part]:
        pose = self.pose
        yield from self._extras()
        yield self._leg(Vector3(pose.off_foot), -1)
        yield self._leg(Vector3(pose.foot), 1)
        yield self._torso()
        hand, off_hand = self.in_sight(pose.hand, 1), self.in_sight(pose.off_hand, -1)
        yield self._sleeve(off_hand, -1)
        yield self._sleeve(hand, 1)
        yield self._shield(off_hand) if self.outfit.shield else self._fist(off_hand)
        if self.outfit.weapon:
            yield self.weapon(hand)
        yield self._fist(hand)

    def in_sight(self, joint: tuple[int, int, int], side: int) -> Vector3:
        """A figure with its back turned holds its hands wide, or its head would hide them."""
        away = max(0, -sin(radians(self.heading))) ** 3
        near = max(0, min(1, (55 - joint[0]) / 25))
        return Vector3(joint) + Vector3(0, side * 12 * away * near, 0)

    def _leg(self, foot: Vector3, side: int) -> _Part:
        hip = self.hips + Vector3(0, side * 6, 0)
        slack = max(0, 26 - hip.distance_to(foot))
        knee = hip.lerp(foot, 0.5) + Vector3(slack * 0.6, side * 2, slack * 0.2)
        raised = min(1, max(0, foot.z) / 12)
        toe = foot + Vector3(7 + 7 * raised, 0, 0).rotate_y(-80 * raised)
        top, bend, ankle, tip = map(self.flat, (hip, knee, foot, toe))
        svg = _inked(
            _curve(top, bend, ankle), mix(self.outfit.coat, _TROUSERS, 0.55), self.limb + 1.5
        )
        svg += _inked(_path(ankle, tip), _BOOTS, 8 + 4 * raised)
        depth = self.depth(foot) if raised > 0.5 else self.depth(self.hips) - 1
        return _Part(depth, svg, [top, bend, ankle, tip])

    def _torso(self) -> _Part:
        outfit, waist = self.outfit, Vector3(0, self.across.length() * 0.45, 0)
        top, flat = self.across * 0.6, self.flat
        corners = [self.chest - top, self.chest + top, self.hips + waist, self.hips - waist]
        points = [flat(corner) for corner in corners]
        svg, level = "", Vector2(1, 0).rotate(-self.pose.tilt * self.mirror)
        if Extra.ROBE in outfit.extras:
            hem = flat(self.hips - Vector3(0, 0, 9))
            wide = level * 13
            skirt = [flat(self.hips) + wide / 2, hem + wide, hem - wide, flat(self.hips) - wide / 2]
            svg += _inked(_path(*skirt) + "Z", mix(outfit.coat, _SHADE, 0.15), 5)
            svg += _line(_path(hem + wide, hem - wide), outfit.trim, 3)
            points += skirt
        svg += _inked(_path(*points[:4]) + "Z", outfit.coat, 14)
        middle, shine = flat(self.hips), Vector2(-4, -1)
        svg += _line(
            _path(flat(self.chest) + shine, middle + shine), mix(outfit.coat, _LIGHT, 0.2), 6
        )
        belt = level * (5 + points[2].distance_to(points[3]) / 2)
        svg += _line(_path(middle - belt, middle + belt), outfit.trim, 4)
        return _Part(self.depth(self.chest), svg, points)

    def _sleeve(self, hand: Vector3, side: int) -> _Part:
        shoulder = self.chest + self.across * side
        slack = max(0, 32 - shoulder.distance_to(hand))
        elbow = shoulder.lerp(hand, 0.5) + Vector3(0, side * 0.5, -0.6) * slack
        points = [self.flat(joint) for joint in (shoulder, elbow, hand)]
        svg = _inked(_curve(*points), mix(self.outfit.coat, _LIGHT, 0.25), self.limb)
        if Extra.PAULDRONS in self.outfit.extras:
            svg += _ball(points[0], 6.5, self.outfit.trim)
        return _Part(min(self.depth(shoulder.lerp(hand, 0.5)), self.depth(hand)), svg, points)

    def _fist(self, hand: Vector3) -> _Part:
        # A fist swells as it is thrown, which is what the eye follows.
        radius = (7.5 if Extra.GLOVES in self.outfit.extras else 5.5) + max(0, hand.x - 34) / 7
        at = self.flat(hand)
        radius = 5.5 if self.outfit.weapon else round(radius, 1)
        return _Part(self.depth(hand) + 0.2, _ball(at, radius, self.outfit.skin), [at], radius + 4)

    def _shield(self, hand: Vector3) -> _Part:
        at = self.flat(hand)
        svg = shape(Gear.SHIELD).svg.replace("COAT", self.outfit.coat)
        svg = svg.replace("TRIM", self.outfit.trim)
        placed = f'<g transform="translate({at.x:.1f} {at.y:.1f})">{svg}</g>'
        return _Part(self.depth(hand) + 12, placed, [at], 20)

    def weapon(self, hand: Vector3) -> _Part:
        pose, held = self.pose, shape(self.outfit.weapon)
        yaw, pitch = radians(pose.yaw), radians(pose.pitch)
        way = Vector3(cos(yaw) * cos(pitch), sin(yaw) * cos(pitch), sin(pitch))
        along = self.flat(hand + way) - self.flat(hand)
        length, degrees = along.as_polar()
        length = min(1.05, max(0.75, length))  # one that points at the player must still be seen
        along = Vector2(length, 0).rotate(degrees)
        at = self.flat(hand) + along * pose.grip
        if own := self.outfit.held:
            middle = at + along * _HELD / 6
            return _Part(self.depth(hand) + 0.1, "", [middle], _HELD * length, own, degrees)
        svg = (
            f'<g transform="translate({at.x:.1f} {at.y:.1f}) rotate({degrees:.0f}) '
            f'scale({length:.2f} {self.mirror})" stroke="{INK}" stroke-width="2.4">{held.svg}</g>'
        )
        ends = [at + along * held.length, at - along * held.length * 0.4]
        return _Part(self.depth(hand) + 0.1, svg, ends, 30 if held.grip == "bow" else 17)

    def _extras(self) -> Iterator[_Part]:
        outfit, flat, back = self.outfit, self.flat, Vector3(-9, 0, 0)
        behind = self.depth(self.chest + back)
        if outfit.back:
            degrees = -self.pose.tilt if self.mirror > 0 else 180 + self.pose.tilt
            yield _Part(behind, "", [flat(self.chest + back)], _BACK, outfit.back, degrees)
        if Extra.CAPE in outfit.extras:
            hem, wide = self.hips + Vector3(-20, 0, -9), self.across * 1.35
            corners = (self.chest - self.across, self.chest + self.across, hem + wide, hem - wide)
            points = [flat(corner) for corner in corners]
            svg = _inked(_path(*points) + "Z", mix(outfit.trim, _SHADE, 0.3), 5)
            yield _Part(behind, svg, points)
        if Extra.TAIL in outfit.extras:
            joints = (back, Vector3(-34, 6, -14), Vector3(-32, 14, 10))
            points = [flat(self.hips + joint) for joint in joints]
            yield _Part(behind, _inked(_curve(*points), outfit.skin, 3.5), points)
        if Extra.WINGS in outfit.extras:
            for side in (-1, 1):
                joints = (back, Vector3(-20, side * 27, 12), Vector3(-20, side * 20, -12))
                points = [flat(self.chest + joint) for joint in joints]
                yield _Part(behind, _inked(_path(*points) + "Z", outfit.trim, 6), points)


def _painted(parts: list[_Part], scale: float, mirror: int) -> Iterator[Blit]:
    for pictured, run in groupby(parts, key=lambda part: bool(part.picture)):
        if pictured:
            yield from (_pictured(part, scale, mirror) for part in run)
        else:
            yield _stroked(list(run), scale)


def _pictured(part: _Part, scale: float, mirror: int) -> Blit:
    picture = images.picture(f"props/{part.picture}", (round(part.margin * scale),) * 2)
    upright = pygame.transform.flip(picture, False, mirror < 0)
    turned = pygame.transform.rotozoom(upright, -part.degrees, 1)
    return shapes.centred(turned, part.points[0] * scale)


def _stroked(parts: list[_Part], scale: float) -> Blit:
    xs = [p.x + edge for part in parts for p in part.points for edge in (-part.margin, part.margin)]
    ys = [p.y + edge for part in parts for p in part.points for edge in (-part.margin, part.margin)]
    left, top = round(min(xs) * scale), round(min(ys) * scale)
    box = Rect(left, top, round(max(xs) * scale) - left + 1, round(max(ys) * scale) - top + 1)
    return shapes.svg_in("".join(part.svg for part in parts), box, scale), Vector2(box.topleft)


def weapon_tip(outfit: Outfit, pose: Pose, heading: int) -> Vector2:
    """From the centre of the hex."""
    body = _Body(outfit, pose, heading)
    return body.weapon(body.in_sight(pose.hand, 1)).points[0]


@lru_cache(maxsize=96)
def _face(face: str, pixels: int, degrees: int) -> Surface:
    picture = images.picture(f"faces/{face}", (pixels, pixels))
    return pygame.transform.rotozoom(picture, degrees, 1) if degrees else picture


@lru_cache(maxsize=160)
def figure(outfit: Outfit, pose: Pose, heading: int, breadth: int) -> Blit:
    """The sprite, and its corner's offset from the centre of the hex. `heading` is 0 to 359."""
    body, scale = _Body(outfit, pose, heading), breadth / 100
    head = Vector3(pose.head)
    parts = sorted(body.parts(), key=lambda part: part.depth)
    split = body.depth(head) + _HEAD_DEPTH
    lean = round((pose.tilt + pose.nod) * body.mirror / 5) * 5
    layers = [
        *_painted([part for part in parts if part.depth < split], scale, body.mirror),
        shapes.centred(_face(outfit.face, round(_FACE * scale), lean), body.flat(head) * scale),
        *_painted([part for part in parts if part.depth >= split], scale, body.mirror),
    ]
    boxes = [Rect(corner, sprite.size) for sprite, corner in layers]
    whole = boxes[0].unionall(boxes)
    sprite = Surface(whole.size, SRCALPHA)
    sprite.fblits([(layer, corner - whole.topleft) for layer, corner in layers])
    return sprite, Vector2(whole.topleft)
