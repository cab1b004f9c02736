"""Move: vaulting, jumping, climbing, weaving, keeping one's feet and hiding."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import STEP, Hex, neighbours
from rules.engine.commands import Group
from rules.engine.effects import Tell
from rules.engine.events import Cue, Modifier, Motion
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.items.tools import Skill, Task, best_tool
from rules.hexaldry.motion import Travel
from rules.hexaldry.props import SMOKE, cloud_at, is_low_cover, known_to, looks_free
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import CLIMB_PENALTY, MAX_CLIMB, Footwork, Rush
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter


class Hop(Footwork, frozen=True):
    """A short move that is listed only where the ground allows it."""

    @classmethod
    def landings(cls, fight: Fight, me: Fighter) -> list[Hex]:
        raise NotImplementedError

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if cls.landings(fight, me) else ()

    def candidates(self, fight: Fight) -> Iterable[int]:
        return self.landings(fight, fight[self.actor])

    def why_not_target(self, fight: Fight) -> str | None:
        return (
            None if self.target in self.candidates(fight) else f"Cannot {self.name.lower()} there"
        )

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Rush(fight[self.actor], (self.target,))

    def failure(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], c.OFF_BALANCE)


class Cross(Hop, frozen=True):
    """Over or through the next hex, to the one straight beyond it."""

    @classmethod
    def crosses(cls, fight: Fight, me: Fighter, over: Hex) -> bool:
        raise NotImplementedError

    @classmethod
    def landings(cls, fight: Fight, me: Fighter) -> list[Hex]:
        level, cells = fight.board.elevation, fight.board.cells
        return [
            to
            for step in STEP.values()
            if me.at + step in cells
            and cls.crosses(fight, me, me.at + step)
            and looks_free(fight, me, to := me.at + 2 * step)
            and abs(level(to) - level(me.at)) <= 1
        ]

    def over(self, fight: Fight) -> Hex:
        return (fight[self.actor].at + self.target) // 2


@c.TRAINED.grants
class Vault(Cross, frozen=True):
    id = "vault"
    name = "Vault"

    @classmethod
    def crosses(cls, fight: Fight, me: Fighter, over: Hex) -> bool:
        low = fight.board.elevation(over) <= fight.board.elevation(me.at) + 1
        return low and is_low_cover(fight, over)


@c.TRAINED.grants
class Jump(Cross, frozen=True):
    id = "jump"
    name = "Jump"

    @classmethod
    def crosses(cls, fight: Fight, me: Fighter, over: Hex) -> bool:
        here, there = fight.board.cells[me.at], fight.board.cells[over]
        gap = there.water or here.elevation - there.elevation > 1
        return gap and not here.water and looks_free(fight, me, over)

    def failure(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Tell(me, "falls-short", Cue.MISS)
        yield Travel(me, (self.over(fight),), Motion.THROW)


@c.TRAINED.grants
class Weave(Cross, frozen=True):
    id = "weave"
    name = "Weave"

    @classmethod
    def crosses(cls, fight: Fight, me: Fighter, over: Hex) -> bool:
        other = fight.occupant(over)
        level = abs(fight.board.elevation(over) - fight.board.elevation(me.at)) <= 1
        return other is not None and level and known_to(me.side, other)

    def other(self, fight: Fight) -> Fighter | None:
        return fight.occupant(self.over(fight))

    def resistance(self, fight: Fight) -> Check | None:
        me, other = fight[self.actor], self.other(fight)
        if other and other.side != me.side:
            return gather(fight, other, Stat.STYLE, other=me)
        return None


@c.TRAINED.grants
class Climb(Hop, frozen=True):
    id = "climb"
    name = "Climb"
    icon = "stand-up"
    task = Task.CLIMBING

    @classmethod
    def landings(cls, fight: Fight, me: Fighter) -> list[Hex]:
        board, steps = fight.board, fight.board.exits[me.at]
        return [
            to
            for to in neighbours(me.at)
            if to not in steps
            and looks_free(fight, me, to)
            and abs(board.elevation(to) - board.elevation(me.at)) <= MAX_CLIMB
        ]

    def rise(self, fight: Fight) -> int:
        return fight.board.elevation(self.target) - fight.board.elevation(fight[self.actor].at)

    def modifiers(self, fight: Fight) -> list[Modifier]:
        return [("Height", -CLIMB_PENALTY * (abs(self.rise(fight)) - 2))]

    def failure(self, fight: Fight, margin: int) -> Effects:
        if self.rise(fight) > 0:
            return super().failure(fight, margin)
        return (Travel(fight[self.actor], (self.target,), Motion.WALK),)


@c.OFF_BALANCE.grants
class RecoverBalance(Skill, frozen=True):
    id = "recover-balance"
    name = "Recover balance"
    group = Group.RECOVER
    icon = "off-balance"
    price = Cost(agility=1)
    stat = Stat.MOVE

    def success(self, fight: Fight, margin: int) -> Effects:
        yield clear(fight[self.actor], c.OFF_BALANCE)


def _concealed(fight: Fight, me: Fighter) -> bool:
    screened = fight.props.get(me.at) == "hay" or cloud_at(fight, me.at) == SMOKE
    return screened or bool(me.items and best_tool(me, Task.HIDING))


@c.TRAINED.grants
class Hide(Skill, frozen=True):
    id = "hide"
    name = "Hide"
    group = Group.SKILL
    icon = "hidden"
    price = MAJOR
    stat = Stat.MOVE
    task = Task.HIDING

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if _concealed(fight, me) else ()

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[c.HIDDEN]:
            return "Already hidden"
        if any(one.side != me.side and known_to(me.side, one) for one in fight.near(me.at, 1)):
            return "An enemy is too close"
        return None if _concealed(fight, me) else "Needs hay, smoke or a cloak"

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], c.HIDDEN)
