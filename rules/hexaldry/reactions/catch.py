"""Leg-Catch: a Parry that takes hold of a kick."""

from rules.board.hexes import direction_to, distance
from rules.engine.events import Motion
from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.grips import Grip, free_hands
from rules.hexaldry.motion import Travel, slide
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.parry import Parry
from rules.hexaldry.reactions.record import REACTIONS
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import HANDS, Fight, Fighter, Hold
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.kick import Kick

LEG_CATCH_PENALTY = 2
MIN_STRENGTH = 2


def catch(strike: Strike, me: Fighter, hands: int, part: str) -> Attempt:
    """A Style roll to take hold of the limb that struck, and haul its owner in."""
    fight, attacker = strike.fight, strike.attacker

    def take_hold(margin: int) -> Effects:
        if distance(me.at, attacker.at) > 1:
            toward = slide(fight, attacker.at, direction_to(attacker.at, me.at), 1)
            yield Travel(attacker, toward, Motion.SHOVE)
        yield Grip(me, attacker, Hold(MIN_STRENGTH + margin, hands, part))

    return Attempt(gather(fight, me, Stat.STYLE, "Catch", other=attacker), take_hold)


class LegCatch(Parry):
    id = "leg-catch"
    name = "Leg-Catch"
    quick = False
    covers = False

    def unable(self, fight: Fight, me: Fighter) -> str | None:
        return "Needs both hands free" if free_hands(me) < HANDS else None

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        def seize(verdict: Verdict, damage: int) -> Effects:
            yield catch(strike, me, HANDS, "leg")

        defence = super().defend(strike, me)
        if defence and isinstance(strike.action, Kick):
            defence.check.add(self, -LEG_CATCH_PENALTY)
            defence.ripostes.append(seize)
        return defence


REACTIONS.add(TRAINED.id, LegCatch())
