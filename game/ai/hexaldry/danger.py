"""Estimating a fighter's danger, by trying the enemy's plan against it several times."""

from collections.abc import Collection, Iterator

from game.ai.danger import Danger, Incoming, Takeover
from game.ai.hexaldry.intents import Course
from game.ai.hexaldry.levels import Level
from game.ai.hexaldry.threats import attacks_on
from game.ai.hexaldry.trial import Trial, wind_ups_on
from rules.board.hexes import STEP, distance
from rules.engine.dice import Dice
from rules.engine.forecast import Tally
from rules.hexaldry import turns
from rules.hexaldry.actions import Action
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.masks.self_control import (
    TEMPTED_WITHIN,
    active_impulses,
    chance_of_urge,
    control_check,
)
from rules.hexaldry.positions import as_if_walked
from rules.hexaldry.sources import shown
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import plain_attack

_TRIALS, _TRIALS_IN_A_CROWD = 12, 6
_CROWD = 5
"""From this many on a side, there are fewer trials, to keep the forecast quick."""
_NOTICEABLE = 0.005
_LIKELY = 0.25


def trial_starts(fight: Fight, side: int) -> list[Fight]:
    """Copies with dice of their own, in which that side has ended its turn. Urges are waiting.

    The dice follow the enemy's places alone, so that two choices are compared on the same luck.
    """
    seed = fight.round + sum(one.at for one in fight.on_side(1 - side))
    starts = []
    for number in range(_TRIALS if len(fight.on_side(side)) < _CROWD else _TRIALS_IN_A_CROWD):
        twin = fight.copy()
        twin.dice = Dice.seeded(seed * _TRIALS + number)
        if twin.side == side and not twin.closing:
            under_way, twin.urges = twin.urges, ()
            turns.end_turn(twin)
            twin.urges = under_way + twin.urges
        starts.append(twin)
    return starts


def danger_of(
    me: Fighter,
    fight: Fight,
    starts: list[Fight],
    planned: Fight,
    courses: Collection[Course],
    level: Level,
) -> Danger:
    """`planned` is the fight with everyone at the end of its course."""
    odds = list(_chances_of_coming(planned, planned[me.id], courses))
    trials = [Trial(start, me.id, level) for start in starts]
    for number, trial in enumerate(trials):
        trial.play([course for course, chance in odds if chance > (number + 0.5) / len(trials)])
    # Those who have yet to be summoned are counted, but cannot be named.
    aimed = (one.first_blow for one in courses if one.who < len(fight.fighters))
    attacks = tuple(_incoming(planned, one) for one in aimed if one and one.target == me.id)
    wound_up = tuple(Incoming(one.who.id, one.ability.name) for one in wind_ups_on(fight, me))
    notes = [f"{one.name} falls on this hex, with no Reaction." for one in wound_up]
    if sum(chance for _, chance in odds) - len(attacks) > (_LIKELY if attacks else _NOTICEABLE):
        notes.append("If an ally falls, its attackers may turn here.")
    return Danger(
        out=sum(1 - trial.stays for trial in trials) / len(trials),
        loss=min(me.guard, sum(trial.loss for trial in trials) / len(trials)),
        attacks=wound_up + attacks,
        reaction=attacks[0].defence if attacks else _reaction_in_front(planned, planned[me.id]),
        notes=tuple(notes),
        takeover=_takeover(fight, me),
    )


def _takeover(fight: Fight, me: Fighter) -> Takeover | None:
    chance = chance_of_urge(fight, me) if fight.side == me.side and not fight.closing else 0
    if chance <= _NOTICEABLE:
        return None
    impulses = tuple(one.id for one in active_impulses(fight, me))
    penalties = (name for name, amount in shown(control_check(fight, me).modifiers) if amount < 0)
    return Takeover(chance, impulses, TEMPTED_WITHIN, tuple(penalties))


def _chances_of_coming(
    fight: Fight, me: Fighter, courses: Collection[Course]
) -> Iterator[tuple[Course, float]]:
    """Those who will attack it, and those who will turn to it if their own target has fallen."""
    stands: dict[int, float] = {}
    for course in courses:
        if not course.attack:
            continue
        target, foe = course.attack.target, fight[course.who]
        before = stands.get(target, 1.0)
        stands[target] = before * (1 - course.fells) ** max(1, foe.sheet.ap // MAJOR.ap)
        if target == me.id:
            yield course, 1
        elif course.follow_up and _next_choice(fight, foe, target) is me:
            instead = course.follow_up.at(me.id)
            # The target may fall before the fighter's attacks, or between them.
            fallen = 1 - (before + stands[target]) / 2
            yield Course(foe.id, course.to, course.steps, instead, instead), fallen


def _next_choice(fight: Fight, foe: Fighter, fallen: int) -> Fighter | None:
    others = (one for one in fight.on_side(1 - foe.side) if one.id != fallen)
    near = (one for one in others if attacks_on(foe, one.at))
    return min(near, key=lambda one: (distance(foe.at, one.at), one.guard), default=None)


def _incoming(fight: Fight, attack: Action) -> Incoming:
    defence = attack.strike(fight).defence if isinstance(attack, Attack) else None
    roll = Tally(defence.check.name, tuple(shown(defence.check.modifiers))) if defence else None
    return Incoming(attack.actor, attack.title(fight), roll)


def _reaction_in_front(fight: Fight, me: Fighter) -> Tally | None:
    front, foes = me.at + STEP[me.facing], fight.on_side(1 - me.side)
    if me.out or not foes or front not in fight.board.cells:
        return None
    foe = min(foes, key=lambda one: distance(one.at, front))
    with as_if_walked(fight, foe, front, 0):
        return _incoming(fight, plain_attack(foe, me.id)).defence
