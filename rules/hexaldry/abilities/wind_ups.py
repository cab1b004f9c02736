"""Blows that are wound up on shown hexes, and fall as their maker's next turn starts."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.board.hexes import Hex
from rules.engine.abilities import Ability
from rules.engine.effects import Effect, Tell, perform, stake
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Stakes
from rules.hexaldry.abilities.outcomes import Announce, Unleash, caught
from rules.hexaldry.conditions.advantages import SPENT
from rules.hexaldry.conditions.kinds import PRONE
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.effects import Gain, Stake, clear
from rules.hexaldry.stages import MOVED, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter, WoundUp
from rules.hexaldry.techniques.attack import face

WINDING_UP = Condition("winding-up", "Winding Up", worth=0, icon="prepare", max_stacks=1)

_MENACE = 6
"""What the computer sees in making an enemy choose between its ground and its skin."""


class Looming(NamedTuple):
    """A blow that will fall unless something is done. `Unleash(*looming)` is its effect."""

    who: Fighter
    ability: Ability
    hexes: tuple[Hex, ...]


def looming_from(fight: Fight, me: Fighter) -> Looming | None:
    """Its blow is lost while it is out, prone or held."""
    if not me.wound_up or me.out or me[PRONE] or fight.holders_of(me):
        return None
    ability = next((one for one in me.sheet.abilities if one.id == me.wound_up.ability), None)
    return Looming(me, ability, me.wound_up.hexes) if ability else None


def looming(fight: Fight) -> Iterator[Looming]:
    for one in fight.fighters:
        if one.wound_up and (blow := looming_from(fight, one)):
            yield blow


def hexes_to_shun(fight: Fight, who: Fighter) -> set[Hex]:
    """Where a wound-up blow would catch this fighter."""
    return {
        at
        for maker, ability, hexes in looming(fight)
        if ability.touches(ally=maker.side == who.side, owner=maker.id == who.id)
        for at in hexes
    }


class WindUp(Effect[Fight]):
    """It ends its maker's turn, and is weighed as if nobody will step aside."""

    me: Fighter
    ability: Ability
    hexes: tuple[Hex, ...]

    def apply(self, fight: Fight) -> None:
        me = self.me
        me.wound_up = WoundUp(self.ability.id, self.hexes)
        face(fight, me, self.hexes[0])
        fight.tell(me, "winds-up", Cue.URGE, things=(self.ability.name,), cause=self.ability.id)
        me.ap = 0
        perform(fight, [Gain(me, WINDING_UP), Gain(me, SPENT)])

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        Unleash(self.me, self.ability, self.hexes).weigh(fight, chance, stakes)
        stake(stakes, self.me, Stake.ADVANTAGE, chance * _MENACE)


class _Release(Effect[Fight]):
    me: Fighter

    def apply(self, fight: Fight) -> None:
        self.me.wound_up = None
        clear(self.me, WINDING_UP).apply(fight)


@WINDING_UP.on(TURN_START)
def let_it_fall(fight: Fight, me: Fighter) -> Effects:
    blow = looming_from(fight, me)
    yield _Release(me)
    if not blow:
        yield Tell(me, "loses-the-wind-up", Cue.MISS)
        return
    yield Announce(me, blow.ability, blow.hexes[len(blow.hexes) // 2])
    if not caught(fight, *blow):
        yield Tell(me, "strikes-empty-ground", Cue.MISS)
    yield Unleash(*blow)


@WINDING_UP.on(MOVED)
def spoiled_by_moving(fight: Fight, me: Fighter, origin: Hex, motion: Motion) -> Effects:
    yield _Release(me)
    yield Tell(me, "loses-the-wind-up", Cue.MISS)
