"""What the enemy could do next turn."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache

from game.ai.hexaldry.mind import Mind
from rules.board.hexes import Hex, distance
from rules.engine.effects import weigh
from rules.engine.forecast import Stakes, Tone
from rules.hexaldry import crowd
from rules.hexaldry.actions import ACTIONS, forbidden
from rules.hexaldry.conditions.kinds import AGGRESSION, PRONE, STAGGER
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.odds import Verdict
from rules.hexaldry.queries import MELEE_REACH
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import AttackNumbers, ReactionNumbers
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.recovery import FOCUS_AS_AP
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import StandUp

_HELD = 1.5
"""What being held adds to the blows that follow."""


def attacks_of(fight: Fight, who: Fighter, target: Fighter) -> list[Attack]:
    """Its plain attacks on someone, in reach or not."""
    kinds = (kind for kind in ACTIONS.of(who) if kind.quick and issubclass(kind, Attack))
    attacks = (one.at(target.id) for kind in kinds for one in kind.variants(fight, who))
    return [
        one
        for one in attacks
        if isinstance(one, Attack) and not (one.unable(fight) or forbidden(fight, one))
    ]


def blows_of(fight: Fight, who: Fighter, target: Fighter) -> list[Attack]:
    """Those of `attacks_of` that do damage."""
    return [one for one in attacks_of(fight, who, target) if one.kind.hurts]


def pools_of(foe: Fighter) -> tuple[int, int]:
    """The AP and Agility that it will have, once it has bought what it can and stood up."""
    ap = foe.sheet.ap + (0 if foe.sheet.rank_and_file else min(FOCUS_AS_AP, foe.focus))
    agility = max(0, foe.sheet.agility - foe[STAGGER]) - StandUp.price.either * foe[PRONE]
    return max(0, ap + min(0, agility)), max(0, agility)


def attacks_on(foe: Fighter, at: Hex, reach: int = MELEE_REACH) -> int:
    """How many it could make on a hex next turn, by the straight way."""
    ap, agility = pools_of(foe)
    walk = max(0, distance(foe.at, at) - reach)
    return max(0, ap - max(0, walk - agility)) // MAJOR.ap


def harm_from(mind: Mind, attack: Attack, *, ripostes: bool = True) -> float:
    """What an enemy's attack would cost me, less what my Reaction would do in return."""
    side, fight, thorough = mind.me.side, mind.fight, mind.level.looks_ahead
    stakes: Stakes = {}
    with _on_its_turn(fight, fight[attack.actor]) if thorough else nullcontext():
        strike = attack.strike(fight)
        strike.weigh(fight, 1, stakes)
        if ripostes:
            _weigh_ripostes(strike, stakes)
    total = 0.0
    for (id, what), amount in stakes.items():
        who, worth = fight[id], mind.worth[what]
        if what is Stake.GUARD:
            worth *= mind.guard_worth(who)
        total += amount * worth * (-1 if who.side == side else 1)
    if thorough and isinstance(attack, Grapple) and attack.target not in strike.attacker.holds:
        total += _HELD * outcomes.chance_of_tones(strike.numbers(), (Tone.GUARDED, Tone.HIT))
    return mind.level.zeal * total


@contextmanager
def _on_its_turn(fight: Fight, foe: Fighter) -> Iterator[None]:
    """For a moment, an enemy is as on its next turn: upright, with the Crowd's Aggression."""
    before = foe.conditions
    foe.conditions = {id: n for id, n in before.items() if id != PRONE.id}
    if foe.side == fight.opener and fight.terms.crowd and fight.round + 1 >= crowd.FIRST_ROUND:
        foe.conditions[AGGRESSION.id] = foe[AGGRESSION] + 1
    try:
        yield
    finally:
        foe.conditions = before


def worst_attack(mind: Mind, foe: Fighter) -> tuple[Attack | None, float]:
    """An enemy's best attack on me, and its harm. Ripostes are left out, for speed."""
    if foe.id not in mind.feared:
        attacks = attacks_of(mind.fight, foe, mind.me)
        # A Shove is slow to forecast, and does much what a Grapple does.
        if any(isinstance(one, Grapple) for one in attacks):
            attacks = [one for one in attacks if not isinstance(one, Shove)]
        harms = ((one, harm_from(mind, one, ripostes=False)) for one in attacks)
        mind.feared[foe.id] = max(harms, key=lambda pair: pair[1], default=(None, 0))
    return mind.feared[foe.id]


def _weigh_ripostes(strike: Strike, stakes: Stakes) -> None:
    """Weighs one average success and one average critical, rather than dozens of each."""
    if not strike.defence or not strike.defence.ripostes:
        return
    for verdict, damage, chance in _typical_answers(strike.numbers().swing, strike.defence.answer):
        for riposte in strike.defence.ripostes:
            weigh(strike.fight, riposte(verdict, damage), chance, stakes)


@lru_cache(maxsize=4096)
def _typical_answers(
    swing: AttackNumbers, answer: ReactionNumbers
) -> list[tuple[Verdict, int, float]]:
    typical = []
    for critical in (False, True):
        rows = [row for row in outcomes.answers(swing, answer) if row[0].critical == critical]
        if total := sum(chance for _, _, chance in rows):
            margin = sum(verdict.margin * chance for verdict, _, chance in rows) / total
            damage = sum(damage * chance for _, damage, chance in rows) / total
            typical.append((Verdict(True, round(margin), critical), round(damage), total))
    return typical
