"""Draws what shows for a moment: effects, numbers, a caption, dice and announcements."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import ceil

from pygame import SRCALPHA, Rect, Surface, Vector2

from game.view import effects, shapes, wording
from game.view.figures import rooms_of
from game.view.marks import Zone, zone_blits
from game.view.shapes import INK, Blit, centred
from game.view.stage import Announcement, Caption, DiceTray, Effect, Flourish, Number, Stage, Wash
from game.view.tokens import side_colour
from game.widgets import images, text, theme
from game.widgets.theme import Colour, colours, px
from rules.engine.events import Rolled

_MAX_DICE = 16  # the log has room for the rest
_FADE = 0.2  # seconds
_TUMBLE = 0.2  # seconds until dice land
_TILTS = (0, 25, 50)  # degrees, of a die as it tumbles
_DIE, _CAPTION = 28, 13  # sizes
_FACE = "face:"
_AROUND = sorted(  # where a caption may go, in hexes from its subject, nearest first
    (Vector2(x / 2, y / 4) for x in range(-9, 10) for y in range(-14, 15)),
    key=lambda offset: offset.length() + (offset.y > 0) * 0.3,
)


def die_colour(roll: Rolled, index: int) -> Colour:
    return colours.gold if roll.damage_die and not index else colours.text


def paint_ahead(faces: Iterable[str]) -> Iterator[Surface]:
    """Fills the caches, a picture at a time, with what the dice tray and the captions show."""
    for face in faces:
        yield _tray_face(face)
        yield _tag("", px(_CAPTION), colours.text, face)
    for pips, colour, tilt in product(range(1, 7), (colours.gold, colours.text), _TILTS):
        yield shapes.die(pips, px(_DIE), colour, tilt)


def effect_blits(stage: Stage, *, under: bool) -> Iterator[Blit]:
    """The effects beneath the fighters, or those above them."""
    camera = stage.camera
    for each in stage.flourishes:
        share = each.age / each.seconds
        if isinstance(each, Wash) and under:
            zone = Zone(each.hexes, each.colour, 0.5 if share < 0.7 else 0.25, 4)
            for tile, corner in zone_blits(zone, camera.layout, camera.scale):
                yield tile, corner + camera.origin
        elif isinstance(each, Effect) and each.under == under:
            point = camera.to_screen(each.place.lerp(each.to or each.place, share))
            breadth = round(camera.breadth * each.size)
            step = int(share * effects.STEPS)
            if each.kind.startswith(_FACE):
                yield centred(_looming(each.kind.removeprefix(_FACE), step, breadth), point)
                continue
            degrees = round(each.degrees / 10) * 10 % 360
            sprite, corner = effects.sprite(each.kind, step, degrees, each.colour, breadth)
            yield sprite, corner + point


@lru_cache(maxsize=effects.STEPS)
def _looming(face: str, step: int, breadth: int) -> Surface:
    """A face that swells and fades."""
    share = step / effects.STEPS
    picture = images.picture(f"faces/{face}", (round(breadth * (0.5 + 0.7 * share)),) * 2)
    return shapes.dimmed(picture, round(230 * (1 - share**2)))


def word_blits(stage: Stage, shown: list[Flourish], keep_clear: Iterable[Rect]) -> Iterator[Blit]:
    """Numbers, and all that is written. Words keep clear of the tokens and of each other."""
    if not shown:
        return
    camera = stage.camera
    taken = rooms_of(filter(stage.visible, stage.tokens.values()), camera) + list(keep_clear)
    for each in shown:
        if isinstance(each, Number):
            yield _number(each, stage)
    for each in shown:
        if isinstance(each, Announcement):
            yield _announcement(each, stage, taken)
        elif isinstance(each, DiceTray):
            yield from _dice(each, stage, taken)
    for each in shown:
        if isinstance(each, Caption):
            yield from _caption(each, stage, taken)


def _fading(sprite: Surface, each: Flourish) -> Surface:
    left = each.seconds - each.age
    return sprite if left >= _FADE else _dimmed(sprite, ceil(4 * left / _FADE))


@lru_cache(maxsize=12)
def _dimmed(sprite: Surface, fifths: int) -> Surface:
    return shapes.dimmed(sprite, 51 * fifths)


def _at_an_edge(each: Flourish, boxes: list[Rect], taken: list[Rect]) -> Vector2:
    """The corner of the first of `boxes` that covers least. It stays put while it is clear."""
    box = boxes[0].move_to(topleft=each.spot) if each.spot else None
    if not box or box.collidelist(taken) >= 0:
        choices = [box, *boxes] if box else boxes
        box = min(choices, key=lambda one: sum(r.w * r.h for r in map(one.clip, taken)))
    each.spot = Vector2(box.topleft)
    taken += [box] * 4  # words over words are worse than words over a token's edge
    return each.spot


def _number(number: Number, stage: Stage) -> Blit:
    camera = stage.camera
    rise = 1 if stage.reduced_motion else 1 - (1 - min(1, number.age / 0.35)) ** 3
    words = f"{number.amount:+}".replace("-", "−")
    sprite = shapes.outlined(words, round(camera.breadth * 0.34), number.colour)
    point = camera.to_screen(stage.puppets[number.who].place)
    return centred(_fading(sprite, number), point - (0, camera.breadth * (0.4 + 0.26 * rise)))


def _caption(caption: Caption, stage: Stage, taken: list[Rect]) -> Iterator[Blit]:
    """Where there is no room for it near its subject, it is left to the log."""
    camera = stage.camera
    tag = _tag(caption.text, px(_CAPTION), caption.colour, caption.face)
    subject = camera.on_screen(caption.at)
    numbers = [
        camera.rect_of(stage.tokens[each.who].at).move(0, -camera.breadth * 0.4)
        for each in stage.flourishes
        if isinstance(each, Number)
    ]
    obstacles = taken + numbers
    for offset in (caption.spot, *_AROUND) if caption.spot else _AROUND:
        box = tag.get_rect(center=subject + offset * camera.breadth)
        if camera.window.contains(box) and box.collidelist(obstacles) < 0:
            caption.spot = offset
            yield _fading(tag, caption), Vector2(box.topleft)
            return


@lru_cache(maxsize=16)
def _tag(words: str, pixels: int, colour: Colour, face: str) -> Surface:
    """With the face of whoever it is about, since in a crowd it may have to stand well off."""
    tag = shapes.tag(words, pixels, colour)
    if not face:
        return tag
    sprite = Surface((tag.width + tag.height, tag.height), SRCALPHA)
    sprite.blit(tag, (tag.height, 0))
    sprite.blit(images.picture(f"faces/{face}", (tag.height,) * 2))
    return sprite


def _dice(dice: DiceTray, stage: Stage, taken: list[Rect]) -> Iterator[Blit]:
    roll, window, side = dice.roll, stage.camera.window.inflate(-px(16), -px(16)), px(_DIE)
    token = stage.tokens[roll.who]
    tumbling = 0 if stage.reduced_motion else max(0, 1 - dice.age / _TUMBLE)
    colour = side_colour(token.side != stage.home)
    tray = _tray(roll, token.face, colour, not tumbling, theme.scale)
    foot, row = window.bottom - px(12), px(41)
    boxes = [
        tray.get_rect(left=left, bottom=bottom)
        for bottoms in ((foot, foot - row), (window.top + row, window.top + 2 * row))
        for left in (window.centerx - tray.width // 2, window.left, window.right - tray.width)
        for bottom in bottoms
    ]
    corner = _at_an_edge(dice, boxes, taken)
    yield _fading(tray, dice), corner
    spin = ceil(tumbling * 4)
    for index, face in enumerate(roll.dice[:_MAX_DICE]):
        shown = (face + spin * (index + 2) - 1) % 6 + 1
        die = shapes.die(shown, side, die_colour(roll, index), _TILTS[spin % 3])
        drop = round(tumbling**2 * side * (0.6 + index / 5))
        yield _fading(die, dice), corner + Vector2(px(44 + 31 * index), px(5) - drop)


def _tray_face(face: str) -> Surface:
    return images.picture(f"faces/{face}", (px(30), px(30)))


@lru_cache(maxsize=8)
def _tray(roll: Rolled, face: str, colour: Colour, landed: bool, scale: float) -> Surface:
    dice = len(roll.dice[:_MAX_DICE])
    tray = images.rounded((px(257 + 31 * max(3, dice)), px(38)), px(8), INK, colour, px(1)).copy()
    tray.blit(_tray_face(face), (px(7), px(4)))
    left = px(50 + 31 * dice)
    verdict = wording.verdict(roll) if landed else ""
    verdict_ink = colours.good if roll.success else colours.bad
    if roll.kind == "damage":  # it is neither made nor failed
        verdict_ink = colours.text
    for words, style, ink, y in (
        (roll.name, theme.SMALL, colours.text, 11),
        (verdict, theme.SMALL_STRONG, verdict_ink, 27),
    ):
        font = text.font(style)
        line = text.render(font, text.shorten(font, words, tray.width - left - px(6)), ink)
        tray.blit(line, (left, px(y) - text.middle(font)))
    return tray


def _announcement(each: Announcement, stage: Stage, taken: list[Rect]) -> Blit:
    window = stage.camera.window.inflate(-px(16), -px(24))
    ribbon = _ribbon(each.text, each.reason, each.face, each.colour, theme.scale, window.width)
    edges = ("midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright")
    boxes = [ribbon.get_rect(**{edge: getattr(window, edge)}) for edge in edges]
    sliding = 0 if stage.reduced_motion else max(0, 1 - each.age / 0.15) ** 2
    return _fading(ribbon, each), _at_an_edge(each, boxes, taken) - (round(px(60) * sliding), 0)


@lru_cache(maxsize=4)
def _ribbon(words: str, reason: str, face: str, colour: Colour, scale: float, room: int) -> Surface:
    left, height = px(104 if face else 40), px(72 if face else 52)
    lines = [(text.font(theme.TITLE if len(words) < 32 else theme.HEADING), words, colours.text)]
    lines += [(text.font(theme.SMALL), reason, colours.muted)] if reason else []
    drawn = [
        text.render(font, text.shorten(font, line, room - left - px(40)), ink)
        for font, line, ink in lines
    ]
    width, slant = max(line.width for line in drawn) + left + px(40), px(14)
    band = f"M{slant} 2H{width - 2}L{width - slant} {height - 2}H2Z"
    svg = f'<path d="{band}" {shapes.fill(INK + "ee")} {shapes.stroke(colour, px(2))}/>'
    if face:
        panel = f"M{slant} 2H{left - px(8)}L{left - px(8) - slant} {height - 2}H2Z"
        svg += f'<path d="{panel}" {shapes.fill(colour)}/>'
    ribbon = shapes.svg_in(svg, Rect(0, 0, width, height), 1)
    if face:
        ribbon.blit(images.picture(f"faces/{face}", (px(64), px(64))), (px(16), px(4)))
    middles = (height * 0.38, height * 0.74) if reason else (height / 2,)
    for line, (font, _, _), middle in zip(drawn, lines, middles, strict=True):
        ribbon.blit(line, (left, round(middle) - text.middle(font)))
    return ribbon
