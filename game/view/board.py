"""Draws the board: ground, marks, things, fighters and whatever floats above them."""

from collections.abc import Iterator

from pygame import FRect, Rect, Surface, Vector2

from game.view import shapes, tokens
from game.view.camera import Camera
from game.view.flourishes import flourish_blits
from game.view.ground import Ground
from game.view.map_picture import MapPicture
from game.view.marks import Marks, Zone, trail_blits, zone_blits
from game.view.shapes import Blit, centred
from game.view.stage import Stage
from game.widgets import images
from game.widgets.theme import colours, px
from rules.board.terrain import Board
from rules.engine.display import Snapshot, Token

_TILT_STEP, _HEADING_STEP = 30, 15  # degrees; coarse steps keep the sprite caches small
_FAINT = 140


class BoardView:
    def __init__(
        self, picture: MapPicture, board: Board, snapshot: Snapshot, sides: tuple[str, ...]
    ) -> None:
        layout = picture.layout
        hexes = [FRect((0, 0), layout.size).move_to(center=layout.centre(at)) for at in board.exits]
        field = hexes[0].unionall(hexes) if hexes else picture.hex_bounds
        self.board = board
        self.camera = Camera(layout, field.inflate(Vector2(layout.size) * 0.5))
        self.ground = Ground(picture)
        self.stage = Stage(self.camera, snapshot, sides)
        self._corner = 30 if layout.pointy else 0

    @property
    def lively(self) -> bool:
        return self.stage.lively or self.camera.gliding or self.ground.blurred

    def update(self, dt: float, speed: float) -> None:
        self.stage.update(dt * speed)
        self.camera.update(dt)
        self.ground.update(dt)

    def zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        self.camera.zoom(factor, about)
        self.ground.zooming()

    def draw(self, surface: Surface, area: Rect, marks: Marks) -> None:
        surface.set_clip(area)
        self.ground.draw(surface, self.camera)
        if not self.ground.blurred:  # every step of a zoom would need its own tiles
            surface.fblits(self._zones(marks))
        surface.fblits(self._pieces(marks))
        for each in self.stage.flourishes:
            surface.fblits(flourish_blits(each, self.stage))
        surface.set_clip(None)

    def _zones(self, marks: Marks) -> Iterator[Blit]:
        camera, origin = self.camera, self.camera.origin
        goal = Zone(frozenset(self.stage.snapshot.marked), colours.glory, 0.16, 4, "dashed")
        for zone in (goal, *marks.zones):
            for tile, corner in zone_blits(zone, camera.layout, camera.scale):
                yield tile, corner + origin

    def _pieces(self, marks: Marks) -> Iterator[Blit]:
        """Back to front. Pointers come after every token and sign, so that nothing covers them."""
        stage, camera, breadth = self.stage, self.camera, self.camera.breadth
        origin, scale, centre = camera.origin, camera.scale, camera.layout.centre
        standing: list[tuple[Token, Vector2]] = []
        for at in stage.snapshot.marked[:: max(1, len(stage.snapshot.marked) // 2 + 1)]:
            flag = images.picture("icons/flag", (round(breadth * 0.4),) * 2, colours.glory)
            yield centred(flag, camera.on_screen(at))
        for token in filter(stage.visible, stage.tokens.values()):
            pose = stage.poses[token.id]
            point = (pose.shift + centre(token.at)) * scale + origin - (0, pose.lift * breadth)
            if token.out and pose.tilt >= 90:
                yield centred(tokens.fallen(token.face, breadth), point + Vector2(0, breadth * 0.1))
            else:
                standing.append((token, point))
        for thing in stage.snapshot.things:
            art = images.picture(f"props/{thing.kind}", (round(breadth * 1.05),) * 2)
            yield centred(art, camera.on_screen(thing.at))
        standing.sort(key=lambda pair: pair[1].y)
        pointers: list[Blit] = []
        for token, point in standing:
            if token.id == marks.selected:
                yield centred(tokens.halo(breadth, colours.text), point)
            pose = stage.poses[token.id]
            yield from self._fighter(token, point, pose.heading, pose.tilt, token.hidden, pointers)
        yield from self._links(standing)
        for trail in marks.trails:
            yield from trail_blits(trail, camera)
        if ghost := marks.ghost:
            token, point = stage.tokens[ghost.who], camera.on_screen(ghost.at)
            tilt, heading = stage.poses[ghost.who].tilt, camera.heading(ghost.facing)
            yield from self._fighter(token, point, heading, tilt, True, pointers)
        for token, point in standing:
            foe, intent = token.side != stage.home, marks.intents.get(token.id, "")
            yield centred(tokens.signs(token, breadth, foe, intent, self._corner), point)
        for caption in marks.captions:
            tag = shapes.tag(caption.text, max(px(10), round(breadth * 0.17)), caption.colour)
            yield centred(tag, camera.on_screen(caption.at) + Vector2(0, caption.drop * breadth))
        yield from pointers

    def _fighter(
        self,
        token: Token,
        point: Vector2,
        heading: float,
        tilt: float,
        faint: bool,
        pointers: list[Blit],
    ) -> Iterator[Blit]:
        breadth, foe = self.camera.breadth, token.side != self.stage.home
        colour = tokens.side_colour(foe)
        degrees = round(heading / _HEADING_STEP) * _HEADING_STEP % 360
        body = tokens.body(token.face, breadth, colour, foe, round(tilt / _TILT_STEP) * _TILT_STEP)
        yield centred(shapes.dimmed(body, _FAINT) if faint else body, point)
        yield centred(tokens.front(breadth, degrees, colour), point)
        tip = point + tokens.pointer_offset(breadth, degrees)
        pointers.append(centred(tokens.pointer(breadth, degrees, colour), tip))

    def _links(self, standing: list[tuple[Token, Vector2]]) -> Iterator[Blit]:
        places = {token.id: point for token, point in standing}
        for token, point in standing:
            for held in token.holding:
                if held in places and (span := places[held] - point):
                    degrees = round(span.as_polar()[1] / _HEADING_STEP) * _HEADING_STEP
                    chain = tokens.chain(self.camera.breadth, degrees, colours.gold)
                    # To one side of the line between them, where their pointers are.
                    yield centred(chain, point + span / 2 + span.rotate(90) * 0.2)
