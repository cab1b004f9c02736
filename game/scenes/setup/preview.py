"""A small picture of a map, with the fighters where they stand."""

from dataclasses import dataclass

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
        ground, scale, corner = _Ground.of(self.site, surface.size)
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


class _Ground:
    """The last map drawn is kept, since every press of a button rebuilds the screen."""

    _site: LoadedMap | None = None
    _room = (0, 0)
    _drawn: tuple[Surface, float, Vector2]

    @classmethod
    def of(cls, site: LoadedMap, room: tuple[int, int]) -> tuple[Surface, float, Vector2]:
        """The picture, its scale, and the point of the map at its top left."""
        if site is not cls._site or room != cls._room:
            picture = MapPicture(site)
            area = picture.bounds.clip(picture.hex_bounds.inflate(site.layout.size))
            scale = min(room[0] / area.width, room[1] / area.height)
            cls._drawn = picture.render(scale, area), scale, Vector2(area.topleft)
            cls._site, cls._room = site, room
        return cls._drawn
