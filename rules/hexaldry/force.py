"""Being driven about the board: collisions, ledges and water."""

from rules.board.hexes import STEP, Direction, Hex
from rules.engine.effects import Compound, Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import ANY_MARGIN, Attempt, Die, gather, threshold
from rules.hexaldry.conditions.kinds import ON_FIRE, PRONE
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.motion import FORCED, Travel, slide
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import HAZARDS, Effects
from rules.hexaldry.state import Fight, Fighter

MAX_HEXES = 3
MAX_FALL_DICE = 3
COLLISION_PER_HEX = 2


def hexes_moved(force: int, who: Fighter) -> int:
    return max(1, min(MAX_HEXES, force // threshold(who, Stat.GRIT)))


def keep_footing(fight: Fight, who: Fighter, source: str = "", penalty: int = 0) -> Effects:
    """A Move roll, or fall prone."""
    if not who[PRONE]:
        check = gather(fight, who, Stat.MOVE, "Keep footing", (source, -penalty))
        yield Attempt(check, failure=lambda _: [Gain(who, PRONE)], step=ANY_MARGIN)


class Push(Compound[Fight]):
    """Drives a fighter in a line. Each hex that it cannot go hurts it and what stopped it."""

    who: Fighter
    direction: Direction
    hexes: int
    source: Fighter | None = None
    motion: Motion = Motion.SHOVE
    trips: bool = True
    """False for a push that a Parry or Guard has met: it only gives ground."""

    pooled = True

    def parts(self, fight: Fight) -> Effects:
        who = self.who
        path = slide(fight, who.at, self.direction, self.hexes)
        end = path[-1] if path else who.at
        beyond = end + STEP[self.direction]
        last_level = fight.board.elevation(path[-2] if len(path) > 1 else who.at)
        came_to_rest = bool(path) and (
            fight.board.cells[end].water or last_level - fight.board.elevation(end) > 1
        )
        stopper = fight.occupant(beyond)
        yield Travel(who, path, self.motion)
        if came_to_rest:
            return
        if damage := COLLISION_PER_HEX * (self.hexes - len(path)):
            what = "slams-into" if stopper else "slams-into-something-hard"
            yield Tell(who, what, Cue.CRASH, other=stopper)
            yield Hurt(who, damage, source=self.source)
            if stopper:
                yield Hurt(stopper, damage, source=self.source)
        if self.motion is Motion.THROW:
            yield Gain(who, PRONE)
        elif self.trips:
            yield from keep_footing(fight, who, "Distance", self.hexes)

    def apply(self, fight: Fight) -> None:
        if not self.who.out:
            super().apply(fight)


def _fall_damage(who: Fighter, dice: int, so_far: int = 0) -> Effects:
    if dice:
        yield Die(lambda face: _fall_damage(who, dice - 1, so_far + face))
    else:
        yield Hurt(who, so_far)


@HAZARDS.always
def ledges_and_water(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    here, there = fight.board.cells[origin], fight.board.cells[to]
    if there.water:
        yield clear(who, ON_FIRE)
        if motion in FORCED and not here.water:
            yield Tell(who, "goes-into-the-water", Cue.SPLASH)
            yield Adjust(who, Stake.GUARD, -(who.guard - who.guard // 2))
            yield Gain(who, PRONE)
    elif (levels := here.elevation - there.elevation) > 1 and motion is not Motion.DASH:
        yield Tell(who, "falls-levels", Cue.FALL, amount=levels)
        yield from _fall_damage(who, min(MAX_FALL_DICE, levels - 1))
        yield from keep_footing(fight, who)
