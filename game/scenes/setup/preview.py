"""A small picture of a map, with the fighters where they stand."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.tiled.loaded_map import LoadedMap
from game.view.map_picture import MapPicture
from game.widgets import Canvas, Composite, Panel, Widget, images, theme
from game.widgets.theme import Colour, colours, faded
from rules.board.hexes import Hex
from rules.engine.display import Snapshot

_TOKEN = 1.25  # times a hex's height, since a face drawn to scale is too small to make out
_LARGEST_TOKEN = 56
_PROP = 0.8


def side_colour(side: int) -> Colour:
    return colours.enemy if side else colours.ally


@dataclass(eq=False)
class MapPreview(Composite):
    site: LoadedMap
    snapshot: Snapshot | None = None

    def compose(self) -> Widget:
        return Panel(Canvas(self._draw), padding=8, fill=colours.night)

    def _draw(self, surface: Surface) -> None:
        if not (self.site.board.cells and min(surface.size)):
            return
        _, _, ground, scale, corner = _ground(self.site, surface.size)
        placed = ground.get_rect(center=surface.get_rect().center)
        surface.blit(ground, placed)
        if not self.snapshot:
            return
        layout = self.site.layout
        origin = placed.topleft - corner * scale
        across = min(layout.size) * scale

        def stamp(image: Surface, at: Hex) -> None:
            surface.blit(image, image.get_rect(center=Vector2(layout.centre(at)) * scale + origin))

        for at in self.snapshot.marked:
            corners = [Vector2(point) * scale + origin for point in layout.corners(at)]
            pygame.draw.polygon(surface, colours.gold, corners, theme.px(2))
        for thing in self.snapshot.things:
            stamp(images.picture(f"props/{thing.kind}", (round(across * _PROP),) * 2), thing.at)
        size = max(theme.px(12), min(round(across * _TOKEN), theme.px(_LARGEST_TOKEN)))
        for token in self.snapshot.tokens:
            if not (token.out or token.gone or token.hidden):
                disc = (faded(colours.night, 0.9), side_colour(token.side), theme.px(2))
                stamp(images.rounded((size, size), size // 2, *disc), token.at)
                stamp(images.picture(f"faces/{token.face}", (round(size * _PROP),) * 2), token.at)


class _Ground(NamedTuple):
    site: LoadedMap
    room: tuple[int, int]
    picture: Surface
    scale: float
    corner: Vector2
    """The point of the map at the picture's top left."""


_lately: deque[_Ground] = deque(maxlen=3)
"""Every press of a button rebuilds the screen, and a run shows three maps at once."""


def _ground(site: LoadedMap, room: tuple[int, int]) -> _Ground:
    if kept := next((one for one in _lately if one.site is site and one.room == room), None):
        return kept
    picture = MapPicture(site)
    area = picture.bounds.clip(picture.hex_bounds.inflate(site.layout.size))
    scale = min(room[0] / area.width, room[1] / area.height)
    _lately.append(_Ground(site, room, picture.render(scale, area), scale, Vector2(area.topleft)))
    return _lately[-1]
