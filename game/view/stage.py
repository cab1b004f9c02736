"""The fight as it shows at this instant, part of the way through an animation."""

from dataclasses import dataclass, field
from math import copysign
from typing import Any

from msgspec import structs
from pygame import Vector2

from game.view import sound
from game.view.camera import Camera
from game.widgets.theme import Colour
from rules.board.hexes import Hex, distance
from rules.engine.display import Snapshot, Token
from rules.engine.events import Rolled

_TURN_RATE = 1100  # degrees a second
_FALL_RATE = 450
LYING = 90  # the tilt, in degrees, of a token that is prone or out
_MAX_ROWS = 3
_DUPLICATE_RANGE = 2  # hexes


@dataclass
class Pose:
    """How a token is drawn at this instant. `heading` and `tilt` are in degrees."""

    heading: float
    tilt: float
    shift: Vector2 = field(default_factory=Vector2)
    """Its offset from the centre of its hex, in map pixels."""
    lift: float = 0
    """Its height off the ground, in hexes."""


@dataclass
class Flourish:
    """Something that shows for a moment."""

    seconds: float
    age: float = field(default=0, kw_only=True)


@dataclass
class FloatingText(Flourish):
    """Words over a hex. Later ones push it up a `row`, and `height` eases towards that row."""

    at: Hex
    text: str
    colour: Colour
    icon: str = ""
    topic: str = ""
    """An id. Of texts close together with the same topic, only the latest shows."""
    row: float = 0
    height: float = 0


@dataclass
class DiceTray(Flourish):
    """Dice, which land at the foot of the board so that they hide nobody."""

    roll: Rolled
    row: float = 0
    height: float = 0


@dataclass
class Spark(Flourish):
    at: Hex
    colour: Colour


@dataclass
class Missile(Flourish):
    origin: Hex
    to: Hex


@dataclass
class Announcement(Flourish):
    """A ribbon of words across the top of the board."""

    text: str
    colour: Colour


class Stage:
    """What the board shows. Animations change it ahead of the snapshot that `show` then sets."""

    def __init__(self, camera: Camera, snapshot: Snapshot, sides: tuple[str, ...]) -> None:
        self.camera = camera
        self.sides = sides
        self.home = 0
        """The side that is drawn in the friendly colour."""
        self.viewers: frozenset[int] = frozenset()
        """The sides whose hidden fighters may be shown."""
        self.reduced_motion = False
        """Things appear in place, and nothing lunges or shakes."""
        self.silent = False
        """Set while an animation is skipped: no sounds play and no flourishes are added."""
        self.impact = "punch"
        """The sound to play if the attack being animated hits."""
        self.poses: dict[int, Pose] = {}
        self.flourishes: list[Flourish] = []
        self.turning = False
        """Whether any token is still turning or falling."""
        self.show(snapshot)

    @property
    def animating(self) -> bool:
        return self.turning or bool(self.flourishes)

    def show(self, snapshot: Snapshot, *, at_once: bool = False) -> None:
        self.snapshot = snapshot
        self.tokens = {token.id: token for token in snapshot.tokens}
        for token in snapshot.tokens:
            if at_once or token.id not in self.poses:
                self.poses[token.id] = Pose(*self._resting_pose(token))
        self.turning = not at_once

    def change(self, who: int, **changes: Any) -> None:
        self.tokens[who] = structs.replace(self.tokens[who], **changes)
        self.turning = True

    def clear(self) -> None:
        self.flourishes.clear()

    def visible(self, token: Token) -> bool:
        return not token.gone and (not token.hidden or token.side in self.viewers)

    def token_at(self, at: Hex | None) -> Token | None:
        """The visible token on a hex. One that is still in the fight comes before one out."""
        here = (one for one in self.tokens.values() if one.at == at and self.visible(one))
        return min(here, key=lambda one: bool(one.out), default=None)

    def play(self, name: str) -> None:
        if not self.silent:
            sound.play(name)

    def look_at(self, at: Hex) -> None:
        self.camera.show(at, at_once=self.reduced_motion)

    def add(self, new: Flourish) -> None:
        if self.silent or (self.reduced_motion and isinstance(new, Spark | Missile)):
            return
        if isinstance(new, Announcement):
            self.flourishes = [old for old in self.flourishes if not isinstance(old, Announcement)]
        if isinstance(new, FloatingText):
            self.flourishes = [old for old in self.flourishes if not _is_duplicate(old, new)]
        for old in self.flourishes:
            stacked = (
                isinstance(old, FloatingText) and isinstance(new, FloatingText) and old.at == new.at
            )
            if isinstance(old, FloatingText | DiceTray) and (
                stacked or type(old) is type(new) is DiceTray
            ):
                old.row += 1
                old.age = old.seconds if old.row >= _MAX_ROWS else old.age
        self.flourishes.append(new)

    def update(self, dt: float) -> None:
        for each in self.flourishes:
            each.age += dt
            if isinstance(each, FloatingText | DiceTray):
                each.height = (
                    each.row if self.reduced_motion else _towards(each.height, each.row, dt * 12)
                )
        self.flourishes = [each for each in self.flourishes if each.age < each.seconds]
        if self.turning:
            self.turning = False
            for token in self.tokens.values():
                self._turn(self.poses[token.id], token, 1 if self.reduced_motion else dt)

    def _turn(self, pose: Pose, token: Token, dt: float) -> None:
        heading, tilt = self._resting_pose(token)
        if (pose.heading, pose.tilt) != (heading, tilt):
            ahead = (pose.heading - heading + 180) % 360 - 180
            pose.heading = heading + _towards(ahead, 0, dt * _TURN_RATE)
            pose.tilt = _towards(pose.tilt, tilt, dt * _FALL_RATE)
            self.turning = True

    def _resting_pose(self, token: Token) -> tuple[float, float]:
        return self.camera.heading(token.facing), LYING if token.prone or token.out else 0


def _is_duplicate(old: Flourish, new: FloatingText) -> bool:
    """Whether `new` has the topic of a text close by, which it then replaces."""
    if not (isinstance(old, FloatingText) and new.topic):
        return False
    return old.topic == new.topic and distance(old.at, new.at) <= _DUPLICATE_RANGE


def _towards(value: float, goal: float, max_step: float) -> float:
    return goal if abs(goal - value) <= max_step else value + copysign(max_step, goal - value)
