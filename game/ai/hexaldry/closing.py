"""Ending a fighter's turn: Guard, facing, and the Reaction that suits the threat."""

from functools import partial

from game.ai.hexaldry import footwork, waiting
from game.ai.hexaldry.mind import Mind
from game.ai.hexaldry.threats import attacks_of, attacks_on, blows_of, harm_from
from rules.board.facing import Arc, arc_of
from rules.board.hexes import DIRECTIONS, STEP, Direction, direction_to, distance, dot
from rules.engine.events import Cue
from rules.hexaldry.actions import Action, why_not, why_not_now
from rules.hexaldry.conditions.kinds import BOLSTERED
from rules.hexaldry.reactions.ready import BolsterReaction, Ready
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.reactions.special import FallBack
from rules.hexaldry.state import Fighter, Readied
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import Wield
from rules.hexaldry.techniques.recovery import GuardUp
from rules.hexaldry.techniques.walk import Face

_EXPOSURE = {Arc.FRONT: 0, Arc.FLANK: 1, Arc.BACK: 2}
_MIN_DEFENCE = 0.25
_MAX_EARLIER = 3


def is_closed(me: Fighter) -> bool:
    """Facing is chosen last, so the fight itself records who is done."""
    return Face.id in me.this_turn


def close(mind: Mind) -> list[Action]:
    """The actions that end a fighter's turn. They are run on the mind's copy as they are chosen."""
    fight, me = mind.fight, mind.me
    steps: list[Action] = []
    careful = mind.character.defence >= _MIN_DEFENCE and (
        not mind.level.forgets or mind.luck() >= mind.level.forgets
    )
    if careful and mind.level.looks_ahead and (walk := footwork.parting_step(mind)):
        _repeat(mind, walk, steps, 1)
    me.facing = _facing(mind)
    threats = [(foe, n) for foe in mind.foes if (n := attacks_on(foe, me.at))]
    if careful:
        _repeat(mind, GuardUp(me.id), steps)
    if careful and threats:
        if ready := _reaction(mind, threats):
            _repeat(mind, ready, steps, 1)
        _repeat(mind, BolsterReaction(me.id), steps, BOLSTERED.max_stacks)
    face = Face(me.id, me.facing)
    return steps if why_not_now(fight, face) else [*steps, face]


def _repeat(mind: Mind, action: Action, steps: list[Action], most: int = 20) -> None:
    me = mind.me
    for _ in range(most):
        if action.price.agility > me.agility or action.price.either > me.ap + me.agility:
            return
        if why_not(mind.fight, action):
            return
        action.run(mind.fight)
        steps.append(action)


def _facing(mind: Mind) -> Direction:
    me, foes = mind.me, mind.foes
    if len(foes) < 2:
        return direction_to(me.at, foes[0].at) if foes else me.facing
    near = [(foe.at, 1 / distance(me.at, foe.at) ** 2) for foe in foes]

    def exposure(facing: Direction) -> tuple[float, int]:
        total = sum(weight * _EXPOSURE[arc_of(me.at, facing, at)] for at, weight in near)
        return total, -dot(STEP[facing], foes[0].at - me.at)

    return min(DIRECTIONS, key=exposure)


def _reaction(mind: Mind, threats: list[tuple[Fighter, int]]) -> Ready | None:
    """The Reaction that leaves the enemy's best blows worth least. None for no change."""
    fight, me, thorough = mind.fight, mind.me, mind.level.looks_ahead
    choices = [one for one in Ready.variants(fight, me) if not why_not_now(fight, one)]
    if not thorough:
        notices = mind.level.notices
        choices = [
            one
            for one in choices
            if REACTIONS_BY_ID[one.kind].quick or one.in_force(fight) or mind.luck() < notices
        ]
    if thorough:
        # The nearest enemy's two worst attacks as things stand, and the next one's worst.
        blows = [
            sorted(attacks_of(fight, foe, me), key=lambda it: -harm_from(mind, it, ripostes=False))[
                :kept
            ]
            for (foe, _), kept in zip(threats, (2, 1), strict=False)
        ]
    else:
        foe = threats[0][0]
        blows = [sorted(blows_of(fight, foe, me), key=partial(_likeliness, foe))[-1:]]
    if not all(blow.melee for blow in blows[0]):
        # Lying in wait is no use against someone who need not come near.
        choices = [one for one in choices if REACTIONS_BY_ID[one.kind].family is not Cue.NONE]
    if not choices or not any(blows):
        return None
    # Parries and Dodges tire, so each is judged as it would be halfway through the attacks.
    earlier = min(_MAX_EARLIER, sum(n for _, n in threats) // 2)
    best = min(choices, key=lambda ready: _harm(mind, ready, blows, earlier))
    return None if best.in_force(fight) else best


def _likeliness(foe: Fighter, blow: Attack) -> tuple[bool, bool, int]:
    """A sort key for an enemy's attacks: missiles, weapons, then what it used on its last turn."""
    return not blow.melee, isinstance(blow, Wield), foe.this_turn.get(blow.id, 0)


def _harm(mind: Mind, ready: Ready, blows: list[list[Attack]], earlier: int) -> float:
    me = mind.me
    before = me.reaction, me.ready, me.this_turn
    me.reaction, me.ready = Readied(ready.kind, ready.direction, ready.ally), True
    me.this_turn = me.this_turn | {REACTIONS_BY_ID[ready.kind].family: earlier}
    try:
        # The plain Reactions answer back only on a critical, which a hurried fighter leaves out.
        ripostes = not (mind.level.hasty and REACTIONS_BY_ID[ready.kind].quick)
        harm = sum(
            max((harm_from(mind, blow, ripostes=ripostes) for blow in each), default=0)
            for each in blows
        )
        if (
            mind.level.looks_ahead
            and isinstance(REACTIONS_BY_ID[ready.kind], FallBack)
            and blows[0]
        ):
            harm *= 1 - waiting.escaped_share(mind, blows[0])
        return harm - mind.value(ready.stakes(mind.fight)) / (1 + earlier)
    finally:
        me.reaction, me.ready, me.this_turn = before
