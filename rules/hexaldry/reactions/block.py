"""Block, with the body or with something in hand."""

from rules.engine.events import Cue, Modifier
from rules.hexaldry.checks import best_stat
from rules.hexaldry.effects import Gain
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.record import REACTIONS, Reaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Delivery, Strike
from rules.hexaldry.techniques.trick import TRICKED

BROAD_SWING_BONUS = 4
SHIELD_BONUS = 2
CRITICAL_TRICK = 3


def has_shield(who: Fighter) -> bool:
    return any(item.shield for item in who.in_hand)


class Block(Reaction):
    id = "block"
    name = "Block"
    family = Cue.BLOCK
    quick = True

    def rating(self, me: Fighter) -> int:
        return max(me.sheet.style, me.sheet.grit) + SHIELD_BONUS * has_shield(me)

    def base(self, me: Fighter) -> Modifier | None:
        """What it is rolled against, in the place of the better of Style and Grit."""
        return None

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        shield = has_shield(me)
        if strike.delivery is Delivery.SHOT and not shield:
            return None
        check = self.check(
            strike,
            me,
            ("Shield", SHIELD_BONUS * shield),
            ("Broad swing", BROAD_SWING_BONUS * strike.ignores_margin),
            stat=best_stat(me, Stat.STYLE, Stat.GRIT),
            base=self.base(me),
        )

        def open_their_guard(verdict: Verdict, damage: int) -> Effects:
            if verdict.critical and strike.melee and not strike.free:
                yield Gain(strike.attacker, TRICKED[Stat.GUARD], CRITICAL_TRICK)

        return Defence(self.id, self.family, check, contest=False, ripostes=[open_their_guard])


BLOCK = REACTIONS.always(Block())
