"""The techniques of the higher schools."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import DEALT, STRIKING, Blow, Harm
from rules.brokenworld.effects import Do, Gain, GiveForward, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm
from rules.brokenworld.numbers import armor
from rules.brokenworld.playsheets.common import AVOID, turn_on_its_own
from rules.brokenworld.playsheets.devices import Leap
from rules.brokenworld.playsheets.hunter import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ALLY_ROLLED, ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import RESIST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, FAR, HAND, Shield, Tag
from rules.engine.commands import Aim
from rules.engine.effects import Count

BRANDED = Condition("wasps-brand", "Wasp's Brand", "eye", -0.1, Lasts.FIGHT)
PACK = Condition("pack", "Pack", "crowd", 0.3, Lasts.FIGHT)
SNARES = Condition("snares", "Snares", "trick", 0.4, Lasts.FIGHT, most=3)

BLAST, ENSNARE, BLIND, FELL = "blast", "ensnare", "blind", "fell-the-huge"
_SNARES = {BLAST: "Blast", ENSNARE: "Ensnare", BLIND: "Blind", FELL: "Fell the huge"}
_CRUSHES = {"crush-armour": "Crush armour", "crush-weapon": "Crush weapon"}
_FLESH_WEAPONS = 2


@m.CAT.on(ROLLED)
def spectacular(roll: Roll, result: Result) -> Effects:
    deft = roll.move == AVOID and roll.stat is Stat.SKILL and result.band is Band.SUCCESS
    if deft and (foe := roll.against):
        yield Gain(foe, s.SHAKEN, 2, by=roll.who)


@m.CAT.on(RESIST)
def on_its_feet(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what in (s.FLOORED.id, s.BLINDED.id) else None


@m.WASP.on(DEALT)
def brand(harm: Harm) -> Effects:
    me, foe, blow = harm.source, harm.who, harm.hit.blow
    if me and blow.action and foe is blow.target and distance(me.at, foe.at) <= HAND:
        yield from (clear(one, BRANDED) for one in harm.fight.allies(foe))
        yield Gain(foe, BRANDED)


@m.WASP.on(ROLLING)
def through_its_eyes(roll: Roll) -> None:
    if roll.move == AVOID and roll.against and roll.against[BRANDED]:
        roll.add(BRANDED.name, 1)


@granted_by(m.WASP)
class Puppet(Action, frozen=True):
    id = "predator-wasp-school-technique"
    name = m.WASP.name
    icon = "influence"
    aim = Aim.FIGHTER
    range = FAR
    free = True
    power = 1
    summary = "It drops its threat and strikes its nearest ally; you are Focused"
    no_target = "Brand an enemy first, with a blow from the next hex"

    def title(self, fight: Fight) -> str:
        return "Wasp's puppet"

    def bad_target(self, fight: Fight) -> str | None:
        return super().bad_target(fight) if fight[self.target][BRANDED] else "It bears no brand"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], s.FOCUSED)
        yield from turn_on_its_own(fight, fight[self.target])


@option_of(m.TOAD)
def flesh_weapon(fight: Fight, action: Action) -> Answers:
    left = _FLESH_WEAPONS - fight[action.actor].used.get(m.TOAD.id, 0)
    return {"yes": "+1 die, messy"} if left > 0 and isinstance(action, Attack) else {}


@m.TOAD.on(STRIKING)
def toad(blow: Blow) -> None:
    if blow.source and blow.chose(m.TOAD):
        blow.add("Toad School")
        blow.tags.add(Tag.MESSY)
        blow.costs += [Count(blow.source.used, m.TOAD.id), Do(blow.source, -0.4)]


@granted_by(m.WOLF)
class ChoosePack(Action, frozen=True):
    id = "wolf-school-technique"
    name = m.WOLF.name
    icon = "crowd"
    aim = Aim.FIGHTER
    range = FAR
    friendly = True
    free = True
    per_fight = 1
    summary = "When this ally misses nearby, you take +1 forward to the same move"

    def title(self, fight: Fight) -> str:
        return "Choose your pack"

    def bad_target(self, fight: Fight) -> str | None:
        return super().bad_target(fight) if fight[self.target].hero else "Choose a hero"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], PACK, link=fight[self.target])


@PACK.on(ALLY_ROLLED)
def pack_hunting(roll: Roll, result: Result, me: Fighter) -> Effects:
    member = roll.who.id == me.linked(PACK) and distance(me.at, roll.who.at) <= CLOSE
    if member and result.band is Band.MISS:
        yield GiveForward(me, PACK.id, move=roll.move)


@granted_by(m.MOTH)
class MothStep(Leap, frozen=True):
    id = "moth-school-technique"
    name = m.MOTH.name
    summary = "Instead of walking, spring 4 hexes, over water and heads and up any height"

    def title(self, fight: Fight) -> str:
        return "Moth's leap"


@m.MOTH.on(RESIST)
def weightless(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == "fall" else None


@granted_by(m.SCORPION)
class LaySnares(Feat, frozen=True):
    rushed: bool = False

    id = "scorpion-school-technique"
    name = m.SCORPION.name
    icon = "trick"
    stats = (Stat.MIND,)
    free = True
    per_fight = 1
    risky_miss = False
    summary = "Hold 3 Snares, or 1 on a 7-9, to spring as you attack"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, rushed=fight.round > 1)]

    def title(self, fight: Fight) -> str:
        return "Lay snares"

    def power_cost(self) -> int:
        return super().power_cost() + self.rushed

    def unable(self, fight: Fight) -> str | None:
        late = fight.round > 1 and not (self.rushed and fight[self.actor].power)
        return "After the first round, needs a power die" if late else None

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], SNARES, 3)

    def partial(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], SNARES)


@option_of(SNARES)
def spring(fight: Fight, action: Action) -> Answers:
    return _SNARES if isinstance(action, Attack) else {}


@SNARES.on(STRIKING)
def snared(blow: Blow) -> None:
    me, snare = blow.source, blow.chose(SNARES)
    if not (me and snare):
        return
    blow.costs.append(Gain(me, SNARES, -1))
    if snare == BLAST:
        blow.tags |= {Tag.AREA, Tag.FORCEFUL, Tag.MESSY}
    elif snare == FELL:
        blow.ignores.add(Shield.HUGE)
    else:
        conditions = (s.FLOORED, s.PINNED) if snare == ENSNARE else (s.BLINDED,)
        blow.then.append(lambda harm: [Gain(harm.who, one, by=me) for one in conditions])


@option_of(m.CRAB, power=1)
def crush(fight: Fight, action: Action) -> Answers:
    return _CRUSHES if isinstance(action, Attack) else {}


@m.CRAB.on(STRIKING)
def crab(blow: Blow) -> None:
    blow.pierce = max(blow.pierce, 2)
    if blow.chose(m.CRAB) == "crush-armour":
        blow.then.append(lambda harm: [Gain(harm.who, s.DENTED, armor(harm.fight, harm.who))])
    elif blow.chose(m.CRAB):
        blow.then.append(lambda harm: [Disarm(harm.who, harm.source)])
