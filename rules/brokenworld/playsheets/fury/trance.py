"""Battle Trance, and the moves that work only in it."""

from collections.abc import Iterable
from typing import Self

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.blows import STRIKING, STRUCK, Blow, Defence
from rules.brokenworld.effects import Gain
from rules.brokenworld.numbers import proficient, weapons
from rules.brokenworld.playsheets.fury import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLING, Result, Roll
from rules.brokenworld.stages import DAMAGE, FIGHT_END, PACE, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import Shield, Tag
from rules.engine.commands import Option
from rules.engine.effects import Tell
from rules.engine.events import Cue

RAGING = Condition("raging", "Raging", "frenzy", 0.5, Lasts.FIGHT)
FRENZIED = Condition("frenzied", "Frenzied", "aggression", 2, Lasts.FIGHT)


def _raging(blow: Blow) -> bool:
    return bool(blow.source and blow.source[RAGING])


@m.ANGEL.on(PACE)
def swift_wrath(fight: Fight, me: Fighter, pace: int) -> int:
    return pace + 2 * me[RAGING]


@m.DEVIL.on(ROLLING)
def scent_of_blood(roll: Roll) -> None:
    prey = roll.against
    if roll.weapon and roll.who[RAGING] and prey and prey.wounds < prey.most_wounds:
        roll.add(m.DEVIL.name, 1)


@granted_by(m.BATTLE_TRANCE)
class BattleTrance(Action, frozen=True):
    id = "battle-trance"
    name = m.BATTLE_TRANCE.name
    icon = "frenzy"
    free = True
    quick = True
    summary = "Criticals on 5 and 6 until the fight ends, but you take 1 more damage"

    def rest_limit(self, fight: Fight) -> int:
        me = fight[self.actor]
        return 1 + me.has(m.LIMITLESS) + me.has(m.SMASH_GATES)

    def in_force(self, fight: Fight) -> bool:
        return bool(fight[self.actor][RAGING])

    def unable(self, fight: Fight) -> str | None:
        return "Already raging" if self.in_force(fight) else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], RAGING)


@granted_by(RAGING)
class Rampage(SplitEarth, frozen=True):
    id = "rampage"
    name = "Rampage"
    icon = "aggression"
    summary = "Strikes every enemy in your weapon's reach, and a group takes it in full"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        armed = (one for one in weapons(fight, me) if one.reach and not one.intimate)
        best = max(armed, key=lambda one: proficient(me, one), default=None)
        return [cls(me.id, weapon=best.id)] if best else []

    def title(self, fight: Fight) -> str:
        return self.name

    def picture(self, fight: Fight) -> str:
        return self.icon

    def choices(self, fight: Fight) -> list[Option]:
        return []

    def unable(self, fight: Fight) -> str | None:
        if self.manner:
            return "A Rampage cannot Smash or grapple"
        return "Not in a grapple" if fight.holder_of(fight[self.actor]) else super().unable(fight)

    def new_blow(self, fight: Fight, result: Result) -> Blow:
        blow = super().new_blow(fight, result)
        blow.tags.add(Tag.AREA)
        blow.exposes = True
        return blow


@RAGING.on(STRIKING)
def rage(blow: Blow) -> None:
    blow.critical_from = min(blow.critical_from, 5)


def _is_a_riposte(blow: Blow) -> bool:
    return bool(blow.source and blow.source.hero and blow.weapon and not blow.action)


@RAGING.on(STRIKING)
def blow_for_blow(blow: Blow) -> None:
    """It wins back the die that a riposte lacks."""
    blow.add(RAGING.name, _is_a_riposte(blow) and bool(blow.target.hero))


@RAGING.on(STRUCK)
def heedless(defence: Defence) -> None:
    if defence.blow.tempts_fate and not _is_a_riposte(defence.blow):
        defence.extra.append((RAGING.name, 1))


@m.GHOST_MAKING_TIGER.on(STRIKING)
def ghost_making_tiger(blow: Blow) -> None:
    if _raging(blow) and blow.target.foe and blow.target.foe.threat == 0:
        blow.slays_from = 1


@granted_by(m.SIVRANS_CLAW)
class SivransClaw(Action, frozen=True):
    id = "sivrans-claw"
    name = m.SIVRANS_CLAW.name
    icon = "aggression"
    free = True
    power = 1
    per_fight = 1
    summary = "4d6 damage until the fight ends; then -1 ongoing until you rest"

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor][RAGING] else "Only in a Battle Trance"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], FRENZIED)


@FRENZIED.on(DAMAGE)
def frenzy(fight: Fight, me: Fighter, dice: int) -> int:
    return max(dice, 4)


@FRENZIED.on(FIGHT_END)
def spent(fight: Fight, me: Fighter) -> Effects:
    yield Gain(me, s.DEBILITATED)


@m.IRON_GRIP.on(STRIKING)
def iron_grip(blow: Blow) -> None:
    if _raging(blow):
        blow.tags.add(Tag.DESTRUCTIVE)
        blow.ignores.update([Shield.ARMOR] * blow.full_success)


@m.SMASH_GATES.on(FIGHT_END)
def collapses(fight: Fight, me: Fighter) -> Effects:
    if me[RAGING] and me.used.get(m.BATTLE_TRANCE.id, 0) >= BattleTrance(me.id).rest_limit(fight):
        yield from (Gain(me, s.SENSELESS), Tell(me, "collapses", Cue.FALL))
