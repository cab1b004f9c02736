"""Sense: openings, weaknesses, the room, and what is lying about in it."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import disc
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Effect, Tell, perform
from rules.engine.events import Cue, Modifier
from rules.engine.forecast import Stakes
from rules.engine.goals import NOBODY
from rules.hexaldry.checks import CHECK, SKILL_STEP, Check, skill_effect
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.items.carrying import discover
from rules.hexaldry.items.tools import Skill, Task
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.scenery.tipping import RUBBLE
from rules.hexaldry.scenery.traps import RevealTraps
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.edges import EXPOSED, MAX_EDGE
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike

SENSE_RANGE = 6
MAX_FINDS = 2
RUBBLE_BONUS = 3
FINDS = {"brick": 0, "rope": 1, "hairpin": 2, "tinderbox": 2, "bandages": 3}
"""What can be looked for, and how hard each is to find."""
_FOUND, _OPENING_ON = "things-found", "opening-on"

OPENING = Condition("opening", "Opening", worth=0.7, icon="sense", max_stacks=MAX_EDGE)
LISTENING = Condition(
    "listening",
    "Listening",
    worth=0.1,
    icon="sense",
    max_stacks=MAX_EDGE,
    lasts=Lasts.TO_TURN_START,
)


class Sensing(Skill, frozen=True):
    group = Group.SKILL
    icon = "sense"
    stat = Stat.SENSE
    margin_step = SKILL_STEP
    task: ClassVar[Task | None] = Task.SEEING
    per_turn = 1
    no_target = "No enemy is in sight"

    def other(self, fight: Fight) -> Fighter | None:
        return fight[self.target] if self.aim is Aim.FIGHTER else None


def opening_on(who: Fighter) -> int:
    return who.this_fight.get(_OPENING_ON, NOBODY) if who[OPENING] else NOBODY


class SeeOpening(Effect[Fight]):
    """An opening on one enemy takes the place of any other."""

    who: Fighter
    other: Fighter
    amount: int

    def apply(self, fight: Fight) -> None:
        self.who.this_fight[_OPENING_ON] = self.other.id
        fight.tell(self.who, "sees-an-opening-on", other=self.other)
        Gain(self.who, OPENING, self.amount - self.who[OPENING]).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        before = opening_on(self.who)
        kept = self.who[OPENING] * any(one.id == before and not one.out for one in fight.fighters)
        Gain(self.who, OPENING, self.amount - kept).weigh(fight, chance, stakes)


@c.TRAINED.grants
class SenseOpening(Sensing, frozen=True):
    id = "sense-an-opening"
    name = "Sense an opening"
    aim = Aim.FIGHTER
    range = SENSE_RANGE

    def why_not_target(self, fight: Fight) -> str | None:
        if opening_on(fight[self.actor]) == self.target:
            return "There is already an opening"
        return super().why_not_target(fight)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield SeeOpening(fight[self.actor], fight[self.target], skill_effect(margin))


@OPENING.on(STRIKING)
def take_the_opening(strike: Strike) -> None:
    me = strike.attacker
    if opening_on(me) == strike.target.id:
        strike.attack.add(OPENING, me[OPENING])
        strike.on_hit(lambda: [clear(me, OPENING)])


@c.TRAINED.grants
class SpotWeakness(Sensing, frozen=True):
    id = "spot-a-weakness"
    name = "Spot a weakness"
    icon = "eye"
    aim = Aim.FIGHTER
    range = SENSE_RANGE

    def why_not_target(self, fight: Fight) -> str | None:
        return super().why_not_target(fight) or (
            "Already Exposed" if fight[self.target][EXPOSED] else None
        )

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.target], EXPOSED, skill_effect(margin))


@c.TRAINED.grants
class ReadTheRoom(Sensing, frozen=True):
    id = "read-the-room"
    name = "Read the room"

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Gain(me, c.CUNNING, max(0, skill_effect(margin) - me[c.CUNNING]))
        yield RevealTraps(me, SENSE_RANGE)


class Overhear(Effect[Fight]):
    """Gives away the hidden nearby, though not in a forecast."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        for one in fight.near(self.who.at, SENSE_RANGE):
            if one[c.HIDDEN] and one.side != self.who.side:
                heard = Tell(self.who, "hears", Cue.REVEAL, other=one)
                perform(fight, (clear(one, c.HIDDEN), heard))


@c.TRAINED.grants
class Listen(Sensing, frozen=True):
    id = "listen"
    name = "Listen"
    task = None

    def unable(self, fight: Fight) -> str | None:
        return "Deafened" if fight[self.actor][c.DEAFENED] else None

    def modifiers(self, fight: Fight) -> list[Modifier]:
        return [("By ear", SMOKED.penalty * fight[self.actor][SMOKED])]

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Gain(me, LISTENING, skill_effect(margin))
        yield clear(me, SMOKED)
        yield Overhear(me)


@LISTENING.on(CHECK)
def hear_it_coming(check: Check) -> None:
    if check.kind is RollKind.REACTION and check.stat is Stat.REACTION:
        check.add(LISTENING, check.who[LISTENING])


@c.TRAINED.grants
class Rummage(Sensing, frozen=True):
    wanted: str = "brick"

    id = "rummage"
    name = "Rummage"
    group = Group.SCENERY

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if fight.terms.items and not fight.terms.duel else ()

    def unable(self, fight: Fight) -> str | None:
        if fight.terms.duel:
            return "The ring has been swept"
        found = fight[self.actor].this_fight.get(_FOUND, 0)
        return "There is nothing more to find" if found >= MAX_FINDS else None

    def choices(self, fight: Fight) -> list[Option]:
        items = fight.terms.items
        finds = tuple((id, items[id].name) for id in FINDS if id in items)
        return [Option("wanted", "Look for", finds, self.wanted)]

    def modifiers(self, fight: Fight) -> list[Modifier]:
        at = fight[self.actor].at
        wreckage = any(fight.props.get(at + step) == RUBBLE for step in disc(1))
        return [("Hard to find", -FINDS[self.wanted]), ("Rubble", RUBBLE_BONUS * wreckage)]

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Count(me.this_fight, _FOUND)
        yield from discover(fight, me, self.wanted)
