"""A screen's widgets and the pop-ups over them: routes input, and draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.settings.keymap import ARROWS, PAGES, PANS, Action
from game.widgets import popups
from game.widgets.buttons import Button
from game.widgets.compositor import Compositor
from game.widgets.fields import TextField
from game.widgets.host import Host
from game.widgets.labels import Label
from game.widgets.layer import Layer
from game.widgets.painter import Painter
from game.widgets.scroll import Scroller
from game.widgets.theme import colours, px
from game.widgets.widget import Control, Point, Tip, Widget

_TIP_DELAY = 0.35


@dataclass
class _Popup:
    layer: Layer
    dims: bool
    dismissable: bool
    on_close: Callable[[], object] | None


class Interface:
    def __init__(self, host: Host, build: Callable[[], Widget], keeps_focus: bool = True) -> None:
        self.host = host
        self.changed = True
        self.base = Layer(self, build, keeps_focus=keeps_focus)
        self.tip: Tip | None = None
        self._popups: list[_Popup] = []
        self._tip_layer: Layer | None = None
        self._tip_anchor = Rect()
        self._tip_wait = 0.0
        self._shade: Painter | None = None
        self.compositor = Compositor()

    @property
    def layers(self) -> list[Layer]:
        return [self.base, *(popup.layer for popup in self._popups)]

    @property
    def top(self) -> Layer:
        """The layer that gets the input."""
        return self.layers[-1]

    @property
    def modal(self) -> bool:
        return bool(self._popups)

    @property
    def focused(self) -> Widget | None:
        return self.top.focused

    def find(self, key: str) -> Widget | None:
        return self.top.find(key)

    def focus(self, key: str | None) -> None:
        """Focus a widget and scroll it into view; None gives the keys back to the scene."""
        self.top.set_focus(self.top.find(key))

    def covers(self, at: Point) -> bool:
        """Whether the mouse at this point is on the widgets, and not on what lies beneath.

        It goes by what the player last saw, so asking never causes a rebuild.
        """
        under = self.base.under(at, as_last_painted=True)
        return self.modal or any(w.solid or w.takes_presses() for w in under)

    def refresh(self) -> None:
        self._shade = None
        for layer in self.layers:
            layer.refresh()

    # Pop-ups

    def open(
        self,
        build: Callable[[], Widget],
        *,
        beside: Rect | None = None,
        dismissable: bool = True,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        """Show a modal pop-up: in the middle of a dimmed screen, or `beside` a rectangle."""
        self.top.hover = self.top.pressed = self.top.refused = None
        self.top.repaint()
        layer = Layer(self, build, partial(self._position, beside, None), keeps_focus=True)
        self._popups.append(_Popup(layer, beside is None, dismissable, on_close))

    def close(self) -> None:
        if self._popups:
            popup = self._popups.pop()
            self.refresh()
            if popup.on_close:
                popup.on_close()

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """A callback that closes the pop-up first."""

        def close_then() -> None:
            self.close()
            then()

        return close_then

    def confirm(
        self,
        title: str,
        body: str,
        yes: str,
        on_yes: Callable[[], object],
        *,
        no: str = "Cancel",
        danger: bool = False,
        key: str = "",
    ) -> None:
        """Its buttons' keys are "yes" and "no", after `key`."""

        def build() -> Widget:
            agree = Button(yes, self.closing(on_yes), key=f"{key}yes", autofocus=not danger)
            agree.kind = "danger" if danger else "primary"
            return popups.Dialog(title, body, [Button(no, self.close, key=f"{key}no"), agree])

        self.open(build)

    def alert(self, title: str, body: str) -> None:
        self.open(lambda: popups.Dialog(title, body, [Button("OK", self.close, autofocus=True)]))

    def menu(self, items: Sequence[popups.MenuItem | str], at: str | Point | None = None) -> None:
        """A pop-up menu beside the widget with that key, at a point, or in the middle."""
        if isinstance(at, str):
            widget = self.find(at)
            beside = widget.rect if widget else None
        else:
            beside = Rect(at, (1, 1)) if at else None
        build = partial(popups.menu, items, lambda item: self.closing(item.on_press)())
        self.open(build, beside=beside)

    def _position(self, beside: Rect | None, widest: float | None, root: Widget) -> Rect:
        screen = self.host.screen.inflate(-px(16), -px(16))
        width, height = root.size(px(widest) if widest else screen.width)
        rect = Rect(0, 0, width, min(height, screen.height))
        if beside is None:
            return rect.move_to(center=screen.center)
        around = beside.inflate(px(16), px(16))
        places = [
            rect.move_to(midtop=around.midbottom),
            rect.move_to(midbottom=around.midtop),
            rect.move_to(topleft=around.topright),
            rect.move_to(topright=around.topleft),
        ]
        if widest and self._popups and not self._popups[-1].dims:
            places = places[2:] + places[:2]  # a menu's tooltip must not hide its other items
        places = [place.clamp(screen) for place in places]
        return min(places, key=beside.colliderect)

    # Input

    def on_mouse(self, event: pygame.Event) -> bool:
        """Handle a mouse event, and say whether it was meant for the widgets."""
        layer, at = self.top, self.host.pointer
        if event.type == pygame.MOUSEMOTION and layer.pressed is None and not self.covers(at):
            layer.refused = None
            return False  # the scene may have more to change, so the rebuild waits for `update`
        under, covered = layer.under(at), self.covers(at)
        target, held = self._hover(), layer.find(layer.pressed)
        if event.type == pygame.MOUSEWHEEL:
            distance = -round(event.y * px(60))
            return any(w.scroll_by(distance) for w in under if isinstance(w, Scroller)) or covered
        if event.type == pygame.MOUSEMOTION:
            layer.refused = None
            if held:
                held.on_drag(at, first=False)
            if target and not isinstance(target, Control):
                layer.repaint()  # it may light up part of itself
        elif event.button != pygame.BUTTON_LEFT:
            return covered and event.type == pygame.MOUSEBUTTONDOWN
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(target, bool(under))
        else:
            layer.pressed = None
            layer.repaint()
            if held and held is target:
                held.on_click(at)
            return held is not None
        return covered or held is not None

    def _hover(self) -> Widget | None:
        layer = self.top
        under = layer.under(self.host.pointer) if self.host.device == "mouse" else []
        target = next((widget for widget in under if widget.takes_presses()), None)
        if (hover := target.id if target else None) != layer.hover:
            layer.hover = hover
            layer.repaint()
        return target

    def _press(self, target: Widget | None, inside: bool) -> None:
        layer = self.top
        if not layer.keeps_focus:
            layer.set_focus(None)
        if target:
            layer.pressed = target.id
            if target.focusable and (layer.keeps_focus or isinstance(target, TextField)):
                layer.set_focus(target, reveal=False)
            layer.repaint()
            target.on_drag(self.host.pointer, first=True)
        elif self.modal and not inside:
            self._dismiss()
        elif (found := self._widget_tip()) and found[0].reference:
            self.host.open_reference(found[0].reference)

    def _dismiss(self) -> None:
        if self._popups[-1].dismissable:
            self.close()

    def on_typing(self, event: pygame.Event) -> bool:
        """Give a key or typed text to the focused text field, and say whether it took it."""
        if not isinstance(field := self.focused, TextField):
            return False
        self.top.repaint()
        if event.type == pygame.TEXTEDITING:
            self.host.composing = event.text
            return True
        if event.type == pygame.TEXTINPUT:
            self.host.composing = ""
            field.insert(event.text)
            return True
        return field.on_key(event)

    def on_action(self, action: Action) -> bool:
        """Offer an action to the focused widget, the tooltip and the hotkeys."""
        layer = self.top
        layer.refused = None
        if (focused := layer.focused) and focused.on_action(action):
            layer.repaint()
            return True
        if action is Action.REFERENCE and (found := self._widget_tip()) and found[0].reference:
            self.host.open_reference(found[0].reference)
            return True
        for widget in layer.root.walk():
            if isinstance(widget, Control) and widget.hotkey is action:
                widget.press()
                return True
        return False

    def navigate(self, action: Action) -> bool:
        """Move the focus, scroll or close a pop-up, and say whether the action did so."""
        layer = self.top
        if action in (Action.NEXT, Action.PREVIOUS):
            layer.cycle_focus(1 if action is Action.NEXT else -1)
        elif action in ARROWS:
            layer.move_focus(*ARROWS[action])
        elif action in PAGES:
            self._scroll(PAGES[action] * 0.85)
        elif action in PANS:
            self._scroll(PANS[action][1] * 0.15)
        elif action is Action.BACK and self.modal:
            self._dismiss()
        elif action in (Action.BACK, Action.SWITCH) and layer.focused and not layer.keeps_focus:
            layer.set_focus(None)
        elif action is Action.SWITCH:
            layer.focus_first()
        else:
            return False
        return True

    def _scroll(self, pages: float) -> None:
        focused = self.focused
        nearest_first = [*(focused.with_ancestors() if focused else ()), *self.top.root.walk()]
        for widget in nearest_first:
            if isinstance(widget, Scroller) and widget.limit:
                widget.scroll_by(round(pages * widget.rect.height))
                return

    # Tooltips

    def _widget_tip(self) -> tuple[Tip, Rect] | None:
        layer = self.top
        if subject := layer.refused or (self.focused if self.host.device != "mouse" else None):
            chain = list(subject.with_ancestors())
            parts = [] if isinstance(subject, Scroller) else list(subject.walk())
        else:
            chain = parts = layer.under(self.host.pointer) if self.host.device == "mouse" else []
        owner = next((widget for widget in chain if widget.tooltip()), None)
        tip = (owner.tooltip() if owner else None) or Tip()
        for line in layer.painter.written:
            if line.shown != line.whole and line.widget in parts:
                whole = line.widget.text if isinstance(line.widget, Label) else line.whole
                if whole not in tip.title:
                    tip = replace(tip, body=f"{whole}\n{tip.body}".strip())
                return tip, (owner or line.widget).rect
        return (tip, owner.rect) if owner else None

    def update(self, dt: float, had_input: bool) -> None:
        """Keep the hover and the tooltip current. `had_input` says that there has been input."""
        if had_input or self.changed:
            self._hover()
            tip, anchor = self._widget_tip() or (None, Rect())
            if (tip, anchor) != (self.tip, self._tip_anchor):
                at_once = self._tip_layer and self.host.device == "mouse"
                self._tip_wait = 0 if at_once or self.top.refused else _TIP_DELAY
                self.changed |= self._tip_layer is not None
                self.tip, self._tip_anchor, self._tip_layer = tip, anchor, None
        self._tip_wait -= dt
        if self.tip and not self._tip_layer and (self._tip_wait <= 0 or self.top.refused):
            build = partial(popups.tooltip, self.tip, self.host.key_name(Action.REFERENCE))
            self._tip_layer = Layer(self, build, partial(self._position, self._tip_anchor, 340))
            self.changed = True

    def draw(self, surface: Surface) -> None:
        self.compositor.draw(surface, self.base.painter)
        if self._popups or self._tip_layer:
            self.compositor.invalidate()
        for popup in self._popups:
            if popup.dims:
                if self._shade is None:
                    self._shade = Painter(self.host.screen)
                    self._shade.box(self.host.screen, colours.shade, radius=0)
                surface.blits(self._shade.blits, doreturn=False)
            popup.layer.draw(surface)
        if self._tip_layer:
            self._tip_layer.draw(surface)
        self.changed = False
