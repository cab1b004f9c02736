"""What the camera does not show: markers at the edge for fighters, and a chart of a large map."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2
from pygame.math import clamp

from game.view import shapes
from game.view.camera import Camera
from game.view.figures import rooms_of
from game.view.shapes import INK, Blit, centred, fill, stroke
from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import images
from game.widgets.theme import Colour, colours, px
from rules.board.terrain import Board

_MARKER = 44  # interface units across
_CHART = 132
_ABOVE_TOOLS = 22
_SLIDES = (0, 1, -1, 2, -2, 3, -3)  # marker widths along the edge, to find a clear place
_LARGE = 0.45  # a map gets a chart when less than this share of it is in view
_FLOOR, _WALL, _WATER = "#5d5878", "#211f33", "#23507c"


class Overview:
    def __init__(self, board: Board, stage: Stage) -> None:
        self.board, self.stage, self.camera = board, stage, stage.camera
        self.shown = True
        self._targets: list[tuple[Rect, Vector2]] = []

    def place_under(self, point: tuple[int, int]) -> Vector2 | None:
        """The part of the map, in map pixels, that a click on the chart or a marker asks for."""
        if (chart := self.chart_area()) and chart.collidepoint(point):
            field = self.camera.field
            return (Vector2(point) - chart.topleft) * field.w / chart.w + field.topleft
        return next((place for box, place in self._targets if box.collidepoint(point)), None)

    def chart_area(self) -> Rect | None:
        camera, field = self.camera, self.camera.field
        seen = Vector2(camera.window.size) / camera.scale
        if not self.shown or min(1, seen.x / field.w) * min(1, seen.y / field.h) >= _LARGE:
            return None
        size = Vector2(field.size) * px(_CHART) / max(field.size)
        corner = camera.window.right - px(8), camera.window.bottom - px(_ABOVE_TOOLS)
        return Rect(0, 0, max(2, size.x), max(2, size.y)).move_to(bottomright=corner)

    def blits(self) -> Iterator[Blit]:
        if not self.shown:
            return
        yield from self._markers()
        if area := self.chart_area():
            yield from self._chart(area)

    def _markers(self) -> Iterator[Blit]:
        """A face for each fighter out of view. Those that would overlap share one, with a count."""
        stage, camera, size = self.stage, self.camera, 2 * px(_MARKER / 2)
        window, chart = camera.window, self.chart_area()
        inner = window.inflate(-size, -size)
        groups: list[tuple[Vector2, list[int]]] = []
        in_view, origin = window.inflate(size, size), camera.origin
        for token in stage.tokens.values():
            point = stage.place(token.at) * camera.scale + origin
            if token.out or not stage.visible(token) or in_view.collidepoint(point):
                continue
            x, y = clamp(point.x, inner.left, inner.right), clamp(point.y, inner.top, inner.bottom)
            if chart and chart.inflate(size, size).collidepoint(x, y):
                x = chart.left - size // 2
            near = (
                ids
                for at, ids in groups
                if at.distance_to((x, y)) < size * 1.5 and stage.tokens[ids[0]].side == token.side
            )
            if (ids := next(near, None)) is not None:
                ids.append(token.id)
            else:
                groups.append((Vector2(x, y), [token.id]))
        self._targets = []
        taken = rooms_of(filter(stage.visible, stage.tokens.values()), camera) if groups else []
        taken += filter(None, [chart])
        for wanted, ids in groups:
            token = stage.tokens[ids[0]]
            along = Vector2(size, 0) if wanted.y in (inner.top, inner.bottom) else Vector2(0, size)
            boxes = [Rect(0, 0, size, size).move_to(center=wanted + along * n) for n in _SLIDES]
            clear = (one for one in boxes if window.contains(one) and one.collidelist(taken) < 0)
            taken.append(next(clear, boxes[0]))
            at = Vector2(taken[-1].center)
            way = round((camera.on_screen(token.at) - at).as_polar()[1] / 45) * 45
            marker = _marker(token.face, len(ids), side_colour(token.side != stage.home), way, size)
            self._targets.append((marker.get_rect(center=at), stage.place(token.at)))
            yield centred(marker, at)

    def _chart(self, area: Rect) -> Iterator[Blit]:
        stage, camera, field = self.stage, self.camera, self.camera.field
        scale = area.w / field.w

        def on_chart(place: Vector2) -> Vector2:
            return (place - field.topleft) * scale + area.topleft

        yield _plan(self, area.size), Vector2(area.topleft)
        for at in stage.snapshot.marked:
            yield centred(shapes.dot(px(5), colours.glory), on_chart(stage.place(at)))
        for token in stage.tokens.values():
            if stage.visible(token) and not token.out:
                dot = shapes.dot(px(8), side_colour(token.side != stage.home))
                yield centred(dot, on_chart(stage.place(token.at)))
        size = Vector2(camera.window.size) / camera.scale * scale
        view = Rect(0, 0, min(area.w, size.x), min(area.h, size.y))
        view = view.move_to(center=on_chart(camera.centre)).clamp(area)
        yield images.rounded(view.size, 2, "#ffffff14", colours.text, 1), Vector2(view.topleft)


@lru_cache(maxsize=1)
def _plan(overview: Overview, size: tuple[int, int]) -> Surface:
    camera: Camera = overview.camera
    board, scale = overview.board, size[0] / camera.field.w
    plan = Surface(size, SRCALPHA)
    plan.fill(INK + "f0")
    cell = Rect((0, 0), Vector2(camera.layout.size) * scale + (1, 1))
    for at, ground in board.cells.items():
        cell.center = (Vector2(camera.layout.centre(at)) - camera.field.topleft) * scale
        colour = _WATER if ground.water else _FLOOR if at in board.exits else _WALL
        pygame.draw.rect(plan, colour, cell)
    pygame.draw.rect(plan, colours.line, plan.get_rect(), px(1))
    return plan


@lru_cache(maxsize=32)
def _marker(face: str, count: int, colour: Colour, degrees: int, size: int) -> Surface:
    point = f'<path d="M24-22 49 0 24 22Z" transform="rotate({degrees})" {fill(colour)}/>'
    sprite = shapes.from_svg(f'{point}<circle r="32" {fill(INK)} {stroke(colour, 5)}/>', size)
    shapes.stamp(sprite, images.picture(f"faces/{face}", (size // 2,) * 2), (0, 0))
    if count > 1:
        shapes.stamp(
            sprite, shapes.tag(f"×{count}", round(size * 0.22), colours.text), (0, size * 0.32)
        )
    return sprite
