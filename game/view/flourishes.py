"""Draws what shows for a moment: dice, rising words, sparks and announcements."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pygame import SRCALPHA, Surface, Vector2

from game.view import shapes, wording
from game.view.beats import TUMBLE
from game.view.shapes import INK, Blit, centred
from game.view.stage import Announcement, DiceTray, FloatingText, Flourish, Missile, Spark, Stage
from game.view.tokens import side_colour
from game.widgets import images, text, theme
from game.widgets.theme import Colour, colours, px
from rules.engine.events import Rolled

_MAX_DICE = 16  # the log has room for the rest
_FADE = 0.2  # seconds


def die_colour(roll: Rolled, index: int) -> Colour:
    return colours.gold if roll.damage_die and not index else colours.text


def flourish_blits(each: Flourish, stage: Stage) -> Iterator[Blit]:
    camera, share = stage.camera, each.age / each.seconds
    match each:
        case FloatingText():
            yield from _floating_text(each, stage)
        case DiceTray():
            yield from _dice(each, stage)
        case Spark():
            burst = shapes.burst(round(camera.breadth * 1.5), int(share * 6), each.colour)
            yield centred(burst, camera.on_screen(each.at))
        case Missile():
            start, end = camera.on_screen(each.origin), camera.on_screen(each.to)
            for lag in range(4):
                dot = shapes.dot(round(camera.breadth * (0.2 - lag * 0.04)), colours.text)
                yield centred(dot, start.lerp(end, max(0, share - lag * 0.05)))
        case Announcement():
            window = camera.window
            ribbon = _ribbon(each.text, each.colour, theme.scale, window.width)
            yield centred(_fading(ribbon, each), Vector2(window.centerx, window.top + px(44)))


def _fading(sprite: Surface, each: Flourish) -> Surface:
    left = each.seconds - each.age
    return sprite if left >= _FADE else shapes.dimmed(sprite, round(255 * left / _FADE))


def _floating_text(floating: FloatingText, stage: Stage) -> Iterator[Blit]:
    camera, pixels = stage.camera, px(14)
    rise = 0 if stage.reduced_motion else floating.age * px(14)
    above = camera.breadth * 0.66 + floating.height * pixels * 1.7 + rise
    tag = shapes.tag(floating.text, pixels, floating.colour, floating.icon)
    box = tag.get_rect(center=camera.on_screen(floating.at) - (0, above))
    if camera.window.inflate(camera.breadth, 3 * camera.breadth).collidepoint(box.center):
        box.clamp_ip(camera.window)
    yield _fading(tag, floating), Vector2(box.topleft)


def _dice(dice: DiceTray, stage: Stage) -> Iterator[Blit]:
    roll, window, side = dice.roll, stage.camera.window, px(28)
    token = stage.tokens[roll.who]
    tumbling = 0 if stage.reduced_motion else max(0, 1 - dice.age / TUMBLE)
    colour = side_colour(token.side != stage.home)
    tray = _tray(roll, token.face, colour, not tumbling, theme.scale)
    corner = Vector2(
        window.centerx - tray.width // 2, window.bottom - px(56) - dice.height * px(41)
    )
    yield _fading(tray, dice), corner
    spin = ceil(tumbling * 4)
    for index, face in enumerate(roll.dice[:_MAX_DICE]):
        shown = (face + spin * (index + 2) - 1) % 6 + 1
        die = shapes.die(shown, side, die_colour(roll, index), 25 * (spin % 3))
        drop = tumbling**2 * side * (1.5 + index / 2)
        yield _fading(die, dice), corner + Vector2(px(44 + 31 * index), px(5) - drop)


@lru_cache(maxsize=8)
def _tray(roll: Rolled, face: str, colour: Colour, landed: bool, scale: float) -> Surface:
    dice = len(roll.dice[:_MAX_DICE])
    tray = images.rounded((px(257 + 31 * max(3, dice)), px(38)), px(8), INK, colour, px(1)).copy()
    tray.blit(images.picture(f"faces/{face}", (px(30), px(30))), (px(7), px(4)))
    left = px(50 + 31 * dice)
    verdict = wording.verdict(roll) if landed else ""
    for words, style, ink, y in (
        (roll.name, theme.SMALL, colours.text, 11),
        (verdict, theme.SMALL_STRONG, colours.good if roll.success else colours.bad, 27),
    ):
        font = text.font(style)
        line = text.render(font, text.shorten(font, words, tray.width - left - px(6)), ink)
        tray.blit(line, (left, px(y) - text.middle(font)))
    return tray


@lru_cache(maxsize=4)
def _ribbon(words: str, colour: Colour, scale: float, room: int) -> Surface:
    face = text.font(theme.TITLE if len(words) < 32 else theme.HEADING)
    line = text.render(face, text.shorten(face, words, room - px(96)), colours.text)
    ribbon = Surface((line.width + px(80), px(52)), SRCALPHA)
    ribbon.fill(INK + "e6")
    for y in (0, ribbon.height - px(2)):
        ribbon.fill(colour, (0, y, ribbon.width, px(2)))
    ribbon.blit(line, (px(40), ribbon.height // 2 - text.middle(face)))
    return ribbon
