"""Self Control: the roll in the World Phase, losing it, and Giving In."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from rules.engine.commands import Group, Option
from rules.engine.display import Fact
from rules.engine.effects import EffectStage, Tell
from rules.engine.events import Cue
from rules.engine.hooks import EARLY, Rule, Stage
from rules.hexaldry.actions import Action
from rules.hexaldry.checks import Attempt, Check, Die, gather
from rules.hexaldry.conditions.advantages import end_own_turn
from rules.hexaldry.conditions.record import RollKind
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.effects import Adjust, Advantage, Compel, Gain, LoseReaction, Stake, clear
from rules.hexaldry.masks.impulses import DARING, SELF_CONTROL, STIRRED, Impulse, impulses_of
from rules.hexaldry.masks.stains import stain
from rules.hexaldry.odds import chance_of
from rules.hexaldry.props import known_to
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import name_of
from rules.hexaldry.stages import BOOK, FACTS, TURN_END, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.punch import Punch

USUAL_SELF_CONTROL = 12
WORST_ROLL = 18
TEMPTED_WITHIN = 8
"""A Mask is quiet until an enemy is this near, so that a walk to the fight needs no rolls."""
CLEAR_PASS = 3
"""A roll made by this much leaves the wearer unstirred."""
STAINING_FAILURE = 3
PROVOCATION = 2
FINISHING_WORTH = 1.0
"""Of each AP handed over at the right moment, in points of Guard. Only the AI reads it."""

WEAKENS: Stage[Rule] = Stage(BOOK)
"""The rules that each take 1 off the holder's Self Control for good."""
Quiet: TypeAlias = Callable[[Fight, Fighter], bool]
QUIET: Stage[tuple[Impulse, Quiet]] = Stage(BOOK)
"""An impulse that a stricture brings, and when it leaves the holder alone."""
LAPSED: Stage[Callable[[Fight, Fighter], Effects]] = EffectStage(BOOK)
"""The holder has just lost control."""


def self_control(me: Fighter) -> int:
    return USUAL_SELF_CONTROL - len(WEAKENS.of(me))


def control_check(fight: Fight, me: Fighter) -> Check:
    weakened = ((rule, -1) for rule in WEAKENS.of(me))
    base = (SELF_CONTROL.name, USUAL_SELF_CONTROL)
    return gather(fight, me, Stat.PSYCHE, SELF_CONTROL, *weakened, kind=RollKind.WILL, base=base)


def provoke(check: Check, source: Rule) -> None:
    if check.rolled_for is SELF_CONTROL:
        check.add(source, -PROVOCATION)


def enemy_near(fight: Fight, me: Fighter) -> bool:
    around = fight.near(me.at, TEMPTED_WITHIN)
    return any(one.side != me.side and known_to(me.side, one) for one in around)


def active_impulses(fight: Fight, me: Fighter) -> list[Impulse]:
    """The impulses that could take charge now."""
    quiet = [impulse for impulse, is_quiet in QUIET.of(me) if is_quiet(fight, me)]
    found = [one for one in impulses_of(me) if one not in quiet]
    return found or ([DARING] if WEAKENS.of(me) else [])


def _lose_control(fight: Fight, me: Fighter, by: int) -> Effects:
    yield Gain(me, STIRRED, 1 + len(WEAKENS.of(me)))
    if by >= STAINING_FAILURE:
        yield stain(me)
    for hook in LAPSED.of(me):
        yield from hook(fight, me)


@STIRRED.on(TURN_END, EARLY)
def calm_down(fight: Fight, me: Fighter) -> Effects:
    if not me.this_turn.get(GiveIn.id):
        yield clear(me, STIRRED)


def _is_tempted(fight: Fight, me: Fighter) -> bool:
    wants = not me.this_turn.get(GiveIn.id) and active_impulses(fight, me)
    return bool(wants) and enemy_near(fight, me)


def chance_of_urge(fight: Fight, me: Fighter) -> float:
    """That it loses control, if its turn ends now."""
    rolls = SELF_CONTROL.held_by(me) and _is_tempted(fight, me)
    return 1 - chance_of(control_check(fight, me).odds) if rolls else 0


@SELF_CONTROL.on(TURN_END)
def world_phase(fight: Fight, me: Fighter) -> Effects:
    if not _is_tempted(fight, me):
        return
    impulses = active_impulses(fight, me)

    def keep(margin: int) -> Effects:
        yield Gain(me, STIRRED, int(margin < CLEAR_PASS))

    def lose(margin: int) -> Effects:
        impulse = impulses[fight.dice.below(len(impulses))] if impulses[1:] else impulses[0]
        yield Adjust(me, Stake.FOCUS, 1)
        yield from _lose_control(fight, me, margin)
        yield Compel(me, impulse, margin)

    yield Attempt(control_check(fight, me), keep, lose)


@SELF_CONTROL.grants
class GiveIn(Action, frozen=True):
    soften: int = 0

    id = "giving-in"
    name = "Giving In"
    group = Group.MASK
    icon = "mask"
    per_fight = 1

    def _full_force(self, fight: Fight) -> int:
        return WORST_ROLL - self_control(fight[self.actor])

    def title(self, fight: Fight) -> str:
        impulses = active_impulses(fight, fight[self.actor])
        return f"Give in to {impulses[0].name}" if impulses else self.name

    def choices(self, fight: Fight) -> list[Option]:
        full = self._full_force(fight)
        amounts = tuple((n, f"pay {n} AP: it gets {full - n}") for n in range(full + 1))
        return [Option("soften", "Soften", amounts, self.soften, amounts=True)]

    def base_cost(self, fight: Fight) -> Cost:
        return Cost(ap=self.soften)

    def unable(self, fight: Fight) -> str | None:
        if fight.urges:
            return "An impulse is already in charge"
        return (
            None if active_impulses(fight, fight[self.actor]) else "The Mask wants nothing just now"
        )

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        impulse, ap = active_impulses(fight, me)[0], self._full_force(fight) - self.soften
        yield Tell(me, "gives-in-to", Cue.URGE, things=(impulse.name,), cause=impulse.id)
        yield Die(lambda face: [Adjust(me, Stake.FOCUS, face)])
        yield LoseReaction(me)
        yield from end_own_turn(me)
        yield from _lose_control(fight, me, ap)
        yield Compel(me, impulse, ap, wild=True)
        if _could_finish(fight, me, impulse):
            yield Advantage(me, FINISHING_WORTH * ap)


def _could_finish(fight: Fight, me: Fighter, impulse: Impulse) -> bool:
    """Whether its own attacks are spent, with a reeling enemy at hand and no friend to hit."""
    near = [one for one in fight.near(me.at, 2) if one is not me and known_to(me.side, one)]
    fights = impulse.manner.allows(Punch(me.id)) and me.ap < MAJOR.ap
    alone = all(one.side != me.side for one in near)
    return fights and alone and any(3 * one.guard <= one.most_guard for one in near)


@SELF_CONTROL.on(FACTS)
def control_facts(fight: Fight, me: Fighter) -> Iterable[Fact]:
    impulses, check = active_impulses(fight, me), control_check(fight, me)
    if not impulses:
        yield Fact(SELF_CONTROL.name, "at peace", SELF_CONTROL.id)
        return
    odds = f"{1 - chance_of(check.odds):.0%} to slip" if enemy_near(fight, me) else "no enemy near"
    yield Fact(SELF_CONTROL.name, f"{check.target} ({odds})", SELF_CONTROL.id)
    yield from (Fact("Tempted to", one.name, one.id) for one in impulses)
    for source, amount in check.modifiers[1:]:
        entry = source.id if isinstance(source, Rule) else ""
        yield Fact(name_of(source), f"{amount:+} {SELF_CONTROL.name}", entry)
