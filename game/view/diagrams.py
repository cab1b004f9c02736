"""A small picture of the hexes that an ability covers."""

from math import sqrt

import pygame
from pygame import Surface, Vector2

from game.view import shapes
from game.widgets import images
from game.widgets.theme import colours
from rules.board.hexes import Hex, axial, hex_at
from rules.board.terrain import Board, Terrain
from rules.engine.abilities import Ability, Shape
from rules.engine.areas import area

_OWNER = hex_at(0, 0)
_ROWS = 2
"""How many are shown on each side of the owner's."""
_COLUMNS = range(-2, 11)
_GROUND = Board(
    {hex_at(q - r // 2, r): Terrain() for r in range(-_ROWS, _ROWS + 1) for q in _COLUMNS}
)
_HEXAGON = "M0-48 42-24V24L0 48-42 24V-24Z"
_ROW_HEIGHT = sqrt(3) / 2


def covered(ability: Ability) -> tuple[Hex, ...]:
    """When it is aimed to the right, as far as it goes."""
    return area(_GROUND, ability, _OWNER, hex_at(ability.reach, 0))


def worth_drawing(ability: Ability) -> bool:
    return ability.shape is not Shape.SINGLE or ability.reach > 1


def draw_ability(ability: Ability, face: str, surface: Surface) -> None:
    side = min(surface.width / (len(_COLUMNS) + 1), surface.height / (2 * _ROWS + 1))
    origin = Vector2(side * (0.6 - _COLUMNS.start), surface.height / 2)
    lit = colours.enemy if ability.hostile else colours.good
    plain, marked = (
        shapes.from_svg(f'<path d="{_HEXAGON}" {shapes.fill(colour)}/>', side * 1.1)
        for colour in (colours.raised, lit)
    )
    caught = covered(ability)
    for at in _GROUND.cells:
        q, r = axial(at)
        centre = origin + Vector2(q + r / 2, r * _ROW_HEIGHT) * side
        surface.blit(*shapes.centred(marked if at in caught and at != _OWNER else plain, centre))
    owner = images.picture(f"faces/{face}", pygame.Rect(0, 0, side * 1.3, side * 1.3).size)
    surface.blit(*shapes.centred(owner, origin))
