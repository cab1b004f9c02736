"""Shove and Tackle."""

from rules.board.hexes import direction_to
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.hexaldry.actions import basic
from rules.hexaldry.checks import threshold
from rules.hexaldry.conditions.kinds import PRONE, TRAINED
from rules.hexaldry.damage import FORCE
from rules.hexaldry.effects import Gain
from rules.hexaldry.force import Push, hexes_moved
from rules.hexaldry.motion import Travel
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.attack import Attack


def push_away(strike: Strike, hexes: int, *, trips: bool = True) -> Push:
    direction = direction_to(strike.attacker.at, strike.target.at)
    return Push(strike.target, direction, hexes, strike.attacker, trips=trips)


def _drive(strike: Strike, landing: StrikeResult) -> Effects:
    if landing.harm:
        hexes = hexes_moved(landing.harm.effect, strike.target)
        yield push_away(strike, hexes, trips=landing.tone is Tone.HIT)
    elif landing.tone is Tone.AVOIDED and strike.meets(Cue.PARRY):
        yield push_away(strike, 1, trips=False)


@basic
class Shove(Attack, frozen=True):
    id = "shove"
    name = "Shove"
    icon = "shove"
    motion = Motion.SHOVE
    kind = FORCE
    quick = True

    def unable(self, fight: Fight) -> str | None:
        return "Needs planted feet" if fight[self.actor][PRONE] else None

    def shape(self, strike: Strike) -> None:
        strike.then(lambda landing: _drive(strike, landing))


@TRAINED.grants
class Tackle(Shove, frozen=True):
    id = "tackle"
    name = "Tackle"
    icon = "tackle"
    quick = False
    moves = True

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        me, into = strike.attacker, strike.target.at
        strike.add_damage(self, threshold(me, Stat.GRIT))

        def follow_through(landing: StrikeResult) -> Effects:
            if strike.index == 0:
                yield Travel(me, (into,), Motion.DASH) if landing.harm else Gain(me, PRONE)

        strike.then(follow_through)
