"""The fight as it shows at this instant, part of the way through an animation."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from msgspec import structs
from pygame import Vector2

from game.view import sound
from game.view.camera import Camera
from game.view.miniatures import poses
from game.view.miniatures.outfits import grip_of
from game.view.miniatures.poses import Pose
from game.view.miniatures.puppet import Puppet
from game.widgets.theme import Colour
from rules.board.hexes import Hex
from rules.engine.display import Snapshot, Token
from rules.engine.events import Rolled

DEAD = "dead"
"""The value of `Token.out` that both rulesets give one who will not rise."""
_MAX_TRAYS = 2


@dataclass(eq=False)
class Flourish:
    """Something that shows for a moment. One with an age below zero is still to come."""

    seconds: float
    age: float = field(default=0, kw_only=True)
    spot: Vector2 | None = field(default=None, kw_only=True)
    """For words, the place clear of tokens that was found when they were last drawn."""


@dataclass(eq=False)
class Caption(Flourish):
    """A few words about a fighter or a hex. There is only ever one."""

    at: Hex
    text: str
    colour: Colour
    face: str = ""


@dataclass(eq=False)
class Number(Flourish):
    """What a blow cost, rising from the one that it cost."""

    who: int
    amount: int
    colour: Colour


@dataclass(eq=False)
class DiceTray(Flourish):
    roll: Rolled


@dataclass(eq=False)
class Effect(Flourish):
    """One of `effects`, at a place in map pixels."""

    kind: str
    place: Vector2
    colour: Colour = "#ffffff"
    degrees: float = 0
    size: float = 1
    to: Vector2 | None = None
    """Where it flies to."""
    under: bool = False
    """Drawn beneath the fighters."""


@dataclass(eq=False)
class Wash(Flourish):
    """Colour over the hexes that a blow covers."""

    hexes: frozenset[Hex]
    colour: Colour


@dataclass(eq=False)
class Announcement(Flourish):
    """A ribbon of words at the edge of the board. A great moment has a face, and a reason."""

    text: str
    colour: Colour
    face: str = ""
    reason: str = ""


class Stage:
    """What the board shows. Animations change it ahead of the snapshot that `show` then sets."""

    def __init__(self, camera: Camera, snapshot: Snapshot, sides: tuple[str, ...]) -> None:
        self.camera = camera
        self.sides = sides
        self.hex_size: float = min(camera.layout.size)
        """The distance between neighbouring hexes, in map pixels."""
        self.home = 0
        """The side that is drawn in the friendly colour."""
        self.player: int | None = None
        """The side of the one person who plays the computer, who is told of a defeat as such."""
        self.viewers: frozenset[int] = frozenset()
        """The sides whose hidden fighters may be shown."""
        self.reduced_motion = False
        """Things appear in place, and nothing lunges or flies."""
        self.silent = False
        """Set while an animation is skipped: no sounds play and no flourishes are added."""
        self.puppets: dict[int, Puppet] = {}
        self.flourishes: list[Flourish] = []
        self.show(snapshot, at_once=True)

    @property
    def animating(self) -> bool:
        return bool(self.flourishes) or any(one.moving for one in self.puppets.values())

    def show(self, snapshot: Snapshot, *, at_once: bool = False) -> None:
        self.snapshot = snapshot
        self.tokens = {token.id: token for token in snapshot.tokens}
        for token in snapshot.tokens:
            place = self.place(token.at)
            fresh = at_once or token.id not in self.puppets
            if fresh or self.puppets[token.id].destination != place:
                self.puppets[token.id] = Puppet(place, 0, Pose())
                self._dress(token)
                self.puppets[token.id].settle()
            else:
                self._dress(token)

    def change(self, who: int, **changes: Any) -> None:
        self.tokens[who] = structs.replace(self.tokens[who], **changes)
        self._dress(self.tokens[who])

    def clear(self) -> None:
        self.flourishes.clear()
        self.settle()

    def settle(self) -> None:
        for puppet in self.puppets.values():
            puppet.settle()

    def visible(self, token: Token) -> bool:
        return not token.gone and (not token.hidden or token.side in self.viewers)

    def token_at(self, at: Hex | None) -> Token | None:
        """The visible token that is uppermost on a hex."""
        here = (one for one in self.tokens.values() if one.at == at and self.visible(one))
        return max(here, key=self.layer, default=None)

    def layer(self, token: Token) -> int:
        """Those who stand are uppermost. Next come the player's fallen, who may be helped up."""
        if not token.out:
            return 3
        return (token.side in self.viewers) * (1 + (token.side == self.snapshot.side))

    def place(self, at: Hex) -> Vector2:
        return Vector2(self.camera.place(at))

    def bearing(self, origin: Hex, to: Hex) -> float:
        """The way from one hex to another, in degrees clockwise from the right."""
        return (self.place(to) - self.place(origin)).as_polar()[1]

    def play(self, name: str) -> None:
        if not self.silent:
            sound.play(name)

    def look_at(self, at: Hex) -> None:
        self.camera.show(at, at_once=self.reduced_motion)

    def add(self, new: Flourish) -> None:
        if self.silent or (self.reduced_motion and isinstance(new, Effect)):
            return
        alike = [old for old in self.flourishes if type(old) is type(new)]
        if isinstance(new, Announcement | Caption):
            replaced = alike
        elif isinstance(new, Number):
            replaced = [old for old in alike if isinstance(old, Number) and old.who == new.who]
        elif isinstance(new, DiceTray):
            replaced = alike[: 1 - _MAX_TRAYS]
        else:
            replaced = []
        self.flourishes = [old for old in self.flourishes if old not in replaced] + [new]

    def update(self, dt: float) -> None:
        for each in self.flourishes:
            each.age += dt
        self.flourishes = [each for each in self.flourishes if each.age < each.seconds]
        for puppet in self.puppets.values():
            if puppet.moving and self.reduced_motion:
                puppet.settle()
            elif puppet.moving:
                puppet.update(dt)

    def _dress(self, token: Token) -> None:
        """Tell its puppet how to stand when it has nothing else to do."""
        holder = next((one for one in self.tokens.values() if token.id in one.holding), None)
        held = next((self.tokens[id] for id in token.holding if id in self.tokens), None)
        partner = None if token.prone or token.out else held or holder
        rest = _resting_pose(token.style, _pose_names(token, held=bool(holder)))
        facing = self.camera.heading(token.facing)
        watching = self.bearing(token.at, partner.at) if partner else None
        puppet = self.puppets[token.id]
        if (puppet.rest, puppet.facing, puppet.watching) != (rest, facing, watching):
            puppet.rest, puppet.facing, puppet.watching = rest, facing, watching
            puppet.moving = True


def _pose_names(token: Token, held: bool) -> tuple[str, ...]:
    """The poses that make up its stance, each laid over the last."""
    if token.out:
        return ("dead" if token.out == DEAD else "knocked-out",)
    if token.prone:
        return ("prone",)
    ready = f"ready-{token.reaction_id}" if token.reaction_id else "unready"
    if token.guard_id != "guard":  # a ruleset without Guard has no Reactions to show
        ready = ""
    names = [ready, f"holding-{grip_of(token)}" if token.weapon else f"{ready}-unarmed"]
    if token.holding:
        names.append("grappling")
    elif held:
        names.append("grappled")
    elif any(badge.icon == "off-balance" for badge in token.badges):
        names.append("off-balance")
    return tuple(names)


@lru_cache(maxsize=128)
def _resting_pose(style: str, names: tuple[str, ...]) -> Pose:
    return Pose().changed(poses.style(style).stance, *map(poses.named, names))
