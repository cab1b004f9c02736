"""Everything that a key or a gamepad button can ask for, and the keys that ask by default."""

from collections.abc import Mapping
from enum import Enum


class Action(Enum):
    """An action's name for players, its default key and its gamepad control."""

    UP = "Up", "up", "D-pad up"
    DOWN = "Down", "down", "D-pad down"
    LEFT = "Left", "left", "D-pad left"
    RIGHT = "Right", "right", "D-pad right"
    CONFIRM = "Confirm", "return", "A"
    BACK = "Back", "escape", "B"
    NEXT = "Next button", "tab"
    PREVIOUS = "Previous button", "shift+tab"
    PAGE_UP = "Scroll up", "pageup"
    PAGE_DOWN = "Scroll down", "pagedown"

    STEP_1 = "Step in direction 1", "1"
    STEP_2 = "Step in direction 2", "2"
    STEP_3 = "Step in direction 3", "3"
    STEP_4 = "Step in direction 4", "4"
    STEP_5 = "Step in direction 5", "5"
    STEP_6 = "Step in direction 6", "6"
    PUNCH = "Punch", "p"
    KICK = "Kick", "k"
    SHOVE = "Shove", "s"
    GRAPPLE = "Grapple", "g"
    TRICK = "Trick", "t"
    GUARD_UP = "Guard up", "u"
    MORE = "More commands", "m", "X"
    FACE = "Face", "f"
    END_TURN = "End turn", "space", "Y"
    UNDO = "Undo", "z", "L3"
    NEXT_FIGHTER = "Next fighter", "n", "LB"
    NEXT_TARGET = "Next target", "e", "RB"
    PARRY = "Parry", "a"
    DODGE = "Dodge", "d"
    BLOCK = "Block", "b"
    BOLSTER_UP = "Bolster more", "]"
    BOLSTER_DOWN = "Bolster less", "["
    SWAP_POOL = "Swap AP and Agility", "x"
    HINT = "Hint", "h"
    INSPECT = "Inspect", "i"
    THREAT = "Threat overlay", "o"
    LOG = "Log", "l"
    REFERENCE = "Reference", "f1", "R3"
    PAN_UP = "Pan up", "shift+up", "R-stick up"
    PAN_DOWN = "Pan down", "shift+down", "R-stick down"
    PAN_LEFT = "Pan left", "shift+left", "R-stick left"
    PAN_RIGHT = "Pan right", "shift+right", "R-stick right"
    ZOOM_IN = "Zoom in", "=", "RT"
    ZOOM_OUT = "Zoom out", "-", "LT"
    RECENTRE = "Recentre", "c"
    SWITCH = "Switch between board and buttons", "f6", "Select"
    MENU = "Menu", "f10", "Start"
    SAVE = "Save", "f5"
    FULL_SCREEN = "Full screen", "f11"

    def __init__(self, label: str, default_key: str, pad: str = "") -> None:
        self.label = label
        self.default_key = default_key
        self.pad = pad

    @property
    def id(self) -> str:
        """The name in the settings file."""
        return self.name.lower()


ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
PANS = {
    Action.PAN_UP: (0, -1),
    Action.PAN_DOWN: (0, 1),
    Action.PAN_LEFT: (-1, 0),
    Action.PAN_RIGHT: (1, 0),
}
PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
STEPS = {Action[f"STEP_{number}"]: number for number in range(1, 7)}

SECOND_KEYS = {
    "+": Action.ZOOM_IN,
    ".": Action.BOLSTER_UP,
    ",": Action.BOLSTER_DOWN,
    "alt+return": Action.FULL_SCREEN,
}
"""These work as well, unless the player gives them another use. Many layouts lack = [ and ]."""

# Menu keys cannot be rebound, so that no setting can lock a player out of the settings.
FIXED = frozenset({*ARROWS, *PAGES, Action.CONFIRM, Action.BACK, Action.NEXT, Action.PREVIOUS})
FIXED_KEYS = frozenset(action.default_key for action in FIXED)
REBINDABLE = tuple(action for action in Action if action not in FIXED)


def bindings(changed: Mapping[str, str]) -> dict[Action, str]:
    """Every action's key, given those that the player has changed."""
    return {action: changed.get(action.id, action.default_key) for action in Action}


def rebound(changed: Mapping[str, str], action: Action, key: str) -> dict[str, str]:
    """The changed keys once `action` has `key`. An action that had that key gets the old one."""
    keys = bindings(changed)
    keys |= {other: keys[action] for other in Action if keys[other] == key}
    keys[action] = key
    return {each.id: keys[each] for each in Action if keys[each] != each.default_key}
