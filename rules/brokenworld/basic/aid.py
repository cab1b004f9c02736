"""Aid, and the three ways to spend its hold."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import distance
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import ALLY_STRUCK, INTERCEPT, Blow, Defence
from rules.brokenworld.conditions import stopped
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain, GiveForward, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.records import HERO, Condition, Lasts
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Aim, Group
from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.engine.goals import NOBODY

AID_RANGE = 2
AIDING = Condition("aiding", "Aiding", "guard-up", 0.35, Lasts.FIGHT, most=6)
SPENDING = AIDING.order(
    "Spend Aid's hold to",
    {"soften-blows": "Soften blows", "take-blows": "Take blows", "wait": "Wait"},
    icon="block",
)


def ward_of(fight: Fight, me: Fighter) -> Fighter | None:
    """Whom it is aiding, while it stands near enough to."""
    if me.linked(AIDING) == NOBODY or stopped(me):
        return None
    ward = fight[me.linked(AIDING)]
    return ward if not ward.out and distance(me.at, ward.at) <= AID_RANGE else None


@granted_by(HERO)
class Aid(Feat, frozen=True):
    id = "aid"
    name = "Aid"
    group = Group.SKILL
    icon = "guard-up"
    aim = Aim.FIGHTER
    range = AID_RANGE
    friendly = True
    quick = True
    risky_partial = True
    summary = "Takes 1 off each of the next 3 blows to this ally, or off 1 on a 7-9"

    def uses_move(self, fight: Fight) -> bool:
        """Stepping in for one who is threatened is free, unless it already holds for someone."""
        me = fight[self.actor]
        wards = [fight[self.target]] if self.aimed else fight.allies(me, AID_RANGE)
        return bool(ward_of(fight, me)) or not any(threats_on(fight, one) for one in wards)

    def bad_target(self, fight: Fight) -> str | None:
        too_late = fight[self.actor].acted and self.uses_move(fight)
        return super().bad_target(fight) or ("They are under no threat" if too_late else None)

    def new_roll(self, fight: Fight) -> Roll:
        roll, me, ward = super().new_roll(fight), fight[self.actor], fight[self.target]
        if me.hero and ward.hero:
            roll.modifiers.append(("Bond", me.hero.bond_with(ward.name)))
        else:
            roll.stats.append(Stat.ENDURANCE)
        return roll

    def _hold(self, fight: Fight, amount: int) -> Effects:
        me = fight[self.actor]
        yield clear(me, AIDING)
        yield Gain(me, AIDING, amount, link=fight[self.target])
        # A hold is worth much more when there is a blow coming to spend it on.
        yield Do(me, AIDING.worth * amount * bool(threats_on(fight, fight[self.target])))

    def success(self, fight: Fight) -> Effects:
        return self._hold(fight, 3)

    def partial(self, fight: Fight) -> Effects:
        return self._hold(fight, 1)


@granted_by(AIDING)
class Encourage(Action, frozen=True):
    id = "encourage"
    name = "Encourage"
    group = Group.SKILL
    icon = "motivation"
    free = True
    per_turn = 3
    summary = "Spends a hold of Aid: that ally takes +1 forward"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if fight[me.linked(AIDING)].hero else []

    def unable(self, fight: Fight) -> str | None:
        return None if ward_of(fight, fight[self.actor]) else "Too far from the one you aid"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        ward = fight[me.linked(AIDING)]
        yield GiveForward(ward, "aid")
        yield Gain(me, AIDING, -1)
        # With no blow coming, a hold is better spent on a roll that is still to be made.
        yield Do(me, AIDING.worth * (not ward.acted and not threats_on(fight, ward)))


@AIDING.on(ALLY_STRUCK)
def soften(defence: Defence, me: Fighter) -> None:
    if (
        SPENDING.usual(me)
        and ward_of(defence.blow.fight, me) is defence.who
        and defence.blow.tempts_fate
    ):
        defence.points.append(("Aid", 1))
        defence.costs.append(Gain(me, AIDING, -1))


@AIDING.on(INTERCEPT)
def take_the_blow(blow: Blow, me: Fighter) -> Effects | None:
    ward = ward_of(blow.fight, me)
    if SPENDING.of(me) != "take-blows" or ward is not blow.target or not blow.tempts_fate:
        return None
    blow.target = me
    return [Tell(me, "steps-in-the-way", Cue.BLOCK), Gain(me, AIDING, -1), Deal(blow)]
