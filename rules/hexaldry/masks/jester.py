"""Jester's Bells: a Mark that follows a blow with a joke."""

from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.hexaldry.actions import AFTER_ACTION, Action, Feat
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.costs import Cost
from rules.hexaldry.items.carrying import Disarm
from rules.hexaldry.masks.impulses import PRANKS
from rules.hexaldry.masks.record import Mark
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.trick import trick_out

BELLS = Mark("jesters-bells", "Jester's Bells", [PRANKS])

_BUTT = "butt-of-the-joke"
"""In `this_turn`: one more than the id of whoever it has just attacked."""
_HANDS = "hands"
_AIMS = (
    (Stat.GUARD.value, "Their Guard"),
    (Stat.STYLE.value, "Their Style"),
    (_HANDS, "What they hold"),
)


@BELLS.on(AFTER_ACTION)
def set_up(fight: Fight, action: Action) -> Effects:
    counts = fight[action.actor].this_turn
    butt = action.target + 1 if isinstance(action, Attack) else 0
    if not action.trivial and (change := butt - counts.get(_BUTT, 0)):
        yield Count(counts, _BUTT, change)


@BELLS.grants
class Punchline(Feat, frozen=True):
    about: str = Stat.GUARD.value

    id = "punchline"
    name = "Punchline"
    group = Group.MASK
    icon = "trick"
    motion = Motion.GESTURE
    price = Cost(focus=1)
    aim = Aim.FIGHTER
    range = 4
    chained = True

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("about", "Aim at", _AIMS, self.about)]

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].this_turn.get(_BUTT) else "Must follow an attack"

    def why_not_target(self, fight: Fight) -> str | None:
        if fight[self.actor].this_turn.get(_BUTT) != self.target + 1:
            return "Choose whoever was just attacked"
        if self.about == _HANDS and not fight[self.target].in_hand:
            return "Their hands are empty"
        return super().why_not_target(fight)

    def check(self, fight: Fight) -> Check:
        me, butt = fight[self.actor], fight[self.target]
        return gather(fight, me, Stat.INFLUENCE, self, other=butt, bolster=self.bolster)

    def resistance(self, fight: Fight) -> Check:
        return gather(fight, fight[self.target], Stat.PSYCHE, other=fight[self.actor])

    def success(self, fight: Fight, margin: int) -> Effects:
        butt = fight[self.target]
        return [Disarm(butt)] if self.about == _HANDS else trick_out(butt, Stat(self.about), margin)
