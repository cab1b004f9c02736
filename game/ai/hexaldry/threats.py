"""What the enemy could do next turn."""

from functools import lru_cache

from game.ai.hexaldry.mind import HARM, Mind, worth
from rules.board.hexes import distance
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import forbidden
from rules.hexaldry.conditions.kinds import STAGGER
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import weigh
from rules.hexaldry.odds import Verdict
from rules.hexaldry.stages import ACTIONS
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import Answer, Swing
from rules.hexaldry.techniques.attack import Attack

_USUAL_REACH = 2


def blows_of(fight: Fight, who: Fighter, target: Fighter) -> list[Attack]:
    """Its plain ways of hurting someone, in reach or not."""
    kinds = (kind for kind in ACTIONS.of(who) if kind.quick and issubclass(kind, Attack))
    blows = (one.at(target.id) for kind in kinds for one in kind.variants(fight, who))
    return [
        one
        for one in blows
        if isinstance(one, Attack)
        and one.kind.hurts
        and not (one.unable(fight) or forbidden(fight, one))
    ]


def attacks_on(foe: Fighter, at: int) -> int:
    """How many it could make on a hex next turn, by the straight way."""
    walk = max(0, distance(foe.at, at) - _USUAL_REACH)
    unpaid = max(0, walk - max(0, foe.sheet.agility - foe[STAGGER]))
    return max(0, foe.sheet.ap - unpaid) // MAJOR.ap


def harm_from(mind: Mind, attack: Attack) -> float:
    """What an enemy's attack would cost me, less what my Reaction would do in return."""
    stakes: Stakes = {}
    strike = attack.strike(mind.fight)
    strike.weigh(mind.fight, 1, stakes)
    _weigh_ripostes(strike, stakes)
    side, fight = mind.me.side, mind.fight
    return HARM * sum(
        amount * worth(what) * (-1 if fight[who].side == side else 1)
        for (who, what), amount in stakes.items()
    )


def _weigh_ripostes(strike: Strike, stakes: Stakes) -> None:
    """By one typical plain success and one critical, since there are dozens of each."""
    if not strike.defence or not strike.defence.ripostes:
        return
    for verdict, damage, chance in _typical_answers(strike.numbers().swing, strike.defence.answer):
        for riposte in strike.defence.ripostes:
            weigh(strike.fight, riposte(verdict, damage), chance, stakes)


@lru_cache(maxsize=16384)
def _typical_answers(swing: Swing, answer: Answer) -> list[tuple[Verdict, int, float]]:
    typical = []
    for critical in (False, True):
        rows = [row for row in outcomes.answers(swing, answer) if row[0].critical == critical]
        if total := sum(chance for _, _, chance in rows):
            margin = sum(verdict.margin * chance for verdict, _, chance in rows) / total
            damage = sum(damage * chance for _, damage, chance in rows) / total
            typical.append((Verdict(True, round(margin), critical), round(damage), total))
    return typical
