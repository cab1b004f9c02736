"""Turns keys and gamepad controls into actions."""

from collections.abc import Mapping

import pygame
from pygame._sdl2 import controller

from game.settings.keymap import ARROWS, PAGES, PANS, Action
from game.widgets.keys import action_of

REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.07
# Holding a key must never end two turns or confirm two dialogs.
_REPEATING = {*ARROWS, *PANS, *PAGES, Action.NEXT, Action.PREVIOUS, Action.ZOOM_IN, Action.ZOOM_OUT}

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "D-pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "D-pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "D-pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "D-pad right",
}
_PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("D-pad left", "D-pad right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("D-pad up", "D-pad down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("R-stick left", "R-stick right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("R-stick up", "R-stick down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", "RT"),
}
_PAD_ACTIONS = {action.pad: action for action in Action if action.pad}
# A stick counts as released nearer the middle than it counts as pushed, so that it cannot flicker.
_PUSHED, _RELEASED = 18_000, 11_000


class Devices:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._held: dict[tuple[str, int], Action] = {}
        self._until_repeat = 0.0

    def connect(self) -> None:
        """Look for gamepads. Each one, now or later, announces itself with an event."""
        try:
            controller.init()
        except pygame.error:
            return  # the system has no gamepad support; the keyboard and mouse still work

    def holding(self, action: Action) -> bool:
        return action in self._held.values()

    def translate(self, event: pygame.Event, keys: Mapping[Action, str]) -> Action | None:
        match event.type:
            case pygame.KEYDOWN:
                action = action_of(event, keys)
                again = ("key", event.key) in self._held
                self._hold(("key", event.key), action)
                return None if again and action not in _REPEATING else action
            case pygame.KEYUP:
                self._hold(("key", event.key), None)
            case pygame.CONTROLLERBUTTONDOWN:
                action = _PAD_ACTIONS.get(PAD_BUTTONS.get(event.button, ""))
                return self._hold(("button", event.button), action)
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _PAD_AXES:
                return self._tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._pads = [pad for pad in self._pads if pad.attached()]
                self._held.clear()
        return None

    def _open(self, index: int) -> None:
        try:
            self._pads.append(controller.Controller(index))
        except pygame.error:
            return  # unplugged again already

    def _hold(self, source: tuple[str, int], action: Action | None) -> Action | None:
        self._held.pop(source, None)
        if action:
            self._held[source] = action
            self._until_repeat = REPEAT_DELAY
        return action

    def _tilt(self, axis: int, value: int) -> Action | None:
        action = _PAD_ACTIONS[_PAD_AXES[axis][value > 0]]
        if abs(value) < _RELEASED:
            self._hold(("axis", axis), None)
        elif abs(value) > _PUSHED and self._held.get(("axis", axis)) is not action:
            return self._hold(("axis", axis), action)
        return None

    def repeats(self, dt: float) -> list[Action]:
        """The actions of held gamepad controls that are due again. Keys repeat by themselves."""
        self._until_repeat -= dt
        if self._until_repeat > 0:
            return []
        self._until_repeat = REPEAT_INTERVAL
        return [a for (kind, _), a in self._held.items() if kind != "key" and a in _REPEATING]
