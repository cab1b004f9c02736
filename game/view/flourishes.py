"""Draws what shows for a moment: dice, rising words, sparks and heralds."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import SRCALPHA, Surface, Vector2

from game.view import shapes
from game.view.beats import TUMBLE
from game.view.shapes import INK, Blit, centred
from game.view.stage import Floater, Flourish, Herald, Missile, Spark, Stage
from game.widgets import text, theme
from game.widgets.theme import Colour, colours, px
from rules.engine.events import Rolled

_FADE = 0.2  # seconds


def die_colour(roll: Rolled, index: int) -> Colour:
    return colours.gold if roll.damage_die and not index else colours.text


def flourish_blits(each: Flourish, stage: Stage) -> Iterator[Blit]:
    camera, share = stage.camera, each.age / each.seconds
    match each:
        case Floater():
            yield from _floater(each, stage)
        case Spark():
            burst = shapes.burst(round(camera.breadth * 1.5), int(share * 6), each.colour)
            yield centred(burst, camera.on_screen(each.at))
        case Missile():
            start, end = camera.on_screen(each.origin), camera.on_screen(each.to)
            for lag in range(4):
                dot = shapes.dot(round(camera.breadth * (0.2 - lag * 0.04)), colours.text)
                yield centred(dot, start.lerp(end, max(0, share - lag * 0.05)))
        case Herald():
            window = camera.window
            ribbon = _ribbon(each.text, each.colour, theme.scale, window.width)
            yield centred(_fading(ribbon, each), Vector2(window.centerx, window.top + px(44)))


def _fading(sprite: Surface, each: Flourish) -> Surface:
    left = each.seconds - each.age
    return sprite if left >= _FADE else shapes.dimmed(sprite, round(255 * left / _FADE))


def _floater(floater: Floater, stage: Stage) -> Iterator[Blit]:
    camera, roll = stage.camera, floater.roll
    pixels = px(14)
    rise = 0 if stage.calm else floater.age * px(12)
    above = camera.breadth * 0.62 + floater.height * pixels * 1.7 + rise
    point = camera.on_screen(floater.at) - (0, above)
    tag = shapes.tag(floater.text, pixels, floater.colour, floater.icon)
    side = px(26)
    step = side + px(3)
    dice = roll.dice if roll else ()
    box = tag.get_rect(width=tag.width + step * len(dice), center=point)
    if camera.window.inflate(camera.breadth, 3 * camera.breadth).collidepoint(point):
        box.clamp_ip(camera.window)
    tumbling = 0 if stage.calm or not roll else max(0, 1 - floater.age / TUMBLE)
    for index, face in enumerate(dice):
        assert roll
        spin = int(tumbling * 4 + 0.99)
        shown = (face + spin * (index + 2) - 1) % 6 + 1
        die = shapes.die(shown, side, die_colour(roll, index), 25 * (spin % 3))
        drop = tumbling**2 * side * (1 + index / 3)
        yield centred(
            _fading(die, floater), Vector2(box.x + step * (index + 0.5), box.centery - drop)
        )
    if not tumbling:
        yield _fading(tag, floater), Vector2(box.right - tag.width, box.y)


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
