"""The map under lantern light, drawn once and then only copied."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.view.camera import Camera
from game.view.map_picture import MapPicture
from game.view.repaint import margins_around
from game.widgets.theme import colours

# Multipliers of the tiles' own colours.
_MOONLIGHT = np.array((0.74, 0.76, 0.90))
_LANTERN = np.array((1.00, 0.60, 0.08))
_BRIGHTEST = 2
_LAMP_RADIUS = 1.5  # hexes
_LIGHT_SAMPLE_SPACING = 24  # pixels between samples of the light
_ZOOM_SETTLE_SECONDS = 0.15  # after a zoom, until the map is drawn sharp again
_PAN_MARGIN = 1200  # pixels drawn beyond the screen, for panning into


class Ground:
    def __init__(self, picture: MapPicture) -> None:
        self.picture = picture
        self._surface: Surface | None = None
        self._scale = 0.0
        self._area = Rect()  # what the surface shows, in pixels at its scale
        self._blurred_for = 0.0

    @property
    def blurred(self) -> bool:
        return self._blurred_for > 0

    def zooming(self) -> None:
        """Stretch the old picture for a moment: rendering at each step of a zoom is too slow."""
        self._blurred_for = _ZOOM_SETTLE_SECONDS

    def update(self, dt: float) -> None:
        self._blurred_for = max(0, self._blurred_for - dt)

    def prepare(self, area: Rect, camera: Camera) -> object:
        """Render what `area` needs. Returns a key that changes whenever the ground's look does."""
        if not self._to_stretch(camera):
            whole = self._whole(camera)
            wanted = area.move(-camera.origin).clip(whole)
            if wanted and (camera.scale != self._scale or not self._area.contains(wanted)):
                self._render(
                    camera.scale, wanted.inflate(2 * _PAN_MARGIN, 2 * _PAN_MARGIN).clip(whole)
                )
        return camera.scale, self.blurred, self._area

    def _to_stretch(self, camera: Camera) -> Surface | None:
        """The picture at the old scale, while it stands in for one at the new."""
        return self._surface if self.blurred and camera.scale != self._scale else None

    def _whole(self, camera: Camera) -> Rect:
        bounds = self.picture.bounds
        return Rect(Vector2(bounds.topleft) * camera.scale, Vector2(bounds.size) * camera.scale)

    def draw(self, surface: Surface, camera: Camera) -> None:
        clip, origin = surface.get_clip(), camera.origin
        if old := self._to_stretch(camera):
            self._draw_stretched(surface, old, camera)
            return
        wanted = clip.move(-origin).clip(self._whole(camera))
        shown = wanted.move(origin)
        if self._surface and wanted:
            surface.blit(self._surface, shown, wanted.move(-self._area.x, -self._area.y))
        night = _night_strip(surface.width, colours.night)  # copying is quicker than filling
        for margin in margins_around(shown, clip):
            for y in range(margin.top, margin.bottom, night.height):
                surface.blit(night, (margin.x, y), (0, 0, margin.width, margin.bottom - y))

    def _draw_stretched(self, surface: Surface, old: Surface, camera: Camera) -> None:
        ratio, clip = camera.scale / self._scale, surface.get_clip()
        corner = camera.origin + Vector2(self._area.topleft) * ratio
        part = Rect((clip.topleft - corner) / ratio, Vector2(clip.size) / ratio)
        surface.fill(colours.night)
        if part := part.inflate(2, 2).clip(old.get_rect()):
            stretched = pygame.transform.scale_by(old.subsurface(part), ratio)
            surface.blit(stretched, corner + Vector2(part.topleft) * ratio)

    def _render(self, scale: float, area: Rect) -> None:
        self._surface = None  # so that two large pictures are never held at once
        part = FRect(Vector2(area.topleft) / scale, Vector2(area.size) / scale)
        tiles = self.picture.render(scale, part)
        # Blending can only darken, so the light is applied at half strength and then doubled.
        light = pygame.transform.smoothscale(self._light(part, area.size), tiles.size)
        tiles.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        light.blit(tiles, (0, 0))
        tiles.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        light.fill(colours.night)
        light.blit(tiles, (0, 0))
        self._surface, self._scale, self._area = light, scale, area

    def _light(self, part: FRect, size: tuple[int, int]) -> Surface:
        layout, bounds = self.picture.layout, self.picture.bounds
        breadth = min(layout.size)
        x = np.linspace(part.left, part.right, size[0] // _LIGHT_SAMPLE_SPACING + 2)[:, None]
        y = np.linspace(part.top, part.bottom, size[1] // _LIGHT_SAMPLE_SPACING + 2)[None, :]
        glow = np.zeros((x.size, y.size))
        for lamp_x, lamp_y in map(layout.centre, self.picture.lights):
            distance_squared = (x - lamp_x) ** 2 + (y - lamp_y - breadth / 3) ** 2
            glow += 1 / (1 + distance_squared / (_LAMP_RADIUS * breadth) ** 2) ** 2
        light = _MOONLIGHT + np.tanh(glow)[..., None] * _LANTERN
        if not self.picture.lights:
            light = np.ones_like(light)
        from_edge = np.minimum(
            np.minimum(x - bounds.left, bounds.right - x),
            np.minimum(y - bounds.top, bounds.bottom - y),
        )
        light *= np.clip(0.45 + 0.55 * from_edge / breadth, 0, 1)[..., None]
        values = np.clip(light * 255 / _BRIGHTEST, 0, 255).astype(np.uint8)
        samples = Surface(values.shape[:2], depth=32)
        pygame.surfarray.blit_array(samples, values)
        return samples


@lru_cache(maxsize=1)
def _night_strip(width: int, colour: str) -> Surface:
    strip = Surface((width, 64))
    strip.fill(colour)
    return strip
