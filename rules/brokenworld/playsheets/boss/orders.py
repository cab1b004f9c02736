"""What the Boss can order the gang to do from the first level. Each is a roll of Enforce Will."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.blows import STRUCK, Defence, usual_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain, GiveForward
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.playsheets.boss import sheet
from rules.brokenworld.playsheets.boss.gang import persuade
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight
from rules.brokenworld.tags import CLOSE, LARGE
from rules.engine.commands import Aim, Group
from rules.engine.events import Motion

SCREENED = Condition("screened", "Screened", "crowd", 0.1, Lasts.ROUND)
_A_SOFTENED_BLOW = 0.6


class GangOrder(Feat, frozen=True):
    aim = Aim.FIGHTER
    stats = (Stat.PRESENCE,)
    spoken = quick = True

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor][s.GROUP] else "Needs the gang"

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.label = sheet.ENFORCE_WILL
        return roll


@granted_by(sheet.STRENGTH_IN_NUMBERS)
class PileOn(GangOrder, frozen=True):
    id = "pile-on"
    name = "Pile On"
    group = Group.ATTACK
    icon = "tackle"
    motion = Motion.GRAB
    range = LARGE
    risky_partial = True
    summary = "The gang drags it down: a die less damage, but on a 10+ it is Floored"
    no_target = "Needs an enemy within 2 hexes who is not huge"

    def bad_target(self, fight: Fight) -> str | None:
        return "Too big to drag down" if fight[self.target][s.HUGE] else super().bad_target(fight)

    def _beating(self, fight: Fight) -> Deal:
        blow = usual_blow(fight, fight[self.actor], fight[self.target], self)
        blow.action = self
        blow.add(self.name, -1)
        return Deal(blow.gathered())

    def success(self, fight: Fight) -> Effects:
        return [self._beating(fight), Gain(fight[self.target], s.FLOORED, by=fight[self.actor])]

    def partial(self, fight: Fight) -> Effects:
        return [self._beating(fight), *persuade(fight[self.actor])]


@granted_by(sheet.STRENGTH_IN_NUMBERS)
class CloseRanks(GangOrder, frozen=True):
    id = "close-ranks"
    name = "Close Ranks"
    group = Group.SKILL
    icon = "guard-up"
    range = CLOSE
    friendly = free = True
    risky_miss = False
    per_fight = 2
    summary = "Lackeys shield an ally, who takes 1 less from each blow this round"
    no_target = "No ally within 4 hexes is under a threat"

    def bad_target(self, fight: Fight) -> str | None:
        threatened = threats_on(fight, fight[self.target])
        return super().bad_target(fight) or (None if threatened else "They are under no threat")

    def success(self, fight: Fight) -> Effects:
        ally = fight[self.target]
        return [Gain(ally, SCREENED), Do(ally, _A_SOFTENED_BLOW * len(threats_on(fight, ally)))]

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), *persuade(fight[self.actor])]

    def miss(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], "defied", -1)


@SCREENED.on(STRUCK)
def screened(defence: Defence) -> None:
    if defence.blow.source:
        defence.points.append((SCREENED.name, 1))
