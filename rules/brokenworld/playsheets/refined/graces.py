"""Silk, charm and connections."""

from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.blows import HURT, STRIKING, Blow, Harm, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import EndThreat, Gain, GiveForward, clear
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.gm.making import make_enemy
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Labelled
from rules.brokenworld.motion import Push, Summon
from rules.brokenworld.numbers import proficient
from rules.brokenworld.playsheets.common import (
    by_rank,
    gain_gear,
    helps,
    in_view,
    is_minor,
    turn_on_its_own,
)
from rules.brokenworld.playsheets.refined import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import ARMOR, AWARE, FIGHT_START, WEAPONS, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, HAND, Shield, Tag
from rules.engine.commands import Aim, Option
from rules.engine.effects import Effect, Tell
from rules.engine.hooks import EARLY

SILK = Weapon("silk", "Silk", style="", reach=HAND, natural=True, element="")
SLEEVES = Weapon(
    "sleeves",
    "Sleeves",
    tags=(Tag.THROWN, Tag.INFINITE, Tag.FORCEFUL),
    style="",
    reach=HAND,
    shot=CLOSE,
    pierce=1,
    natural=True,
    element="",
)

CHARMED = Condition(
    "charmed", "Charmed", "influence", -1.5, Lasts.FIGHT, stops=True, affliction=True
)
ASLEEP = Condition("asleep", "Asleep", "weary", -1.5, Lasts.FIGHT, stops=True, affliction=True)
FAVOURS = Condition("favours", "Favours", "boon", 0.6, Lasts.EVER, most=3)

_ATTACKS = ("split-earth", "shake-heaven")
_STAINS = (s.BLEEDING, s.BURNING, s.FLOORED)


def well_dressed(me: Fighter) -> bool:
    return "fine-clothing" in me.gear or "luxurious-clothing" in me.gear


@m.PLATINUM_SILK.on(ARMOR, EARLY)
def silk_armor(fight: Fight, me: Fighter, armor: int) -> int:
    adamant = me.has(m.ADAMANT_SILK) and not any(me[stain] for stain in _STAINS)
    return max(armor, 1 + adamant) if well_dressed(me) else armor


@m.PLATINUM_SILK.on(WEAPONS)
def silk_weapon(fight: Fight, me: Fighter, found: list[Weapon]) -> None:
    if well_dressed(me):
        found[:] = [one for one in found if proficient(me, one) or not one.natural]
        found.append(SLEEVES if me.has(m.FLYING_SLEEVES) else SILK)


@m.PLATINUM_SILK.on(ROLLING)
def poise(roll: Roll) -> None:
    if well_dressed(roll.who):
        roll.stats += [Stat.PRESENCE] * (roll.move in _ATTACKS)
    elif "shabby-clothing" in roll.who.gear:
        roll.add("Shabby", -1)


@m.EXQUISITE_WILL.on(ROLLING)
def undeniable(roll: Roll) -> None:
    if roll.move == "bend-will":
        roll.least = max(roll.least, Band.PARTIAL)


helps(m.BLOOMING_FLOWERS, {k: roll for k, roll in m.PURSUITS.items() if roll not in _ATTACKS})


@m.BLOOMING_FLOWERS.on(FIGHT_START)
def an_opening_flourish(fight: Fight, me: Fighter) -> Effects:
    martial = (one for one in me.picked(m.BLOOMING_FLOWERS) if m.PURSUITS[one] in _ATTACKS)
    return [GiveForward(me, one, move=m.PURSUITS[one]) for one in martial]


@m.DEVIL.on(FIGHT_START)
def dreaded(fight: Fight, me: Fighter) -> Effects:
    return [GiveForward(me, m.DEVIL.id, against=foe) for foe in by_rank(fight, me)[-1:]]


@m.HUMAN.on(FIGHT_START)
def admired(fight: Fight, me: Fighter) -> Effects:
    return [GiveForward(me, m.HUMAN.id, against=foe) for foe in fight.enemies(me)[:1]]


@m.SERVANT.on(FIGHT_START)
def envied(fight: Fight, me: Fighter) -> Effects:
    return [GiveForward(me, m.SERVANT.id, against=foe) for foe in by_rank(fight, me)[:1]]


@m.MANTRA_OF_PRAVI.on(ROLLING)
def best_dressed(roll: Roll) -> None:
    if roll.move in ("bend-will", "gather-power"):
        roll.add("Best dressed", 1)


@m.MANTRA_OF_PRAVI.on(STRIKING)
def betrayal(blow: Blow) -> None:
    if blow.target[CHARMED] or (blow.source and blow.source[s.HIDDEN]):
        blow.critical_from = min(blow.critical_from, 4)


@m.ENSLAVE_FLAME.on(ROLLED)
def enslave_flame(roll: Roll, result: Result) -> Effects:
    foe = roll.against
    if roll.move == "bend-will" and result.band is Band.SUCCESS and foe and not is_minor(foe):
        yield Gain(foe, s.STUNNED if foe.hero else CHARMED, by=roll.who)


@CHARMED.on(HURT)
@ASLEEP.on(HURT)
def rude_awakening(harm: Harm) -> Effects:
    return [clear(harm.who, CHARMED), clear(harm.who, ASLEEP)] if harm.points else ()


@CHARMED.on(AWARE)
@ASLEEP.on(AWARE)
def dreaming(fight: Fight, who: Fighter, other: Fighter) -> bool:
    return False


@granted_by(m.WEAVE_OF_POWER)
class WeaveOfPower(Feat, frozen=True):
    id = "weave-of-power"
    name = m.WEAVE_OF_POWER.name
    icon = "boon"
    stats = (Stat.PRESENCE,)
    free = True
    per_rest = 1
    risky_miss = False
    summary = "Hold 3 Favours, or 1 on a 7-9"

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], FAVOURS, 3)

    def partial(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], FAVOURS)


@granted_by(FAVOURS)
class CallInAFavour(Action, frozen=True):
    favour: str = "escort"

    id = "call-in-a-favour"
    name = "Call in a favour"
    icon = "boon"
    free = True
    summary = "An escort joins you, a secret makes the nearest enemy Studied, or poison arrives"

    def choices(self, fight: Fight) -> list[Option]:
        favours = (("escort", "An escort"), ("secret", "A dirty secret"), ("goods", "Poison"))
        return [Option("favour", "Ask for", favours, self.favour)]

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, FAVOURS, -1)
        if self.favour == "escort":
            escort = structs.replace(make_enemy(0), name="Escort", face="bodyguard")
            yield Summon(escort, me.side, me.at, me)
        elif self.favour == "secret":
            strangers = [foe for foe in fight.enemies(me) if not foe[STUDIED]]
            yield from (Gain(foe, STUDIED) for foe in strangers[:1])
        else:
            yield from gain_gear(me, VIAL.id)


@granted_by(m.PEACOCK)
class PeacocksIndulgence(Action, frozen=True):
    id = "peacocks-indulgence"
    name = m.PEACOCK.name
    icon = "glory"
    aim = Aim.FIGHTER
    range = CLOSE
    free = True
    per_fight = 1
    summary = "It forgets its threat and drifts towards you, Distracted"
    no_target = "Needs an enemy of threat 0 or 1 nearby"

    def bad_target(self, fight: Fight) -> str | None:
        return (
            super().bad_target(fight) if is_minor(fight[self.target]) else "It is above such things"
        )

    def effects(self, fight: Fight) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        if self.chose(m.PEACOCK):
            return turn_on_its_own(fight, foe)
        return [EndThreat(foe), Push(foe, me, -2), Gain(foe, DISTRACTED)]


@option_of(m.PEACOCK, power=1)
def beyond_reason(fight: Fight, action: Action) -> Answers:
    return {"yes": "It would kill for it"} if isinstance(action, PeacocksIndulgence) else {}


@granted_by(m.MILLION_EYE_CHARM)
class MillionEyeCharm(Action, frozen=True):
    id = "million-eye-charm"
    name = m.MILLION_EYE_CHARM.name
    icon = "eye"
    aim = Aim.FIGHTER
    range = CLOSE_FAR
    summary = "Threat 0 or 1 cannot look away, and drops its threat; a greater one takes 1d6"

    def bad_target(self, fight: Fight) -> str | None:
        return "It cannot see you" if fight[self.target][s.BLINDED] else super().bad_target(fight)

    def effects(self, fight: Fight) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        if is_minor(foe):
            return [Tell(foe, "cannot-look-away"), EndThreat(foe), Gain(foe, DISTRACTED)]
        return [Tell(foe, "tears-its-eyes-away"), torment(fight, me, foe, self)]


def torment(fight: Fight, me: Fighter, foe: Fighter, label: Labelled) -> Effect[Fight]:
    return Deal(plain_blow(fight, me, foe, label, 1, ignores=(Shield.ARMOR, Shield.HUGE)))


@granted_by(m.SUBLIME_PERFORMANCE)
class SublimePerformance(Action, frozen=True):
    ending: str = "linger"

    id = "sublime-performance"
    name = m.SUBLIME_PERFORMANCE.name
    icon = "motivation"
    per_rest = 1
    summary = "Every enemy nearby drops its threat, and is left as you choose"

    def _audience(self, fight: Fight) -> list[Fighter]:
        return [one for one in in_view(fight, fight[self.actor], CLOSE) if not one[s.BLINDED]]

    def unable(self, fight: Fight) -> str | None:
        return None if self._audience(fight) else "No enemy is near enough to watch"

    def choices(self, fight: Fight) -> list[Option]:
        endings = (
            ("linger", "Lingers: Distracted and Shaken"),
            ("deepen", "Deepens: threat 0 and 1 sleep"),
            ("snap", "Snaps: In Pain and Floored"),
        )
        return [Option("ending", "The spell", endings, self.ending)]

    def effects(self, fight: Fight) -> Effects:
        for foe in self._audience(fight):
            yield EndThreat(foe)
            if self.ending == "linger":
                yield from (Gain(foe, DISTRACTED), Gain(foe, s.SHAKEN, 2))
            elif self.ending == "snap":
                yield from (Gain(foe, s.IN_PAIN, 2), Gain(foe, s.FLOORED))
            elif is_minor(foe):
                yield Gain(foe, ASLEEP)
