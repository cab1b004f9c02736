"""Each impulse's own actions. They cost 1 AP, since most lapses are small."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Self

from rules.board.hexes import direction_to, distance
from rules.engine.commands import Group
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.actions import ACTIONS, FORBID, Action
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, Die, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import MINOR
from rules.hexaldry.damage import SHOCK
from rules.hexaldry.effects import Adjust, Advantage, Gain, Stake, clear
from rules.hexaldry.force import Push
from rules.hexaldry.masks import impulses
from rules.hexaldry.masks.impulses import SELF_CONTROL, Impulse, in_charge
from rules.hexaldry.masks.wrack import WRACK_BOON
from rules.hexaldry.props import clear_sight, known_to
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack

CRAVING = 4
"""What doing its own thing is worth to an impulse, whatever comes of it."""
LASH_OUT_PENALTY = 3
WRACK_RADIUS = 2
WRACK_SHOCK = 2
ALMS = 2

CAUTIONED = Condition(
    "cautioned",
    "Cautioned",
    worth=-1,
    icon="book",
    max_stacks=1,
    lasts=Lasts.TO_TURN_END,
    penalty=2,
    hinders={RollKind.ATTACK},
)


class Compulsion(Action, frozen=True):
    """An action that is offered only while its impulse is in charge. It picks its own target."""

    group = Group.MASK
    icon = "mask"
    motion = Motion.GESTURE
    price = MINOR
    per_turn = 2
    impulse: ClassVar[Impulse]

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if in_charge(fight, me) is cls.impulse else ()

    def unable(self, fight: Fight) -> str | None:
        if in_charge(fight, fight[self.actor]) is not self.impulse:
            return f"Only in the grip of {self.impulse.name}"
        return None

    def all_effects(self, fight: Fight) -> Effects:
        yield from super().all_effects(fight)
        yield Advantage(fight[self.actor], CRAVING)

    def company(self, fight: Fight) -> list[Fighter]:
        """Everyone in range and in sight, friend or foe, nearest first."""
        me = fight[self.actor]
        others = (one for one in fight.near(me.at, self.range) if one is not me)
        seen = (one for one in others if known_to(me.side, one))
        found = [one for one in seen if clear_sight(fight, me.at, one.at)]
        return sorted(found, key=lambda one: (distance(me.at, one.at), one.side == me.side))


@cache
def _compulsions(impulse: Impulse) -> list[type[Compulsion]]:
    kinds = (kind for kind in ACTIONS.all() if issubclass(kind, Compulsion))
    return [kind for kind in kinds if kind.impulse is impulse]


@SELF_CONTROL.on(FORBID)
def first_things_first(fight: Fight, action: Action) -> str | None:
    """An impulse must open with a compulsion if it can, so that players can tell which it is."""
    if not fight.urges or isinstance(action, Compulsion) or action.trivial:
        return None
    me = fight[action.actor]
    if not (impulse := in_charge(fight, me)):
        return None
    own = [kind(me.id) for kind in _compulsions(impulse) if ACTIONS.has(me, kind)]
    if any(one.id in me.this_turn for one in own) or all(one.unable(fight) for one in own):
        return None
    return f"{impulse.name} has something else in mind first"


class Imposition(Compulsion, frozen=True):
    """A compulsion that needs someone to do it to."""

    def victims(self, fight: Fight) -> list[Fighter]:
        return self.company(fight)

    def unable(self, fight: Fight) -> str | None:
        return super().unable(fight) or (None if self.victims(fight) else self.no_target)


@SELF_CONTROL.grants
class Showboat(Compulsion, frozen=True):
    id = "showboat"
    name = "Showboat"
    impulse = impulses.DARING
    per_turn = 1

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Attempt(
            gather(fight, me, Stat.MOVE, self),
            lambda _: [Gain(me, c.GLORY)],
            lambda _: [Gain(me, c.OFF_BALANCE)],
        )
        yield Adjust(me, Stake.GUARD, -1)


@SELF_CONTROL.grants
class Seethe(Compulsion, frozen=True):
    id = "seethe"
    name = "Seethe"
    icon = "aggression"
    impulse = impulses.VIOLENCE
    per_turn = 1

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], c.AGGRESSION)


@SELF_CONTROL.grants
class LashOut(Compulsion, Attack, frozen=True):
    id = "lash-out"
    name = "Lash Out"
    icon = "punch"
    motion = Motion.PUNCH
    impulse = impulses.VIOLENCE
    rolls = False
    per_turn = 1

    def shape(self, strike: Strike) -> None:
        strike.attack.add(self, -LASH_OUT_PENALTY)

    def effects(self, fight: Fight) -> Effects:
        yield self.strike(fight)
        yield Gain(fight[self.actor], c.OFF_BALANCE)


@SELF_CONTROL.grants
class CallWrackwind(Compulsion, frozen=True):
    id = "call-the-wrackwind"
    name = "Call the Wrackwind"
    impulse = impulses.WRACK
    range = WRACK_RADIUS
    per_turn = 3

    def effects(self, fight: Fight) -> Effects:
        me, others = fight[self.actor], self.company(fight)

        def answer(face: int) -> Effects:
            if face <= 2:
                yield Tell(me, "is-at-the-eye-of-a-sudden-gale", Cue.CRASH)
                for one in reversed(others):
                    yield Push(one, direction_to(me.at, one.at), 1, me)
            elif face <= 4:
                yield Tell(me, "draws-a-crack-of-dry-lightning", Cue.BANE)
                yield from (Hurt(one, WRACK_SHOCK, SHOCK, me) for one in (me, *others))
            else:
                yield Tell(me, "is-noticed-by-something-far-away", Cue.BOON)
                yield from (Gain(one, WRACK_BOON) for one in (me, *others))

        yield Die(answer)


@SELF_CONTROL.grants
class ReadCharges(Imposition, frozen=True):
    id = "read-the-charges"
    name = "Read the Charges"
    icon = "book"
    impulse = impulses.BY_THE_BOOK
    range = 4

    def victims(self, fight: Fight) -> list[Fighter]:
        side = fight[self.actor].side
        return [one for one in self.company(fight) if one.side != side and not one[CAUTIONED]]

    def effects(self, fight: Fight) -> Effects:
        me, suspect = fight[self.actor], self.victims(fight)[0]
        yield Tell(me, "gives-fair-warning", other=suspect)
        yield clear(me, c.HIDDEN)
        yield Adjust(suspect, Stake.GUARD, 1)
        check = gather(fight, me, Stat.INFLUENCE, self, other=suspect)
        yield Attempt(check, lambda _: [Gain(suspect, CAUTIONED)])


@SELF_CONTROL.grants
class GiveAlms(Imposition, frozen=True):
    id = "give-alms"
    name = "Give Alms"
    icon = "motivation"
    impulse = impulses.CHARITY
    range = 3

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        needy = max(self.victims(fight), key=lambda one: one.most_guard - one.guard)
        yield Tell(me, "takes-pity-on", Cue.BOON, other=needy)
        yield Adjust(me, Stake.GUARD, -1)
        if needy.guard < needy.most_guard:
            yield Adjust(needy, Stake.GUARD, ALMS)
        else:
            yield Gain(needy, c.MOTIVATION)


_FINDINGS = (c.PAIN, c.FRACTURE, c.STUN, c.AGGRESSION, c.CUNNING, c.FORESIGHT)


@SELF_CONTROL.grants
class Experiment(Compulsion, frozen=True):
    id = "experiment"
    name = "Experiment"
    impulse = impulses.EXCESS
    range = 2
    per_turn = 3

    def effects(self, fight: Fight) -> Effects:
        subjects = [fight[self.actor], *self.company(fight)[:1]]
        yield Die(lambda face: [Gain(one, _FINDINGS[face - 1]) for one in subjects])


@SELF_CONTROL.grants
class PracticalJoke(Imposition, frozen=True):
    id = "practical-joke"
    name = "Practical Joke"
    icon = "trick"
    impulse = impulses.PRANKS
    range = 2

    def victims(self, fight: Fight) -> list[Fighter]:
        return [one for one in self.company(fight) if not one[c.PRONE]]

    def effects(self, fight: Fight) -> Effects:
        me, butt = fight[self.actor], self.victims(fight)[0]
        yield Tell(me, "goes-for-the-bootlaces", other=butt)
        yield Attempt(
            gather(fight, me, Stat.INFLUENCE, self, other=butt),
            lambda _: [Gain(butt, c.PRONE)],
            lambda _: [Gain(me, c.OFF_BALANCE)],
            gather(fight, butt, Stat.SENSE, other=me),
        )
