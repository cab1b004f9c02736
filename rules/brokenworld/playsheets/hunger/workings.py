"""The Hunger's patron, studies and greater workings."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import Hex, disc
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.blows import ALLY_HURT, HURT, Harm
from rules.brokenworld.damage import Lose, raw_damage
from rules.brokenworld.downtime import (
    JOB_DONE,
    DowntimeAction,
    between_fights,
    earn,
    wealth,
)
from rules.brokenworld.effects import Do, Gain, GainPower, Recover, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.gm.answers import Answer
from rules.brokenworld.ground import clear_sight, free_near, is_free, threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import PutOut, Summon, step
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.devices import escaped_threats, heroes_with, omen, spring_to
from rules.brokenworld.playsheets.hunger import sheet
from rules.brokenworld.playsheets.hunger.shades import lay_bare
from rules.brokenworld.records import CONDITIONS, Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import FIGHT_START, SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import FAR, LARGE
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.engine.foes import Foe

FAR_SIGHT = Condition("far-sight", "Far Sight", "eye", 1.0, Lasts.EVER)
DARK_SUMMONS = Condition("dark-summons", "Dark Summons", "terror", 1.5, Lasts.EVER)
VEIL_RING = Condition("veil-ring", "Veil Ring", "hidden", 0.6, Lasts.EVER)

VOID_HOUND = Foe(id="void-hound", name="Void Hound", face="shade", threat=0, dice=2, wounds=2)
RITUALS = {
    FAR_SIGHT: "spy on your enemies",
    DARK_SUMMONS: "call a void hound",
    VEIL_RING: "forge a veil ring",
}
"""The wording of each, by the condition that it gives."""
_LAST_ROUND, _LAST_STAMINA, _LAST_WOUNDS = "hurt:round", "hurt:stamina", "hurt:wounds"


@sheet.PACT.on(SESSION_START)
def patron(fight: Fight, me: Fighter) -> Effects:
    favours: dict[str, Effects] = {
        "a-devil": [GainPower(me)],
        "a-master": [omen(me)],
        "a-ruler": earn(me, 1),
    }
    if me[sheet.BEHOLDEN]:
        yield Tell(me, "gets-no-favour-the-patron-wants-a-job-finished", Cue.BANE)
    for one in () if me[sheet.BEHOLDEN] else me.picked(sheet.PACT):
        yield from favours[one]
    yield Gain(me, sheet.BEHOLDEN)


@sheet.PACT.on(JOB_DONE)
def patron_is_pleased(fight: Fight, me: Fighter) -> Effects:
    yield clear(me, sheet.BEHOLDEN)


@granted_by(sheet.GEOMANCY)
class Ritual(DowntimeAction, frozen=True):
    rite: str = ""
    """The id of one of RITUALS."""

    id = "geomancy"
    name = sheet.GEOMANCY.name
    icon = "mask"
    toll = "1 wealth or wound"
    summary = "Readies it for the next fight. Costs 1 wealth, or a wound if you have none"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        unready = (one for one in RITUALS if between_fights(fight) and not me[one])
        forges = me.has(sheet.ARTIFICIER)
        return [cls(me.id, rite=one.id) for one in unready if forges or one is not VEIL_RING]

    def title(self, fight: Fight) -> str:
        return f"Ritual: {RITUALS[CONDITIONS[self.rite]]}"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if all(one.rite != self.rite for one in self.variants(fight, me)):
            return "There is no such ritual to be done"
        return None if wealth(me) or me.wounds > 1 else "You have nothing to pay with"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from earn(me, -1) if wealth(me) else [Lose(me, 1, past_stamina=True)]
        yield Gain(me, CONDITIONS[self.rite])


@FAR_SIGHT.on(FIGHT_START)
def foreseen(fight: Fight, me: Fighter) -> Effects:
    yield from (clear(me, FAR_SIGHT), *lay_bare(fight, me))
    for foe in sorted(fight.enemies(me), key=lambda one: -one.health)[:2]:
        yield Gain(foe, STUDIED)


@DARK_SUMMONS.on(FIGHT_START)
def hound_arrives(fight: Fight, me: Fighter) -> Effects:
    return [clear(me, DARK_SUMMONS), Summon(VOID_HOUND, me.side, me.at, me)]


@granted_by(VEIL_RING)
class TurnTheRing(Action, frozen=True):
    id = "veil-ring"
    name = VEIL_RING.name
    group = Group.ITEM
    icon = "hidden"
    free = True
    summary = "Uses up the ring: you are hidden until you attack"

    def unable(self, fight: Fight) -> str | None:
        return "Already hidden" if fight[self.actor][s.HIDDEN] else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [Do(me, len(threats_on(fight, me))), clear(me, VEIL_RING), Gain(me, s.HIDDEN)]


@sheet.STUDIOUS_HUNGER.on(ROLLING)
def looks_it_up(roll: Roll) -> None:
    me, key = roll.who, sheet.STUDIOUS_HUNGER.id
    if roll.move == "query-the-cosmos" and me.used.get(key, 0) < 3 + stat(me, Stat.MIND):
        roll.least = Band.SUCCESS
        roll.costs.append(Count(me.used, key))


@sheet.ERUDITE.on(ROLLED)
def breakthrough(roll: Roll, result: Result) -> Effects:
    if roll.move == "query-the-cosmos" and result.band is Band.SUCCESS:
        yield Gain(roll.against, s.SHAKEN, 2, by=roll.who) if roll.against else omen(roll.who)


@granted_by(sheet.ERUDITE)
class Lecture(DowntimeAction, frozen=True):
    id = "erudite"
    name = sheet.ERUDITE.name
    icon = "book"
    worth = 2.0
    summary = "Takes pupils for a day, for 2 wealth"

    def effects(self, fight: Fight) -> Effects:
        return earn(fight[self.actor], 2)


@granted_by(sheet.HOUSE_REMOVED)
class Withdraw(DowntimeAction, frozen=True):
    id = "a-house-removed"
    name = sheet.HOUSE_REMOVED.name
    icon = "door"
    summary = "Hours of perfect safety: every hero heals a wound"

    def unable(self, fight: Fight) -> str | None:
        hurt = any(one.wounds < one.most_wounds for one in heroes_with(fight, fight[self.actor]))
        return super().unable(fight) if hurt else "Nobody is wounded"

    def effects(self, fight: Fight) -> Effects:
        return [Recover(who, wounds=1) for who in heroes_with(fight, fight[self.actor])]


@granted_by(sheet.CUT_THE_UNIVERSE)
class CutTheUniverse(Feat, frozen=True):
    id = "cut-the-universe"
    name = sheet.CUT_THE_UNIVERSE.name
    icon = "door"
    aim = Aim.HEX
    range = FAR
    power = 1
    stats = (Stat.MIND,)
    risky_miss = False
    summary = "Takes you and the heroes within 2 there; on a 7-9, to the enemy nearest to it"

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [at for at in super().candidates(fight) if is_free(fight, at)][::-1]

    def out_of_range(self, fight: Fight, at: Hex) -> str | None:
        if at - fight[self.actor].at not in disc(FAR):
            return "Out of range"
        return None if is_free(fight, at) else "There is no room there"

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.clumsy = not clear_sight(fight, roll.who.at, self.target)
        return roll

    def _travel(self, fight: Fight, to: Hex) -> Effects:
        room = [to + one for one in disc(3) if is_free(fight, to + one)]
        for who, at in zip(heroes_with(fight, fight[self.actor], LARGE), room, strict=False):
            yield Do(who, 1.2 * escaped_threats(fight, who, at))
            yield from spring_to(fight, who, at)

    def success(self, fight: Fight) -> Effects:
        return self._travel(fight, self.target)

    def partial(self, fight: Fight) -> Effects:
        taken = {one.at for one in fight.enemies(fight[self.actor])}
        near = (self.target + one for one in disc(FAR) if self.target + one in taken)
        return self._travel(fight, next(near, self.target))

    def miss(self, fight: Fight) -> Effects:
        party = heroes_with(fight, fight[self.actor], LARGE)
        return [raw_damage(fight, who, Label("the-void", "The Void")) for who in party]


@sheet.SPIN_WHEEL.on(HURT)
def remembers(harm: Harm) -> Effects:
    who = harm.who
    if harm.points and who.hero:
        lost = {_LAST_STAMINA: harm.points - harm.wounds, _LAST_WOUNDS: harm.wounds}

        def note() -> None:
            same = who.this_fight.get(_LAST_ROUND) == harm.fight.round
            who.this_fight.update({k: n + same * who.this_fight.get(k, 0) for k, n in lost.items()})
            who.this_fight[_LAST_ROUND] = harm.fight.round

        yield Do(who, 0, note)


@sheet.SPIN_WHEEL.on(ALLY_HURT)
def witnesses(harm: Harm, me: Fighter) -> Effects:
    return remembers(harm)


@granted_by(sheet.SPIN_WHEEL)
class SpinTheWheel(Feat, frozen=True):
    id = "spin-wheel-and-laugh-at-god"
    name = sheet.SPIN_WHEEL.name
    group = Group.RECOVER
    icon = "undo"
    aim = Aim.FIGHTER
    range = FAR
    friendly = True
    power = 1
    stats = (Stat.MIND,)
    summary = "Undoes a hero's latest round of harm, even death. Used twice in a day, it kills you"
    no_target = "No hero has just been hurt"

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [one.id for one in fight.fighters if one.side == fight[self.actor].side]

    def bad_target(self, fight: Fight) -> str | None:
        who = fight[self.target]
        lately = who.this_fight.get(_LAST_ROUND, -1) >= fight.round - 1
        hurt = who.out or who.health < who.most_stamina + who.most_wounds
        if who.side != fight[self.actor].side or who.gone or not (lately and hurt):
            return "Nothing has just befallen them"
        if who.out and free_near(fight, who.at) is None:
            return "There is no room for them"
        return self.out_of_range(fight, who.at)

    def success(self, fight: Fight) -> Effects:
        who = fight[self.target]

        def rise() -> None:
            at = free_near(fight, who.at)
            if at is not None:
                who.out, who.wounds = None, max(1, who.wounds)
                step(fight, who, at, Motion.DASH)

        stamina, wounds = who.this_fight[_LAST_STAMINA], who.this_fight[_LAST_WOUNDS]
        yield Tell(who, "was-never-struck-at-all", Cue.BOON)
        if who.out:
            wounds -= not who.wounds
            yield Do(who, 7, rise)
        yield Recover(who, stamina, wounds)
        yield Do(who, 0, lambda: who.this_fight.pop(_LAST_ROUND))

    def partial(self, fight: Fight) -> Effects:
        yield from self.success(fight)
        yield Gain(fight[self.target], s.SHAKEN, 2)

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        me = fight[self.actor]
        yield from super().outcome(fight, result, answer)
        yield Do(me, -1.5, lambda: setattr(fight, "doom", fight.doom + 1))
        yield PutOut(me, Out.DEAD) if me.used.get(self.entry) else Count(me.used, self.entry)
