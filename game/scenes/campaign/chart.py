"""A campaign's map, with its pins, tints and routes."""

from collections.abc import Sequence
from itertools import groupby
from math import prod

import pygame
from pygame import Surface, Vector2

from game.tiled.loaded_map import LoadedMap
from game.view import shapes
from game.view.map_picture import MapPicture
from game.widgets import images, theme
from game.widgets.theme import Colour, colours, faded
from rules.board.hexes import Hex
from rules.campaign.view import Chart, Ink, Offer, Pin

_TILES_A_SECOND = 9
_PIN_SPREAD = 0.27  # how far from its middle the pins that share a tile stand, in tiles
_BESIDE = (
    ("midtop", "midbottom"),
    ("midbottom", "midtop"),
    ("midleft", "midright"),
    ("midright", "midleft"),
)
"""Where a name may go, best first: a point of its own, and the point of its pin that it meets."""


def _colour(ink: Ink) -> Colour:
    inks = {
        Ink.ALLY: colours.ally,
        Ink.ENEMY: colours.enemy,
        Ink.GOAL: colours.gold,
        Ink.OMEN: colours.stun,
        Ink.PRIZE: colours.good,
    }
    return inks.get(ink, colours.text)


class ChartView:
    def __init__(self, site: LoadedMap) -> None:
        self.site, self.picture = site, MapPicture(site)
        self.scale, self.origin = 1.0, Vector2()
        self._ground: Surface | None = None
        self._marked: tuple[Chart, Surface] | None = None
        self._walk: tuple[Hex, ...] = ()
        self._walked = 0.0

    @property
    def walking(self) -> bool:
        return self._walked < len(self._walk) - 1

    def walk(self, path: tuple[Hex, ...]) -> None:
        """Animates the allies who stand at the end of `path` walking along it."""
        self._walk, self._walked = path, 0.0

    def update(self, dt: float) -> None:
        self._walked += dt * _TILES_A_SECOND

    def centre(self, at: Hex) -> Vector2:
        return Vector2(self.site.layout.centre(at)) * self.scale + self.origin

    def hex_under(self, point: Vector2) -> Hex | None:
        at = self.site.layout.hex_under(*((point - self.origin) / self.scale))
        return at if at in self.site.board.cells else None

    def toward(self, at: Hex, step: tuple[int, int]) -> Hex:
        """The next tile in the direction of an arrow key."""
        column, row = self.site.layout.cell_of(at)
        to = self.site.layout.hex_of(column + step[0], row + step[1])
        return to if to in self.site.board.cells else at

    def _corners(self, at: Hex) -> list[Vector2]:
        return [Vector2(one) * self.scale + self.origin for one in self.site.layout.corners(at)]

    @property
    def _tile_size(self) -> float:
        return min(self.site.layout.size) * self.scale

    def draw(self, chart: Chart, cursor: Hex | None, offer: Offer | None, surface: Surface) -> None:
        if not min(surface.size):
            return
        surface.blit(self._base(chart, surface.size))
        if offer and offer.at is not None:
            self._route(surface, offer.path, colours.gold)
            cursor = offer.at
        elif offer:
            cursor = next((pin.at for pin in chart.pins if pin.offer == offer.key), cursor)
        if cursor is not None:
            pygame.draw.polygon(surface, colours.text, self._corners(cursor), theme.px(2))
        for at, here in groupby(sorted(chart.pins, key=lambda pin: pin.at), lambda pin: pin.at):
            pins = list(here)
            for labelled in (True, False):
                alike = [pin for pin in pins if pin.labelled is labelled]
                for pin in alike:
                    self._pin(surface, pin, self._spot(at, pin, alike), len(alike) > 1)
        self._names(surface, chart.pins)

    def _base(self, chart: Chart, size: tuple[int, int]) -> Surface:
        if not self._ground or self._ground.size != size:
            area = self.picture.hex_bounds
            self.scale = min(size[0] / area.width, size[1] / area.height)
            drawn = self.picture.render(self.scale, area)
            self._ground, self._marked = Surface(size, pygame.SRCALPHA), None
            placed = self._ground.blit(drawn, drawn.get_rect(center=self._ground.get_rect().center))
            self.origin = placed.topleft - Vector2(area.topleft) * self.scale
        if not self._marked or self._marked[0] is not chart:
            self._marked = chart, self._mark(chart, self._ground.copy())
        return self._marked[1]

    def _mark(self, chart: Chart, base: Surface) -> Surface:
        tints, tile_size = Surface(base.size, pygame.SRCALPHA), self._tile_size
        for at, tile in chart.tiles.items():
            if tile.ink:
                dark = tile.ink is Ink.OMEN
                shade = faded(colours.night, 0.6) if dark else faded(_colour(tile.ink), 0.3)
                pygame.draw.polygon(tints, shade, self._corners(at))
                pygame.draw.aalines(tints, _colour(tile.ink), True, self._corners(at))
        base.blit(tints)
        for trail in chart.trails:
            self._route(base, trail, colours.ally, 0.09)
        for at, tile in chart.tiles.items():
            if tile.art:
                icon = images.picture(tile.art, (round(tile_size * 0.7),) * 2)
                icon = shapes.dimmed(icon, 210)
                base.blit(icon, icon.get_rect(center=self.centre(at) - (0, tile_size * 0.12)))
            if tile.figure:
                figure = shapes.tag(tile.figure, max(8, round(tile_size * 0.24)), colours.muted)
                base.blit(
                    figure, figure.get_rect(center=self.centre(at) + Vector2(0, tile_size * 0.24))
                )
        return base

    def _route(
        self, surface: Surface, path: tuple[Hex, ...], colour: Colour, size: float = 0.2
    ) -> None:
        points = [self.centre(at) for at in path]
        if len(points) > 1:
            pygame.draw.lines(
                surface, colour, False, points, max(1, round(self._tile_size * size / 3))
            )
        dot = shapes.dot(max(3, round(self._tile_size * size)), colour)
        for point in points:
            surface.blit(dot, dot.get_rect(center=point))

    def _spot(self, at: Hex, pin: Pin, tokens: list[Pin]) -> Vector2:
        spot = self.centre(at)
        if self.walking and at == self._walk[-1] and pin.ink is Ink.ALLY and not pin.labelled:
            step, share = divmod(self._walked, 1)
            spot = self.centre(self._walk[int(step)]).lerp(
                self.centre(self._walk[int(step) + 1]), share
            )
        place = next(place for place, one in enumerate(tokens) if one is pin)
        apart = _PIN_SPREAD * self._tile_size * (len(tokens) > 1)
        return spot + Vector2(0, -apart).rotate(360 * place / len(tokens))

    def _pin(self, surface: Surface, pin: Pin, spot: Vector2, small: bool) -> None:
        size, colour = max(8, round(self._tile_size * (0.62 if small else 0.84))), _colour(pin.ink)
        disc = images.rounded((size, size), size // 2, colours.night, colour, theme.px(2))
        art = images.picture(pin.art, (round(size * 0.72),) * 2, colour if pin.labelled else None)
        for image in (disc, art):
            surface.blit(image, image.get_rect(center=spot))
        if pin.number is not None and not small:
            badge = shapes.tag(
                str(pin.number), max(8, round(self._tile_size * 0.24)), colours.blunt
            )
            surface.blit(badge, badge.get_rect(center=spot + Vector2(size, size) * 0.36))

    def _names(self, surface: Surface, pins: Sequence[Pin]) -> None:
        """Each name touches its own pin, on whichever side it hides the least."""
        disc = pygame.Rect(0, 0, self._tile_size * 0.9, self._tile_size * 0.9)
        placed = [disc.move_to(center=self.centre(pin.at)) for pin in pins]
        for pin, own in zip(pins, placed[:], strict=True):
            if not (pin.labelled or pin.note):
                continue
            name = shapes.tag(pin.note or pin.name, theme.px(12), _colour(pin.ink))
            sides = (name.get_rect(**{mine: getattr(own, its)}) for mine, its in _BESIDE)
            rect = min(
                (one.clamp(surface.get_rect()) for one in sides),
                key=lambda one: sum(prod(one.clip(other).size) for other in placed),
            )
            placed.append(surface.blit(name, rect))
