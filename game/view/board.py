"""Draws the board: ground, marks, things, fighters and whatever floats above them."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import BLEND_RGBA_MULT, FRect, Rect, Surface, Vector2

from game.view import shapes, tokens
from game.view.camera import Camera
from game.view.flourishes import flourish_blits
from game.view.ground import Ground
from game.view.map_picture import MapPicture
from game.view.marks import Marks, Zone, top_blits, trail_blits, zone_blits
from game.view.repaint import Repaint
from game.view.shapes import Blit, centred
from game.view.stage import LYING, Stage
from game.widgets import images
from game.widgets.theme import Colour, colours, px
from rules.board.hexes import Hex
from rules.board.terrain import Board
from rules.engine.display import Snapshot, Thing, Token

_TILT_STEP, _HEADING_STEP = 30, 15  # degrees; coarse steps keep the sprite caches small
_FAINT = "#ffffff90"


class BoardView:
    def __init__(
        self, picture: MapPicture, board: Board, snapshot: Snapshot, sides: tuple[str, ...]
    ) -> None:
        layout = picture.layout
        hexes = [FRect((0, 0), layout.size).move_to(center=layout.centre(at)) for at in board.exits]
        field = hexes[0].unionall(hexes) if hexes else picture.hex_bounds
        self.board = board
        self.camera = Camera(layout, field.inflate(Vector2(layout.size) * 0.25))
        self.ground = Ground(picture)
        self.stage = Stage(self.camera, snapshot, sides)
        self._figures: dict[int, tuple[object, tuple[Blit, Blit, Blit]]] = {}
        self._repaint = Repaint()
        self._sign_turn = 30 if layout.pointy else 0

    @property
    def animating(self) -> bool:
        return self.stage.animating or self.camera.gliding or self.ground.blurred

    @property
    def panned(self) -> bool:
        """Whether the map has moved since it was last drawn."""
        return self.camera.origin != self._repaint.origin

    def update(self, dt: float, speed: float) -> None:
        self.stage.update(dt * speed)
        self.camera.update(dt)
        self.ground.update(dt)

    def zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        self.camera.zoom(factor, about)
        self.ground.zooming()

    def draw(
        self, surface: Surface, area: Rect, marks: Marks, overdrawn: list[Rect] | None = None
    ) -> list[Rect]:
        """Draw what has changed since the last frame, and return the areas that were drawn.

        `overdrawn` lists what panels have drawn over since then. None redraws everything.
        """
        camera, blurred = self.camera, self.ground.blurred
        sprites = [] if blurred else list(self._zones(marks))  # each zoom needs its own tiles
        sprites += self._pieces(marks)
        for each in self.stage.flourishes:
            sprites += flourish_blits(each, self.stage)
        backdrop = self.ground.prepare(area, camera)
        overdrawn = None if blurred else overdrawn
        surface.set_clip(area)
        patches = self._repaint.patches(surface, backdrop, camera.origin, sprites, overdrawn)
        for patch in patches:
            surface.set_clip(patch)
            self.ground.draw(surface, camera)
            surface.fblits(sprites)
        surface.set_clip(None)
        return patches

    def _zones(self, marks: Marks) -> Iterator[Blit]:
        camera, origin = self.camera, self.camera.origin
        goal = Zone(frozenset(self.stage.snapshot.marked), colours.glory, 0.22, 7)
        for zone in (goal, *marks.zones):
            for tile, corner in zone_blits(zone, camera.layout, camera.scale):
                yield tile, corner + origin

    def _pieces(self, marks: Marks) -> list[Blit]:
        """Props and fighters, back to front. Facing pointers come last, so none is covered."""
        stage, camera, breadth = self.stage, self.camera, self.camera.breadth
        origin, scale = camera.origin, camera.scale
        standing: list[tuple[Token, Vector2]] = []
        lying: list[Blit] = []
        for token in filter(stage.visible, stage.tokens.values()):
            pose = stage.poses[token.id]
            point = round((pose.shift + camera.place(token.at)) * scale) + origin
            if token.out and pose.tilt >= LYING:
                lying.append(centred(tokens.fallen(token.face, breadth), point))
            else:
                point.y -= pose.lift * breadth
                standing.append((token, point))
        standing.sort(key=lambda pair: pair[1].y)
        bodies: list[Blit] = []
        signs: list[Blit] = []
        pointers: list[Blit] = []
        for token, point in standing:
            if token.id == marks.selected:
                bodies.append(centred(tokens.halo(breadth, colours.text), point))
            figure = self._figure(token, marks.intents.get(token.id, ""))
            for layer, (sprite, corner) in zip((bodies, signs, pointers), figure, strict=True):
                layer.append((sprite, point + corner))
        bodies += self._grapple_chains(standing)
        lines: list[Blit] = []  # these are long, so they pass under the fighters
        for trail in marks.trails:
            (lines if trail.solid else bodies).extend(trail_blits(trail, camera))
        if ghost := marks.ghost:
            token, point = stage.tokens[ghost.who], camera.on_screen(ghost.at)
            body, pointer = self._posed(token, camera.heading(ghost.facing), faint=True)
            bodies.append((body[0], point + body[1]))
            pointers.append((pointer[0], point + pointer[1]))
        for caption in marks.captions:
            tag = shapes.tag(caption.text, max(px(10), round(breadth * 0.17)), caption.colour)
            drop = Vector2(0, caption.drop * breadth)
            signs.append(centred(tag, camera.on_screen(caption.at) + drop))
        things = _things(stage.snapshot.things, stage.snapshot.marked, camera, scale, colours.glory)
        props = ((art, at + origin) for art, at in things)
        return [
            *lying,
            *props,
            *lines,
            *bodies,
            *top_blits(marks, stage.snapshot.marked, camera),
            *signs,
            *pointers,
        ]

    def _figure(self, token: Token, intent: str) -> tuple[Blit, Blit, Blit]:
        """Body, signs and pointer, about the token's centre. Most are the same as last frame."""
        pose, breadth = self.stage.poses[token.id], self.camera.breadth
        look = token, pose.heading, pose.tilt, intent, breadth, colours.ally
        known = self._figures.get(token.id)
        if not known or known[0] != look:
            body, pointer = self._posed(token, pose.heading, faint=token.hidden)
            foe = token.side != self.stage.home
            signs = centred(tokens.signs(token, breadth, foe, intent, self._sign_turn), Vector2())
            known = self._figures[token.id] = look, (body, signs, pointer)
        return known[1]

    def _posed(self, token: Token, heading: float, faint: bool) -> tuple[Blit, Blit]:
        breadth, foe = self.camera.breadth, token.side != self.stage.home
        colour = tokens.side_colour(foe)
        degrees = round(heading / _HEADING_STEP) * _HEADING_STEP % 360
        tilt = round(self.stage.poses[token.id].tilt / _TILT_STEP) * _TILT_STEP
        body = tokens.body(token.face, breadth, colour, foe, tilt).copy()
        if faint:
            body.fill(_FAINT, special_flags=BLEND_RGBA_MULT)
        shapes.stamp(body, tokens.front(breadth, degrees, colour), (0, 0))
        pointer = tokens.pointer(breadth, degrees, colour)
        return centred(body, Vector2()), centred(pointer, tokens.pointer_offset(breadth, degrees))

    def _grapple_chains(self, standing: list[tuple[Token, Vector2]]) -> Iterator[Blit]:
        places = {token.id: point for token, point in standing}
        for token, point in standing:
            for held in token.holding:
                if held in places and (span := places[held] - point):
                    degrees = round(span.as_polar()[1] / _HEADING_STEP) * _HEADING_STEP
                    chain = tokens.chain(self.camera.breadth, degrees, colours.gold)
                    # Draw it above the line between them: pointers are on it, and Guard below.
                    aside = min(span.rotate(90), span.rotate(-90), key=lambda v: v.y - v.x / 9)
                    yield centred(chain, point + span / 2 + aside * 0.26)


@lru_cache(maxsize=1)
def _things(
    things: tuple[Thing, ...], goal: tuple[Hex, ...], camera: Camera, scale: float, colour: Colour
) -> list[Blit]:
    """Props, and flags on the goal, placed as if the map's origin were the screen's."""
    flag = images.picture("icons/flag", (round(camera.breadth * 0.34),) * 2, colour)
    size = (round(camera.breadth * 1.05),) * 2
    placed = [(flag, at) for at in goal]
    placed += [(images.picture(f"props/{thing.kind}", size), thing.at) for thing in things]
    return [centred(art, Vector2(camera.place(at)) * scale) for art, at in placed]
