"""The light on the board once a fight is over. Each function paints over a picture of it."""

from random import Random

import pygame
from pygame import SRCALPHA, Surface, Vector2

_RAYS = 28


def dawn(picture: Surface) -> None:
    """For a victory: warm rays from behind the result, and sparks rising."""
    picture.fill((170, 140, 125), special_flags=pygame.BLEND_RGB_MULT)
    light = Surface(picture.size, SRCALPHA)
    centre, far = Vector2(picture.get_rect().center), Vector2(picture.width, 0)
    for ray in range(0, _RAYS, 2):
        edges = [centre + far.rotate(360 * (ray + part) / _RAYS + 4) for part in (0, 1)]
        pygame.draw.polygon(light, (255, 200, 110, 44), [centre, *edges])
    chance = Random(1)
    for _ in range(110):
        at = chance.random() * picture.width, chance.random() * picture.height
        size = chance.uniform(1, 3.5) * picture.height / 720
        pygame.draw.circle(light, (255, 226, 150, chance.randint(110, 230)), at, size)
    picture.blit(light)


def rain(picture: Surface) -> None:
    """For a defeat: the colour drains away, and it rains."""
    picture.blit(pygame.transform.grayscale(picture))
    picture.fill((95, 108, 150), special_flags=pygame.BLEND_RGB_MULT)
    drops, chance = Surface(picture.size, SRCALPHA), Random(1)
    for _ in range(420):
        top = Vector2(chance.random() * picture.width, chance.uniform(-0.1, 1) * picture.height)
        fall = Vector2(-0.25, 1) * chance.uniform(0.03, 0.08) * picture.height
        pygame.draw.line(drops, (170, 190, 235, chance.randint(25, 80)), top, top + fall)
    picture.blit(drops)


def dusk(picture: Surface) -> None:
    """For a draw."""
    picture.fill((110, 105, 130), special_flags=pygame.BLEND_RGB_MULT)
