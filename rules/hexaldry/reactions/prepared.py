"""Prepared actions: paid for now, and set off by something that an enemy does."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from rules.board.hexes import STEP, Hex, direction_to, distance, turned
from rules.engine.commands import Group, Option
from rules.engine.effects import Effect, Tell, because
from rules.engine.events import Cue, Motion
from rules.hexaldry.actions import AFTER_ACTION, Action
from rules.hexaldry.checks import Attempt, gather, skill_effect
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import MAJOR, MINOR, Cost
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.motion import Travel
from rules.hexaldry.reactions.special import (
    WILLING_MOTIONS,
    can_respond,
    enemies_approaching,
    in_reach,
    initiative,
    retreat,
)
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import ABOUT_TO_ATTACK, HAZARDS, Effects
from rules.hexaldry.state import Fight, Fighter, Prepared
from rules.hexaldry.strike.gather import DEFENDED, Strike
from rules.hexaldry.techniques.attack import Attack, FreeAttack
from rules.hexaldry.techniques.punch import plain_attack
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED
from rules.hexaldry.techniques.walk import Turn, walkable

SLIP = 3
ATTACK = "attack"
"""The id of the usual response."""


class Trigger(StrEnum):
    """What a prepared action waits for. The values are ids."""

    APPROACHED = "an-enemy-comes-within-reach"
    ATTACKED = "an-enemy-is-about-to-attack-me"
    DEFENDED = "my-reaction-succeeds"
    LATE = "an-enemy-has-attacked-me"
    """What the first two become when the initiative is lost."""


def _attack(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    yield FreeAttack(plain_attack(me, other.id))


def _shove(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    yield FreeAttack(Shove(me.id, other.id))


def _spoil(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    yield Attempt(
        gather(fight, me, Stat.INFLUENCE, "Spoiler", other=other),
        lambda margin: [Gain(other, TRICKED[Stat.STYLE], skill_effect(margin))],
        resistance=gather(fight, other, Stat.PSYCHE, other=me),
    )


def _slip_behind(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    if fight.holders_of(me):
        return
    found = walkable(fight, me, SLIP)
    for turn in (3, 2, 4):
        if (to := other.at + STEP[turned(other.facing, turn)]) in found.cost:
            yield Travel(me, found.path(to), Motion.DODGE)
            yield Turn(me, direction_to(to, other.at))
            return


def _fall_back(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    return retreat(fight, me, other.at)


class Response(NamedTuple):
    name: str
    cost: Cost
    effects: Callable[[Fight, Fighter, Fighter], Effects]
    worth: float
    """To the AI, with an enemy on the way."""


RESPONSES = {
    ATTACK: Response("Attack", MAJOR, _attack, 0.5),
    "shove": Response("Shove", MAJOR, _shove, 0.4),
    "spoil-their-attack": Response("Spoil their attack", MINOR, _spoil, 0.06),
    "slip-behind-them": Response("Slip behind them", MAJOR, _slip_behind, 0.2),
    "fall-back": Response("Fall back", MAJOR, _fall_back, 0.2),
}
_TRIGGERS = (
    (Trigger.APPROACHED.value, "An enemy comes within reach"),
    (Trigger.ATTACKED.value, "An enemy is about to attack me"),
    (Trigger.DEFENDED.value, "My Reaction succeeds"),
)
_RESPONSES = tuple((id, f"{one.name} ({one.cost})") for id, one in RESPONSES.items())


class SetPrepared(Effect[Fight]):
    who: Fighter
    prepared: Prepared | None

    def apply(self, fight: Fight) -> None:
        self.who.prepared = self.prepared


@TRAINED.grants
class Prepare(Action, frozen=True):
    trigger: str = Trigger.APPROACHED.value
    response: str = ATTACK

    id = "prepare"
    name = "Prepare"
    group = Group.PREPARE
    icon = "prepare"

    def choices(self, fight: Fight) -> list[Option]:
        return [
            Option("trigger", "When", _TRIGGERS, self.trigger),
            Option("response", "Then", _RESPONSES, self.response),
        ]

    def base_cost(self, fight: Fight) -> Cost:
        return RESPONSES[self.response].cost if self.response in RESPONSES else MAJOR

    def unable(self, fight: Fight) -> str | None:
        return "Already prepared" if fight[self.actor].prepared else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield SetPrepared(me, Prepared(self.trigger, self.response))
        engaged = any(one.side != me.side for one in fight.near(me.at, 1))
        if engaged != (self.trigger == Trigger.APPROACHED) and enemies_approaching(fight, me):
            yield Advantage(me, RESPONSES[self.response].worth)


def _waits_for(fight: Fight, me: Fighter, trigger: Trigger, other: Fighter) -> bool:
    return (
        me.prepared is not None and me.prepared.trigger == trigger and can_respond(fight, me, other)
    )


def _go(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    if me.prepared and not other.out and (response := RESPONSES.get(me.prepared.response)):
        yield SetPrepared(me, None)
        yield Tell(me, "was-ready-for-that", Cue.BOON, cause=Prepare.id)
        yield from because(Prepare.id, response.effects(fight, me, other))


def _race(fight: Fight, me: Fighter, other: Fighter) -> Effects:
    if me.prepared:
        late = SetPrepared(me, Prepared(Trigger.LATE.value, me.prepared.response))
        check = initiative(fight, me, other)
        yield Attempt(check, lambda _: _go(fight, me, other), lambda _: [late], cause=Prepare.id)


@HAZARDS.always
def approach(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    for me in fight.fighters:
        if (
            me.prepared
            and motion in WILLING_MOTIONS
            and _waits_for(fight, me, Trigger.APPROACHED, who)
        ):
            adjacent = distance(me.at, to) == 1
            close = in_reach(fight, me, to) if me.prepared.response == ATTACK else adjacent
            if close:
                yield from _race(fight, me, who)


@ABOUT_TO_ATTACK.always
def about_to_attack(fight: Fight, who: Fighter, me: Fighter) -> Effects:
    return _race(fight, me, who) if _waits_for(fight, me, Trigger.ATTACKED, who) else ()


@DEFENDED.always
def defended(strike: Strike) -> Effects:
    assert strike.defence
    fight, me, who = strike.fight, strike.defence.check.who, strike.attacker
    waiting = not strike.free and _waits_for(fight, me, Trigger.DEFENDED, who)
    return _go(fight, me, who) if waiting else ()


@AFTER_ACTION.always
def too_late(fight: Fight, action: Action) -> Effects:
    if isinstance(action, Attack):
        me, who = fight[action.target], fight[action.actor]
        if _waits_for(fight, me, Trigger.LATE, who):
            return _go(fight, me, who)
    return ()
