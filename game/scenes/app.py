"""The render loop and the stack of scenes."""

from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame

from game.disk.errors import FileError
from game.scenes.router import Router
from game.scenes.scene import Scene
from game.scenes.window import open_window, pixels_per_point, remember_size
from game.settings.keymap import FIXED, Action, bindings
from game.settings.store import SettingsFile
from game.view import sound
from game.widgets import TextField, theme
from game.widgets.devices import Devices
from game.widgets.host import Host
from game.widgets.interface import Interface
from game.widgets.notices import Notices

_FRAME_RATE = 60
_RESTING_FRAME_RATE = 30
_REST_AFTER = 2.0  # seconds with no input and nothing drawn
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of jumping
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class App:
    """`App(Routes).run(first_scene)` plays. Tests `push` a scene and call `step`."""

    def __init__(
        self, make_router: Callable[["App"], Router], size: tuple[int, int] | None = None
    ) -> None:
        self.router: Router = make_router(self)
        # Given an unexpected exception. Play goes on if it returns, unless it calls `quit`.
        self.on_crash: Callable[[Exception], object] | None = None

        self.scenes: list[Scene] = []
        self.running = True
        self.window = open_window(size)
        self.host = Host(sound.play, self.router.reference)
        self.devices = Devices()
        self.notices = Notices(self.host)
        self._settings_file = SettingsFile()
        self.settings, notice = self._settings_file.load()
        self._saved = self.settings
        self._full_screen = False
        self._typing = False
        self._save_failure = ""
        self._first_size = self._windowed_size = self.window.size
        self._crashed = False
        self._was_animating = False
        self._idle_seconds = 0.0
        self._apply_settings()
        if notice:
            self.notify(notice)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        scene.app = self
        scene.ui = Interface(self.host, scene.build, scene.keeps_focus)
        self.scenes.append(scene)
        self._enter()

    def pop(self) -> None:
        """Leave the top scene. Leaving the last one quits."""
        if len(self.scenes) == 1:
            self.quit()
        else:
            self.scenes.pop()
            self._enter()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop()
        self.push(scene)

    def reset(self, scene: Scene) -> None:
        """Make this the only scene."""
        self.scenes.clear()
        self.push(scene)

    def _enter(self) -> None:
        scene = self.scene
        scene.ui.top.pressed = None
        sound.play_music(next((one.music for one in self.scenes[::-1] if one.music), "title"))
        scene.on_enter()
        scene.on_resize()
        scene.refresh()

    def quit(self) -> None:
        self.running = False

    def autosave(self, write: Callable[[], object]) -> None:
        """While saving fails a sign says so, and play goes on."""
        try:
            write()
        except FileError as error:
            if not self._save_failure:
                self.notify(f"Your game could not be saved, but play goes on. {error}")
            self._note_save_failure(str(error))
        else:
            self._note_save_failure("")

    def _note_save_failure(self, cause: str) -> None:
        if cause != self._save_failure:
            self._save_failure, self.notices.sign = cause, "Not saved" if cause else ""
            self.notices.refresh()

    def leave(self, go: Callable[[], object]) -> None:
        """Lets every scene save, and then calls `go`. If anything would be lost, it asks first."""

        def leave_anyway() -> None:
            self._note_save_failure("")
            go()

        for scene in reversed(self.scenes):
            scene.on_quit()
        losses = [loss for scene in self.scenes if (loss := scene.unsaved_work())]
        if self._save_failure:
            losses.append(f"Your game could not be saved. {self._save_failure}")
        if not losses:
            go()
        elif not self.scene.ui.find("leave.yes"):
            title, body = "Leave without saving?", "\n\n".join(losses)
            self.scene.ui.confirm(
                title, body, "Leave", leave_anyway, no="Stay", danger=True, key="leave."
            )

    def notify(self, message: str) -> None:
        """Show a notice for a few seconds, over whichever scene is on top."""
        self.notices.add(message)

    def change_settings(self, **changes: object) -> None:
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            if settings.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        self.host.keys = bindings(settings.keys)
        theme.use_palette(settings.colour_blind)
        sound.set_volumes(settings.effects_volume, settings.ambience_volume, settings.music_volume)
        self._fit()

    def _save_settings(self) -> None:
        if self.settings != self._saved:
            before, self._saved = self._saved, self.settings
            try:
                self._settings_file.save(self.settings, before)
            except FileError as error:
                self.notify(f"Your settings last only until you quit. {error}")

    def _fit(self) -> None:
        self.host.screen = self.surface.get_rect()
        if not self._full_screen:
            self._windowed_size = self.window.size
        theme.fit_to(self.host.screen.size, self.settings.interface_scale)
        self.notices.refresh()
        if self.scenes:
            self.scene.on_resize()
            self.scene.refresh()

    def run(self, scene: Scene | None = None) -> None:
        try:
            if scene:
                self.push(scene)
            self.step(0)
            # These are slow to start, so they wait until there is something to look at.
            self.devices.connect()
            sound.start()
            clock = pygame.Clock()
            while self.running:
                rate = _RESTING_FRAME_RATE if self._idle_seconds > _REST_AFTER else _FRAME_RATE
                self.step(min(clock.tick(rate) / 1000, _LONGEST_FRAME))
        finally:
            self.close()

    def close(self) -> None:
        self._save_settings()
        if self._windowed_size != self._first_size:
            remember_size(self._windowed_size)
        sound.stop()
        self.window.destroy()

    def step(self, dt: float = 1 / _FRAME_RATE) -> bool:
        """Run one frame, and say whether it had to be drawn."""
        try:
            drawn = self._frame(dt)
        except Exception as error:
            if not self.on_crash or self._crashed:  # a fault in every frame must not loop for ever
                raise
            self._crashed = True
            self.on_crash(error)
            return False
        self._crashed = False
        return drawn

    def _frame(self, dt: float) -> bool:
        events = pygame.event.get()
        if self.surface.size != self.host.screen.size:
            self._fit()
        for event, following in zip(events, [*events[1:], None], strict=False):
            # A fast mouse reports many times a frame; only where it ends up matters.
            if following and event.type == following.type == pygame.MOUSEMOTION:
                following.rel = tuple(pygame.Vector2(event.rel) + following.rel)
            else:
                self._handle(event)
        for action in self.devices.repeats(dt):
            self.act(action)
        self.scene.update(dt)
        scene = self.scene
        scene.ui.update(dt, had_input=bool(events))
        if scene.ui.top.pressed is None:  # a dragged slider is saved once, when it is let go
            self._save_settings()
        self.notices.update(dt)

        # One more frame follows an animation, to show how it ended.
        due = scene.animating or self._was_animating or scene.ui.changed or self.notices.changed
        self._was_animating = scene.animating
        self._idle_seconds = 0 if due or events else self._idle_seconds + dt
        if due:
            if scene.ui.changed:
                self._follow_text_focus()
            scene.draw(self.surface)
            scene.ui.draw(self.surface)
            self.notices.draw(self.surface)
            self.window.flip()
        return due

    def _follow_text_focus(self) -> None:
        """Input methods are on only in a text field, where they cannot swallow hotkeys."""
        field = self.scene.ui.focused
        if isinstance(field, TextField):
            density = pixels_per_point(self.window)
            pygame.key.set_text_input_rect([round(along / density) for along in field.rect])
            if not self._typing:
                pygame.key.start_text_input()
        elif self._typing:
            pygame.key.stop_text_input()
            self.host.composing = ""
        self._typing = isinstance(field, TextField)

    def _handle(self, event: pygame.Event) -> None:
        scene = self.scene
        if event.type in _MOUSE and (density := pixels_per_point(self.window)) != 1:
            for name in {"pos", "rel"} & event.dict.keys():
                event.dict[name] = tuple(round(density * along) for along in event.dict[name])
        action = self.devices.translate(event, self.host.keys)
        self._note_device(event, action)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.leave(self.quit)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            scene.ui.compositor.invalidate()  # the window's pixels are gone, even at its old size
            scene.redraw()
        elif event.type == pygame.WINDOWLEAVE:
            self.host.pointer = (-1, -1)
        elif event.type == pygame.DROPFILE:
            if not scene.on_drop(Path(event.file)):
                self.router.open_file(Path(event.file))
        elif not scene.intercept(event):
            self._route(event, action)

    def _note_device(self, event: pygame.Event, action: Action | None) -> None:
        before = self.host.device
        if event.type in _MOUSE:
            self.host.device = "mouse"
            self.host.pointer = getattr(event, "pos", self.host.pointer)
        elif action and event.type != pygame.KEYDOWN:
            self.host.device = "gamepad"
        elif action and (before == "gamepad" or action in FIXED - {Action.BACK}):
            # A hotkey does not count: the other hand is still on the mouse.
            self.host.device = "keyboard"
        if self.host.device != before:
            self.scene.refresh()

    def _route(self, event: pygame.Event, action: Action | None) -> None:
        scene, ui = self.scene, self.scene.ui
        modal = ui.modal
        if event.type in _TYPING and ui.on_typing(event):
            return
        if event.type in _MOUSE:
            taken = ui.on_mouse(event) or scene.on_event(event)
            right = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
            if right and (not taken or ui.covers(event.pos)):
                self.act(Action.BACK)
        elif (modal or not scene.on_event(event)) and action:
            self.act(action)
            self._follow_text_focus()

    def act(self, action: Action) -> None:
        """Do an action as if its key had been pressed."""
        scene, ui = self.scene, self.scene.ui
        # Once the focus is on a board's buttons, the menu keys belong to them.
        on_buttons = not scene.keeps_focus and ui.focused and action in FIXED
        if action is Action.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif ui.on_action(action):
            pass
        elif ui.modal or on_buttons:
            ui.navigate(action)
        elif scene.on_action(action) or ui.navigate(action):
            scene.redraw()
        elif action is Action.BACK:
            scene.back()
        elif action is Action.REFERENCE:
            self.router.reference()
