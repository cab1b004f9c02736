"""Interpose: blocking with what is in hand."""

from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.items.carrying import LoseItem, drop, is_prize, name_in_sentence
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.block import Block
from rules.hexaldry.reactions.record import REACTIONS
from rules.hexaldry.sheet import Carried, Slot
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Strike

INTERPOSE_BONUS = 2
MAX_INTERPOSE_BONUS = 4
DAMAGE_THAT_BREAKS = 5


def _stoutest(me: Fighter) -> Carried | None:
    """A shield is left to Block, which it already helps."""
    held = (one for one in me.items if one.slot is Slot.HAND and not one.item.shield)
    return max(held, key=lambda one: one.item.weight, default=None)


def _bonus(carried: Carried | None) -> int:
    return min(MAX_INTERPOSE_BONUS, INTERPOSE_BONUS + int(carried.item.weight)) if carried else 0


class Interpose(Block):
    id = "interpose"
    name = "Interpose"
    quick = False

    def unable(self, fight: Fight, me: Fighter) -> str | None:
        return None if _stoutest(me) else "Needs something in hand"

    def rating(self, me: Fighter) -> int:
        return super().rating(me) + _bonus(_stoutest(me))

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        defence, carried = super().defend(strike, me), _stoutest(me)
        if not (defence and carried):
            return None
        item = carried.item

        def take_the_blow(verdict: Verdict, damage: int) -> Effects:
            if damage < DAMAGE_THAT_BREAKS or not strike.hurts or carried not in me.items:
                return
            if item.weapon and item.weapon.improvised and not is_prize(strike.fight, item):
                yield Tell(me, "is-left-with-pieces", Cue.CRASH, things=(name_in_sentence(item),))
                yield LoseItem(me, carried)
            else:
                yield from drop(me, carried)

        defence.check.add(item.name, _bonus(carried))
        defence.ripostes.append(take_the_blow)
        return defence


REACTIONS.add(TRAINED.id, Interpose())
