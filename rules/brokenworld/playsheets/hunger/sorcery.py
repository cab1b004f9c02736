"""Dread Sorcery: what every Art shares, and the two that do harm."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import disc, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import YES, Action, Answers, granted_by, option_of
from rules.brokenworld.blows import DEALT, INTERCEPT, STRIKING, Blow, Harm, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain, Recover, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import item
from rules.brokenworld.gm.answers import Answer, answer_to
from rules.brokenworld.ground import FIRE
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label, Labelled
from rules.brokenworld.motion import Cloud, Wreck
from rules.brokenworld.playsheets.devices import heroes_with
from rules.brokenworld.playsheets.hunger import sheet
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import Band, Result, Roll
from rules.brokenworld.stages import MOVED, TURN_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR, LARGE, Shield, Tag
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.engine.goals import NOBODY
from rules.engine.showing import Fill

WANING = Condition("waning", "Waning", "drained", -0.9, Lasts.REST, most=6)
CURSED = Condition("cursed", "Cursed", "bane", -0.4, Lasts.FIGHT)
SHADOWBOUND = Condition("shadowbound", "Shadowbound", "grappled", -0.4, Lasts.FIGHT, roots=True)
HAUNTED = Condition("haunted", "Haunted", "terror", -0.9, Lasts.FIGHT, stops=True)

BACKLASH = sheet.DREAD_SORCERY.order(
    "Sorcery's backlash strikes", {"you": "You", "the-nearest-ally": "The nearest ally"}
)

EXPOSED, SEALED, WANES = "exposed", "sealed", "wanes"
_PRICES = ((EXPOSED, "Be exposed"), (SEALED, "Lose this Art"), (WANES, "-1 to sorcery"))
BACKLASH_BLOW = Label("backlash", "Backlash")
_A_SEALED_ART = -3.0


class Sorcery(Feat, frozen=True):
    """An Art: give it `cast`, which is called for each target."""

    price: str = EXPOSED

    art: ClassVar[Labelled]
    """What is lost, if that is the price."""
    stats = (Stat.MIND,)
    spoken = True
    risky_miss = False

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[sheet.BEHOLDEN] == sheet.BEHOLDEN.most:
            return "Your patron has withdrawn the Art"
        if me.used.get(f"{SEALED}:{self.art.id}"):
            return "Lost until a rest"
        held = any(item(id).plain == "implement" for id in me.gear)
        return None if held else "Needs an implement"

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("price", "On a 7-9", _PRICES, self.price)]

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.label = sheet.DREAD_SORCERY
        roll.add(WANING.name, -roll.who[WANING])
        return roll

    def _pays(self, band: Band) -> bool:
        greedy = band is Band.SUCCESS and bool(self.chose(sheet.MANTRA_OF_KAON))
        return greedy or band is Band.PARTIAL

    def answer(self, roll: Roll, band: Band) -> Answer | None:
        return answer_to(roll, hard=False) if self._pays(band) and self.price == EXPOSED else None

    def cast(self, fight: Fight, result: Result) -> Effects:
        raise NotImplementedError

    def second_target(self, fight: Fight) -> Self | None:
        """The same Art, aimed at the enemy nearest to the first."""
        others = (self.at(one.id) for one in fight.allies(fight[self.target]))
        return next((one for one in others if not one.bad_target(fight)), None)

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        me = fight[self.actor]
        if result.band is Band.MISS:
            yield from backlash(fight, me)
            return
        doubled = result.band is Band.SUCCESS and self._pays(result.band)
        second = self.second_target(fight) if doubled else None
        yield from self.cast(fight, result)
        yield from second.cast(fight, result) if second else ()
        if answer:
            yield answer
        elif self._pays(result.band) and self.price == WANES:
            yield Gain(me, WANING)
        elif self._pays(result.band) and self.price == SEALED:
            yield from (Count(me.used, f"{SEALED}:{self.art.id}"), Do(me, _A_SEALED_ART))
            yield Tell(me, "loses-art", Cue.BANE, things=(self.art.name,))


def backlash(fight: Fight, me: Fighter, dice: int = 1) -> Effects:
    victim = me if BACKLASH.usual(me) else heroes_with(fight, me, CLOSE)[:2][-1]
    yield Tell(me, "loses-hold-of-the-art", Cue.BANE)
    yield Deal(plain_blow(fight, None, victim, BACKLASH_BLOW, dice, ignores=[Shield.ARMOR]))


@option_of(sheet.MANTRA_OF_KAON)
def be_greedy(fight: Fight, action: Action) -> Answers:
    if not (isinstance(action, Sorcery) and action.aim is Aim.FIGHTER):
        return {}
    alone = action.aimed and not action.second_target(fight)
    return {} if alone else {"yes": "On a 10+, pay for two targets"}


@granted_by(sheet.DREAD_SORCERY)
class Pyromancy(Sorcery, frozen=True):
    id = "pyromancy"
    name = "Pyromancy"
    art = Label(id, name)
    group = Group.ATTACK
    icon = "on-fire"
    motion = Motion.FIRE
    aim = Aim.FIGHTER
    quick = True
    summary = "3d6 of fire, pierce 2. A miss lashes back for 1d6"

    def reach(self, fight: Fight) -> int:
        return FAR if self.chose(sheet.FEED_FLAME) else CLOSE_FAR

    def blow(self, fight: Fight, result: Result) -> Blow:
        me = fight[self.actor]
        blow = plain_blow(fight, me, fight[self.target], self, 3, pierce=2, element="fire")
        blow.action, blow.result = self, result
        blow.critical_from -= me.has(sheet.PHOENIX_BLADE)
        blow.add(sheet.SUBLIME_PHOENIX.name, me.has(sheet.SUBLIME_PHOENIX))
        if self.chose(sheet.FEED_FLAME):
            blow.pierce, blow.tags = 3, {Tag.DESTRUCTIVE, Tag.MESSY}
        return blow.gathered()

    def cast(self, fight: Fight, result: Result) -> Effects:
        me, at = fight[self.actor], fight[self.target].at
        around = disc(1 if self.chose(sheet.FEED_FLAME) else 0)
        yield Fill(tuple(at + step for step in around), "fire")
        yield Deal(self.blow(fight, result))
        if self.chose(sheet.FEED_FLAME):
            yield from (Wreck(at + step, 3, 3) for step in disc(1))
            yield Cloud(at, FIRE, radius=0)
        if self._flares(me, result.band):
            yield from backlash(fight, me, 1 + (self.price == EXPOSED))

    @staticmethod
    def _flares(me: Fighter, band: Band) -> bool:
        return band is Band.PARTIAL and me.has(sheet.SUBLIME_PHOENIX)

    def answer(self, roll: Roll, band: Band) -> Answer | None:
        """The harm to which a Sublime Phoenix is exposed is its own fire."""
        return None if self._flares(roll.who, band) else super().answer(roll, band)


@option_of(sheet.FEED_FLAME, power=1)
def feed(fight: Fight, action: Action) -> Answers:
    return YES if isinstance(action, Pyromancy) else {}


@sheet.DEVOURING_FLAME.on(DEALT)
def devouring_flame(harm: Harm) -> Effects:
    if harm.felled and harm.source and isinstance(harm.hit.blow.action, Pyromancy):
        yield Recover(harm.source, 1)


@granted_by(sheet.DREAD_SORCERY)
class RedWord(Sorcery, frozen=True):
    id = "red-word"
    name = "Red Word"
    art = Label(id, name)
    icon = "bane"
    motion = Motion.SORCERY
    aim = Aim.FIGHTER
    range = FAR
    quick = first_is_free = True
    summary = "For the rest of the fight, all damage to it has one more die"

    def bad_target(self, fight: Fight) -> str | None:
        return "Already cursed" if fight[self.target][CURSED] else super().bad_target(fight)

    def cast(self, fight: Fight, result: Result) -> Effects:
        me, victim = fight[self.actor], fight[self.target]
        yield Fill((victim.at,), "sorcery")
        yield Gain(victim, CURSED, by=me)
        # A curse pays by the blow, so it is for the tough, and when there are friends to strike.
        blows = min(victim.health - 2, 2 * len(fight.allies(me)), 5)
        yield Do(me, max(0, blows))
        if me.has(sheet.GREEDY_WORD) and distance(me.at, victim.at) <= LARGE:
            yield Gain(victim, SHADOWBOUND, link=me, by=me)
        if self.chose(sheet.BLOODY_WORD):
            yield from (Gain(me, s.FOCUSED), Gain(victim, HAUNTED, link=me, by=me))


@STRIKING.always
def accursed(blow: Blow) -> None:
    if blow.target[CURSED]:
        blow.add_die_for(CURSED)


@CURSED.on(INTERCEPT)
def curse_bites(blow: Blow, me: Fighter) -> Effects | None:
    """For damage that no one's rules have added to, such as a fall."""
    if me is not blow.target or CURSED.id in blow.dice_for:
        return None
    blow.add_die_for(CURSED)
    return [Deal(blow)]


def _in_thrall(fight: Fight, me: Fighter, condition: Condition) -> list[Fighter]:
    return [one for one in fight.enemies(me) if one.linked(condition) == me.id]


def _caster(fight: Fight, who: Fighter, condition: Condition) -> Fighter | None:
    caster = None if who.linked(condition) == NOBODY else fight[who.linked(condition)]
    return None if caster is None or caster.out else caster


@sheet.GREEDY_WORD.on(MOVED)
def lifts_the_foot(fight: Fight, me: Fighter) -> Effects:
    return [clear(one, SHADOWBOUND) for one in _in_thrall(fight, me, SHADOWBOUND)]


@SHADOWBOUND.on(TURN_START)
def shadow_slips(fight: Fight, who: Fighter) -> Effects:
    caster = _caster(fight, who, SHADOWBOUND)
    if not caster or distance(caster.at, who.at) > LARGE:
        yield clear(who, SHADOWBOUND)


@option_of(sheet.BLOODY_WORD)
def haunt(fight: Fight, action: Action) -> Answers:
    return {"yes": "Focus, and it cannot act"} if isinstance(action, RedWord) else {}


@HAUNTED.on(TURN_START)
def visions_fade(fight: Fight, who: Fighter) -> Effects:
    caster = _caster(fight, who, HAUNTED)
    if not (caster and caster[s.FOCUSED]):
        yield clear(who, HAUNTED)


@granted_by(sheet.BLOODY_WORD)
class KeepTheWord(Action, frozen=True):
    id = "bloody-word"
    name = sheet.BLOODY_WORD.name
    icon = "terror"
    quick = True
    summary = "Keeps your focus, so the one you haunt loses another round"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if _in_thrall(fight, me, HAUNTED) else []

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not _in_thrall(fight, me, HAUNTED):
            return "Nobody is haunted"
        return "Needs focus: not after moving" if me.steps else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, s.FOCUSED)
        for one in _in_thrall(fight, me, HAUNTED) if fight.allies(me) else ():
            yield Do(one, -0.4 * (one.foe.dice if one.foe else 2))
