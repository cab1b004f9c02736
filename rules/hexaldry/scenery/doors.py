"""Doors, their locks, and chests."""

from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.actions import basic
from rules.hexaldry.checks import Die
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import MAJOR, MINOR, Cost
from rules.hexaldry.effects import Advantage
from rules.hexaldry.items.carrying import discover
from rules.hexaldry.items.tools import Skill, Task
from rules.hexaldry.scenery.fixtures import OnProp, SetProp
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight
from rules.hexaldry.techniques.walk import RunInto

SHUT, OPEN, LOCKED = "door", "door-open", "locked-door"
IN_A_CHEST = ("bandages", "salts", "salve", "smoke-pot", "oil-flask", "caltrops")
"""By the face of a d6."""
WAY_WORTH = 1.0


@basic
class OpenDoor(OnProp, frozen=True):
    id = "open-door"
    name = "Open door"
    icon = "door"
    price = Cost(either=1)
    kinds = (SHUT,)
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield Tell(None, "door-swings-open", Cue.DOOR)
        yield SetProp(self.target, OPEN)
        yield Advantage(fight[self.actor], WAY_WORTH)


@TRAINED.grants
class ShutDoor(OnProp, frozen=True):
    id = "shut-door"
    name = "Shut door"
    icon = "door"
    price = Cost(either=1)
    kinds = (OPEN,)

    def effects(self, fight: Fight) -> Effects:
        if self.target in fight.standing:
            yield RunInto(fight[self.actor], self.target)
            return
        yield Tell(None, "door-slams", Cue.DOOR)
        yield SetProp(self.target, SHUT)
        yield Advantage(fight[self.actor], -WAY_WORTH)


@TRAINED.grants
class JamDoor(OnProp, Skill, frozen=True):
    id = "lock-door"
    name = "Lock door"
    icon = "door"
    kinds = (SHUT,)
    stat = Stat.UNDERSTAND

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Tell(None, "door-is-locked", Cue.DOOR)
        yield SetProp(self.target, LOCKED)


@TRAINED.grants
class PickLock(OnProp, Skill, frozen=True):
    id = "pick-lock"
    name = "Pick lock"
    icon = "understand"
    kinds = (LOCKED,)
    stat = Stat.UNDERSTAND
    task = Task.LOCKS
    quick = True

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Tell(None, "lock-gives", Cue.DOOR)
        yield SetProp(self.target, OPEN)
        yield Advantage(fight[self.actor], 2 * WAY_WORTH)


@basic
class ForceDoor(OnProp, Skill, frozen=True):
    id = "force-door"
    name = "Force door"
    icon = "tackle"
    motion = Motion.KICK
    price = MAJOR
    kinds = (LOCKED,)
    stat = Stat.GRIT
    task = Task.PRYING
    quick = True

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Tell(None, "door-comes-off-its-hinges", Cue.CRASH)
        yield SetProp(self.target)
        yield Advantage(fight[self.actor], 2 * WAY_WORTH)


@TRAINED.grants
class OpenChest(OnProp, frozen=True):
    id = "open-chest"
    name = "Open chest"
    icon = "item"
    price = MINOR
    kinds = ("chest",)
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield SetProp(self.target, "chest-open")
        yield Die(lambda face: discover(fight, fight[self.actor], IN_A_CHEST[face - 1]))
