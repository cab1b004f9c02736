"""Overwatch and Fall Back: Reactions that answer an approach, and leave only Guard to defend."""

from typing import ClassVar

from rules.board.hexes import Hex, distance
from rules.engine.effects import Count
from rules.engine.events import Cue, Motion
from rules.hexaldry.checks import Attempt, Check, gather
from rules.hexaldry.conditions.kinds import BOLSTERED, SURPRISED, TRAINED
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.motion import Travel
from rules.hexaldry.props import clear_sight, enemies, known_to
from rules.hexaldry.reactions.record import REACTIONS, REACTIONS_BY_ID, Reaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import ABOUT_TO_ATTACK, HAZARDS, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import FreeAttack
from rules.hexaldry.techniques.punch import plain_attack
from rules.hexaldry.techniques.walk import walkable

REPEAT_PENALTY = 2
RETREAT = 3
WILLING_MOTIONS = (Motion.WALK, Motion.DASH)
"""Only these trigger a Reaction or a prepared action. Being shoved past someone does not."""
EXPECTED_WITHIN = 6
ATTACK_WORTH = 0.5
_ANSWERS = "answers"


def initiative(
    fight: Fight, me: Fighter, other: Fighter, stat: Stat = Stat.REACTION, bolster: int = 0
) -> Check:
    return gather(fight, me, stat, "Initiative", other=other, bolster=bolster)


def in_reach(fight: Fight, me: Fighter, at: Hex) -> bool:
    apart = distance(me.at, at)
    if apart > 1 and not (
        apart <= plain_attack(me, me.id).reach(fight) and clear_sight(fight, me.at, at)
    ):
        return False
    return abs(fight.board.elevation(me.at) - fight.board.elevation(at)) <= 1


def enemies_approaching(fight: Fight, me: Fighter) -> int:
    """How many enemies are close enough to come at it."""
    return sum(distance(me.at, foe.at) <= EXPECTED_WITHIN for foe in enemies(fight, me))


def retreat(fight: Fight, me: Fighter, danger: Hex) -> Effects:
    if not fight.holders_of(me):
        found = walkable(fight, me, RETREAT)
        far = max(found.cost, key=lambda at: distance(at, danger))
        yield Travel(me, found.path(far), Motion.DODGE)


class Special(Reaction):
    family = Cue.NONE
    stat = Stat.REACTION
    on_leaving: ClassVar[bool] = False
    repeats: ClassVar[bool] = True

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        return None

    def answer(self, fight: Fight, me: Fighter, other: Fighter, earlier: int) -> Effects:
        raise NotImplementedError

    def trigger(self, fight: Fight, me: Fighter, other: Fighter) -> Effects:
        met, earlier = f"answered-{other.id}", me.this_turn.get(_ANSWERS, 0)

        def go_first(margin: int) -> Effects:
            yield Count(me.this_turn, _ANSWERS)
            yield from self.answer(fight, me, other, earlier)

        if not me.this_turn.get(met) and (self.repeats or not earlier):
            yield Count(me.this_turn, met)
            check = initiative(fight, me, other, self.stat, me[BOLSTERED])
            yield Gain(me, BOLSTERED, -1)
            yield Attempt(check, go_first, cause=self.id)


class Overwatch(Special):
    id = "overwatch"
    name = "Overwatch"

    def promise(self, fight: Fight, me: Fighter) -> Effects:
        yield Advantage(me, ATTACK_WORTH * min(2, enemies_approaching(fight, me)))

    def answer(self, fight: Fight, me: Fighter, other: Fighter, earlier: int) -> Effects:
        attack = plain_attack(me, other.id)
        if not attack.unable(fight):
            yield FreeAttack(attack, "Earlier attacks", REPEAT_PENALTY * earlier, stray=True)


class FallBack(Special):
    id = "fall-back"
    name = "Fall Back"
    repeats = False

    def answer(self, fight: Fight, me: Fighter, other: Fighter, earlier: int) -> Effects:
        return retreat(fight, me, other.at)


REACTIONS.add(TRAINED.id, Overwatch())
REACTIONS.add(TRAINED.id, FallBack())


def can_respond(fight: Fight, me: Fighter, other: Fighter) -> bool:
    """Whether it is in a state to answer what the other does on the other's own turn."""
    awake = not me.out and not me[SURPRISED] and known_to(me.side, other)
    return awake and me.side != other.side == fight.side


@HAZARDS.always
def cross_a_watch(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    if motion not in WILLING_MOTIONS:
        return
    for me in fight.fighters:
        special = REACTIONS_BY_ID[me.reaction.kind]
        if isinstance(special, Special) and me.ready and can_respond(fight, me, who):
            was, now = in_reach(fight, me, origin), in_reach(fight, me, to)
            if was != now and (now or special.on_leaving):
                yield from special.trigger(fight, me, who)


@ABOUT_TO_ATTACK.always
def attack_a_watcher(fight: Fight, who: Fighter, me: Fighter) -> Effects:
    special = REACTIONS_BY_ID[me.reaction.kind]
    watching = me.ready and can_respond(fight, me, who)
    if isinstance(special, Special) and watching and in_reach(fight, me, who.at):
        yield from special.trigger(fight, me, who)
