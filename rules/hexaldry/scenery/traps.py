"""Traps: springing, noticing and disarming them."""

from rules.board.hexes import Hex, distance
from rules.engine.effects import Effect, Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.conditions.kinds import PRONE, TRAINED
from rules.hexaldry.damage import PIERCING
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.items.carrying import discover
from rules.hexaldry.items.tools import Skill
from rules.hexaldry.motion import FORCED
from rules.hexaldry.scenery.fixtures import OnProp, SetProp
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import HAZARDS, Effects
from rules.hexaldry.state import Fight, Fighter

UNSEEN, FOUND = "trap", "trap-found"
TRAP_DAMAGE = 4


def spring(who: Fighter, at: Hex) -> Effects:
    yield Tell(who, "springs-a-trap", Cue.REVEAL)
    yield SetProp(at)
    yield Hurt(who, TRAP_DAMAGE, PIERCING)
    yield Gain(who, PRONE)


def notice(who: Fighter, at: Hex) -> Effects:
    yield Tell(who, "spots-a-trap", Cue.REVEAL)
    yield SetProp(at, FOUND)


class HiddenTrap(Effect[Fight]):
    """A trap that nobody knows of. It is never weighed, so that no forecast gives it away."""

    who: Fighter
    at: Hex
    forced: bool

    def apply(self, fight: Fight) -> None:
        who, at = self.who, self.at
        if self.forced:
            for effect in spring(who, at):
                effect.apply(fight)
        else:
            check = gather(fight, who, Stat.SENSE, "Sense the trap")
            Attempt(check, lambda _: notice(who, at), lambda _: spring(who, at)).apply(fight)


class RevealTraps(Effect[Fight]):
    """Finds the traps near a fighter, without a forecast telling whether there are any."""

    who: Fighter
    radius: int

    def apply(self, fight: Fight) -> None:
        for at, kind in list(fight.props.items()):
            if kind == UNSEEN and distance(at, self.who.at) <= self.radius:
                for effect in notice(self.who, at):
                    effect.apply(fight)


@HAZARDS.always
def tread_on_a_trap(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    kind = fight.props.get(to)
    if kind == FOUND:
        yield from spring(who, to)
    elif kind == UNSEEN:
        yield HiddenTrap(who, to, motion in FORCED)


@TRAINED.grants
class DisarmTrap(OnProp, Skill, frozen=True):
    id = "disarm-trap"
    name = "Disarm trap"
    icon = "understand"
    kinds = (FOUND,)
    stat = Stat.UNDERSTAND

    def success(self, fight: Fight, margin: int) -> Effects:
        yield SetProp(self.target)
        yield Advantage(fight[self.actor], 0.2)
        yield from discover(fight, fight[self.actor], "caltrops")
