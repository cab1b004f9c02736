"""Getting Guard, Focus and health back, and getting back up."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import disc, distance
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Effect, perform, stake, weigh
from rules.engine.events import Cue, Motion, Moved
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import Action, Feat, basic
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Condition, Lasts
from rules.hexaldry.costs import FREE, MAJOR, MINOR, Cost
from rules.hexaldry.effects import Adjust, Gain, Stake, clear, most_focus
from rules.hexaldry.odds import CRITICAL_MARGIN
from rules.hexaldry.props import is_free
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import SAW_PUT_OUT, TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Out

FOCUS_AS_AP = 3
RISING_AP = 3
REPEAT_TAP_IN = 3
PHASE_TWO_BASE = 6
MAX_PHASE_TWO_FOCUS = 12
_OF_THE_MIND = (c.BREAKS, c.TERROR, c.DISORIENTED, c.FRENZY)
INSPIRING_MARGIN = CRITICAL_MARGIN // 2
_DEFEATS, _POWERED, _TAPPED = "defeats", "powered-through", "tapped-in"

TENACIOUS = Trait("tenacious", "Tenacious")
"""Lets a fighter spend Focus and get up again once out. Rank and file never have it."""
STAUNCHED = Condition("staunched", "Staunched", worth=2.5, icon="bandage", lasts=Lasts.TO_TURN_END)
VICTOR = Condition("victor", "Victor", worth=0.1, icon="focus", lasts=Lasts.TO_TURN_END)


@basic
class GuardUp(Action, frozen=True):
    id = "guard-up"
    name = "Guard up"
    group = Group.RECOVER
    icon = "guard-up"
    price = Cost(agility=1)
    quick = True

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        return "Guard is full" if me.guard >= me.most_guard else None

    def announce(self, fight: Fight) -> None:
        pass

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.GUARD, 1)


@TENACIOUS.grants
class SpendFocus(Action, frozen=True):
    id = "spend-focus"
    name = "Spend Focus"
    group = Group.RECOVER
    icon = "focus"
    price = Cost(focus=1)
    per_turn = FOCUS_AS_AP
    trivial = True

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.AP, 1)


@TENACIOUS.on(SAW_PUT_OUT)
def count_defeat(fight: Fight, me: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    if by is me and fallen.side != me.side:
        yield Count(me.this_fight, _DEFEATS)


@TENACIOUS.on(TURN_START)
def savour_defeats(fight: Fight, me: Fighter) -> Effects:
    yield Gain(me, VICTOR, me.this_fight.pop(_DEFEATS, 0))


@VICTOR.grants
class RecoverFocus(Action, frozen=True):
    id = "recover-focus"
    name = "Recover Focus"
    group = Group.RECOVER
    icon = "focus"
    price = Cost(ap=1, stacks=((VICTOR, 1),))

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        return "Focus is full" if me.focus >= most_focus(me) else None

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.FOCUS, 1)


def _will(
    fight: Fight, me: Fighter, action: Action, base: tuple[str, int], bolster: int = 0
) -> Check:
    tired = [(one.name, -me[one]) for one in (c.WEARY, c.DRAINED)]
    glory = (c.GLORY.name, me[c.GLORY])
    return gather(fight, me, Stat.FOCUS, action, *tired, glory, base=base, bolster=bolster)


def ease(me: Fighter, condition: Condition, amount: int) -> Effects:
    amount = min(amount, me[condition])
    yield Gain(me, condition, -amount)
    if condition is c.WOUNDS:
        yield Gain(me, c.BRUISES, amount)


def troubles(me: Fighter) -> list[Condition]:
    """What it could Power Through, worst first."""
    held = [CONDITIONS[id] for id in me.conditions if CONDITIONS[id].can_power_through]
    return sorted(held, key=lambda one: (one.worth * me[one], one.id))


@TENACIOUS.grants
class PowerThrough(Feat, frozen=True):
    condition: str = ""

    id = "power-through"
    name = "Power Through"
    group = Group.RECOVER
    icon = "power-through"
    price = MAJOR

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, condition=next((one.id for one in troubles(me)), "")),)

    def choices(self, fight: Fight) -> list[Option]:
        held = tuple((one.id, one.name) for one in troubles(fight[self.actor]))
        return [Option("condition", "Ease", held, self.condition)] if held else []

    def unable(self, fight: Fight) -> str | None:
        return None if troubles(fight[self.actor]) else "Nothing to Power Through"

    def check(self, fight: Fight) -> Check:
        me = fight[self.actor]
        return _will(fight, me, self, ("Focus", me.sheet.focus), self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield from ease(me, CONDITIONS[self.condition], max(1, margin))
        if margin >= INSPIRING_MARGIN:
            yield Adjust(me, Stake.GUARD, 1)

    def failure(self, fight: Fight, margin: int) -> Effects:
        if CONDITIONS[self.condition] in _OF_THE_MIND:
            yield Gain(fight[self.actor], c.DRAINED)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from super().effects(fight)
        if me.this_fight.get(_POWERED):
            yield Gain(me, c.WEARY)
        yield Count(me.this_fight, _POWERED)


@c.BLEED.grants
class Staunch(Action, frozen=True):
    id = "staunch"
    name = "Staunch"
    group = Group.RECOVER
    icon = "bleed"
    price = MINOR

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        return "It is all staunched this turn" if me[STAUNCHED] >= me[c.BLEED] else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], STAUNCHED)


@c.BLEED.grants
class Bandage(Action, frozen=True):
    id = "bandage"
    name = "Bandage"
    group = Group.RECOVER
    icon = "bandage"
    price = MAJOR
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield clear(fight[self.actor], c.BLEED)


def room_to_rise(fight: Fight, who: Fighter) -> int | None:
    """Its own hex, or the nearest free one if someone is standing over it."""
    level = fight.board.elevation(who.at)
    around = (who.at + step for step in disc(1))
    free = (at for at in around if is_free(fight, at))
    return next((at for at in free if abs(fight.board.elevation(at) - level) <= 1), None)


class Rise(Effect[Fight]):
    """Comes to, prone, and can act at once."""

    who: Fighter
    guard: int

    def apply(self, fight: Fight) -> None:
        who, at = self.who, room_to_rise(fight, self.who)
        assert at is not None
        fight.tell(who, "comes-to", Cue.BOON)
        if at != who.at:
            fight.log.append(Moved(who.id, who.at, at, Motion.WALK))
        who.out, who.at, who.began_at = None, at, at
        fight.standing[at] = who.id
        who.ap, who.rp, who.ready = RISING_AP, who.sheet.rp, True
        Adjust(who, Stake.GUARD, min(self.guard, who.most_guard) - who.guard).apply(fight)
        perform(fight, self._toll())

    def _toll(self) -> Effects:
        return Gain(self.who, c.PRONE), Gain(self.who, c.WEARY), clear(self.who, c.PANIC)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.OUT, -chance)
        stake(stakes, self.who, Stake.GUARD, chance * (self.guard - self.who.guard))
        weigh(fight, self._toll(), chance, stakes)


@TENACIOUS.grants
class TapIn(Feat, frozen=True):
    id = "tap-in"
    name = "Tap In"
    group = Group.RECOVER
    icon = "tap-in"
    motion = Motion.GESTURE
    aim = Aim.FIGHTER
    friendly = True
    no_target = "No ally is down within a walk"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        allies = sum(one.side == me.side for one in fight.fighters)
        return (cls(me.id),) if allies > 1 else ()

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [one.id for one in fight.fighters if one.out and one.side == fight[self.actor].side]

    def unsuitable(self, fight: Fight) -> str | None:
        me, fallen = fight[self.actor], fight[self.target]
        down = fallen.out in (Out.KNOCKED_OUT, Out.BROKEN) and TENACIOUS.held_by(fallen)
        return None if down and fallen.side == me.side else "Choose a fallen ally"

    def why_not_target(self, fight: Fight) -> str | None:
        me, fallen = fight[self.actor], fight[self.target]
        if reason := self.unsuitable(fight):
            return reason
        if distance(me.at, fallen.at) > 1:
            return "Out of reach"
        return "No room for them to rise" if room_to_rise(fight, fallen) is None else None

    def check(self, fight: Fight) -> Check:
        me, fallen = fight[self.actor], fight[self.target]
        again = ("Tapped In before", -REPEAT_TAP_IN * fallen.this_fight.get(_TAPPED, 0))
        return gather(fight, me, Stat.INFLUENCE, self, again, other=fallen, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        fallen = fight[self.target]
        yield Rise(fallen, fallen.guard + margin)
        yield Count(fallen.this_fight, _TAPPED)


def can_phase(who: Fighter) -> bool:
    """Whether Phase II is still open to it. It is not to one whose mind has broken."""
    fresh = not who.this_fight.get(PhaseTwo.id)
    return who.out is Out.KNOCKED_OUT and who.focus > 0 and fresh and TENACIOUS.held_by(who)


@TENACIOUS.grants
class PhaseTwo(Feat, frozen=True):
    focus: int = 1

    id = "phase-ii"
    name = "Phase II"
    endings = ("only rises", "also recovers")
    group = Group.RECOVER
    icon = "power-through"
    price = FREE
    rolls = False
    quick = True
    when_out = True
    per_fight = 1

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, focus=max(1, min(me.focus, PHASE_TWO_BASE))),) if me.out else ()

    def choices(self, fight: Fight) -> list[Option]:
        most = min(fight[self.actor].focus, MAX_PHASE_TWO_FOCUS)
        amounts = tuple((n, str(n)) for n in range(1, most + 1))
        return [Option("focus", "Focus", amounts, self.focus, amounts=True)]

    def base_cost(self, fight: Fight) -> Cost:
        return Cost(focus=self.focus)

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not can_phase(me):
            return "Needs to be knocked out, with Focus left"
        return "No room to rise" if room_to_rise(fight, me) is None else None

    def check(self, fight: Fight) -> Check:
        check = _will(fight, fight[self.actor], self, (self.name, PHASE_TWO_BASE))
        check.add("Focus", self.focus)
        return check

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Rise(me, me.guard)
        for trouble in troubles(me)[:1]:
            yield from ease(me, trouble, max(1, margin))
        yield from self._second_wind(fight)

    def failure(self, fight: Fight, margin: int) -> Effects:
        yield Rise(fight[self.actor], 0)
        yield from self._second_wind(fight)

    def _second_wind(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        downed = sum(bool(one.out) for one in fight.fighters if one.side != me.side)
        yield Adjust(me, Stake.FOCUS, downed)
