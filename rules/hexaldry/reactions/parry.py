"""Parry, and the counter that a critical one earns."""

from rules.engine.events import Cue
from rules.hexaldry.conditions.kinds import HURT_HAND
from rules.hexaldry.damage import CORROSION, FIRE
from rules.hexaldry.grips import free_hands
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.record import REACTIONS, Reaction
from rules.hexaldry.stages import HANDS_LOST, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Delivery, Strike
from rules.hexaldry.techniques.attack import FreeAttack
from rules.hexaldry.techniques.punch import plain_attack

NO_HAND_PENALTY = 2
THROWN_PENALTY = 2
NO_FREE_HAND = "No free hand"


class Parry(Reaction):
    id = "parry"
    name = "Parry"
    family = Cue.PARRY
    quick = True
    covers = True

    def unable(self, fight: Fight, me: Fighter) -> str | None:
        return "Both hands are hurt" if me[HURT_HAND] > 1 else None

    def rating(self, me: Fighter) -> int:
        return me.sheet.style - NO_HAND_PENALTY * (not free_hands(me))

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        if strike.delivery is Delivery.SHOT or strike.blow.kind in (FIRE, CORROSION):
            return None
        beyond_hands = max(0, me.this_turn.get(self.family, 0) + 1 - free_hands(me))
        check = self.check(
            strike,
            me,
            (NO_FREE_HAND, -NO_HAND_PENALTY * beyond_hands),
            ("Thrown", -THROWN_PENALTY * (strike.delivery is Delivery.THROWN)),
        )

        def counter(verdict: Verdict, damage: int) -> Effects:
            if verdict.critical and not strike.free:
                yield FreeAttack(plain_attack(me, strike.attacker.id))

        return Defence(self.id, self.family, check, sweepable=True, ripostes=[counter])


PARRY = REACTIONS.always(Parry())


@HURT_HAND.on(HANDS_LOST)
def hurt_hands(who: Fighter) -> int:
    return who[HURT_HAND]
