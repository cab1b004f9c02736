"""The six schools of the Shadow Arts."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import Hex, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import BESIDES, Action, granted_by
from rules.brokenworld.blows import STRIKING, Blow
from rules.brokenworld.damage import Lose
from rules.brokenworld.downtime import earn, wealth
from rules.brokenworld.effects import Do, EndThreat, Gain, clear
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.playsheets.devices import Leap
from rules.brokenworld.playsheets.hunter import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.stages import MOVED, RESIST, REST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE_FAR, Shield
from rules.engine.commands import Aim, Group
from rules.engine.goals import NOBODY

VENOM = Condition("vipers-venom", "Viper's Venom", "drained", 1.6, Lasts.FIGHT)
OUT_OF_VENOM = Condition("out-of-venom", "Out of Venom", "drained", -0.3, Lasts.EVER)
BLENDED = Condition("blended-in", "Blended In", "hidden", 0, Lasts.FIGHT)
_VENOM_PRICE = 2


def studies(me: Fighter, school: str) -> bool:
    return school in me.picked(m.SHADOW_ARTS)


class Taught(Action, frozen=True):
    """An action that only one school of the Shadow Arts teaches."""

    school: ClassVar[str]
    free = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if studies(me, cls.school) else []

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        taught = studies(me, self.school)
        return self.hindrance(fight, me) if taught else "That is another school's art"

    def hindrance(self, fight: Fight, me: Fighter) -> str | None:
        return super().unable(fight)


@granted_by(m.SHADOW_ARTS)
class ViperSchool(Taught, Feat, frozen=True):
    id = "viper-school"
    name = "Viper School"
    school = "viper"
    icon = "drained"
    stats = (Stat.MIND,)
    quick = True
    risky_miss = False
    summary = "Your next hit has +1 die and ignores armour and size. A miss costs a wound"

    def hindrance(self, fight: Fight, me: Fighter) -> str | None:
        if me[OUT_OF_VENOM]:
            return f"Out of venom: {_VENOM_PRICE} wealth at a rest"
        return "Already envenomed" if me[VENOM] else None

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], VENOM)

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), Gain(fight[self.actor], OUT_OF_VENOM)]

    def miss(self, fight: Fight) -> Effects:
        yield Lose(fight[self.actor], 1, past_stamina=True)


@VENOM.on(STRIKING)
def venom(blow: Blow) -> None:
    if blow.source and blow.action:
        blow.add(VENOM.name)
        blow.ignores |= {Shield.ARMOR, Shield.HUGE}
        # It was made to be used, so using it is no loss.
        blow.costs += [clear(blow.source, VENOM), Do(blow.source, VENOM.worth)]


@OUT_OF_VENOM.on(REST)
def restock(fight: Fight, me: Fighter) -> Effects:
    return [*earn(me, -_VENOM_PRICE), clear(me, OUT_OF_VENOM)] if wealth(me) >= _VENOM_PRICE else ()


@granted_by(m.SHADOW_ARTS)
class FoxSchool(Taught, frozen=True):
    id = "fox-school"
    name = "Fox School"
    school = "fox"
    icon = "trick"
    aim = Aim.FIGHTER
    range = CLOSE_FAR
    spoken = True
    per_rest = 1
    summary = "It hears its master call: it drops its threat, and is Distracted"

    def bad_target(self, fight: Fight) -> str | None:
        return "It cannot hear" if fight[self.target][s.DEAFENED] else super().bad_target(fight)

    def effects(self, fight: Fight) -> Effects:
        return [EndThreat(fight[self.target]), Gain(fight[self.target], DISTRACTED)]


@granted_by(m.SHADOW_ARTS)
class LizardSchool(Taught, frozen=True):
    id = "lizard-school"
    name = "Lizard School"
    school = "lizard"
    icon = "hidden"
    quick = True
    summary = "You are Hidden until you walk or attack"

    def hindrance(self, fight: Fight, me: Fighter) -> str | None:
        if me[s.HIDDEN]:
            return "Already Hidden"
        if me.acted:
            return "Not after your move"
        return "Someone is watching you" if threats_on(fight, me) or fight.enemies(me, 2) else None

    def effects(self, fight: Fight) -> Effects:
        return [Gain(fight[self.actor], s.HIDDEN), Gain(fight[self.actor], BLENDED)]


@BLENDED.on(MOVED)
def breaks_cover(fight: Fight, me: Fighter) -> Effects:
    return [clear(me, BLENDED), clear(me, s.HIDDEN)]


@BLENDED.on(BESIDES)
def strikes_from_cover(fight: Fight, action: Action) -> Effects:
    return [clear(fight[action.actor], BLENDED)] if action.group is Group.ATTACK else ()


@granted_by(m.SHADOW_ARTS)
class SpiderSchool(Taught, Leap, frozen=True):
    id = "spider-school"
    name = "Spider School"
    school = "spider"
    range = 2
    summary = "Instead of walking, climb 2 hexes, over any wall or height"

    def out_of_range(self, fight: Fight, at: Hex) -> str | None:
        return "Out of range" if distance(fight[self.actor].at, at) > self.range else None


@granted_by(m.SHADOW_ARTS)
class BatSchool(Taught, Leap, frozen=True):
    id = "bat-school"
    name = "Bat School"
    school = "bat"
    range = 5
    summary = "Instead of walking, glide 5 hexes, but never upwards"

    def bad_target(self, fight: Fight) -> str | None:
        height = fight.board.elevation
        uphill = height(self.target) > height(fight[self.actor].at)
        return "A glide cannot rise" if uphill else super().bad_target(fight)


@m.SHADOW_ARTS.on(RESIST)
def glides_down(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == "fall" and studies(me, "bat") else None


@m.SHADOW_ARTS.on(BESIDES)
def reloads_with_its_toes(fight: Fight, action: Action) -> Effects:
    me = fight[action.actor]
    return [clear(me, s.UNLOADED)] if studies(me, "centipede") else ()


@m.SHADOW_ARTS.on(ROLLING)
def limbs_to_spare(roll: Roll) -> None:
    me, fight = roll.who, roll.fight
    if roll.weapon and studies(me, "centipede") and (fight.holder_of(me) or me.holding != NOBODY):
        roll.add("Centipede School", 1)
