"""What the fight and the replay share: a board to look round, a log, and frames to play."""

from collections.abc import Iterator
from string import ascii_letters, digits

import pygame
from pygame import Rect, Surface, Vector2

from game.content.match_setup import site_of
from game.match import Frame, Seat
from game.scenes.fight.forecast_panel import FINE, FINE_STRONG
from game.scenes.fight.log_panel import LogPanel
from game.scenes.fight.log_rows import small_face
from game.scenes.scene import Scene
from game.settings.keymap import PANS
from game.view.board import BoardView
from game.view.flourishes import paint_ahead
from game.view.map_picture import MapPicture
from game.view.marks import Marks
from game.view.narration import Log
from game.view.playback import Playback
from game.widgets import Action, Column, Panel, Row, Stack, Widget, text, theme
from game.widgets.theme import CLEAR, colours, px
from game.widgets.widget import Point
from rules.board.hexes import Hex
from rules.board.terrain import Board
from rules.engine.display import Snapshot

SIDE_WIDTH = 312
_FOOT = 24  # units kept clear at the bottom, so that the toolbar hides little of the map
_ZOOM_STEP = 1.2
_PAN_SPEED = 900  # units a second
_DRAG = 8  # units that a pressed mouse must move before it pans instead of clicking


class BoardScene(Scene):
    keeps_focus = False
    music = "fight"

    def __init__(
        self, map: str, board: Board, seats: tuple[Seat, ...], frames: list[Frame], ruleset: str
    ) -> None:
        """The board starts at the last of `frames`, and the log holds them all."""
        self.ruleset = self.ruleset_id = ruleset  # the reference opens at `ruleset_id`
        names = tuple(seat.name for seat in seats)
        self.view = BoardView(MapPicture(site_of(map, board)), board, frames[-1].snapshot, names)
        self.camera, self.stage = self.view.camera, self.view.stage
        people = [side for side, seat in enumerate(seats) if not seat.ai]
        self.stage.home = people[0] if people else 0
        self.stage.viewers = frozenset(range(len(seats)))
        self.stage.player = people[0] if len(people) == 1 else None
        self.playback = Playback(self.stage, Log(names, ruleset, self.stage.player), self.on_shown)
        self.playback.jump(frames)
        self.log = LogPanel(self.playback.log, self.stage, ruleset)
        self.cursor: Hex | None = None
        """The hex under the mouse, or the one that the arrows have reached."""
        self.mouse_leads = False
        """Whether the cursor follows the mouse. A key takes it over until the mouse moves."""
        self._marks: Marks | None = None
        self._shown_marks = Marks()
        self._marks_wait = False
        self._marked: Snapshot | None = None  # what the shown marks were made for
        self._rebuilt = False  # whether the panels have been, since the last frame was drawn
        self._panel_inputs: object = None
        self._pressed: tuple[int, Point] | None = None
        self._dragging = False
        self._chores = self._paint_ahead()

    def marks(self) -> Marks:
        return Marks()

    def over_board(self) -> Widget | None:
        """What to lay over the board itself, clear of the panels."""
        return None

    def on_shown(self, frame: Frame) -> None:
        self.refresh()

    def panel_inputs(self) -> object:
        """What the panels show that an animation can change. They are rebuilt when it does."""
        stage, shot = self.stage, self.stage.snapshot
        fallen = [token.out for token in stage.tokens.values()]
        return shot.round, shot.side, shot.goal, shot.warning, stage.token_at(self.cursor), fallen

    def advance(self) -> None:
        """Called each frame, after the animation has moved on and before panels are rebuilt."""

    def on_click(self, at: Hex, button: int) -> None:
        """A mouse button went down and came up on the board."""

    def point(self, at: Hex | None) -> None:
        if at != self.cursor:
            self.cursor = at
            self.refresh()

    def show(self, frames: list[Frame]) -> None:
        """Goes straight to the end of these frames."""
        self.playback.jump(frames)
        self.log.catch_up()

    def jump_to(self, at: Hex) -> None:
        """Puts the cursor on a hex by key or gamepad."""
        self.mouse_leads = False
        self.point(at if at in self.view.board.cells else None)
        self.stage.look_at(at)

    def refresh(self) -> None:
        self._marks = None
        super().refresh()

    def lay_out(
        self,
        top: Widget,
        bottom: Widget,
        side: Widget,
        *,
        left: Widget | None = None,
        foot: Widget | None = None,
        over: Widget | None = None,
        crowded: bool = False,
    ) -> Widget:
        """Three panels round the board. `left` and `foot` lie on it, and `over` on everything.

        `over_board` is left out while the board is `crowded`.
        """
        self._marks = None  # whatever a button has changed, the board must follow
        self._rebuilt = True
        self._panel_inputs = self.panel_inputs()
        self._overlaid = over is not None
        self._window = Stack([None if crowded else self.over_board()], key="board", grow=1)
        middle = Row([left, self._window], grow=1, align="stretch", gap=0)
        self._panels = (
            top,
            Panel(bottom, radius=0, padding=0, edge=CLEAR, fill=colours.night),
            Panel(side, width=SIDE_WIDTH, radius=0, padding=(14, 10), edge=CLEAR, key="side"),
        )
        main = Column([top, middle, foot, self._panels[1]], gap=0, grow=1)
        return Stack([Row([main, self._panels[2]], gap=0, align="stretch"), over])

    def _fit_board(self) -> Rect:
        """Fits the camera between the panels, and gives the area that the board may draw on."""
        screen = self.ui.base.root.rect
        top, bottom, side = (panel.rect for panel in self._panels)
        window = self._window.rect
        self.camera.frame(
            window.move_to(size=(max(1, window.w), max(1, bottom.top - window.top - px(_FOOT))))
        )
        # A ring or a notice may lie across a panel's edge.
        crossed = self.app.notices.visible or self.app.notices.changed or self._overlaid
        self.ui.compositor.panels = () if crossed else (top, bottom, side)
        return Rect(screen.x, top.bottom, side.left, bottom.top - top.bottom)

    def on_resize(self) -> None:
        self.ui.compositor.invalidate()

    @property
    def pace(self) -> float:
        return 1

    @property
    def animating(self) -> bool:
        return not self.ui.modal and (self.playback.busy or self.view.animating)

    def update(self, dt: float) -> None:
        if self.camera.window.size == (1, 1):
            self._fit_board()
            self.view.open()
        # First, so that a line and its animation start on different frames.
        self.log.keep_up(self.ui)
        if self._marks_wait:
            self.redraw()
        if self.ui.modal:
            return
        settings = self.app.settings
        self.stage.reduced_motion = settings.reduced_motion
        self.playback.update(dt * settings.animation_speed * self.pace)
        self.view.update(dt, settings.animation_speed * self.pace)
        self.advance()
        if self._panel_inputs != self.panel_inputs():
            self.refresh()
        for action, way in PANS.items():
            if self.app.devices.holding(action):
                self._pan(Vector2(way) * px(_PAN_SPEED) * dt)
        if self.mouse_leads and (self.ui.changed or self.camera.gliding):
            self._follow_mouse()
        if not (self.ui.changed or self.animating):
            next(self._chores, None)

    def _paint_ahead(self) -> Iterator[object]:
        """Pictures and letters that the first blows need. Each step is taken in an idle frame."""
        faces = {token.face for token in self.stage.snapshot.tokens}
        yield from paint_ahead(faces)
        yield from map(small_face, faces)
        for style in (
            FINE,
            FINE_STRONG,
            theme.SMALL,
            theme.SMALL_STRONG,
            theme.HEADING,
            theme.TITLE,
        ):
            yield text.font(style).render(ascii_letters + digits, True, colours.text)

    def draw(self, surface: Surface) -> None:
        area = self._fit_board()
        self._update_marks()
        compositor = self.ui.compositor
        stale = compositor.stale_areas(self.ui.base.painter, self.view.panned)
        compositor.patched = self.view.draw(
            surface, area, self._shown_marks, stale, busy=self.ui.changed
        )

    def _update_marks(self) -> None:
        """New panels and new marks are too much for one frame, so the marks come a frame later."""
        marks = self._marks = self._marks or self.marks()
        shown, shot = self._shown_marks, self.stage.snapshot
        may_stay = (self._marked is shot or shown == Marks()) and not self.ui.modal
        self._marks_wait = self._rebuilt and may_stay and not self._marks_wait and marks != shown
        self._rebuilt = False
        if not self._marks_wait:
            self._shown_marks, self._marked = marks, shot

    def _pan(self, pixels: Vector2) -> None:
        self.camera.pan(pixels)
        self.redraw()

    def _follow_mouse(self) -> None:
        pointer = self.app.host.pointer
        if not self._dragging:
            at = self.camera.hex_under(pointer)
            off = not self.app.host.screen.collidepoint(pointer) or self.ui.covers(pointer)
            self.point(None if off or at not in self.view.board.cells else at)

    def intercept(self, event: pygame.Event) -> bool:
        """A drag that began on the board goes on over the panels."""
        if event.type == pygame.MOUSEMOTION and not self.ui.modal:
            if self._pressed and any(event.buttons):
                self._drag(event, self._pressed[1])
                return True
            self._pressed, self._dragging, self.mouse_leads = None, False, True
            self._follow_mouse()
        return False

    def _drag(self, event: pygame.Event, start: Point) -> None:
        if self._dragging:
            self._pan(-Vector2(event.rel))
        elif Vector2(event.pos).distance_to(start) > px(_DRAG):
            self._dragging = True
            self.point(None)
            self._pan(Vector2(start) - event.pos)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.view.zoom(_ZOOM_STEP ** max(-3, min(3, event.y)), self.app.host.pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed = event.button, event.pos
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            clicked = not self._dragging and self._pressed[0] == event.button
            self._pressed, self._dragging = None, False
            if clicked and (place := self.view.overview.place_under(event.pos)):
                self.camera.glide_to(place, at_once=self.stage.reduced_motion)
            elif clicked and not self.ui.modal:
                self.on_click(self.camera.hex_under(event.pos), event.button)
                self.refresh()
        else:
            return False
        return True

    def on_action(self, action: Action) -> bool:
        match action:
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.view.zoom(_ZOOM_STEP if action is Action.ZOOM_IN else 1 / _ZOOM_STEP)
            case Action.RECENTRE:
                self.camera.fit()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self.log.scroll(self.ui, -1 if action is Action.PAGE_UP else 1)
            case _ if action in PANS:
                self._pan(Vector2(PANS[action]) * px(_DRAG))  # and on, for as long as it is held
            case _:
                return False
        return True
