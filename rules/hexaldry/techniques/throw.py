"""What a hold leads to: Takedown, Apply Pressure, Throw and Dirtnap."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import Direction, direction_to, turned
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.engine.forecast import Tone
from rules.hexaldry.actions import Action, Feat, just_did
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Check, best_stat, gather
from rules.hexaldry.conditions.kinds import PRONE, TRAINED
from rules.hexaldry.effects import Gain
from rules.hexaldry.force import Push, hexes_moved
from rules.hexaldry.grips import hold_penalty, release
from rules.hexaldry.motion import Travel, slide
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.locations import LOCATIONS

LEG_HOLD_BONUS = 2
ROUND_LEFT, ROUND_RIGHT = -2, 2
"""The turns from straight ahead that keep someone next to whoever moves them."""

_BESIDE = ((ROUND_LEFT, "Round to the left"), (ROUND_RIGHT, "Round to the right"))
_THROWS = ((0, "Straight away"), (-1, "Away, left"), (1, "Away, right"), *_BESIDE)
_DROPS = ((0, "Where they stand"), *_BESIDE)


def not_held(fight: Fight, action: Action) -> str | None:
    return None if action.target in fight[action.actor].holds else "Grapple them first"


def heading(me: Fighter, held: Fighter, turn: int) -> Direction:
    return turned(direction_to(me.at, held.at), turn)


def floor(fight: Fight, me: Fighter, held: Fighter, turn: int) -> Effects:
    """Puts them on the ground, where they stand or beside the fighter."""
    if turn:
        yield Travel(held, slide(fight, held.at, heading(me, held, turn), 1), Motion.THROW)
    yield Gain(held, PRONE)


class Wrestle(Feat, frozen=True):
    """A contest with the Style of someone whom the fighter holds."""

    group = Group.GRAPPLE
    aim = Aim.FIGHTER
    motion = Motion.GRAB

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.holds else ()

    def resistance(self, fight: Fight) -> Check:
        return gather(fight, fight[self.target], Stat.STYLE, other=fight[self.actor])


@TRAINED.grants
class Takedown(Wrestle, frozen=True):
    turn: int = 0

    id = "takedown"
    name = "Takedown"
    icon = "takedown"
    chained = True

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("turn", "Floor them", _DROPS, self.turn)]

    def unable(self, fight: Fight) -> str | None:
        return None if just_did(fight[self.actor], Grapple) else "Must follow a Grapple"

    def why_not_target(self, fight: Fight) -> str | None:
        return "Already on the ground" if fight[self.target][PRONE] else not_held(fight, self)

    def check(self, fight: Fight) -> Check:
        me, held = fight[self.actor], fight[self.target]
        leg = ("Hold on a leg", LEG_HOLD_BONUS * (me.holds[held.id].part == "leg"))
        return gather(fight, me, Stat.STYLE, self, leg, other=held, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        return floor(fight, fight[self.actor], fight[self.target], self.turn)


@TRAINED.grants
class ApplyPressure(Wrestle, frozen=True):
    id = "apply-pressure"
    name = "Apply Pressure"
    icon = "pressure"

    @property
    def _tried(self) -> str:
        return f"pressure-on-{self.target}"

    def why_not_target(self, fight: Fight) -> str | None:
        me, held = fight[self.actor], fight[self.target]
        if reason := not_held(fight, self):
            return reason
        if me.id in held.holds and held.holds[me.id].strength >= me.holds[held.id].strength:
            return "Their hold is as strong as yours"
        return "Once a turn on each target" if me.this_turn.get(self._tried) else None

    def check(self, fight: Fight) -> Check:
        me, held = fight[self.actor], fight[self.target]
        stat = best_stat(me, Stat.STYLE, Stat.GRIT)
        return gather(fight, me, stat, self, other=held, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me, held = fight[self.actor], fight[self.target]
        if place := LOCATIONS.get(me.holds[held.id].part):
            yield Gain(held, place.injury)
        yield Hurt(held, max(1, margin), source=me)

    def effects(self, fight: Fight) -> Effects:
        yield from super().effects(fight)
        yield Count(fight[self.actor].this_turn, self._tried)


@TRAINED.grants
class Throw(Attack, frozen=True):
    turn: int = 0

    id = "throw"
    name = "Throw"
    group = Group.GRAPPLE
    icon = "throw"
    motion = Motion.THROW
    quick = True

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.holds else ()

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("turn", "Throw them", _THROWS, self.turn)]

    def why_not_target(self, fight: Fight) -> str | None:
        return not_held(fight, self)

    def shape(self, strike: Strike) -> None:
        me, held = strike.attacker, strike.target
        hold = me.holds.get(held.id)
        strike.min_damage = max(strike.min_damage, hold_penalty(me, held))
        self.land(strike, hexes_moved(hold.strength if hold else 0, held))

    def land(self, strike: Strike, hexes: int) -> None:
        me, held = strike.attacker, strike.target

        def hurl(hexes: int, motion: Motion) -> Effects:
            if not strike.keeps_hold:
                yield Push(
                    held,
                    heading(me, held, self.turn),
                    hexes,
                    me,
                    motion,
                    trips=motion is Motion.THROW,
                )
                yield release(me, held)
            elif motion is Motion.THROW:
                yield from floor(
                    strike.fight, me, held, ROUND_LEFT if self.turn < 0 else ROUND_RIGHT
                )

        strike.on_hit(lambda: hurl(hexes, Motion.THROW))
        strike.on(lambda: hurl(1, Motion.SHOVE), Tone.GUARDED)


@TRAINED.grants
class Dirtnap(Throw, frozen=True):
    id = "dirtnap"
    name = "Dirtnap"
    icon = "takedown"
    quick = False

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("turn", "Floor them", _DROPS, self.turn)]

    def land(self, strike: Strike, hexes: int) -> None:
        me, held = strike.attacker, strike.target
        strike.add_damage(self, hexes)
        strike.on_hit(lambda: floor(strike.fight, me, held, self.turn))
        strike.on(lambda: () if strike.keeps_hold else [release(me, held)], Tone.GUARDED, Tone.HIT)
