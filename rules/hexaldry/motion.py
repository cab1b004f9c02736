"""Changing hex, by choice or not, and leaving the fight."""

from rules.board.hexes import STEP, Direction, Hex
from rules.engine.effects import Effect, perform, stake, weigh
from rules.engine.events import Faced, Motion, Moved, WentOut
from rules.engine.forecast import DetailedStakes, Stakes
from rules.hexaldry.effects import Stake
from rules.hexaldry.grips import lapsed_holds
from rules.hexaldry.props import is_free
from rules.hexaldry.stages import FELL, HAZARDS, MOVED, SAW_PUT_OUT, Effects
from rules.hexaldry.state import Fight, Fighter, Out

ESCAPE_WORTH = 30

FORCED = (Motion.SHOVE, Motion.THROW)


def turn_to(fight: Fight, who: Fighter, facing: Direction) -> None:
    if who.facing != facing:
        who.facing = facing
        fight.log.append(Faced(who.id, facing))


def hazards(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    for hook in HAZARDS.of(who):
        yield from hook(fight, who, origin, to, motion)


class Travel(Effect[Fight]):
    """Enters each hex in turn. It stops short if the way is shut, or something fells it."""

    who: Fighter
    path: tuple[Hex, ...]
    motion: Motion

    def apply(self, fight: Fight) -> None:
        who = self.who
        for to in self.path:
            if who.out or not is_free(fight, to):
                return
            origin, who.at = who.at, to
            fight.standing[to] = fight.standing.pop(origin)
            fight.log.append(Moved(who.id, origin, to, self.motion))
            perform(fight, hazards(fight, who, origin, to, self.motion))
            for hook in MOVED.of(who):
                perform(fight, hook(fight, who, origin, self.motion))
            if who.at != to:
                return

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if isinstance(stakes, DetailedStakes) and self.path and self.motion in FORCED:
            stakes.driven[self.who.id, self.path[-1]] += chance
        for origin, to in zip((self.who.at, *self.path), self.path, strict=False):
            weigh(fight, hazards(fight, self.who, origin, to, self.motion), chance, stakes)


def slide(fight: Fight, origin: Hex, direction: Direction, hexes: int) -> tuple[Hex, ...]:
    """How far a body can be driven: never uphill, and no further than a drop or water."""
    path: list[Hex] = []
    at, cells = origin, fight.board.cells
    while len(path) < hexes:
        to = at + STEP[direction]
        if not is_free(fight, to) or cells[to].elevation > cells[at].elevation:
            break
        path.append(to)
        if cells[to].water or cells[at].elevation - cells[to].elevation > 1:
            break
        at = to
    return tuple(path)


class PutOut(Effect[Fight]):
    who: Fighter
    how: Out
    by: Fighter | None = None
    why: str = ""
    amount: int = 0
    """`WentOut` explains these two."""

    def apply(self, fight: Fight) -> None:
        who = self.who
        if who.out:
            return
        who.out = self.how
        who.ap = who.agility = who.rp = 0
        who.ready, who.prepared = False, None
        del fight.standing[who.at]
        by = self.by.id if self.by else None
        fight.log.append(
            WentOut(who.id, self.how.value, other=by, why=self.why, amount=self.amount)
        )
        perform(fight, lapsed_holds(fight, who))
        if self.how is Out.ESCAPED:
            return
        for last_act in FELL.of(who):
            perform(fight, last_act(fight, who))
        for witness in fight.fighters:
            for hook in SAW_PUT_OUT.of(witness):
                if not witness.out:
                    perform(fight, hook(fight, witness, who, self.by))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if self.how is Out.ESCAPED:
            stake(stakes, self.who, Stake.ADVANTAGE, chance * ESCAPE_WORTH)
        else:
            stake(stakes, self.who, Stake.OUT, chance)
