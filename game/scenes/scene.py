"""The base of every screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.view.sound import Music
from game.widgets import Action, Stack, Widget, theme
from game.widgets.interface import Interface

if TYPE_CHECKING:
    from game.scenes.app import App


class Scene:
    """Override what you need. `app` and `ui` exist from `on_enter` onwards.

    Input goes to `intercept`, then the widgets, then `on_event` or `on_action`, and last to
    moving the focus and going `back`. While a pop-up is open, the scene gets none.
    """

    app: App
    ui: Interface

    # A menu always has a focused widget. A scene with a board sets this to False: while
    # `ui.focused` is None the arrows are its own, and Tab or Switch moves to the buttons.
    keeps_focus = True
    # With None, the music of the scene beneath plays on.
    music: Music | None = None

    @property
    def animating(self) -> bool:
        """Whether to draw every frame. Otherwise a frame is drawn only after a change."""
        return False

    def build(self) -> Widget:
        return Stack([])

    def refresh(self) -> None:
        """Rebuild the widgets before they are next needed, and draw again."""
        self.ui.refresh()

    def redraw(self) -> None:
        """Draw again with the same widgets."""
        self.ui.changed = True

    def draw(self, surface: pygame.Surface) -> None:
        """Draw what lies under the widgets, covering the whole surface."""
        surface.fill(theme.colours.night)

    def update(self, dt: float) -> None:
        """Called every frame, drawn or not, with real seconds."""

    def on_enter(self) -> None:
        """The scene has come to the top of the stack, for the first time or again."""

    def on_resize(self) -> None:
        """The window, the scale or the palette may have changed. Also called on entering."""

    def on_quit(self) -> None:
        """Save now: the player is leaving, unless something is unsaved and they think again."""

    def unsaved_work(self) -> str:
        """A sentence on what would be lost if this scene closed now; empty if nothing would."""
        return ""

    def intercept(self, event: pygame.Event) -> bool:
        """See an event before the widgets do. Return True to keep it from them."""
        return False

    def on_event(self, event: pygame.Event) -> bool:
        """A mouse or key event that no widget took. Unless it is used, a right click is Back.

        Mouse motion over a panel does not arrive; `ui.covers(point)` tells when that is so.
        """
        return False

    def on_action(self, action: Action) -> bool:
        """An action that no widget took. Return True if it was used."""
        return False

    def on_drop(self, path: Path) -> bool:
        """A file was dropped on the window. Return True to keep it from `router.open_file`."""
        return False

    def back(self) -> None:
        if len(self.app.scenes) > 1:
            self.app.pop()
