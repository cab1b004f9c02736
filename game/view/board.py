"""Draws the board: ground, marks, things, fighters and whatever floats above them."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect, Rect, Surface, Vector2

from game.view import darkness, props, shapes, tokens
from game.view.arrows import thread_blits
from game.view.camera import Camera
from game.view.figures import Layers, assemble, rooms_of
from game.view.flourishes import effect_blits, word_blits
from game.view.ground import Ground
from game.view.map_picture import MapPicture
from game.view.marks import Marks, Zone, top_blits, trail_blits, zone_blits
from game.view.miniatures.poses import Pose
from game.view.miniatures.puppet import Puppet
from game.view.overview import Overview
from game.view.repaint import Repaint
from game.view.shapes import Blit, centred
from game.view.stage import Flourish, Stage
from game.widgets import images
from game.widgets.theme import Colour, colours, px
from rules.board.hexes import STEP, Hex
from rules.board.terrain import Board
from rules.engine.display import Snapshot, Thing, Token

_NORTH = 1
_SOON = 0.04  # seconds by which new words must show
_POSES_A_FRAME = 1  # each takes about a millisecond to paint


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
        self.overview = Overview(board, self.stage)
        self._figures: dict[int, tuple[object, Layers]] = {}
        self._poses: dict[int, Pose] = {}  # as they were last painted
        self._poses_left = 0  # how many more may change in this frame
        self._flourishes: list[Flourish] = []  # those of the last frame
        self._waiting: set[int] = set()  # those whose pose is put off in this frame
        self._waited: set[int] = set()  # and in the last
        self._repaint = Repaint()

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

    def open(self) -> None:
        """Look at the middle of the fighters, or as near it as keeps the home side in view."""
        stage, camera = self.stage, self.camera
        shown = [one for one in stage.tokens.values() if stage.visible(one)]
        if shown:
            xs, ys = zip(*(stage.place(one.at) for one in shown), strict=True)
            camera.glide_to(Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2, at_once=True)
        for token in shown:
            if token.side == stage.home:
                camera.show(token.at, at_once=True)

    def zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        self.camera.zoom(factor, about)
        self.ground.zooming()

    def draw(
        self,
        surface: Surface,
        area: Rect,
        marks: Marks,
        overdrawn: list[Rect] | None = None,
        *,
        busy: bool = False,
    ) -> list[Rect]:
        """Draw what has changed since the last frame, and return the areas that were drawn.

        `overdrawn` lists what panels have drawn over since then. None redraws everything.
        In a frame that is `busy` with other work, new words and poses wait for the next.
        """
        self._ration(busy)
        camera, blurred = self.camera, self.ground.blurred
        sprites = [] if blurred else list(self._zones(marks))  # each zoom needs its own tiles
        sprites += self._pieces(marks)
        sprites += self.overview.blits()
        sprites += word_blits(
            self.stage, self._flourishes, filter(None, [self.overview.chart_area()])
        )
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

    def _ration(self, busy: bool) -> None:
        """Chooses what this frame may paint afresh: panels come first, then words, then poses."""
        known, wanted = self._flourishes, self.stage.flourishes
        self._flourishes = [one for one in wanted if not busy or one in known or one.age > _SOON]
        busy = busy or any(one not in known for one in wanted)
        self._waited, self._waiting = self._waiting, set()
        self._poses_left = 0 if busy else _POSES_A_FRAME - len(self._waited)

    def _zones(self, marks: Marks) -> Iterator[Blit]:
        camera, origin = self.camera, self.camera.origin
        goal = Zone(frozenset(self.stage.snapshot.marked), colours.glory, 0.22, 7)
        for zone in (*darkness.shade(self.board, self.stage.snapshot), goal, *marks.zones):
            for tile, corner in zone_blits(zone, camera.layout, camera.scale):
                yield tile, corner + origin

    def _pieces(self, marks: Marks) -> list[Blit]:
        """Props and fighters, back to front. Plates come last, so that none is covered."""
        stage, camera, breadth = self.stage, self.camera, self.camera.breadth
        origin, scale = camera.origin, camera.scale
        fallen, standing = Layers(), Layers()
        in_view = camera.window.inflate(6 * breadth, 6 * breadth)
        shown = sorted(filter(stage.visible, stage.tokens.values()), key=self._depth)
        behind_giants = {one.at + STEP[_NORTH] for one in shown if one.huge and not one.out}
        for token in shown:
            point = round(stage.puppets[token.id].place * scale) + origin
            if in_view.collidepoint(point):
                figure = self._figure(token, marks, breadth, token.at in behind_giants)
                (fallen if token.out else standing).add(figure, point)
        standing.signs += self._holds(shown)
        lines: list[Blit] = []  # these are long, so they pass under the fighters
        for trail in marks.trails:
            (lines if trail.solid else standing.bodies).extend(trail_blits(trail, camera))
        if ghost := marks.ghost:
            token = stage.tokens[ghost.who]
            puppet = Puppet(Vector2(), camera.heading(ghost.facing), stage.puppets[token.id].rest)
            layers = assemble(token, puppet, breadth, token.side != stage.home, ghost=True)
            standing.add(layers, camera.to_screen(stage.place(ghost.at)))
        standing.signs += self._captions(marks)
        shot, bodies = stage.snapshot, frozenset(one.at for one in shown if one.out)
        things = _things(shot.things, shot.marked, bodies, camera, scale, colours.glory)
        return [
            *fallen.bases,
            *fallen.bodies,
            *((art, at + origin) for art, at in things),
            *(blit for arrow in marks.arrows for blit in thread_blits(arrow, camera)),
            *standing.bases,
            *lines,
            *effect_blits(stage, under=True),
            *standing.bodies,
            *top_blits(marks, stage.snapshot.marked, camera),
            *standing.signs,
            *effect_blits(stage, under=False),
        ]

    def _holds(self, shown: list[Token]) -> Iterator[Blit]:
        camera, puppets = self.camera, self.stage.puppets
        for holder in (one for one in shown if one.holding):
            for held in (one for one in shown if one.id in holder.holding):
                start, end = puppets[holder.id].place, puppets[held.id].place
                heading = round((end - start).as_polar()[1] / 30) * 30 % 180
                sprite, corner = tokens.hold(camera.breadth, heading)
                yield sprite, corner + camera.to_screen(start.lerp(end, 0.5))

    def _captions(self, marks: Marks) -> Iterator[Blit]:
        """One that will not fit in its hex goes to whichever side hides least of a fighter."""
        stage, camera, breadth = self.stage, self.camera, self.camera.breadth
        standing = (one for one in stage.tokens.values() if stage.visible(one) and not one.out)
        rooms = rooms_of(standing, camera) if marks.captions else []
        taken = [room.scale_by(0.8) for room in rooms]
        for caption in sorted(marks.captions, key=lambda one: abs(one.drop)):
            tag = shapes.tag(caption.text, max(px(10), round(breadth * 0.17)), caption.colour)
            own = camera.rect_of(caption.at)
            if not camera.window.colliderect(own):
                continue
            box = tag.get_rect(center=own.center).move(0, caption.drop * breadth)
            box.clamp_ip(camera.window)
            outside = abs(caption.drop) > 0.5
            if outside or box.width > 1.5 * own.width:
                slid = box.move_to(right=own.right), box.move_to(left=own.left)
                beside = box.move_to(midright=own.midleft), box.move_to(midleft=own.midright)
                places = [one.clamp(camera.window) for one in (box, *slid, *beside * outside)]
                box = min(places, key=lambda one: sum(r.w * r.h for r in map(one.clip, taken)))
            taken.append(box)
            yield tag, Vector2(box.topleft)

    def _depth(self, token: Token) -> tuple[int, float]:
        """Those further south are in front, but an arm that reaches out is in front of both."""
        puppet = self.stage.puppets[token.id]
        reaching = puppet.pose.step > 12 or puppet.hop > 0.2 or token.reach > 1 or token.huge
        south = puppet.place.y + self.stage.hex_size * (1.1 * reaching - 1.1 * token.prone)
        return self.stage.layer(token), south

    def _figure(self, token: Token, marks: Marks, breadth: int, behind_giant: bool) -> Layers:
        """Most are the same as last frame."""
        puppet = self.stage.puppets[token.id]
        foe, selected = token.side != self.stage.home, token.id == marks.selected
        intent = marks.intents.get(token.id, "")
        motion = (
            puppet.pose,
            puppet.heading,
            puppet.base_heading,
            puppet.hop,
            puppet.aim,
            puppet.flash,
        )
        look = token, motion, selected, intent, breadth, foe, behind_giant, colours.ally
        known = self._figures.get(token.id)
        if not known or (known[0] != look and not self._must_wait(token.id)):
            self._poses[token.id] = puppet.pose
            layers = assemble(
                token,
                puppet,
                breadth,
                foe,
                selected=selected,
                intent=intent,
                behind_giant=behind_giant,
            )
            known = self._figures[token.id] = look, layers
        return known[1]

    def _must_wait(self, who: int) -> bool:
        """When many move at once, some keep their pose for one more frame."""
        puppet = self.stage.puppets[who]
        if puppet.moving and puppet.pose != self._poses[who]:
            if self._poses_left <= 0 and who not in self._waited:
                self._waiting.add(who)
                return True
            self._poses_left -= who not in self._waited
        return False


@lru_cache(maxsize=1)
def _things(
    things: tuple[Thing, ...],
    goal: tuple[Hex, ...],
    bodies: frozenset[Hex],
    camera: Camera,
    scale: float,
    colour: Colour,
) -> list[Blit]:
    """Props, and flags on the goal, placed as if the map's origin were the screen's."""
    flag = images.picture("icons/flag", (round(camera.breadth * 0.34),) * 2, colour)
    placed = [centred(flag, Vector2(camera.place(at)) * scale) for at in goal]
    for thing in things:
        # What the fallen have dropped lies small and to one side, so that it does not hide them.
        size, drop = (0.66, 0.3) if thing.at in bodies else (1.05, 0)
        art = props.picture(thing.kind, round(camera.breadth * size))
        point = Vector2(camera.place(thing.at)) * scale
        placed.append(centred(art, point + Vector2(0.4, 1) * drop * camera.breadth))
    return placed
