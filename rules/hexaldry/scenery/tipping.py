"""Influence on the scenery: everything goes over away from whoever tips it."""

from collections.abc import Callable
from typing import TypeAlias

from rules.board.hexes import STEP, Direction, Hex, direction_to, turned
from rules.engine.effects import Covers, Tell
from rules.engine.events import Cue, Modifier, Motion
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import skill_effect
from rules.hexaldry.conditions.kinds import PRONE, TRAINED
from rules.hexaldry.effects import Gain
from rules.hexaldry.force import Push, keep_footing
from rules.hexaldry.items.tools import Skill, Task
from rules.hexaldry.motion import slide
from rules.hexaldry.props import PROPS, is_free
from rules.hexaldry.scenery.fire import AddSmoke, Ignite
from rules.hexaldry.scenery.fixtures import OnProp, SetProp
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.edges import DISTRACTED
from rules.hexaldry.stages import HAZARDS, Effects
from rules.hexaldry.state import Fight, Fighter

CRATE_DAMAGE, BARREL_DAMAGE, STATUE_DAMAGE = 1, 3, 7
BARREL_ROLL = 4
STATUE_HEIGHT = 2
STATUE_PENALTY = 3
RUBBLE = "rubble"

Topple: TypeAlias = Callable[[Fight, Fighter, Hex, Direction, int], Effects]
"""From who tips it, where it stands, the way that it goes and the roll's effect."""


def _crate(fight: Fight, me: Fighter, at: Hex, way: Direction, effect: int) -> Effects:
    yield Covers(tuple(at + STEP[turned(way, turn)] for turn in (0, 1, -1)))
    yield Tell(None, "crates-come-crashing-down", Cue.CRASH)
    yield SetProp(at, RUBBLE)
    for turn in (0, 1, -1):
        if who := fight.occupant(at + STEP[turned(way, turn)]):
            yield Hurt(who, CRATE_DAMAGE + effect, source=me)
            yield Gain(who, DISTRACTED, effect)


def _barrel(fight: Fight, me: Fighter, at: Hex, way: Direction, effect: int) -> Effects:
    path = slide(fight, at, way, BARREL_ROLL)
    end = path[-1] if path else at
    sunk = fight.board.cells[end].water
    struck = None if sunk or len(path) == BARREL_ROLL else fight.occupant(end + STEP[way])
    yield Covers((*path, struck.at) if struck else path)
    yield Tell(None, "barrel-goes-rolling", Cue.SPLASH if sunk else Cue.CRASH)
    yield SetProp(at)
    if not sunk and (end == at or end not in fight.props):
        yield SetProp(end, "barrel" if path and not struck else RUBBLE)
    if struck:
        yield Hurt(struck, BARREL_DAMAGE + effect, source=me)
        yield from keep_footing(fight, struck, "Barrel", effect)


def _table(fight: Fight, me: Fighter, at: Hex, way: Direction, effect: int) -> Effects:
    beyond = at + STEP[way]
    yield Covers((beyond,))
    yield Tell(None, "table-goes-over", Cue.CRASH)
    if who := fight.occupant(beyond):
        yield Push(who, way, effect, me)
        yield SetProp(at, RUBBLE)
    elif is_free(fight, beyond) and beyond not in fight.props:
        yield SetProp(at)
        yield SetProp(beyond, "table")
    else:
        yield SetProp(at, RUBBLE)


def _statue(fight: Fight, me: Fighter, at: Hex, way: Direction, effect: int) -> Effects:
    yield Tell(None, "statue-topples", Cue.CRASH)
    yield SetProp(at, RUBBLE)
    for length in range(1, STATUE_HEIGHT + 1):
        under = at + STEP[way] * length
        if not fight.board.walkable(under):
            return
        yield Covers((under,))
        if who := fight.occupant(under):
            yield Hurt(who, STATUE_DAMAGE + effect, source=me)
            yield Gain(who, PRONE)


def _brazier(fight: Fight, me: Fighter, at: Hex, way: Direction, effect: int) -> Effects:
    yield SetProp(at)
    yield AddSmoke(at)
    for turn in (0, 1, -1)[: 1 + effect]:
        yield Ignite(at + STEP[turned(way, turn)], me)


TOPPLES: dict[str, Topple] = {
    "crate": _crate,
    "barrel": _barrel,
    "table": _table,
    "statue": _statue,
    "brazier": _brazier,
}


@TRAINED.grants
class TipOver(OnProp, Skill, frozen=True):
    id = "tip-over"
    name = "Tip over"
    icon = "shove"
    motion = Motion.SHOVE
    kinds = tuple(TOPPLES)
    stat = Stat.INFLUENCE
    task = Task.LIFTING

    def modifiers(self, fight: Fight) -> list[Modifier]:
        prop = PROPS[fight.props[self.target]]
        return [(prop.name, 0 if prop.low else -STATUE_PENALTY)]

    def success(self, fight: Fight, margin: int) -> Effects:
        me, at = fight[self.actor], self.target
        topple = TOPPLES[fight.props[at]]
        return topple(fight, me, at, direction_to(me.at, at), skill_effect(margin))


@HAZARDS.always
def trip_on_rubble(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    """It is safe to walk over, and not to cross at speed."""
    if motion is not Motion.WALK and fight.props.get(to) == RUBBLE:
        yield from keep_footing(fight, who)
