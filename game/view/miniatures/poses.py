"""How miniatures stand and strike, as assets/art/miniatures/poses.toml gives it."""

import tomllib
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, convert

from game.disk.folders import ASSETS

FOLDER = ASSETS / "art" / "miniatures"

Joint: TypeAlias = tuple[int, int, int]
"""Forward, to the weapon's side and up, in hundredths of a hex."""
Change: TypeAlias = dict[str, Any]
"""Some of a pose's fields, to lay over another pose."""


class Pose(NamedTuple):
    """Whole numbers, so that poses repeat and their sprites can be cached. Angles are degrees."""

    hips: Joint = (0, 0, 14)
    chest: Joint = (1, 0, 27)
    head: Joint = (3, 0, 46)
    hand: Joint = (18, 19, 22)
    """The one that holds the weapon."""
    off_hand: Joint = (25, -15, 24)
    foot: Joint = (-4, 10, 0)
    off_foot: Joint = (7, -10, 0)
    twist: int = 0
    """Of the shoulders; above 0 brings the weapon's side forward."""
    yaw: int = 0
    pitch: int = 0
    """Where the weapon points: out to its own side, and up."""
    grip: int = 0
    """How far the weapon is slid forward through the hand."""
    nod: int = 0
    tilt: int = 0
    """Of the head, and of the whole figure, on the screen; above 0 is backwards."""
    spin: int = 0
    sprawl: int = 0
    """At 100, the body is turned to show its front, whichever way it faces."""
    step: int = 0
    aside: int = 0
    lift: int = 0
    """These three move the whole figure off its base."""

    def changed(self, *changes: Change) -> "Pose":
        pose = self
        for change in changes:
            pose = pose._replace(**change)
        return pose

    def towards(self, goal: "Pose", share: float) -> "Pose":
        def between(old: Any, new: Any) -> Any:
            if old == new:
                return old
            if isinstance(old, tuple):
                return tuple(map(between, old, new))
            return round(old + (new - old) * share)

        return Pose(*map(between, self, goal))


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """A blow or a gesture: wind-up, contact and follow-through."""

    wind: Change
    contact: Change
    follow: Change = {}
    reach: int = 0
    """How far it strikes with no step. One with no reach is made on the spot."""
    tempo: float = 1
    """Above 1 is slower and heavier."""
    trail: str = ""
    """The effect that marks its path."""
    sound: str = ""
    """Besides that of the harm that it does."""


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    stance: Change = {}
    colour: str = "#ffffff"
    """Of its trails."""
    impact: str = ""
    """An effect that its hits add."""
    moves: dict[str, Move] = {}


class _Book(Struct, forbid_unknown_fields=True):
    poses: dict[str, Change]
    moves: dict[str, Move]
    styles: dict[str, Style]


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return tuple(value) if isinstance(value, list) else value


@cache
def book() -> _Book:
    tables = tomllib.loads((FOLDER / "poses.toml").read_text(encoding="utf-8"))
    return convert(_with_tuples(tables), _Book)


def named(name: str) -> Change:
    """No change, if there is no such pose: a mod's Reaction need not have one."""
    return book().poses.get(name, {})


def style(id: str) -> Style:
    return book().styles.get(id, Style())


def move(style_id: str, *names: str) -> Move:
    """The first of these that there is, in the style's own way if it has one."""
    moves = book().moves | style(style_id).moves
    return next(moves[name] for name in names if name in moves)
