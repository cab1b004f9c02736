"""What the Master's name and calm can do in the middle of a fight."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.effects import EndThreat, Gain, GiveForward
from rules.brokenworld.playsheets.master import sheet
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight
from rules.brokenworld.tags import CLOSE, FAR
from rules.engine.commands import Aim, Group
from rules.engine.effects import Tell


@granted_by(sheet.PAYS_HOMAGE)
class Bow(Action, frozen=True):
    id = "dragon-pays-homage"
    name = sheet.PAYS_HOMAGE.name
    group = Group.SKILL
    icon = "influence"
    aim = Aim.FIGHTER
    range = CLOSE
    free = quick = True
    per_fight = 1
    summary = "It returns your bow, and drops its threat. A rival hero takes -1 forward"
    no_target = "Needs an unwounded enemy within 4 hexes who is about to strike"

    def title(self, fight: Fight) -> str:
        return "Bow"

    def bad_target(self, fight: Fight) -> str | None:
        other = fight[self.target]
        if other.wounds < other.most_wounds or other[s.BLINDED]:
            return "It is past courtesy"
        return super().bad_target(fight) if other.threat or other.hero else "It threatens nobody"

    def effects(self, fight: Fight) -> Effects:
        other = fight[self.target]
        return [Tell(other, "returns-the-bow"), EndThreat(other), GiveForward(other, self.id, -1)]


@granted_by(sheet.GAZES_IN_MIRROR)
class SeeTheFlaw(Action, frozen=True):
    id = "see-the-flaw"
    name = "See the Flaw"
    group = Group.SKILL
    icon = "foresight"
    aim = Aim.FIGHTER
    range = FAR
    free = quick = True
    per_fight = 1
    summary = "With no roll, it is Studied, and you take +1 forward against it"

    def unable(self, fight: Fight) -> str | None:
        return "Needs stillness: not after moving" if fight[self.actor].steps else None

    def bad_target(self, fight: Fight) -> str | None:
        return "Already studied" if fight[self.target][STUDIED] else super().bad_target(fight)

    def effects(self, fight: Fight) -> Effects:
        me, other = fight[self.actor], fight[self.target]
        return [Gain(other, STUDIED), GiveForward(me, sheet.GAZES_IN_MIRROR.id, against=other)]
