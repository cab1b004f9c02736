"""Pytheri Naval Knot-tying: stun them, take hold, and put them through something."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import Self

from rules.board.hexes import distance, neighbours
from rules.engine.commands import Aim, Group
from rules.engine.events import Motion
from rules.hexaldry import damage
from rules.hexaldry.actions import Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import RollKind
from rules.hexaldry.costs import MINOR, Cost
from rules.hexaldry.effects import Gain
from rules.hexaldry.grips import free_hands, grappling, hold_penalty, tighten
from rules.hexaldry.motion import Travel
from rules.hexaldry.odds import Verdict
from rules.hexaldry.props import looks_free
from rules.hexaldry.reactions.block import Block
from rules.hexaldry.reactions.catch import catch
from rules.hexaldry.reactions.record import REACTIONS
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple, Wriggle, captor
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.locations import HIT_LOCATION, LOCATIONS
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.riders import on_attacks, rider
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import Throw
from rules.hexaldry.techniques.walk import RunInto

TWIST = 2

CLOSE_QUARTERS = Trait("close-quarters", "Close Quarters")
PAINPOINTS = Trait("painpoints", "Painpoints")
JOINTLOCK = Trait("jointlock", "Jointlock")
TIE_IN_A_KNOT = Trait("tie-in-a-knot", "Tie in a Knot")
TWISTER = Trait("twister", "Twister")
FINGERLOCK = Trait("fingerlock", "Fingerlock")
LEGLOCK = Trait("leglock", "Leglock")
HANDCATCH = Trait("handcatch", "Handcatch")
CLAWS = Trait("claws-that-catch", "Claws that Catch")

KNOTTYING = Style(
    "pytheri-naval-knot-tying",
    "Pytheri Naval Knot-tying",
    12,
    base=[CLOSE_QUARTERS, PAINPOINTS, JOINTLOCK, TIE_IN_A_KNOT, TWISTER],
    advanced=[FINGERLOCK, LEGLOCK, HANDCATCH, CLAWS],
    favours="block",
)


@CLOSE_QUARTERS.on(CHECK)
def close_quarters(check: Check) -> None:
    if (
        check.kind in (RollKind.ATTACK, RollKind.FEAT)
        and check.other
        and grappling(check.who, check.other)
    ):
        by_feel = (c.GRAPPLED, c.HURT_EYE, SMOKED)
        check.add(CLOSE_QUARTERS, -sum(map(check.amount_from, by_feel)))


@PAINPOINTS.on(STRIKING)
def painpoints(strike: Strike) -> None:
    def stunning_shove(landing: StrikeResult) -> Effects:
        if landing.harm:
            yield Gain(strike.target, c.STUN, landing.harm.effect // 2)

    if isinstance(strike.action, Punch) and strike.bare:
        strike.blow.kind = damage.STUN
    elif isinstance(strike.action, Shove):
        strike.then(stunning_shove)


@JOINTLOCK.on(STRIKING)
def jointlock(strike: Strike) -> None:
    if isinstance(strike.action, Grapple):
        strike.multiplier *= 2


_PARTS = ("arm", "leg", "fingers", "head")
_PART_LABELS = [f"{LOCATIONS[part].name} (-{LOCATIONS[part].penalty // 2})" for part in _PARTS]


@rider(
    JOINTLOCK,
    on_attacks(Grapple, labels=_PART_LABELS),
    label=Label("lock", "Lock"),
    family=HIT_LOCATION,
)
def lock_a_part(strike: Strike, level: int) -> None:
    strike.grabbed_part = _PARTS[level - 1]
    strike.improvise("Lock", LOCATIONS[strike.grabbed_part].penalty // 2)


@TIE_IN_A_KNOT.on(CHECK)
def tie_in_a_knot(check: Check) -> None:
    if check.kind in (RollKind.ATTACK, RollKind.FEAT) and check.other:
        check.add_bolster(TIE_IN_A_KNOT, hold_penalty(check.who, check.other))


@TIE_IN_A_KNOT.on(STRIKING)
def shove_the_held(strike: Strike) -> None:
    if isinstance(strike.action, Shove):
        strike.add_damage(TIE_IN_A_KNOT, hold_penalty(strike.attacker, strike.target))


def _throws(fight: Fight, attack: Attack) -> Sequence[str]:
    return ("On",) if isinstance(attack, Throw) else ()


@rider(TIE_IN_A_KNOT, _throws, label=Label("keep-hold", "Keep hold"))
def keep_hold(strike: Strike, level: int) -> None:
    strike.keeps_hold = True


@TWISTER.grants
class Twister(Action, frozen=True):
    id = "twister"
    name = TWISTER.name
    group = Group.GRAPPLE
    icon = "grapple"
    aim = Aim.HEX
    range = 2
    price = Cost(agility=1)

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.holds else ()

    def candidates(self, fight: Fight) -> Iterable[int]:
        return sorted({at for id in fight[self.actor].holds for at in neighbours(fight[id].at)})

    def _moved(self, fight: Fight) -> Fighter | None:
        held = (fight[id] for id in fight[self.actor].holds)
        return next((one for one in held if distance(one.at, self.target) == 1), None)

    def why_not_target(self, fight: Fight) -> str | None:
        moved, board = self._moved(fight), fight.board
        if not moved or not looks_free(fight, fight[self.actor], self.target):
            return "Choose a free hex next to someone you hold"
        return "Too high" if board.elevation(self.target) > board.elevation(moved.at) else None

    def effects(self, fight: Fight) -> Effects:
        if moved := self._moved(fight):
            me = fight[self.actor]
            if self.target in fight.standing:
                yield RunInto(moved, self.target)
                return
            if distance(me.at, self.target) > 1:
                yield tighten(me, moved, -me.holds[moved.id].strength)
            yield Travel(moved, (self.target,), Motion.SHOVE)


@TWISTER.grants
class TwistFree(Wriggle, frozen=True):
    id = "twist-free"
    name = "Twist free"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if holder := captor(fight, me):
            yield tighten(holder, me, -TWIST)


@FINGERLOCK.grants
class Fingerlock(Grapple, frozen=True):
    id = "fingerlock"
    name = FINGERLOCK.name
    quick = False

    def hands(self) -> int:
        return 1


@LEGLOCK.grants
class Leglock(Grapple, frozen=True):
    id = "leglock"
    name = LEGLOCK.name
    quick = False

    def hands(self) -> int:
        return 0

    def why_not_target(self, fight: Fight) -> str | None:
        holds = fight[self.actor].holds
        busy = any(not hold.hands for id, hold in holds.items() if id != self.target)
        return "Your legs are busy" if busy else super().why_not_target(fight)

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.change_die(self.name, add)


class Handcatch(Block):
    id = "handcatch"
    name = HANDCATCH.name
    quick = False

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        def seize(verdict: Verdict, damage: int) -> Effects:
            if free_hands(me) and strike.attacker.id not in me.holds:
                yield catch(strike, me, 1, "leg" if isinstance(strike.action, Kick) else "arm")

        defence = super().defend(strike, me)
        if defence and strike.melee:
            defence.ripostes.append(seize)
        return defence


REACTIONS.add(HANDCATCH.id, Handcatch())


@CLAWS.grants
class Claws(Action, frozen=True):
    id = "claws-that-catch"
    name = CLAWS.name
    group = Group.GRAPPLE
    icon = "pressure"
    aim = Aim.FIGHTER
    price = MINOR

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.holds else ()

    def why_not_target(self, fight: Fight) -> str | None:
        return None if self.target in fight[self.actor].holds else "Grapple them first"

    def effects(self, fight: Fight) -> Effects:
        yield tighten(fight[self.actor], fight[self.target], 1)
