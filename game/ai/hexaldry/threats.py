"""What the enemy could do next turn."""

from functools import lru_cache

from game.ai.hexaldry.mind import Mind
from rules.board.hexes import Hex, distance
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import forbidden
from rules.hexaldry.advice import MELEE_REACH
from rules.hexaldry.conditions.kinds import PRONE, STAGGER
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import weigh
from rules.hexaldry.odds import Verdict
from rules.hexaldry.stages import ACTIONS
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import Answer, Swing
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.recovery import FOCUS_AS_AP
from rules.hexaldry.techniques.walk import StandUp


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
    """Those of them that hurt."""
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


def harm_from(mind: Mind, attack: Attack) -> float:
    """What an enemy's attack would cost me, less what my Reaction would do in return."""
    stakes: Stakes = {}
    strike = attack.strike(mind.fight)
    strike.weigh(mind.fight, 1, stakes)
    _weigh_ripostes(strike, stakes)
    side, fight = mind.me.side, mind.fight
    return mind.level.zeal * sum(
        amount * mind.worth[what] * (-1 if fight[who].side == side else 1)
        for (who, what), amount in stakes.items()
    )


def _weigh_ripostes(strike: Strike, stakes: Stakes) -> None:
    """By one typical plain success and one critical, since there are dozens of each."""
    if not strike.defence or not strike.defence.ripostes:
        return
    for verdict, damage, chance in _typical_answers(strike.numbers().swing, strike.defence.answer):
        for riposte in strike.defence.ripostes:
            weigh(strike.fight, riposte(verdict, damage), chance, stakes)


@lru_cache(maxsize=4096)
def _typical_answers(swing: Swing, answer: Answer) -> list[tuple[Verdict, int, float]]:
    typical = []
    for critical in (False, True):
        rows = [row for row in outcomes.answers(swing, answer) if row[0].critical == critical]
        if total := sum(chance for _, _, chance in rows):
            margin = sum(verdict.margin * chance for verdict, _, chance in rows) / total
            damage = sum(damage * chance for _, damage, chance in rows) / total
            typical.append((Verdict(True, round(margin), critical), round(damage), total))
    return typical
