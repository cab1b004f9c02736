"""One miniature in motion. Its moves and steps are queued, and play while the fight goes on."""

from collections import deque
from dataclasses import dataclass
from math import copysign, pi, sin

from pygame import Vector2

from game.view.miniatures import poses
from game.view.miniatures.poses import Change, Pose

_TURN_RATE = 1300  # degrees a second
_RECOVERY = 0.2  # seconds to come back to rest
_POSES_A_SECOND = 30  # each new pose is a new sprite, and more than this cannot be told apart


@dataclass
class Key:
    """A pose to reach, as a change to the one at rest."""

    seconds: float
    change: Change
    sharp: bool = False
    """Speeds up to its end, as a blow does. Otherwise it slows."""


@dataclass
class Step:
    seconds: float
    to: Vector2
    hop: float = 0
    """Its height, in hexes."""
    heading: float | None = None
    """The way to face, if it walks there on its own feet."""
    skids: bool = False


class Puppet:
    def __init__(self, place: Vector2, facing: float, rest: Pose) -> None:
        self.place = place
        """The centre of its base, in map pixels."""
        self.facing = facing
        """The way that its base points, once it has arrived. Angles are in degrees."""
        self.rest = self.pose = rest
        self.watching: float | None = None
        """The way that its body turns at rest, if not the way of its base."""
        self.aim: float | None = None
        """The way that its body turns until its keys have played."""
        self.base_heading = self.heading = facing
        self.hop = 0.0
        self.flash = 0.0
        """Seconds for which it is still lit by a hit."""
        self.moving = False
        self._keys: deque[Key] = deque()
        self._steps: deque[Step] = deque()
        self._from_pose, self._from_place = rest, place
        self._key_age = self._step_age = 0.0

    @property
    def acting(self) -> bool:
        return bool(self._keys)

    @property
    def travel_left(self) -> float:
        """Seconds until it has taken all its steps."""
        return sum(step.seconds for step in self._steps) - self._step_age

    @property
    def destination(self) -> Vector2:
        return self._steps[-1].to if self._steps else self.place

    def play(self, *keys: Key, aim: float | None = None) -> None:
        """Drop what it was doing, go through these poses, and come back to rest."""
        self._keys = deque((*keys, Key(_RECOVERY, {})))
        self._from_pose, self._key_age, self.moving = self.pose, 0, True
        if aim is not None:
            self.aim = aim

    def travel(self, step: Step) -> None:
        if not self._steps:
            self._from_place, self._step_age = self.place, 0
        self._steps.append(step)
        self.moving = True

    def settle(self) -> None:
        """Finish everything at once."""
        self.place, self.pose, self.aim = self.destination, self.rest, None
        self._keys.clear()
        self._steps.clear()
        self.base_heading = self.facing
        self.heading = self.facing if self.watching is None else self.watching
        self.hop = self.flash = self._step_age = 0
        self.moving = False

    def update(self, dt: float) -> None:
        self.flash = max(0, self.flash - dt)
        stride = self._walk(dt)
        if self._keys:
            self._act(dt)
        elif stride is not None:
            self.pose = self.rest.changed(poses.named("stride" if stride else "off-stride"))
        elif self.pose != self.rest:
            self.play()
        way = self._steps[0].heading if self._steps else None
        base = self.facing if way is None else way
        body = next(one for one in (self.aim, way, self.watching, base) if one is not None)
        self.base_heading = _turned(self.base_heading, base, dt)
        self.heading = _turned(self.heading, body, dt)
        turning = (self.base_heading, self.heading) != (base, body)
        self.moving = bool(self._keys or self._steps or self.flash) or turning

    def _walk(self, dt: float) -> bool | None:
        """Which foot is forward, if it is walking."""
        self._step_age += dt
        while self._steps and self._step_age >= self._steps[0].seconds:
            done = self._steps.popleft()
            self._step_age -= done.seconds
            self.place = self._from_place = done.to
        if not self._steps:
            self.hop = self._step_age = 0
            return None
        step = self._steps[0]
        share = self._step_age / step.seconds
        self.place = self._from_place.lerp(step.to, 1 - (1 - share) ** 2 if step.skids else share)
        self.hop = step.hop * sin(share * pi)
        return None if step.heading is None else share < 0.5

    def _act(self, dt: float) -> None:
        self._key_age += dt
        while self._keys and self._key_age >= self._keys[0].seconds:
            done = self._keys.popleft()
            self._key_age -= done.seconds
            reached = self.rest.changed(done.change)
            # A whole turn is no turn, and must not be unwound.
            self.pose = self._from_pose = reached._replace(
                spin=(reached.spin + 180) % 360 - 180, tilt=(reached.tilt + 180) % 360 - 180
            )
        if not self._keys:
            self.aim = None
            return
        key = self._keys[0]
        share = int(self._key_age * _POSES_A_SECOND) / _POSES_A_SECOND / key.seconds
        eased = share**1.5 if key.sharp else 1 - (1 - share) ** 2
        self.pose = self._from_pose.towards(self.rest.changed(key.change), eased)


def _turned(heading: float, goal: float, dt: float) -> float:
    ahead = (goal - heading + 180) % 360 - 180
    most = dt * _TURN_RATE
    return goal if abs(ahead) <= most else heading + copysign(most, ahead)
