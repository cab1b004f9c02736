"""Wrackwind: each critical roll gives a Wrack Boon, a bonus to a later roll."""

from rules.engine.commands import Group
from rules.engine.hooks import EARLY
from rules.hexaldry.actions import Feat
from rules.hexaldry.checks import CHECK, ROLLED, Check, gather
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import FREE
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight

WRACKWIND = Trait("wrackwind", "Wrackwind")
WRACK_BOON = Condition("wrack-boon", "Wrack Boon", worth=0.4, max_stacks=3)
WINDBORNE = Condition("windborne", "Windborne", worth=1.2, max_stacks=3, lasts=Lasts.TO_TURN_START)

_DELIBERATE = (RollKind.ATTACK, RollKind.FEAT, RollKind.SKILL)


@WRACK_BOON.on(CHECK)
def lend_boon(check: Check) -> None:
    if check.kind in _DELIBERATE:
        check.add(WRACK_BOON, check.who[WRACK_BOON])


@WRACK_BOON.on(ROLLED, EARLY)
def spend_boon(check: Check, verdict: Verdict) -> Effects:
    yield Gain(check.who, WRACK_BOON, -check.amount_from(WRACK_BOON))


@WRACKWIND.on(ROLLED)
def odd_boon(check: Check, verdict: Verdict) -> Effects:
    if verdict.critical:
        yield Gain(check.who, WRACK_BOON)


@WINDBORNE.on(CHECK)
def ride_the_wind(check: Check) -> None:
    check.add(WINDBORNE, check.who[WINDBORNE])


@WRACK_BOON.grants
class RideTheWind(Feat, frozen=True):
    id = "ride-the-wind"
    name = "Ride the Wind"
    group = Group.MASK
    icon = "boon"
    price = FREE
    per_turn = 1

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.FOCUS, self, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Gain(me, WINDBORNE, me[WRACK_BOON])
        yield clear(me, WRACK_BOON)

    def failure(self, fight: Fight, margin: int) -> Effects:
        yield clear(fight[self.actor], WRACK_BOON)
